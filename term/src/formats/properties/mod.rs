//! SGF's properties, which are also how a tree holds all that is not a move.

mod information;
mod key;
mod list;
mod markup;
mod meaning;

use gomoku256_core::Color;

pub(super) use information::rule_named;
pub(super) use key::Key;
pub use list::Properties;
pub(super) use list::{Entry, escape};
pub use markup::{Annotation, Mark};
pub(super) use meaning::{decision, interpret};

use super::place::Place;

/// Names this program in `AP`, and before a level in `PB` and `PW`: a person called Max is not `max`.
pub(super) const PROGRAM: &str = "gomoku256";

/// An opening's decisions: a colour taken, a number named, a move offered.
pub(super) const TAKE: &str = "XTAKE";
pub(super) const NUMBER: &str = "XNUMBER";
pub(super) const OFFER: &str = "XOFFER";

pub(super) const fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub(super) fn color_of(letter: char) -> Option<Color> {
    match letter {
        'B' | 'b' | '1' => Some(Color::Black),
        'W' | 'w' | '2' => Some(Color::White),
        _ => None,
    }
}

pub(super) fn place(value: &str) -> Option<Place> {
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    let &[column, row] = value.trim_ascii().as_bytes() else { return None };
    Some(Place::from_top(index(column)?, index(row)?))
}

/// The two sides of `aa:cc` or `15:15`; a single value is both.
fn halves(value: &str) -> (&str, &str) {
    value.split_once(':').unwrap_or((value, value))
}

/// The number of bytes before the `]` that closes a value.
#[inline]
pub(super) fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}
