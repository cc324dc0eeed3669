//! The setup mode: putting a position together by hand.

use gomoku256_core::controller::{Command, Controller, Score, Terms};
use gomoku256_core::opening::Opening;
use gomoku256_core::{Color, Game, Point, Setup};

use super::mode::{Mode, board_of};
use super::study::Place;
use super::table::Table;
use super::{Handled, Session};

pub(super) struct Editor {
    /// Shows the position so far.
    pub(super) board: Controller,
    /// Where the setup began, and where Esc returns to.
    pub(super) from: Place,
}

impl Session {
    /// Whether a position is being set up that differs from the one that it began with.
    pub(super) fn has_unsaved_setup(&self) -> bool {
        let began_with = || *self.notebook().tree().line(self.node()).game.position();
        self.is_setting_up() && self.board().position() != began_with()
    }

    /// Starts from the position shown.
    pub(crate) fn begin_setup(&mut self) -> Handled {
        self.set_up(|_| {})
    }

    /// Puts a stone at the cursor, or takes it away.
    pub(crate) fn put_stone(&mut self, color: Option<Color>) -> Handled {
        let point = self.board().cursor();
        self.set_up(|setup| {
            Color::ALL.into_iter().for_each(|side| setup.stones[side].remove(point));
            color.inspect(|&color| setup.stones[color].insert(point));
        })
    }

    /// Goes from no stone to a black one, a white one, and none again.
    pub(super) fn cycle_stone(&mut self, point: Point) -> Handled {
        if !self.board().settings().size.contains(point) {
            // The controller says what is wrong with it.
            return self.tell_board(Command::Play(point));
        }
        self.aim(point)?;
        self.put_stone(match self.board().position().stone_at(point) {
            None => Some(Color::Black),
            Some(Color::Black) => Some(Color::White),
            Some(Color::White) => None,
        })
    }

    pub(crate) fn switch_turn(&mut self) -> Handled {
        self.set_up(|setup| setup.to_move = !setup.to_move)
    }

    pub(crate) fn clear_board(&mut self) -> Handled {
        self.set_up(|setup| *setup = Setup::new(setup.size))
    }

    /// Starts a new game from the position, with the same seats and time control.
    pub(crate) fn play_setup(&mut self) -> Handled {
        let (view, position) = (self.view(), self.board().position());
        let mut controller = board_of(Game::from_position(position, view.settings().rule));
        controller.enable_club(Terms::new(
            Opening::Free,
            view.terms().clock,
            view.terms().alternate,
        ));
        let mut seats = self.game.controller.seats();
        seats.earlier_games = Score::default();
        controller.set_seats(seats);
        self.propose(Table::new(controller), Vec::new());
        Ok(())
    }

    /// Adds the position to this game as a variation.
    pub(crate) fn study_setup(&mut self) -> Handled {
        let (from, position) = (self.node(), self.board().position());
        self.edit(|notebook| notebook.add_setup(from, &position));
        Ok(())
    }

    fn set_up(&mut self, change: impl FnOnce(&mut Setup)) -> Handled {
        let (shown, from) = (self.board(), self.place());
        let mut setup = Setup::from(shown.position());
        change(&mut setup);
        let position = setup.try_into().unwrap_or(shown.position());
        let mut board = board_of(Game::from_position(position, shown.settings().rule));
        board.apply(Command::Aim(shown.cursor()));
        self.mode = Mode::Setup(Box::new(Editor { board, from }));
        Ok(())
    }
}
