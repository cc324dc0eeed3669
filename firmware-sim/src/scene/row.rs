//! A row of a dialog, or of an opening's choices.

use gomoku256_core::Color;

use super::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) text: Text,
    pub(crate) kind: RowKind,
    pub(crate) stone: Option<Color>,
    pub(crate) is_selected: bool,
    pub(crate) is_enabled: bool,
}

/// The numbers are those that `Command::Focus` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowKind {
    Title,
    /// A row that Select carries out.
    Button(u8),
    /// A value that left and right change.
    Choice(u8),
    Answer(bool),
    /// One of an opening's choices, by its place among the view's.
    Pick(u8),
}

impl Row {
    pub(super) const fn new(text: Text, kind: RowKind) -> Self {
        Self { text, kind, stone: None, is_selected: false, is_enabled: true }
    }
}
