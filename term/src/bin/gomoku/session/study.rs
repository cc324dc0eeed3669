//! The study mode: going about the record while the game waits.

use gomoku256::formats::{NodeId, Properties, ReadError, Tree};
use gomoku256::picture::Diagram;
use gomoku256_core::controller::{Command, Controller};
use gomoku256_core::opening::Action;

use super::mode::Mode;
use super::puzzles::Puzzles;
use super::{Handled, Session};

pub(super) struct Study {
    pub(super) place: Place,
    /// Has played the line up to there, so that it judges moves and gives hints as in a game.
    pub(super) board: Controller,
    /// Whether the two players have said yes to variations, which holds until the study ends.
    pub(super) allows_variations: bool,
    /// The puzzles that wait, if it is a puzzle's record that is studied.
    pub(super) puzzles: Option<Box<Puzzles>>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The node that is shown.
    pub(super) node: NodeId,
    /// The same or a later node, on the line that stepping forward follows.
    further: NodeId,
}

impl Place {
    pub(super) const fn at(node: NodeId) -> Self {
        Self { node, further: node }
    }
}

/// Where to go on the line that is shown.
#[derive(Clone, Copy)]
pub(crate) enum Seek {
    Start,
    Back,
    Forward,
    End,
}

/// One of the ways in which the position shown goes on.
pub(crate) struct Branch {
    pub(crate) node: NodeId,
    pub(crate) action: Option<Action>,
    pub(crate) breaks_rule: bool,
}

impl Session {
    /// The node whose position is shown.
    pub(crate) fn node(&self) -> NodeId {
        self.place().node
    }

    pub(crate) fn properties(&self) -> &Properties {
        self.notebook().tree().properties(self.node())
    }

    /// The line through the node that is shown, from the root to its end.
    pub(crate) fn line(&self) -> Vec<NodeId> {
        let tree = self.notebook().tree();
        let further = self.place().further;
        let mut line = tree.path(further);
        line.extend(tree.main_line(further).skip(1).filter(|&node| !tree.is_blank(node)));
        line
    }

    /// Whether the node that is shown is off the game's own line.
    pub(crate) fn is_in_variation(&self) -> bool {
        !self.notebook().tree().path(self.notebook().tip()).contains(&self.node())
    }

    /// The first move up to the node shown that breaks the rules.
    pub(crate) fn fault(&self) -> Option<ReadError> {
        self.is_studying().then(|| self.notebook().tree().line(self.node()).fault).flatten()
    }

    /// The nodes that follow one. Moves that were only taken back are no variation.
    pub(crate) fn continuations(&self, node: NodeId) -> Vec<NodeId> {
        let tree = self.notebook().tree();
        let is_kept = |&(place, child): &(usize, NodeId)| {
            !tree.is_blank(child) && (place == 0 || !self.notebook().is_taken_back(child))
        };
        tree.children(node).enumerate().filter(is_kept).map(|(_, child)| child).take(1000).collect()
    }

    /// The ways on from the position shown, unless there is only the game's own.
    pub(crate) fn branches(&self) -> Vec<Branch> {
        let (tree, mut nodes) = (self.notebook().tree(), self.continuations(self.node()));
        if self.is_setting_up() || nodes.len() == 1 && self.is_studying() {
            nodes.clear();
        }
        let is_sound = nodes.is_empty() || self.fault().is_none();
        let branch = |node| Branch {
            node,
            action: tree.action(node),
            breaks_rule: is_sound && tree.line(node).fault.is_some(),
        };
        nodes.into_iter().map(branch).collect()
    }

    /// What the record shows at this position, with or without its move numbers.
    pub(crate) fn diagram(&self, numbers: bool) -> Diagram {
        let mut diagram = match self.is_setting_up() {
            true => Diagram::new(self.board().position()),
            false => Diagram::of_node(self.notebook().tree(), self.node()),
        };
        diagram.numbers.retain(|_| numbers);
        diagram
    }

