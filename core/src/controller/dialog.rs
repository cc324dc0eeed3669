//! What can be open over the board.

use super::settings::Settings;
use crate::color::Color;

/// A menu, form or question that has the input for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialog {
    /// The rows of [`View::menu_items`](super::View::menu_items).
    #[non_exhaustive]
    Menu {
        /// The row that Select takes.
        selected: MenuItem,
    },
    /// The rows of [`View::fields`](super::View::fields).
    /// Left and right change a value; Select starts the game.
    #[non_exhaustive]
    NewGame {
        /// The choices so far.
        settings: Settings,
        /// The row that left and right change.
        selected: Field,
    },
    /// A question. Any arrow switches between yes and no.
    #[non_exhaustive]
    Confirm {
        /// What is asked.
        question: Question,
        /// The answer that Select gives.
        yes: bool,
    },
}

/// The rows that a front end gives the menu and the new-game form, from the top.
#[derive(Debug)]
pub struct Rows {
    /// The menu's.
    pub menu: &'static [MenuItem],
    /// The form's.
    pub form: &'static [Field],
}

impl Rows {
    /// Every row that there is.
    pub const ALL: Self = Self { menu: MenuItem::ALL, form: Field::ALL };
}

/// A row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MenuItem {
    /// Takes back a move.
    Undo,
    /// Repeats what was undone.
    Redo,
    /// Asks for the engine's advice.
    Hint,
    /// Resigns.
    Resign,
    /// Plays again with the same settings.
    Rematch,
    /// Opens the new-game form.
    NewGame,
    /// Closes the menu.
    Close,
    /// Stops the clocks.
    Pause,
    /// Passes.
    Pass,
    /// Offers a draw.
    Draw,
}

impl MenuItem {
    /// Every row.
    pub const ALL: &[Self] = {
        use MenuItem::*;
        &[Undo, Redo, Hint, Pause, Pass, Draw, Resign, Rematch, NewGame, Close]
    };
}

/// A row of the new-game form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// The board's size.
    Size,
    /// The rule.
    Rule,
    /// Who plays this side. Under an opening rule, Black is the seat that opens.
    Player(Color),
    /// Starts the game.
    Start,
    /// Closes the form, for devices with no other way back.
    Close,
    /// The size, rule and opening rule together, as a [`Preset`](super::Preset).
    Preset,
    /// The opening rule.
    Opening,
    /// The time control.
    Clock,
    /// Whether a rematch changes who opens.
    Rematch,
    /// A seat's name, for a front end that can type one into
    /// [`Controller::name_in_form`](super::Controller::name_in_form).
    Name(Color),
}

impl Field {
    /// Every row.
    pub const ALL: &[Self] = &[
        Self::Preset,
        Self::Size,
        Self::Rule,
        Self::Opening,
        Self::Clock,
        Self::Player(Color::Black),
        Self::Name(Color::Black),
        Self::Player(Color::White),
        Self::Name(Color::White),
        Self::Rematch,
        Self::Start,
        Self::Close,
    ];
}

/// Something that needs a yes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Should this side resign?
    Resign(Color),
    /// Discard this game for a rematch?
    Rematch,
    /// Discard this game for a new one?
    NewGame(Settings),
    /// Does the other seat accept this side's offer of a draw?
    Draw(Color),
}
