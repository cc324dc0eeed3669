//! What lies under the mouse.

use crossterm::event::KeyCode;
use gomoku256::formats::NodeId;
use gomoku256_core::Point;
use gomoku256_core::controller::{Arrow, Choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    /// Whatever this key does.
    Key(KeyCode),
    Point(Point),
    /// One of an opening's choices.
    Choice(Choice),
    /// A move of the record.
    Node(NodeId),
    /// One of the computer's lines: the first click shows it, and the second adds it.
    Line(usize),
    /// A row of the new-game form, and the arrow on it if there is one.
    FormRow(u8, Option<Arrow>),
    /// A page of the menu or of the standings.
    Page(usize),
    MenuRow(usize),
    /// An entry of the open list.
    Entry(usize),
    /// A card, where it has no button.
    Nothing,
}
