//! One game with its variations: nodes in one arena, walked without recursion.

mod editing;
mod lines;
mod reading;

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Rule, Size, Symmetry};

pub(super) use lines::Flat;
pub use lines::Replayed;

use super::node::{Node, NodeId};
use super::{Doubt, Encoding, Loss, Properties, ReadError};

/// A game and its variations. The first child of each node continues the main line.
///
/// A node has at most one [`Action`], and any [`Properties`]. No rule is enforced here:
/// [`line`](Self::line) says where one is broken.
///
/// ```
/// use gomoku256::formats::{NodeId, Tree};
/// use gomoku256_core::opening::Action;
/// use gomoku256_core::{Color, Rule, Size, Symmetry};
///
/// let mut tree = Tree::new(Size::new(15)?, Rule::Renju);
/// tree.add(NodeId::ROOT, Action::Place("h8".parse()?), Color::Black);
/// let other = tree.add(NodeId::ROOT, Action::Place("a1".parse()?), Color::Black);
/// assert_eq!(tree.game().game.moves(), ["h8".parse()?]);
/// assert_eq!(tree.line(other).game.moves(), ["a1".parse()?]);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    properties: BTreeMap<NodeId, Properties>,
    size: Size,
    rule: Rule,
    pub(super) is_rule_assumed: bool,
    reading: Reading,
    /// How it has been turned since it was read.
    pub(super) turned: Symmetry,
}

/// What came to light when the game was read.
#[derive(Clone, Debug, Default)]
struct Reading {
    skipped: BTreeSet<Loss>,
    doubts: Vec<Doubt>,
    fault: Option<Box<ReadError>>,
    /// Whether the fault lies before the first variation, and so rules out the whole game.
    is_ruled_out: bool,
    /// Whether it is another game or board. Its moves are then kept as properties.
    is_foreign: bool,
    is_library: bool,
    has_unknown_rule: bool,
    encoding: Option<Encoding>,
}

/// A step of a walk through a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

impl Tree {
    /// A game with no moves.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self {
            nodes: vec![Node::EMPTY],
            properties: BTreeMap::new(),
            size,
            rule,
            is_rule_assumed: false,
            reading: Reading::default(),
            turned: Symmetry::IDENTITY,
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rule.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether neither the file nor the options stated the rule. It is then not written either.
    pub const fn is_rule_assumed(&self) -> bool {
        self.is_rule_assumed
    }

    /// How many nodes have been made, with the root and any that were detached.
    #[expect(clippy::len_without_is_empty, reason = "there is always a root")]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// What the file held for this game that the tree does not.
    pub fn skipped(&self) -> &BTreeSet<Loss> {
        &self.reading.skipped
    }

    /// The lines and moves of the file that may have been misread.
    pub fn doubts(&self) -> &[Doubt] {
        &self.reading.doubts
    }

    /// What was wrong with the main line when it was read.
    pub fn fault(&self) -> Option<&ReadError> {
        self.reading.fault.as_deref()
    }

    /// The [`fault`](Self::fault), if every variation shares it.
    pub fn fatal_fault(&self) -> Option<&ReadError> {
        self.fault().filter(|_| self.reading.is_ruled_out)
    }

    /// Whether it came from a RenLib library, whose main line is no game.
    pub const fn is_library(&self) -> bool {
        self.reading.is_library
    }

    /// Whether the file names a rule that is not known here, so that it was judged as freestyle.
    pub const fn has_unknown_rule(&self) -> bool {
        self.reading.has_unknown_rule
    }

    /// Whether it is another game or an unsupported board, and can only be written back as SGF.
    pub const fn is_foreign(&self) -> bool {
        self.reading.is_foreign
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes that follow this one, the main one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// A node, and the main line from there on.
    pub fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(from), |&node| self.node(node).first_child)
    }

    /// The nodes from the root to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// A node and all that follow it, depth first.
    pub fn descendants(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        self.walk(from, |_| false).filter_map(|visit| match visit {
            Visit::Enter(node) => Some(node),
            Visit::Leave(_) => None,
        })
    }

    /// A node's stone, pass or decision.
    pub fn action(&self, node: NodeId) -> Option<Action> {
        self.node(node).action
    }

    /// Whose stone or pass a node has.
    pub fn mover(&self, node: NodeId) -> Option<Color> {
        self.action(node)?.turn().map(|_| self.node(node).color)
    }

    /// All that a node holds beside its action.
    pub fn properties(&self, node: NodeId) -> &Properties {
        static NONE: Properties = Properties::new();
        self.properties.get(&node).unwrap_or(&NONE)
    }

    /// Whether a node holds nothing, and nothing follows it. As a first child, such a node ends the
    /// main line, and makes variations of its siblings.
    pub fn is_blank(&self, node: NodeId) -> bool {
        let Node { action, first_child, .. } = self.node(node);
        action.is_none() && first_child.is_none() && self.properties(node).is_empty()
    }

    /// Whether there is more than one line.
    pub fn has_variations(&self) -> bool {
        self.main_line(NodeId::ROOT).any(|node| self.node(node).next_sibling.is_some())
    }

    /// Whether it is more than a bare game: it has variations, or a comment or a label on a position.
    pub fn is_annotated(&self) -> bool {
        let has_notes = self.main_line(NodeId::ROOT).any(|node| self.properties(node).has_notes());
        has_notes || self.is_library() || self.has_variations()
    }

    /// The encoding of the file that it was read from.
    pub(super) const fn encoding(&self) -> Option<Encoding> {
        self.reading.encoding
    }

    pub(super) fn has_changed(&self, node: NodeId) -> bool {
        self.node(node).has_changed
    }

    pub(super) fn has_later_sibling(&self, node: NodeId) -> bool {
        self.node(node).next_sibling.is_some()
    }

    /// Enters and leaves each node, depth first, without going below those that `is_closed`.
    pub(super) fn walk(
        &self,
        from: NodeId,
        is_closed: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = Visit> {
        iter::successors(Some(Visit::Enter(from)), move |&visit| match visit {
            Visit::Enter(node) => {
                let child = self.node(node).first_child.filter(|_| !is_closed(node));
                Some(child.map_or(Visit::Leave(node), Visit::Enter))
            }
            Visit::Leave(node) if node == from => None,
            Visit::Leave(node) => {
                let Node { next_sibling, parent, .. } = self.node(node);
                next_sibling.map(Visit::Enter).or(parent.map(Visit::Leave))
            }
        })
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }
}
