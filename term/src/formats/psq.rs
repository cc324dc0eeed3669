//! Piskvork's format: `Piskvorky 15x15, 11:11, 0`, then `x,y,ms` a move, then a trailer.
//!
//! A tournament's trailer has the two engines' files, an error code, and lately `result,league`.

use std::collections::BTreeSet;

use gomoku256_core::{Rule, Turn};

use super::error::Spot;
use super::place::Place;
use super::properties::rule_named;
use super::text::{Cursor, excerpt, number};
use super::tree::Flat;
use super::visitor::Visitor;
use super::{Cause, Doubt, Loss, ReadError, WriteError};

const NAME: &str = "Piskvorky";
const NO_ERROR: &str = "-1";
const TRAILER_LINES: usize = 4;
const SEPARATORS: [char; 7] = [',', ';', '\t', ' ', '"', '|', '，'];

pub(super) fn is_header(line: &str) -> bool {
    after_name(line).is_some()
}

/// The rest of a header line. A title may begin with the name too, but then no size follows.
fn after_name(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start_matches('"').split_at_checked(NAME.len())?;
    let has_size = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    (name.eq_ignore_ascii_case(NAME) && has_size).then_some(rest)
}

/// Reads up to the next header, so that files joined end to end are several games.
pub(super) fn read(cursor: &mut Cursor<'_>, game: &mut Visitor) -> Result<(), ReadError> {
    let second_seat_begins = loop {
        let (written, line) = cursor.take_line().ok_or(Cause::NoGame)?;
        if let Some(rest) = after_name(written) {
            match dimensions(rest) {
                Some((width, height)) => game.transcript.set_size(width, height, Spot::Line(line)),
                None => game.refuse(Cause::NotUnderstood(excerpt(written)).at(line)),
            }
            break fields(rest).nth(2) == Some("1");
        }
        game.skip_text(Loss::Title, written, line);
    };

    let (mut in_trailer, mut has_details) = (false, false);
    let mut trailer = Vec::new();
    let mut ahead = *cursor;
    while let Some((written, line)) = ahead.take_line().filter(|(text, _)| !is_header(text)) {
        *cursor = ahead;
        match parse_move(written) {
            Some((place, is_timed)) if !in_trailer => {
                game.play(Some(place), None, written, line);
                has_details |= is_timed;
            }
            None if fields(written).next().is_none() => {}
            None if !resembles_move(written) => {
                in_trailer = true;
                if trailer.len() < TRAILER_LINES {
                    trailer.push((written, line));
                } else {
                    game.skip_text(Loss::Details, written, line);
                }
            }
            _ => {
                in_trailer = true;
                game.skipped.insert(Loss::StrayMoves);
                game.doubt(Doubt::Skipped { line, text: excerpt(written) });
            }
        }
    }
    game.skipped.extend(has_details.then_some(Loss::Details));
    read_trailer(&trailer, second_seat_begins, game);
    Ok(())
}

/// Takes the players and the league. The result there is by seats that the file does not explain.
fn read_trailer(mut lines: &[(&str, usize)], second_seat_begins: bool, game: &mut Visitor) {
    let is_code = |line| fields(line).all(|field| coordinate(field).is_some());
    if let [(first, _), (second, _), rest @ ..] = lines
        && !is_code(first)
        && !is_code(second)
        && rest.first().is_some_and(|(code, _)| is_code(code))
    {
        let names = if second_seat_begins { [second, first] } else { [first, second] };
        game.text("PB", player(names[0]));
        game.text("PW", player(names[1]));
        lines = rest;
    }
    for &(written, line) in lines.iter().filter(|(line, _)| !fields(line).eq([NO_ERROR])) {
        match league(written).filter(|_| game.transcript.rule.is_none()) {
            Some((league, rule)) => {
                game.text("RU", rule.map_or(league, |rule| rule.name()));
                game.text("EV", league);
            }
            None => game.skip_text(Loss::Details, written, line),
        }
    }
}

/// An engine's name, without its file's extension.
fn player(line: &str) -> &str {
    let name = line.trim_matches(SEPARATORS);
    let is_program =
        |extension: &str| ["zip", "exe"].iter().any(|known| known.eq_ignore_ascii_case(extension));
    name.rsplit_once('.')
        .filter(|(_, extension)| is_program(extension))
        .map_or(name, |(name, _)| name)
}

/// The league in a line such as `2,Renju`, with its rule unless that is not known here.
fn league(line: &str) -> Option<(&str, Option<Rule>)> {
    let after_result = line.trim_matches(SEPARATORS).strip_prefix(['0', '1', '2'])?;
    let league = after_result.strip_prefix(SEPARATORS)?.trim_matches(SEPARATORS);
    let is_named = |name| league.to_ascii_lowercase().starts_with(name);
    let rule = rule_named(league).or(is_named("fastgame").then_some(Rule::Freestyle));
    (rule.is_some() || is_named("caro")).then_some((league, rule))
}

/// A line's fields, also as a spreadsheet saves them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).filter(|field| !field.is_empty())
}

fn dimensions(header: &str) -> Option<(u32, u32)> {
    let (width, rest) = header.split_once(['x', 'X'])?;
    Some((number(width)?, number(fields(rest).next()?)?))
}

/// The place, and whether the move has a time.
fn parse_move(line: &str) -> Option<(Place, bool)> {
    let mut fields = fields(line);
    let (column, row) = (coordinate(fields.next()?)?, coordinate(fields.next()?)?);
    Some((Place::from_top(column, row), fields.next().is_some_and(|time| time != "0")))
}

/// A damaged or cut move, such as `8.7` or `8,`. A trailer's `1,Renju` is none.
fn resembles_move(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let after = line.trim_start_matches(is_digit);
    let next = after.trim_start_matches(|c: char| !c.is_alphanumeric());
    line.starts_with(is_digit) && !after.is_empty() && next.chars().next().is_none_or(is_digit)
}

/// Any whole number, from 0. Those that no board has land off the grid.
fn coordinate(field: &str) -> Option<u8> {
    let digits = field.strip_prefix('-').unwrap_or(field);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| field.parse().unwrap_or(0_u8).wrapping_sub(1))
}

pub(super) fn write(
    line: &Flat,
    text: &mut String,
    dropped: &mut BTreeSet<Loss>,
) -> Result<(), WriteError> {
    let size = line.game.position().size();
    // In 0:0, each 0 seats a person; Piskvork's computer would start to play at once.
    text.push_str(&format!("{NAME} {size}x{size}, 0:0, 0\n"));
    let mut has_passed = false;
    for &turn in &line.turns {
        match turn {
            Turn::Stone(_) if has_passed => return Err(WriteError::Pass),
            Turn::Stone(point) => {
                text.push_str(&format!("{},{},0\n", point.column() + 1, size.get() - point.row()))
            }
            Turn::Pass => has_passed = true,
        }
    }
    dropped.extend(has_passed.then_some(Loss::Passes));
    text.extend([NO_ERROR, "\n"]);
    Ok(())
}
