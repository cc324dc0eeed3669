//! Where a name or a comment ends, even if its writer or its encoding has spoilt a bracket.
//!
//! In GBK, Big5 and Shift_JIS, a character's second byte may be `]` or `\`. So a name that was cut
//! within a character, or that is read in the wrong encoding, gains or loses its closing bracket.

use std::borrow::Cow;

use crate::formats::Encoding;
use crate::formats::properties::value_length;

/// How many values in a row may lack their bracket. Each is scanned to the end of them all.
const MOST_IN_A_ROW: usize = 16;

/// The value that `text` starts with, escaped as SGF asks, and how much of `text` it uses up.
/// `None` if nothing closes it.
pub(super) fn text_value(text: &str, encoding: Encoding) -> Option<(Cow<'_, str>, usize)> {
    let mut length = value_length(text);
    let inside = &text[..length.unwrap_or(text.len())];
    if !encoding.is_unicode()
        && let Some((value, used)) = up_to_lost_bracket(inside, length.is_some(), encoding)
    {
        return Some((value.into(), used));
    }
    let mut value = Cow::from(inside);
    while let Some(more) = overflow(&text[length? + 1..]) {
        value.to_mut().extend([r"\]", more]);
        length = Some(length? + 1 + more.len());
    }
    Some((value, length? + 1))
}

/// The move that a value ends in, as if it had run on into the next node.
pub(super) fn swallowed_move(value: &str) -> Option<&str> {
    let start = value.len().checked_sub(";B[hh".len())?;
    let is_move =
        matches!(value.as_bytes()[start..], [b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z']);
    is_move.then(|| &value[start..])
}

/// A value that has run on into the next one, or to the end of the file, as far as it should go.
fn up_to_lost_bracket(inside: &str, is_closed: bool, encoding: Encoding) -> Option<(&str, usize)> {
    let has_run_on = !is_closed || inside.rfind('[') > inside.rfind(']');
    if !has_run_on {
        return None;
    }
    let first = inside.rmatch_indices('[').take(MOST_IN_A_ROW).last().map_or(0, |(at, _)| at);
    let next_values = inside[first..].match_indices('[').map(|(at, _)| first + at);
    let mut ends = next_values.chain((!is_closed).then_some(inside.len()));
    ends.find_map(|end| {
        let before = inside[..end]
            .trim_end_matches(|c: char| c.is_ascii_uppercase())
            .trim_end_matches(|c: char| c.is_ascii_whitespace() || ";()".contains(c));
        // The bracket has been escaped, or else has become half of the last character.
        let is_absorbed = before.len() < end
            && !encoding.0.is_single_byte()
            && before.ends_with(|c: char| !c.is_ascii());
        let value = before.strip_suffix(r"\]").or(is_absorbed.then_some(before))?;
        Some((value, before.len()))
    })
}

/// The text from a `]` that nobody escaped up to the next one, unless it reads as more SGF.
fn overflow(after: &str) -> Option<&str> {
    if after.trim_ascii_start().starts_with(['[', ';', '(', ')']) {
        return None;
    }
    let more = &after[..value_length(after)?];
    let starts_property =
        |(at, _)| more[..at].trim_ascii_end().ends_with(|c: char| c.is_ascii_alphanumeric());
    (!more.match_indices('[').any(starts_property)).then_some(more)
}
