//! The modes, of which exactly one has the input, and the ways between them.

use std::mem;

use gomoku256_core::controller::{Choice, Command, Controller, Dialog, View};
use gomoku256_core::{ByColor, Game};

use super::Session;
use super::puzzles::Puzzles;
use super::setup::Editor;
use super::study::{Place, Study};
use super::table::Table;

pub(super) enum Mode {
    /// The game is shown as it stands.
    Play,
    /// An earlier position or a variation is shown.
    Study(Box<Study>),
    Setup(Box<Editor>),
    Puzzle(Box<Puzzles>),
}

/// What has the input: a dialog or the pause if there is one, and otherwise the mode. A key's or a
/// word's meaning depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Question,
    Form,
    Paused,
    Play,
    /// Play, where an opening rule asks a person for a colour.
    ColorChoice,
    Study,
    Setup,
    Puzzle,
    /// Study of a puzzle's moves.
    PuzzleStudy,
}

impl Session {
    pub(crate) fn scope(&self) -> Scope {
        match self.view().dialog() {
            _ if self.prompt.is_some() => Scope::Question,
            Some(Dialog::NewGame { .. }) => Scope::Form,
            Some(_) => Scope::Question,
            None if self.view().is_hidden() => Scope::Paused,
            None => self.mode_scope(),
        }
    }

    /// The scope once no dialog and no pause is in the way.
    pub(crate) fn mode_scope(&self) -> Scope {
        let is_choosing = || self.view().choices().any(|choice| matches!(choice, Choice::Color(_)));
        match &self.mode {
            Mode::Play if is_choosing() => Scope::ColorChoice,
            Mode::Play => Scope::Play,
            Mode::Study(study) if study.puzzles.is_some() => Scope::PuzzleStudy,
            Mode::Study(_) => Scope::Study,
            Mode::Setup(_) => Scope::Setup,
            Mode::Puzzle(_) => Scope::Puzzle,
        }
    }

    /// Whether the mode has the input, with no dialog and no pause in the way.
    pub(crate) fn is_on_board(&self) -> bool {
        self.scope() == self.mode_scope()
    }

    pub(crate) const fn is_studying(&self) -> bool {
        matches!(self.mode, Mode::Study(_))
    }

    pub(crate) const fn is_setting_up(&self) -> bool {
        matches!(self.mode, Mode::Setup(_))
    }

    /// The position that is shown, with the cursor.
    pub(crate) fn board(&self) -> View<'_> {
        match &self.mode {
            Mode::Play => &self.game.controller,
            Mode::Study(study) => &study.board,
            Mode::Setup(editor) => &editor.board,
            Mode::Puzzle(puzzles) => &puzzles.table.controller,
        }
        .view()
    }

    pub(super) fn board_mut(&mut self) -> &mut Controller {
        match &mut self.mode {
            Mode::Play => &mut self.game.controller,
            Mode::Study(study) => &mut study.board,
            Mode::Setup(editor) => &mut editor.board,
            Mode::Puzzle(puzzles) => &mut puzzles.table.controller,
        }
    }

    /// The puzzles, while one is being solved or studied.
    pub(crate) fn puzzles(&self) -> Option<&Puzzles> {
        match &self.mode {
            Mode::Puzzle(puzzles) => Some(puzzles),
            Mode::Study(study) => study.puzzles.as_deref(),
            Mode::Play | Mode::Setup(_) => None,
        }
    }

    /// The puzzle's table if there is one, and otherwise the game's.
    pub(super) fn table(&self) -> &Table {
        self.puzzles().map_or(&self.game, |puzzles| &puzzles.table)
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        let puzzles = match &mut self.mode {
            Mode::Puzzle(puzzles) => Some(puzzles),
            Mode::Study(study) => study.puzzles.as_mut(),
            Mode::Play | Mode::Setup(_) => None,
        };
        puzzles.map_or(&mut self.game, |puzzles| &mut puzzles.table)
    }

    /// Where in the record the board is.
    pub(super) fn place(&self) -> Place {
        match &self.mode {
            Mode::Study(study) => study.place,
            Mode::Setup(editor) => editor.from,
            Mode::Play | Mode::Puzzle(_) => Place::at(self.notebook().tip()),
        }
    }

    /// Shows a place in the record. At the tip that is the game or the puzzle itself, and anywhere
    /// else a study.
    pub(super) fn show(&mut self, place: Place) {
        let (cursor, allows_variations) = (self.board().cursor(), self.allows_variations());
        let puzzles = self.leave_mode();
        let notebook = &puzzles.as_ref().map_or(&self.game, |puzzles| &puzzles.table).notebook;
        if place.node == notebook.tip() {
            self.mode = puzzles.map_or(Mode::Play, Mode::Puzzle);
            // From here on, undo is for the game's moves, and not for those of a variation.
            self.table_mut().notebook.forget_variation_moves();
        } else {
            let board = board_of(notebook.tree().line(place.node).game);
            self.mode = Mode::Study(Box::new(Study { place, board, allows_variations, puzzles }));
        }
        self.board_mut().apply(Command::Aim(cursor));
    }

    /// Leaves a study or a setup for the game or the puzzle as it stands.
    pub(super) fn show_tip(&mut self) {
        if self.is_studying() || self.is_setting_up() {
            self.show(Place::at(self.notebook().tip()));
        }
    }

    /// Goes back to play, and hands over any puzzles that were open.
    pub(super) fn leave_mode(&mut self) -> Option<Box<Puzzles>> {
        match mem::replace(&mut self.mode, Mode::Play) {
            Mode::Puzzle(puzzles) => Some(puzzles),
            Mode::Study(study) => study.puzzles,
            Mode::Play | Mode::Setup(_) => None,
        }
    }
}

/// A controller on which people move for both sides, with no clocks.
pub(super) fn board_of(game: Game) -> Controller {
    Controller::with_game(game, ByColor::default())
}
