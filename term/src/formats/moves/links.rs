//! Links that carry a 15x15 game. They are read as text, and never fetched.

use crate::formats::Cause;
use crate::formats::place::Place;
use crate::formats::text::excerpt;
use crate::formats::tokens::{Token, lexemes};
use crate::formats::visitor::Visitor;

/// What stands before the moves: at gomocalc, on solvers' pages, and at PlayOK.
const BEFORE_POINTS: [&str; 4] = ["#/", "init_steps=", "g=gm+", "g=gm%2B"];
/// On both its sites, RenjuPortal has a hex digit for each column, and for each row from the top.
const BEFORE_DIGITS: [&str; 3] = ["mvs=", "?mv=", "&mv="];

/// Whether text is one link that carries a game, such as `https://www.gomocalc.com/#/h8i9`.
pub fn is_link(text: &str) -> bool {
    !text.trim().contains(char::is_whitespace) && find(text).is_some()
}

/// What a link in the line says before its moves, and the moves.
pub(super) fn find(line: &str) -> Option<(&'static str, &str)> {
    if !line.contains('/') {
        return None;
    }
    let addresses = line.split_whitespace().filter(|word| word.contains('.') && word.contains('/'));
    addresses.into_iter().find_map(|address| {
        BEFORE_POINTS.into_iter().chain(BEFORE_DIGITS).find_map(|sign| {
            let moves = address.split_once(sign)?.1.split(['&', '#', '?']).next()?;
            moves.contains(|c: char| c.is_ascii_digit()).then_some((sign, moves))
        })
    })
}

pub(super) fn read(sign: &str, moves: &str, line: usize, game: &mut Visitor) -> Result<(), Cause> {
    let not_understood = |text| Cause::NotUnderstood(excerpt(text));
    game.fifteen_by_fifteen();
    if BEFORE_DIGITS.contains(&sign) {
        for at in (0..moves.len()).step_by(2) {
            let written = moves.get(at..at + 2).ok_or(Cause::CutShort)?;
            let cell = u8::from_str_radix(written, 16).map_err(|_| not_understood(written))?;
            game.play(Some(Place::from_top(cell / 16, cell % 16)), None, written, line);
        }
        return Ok(());
    }
    lexemes(moves).try_for_each(|lexeme| {
        let Token::Point(place) = lexeme.token else { return Err(not_understood(lexeme.text)) };
        game.play(Some(place), None, lexeme.text, line);
        Ok(())
    })
}
