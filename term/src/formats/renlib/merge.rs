//! Merges games into a library's one tree. Colour there is depth, so it has turns alone.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::iter;

use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point, Rule};

use super::{IS_NO_MOVE, KEPT_FLAGS};
use crate::formats::properties::Key;
use crate::formats::tree::Visit;
use crate::formats::{FIFTEEN, Loss, NodeId, Tree, WriteError};

pub(super) const ROOT: NodeId = NodeId::ROOT;
const PASS: u8 = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The point, as its record has it.
    pub(super) cell: u8,
    /// The flags that do not follow from the tree's shape or its texts.
    pub(super) flags: u8,
    pub(super) first_child: Option<NodeId>,
    pub(super) next_sibling: Option<NodeId>,
    last_child: Option<NodeId>,
    is_whites_turn: bool,
}

#[derive(Default)]
pub(super) struct Library {
    nodes: Vec<Node>,
    pub(super) comments: BTreeMap<NodeId, String>,
    pub(super) labels: BTreeMap<NodeId, String>,
    /// Each node's children by their points. Those of the game that is being merged are not yet
    /// here, so that it keeps its own shape.
    earlier: HashMap<(NodeId, u8), NodeId>,
    /// The comments that each node has, so that none is repeated.
    said: HashSet<(NodeId, String)>,
    /// The labels of each position, by their points.
    labelled: BTreeMap<NodeId, BTreeMap<u8, String>>,
}

impl Library {
    pub(super) fn of(games: &[Tree], dropped: &mut BTreeSet<Loss>) -> Result<Self, WriteError> {
        let mut library = Self { nodes: vec![Node::default()], ..Self::default() };
        let mut added = Vec::new();
        for game in games {
            for (parent, child) in added.drain(..) {
                library.earlier.entry((parent, library.node(child).cell)).or_insert(child);
            }
            library.merge(game, &mut added, dropped)?;
        }
        library.place_labels();
        Ok(library)
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.comments.values().chain(self.labels.values()).map(String::as_str)
    }

    /// Lists each new node in `added`, after its parent.
    fn merge(
        &mut self,
        game: &Tree,
        added: &mut Vec<(NodeId, NodeId)>,
        dropped: &mut BTreeSet<Loss>,
    ) -> Result<(), WriteError> {
        if game.is_foreign() {
            return Err(WriteError::Illegal);
        }
        dropped.extend((game.size().get() != FIFTEEN).then_some(Loss::Size));
        let has_other_rule = game.rule() != Rule::Renju && !game.is_rule_assumed();
        dropped.extend(has_other_rule.then_some(Loss::Rule));
        // For each node on the way down, its node in the library.
        let mut path = vec![ROOT];
        for visit in game.walk(NodeId::ROOT, |_| false) {
            let (Visit::Enter(node), Some(mut at)) = (visit, path.last().copied()) else {
                path.pop();
                continue;
            };
            if game.properties(node).has_setup() {
                if at != ROOT {
                    return Err(WriteError::Setup);
                }
                for turn in game.setup_as_turns(game.line(node).game.position())? {
                    at = self.follow(at, turn.into(), added)?;
                    dropped.insert(Loss::Setup);
                }
            }
            match (game.action(node), game.mover(node)) {
                (Some(action), Some(color)) => {
                    if self.node(at).is_whites_turn != (color == Color::White) {
                        at = self.follow(at, Action::Pass, added)?;
                    }
                    at = self.follow(at, action, added)?;
                }
                (decision, _) => dropped.extend(decision.map(|_| Loss::Opening)),
            }
            self.annotate(game, node, at, dropped);
            path.push(at);
        }
        Ok(())
    }

    /// The child for a turn: an earlier game's, or else a new one.
    fn follow(
        &mut self,
        parent: NodeId,
        turn: Action,
        added: &mut Vec<(NodeId, NodeId)>,
    ) -> Result<NodeId, WriteError> {
        let cell = turn.point().map_or(Some(PASS), cell).ok_or(WriteError::OffBoard)?;
        Ok(self.earlier.get(&(parent, cell)).copied().unwrap_or_else(|| {
            let child = self.add(parent, cell, 0);
            added.push((parent, child));
            child
        }))
    }

    fn add(&mut self, parent: NodeId, cell: u8, flags: u8) -> NodeId {
        let child = NodeId::new(self.nodes.len());
        let is_whites_turn = !self.node(parent).is_whites_turn;
        self.nodes.push(Node { cell, flags, is_whites_turn, ..Node::default() });
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(last) => self.nodes[last.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
        child
    }

    fn annotate(&mut self, game: &Tree, node: NodeId, at: NodeId, dropped: &mut BTreeSet<Loss>) {
        let properties = game.properties(node);
        if properties.is_empty() {
            return;
        }
        if let Some(new) = properties.remarks().filter(|new| self.said.insert((at, new.clone()))) {
            let comment = self.comments.entry(at).or_default();
            comment.extend([if comment.is_empty() { "" } else { "\n" }, &new]);
        }
        for (flag, _) in KEPT_FLAGS.iter().filter(|(_, name)| properties.text(name).is_some()) {
            self.nodes[at.index()].flags |= flag;
        }
        for (point, text) in properties.labels(game.size()) {
            match cell(point) {
                Some(cell) => _ = self.labelled.entry(at).or_default().entry(cell).or_insert(text),
                None => _ = dropped.insert(Loss::Marks),
            }
        }
        dropped.extend(properties.values().filter_map(|(key, _)| loss_of(key)));
    }

    /// A library labels the move on a point. Where there is none, a record stands for the label.
    fn place_labels(&mut self) {
        for (position, mut labels) in std::mem::take(&mut self.labelled) {
            let next = |child: &NodeId| self.nodes[child.index()].next_sibling;
            for child in iter::successors(self.node(position).first_child, next) {
                let label = labels.remove(&self.nodes[child.index()].cell);
                self.labels.extend(label.map(|text| (child, text)));
            }
            for (cell, text) in labels {
                let record = self.add(position, cell, IS_NO_MOVE);
                self.labels.insert(record, text);
            }
        }
    }
}

/// A point's byte: 16 a row from the top, and the column from 1. `None` if it is off the board.
fn cell(point: Point) -> Option<u8> {
    let is_on_board = point.column().max(point.row()) < FIFTEEN;
    is_on_board.then(|| 16 * (FIFTEEN - 1 - point.row()) + point.column() + 1)
}

fn loss_of(key: Key) -> Option<Loss> {
    let is_kept = KEPT_FLAGS.iter().any(|(_, name)| key.is(name)) || key.is("LB");
    match key.as_bytes() {
        _ if is_kept || key.is_comment() || key.is_setup() || key.is_header() => None,
        b"RU" | b"ST" => None,
        b"RE" => Some(Loss::Result),
        _ if key.is_move() => Some(Loss::StrayMoves),
        _ if key.is_markup() => Some(Loss::Marks),
        _ => Some(Loss::Details),
    }
}
