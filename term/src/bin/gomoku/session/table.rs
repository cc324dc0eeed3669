//! One game at its board. The session has a table for its game, and a puzzle has its own.

use gomoku256_core::Color;
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::Controller;

use super::Notebook;
use super::analysis::Analysis;
use super::review::ReviewState;
use crate::cli::{PlayArgs, Who};

pub(super) struct Table {
    pub(super) controller: Controller,
    /// Its main line is the controller's game.
    pub(super) notebook: Notebook,
    pub(super) analysis: Analysis,
    pub(super) review: ReviewState,
}

impl Table {
    /// For a game that starts now.
    pub(super) fn new(controller: Controller) -> Self {
        Self::with(Notebook::of(&controller), controller)
    }

    /// For the present game of a notebook.
    pub(super) fn restored(mut notebook: Notebook) -> Self {
        let controller = notebook.restore();
        Self::with(notebook, controller)
    }

    fn with(notebook: Notebook, controller: Controller) -> Self {
        Self { controller, notebook, analysis: Analysis::default(), review: ReviewState::None }
    }

    /// Writes down what the controller has just done.
    pub(super) fn record(&mut self) {
        self.notebook.record(&self.controller);
        self.review = ReviewState::None;
    }

    /// Plays the notebook's main line afresh, now that it is another game.
    pub(super) fn restore(&mut self) {
        self.controller = self.notebook.restore();
        self.review = ReviewState::None;
    }

    /// Whether there is something that would be lost if it were overwritten.
    pub(super) fn is_unfinished(&self) -> bool {
        let game = self.controller.game();
        let has_begun = self.notebook.tree().len() > 1 || !game.position().occupied().is_empty();
        self.notebook.has_unsaved_study || has_begun && game.outcome().is_none()
    }

    /// Seats the players and the names that the command line gives. `first` is the colour of its
    /// first seat.
    pub(super) fn seat(&mut self, args: &PlayArgs, first: Color) {
        let mut seats = self.controller.seats();
        for (seat, color) in [(Color::Black, first), (Color::White, !first)] {
            seats.players[color] = args.who(seat).map_or(seats.players[color], Who::player);
            seats.names[color] = args.name(seat).or(seats.names[color].take());
        }
        self.controller.set_seats(seats);
        self.notebook.record_seats(&self.controller);
    }

    /// Gives both seats full clocks under another time control.
    pub(super) fn set_clock(&mut self, control: TimeControl) {
        let seats = self.controller.seats();
        self.notebook.set_clock(Some(control));
        self.restore();
        self.controller.set_seats(seats);
    }
}
