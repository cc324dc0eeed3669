//! The review of the game, as it is worked out and then walked through.

use std::mem;

use gomoku256::formats::NodeId;

use super::questions::Question;
use super::{Handled, News, Session};
use crate::coach::review::{Review, ReviewedMove};
use crate::computer::Work;

/// It is of the game as it stands, and is dropped when that changes.
pub(super) enum ReviewState {
    None,
    /// So many of so many positions are done.
    Working(usize, usize),
    Shown(Reviewed),
    PutAway(Reviewed),
}

pub(crate) struct Reviewed {
    pub(crate) review: Review,
    /// The start, and then each move's node. A place here is a move's number.
    pub(crate) nodes: Vec<NodeId>,
}

impl ReviewState {
    /// The result, whether it is shown or not.
    pub(super) const fn done(&self) -> Option<&Reviewed> {
        if let Self::Shown(done) | Self::PutAway(done) = self { Some(done) } else { None }
    }
}

impl Reviewed {
    pub(crate) fn number_of(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&listed| listed == node)
    }

    /// The move that a node holds.
    pub(crate) fn move_at(&self, node: NodeId) -> Option<&ReviewedMove> {
        self.review.moves.get(self.number_of(node)?.checked_sub(1)?)
    }

    pub(crate) fn is_losing(&self, number: usize) -> bool {
        self.review.losing_move.as_ref().is_some_and(|losing| losing.number == number)
    }

    /// The numbers of the moves that are worth a look.
    fn marked(&self) -> impl DoubleEndedIterator<Item = usize> {
        let is_marked = |each: &&ReviewedMove| each.mark.is_some() || self.is_losing(each.number);
        self.review.moves.iter().filter(is_marked).map(|each| each.number)
    }
}

impl Session {
    pub(crate) fn reviewed(&self) -> Option<&Reviewed> {
        if let ReviewState::Shown(reviewed) = &self.table().review { Some(reviewed) } else { None }
    }

    pub(crate) fn review_progress(&self) -> Option<(usize, usize)> {
        if let ReviewState::Working(done, all) = self.table().review {
            Some((done, all))
        } else {
            None
        }
    }

    pub(crate) fn has_review(&self) -> bool {
        self.reviewed().is_some() || self.review_progress().is_some()
    }

    pub(crate) fn toggle_review(&mut self) -> Handled {
        if !self.has_review() {
            return self.ask_for_review();
        }
        self.close_review();
        Ok(())
    }

    pub(crate) fn can_review(&self) -> bool {
        self.game().turns().next().is_some()
    }

    pub(crate) fn ask_for_review(&mut self) -> Handled {
        if self.reviewed().is_some() {
            self.news.push(News::ReviewReady);
        } else if !self.can_review() {
            return Err(self.refusal("There is no move to review yet.", "还没有可复盘的着法。"));
        } else if self.is_contest() {
            self.ask(Question::Review);
        } else {
            self.open_review();
        }
        Ok(())
    }

    pub(super) fn open_review(&mut self) {
        self.game.review = match mem::replace(&mut self.game.review, ReviewState::None) {
            ReviewState::None => ReviewState::Working(0, 1),
            ReviewState::PutAway(done) => ReviewState::Shown(done),
            open => open,
        };
    }

    /// Stops the work, or puts the result away.
    pub(super) fn close_review(&mut self) {
        self.game.review = match mem::replace(&mut self.game.review, ReviewState::None) {
            ReviewState::None | ReviewState::Working(..) => ReviewState::None,
            ReviewState::Shown(done) | ReviewState::PutAway(done) => ReviewState::PutAway(done),
        };
    }

    /// Shows the losing move, or else the first with a mark.
    pub(crate) fn go_to_turning_point(&mut self) {
        let Some(reviewed) = self.reviewed() else { return };
        let losing = reviewed.review.losing_move.as_ref().map(|losing| losing.number);
        let node = losing.or(reviewed.marked().next()).map(|number| reviewed.nodes[number]);
        node.inspect(|&node| self.go_to(node));
    }

    /// Shows the next or the last move with a mark.
    pub(crate) fn go_to_mistake(&mut self, forward: bool) -> Handled {
        let Some(reviewed) = self.reviewed() else { return Ok(()) };
        let path = self.notebook().tree().path(self.node());
        let here = path.into_iter().rev().find_map(|node| reviewed.number_of(node));
        let target = match forward {
            true => reviewed.marked().find(|&number| Some(number) > here),
            false => reviewed.marked().rfind(|&number| Some(number) < here),
        };
        let none =
            || self.refusal("There is no other mistake that way.", "这个方向没有别的失误了。");
        self.go_to(reviewed.nodes[target.ok_or_else(none)?]);
        Ok(())
    }

    pub(super) fn take_review_progress(&mut self, done: usize, all: usize) {
        self.game.review = ReviewState::Working(done, all);
    }

    pub(super) fn review_work(&self) -> Option<Work> {
        self.review_progress().map(|_| Work::Review(Box::new(self.game().clone())))
    }

    pub(super) fn take_review(&mut self, review: Review) {
        let (tree, count) = (self.notebook().tree(), review.moves.len());
        let mut nodes = tree.path(self.notebook().tip());
        nodes.retain(|&node| tree.mover(node).is_some());
        nodes.drain(..nodes.len().saturating_sub(count));
        let Some(start) = nodes.first().and_then(|&first| tree.parent(first)) else { return };
        nodes.insert(0, start);
        self.game.review = ReviewState::Shown(Reviewed { review, nodes });
        self.news.push(News::ReviewReady);
    }
}
