//! Changes to a tree.

use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Symmetry};

use super::{Node, NodeId, Tree, Visit};
use crate::formats::{Loss, Properties};

impl Tree {
    /// Adds a last child with an action. `color` is whose stone or pass it is.
    pub fn add(&mut self, parent: NodeId, action: Action, color: Color) -> NodeId {
        self.push(parent, Node { action: Some(action), color, ..Node::EMPTY })
    }

    /// Adds a last child with no action, for a setup or a comment.
    pub fn add_blank(&mut self, parent: NodeId) -> NodeId {
        self.push(parent, Node::EMPTY)
    }

    /// A node's properties, to change.
    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        self.touch(node);
        self.properties.entry(node).or_default()
    }

    /// Takes a node, with all that follows it, out of its parent's children. Returns the place that
    /// it had among them.
    pub fn detach(&mut self, node: NodeId) -> Option<usize> {
        let parent = self.parent(node)?;
        let place = self.children(parent).position(|child| child == node)?;
        *self.link(parent, place) = self.node_mut(node).next_sibling.take();
        self.touch(parent);
        Some(place)
    }

    /// Moves a node, detached or not, to a place among its parent's children: 0 makes it the main
    /// one. Returns the place that it had.
    pub fn attach(&mut self, node: NodeId, place: usize) -> Option<usize> {
        let (parent, old_place) = (self.parent(node)?, self.detach(node));
        self.node_mut(node).next_sibling = self.link(parent, place).replace(node);
        self.touch(parent);
        old_place
    }

    /// Rotates or mirrors every move, setup, mark and label. The points that a comment names stay
    /// as they are, and so does a [foreign](Self::is_foreign) game.
    pub fn turn(&mut self, by: Symmetry) {
        if self.is_foreign() {
            return;
        }
        let size = self.size;
        for node in &mut self.nodes {
            if let Some(Action::Place(point) | Action::Offer(point)) = &mut node.action {
                *point = by.point(*point, size);
            }
        }
        let kept = self.properties.values_mut().map(|held| held.move_points(size, size, by));
        self.reading.skipped.extend(kept.filter(|&is_whole| !is_whole).map(|_| Loss::Marks));
        self.turned = self.turned.then(by);
        self.touch(NodeId::ROOT);
    }

    /// The main line alone, up to the position after so many stones and passes. `None` if it is shorter.
    pub fn up_to_move(&self, count: usize) -> Option<Self> {
        let mut line = Self { reading: self.reading.clone(), ..Self::new(self.size, self.rule) };
        line.is_rule_assumed = self.is_rule_assumed;
        let (mut last, mut played) = (NodeId::ROOT, 0);
        *line.properties_mut(last) = self.properties(last).clone();
        for node in self.main_line(NodeId::ROOT).skip(1) {
            if played == count && self.action(node).is_some() {
                line.properties_mut(NodeId::ROOT).remove("RE");
                break;
            }
            played += usize::from(self.mover(node).is_some());
            last = line.copy(self, node, last);
        }
        (played == count).then_some(line)
    }

    /// Takes the shape of `changed`, in which `XSAME` nodes stand for nodes of this tree.
    pub(in crate::formats) fn graft(&mut self, changed: &Self) -> Option<()> {
        let (known, mut parents) = (self.len(), vec![NodeId::ROOT]);
        *self.properties_mut(NodeId::ROOT) = changed.properties(NodeId::ROOT).clone();
        // The changes were made under this rule, whatever a fresh reading of the file assumes.
        self.rule = changed.rule;
        self.is_rule_assumed = changed.is_rule_assumed;
        self.node_mut(NodeId::ROOT).first_child = None;
        for visit in changed.walk(NodeId::ROOT, |_| false).skip(1) {
            let (Visit::Enter(node), &parent) = (visit, parents.last()?) else {
                parents.pop();
                continue;
            };
            let Some(same) = changed.properties(node).text("XSAME") else {
                parents.push(self.copy(changed, node, parent));
                continue;
            };
            let index = same.parse().ok().filter(|index| (1..known).contains(index));
            let same = NodeId::new(index.filter(|_| changed.children(node).next().is_none())?);
            self.detach(same);
            *self.node_mut(same) =
                Node { parent: Some(parent), next_sibling: None, ..*self.node(same) };
            self.attach(same, usize::MAX);
            parents.push(same);
        }
        Some(())
    }

    fn copy(&mut self, other: &Self, node: NodeId, parent: NodeId) -> NodeId {
        let Node { action, color, .. } = *other.node(node);
        let copy = self.push(parent, Node { action, color, ..Node::EMPTY });
        self.properties.extend(other.properties.get(&node).map(|held| (copy, held.clone())));
        copy
    }

    fn push(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId::new(self.len());
        self.nodes.push(Node { parent: Some(parent), ..node });
        *self.link(parent, usize::MAX) = Some(id);
        self.touch(id);
        id
    }

    /// What points to the child at a place, or past the last child.
    fn link(&mut self, parent: NodeId, place: usize) -> &mut Option<NodeId> {
        match self.children(parent).take(place).last() {
            Some(before) => &mut self.node_mut(before).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn touch(&mut self, node: NodeId) {
        let mut next = Some(node);
        while let Some(node) = next.filter(|&node| !self.has_changed(node)) {
            self.node_mut(node).has_changed = true;
            next = self.parent(node);
        }
    }
}
