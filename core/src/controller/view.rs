//! What comes out of the controller.

use super::{Controller, Dialog, Field, MenuItem, Notice, Settings, Terms};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::opening::NamedOpening;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::position::Position;

/// Everything a front end shows.
///
/// Each method computes its answer, so a small chip pays only for what it draws.
///
/// ```
/// use gomoku256_core::controller::{Command, Controller, Notice, Settings};
///
/// let (mut controller, h8) = (Controller::new(Settings::default()), "h8".parse()?);
/// controller.apply(Command::Play(h8));
/// controller.apply(Command::Play(h8));
/// let view = controller.view();
/// assert_eq!((view.moves(), view.notice()), (&[h8][..], Some(Notice::Occupied(h8))));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) controller: &'a Controller,
}

impl<'a> View<'a> {
    /// The size, rule and players.
    pub const fn settings(self) -> Settings {
        self.controller.settings()
    }

    /// The opening rule, the time control and the kind of rematch.
    pub fn terms(self) -> Terms {
        self.controller.club.read(|club| club.sheet.terms)
    }

    /// Whether the computer can play and give hints; see [`Controller::disable_engine`].
    pub const fn has_engine(self) -> bool {
        self.controller.has_engine
    }

    /// The stones to draw, and whose turn it is.
    pub const fn position(self) -> Position {
        *self.controller.game.position()
    }

    /// The colour whose holder is to act. In an opening, that need not be the next stone's.
    pub fn actor(self) -> Color {
        self.controller.actor()
    }

    /// The cursor. It is always on the board.
    pub const fn cursor(self) -> Point {
        self.controller.cursor
    }

    /// The game's moves.
    pub fn moves(self) -> &'a [Point] {
        self.controller.game.moves()
    }

    /// The latest move on the board.
    pub fn last_move(self) -> Option<Point> {
        self.moves().last().copied()
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn outcome(self) -> Option<Outcome> {
        self.controller.game.outcome()
    }

    /// The winning line, if the board shows one.
    pub fn winning_stones(self) -> Bitboard {
        self.controller.game.winning_stones()
    }

    /// The points that the side to move may not play.
    pub fn forbidden_points(self) -> Bitboard {
        let (rule, position) = (self.controller.game.rule(), self.controller.game.position());
        if rule.restricts(position.to_move()) && self.outcome().is_none() {
            rule.forbidden_points(position)
        } else {
            Bitboard::EMPTY
        }
    }

    /// The stones behind the foul that was just refused, or that ended a recorded game.
    pub fn foul_stones(self) -> Bitboard {
        let (point, moves_before) = match (self.notice(), self.outcome(), self.last_move()) {
            (Some(Notice::Forbidden(point, _)), ..) => (point, self.moves().len()),
            (_, Some(Outcome::Foul(_)), Some(point)) => (point, self.moves().len() - 1),
            _ => return Bitboard::EMPTY,
        };
        let game = &self.controller.game;
        game.rule().foul_stones(&game.position_after(moves_before), point)
    }

    /// The renju opening that the game began with.
    pub fn named_opening(self) -> Option<NamedOpening> {
        NamedOpening::of(&self.controller.game)
    }

    /// The remark on the last command, if any.
    pub const fn notice(self) -> Option<Notice> {
        self.controller.notice
    }

    /// What is open over the board, if anything.
    pub const fn dialog(self) -> Option<Dialog> {
        self.controller.dialog
    }

    /// The menu's rows.
    pub const fn menu_items(self) -> &'static [MenuItem] {
        self.controller.rows.menu
    }

    /// The new-game form's rows.
    pub const fn fields(self) -> &'static [Field] {
        self.controller.rows.form
    }

    /// Whether a menu row would do something now. One that would not gives a [`Notice`].
    pub fn is_enabled(self, item: MenuItem) -> bool {
        let controller = self.controller;
        match item {
            MenuItem::Undo => controller.can_undo(),
            MenuItem::Redo => controller.can_redo(),
            MenuItem::Hint => controller.check_hint().is_ok(),
            MenuItem::Pause => controller.can_pause(),
            MenuItem::Pass => controller.check_pass().is_ok(),
            MenuItem::Resign | MenuItem::Draw => self.outcome().is_none(),
            MenuItem::Rematch | MenuItem::NewGame | MenuItem::Close => true,
        }
    }

    /// Whether it is the computer's turn, but it waits for [`Command::Select`](super::Command::Select).
    pub fn is_paused(self) -> bool {
        self.controller.computer_paused && self.controller.computer_to_move()
    }
}
