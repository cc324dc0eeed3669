//! Brackets and nesting, in one pass with no recursion.

use std::borrow::Cow;

use super::value::{swallowed_move, text_value};
use crate::formats::builder::Builder;
use crate::formats::error::Spot;
use crate::formats::properties::{Key, color_of, value_length};
use crate::formats::text::{Cursor, excerpt, is_blank};
use crate::formats::visitor::Visitor;
use crate::formats::{Cause, Doubt, Encoding, Loss, MAX_DEPTH, ReadError};

/// Where the next game begins: at `(;`, or at a property such as `(GM[` if the writer leaves the
/// first `;` out. A remark such as `(;-)` or `(A[1])` begins none.
pub(in crate::formats) fn find_game(text: &str) -> Option<usize> {
    let fits_node = |c: char| c.is_ascii_alphanumeric() || ";()".contains(c);
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_ascii_start();
        match inside.strip_prefix(';') {
            Some(node) => node.trim_ascii_start().chars().next().is_none_or(fits_node),
            None => property_name(inside)
                .map(Key::new)
                .is_some_and(|key| key.as_bytes().len() == 2 || key.is_move() || key.is_comment()),
        }
    })
}

/// The name that the text starts with, if a value follows it.
fn property_name(text: &str) -> Option<&str> {
    let (name, after) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (!name.is_empty() && after.trim_ascii_start().starts_with('[')).then_some(name)
}

/// Reads one game, and whatever text lies between it and the next.
pub(in crate::formats) fn read(
    cursor: &mut Cursor<'_>,
    encoding: Encoding,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    skip_to_game(cursor, game);
    game.build(Builder::begin_sgf);
    // A bracket opens a variation only once a node follows it, so that a remark in brackets does not.
    let (mut depth, mut opened) = (0, 0);
    let mut property: Option<(Key, &str)> = None;
    loop {
        let spaces = cursor.rest.bytes().take_while(u8::is_ascii_whitespace).count();
        if spaces > 0 {
            cursor.take(spaces);
        }
        let line = cursor.line;
        let mut begin_node = |game: &mut Visitor, is_explicit: bool| {
            if opened > 0 && (is_explicit || opened < depth) {
                (opened..depth).for_each(|_| game.open_variation());
                game.node();
            } else if opened == 0 {
                (1..depth).for_each(|_| game.open_variation());
            }
            opened = depth;
        };
        match (
            cursor.rest.bytes().next().ok_or_else(|| Cause::Unclosed(')').at(line))?,
            &mut property,
        ) {
            (b'[', Some((key, name))) if !key.is_move() || !is_cut_move(cursor.rest) => {
                let value = take_value(cursor, *key, encoding)?;
                if let Some(text) = swallowed_move(&value) {
                    game.doubt(Doubt::Skipped { line, text: text.into() });
                }
                if !game.passes_over() {
                    game.report(*key, std::mem::take(name), &value, Spot::Line(line));
                }
                continue;
            }
            (b'(', _) if game.transcript.has_steps() && starts_with_header(cursor.rest) => {
                game.damage.get_or_insert(Cause::Unclosed(')').at(line));
                return Ok(());
            }
            (b'(', _) if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(line)),
            (b'(', _) => depth += 1,
            (b')', _) => {
                depth -= 1;
                if opened > depth && depth > 0 {
                    opened = depth;
                    game.close_variation();
                }
            }
            (b';', _) => begin_node(game, true),
            // Nearly all of a file is this, which is worth a short cut.
            (letter @ (b'B' | b'W'), _) if is_plain_move(cursor.rest) => {
                begin_node(game, false);
                let (written, rest) = cursor.rest.split_at("B[hh]".len());
                if !game.passes_over() {
                    game.report_move(&written[2..4], color_of(letter.into()), Spot::Line(line));
                }
                cursor.rest = rest;
                property = None;
                continue;
            }
            _ => {
                if let Some(name) = property_name(cursor.rest) {
                    begin_node(game, false);
                    cursor.rest = &cursor.rest[name.len()..];
                    property = Some((Key::new(name), name));
                } else {
                    skip_stray_text(cursor, game);
                }
                continue;
            }
        }
        property = None;
        cursor.rest = &cursor.rest[1..];
        if depth == 0 {
            skip_to_game(cursor, game);
            return Ok(());
        }
    }
}

/// Takes a value with its brackets.
fn take_value<'a>(
    cursor: &mut Cursor<'a>,
    key: Key,
    encoding: Encoding,
) -> Result<Cow<'a, str>, ReadError> {
    let text = &cursor.rest[1..];
    let found = if key.is_move() || key.has_points() {
        value_length(text).map(|length| (text[..length].into(), length + 1))
    } else {
        text_value(text, encoding)
    };
    let (value, used) = found.ok_or_else(|| Cause::Unclosed(']').at(cursor.line))?;
    cursor.take(1 + used);
    Ok(value)
}

/// Whether a move's value runs into the start of the next game.
fn is_cut_move(text: &str) -> bool {
    text.bytes().take("[hh\r\n(".len()).take_while(|&byte| byte != b']').any(|byte| byte == b'(')
}

/// Whether a bracket opens a game and no variation, since a property such as `GM` comes first.
#[inline]
fn starts_with_header(text: &str) -> bool {
    let node = text[1..].trim_ascii_start().strip_prefix(';').unwrap_or_default();
    matches!(node.trim_ascii_start().as_bytes().first_chunk(), Some(b"GM[" | b"FF[" | b"SZ["))
}

/// Whether a property has one value of two letters.
#[inline]
fn is_plain_move(text: &str) -> bool {
    matches!(text.as_bytes(), [_, b'[', b'a'..=b'z', b'a'..=b'z', b']', b';' | b')' | b'(', ..])
}

/// Passes over a rule or a note among the nodes. With a square bracket, it is a damaged property.
fn skip_stray_text(cursor: &mut Cursor<'_>, game: &mut Visitor) {
    let start = *cursor;
    let text = cursor.take_while(|c| !";()[]\r\n".contains(c));
    if cursor.rest.starts_with(['[', ']']) {
        cursor.take(1);
        if game.damage.is_none() {
            let word = start.rest.split(['\r', '\n', ';']).next().unwrap_or_default();
            game.damage = Some(Cause::NotUnderstood(excerpt(word)).at(start.line));
        }
    } else if !text.chars().all(is_blank) {
        game.doubt(Doubt::Skipped { line: start.line, text: excerpt(text) });
    }
}

fn skip_to_game(cursor: &mut Cursor<'_>, game: &mut Visitor) {
    let (line, length) = (cursor.line, find_game(cursor.rest).unwrap_or(cursor.rest.len()));
    for (text, line) in (Cursor { rest: cursor.take(length), line }).lines() {
        if text.contains(";B[") || text.contains(";W[") {
            game.skipped.insert(Loss::StrayMoves);
            game.doubt(Doubt::Skipped { line, text: excerpt(text) });
        } else if text.contains(char::is_alphanumeric) {
            game.skip_text(Loss::Comments, text, line);
        }
    }
}
