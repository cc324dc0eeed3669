//! PlayOK's text: tags as in PGN, then numbered pairs of moves.
//!
//! Its words alternate between two seats, and `Black`, `White` and the result name those seats. In
//! Swap2, a seat's word may be the colour that it takes, and `--` skips a seat whose turn it is not.

use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{Color, Game, Rule};

use super::error::Spot;
use super::place::Place;
use super::result::StatedResult;
use super::text::{Cursor, excerpt, number};
use super::tokens::{Token, lexemes, narrowed};
use super::visitor::Visitor;
use super::{Cause, Doubt, Loss, ReadError};

/// Tags that are the same in SGF under another name.
const PLAIN_TAGS: [(&str, &str); 5] =
    [("Event", "EV"), ("Site", "PC"), ("Round", "RO"), ("TimeControl", "TM"), ("Time", "XTIME")];

/// How many of a game's tags are searched for a repeat, which keeps that search linear.
const MOST_TAGS: usize = 64;

pub(super) fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((name, value))
}

pub(super) fn read(cursor: &mut Cursor<'_>, game: &mut Visitor) -> Result<(), ReadError> {
    let (mut tags, mut body) = (Vec::new(), None);
    let mut ahead = *cursor;
    while let Some((text, line)) = ahead.take_line() {
        match tag(text) {
            // A tag that comes again starts the next game, even if this one has no moves.
            Some((name, _))
                if body.is_some()
                    || tags.iter().take(MOST_TAGS).any(|&(known, _, _)| known == name) =>
            {
                break;
            }
            Some((name, value)) => tags.push((name, value, line)),
            None if text.starts_with('[') && ahead.rest.trim().is_empty() => {
                return Err(Cause::CutShort.at(line));
            }
            None if tags.is_empty() => game.skip_text(Loss::Title, text, line),
            None => body = body.or(Some(*cursor)),
        }
        *cursor = ahead;
    }
    let body = body.map_or(Cursor::new(""), |body| Cursor {
        rest: &body.rest[..body.rest.len() - cursor.rest.len()],
        ..body
    });
    let value = |wanted: &str| {
        let found = tags.iter().find(|(name, ..)| name.eq_ignore_ascii_case(wanted));
        found
            .map(|&(_, value, _)| value)
            .filter(|value| !["?", "-"].contains(value))
            .unwrap_or_default()
    };
    if body.rest.is_empty() && cursor.rest.trim().is_empty() && value("GameType").is_empty() {
        return Err(Cause::CutShort.at(cursor.line));
    }

    game.fifteen_by_fifteen();
    for &(name, text, line) in &tags {
        if let Some(side) = text.rsplit(',').next().and_then(number).filter(|_| name == "GameType")
        {
            game.transcript.set_size(side, side, Spot::Line(line));
        }
    }
    game.text("RU", Rule::Standard.name());
    game.text("DT", &value("Date").replace('.', "-"));
    PLAIN_TAGS.iter().for_each(|(tag, property)| game.text(property, value(tag)));
    let is_known = |name: &str| {
        let others = ["Black", "White", "BlackElo", "WhiteElo", "Result", "Date", "GameType"];
        PLAIN_TAGS
            .iter()
            .map(|&(tag, _)| tag)
            .chain(others)
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    game.skipped.extend(tags.iter().any(|(name, ..)| !is_known(name)).then_some(Loss::Details));

    let (first_seat, closing) = read_moves(body, game);
    let seats = if first_seat == Color::Black { ["Black", "White"] } else { ["White", "Black"] };
    for (seat, [name, rating]) in seats.into_iter().zip([["PB", "BR"], ["PW", "WR"]]) {
        game.text(name, value(seat));
        game.text(rating, value(&format!("{seat}Elo")));
    }
    let tagged = lexemes(value("Result"))
        .find_map(|lexeme| if let Token::Result(result) = lexeme.token { result } else { None });
    if closing.is_none() && tagged.is_some() {
        game.doubt(Doubt::NoEnd {
            line: body.lines().last().map_or(cursor.line, |(_, line)| line),
        });
    }
    if let Some(StatedResult { winner, by_resignation }) = closing.or(tagged) {
        let winner = winner.map(|seat| if seat == Color::Black { first_seat } else { !first_seat });
        game.text("RE", &StatedResult { winner, by_resignation }.text());
    }
    Ok(())
}

/// Returns the colour that the first seat ends up with, and the result by seats.
fn read_moves(body: Cursor<'_>, game: &mut Visitor) -> (Color, Option<StatedResult>) {
    let has_choice =
        |(text, _)| lexemes(text).any(|lexeme| matches!(lexeme.token, Token::Color(_)));
    let is_swap2 = body.lines().any(has_choice);
    if is_swap2 {
        game.text("XOPENING", Opening::Swap2.name());
    }
    let (mut first_seat, mut turn) = ((!is_swap2).then_some(Color::Black), Color::Black);
    let (mut is_first_seats_word, mut closing) = (true, None);
    let mut board = game.transcript.size.map(|size| Game::new(size, Rule::Standard));
    for (text, line) in body.lines() {
        let text = narrowed(text);
        if closing.is_some() {
            game.skip_text(Loss::Comments, &text, line);
            continue;
        }
        for lexeme in lexemes(&text) {
            let held = first_seat.map(|color| if is_first_seats_word { color } else { !color });
            match lexeme.token {
                Token::Number(_) => continue,
                Token::Result(result) => closing = result,
                Token::Color(color) if first_seat.is_none() => {
                    first_seat = Some(if is_first_seats_word { color } else { !color });
                    game.decide(Action::Choose(color));
                }
                Token::Dashes if held != Some(turn) => {}
                Token::Dashes | Token::Pass | Token::Point(_) => {
                    let place =
                        if let Token::Point(place) = lexeme.token { Some(place) } else { None };
                    if board.take_if(|board| place.is_some() && board.outcome().is_some()).is_some()
                    {
                        // The site may record a click that came just after the five.
                        game.doubt(Doubt::Skipped { line, text: lexeme.text.into() });
                        game.end_main_line();
                    }
                    // The replay reports whatever is refused here.
                    let _ = board.as_mut().map(|board| match place {
                        Some(Place::Named(point)) => board.play(point),
                        _ => board.pass(),
                    });
                    game.play(place, Some(held.unwrap_or(turn)), lexeme.text, line);
                    turn = !turn;
                }
                _ => game.refuse(Cause::NotUnderstood(excerpt(lexeme.text)).at(line)),
            }
            is_first_seats_word ^= true;
        }
    }
    (first_seat.unwrap_or(Color::Black), closing)
}
