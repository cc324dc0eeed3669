//! Move lists as people write them, under an optional title, and links that carry one.

mod grammar;
mod layout;
mod links;

use gomoku256_core::{Color, Outcome, Turn};

pub(super) use layout::Layout;
pub use links::is_link;

use super::place::Place;
use super::result::StatedResult;
use super::text::{Cursor, excerpt};
use super::tokens::{Token, count_points, holds_half_a_point, holds_point, lexemes, narrowed};
use super::tree::Flat;
use super::visitor::Visitor;
use super::{Cause, Doubt, Loss, WriteError};
use grammar::Grammar;

/// Whether the text reads as a move list, legal or not.
pub(super) fn is_legible(text: &str) -> bool {
    read_whole(text).transcript.fault.is_none()
}

fn read_whole(text: &str) -> Visitor {
    let mut game = Visitor::default();
    read(&mut Cursor::new(text), Layout::OneGame, &mut game);
    game
}

pub(super) fn read(cursor: &mut Cursor<'_>, layout: Layout, game: &mut Visitor) {
    let (mut grammar, mut has_begun) = (Grammar::new(layout), false);
    let mut ahead = *cursor;
    while let Some((written, line)) = ahead.take_line() {
        let link = links::find(written);
        let (text, comment) = if link.is_some() { (written, "") } else { split_comment(written) };
        let text = narrowed(text);
        if has_begun && (grammar.has_ended || layout == Layout::GamePerLine || link.is_some()) {
            // The next game takes its title with it. Text after the last game stays with that.
            let starts_game = |(text, _)| {
                let words = narrowed(split_comment(text).0);
                opening_result(&words).is_some()
                    || links::find(text).is_some()
                    || !split_title(&words).1.is_empty()
            };
            if cursor.lines().any(starts_game) {
                break;
            }
            cursor.lines().for_each(|(text, line)| game.skip_text(Loss::Comments, text, line));
            cursor.take(cursor.rest.len());
            break;
        }
        *cursor = ahead;
        let turns_before = grammar.turns;
        let read = if let Some((sign, moves)) = link {
            let beside = written.split_whitespace().filter(|word| links::find(word).is_none());
            beside.for_each(|word| game.skip_text(Loss::Title, word, line));
            has_begun = true;
            grammar.has_ended = true;
            grammar.turns = 1;
            links::read(sign, moves, line, game)
        } else {
            let opening = (layout == Layout::GamePerLine).then(|| opening_result(&text)).flatten();
            let text = opening.map_or(&*text, |(_, moves)| moves);
            let (title, moves) = if has_begun { ("", text) } else { split_title(text) };
            if holds_half_a_point(title) && !holds_point(title) {
                game.doubt(Doubt::Skipped { line, text: excerpt(title) });
            }
            if !title.is_empty() {
                game.skip_text(Loss::Title, title, line);
            }
            has_begun |= !moves.is_empty();
            let read = grammar.read_line(moves, line, game);
            if let Some((result, _)) = opening {
                grammar.end(result, game);
            }
            read
        };
        if let Err(cause) = read {
            game.refuse(cause.at(line));
        }
        if !comment.is_empty() {
            game.skip_text(Loss::Comments, comment, line);
        }
        game.transcript.may_be_several |= turns_before > 0 && grammar.turns > turns_before + 2;
    }
    if grammar.turns == 0 {
        game.refuse(Cause::NoGame);
    }
}

