//! The buttons that a touch screen shows.

use gomoku256_core::controller::{Command, MenuItem, View};

use super::words::Phrase;
use super::{Activity, Text};
use crate::input::Button;

/// A key that a touch screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// Opens the menu.
    Menu,
    /// Takes a move back.
    Undo,
    /// Plays, stops and restarts the computer, or asks for a rematch.
    Play,
}

/// How a key looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keycap {
    pub(crate) text: Text,
    pub(crate) is_enabled: bool,
    pub(crate) is_held: bool,
    /// Whether it is what a player would press next.
    pub(crate) is_suggested: bool,
}

impl Key {
    /// From the left, or from the top.
    pub(crate) const ALL: [Self; 3] = [Self::Menu, Self::Undo, Self::Play];

    pub(crate) fn command(self, view: View<'_>) -> Command {
        match self {
            Self::Menu => Command::Menu,
            Self::Undo => Command::Undo,
            Self::Play if view.outcome().is_some() => Command::Rematch,
            Self::Play => Button::Select.command(view),
        }
    }

    pub(super) fn cap(self, view: View<'_>, activity: Activity) -> Keycap {
        let (words, on_board) = (activity.language, view.dialog().is_none() && !view.is_hidden());
        let (text, is_suggested) = match self {
            Self::Menu => (words.phrase(Phrase::Menu), false),
            Self::Undo => (words.menu_item(MenuItem::Undo), false),
            Self::Play if view.outcome().is_some() => (words.menu_item(MenuItem::Rematch), true),
            Self::Play if view.request().is_some() => (words.phrase(Phrase::Pause), false),
            Self::Play if view.is_paused() => (words.phrase(Phrase::GoOn), true),
            Self::Play => (words.phrase(Phrase::Play), activity.has_crosshair),
        };
        Keycap {
            text: Text::new(text),
            is_enabled: on_board && (self != Self::Undo || view.is_enabled(MenuItem::Undo)),
            is_held: activity.held_key == Some(self),
            is_suggested,
        }
    }
}
