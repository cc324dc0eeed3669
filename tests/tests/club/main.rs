//! Opening rules, seats and clocks, through the controller.

mod clocks;
mod computer;
mod events;
mod openings;
mod seats;

use gomoku256_core::controller::{Choice, Command, Controller, Effect, Player, Settings, Terms};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Rule, Size};

const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

fn start(opening: Opening, clock: &str, players: [Player; 2]) -> Controller {
    let (size, rule) = opening.required_board().unwrap_or((Size::new(15).unwrap(), Rule::Standard));
    let mut controller =
        Controller::new(Settings::new(size, rule, ByColor::new(players[0], players[1])));
    controller.enable_club(Terms::new(opening, clock.parse().ok(), opening != Opening::Free));
    controller
}

fn two_people(opening: Opening, clock: &str) -> Controller {
    start(opening, clock, [Player::Human; 2])
}

/// Points, colours, numbers and a few commands. Returns the last one's effect.
fn say(controller: &mut Controller, words: &str) -> Option<Effect> {
    let command = |word: &str| match word {
        "pass" => Command::Pass,
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "draw" => Command::OfferDraw,
        "pause" => Command::Pause,
        "rematch" => Command::Rematch,
        "yes" | "no" => Command::Answer(word == "yes"),
        _ => (word.parse().map(Command::Play).ok())
            .or(word.parse().map(|color| Command::Choose(Choice::Color(color))).ok())
            .unwrap_or_else(|| Command::Choose(Choice::Number(word.parse().unwrap()))),
    };
    words.split(' ').fold(None, |_, word| controller.apply(command(word)))
}
