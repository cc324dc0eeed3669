//! Undo and redo, and the replaying of a stored game.

use super::play::Fouls;
use super::{Controller, Effect, Event, Notice};
use crate::color::Color;
use crate::opening::{Action, Protocol};
use crate::outcome::Outcome;

impl Controller {
    /// The game's stones and passes, with the opening's decisions among them.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let opening = self.club.read(|club| club.sheet.opening_so_far());
        let turns = opening.iter().filter_map(|action| action.turn()).count();
        opening.iter().copied().chain(self.game.turns().skip(turns).map(Action::from))
    }

    /// Takes the next action of a stored game, whoever's turn it is. A foul stands, and loses.
    ///
    /// # Errors
    /// With the reason why the action could not have been taken. Nothing changes.
    pub fn replay(&mut self, action: Action) -> Result<(), Notice> {
        self.forget_events();
        self.advance(action, Fouls::Lose)
    }

    /// Ends a stored game with its declared result, unless the board has ended it.
    pub fn replay_result(&mut self, outcome: Outcome) {
        self.forget_events();
        self.declare(outcome);
    }

    /// Takes back exactly one step of a stored game, for redo to bring back. Returns whether
    /// there was one.
    pub fn rewind(&mut self) -> bool {
        self.forget_events();
        self.step_back()
    }

    /// The computer's first turn stays, since it would only be played again.
    pub(super) fn can_undo(&self) -> bool {
        let steps = self.club.read(|club| club.sheet.steps_done()).max(self.game.moves().len());
        let is_after_first_turn = steps == Protocol::opening_turn(self.view().terms().opening);
        let actor = self.actor();
        let only_computer_moved =
            is_after_first_turn && self.is_human(actor) && !self.is_human(!actor);
        self.game.can_undo() && !(only_computer_moved && self.game.outcome().is_none())
    }

    pub(super) fn can_redo(&self) -> bool {
        self.club.read(|club| club.sheet.undone_decision()).is_some() || self.game.can_redo()
    }

    pub(super) fn undo(&mut self) -> Option<Effect> {
        if !self.can_undo() {
            return self.refuse(Notice::NothingToUndo);
        }
        self.go_to_a_persons_turn(Self::step_back)
    }

    pub(super) fn redo(&mut self) -> Option<Effect> {
        if !self.can_redo() {
            return self.refuse(Notice::NothingToRedo);
        }
        self.go_to_a_persons_turn(Self::step_forward)
    }

    /// Two computers go one step, and then wait.
    fn go_to_a_persons_turn(&mut self, step: fn(&mut Self) -> bool) -> Option<Effect> {
        let is_watched = !self.is_human(Color::Black) && !self.is_human(Color::White);
        // A resignation that is withdrawn takes no stone with it.
        let was_declared = self.game.outcome().is_some_and(Outcome::is_declared);
        while step(self) && !is_watched && !was_declared && self.computer_to_move() {}
        let effect = self.changed();
        self.computer_paused = is_watched;
        effect
    }

    /// A step is an action or a declared result. Returns whether there was one.
    fn step_back(&mut self) -> bool {
        let ending = self.game.outcome();
        if !(self.club.read(|club| club.sheet.ends_in_decision()) || self.game.undo()) {
            return false;
        }
        if ending.is_some() {
            self.report(Event::Reopened);
        }
        if !ending.is_some_and(Outcome::is_declared) {
            self.report(Event::TookBack);
        }
        self.follow_on_sheet(-1);
        true
    }

    fn step_forward(&mut self) -> bool {
        let (ending, to_move) = (self.game.outcome(), self.game.position().to_move());
        let decision = self.club.read(|club| club.sheet.undone_decision());
        if decision.is_none() && !self.game.redo() {
            return false;
        }
        if ending.is_some() {
            self.report(Event::Reopened);
        }
        self.club.change(|club| {
            let is_result = self.game.outcome().is_some_and(Outcome::is_declared);
            let action = decision.or_else(|| self.game.turns().last().map(Action::from));
            if let Some(action) = action.filter(|_| !is_result) {
                club.report(Event::Acted { action, to_move });
            }
        });
        self.follow_on_sheet(1);
        true
    }

    /// Moves the sheet a step, and the seats with it if that step is a swap.
    fn follow_on_sheet(&mut self, steps: isize) {
        if self.club.change(|club| club.sheet.go_by(steps)) {
            self.swap_seats();
        }
        self.report_any_ending();
    }
}