/// The result that a line has before its moves, as in `white h8 h9 i9`, and those moves.
fn opening_result(line: &str) -> Option<(Option<StatedResult>, &str)> {
    /// A colour that labels a move is followed this soon by the next move's, as in `black 8,8 white`.
    const NEAR: usize = 4;
    let mut words = lexemes(line);
    let (first, second) = (words.next()?, words.next()?);
    let win_for = |color| Some(StatedResult { winner: Some(color), by_resignation: false });
    let (result, moves) = match (first.token, second.token) {
        (Token::Result(result), _) => (result, first.after),
        (Token::Word, _) if first.text.eq_ignore_ascii_case("unknown") => (None, first.after),
        (Token::Color(color), Token::Wins) => (win_for(color), second.after),
        (Token::Color(color), _) => {
            let is_word =
                ["black", "white"].iter().any(|word| word.eq_ignore_ascii_case(first.text));
            let is_label = second.gap.contains(':')
                || words.take(NEAR).any(|word| matches!(word.token, Token::Color(_)));
            (is_word && !is_label).then_some((win_for(color), first.after))?
        }
        _ => return None,
    };
    let has_moves = matches!(lexemes(moves).next()?.token, Token::Point(_) | Token::Number(_));
    has_moves.then_some((result, moves))
}

/// Splits a line where a `#` comment begins. In `#1 h8`, it only numbers the move.
fn split_comment(line: &str) -> (&str, &str) {
    let numbers_move = |at: usize| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit()) && {
            let mut words = lexemes(&line[at + 1..]).map(|lexeme| lexeme.token);
            matches!(
                (words.next(), words.next()),
                (Some(Token::Number(_)), Some(Token::Point(_) | Token::Color(_)))
            )
        }
    };
    let start = line.match_indices('#').map(|(at, _)| at).find(|&at| !numbers_move(at));
    let (text, comment) = line.split_at(start.unwrap_or(line.len()));
    (text.trim_end(), comment)
}

/// Splits a line from before the first move into prose and moves. One that may be mistyped moves
/// is all moves, so that it gets an error.
fn split_title(line: &str) -> (&str, &str) {
    let is_move = |token| matches!(token, Token::Point(_) | Token::Number(_) | Token::Pass);
    if !line.bytes().any(|byte| byte.is_ascii_digit())
        && !lexemes(line).all(|word| word.token == Token::Pass)
    {
        return (line, "");
    }
    // "A 15 minute game" only seems to open with a15.
    let first = lexemes(line)
        .next()
        .filter(|first| !first.text.starts_with(['A', 'a']) || !first.text.contains(' '));
    if first.is_some_and(|first| matches!(first.token, Token::Point(Place::Named(_)))) {
        return ("", line);
    }
    let Some(last_word) = lexemes(line).filter(|lexeme| lexeme.token == Token::Word).last() else {
        return if lexemes(line).any(|lexeme| is_move(lexeme.token)) {
            ("", line)
        } else {
            (line, "")
        };
    };
    if let Some((_, moves)) = last_word.after.split_once(':').filter(|(_, moves)| {
        count_points(moves) > 0 && count_points(&line[..line.len() - moves.len()]) < 2
    }) {
        return (&line[..line.len() - moves.len()], moves);
    }
    // Such as "hh8", or "h8h9ii8".
    let is_slip = |word: &str| {
        let numbers =
            word.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).count();
        numbers > 0 && word.len() <= 4
            || numbers > 1 && word.starts_with(|c: char| c.is_ascii_alphabetic())
    };
    let is_prose = lexemes(line).any(|lexeme| lexeme.token == Token::Word && !is_slip(lexeme.text));
    if is_prose && count_points(line) < 2 { (line, "") } else { ("", line) }
}

/// Adds a game as one line. Among several, each ends in its result, which is what parts them.
pub(super) fn write(
    line: &Flat,
    is_among_several: bool,
    text: &mut String,
) -> Result<(), WriteError> {
    let word = |turn: &Turn| match turn {
        Turn::Stone(point) => point.to_string(),
        Turn::Pass => "pass".into(),
    };
    let mut words: Vec<_> = line.turns.iter().map(word).collect();
    if words.is_empty() {
        return Err(WriteError::NoMoves);
    }
    let result = match line.game.outcome().map(Outcome::winner) {
        Some(Some(Color::Black)) => "1-0",
        Some(Some(Color::White)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "unfinished",
    };
    words.extend(is_among_several.then(|| result.into()));
    text.extend([&words.join(" "), "\n"]);
    Ok(())
}
