//! Changes to the record that are no moves of the game. Each can be undone, until the next move.

use gomoku256::formats::{NodeId, Properties};
use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point, Position, Symmetry};

use super::Notebook;

#[derive(Default)]
pub(super) struct Changes {
    undo: Vec<Change>,
    redo: Vec<Change>,
}

/// A change that is ready to be [made](Notebook::make).
pub(in crate::session) struct Change {
    steps: Vec<Step>,
    pub(in crate::session) edited: Edited,
}

/// What came of a change.
#[derive(Clone, Copy)]
pub(in crate::session) struct Edited {
    /// The node to show.
    pub(in crate::session) focus: NodeId,
    pub(in crate::session) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::session) enum Kind {
    /// A variation was started or continued, by a turn or a setup.
    Move,
    /// The same, by several moves at once.
    Line,
    /// The main line is now another.
    Promotion,
    Deletion,
    Notes,
    /// The board is rotated or mirrored.
    Turn,
}

enum Step {
    /// Puts a node at a place among its siblings, or with `None` takes it out.
    Place(NodeId, Option<usize>),
    Properties(NodeId, Properties),
    Turn(Symmetry),
}

impl Edited {
    pub(in crate::session) fn is_move(self) -> bool {
        matches!(self.kind, Kind::Move | Kind::Line)
    }

    /// Whether the main line has other moves now.
    pub(in crate::session) fn is_another_game(self) -> bool {
        matches!(self.kind, Kind::Promotion | Kind::Turn)
    }
}

impl Change {
    const fn new(steps: Vec<Step>, focus: NodeId, kind: Kind) -> Self {
        Self { steps, edited: Edited { focus, kind } }
    }
}

impl Notebook {
    pub(in crate::session) fn set_properties(&self, node: NodeId, new: Properties) -> Change {
        Change::new(vec![Step::Properties(node, new)], node, Kind::Notes)
    }

    pub(in crate::session) fn rename(&self, name: &str, shown: NodeId) -> Change {
        let mut root = self.root().clone();
        root.set_text("GN", name);
        Change::new(vec![Step::Properties(NodeId::ROOT, root)], shown, Kind::Notes)
    }

    pub(in crate::session) fn turn(&self, by: Symmetry, shown: NodeId) -> Change {
        Change::new(vec![Step::Turn(by)], shown, Kind::Turn)
    }

    /// A turn of `color` after `fork`, and then stones for the two sides in turn.
    pub(in crate::session) fn add_variation(
        &mut self,
        fork: NodeId,
        turn: Action,
        color: Color,
        later: &[Point],
    ) -> Change {
        let tree = self.tree_mut();
        let first = tree.add(fork, turn, color);
        let kind = if later.is_empty() { Kind::Move } else { Kind::Line };
        let later = later.iter().zip([!color, color].into_iter().cycle());
        later.fold(first, |last, (&point, color)| tree.add(last, Action::Place(point), color));
        self.addition_of(first, kind)
    }

    pub(in crate::session) fn add_setup(&mut self, fork: NodeId, position: &Position) -> Change {
        let tree = self.tree_mut();
        let before = *tree.line(fork).game.position();
        let node = tree.add_blank(fork);
        tree.properties_mut(node).set_position(&before, position);
        self.addition_of(node, Kind::Move)
    }

    /// Makes a line from the root the main one.
    pub(in crate::session) fn promote(&mut self, shown: NodeId, line: &[NodeId]) -> Change {
        // The moves so far stay in the record, although they are no longer the game.
        self.played.clear();
        let (tree, mut steps) = (self.tree(), Vec::new());
        for pair in line.windows(2) {
            if let Some(first) = tree.children(pair[0]).next().filter(|&first| first != pair[1]) {
                steps.extend(tree.is_blank(first).then_some(Step::Place(first, None)));
                steps.push(Step::Place(pair[1], Some(0)));
            }
        }
        let mut root = self.root().clone();
        root.set_outcome(line.last().and_then(|&end| tree.line(end).game.outcome()));
        steps.push(Step::Properties(NodeId::ROOT, root));
        Change::new(steps, shown, Kind::Promotion)
    }

    pub(in crate::session) fn delete(&self, node: NodeId) -> Change {
        let parent = self.tree().parent(node).unwrap_or(node);
        Change::new(vec![Step::Place(node, None)], parent, Kind::Deletion)
    }

    /// `shown` is the node that undo returns to.
    pub(in crate::session) fn make(&mut self, change: Change, shown: NodeId) -> Edited {
        let edited = change.edited;
        let inverse = self.carry_out(change, shown);
        self.changes.redo.clear();
        self.changes.undo.push(inverse);
        edited
    }

    pub(crate) fn can_undo_edit(&self) -> bool {
        !self.changes.undo.is_empty()
    }

    pub(crate) fn can_redo_edit(&self) -> bool {
        !self.changes.redo.is_empty()
    }

    pub(in crate::session) fn undo_edit(&mut self, shown: NodeId) -> Option<Edited> {
        let change = self.changes.undo.pop()?;
        let (edited, inverse) = (change.edited, self.carry_out(change, shown));
        self.changes.redo.push(inverse);
        Some(edited)
    }

    pub(in crate::session) fn redo_edit(&mut self, shown: NodeId) -> Option<Edited> {
        let change = self.changes.redo.pop()?;
        let (edited, inverse) = (change.edited, self.carry_out(change, shown));
        self.changes.undo.push(inverse);
        Some(edited)
    }

    /// The variations stay, but undo and redo no longer go through their moves.
    pub(in crate::session) fn forget_variation_moves(&mut self) {
        self.changes.undo.retain(|change| !change.edited.is_move());
        self.changes.redo.retain(|change| !change.edited.is_move());
    }

    /// Takes a node that has just been added out again, and gives the change that puts it back, last
    /// among its siblings.
    fn addition_of(&mut self, node: NodeId, kind: Kind) -> Change {
        self.tree_mut().detach(node);
        Change::new(vec![Step::Place(node, Some(usize::MAX))], node, kind)
    }

    /// Returns the change that undoes it.
    fn carry_out(&mut self, change: Change, shown: NodeId) -> Change {
        // A turned board is no work that could be lost.
        self.has_unsaved_study |= change.edited.kind != Kind::Turn;
        let tree = self.tree_mut();
        let mut steps = Vec::from_iter(change.steps.into_iter().map(|step| match step {
            Step::Place(node, Some(place)) => Step::Place(node, tree.attach(node, place)),
            Step::Place(node, None) => Step::Place(node, tree.detach(node)),
            Step::Properties(node, new) => {
                Step::Properties(node, std::mem::replace(tree.properties_mut(node), new))
            }
            Step::Turn(by) => {
                tree.turn(by);
                Step::Turn(by.inverse())
            }
        }));
        steps.reverse();
        // In another game, the tip is found anew.
        if !change.edited.is_another_game() {
            self.end_main_line();
        }
        Change::new(steps, shown, change.edited.kind)
    }
}
