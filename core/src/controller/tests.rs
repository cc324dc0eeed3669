//! The game flow, from commands to the view.

mod board;
mod computer;
mod dialogs;

use super::*;
use crate::engine::Level;
use crate::record::MoveList;
use crate::{Color, Outcome, Rule, Size};

const HUMAN: Player = Player::Human;
const COMPUTER: Player = Player::Computer(Level::Easy);
const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
const BEFORE_SIX: &str = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

/// A 15x15 game after these moves.
fn start(rule: Rule, black: Player, white: Player, moves: &str) -> Controller {
    let mut game = Game::new(Size::new(15).unwrap(), rule);
    moves.split_whitespace().for_each(|point| game.play(at(point)).unwrap());
    Controller::with_game(game, ByColor::new(black, white))
}

fn two_people(moves: &str) -> Controller {
    start(Rule::Freestyle, HUMAN, HUMAN, moves)
}

impl Controller {
    /// Returns the last command's effect.
    fn run<const N: usize>(&mut self, commands: [Command; N]) -> Option<Effect> {
        commands.map(|command| self.apply(command))[N - 1]
    }

    /// Answers the open job with a point, if there is one.
    fn reply(&mut self, point: Point) -> Option<Effect> {
        self.answer(&self.view().job()?, Some(crate::opening::Action::Place(point)))
    }

    fn move_list(&self) -> String {
        MoveList(self.game().moves()).to_string()
    }

    fn question(&self) -> Option<(Question, bool)> {
        match self.view().dialog()? {
            Dialog::Confirm { question, yes } => Some((question, yes)),
            _ => None,
        }
    }
}
