//! What each property means for the play.

use gomoku256_core::opening::Action;

use super::information::{computer, rule_named};
use super::list::unescape;
use super::{Key, NUMBER, OFFER, Properties, TAKE, color_of, halves, place};
use crate::formats::error::Spot;
use crate::formats::place::Place;
use crate::formats::result::StatedResult;
use crate::formats::text::{excerpt, number};
use crate::formats::transcript::{Change, Transcript};
use crate::formats::{Cause, Loss};

/// The decision in a value such as `B`, or `B:C[a comment\]` with properties of its own.
pub(in crate::formats) fn decision(key: Key, value: &str) -> Option<(Action, Properties)> {
    let (value, own) = value.split_once(':').unwrap_or((value, ""));
    let action = match key.as_bytes() {
        name if name == TAKE.as_bytes() => Action::Choose(color_of(value.parse().ok()?)?),
        name if name == NUMBER.as_bytes() => Action::Name(value.parse().ok()?),
        name if name == OFFER.as_bytes() => match place(value)? {
            Place::FromTop(cell) => Action::Offer(cell),
            Place::Named(_) | Place::Outside => return None,
        },
        _ => return None,
    };
    Some((action, Properties::from_sgf(unescape(own))?))
}

/// Applies a property of the main line.
pub(in crate::formats) fn interpret(key: Key, value: &str, spot: Spot, game: &mut Transcript) {
    let value = value.trim_ascii();
    if !value.is_empty() && apply(key, value, spot, game).is_none() {
        game.refuse(Cause::NotUnderstood(excerpt(value)).at(spot));
    }
}

/// `None` if the game depends on the value, and it makes no sense.
fn apply(key: Key, value: &str, spot: Spot, game: &mut Transcript) -> Option<()> {
    let color = key.as_bytes().last().and_then(|&letter| color_of(letter.into()));
    let mut loss = None;
    match key.as_bytes() {
        b"AB" | b"AW" | b"AE" => {
            let (first, last) = halves(value);
            game.push(Change::Fill([place(first)?, place(last)?]), color, value, spot);
        }
        b"PL" => game.push(Change::GiveTurn, Some(color_of(value.chars().next()?)?), value, spot),
        b"SZ" => {
            let (width, height) = halves(value);
            game.set_size(number(width)?, number(height)?, spot);
        }
        // Gomoku is 4, but renju programs also write 1 and 5.
        b"GM" if matches!(number(value), None | Some(1 | 4 | 5)) => {}
        b"GM" => game.refuse(Cause::OtherGame(excerpt(value)).at(spot)),
        b"RU" => {
            game.rule = rule_named(value);
            loss = game.rule.is_none().then_some(Loss::UnknownRule);
        }
        b"RE" => {
            game.result = StatedResult::parse(value);
            loss = game.result.is_none().then_some(Loss::Details);
        }
        b"PB" | b"PW" | b"XPB" | b"XPW" => match computer(value) {
            Some(player) => game.players[color?] = player,
            None => loss = Some(Loss::Details),
        },
        b"FF" | b"CA" | b"AP" | b"ST" => {}
        b"XOPENING" => loss = Some(Loss::Opening),
        _ if key.is_comment() || key.is_markup() => loss = Some(Loss::Comments),
        _ => loss = Some(Loss::Details),
    }
    game.skipped.extend(loss);
    Some(())
}
