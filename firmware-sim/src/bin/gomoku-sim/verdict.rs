//! What a script prints, in the words of the terminal's line mode.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use gomoku256_core::controller::{Controller, Ending};
use gomoku256_core::{Color, Outcome, Turn};

/// The moves, and the result.
pub(crate) fn report(controller: &Controller) -> String {
    let word = |turn| match turn {
        Turn::Stone(point) => point.to_string(),
        Turn::Pass => "pass".into(),
    };
    let moves: Vec<_> = controller.game().turns().map(word).collect();
    format!("{}\n{}\n", moves.join(" "), verdict(controller))
}

fn verdict(controller: &Controller) -> String {
    let (game, view) = (controller.game(), controller.view());
    let (result, reason) = match game.outcome() {
        None => ("Unfinished".into(), format!("{} to move", side(view.actor()))),
        Some(outcome) => {
            let result = outcome.winner().map(|color| format!("{} wins", side(color)));
            (result.unwrap_or("Draw".into()), reason(outcome, view.ending()))
        }
    };
    let count = game.moves().len();
    format!("{result}: {reason}, after {count} move{}.", if count == 1 { "" } else { "s" })
}

fn reason(outcome: Outcome, ending: Option<Ending>) -> String {
    match (outcome, ending) {
        (_, Some(Ending::OutOfTime(loser))) => format!("{} ran out of time", side(loser)),
        (_, Some(Ending::AgreedDraw)) => "as agreed".into(),
        (Outcome::Five { .. }, _) => "five in a row".into(),
        (Outcome::Resignation { winner }, _) => format!("{} resigned", side(!winner)),
        (Outcome::FullBoard, _) => "the board is full".into(),
        (Outcome::NoMove | Outcome::NoBlock, _) => "Black has no legal point".into(),
        (Outcome::Passes, _) => "both sides passed".into(),
        _ => "as recorded".into(),
    }
}

const fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}
