//! Cuts a record into the pieces that each get a diagram.

use gomoku256::formats::{Annotation, Mark, NodeId, Tree};
use gomoku256::picture::{Diagram, Verdict};

/// A run of nodes, up to and with one that has something to say.
pub(super) struct Figure {
    /// Never empty.
    pub(super) nodes: Vec<NodeId>,
    /// For the start of a variation, the place among the figures of the one that it leaves.
    pub(super) leaves: Option<usize>,
    pub(super) is_variation: bool,
}

/// A game's main line and all its variations, each right after the figure that it leaves. `None` if
/// they are more than `most`.
pub(super) fn of_game(tree: &Tree, most: usize) -> Option<Vec<Figure>> {
    of_line(tree, NodeId::ROOT, most)
}

/// The same for what follows a puzzle's position. There are none if that has no move.
pub(super) fn of_answer(tree: &Tree, puzzle: NodeId, most: usize) -> Option<Vec<Figure>> {
    let has_move = tree.descendants(puzzle).any(|node| tree.mover(node).is_some());
    match tree.children(puzzle).next().filter(|_| has_move) {
        Some(first) => of_line(tree, first, most),
        None => Some(Vec::new()),
    }
}

fn of_line(tree: &Tree, from: NodeId, most: usize) -> Option<Vec<Figure>> {
    let (mut figures, mut waiting) = (Vec::new(), vec![(from, None, false)]);
    while let Some((first, leaves, is_variation)) = waiting.pop() {
        if figures.len() == most {
            return None;
        }
        let nodes = run(tree, first);
        let next = nodes.last().and_then(|&last| tree.children(last).next());
        waiting.extend(next.map(|next| (next, None, is_variation)));

        // Those of a variation's first move belong to the figure that it leaves.
        let own = nodes.iter().skip(usize::from(leaves.is_some()));
        let forks = own.filter_map(|&node| tree.parent(node));
        let others = forks.flat_map(|fork| tree.children(fork).skip(1));
        let start = waiting.len();
        let others = others.filter(|&other| !tree.is_blank(other));
        waiting.extend(others.map(|other| (other, Some(figures.len()), true)));
        waiting[start..].reverse();
        figures.push(Figure { nodes, leaves, is_variation });
    }
    Some(figures)
}

/// It ends before a setup, and before the turn that follows a comment, a mark or a judgement.
fn run(tree: &Tree, first: NodeId) -> Vec<NodeId> {
    let (mut has_stones, mut is_complete) = (false, false);
    let belongs = |&node: &NodeId| {
        let (properties, is_turn) = (tree.properties(node), tree.mover(node).is_some());
        if is_complete && is_turn || has_stones && properties.has_setup() {
            return false;
        }
        has_stones |= is_turn || properties.has_setup();
        let has_words = properties.remarks().is_some() || properties.annotation().is_some();
        is_complete |= has_stones && (has_words || has_markup(tree, node));
        true
    };
    tree.main_line(first).take_while(belongs).collect()
}

fn has_markup(tree: &Tree, node: NodeId) -> bool {
    let (properties, size) = (tree.properties(node), tree.size());
    properties.labels(size).next().is_some()
        || Mark::ALL.iter().any(|&mark| !properties.marked(mark, size).is_empty())
}

impl Figure {
    /// Each node, with its move's number if it has a move.
    pub(super) fn numbered(&self, tree: &Tree) -> impl Iterator<Item = (NodeId, Option<usize>)> {
        let earlier = tree.parent(self.nodes[0]).map_or(0, |parent| turns_up_to(tree, parent));
        self.nodes.iter().scan(earlier, |number, &node| {
            *number += usize::from(tree.mover(node).is_some());
            Some((node, tree.mover(node).map(|_| *number)))
        })
    }

    /// The position at its end, where only its own moves have numbers.
    pub(super) fn diagram(&self, tree: &Tree) -> Diagram {
        // Nodes with no move may follow the one that has the marks.
        let is_final = |&node: &NodeId| {
            tree.mover(node).is_some()
                || tree.properties(node).has_setup()
                || has_markup(tree, node)
        };
        let shown = self.nodes.iter().copied().rfind(is_final).unwrap_or(self.nodes[0]);
        let mut diagram = Diagram::of_node(tree, shown);
        let first = self.numbered(tree).find_map(|(_, number)| number);
        diagram.numbers.retain(|&(_, number)| first.is_some_and(|first| number >= first));
        diagram.last_move = diagram.last_move.filter(|_| first.is_some());
        diagram.verdict =
            self.nodes.iter().find_map(|&node| match tree.properties(node).annotation()? {
                Annotation::Doubtful => Some(Verdict::Inaccuracy),
                Annotation::Bad => Some(Verdict::Mistake),
                Annotation::VeryBad => Some(Verdict::Blunder),
                _ => None,
            });
        diagram
    }
}

fn turns_up_to(tree: &Tree, node: NodeId) -> usize {
    tree.path(node).into_iter().filter_map(|node| tree.mover(node)).count()
}