    /// A choice of colour or of a number in words, with the seat that made it if it is the game's.
    pub(crate) fn decision(&self, node: NodeId, decision: Action) -> String {
        let (tree, view) = (self.notebook().tree(), self.view());
        let steps = tree
            .path(self.notebook().tip())
            .into_iter()
            .filter(|&step| tree.action(step).is_some());
        match steps.zip(view.opening_actors()).find(|&(step, _)| step == node) {
            Some((_, color)) => {
                self.language.decision_by(&self.language.seat(view, color), decision)
            }
            None => self.language.action(decision),
        }
    }

    /// Shows a node. The tip is the game itself.
    pub(crate) fn go_to(&mut self, node: NodeId) {
        let line = self.line();
        let further = line.last().copied().filter(|_| line.contains(&node)).unwrap_or(node);
        self.show(Place { node, further });
    }

    pub(super) fn allows_variations(&self) -> bool {
        matches!(&self.mode, Mode::Study(study) if study.allows_variations)
    }

    pub(super) fn allow_variations(&mut self) {
        if let Mode::Study(study) = &mut self.mode {
            study.allows_variations = true;
        }
    }

    /// Follows a turn that the record has, or else has the board judge a new one.
    pub(super) fn try_in_study(&mut self, turn: Action, command: Command) -> Handled {
        let Some(node) = self.next_node_with(turn) else { return self.tell_board(command) };
        self.go_to(node);
        turn.point().map_or(Ok(()), |point| self.aim(point))
    }

    fn next_node_with(&self, turn: Action) -> Option<NodeId> {
        let tree = self.notebook().tree();
        let first_turn = |child| {
            tree.main_line(child)
                .find(|&node| tree.mover(node).is_some() || tree.properties(node).has_setup())
        };
        let mut turns = tree.children(self.node()).filter_map(first_turn);
        turns.find(|&node| tree.action(node) == Some(turn))
    }

    pub(crate) fn seek(&mut self, seek: Seek) -> Handled {
        let (tree, node, tip) = (self.notebook().tree(), self.node(), self.notebook().tip());
        let mut stops = self.line();
        stops.retain(|&stop| [node, tip].contains(&stop) || is_stop(tree, stop));
        let at = stops.iter().position(|&stop| stop == node).unwrap_or(0);
        let target = match seek {
            Seek::Start => stops.first().copied(),
            Seek::Back => stops[..at].last().copied(),
            Seek::Forward => {
                stops.get(at + 1).copied().or_else(|| self.continuations(node).first().copied())
            }
            Seek::End => stops.last().copied(),
        };
        target.inspect(|&target| self.go_to(target));
        Ok(())
    }

    /// Switches to the next variation: of this move, of the next, or else of the last that has any.
    pub(crate) fn next_variation(&mut self) -> Handled {
        let (tree, node) = (self.notebook().tree(), self.node());
        let after = |of: NodeId| {
            let siblings = self.continuations(tree.parent(of)?);
            let place = siblings.iter().position(|&sibling| sibling == of)?;
            Some(siblings[(place + 1) % siblings.len()]).filter(|&next| next != of)
        };
        let ahead =
            || self.branches().last().and(self.continuations(node).into_iter().take(2).next_back());
        let earlier = || tree.path(node).into_iter().rev().find_map(after);
        let next = after(node).or_else(ahead).or_else(earlier).ok_or_else(|| {
            self.refusal(
                "There is no variation here. Step back and play a move to start one.",
                "这里没有变化。退回几手再落子，就能开始一个变化。",
            )
        })?;
        self.show(Place::at(next));
        Ok(())
    }
}

/// Whether stepping halts at a node. A run of offers is one step, and an empty node is none.
fn is_stop(tree: &Tree, node: NodeId) -> bool {
    let is_offer = |node| matches!(tree.action(node), Some(Action::Offer(_)));
    let mut children = tree.children(node);
    let runs_on = is_offer(node) && children.clone().next().is_some_and(is_offer);
    let shows = tree.action(node).is_some() && !runs_on
        || tree.properties(node).has_other_than(&["BL", "WL"]);
    shows || node == NodeId::ROOT || children.nth(1).is_some()
}
