//! A row of a dialog, or of an opening's choices.

use gomoku256_core::Color;

use super::Text;

/// One line of a [`Sheet`](super::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its words.
    pub text: Text,
    /// What it does.
    pub kind: RowKind,
    /// A stone to show before the words.
    pub stone: Option<Color>,
    /// Whether Select would take it.
    pub is_selected: bool,
    /// Whether taking it would do anything.
    pub is_enabled: bool,
}

/// What a [`Row`] does. The numbers are those that `Command::Focus` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowKind {
    /// Only words.
    Title,
    /// A row that Select carries out.
    Button(u8),
    /// A value that left and right change.
    Choice(u8),
    /// Yes or no.
    Answer(bool),
    /// One of an opening's choices, by its place among the view's.
    Pick(u8),
}

impl Row {
    pub(super) const fn new(text: Text, kind: RowKind) -> Self {
        Self { text, kind, stone: None, is_selected: false, is_enabled: true }
    }
}
