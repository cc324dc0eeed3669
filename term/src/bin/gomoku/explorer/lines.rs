//! A library or an annotated game: every line of it, with its labels and comments.

use gomoku256::formats::{NodeId, Tree};
use gomoku256_core::opening::Action;
use gomoku256_core::{Bitboard, Color, Position, Turn};

use super::answer::{Answer, MOST_COMMENTS};
use super::target::{Fit, Target};

/// Each setup is replayed from the root. No real record comes near these, and a line of a million
/// setups would take days.
const REPLAYS_A_NODE: usize = 64;
const MOST_REPLAYS: usize = 4_000_000;

pub(super) struct Lines {
    tree: Tree,
    /// The root and each later setup, from which stones are only added.
    starts: Vec<(NodeId, Position)>,
}

/// A node whose stones are all the target's.
#[derive(Clone, Copy)]
struct Stop {
    node: NodeId,
    fit: Fit,
    occupied: Bitboard,
    to_move: Color,
}

impl Lines {
    /// Whether a record knows more of any position than its main line's moves say.
    pub(super) fn are_in(tree: &Tree) -> bool {
        let is_about_game = !tree.properties(NodeId::ROOT).has_setup();
        let mut positions = tree.main_line(NodeId::ROOT).skip(usize::from(is_about_game));
        tree.is_library()
            || tree.has_variations()
            || positions.any(|node| tree.properties(node).has_notes())
    }

    pub(super) fn new(tree: Tree) -> Self {
        let is_start = |&node: &NodeId| node == NodeId::ROOT || tree.properties(node).has_setup();
        let mut allowance = MOST_REPLAYS.min(REPLAYS_A_NODE * tree.len());
        let is_paid = |&node: &NodeId| {
            allowance = allowance.saturating_sub(tree.path(node).len());
            allowance > 0
        };
        let starts = tree.descendants(NodeId::ROOT).filter(is_start).take_while(is_paid);
        let starts = starts.map(|node| (node, *tree.line(node).game.position())).collect();
        Self { tree, starts }
    }

    pub(super) fn add_to(&self, answer: &mut Answer, target: &Target) {
        let starts = self.starts.iter().rev();
        let mut waiting = Vec::from_iter(starts.filter_map(|start| Stop::at_start(start, target)));
        while let Some(stop) = waiting.pop() {
            if stop.occupied.len() == target.stones {
                self.add_node(stop, answer, target);
            }
            let first = waiting.len();
            waiting.extend(
                self.next_nodes(stop.node).filter_map(|next| self.step(stop, next, target)),
            );
            waiting[first..].reverse();
        }
    }

    fn next_nodes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(node).filter(|&child| !self.tree.properties(child).has_setup())
    }

    fn step(&self, from: Stop, node: NodeId, target: &Target) -> Option<Stop> {
        let mut stop = Stop { node, ..from };
        let Some(mover) = self.tree.mover(node) else { return Some(stop) };
        stop.to_move = !mover;
        if let Some(Action::Place(point)) = self.tree.action(node) {
            // A faulty line may play a point twice.
            stop.fit =
                target.add(stop.fit, mover, point).filter(|_| !stop.occupied.contains(point))?;
            stop.occupied.insert(point);
        }
        Some(stop)
    }

    /// Adds what a node with all the target's stones says.
    fn add_node(&self, stop: Stop, answer: &mut Answer, target: &Target) {
        let (tree, position) = (&self.tree, &target.position);
        for child in self.next_nodes(stop.node) {
            let turn = match tree
                .action(child)
                .filter(|_| tree.mover(child) == Some(position.to_move()))
            {
                Some(Action::Place(point)) if !stop.occupied.contains(point) => {
                    Turn::Stone(target.image(stop.fit, point))
                }
                Some(Action::Pass) => Turn::Pass,
                _ => continue,
            };
            let row = answer.row(turn);
            row.comment = row.comment.take().or_else(|| tree.properties(child).remarks());
        }
        if stop.to_move != position.to_move() {
            return;
        }
        let properties = tree.properties(stop.node);
        for (point, label) in properties.labels(tree.size()) {
            answer.add_label(target.image(stop.fit, point), label, position);
        }
        // What a game says before its first move is about that game, and not about the empty board.
        if answer.comments.len() < MOST_COMMENTS && (tree.is_library() || target.stones > 0) {
            answer.add_comment(properties.remarks());
        }
    }
}

impl Stop {
    fn at_start(&(node, position): &(NodeId, Position), target: &Target) -> Option<Self> {
        let stones = |color| position.stones(color).iter().map(move |point| (color, point));
        let mut stones = Color::ALL.into_iter().flat_map(stones);
        let fit = stones.try_fold(Fit::ALL, |fit, (color, point)| target.add(fit, color, point))?;
        Some(Self { node, fit, occupied: position.occupied(), to_move: position.to_move() })
    }
}
