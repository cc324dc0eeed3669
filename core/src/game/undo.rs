//! Going back and forth through a game's steps.

use super::Game;
use crate::CLUB;
use crate::rules::MoveError;

impl Game {
    /// Whether there is a step to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        self.history.count() > 0 || CLUB && self.passes > 0 || self.ended_by_declaration()
    }

    /// Whether there is a step to [`redo`](Self::redo).
    #[inline]
    pub fn can_redo(&self) -> bool {
        self.redo_passes()
            || self.outcome.is_none() && (self.history.has_undone() || self.declared.is_some())
    }

    /// Takes back the last step, which reopens a finished game. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if !self.ended_by_declaration() {
            if CLUB && self.passes > 0 {
                self.take_back_pass();
                return true;
            }
            let Some(point) = self.history.undo() else { return false };
            self.position.take_back(point);
            if CLUB {
                self.passes =
                    u8::from(self.position.to_move() != self.due_after(self.moves().len()));
            }
        }
        self.outcome = None;
        true
    }

    /// Repeats the step last undone. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        if !self.can_redo() {
            return false;
        }
        if self.redo_passes() {
            self.undone_passes.pop();
            self.advance_by_pass();
        } else if let Some(point) = self.history.take_undone() {
            match self.rule.check(&self.position, point) {
                Err(MoveError::Forbidden(foul)) => self.advance(point, Some(foul)),
                _ => self.advance(point, None),
            }
        } else {
            self.outcome = self.declared;
        }
        true
    }

    #[inline]
    pub(crate) fn forget_undone(&mut self) {
        // There is seldom anything to forget, and the stores cost a playout a tenth of its time.
        if self.can_redo() {
            self.history.keep_undone(0);
            self.undone_passes.clear();
            self.declared = None;
        }
    }

    /// Whether the next step to redo is a pass.
    #[inline]
    fn redo_passes(&self) -> bool {
        CLUB && self
            .undone_passes
            .last()
            .is_some_and(|&stones| u16::from(stones) == self.history.count())
    }

    fn take_back_pass(&mut self) {
        // A full board takes no pass, so the count fits.
        while self.undone_passes.push(self.history.count() as u8).is_err() {
            let stones = u16::from(self.undone_passes.remove(0));
            self.history.keep_undone(stones - self.history.count());
            self.declared = None;
        }
        self.position.pass();
        self.passes -= 1;
        self.outcome = self.stalemate();
    }

    fn ended_by_declaration(&self) -> bool {
        self.outcome.is_some() && self.outcome == self.declared
    }
}
