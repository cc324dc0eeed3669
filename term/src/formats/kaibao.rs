//! Kaibao's JSON: a list of 15x15 renju positions, each a list of stones such as `"H8,1"`.

use gomoku256_core::{Color, Game, Point, Rule, Size};
use serde_json::Deserializer;

use super::error::Spot;
use super::place::{Cell, Place};
use super::properties::{Key, color_of};
use super::text::{Cursor, excerpt, is_blank, start};
use super::visitor::Visitor;
use super::{Cause, FIFTEEN, MAX_STEPS, ReadError};

/// The most text for one position: as many stones as one line of play may have, generously indented.
const POSITION_BYTES: usize = 32 * MAX_STEPS;

/// Whether the text opens a list whose first string is a stone.
pub(super) fn fits(text: &str) -> bool {
    let first = text.trim_start_matches(|c| is_blank(c) || "[],".contains(c)).strip_prefix('"');
    text.trim_start().starts_with('[')
        && first.and_then(|first| stone(first.split_once('"')?.0)).is_some()
}

/// Reads one position, and what parts it from the next.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    is_first: bool,
    game: &mut Visitor,
) -> Result<(), ReadError> {
    cursor.take_while(is_blank);
    // A file of one position may leave the outer list out.
    let is_alone = is_first && cursor.rest[1..].trim_start().starts_with('"');
    if !is_alone && !take_sign(cursor, if is_first { '[' } else { ',' }) {
        return Err(Cause::Damaged.at(cursor.line));
    }
    let line = cursor.line;
    let stones = take_strings(cursor)?;
    report(&stones, line, game);
    let is_closed = is_alone || take_sign(cursor, ']');
    match cursor.rest.trim_start() {
        "" if !is_closed => Err(Cause::CutShort.at(cursor.line)),
        rest if is_closed && !rest.is_empty() => Err(Cause::Damaged.at(cursor.line)),
        _ => Ok(()),
    }
}

/// Takes a sign with the white space around it, if it comes next.
fn take_sign(cursor: &mut Cursor<'_>, sign: char) -> bool {
    cursor.take_while(is_blank);
    let is_next = cursor.rest.starts_with(sign);
    cursor.take(usize::from(is_next));
    cursor.take_while(is_blank);
    is_next
}

fn take_strings(cursor: &mut Cursor<'_>) -> Result<Vec<String>, ReadError> {
    let text = start(cursor.rest, POSITION_BYTES);
    let mut json = Deserializer::from_str(text).into_iter();
    match json.next() {
        Some(Ok(strings)) => {
            cursor.take(json.byte_offset());
            Ok(strings)
        }
        Some(Err(error)) if !error.is_eof() => {
            Err(Cause::Damaged.at(cursor.line + error.line().saturating_sub(1)))
        }
        _ if text.len() < cursor.rest.len() => Err(Cause::TooMany.at(cursor.line)),
        _ => Err(Cause::CutShort.at(cursor.line)),
    }
}

/// 1 is Black and 2 White.
fn stone(text: &str) -> Option<(Point, Color)> {
    let (point, color) = text.split_once(',')?;
    let color = color.trim().parse().ok().filter(char::is_ascii_digit).and_then(color_of)?;
    Some((point.trim().parse().ok()?, color))
}

/// The stones are moves if in their order they make a game, and else a setup.
fn report(written: &[String], line: usize, game: &mut Visitor) {
    let Ok(size) = Size::new(FIFTEEN) else { return };
    game.fifteen_by_fifteen();
    game.text("RU", Rule::Renju.name());
    let mut stones = Vec::new();
    for text in written {
        match stone(text).map(|(point, color)| (point, Cell::of(point, size), color)) {
            Some((point, Some(cell), color)) => stones.push((point, cell, color)),
            Some(_) => game.refuse(Cause::OffBoard { written: excerpt(text), size }.at(line)),
            None => game.refuse(Cause::NotUnderstood(excerpt(text)).at(line)),
        }
    }
    let mut played = Game::new(size, Rule::Renju);
    let is_game = stones.iter().all(|&(point, _, color)| {
        played.position().to_move() == color && played.play(point).is_ok()
    });
    if is_game {
        for (_, Cell(cell), color) in stones {
            game.play(Some(Place::FromTop(cell)), Some(color), "", line);
        }
        return;
    }
    game.build(|builder| builder.counts_from_top = true);
    for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
        let cells = stones.iter().filter(|stone| stone.2 == color).map(|(_, cell, _)| cell);
        for (index, cell) in cells.enumerate() {
            let written = if index == 0 { name } else { "" };
            game.property(Key::new(name), written, &cell.to_string(), Spot::Line(line));
        }
    }
}
