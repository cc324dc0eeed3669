//! One game of the engine against itself.

use std::ops::ControlFlow;

use fastrand::Rng;
use gomoku256_benches::openings;
use gomoku256_core::engine::{Engine, Level, Progress, Slot};
use gomoku256_core::{Color, Game, Rule, Size};

use crate::games::Record;

/// A game this long is all but drawn, and its positions are unlike those that decide games.
pub(crate) const MAX_MOVES: usize = 90;
/// An opening is played if its score is within this, so that games last.
const BALANCED: i16 = 260;
/// One move in so many is careless, since a search meets far more bad moves than a game does.
const CARELESS: u8 = 16;
/// A higher score is a forced win; see [`Progress::score`].
const FORCED_WIN: i16 = 29_000;
/// The smallest table with which the engine uses the large network.
pub(crate) const SLOTS: usize = 1 << 15;

/// Without a `rule`, the seed picks one.
pub(crate) fn play(seed: u64, nodes: u64, rule: Option<Rule>) -> Record {
    let (random, table) = (&mut Rng::with_seed(seed), &mut vec![Slot::EMPTY; SLOTS]);
    let engine = &mut Engine::new(table, seed);
    play_out(balanced_opening(random, nodes, rule), |game| {
        let careless = random.u8(..CARELESS) == 0;
        (search(engine, game, if careless { Level::Easy } else { Level::Max }, nodes), !careless)
    })
}

/// `choose` gives a move, and whether its score is that of a search.
pub(crate) fn play_out(
    mut game: Game,
    mut choose: impl FnMut(&Game) -> (Progress, bool),
) -> Record {
    let mut moves: Vec<_> = game.moves().iter().map(|&point| (point, None)).collect();
    let mut result = 1;
    while moves.len() < MAX_MOVES {
        let (found, searched) = choose(&game);
        if found.nodes == 0 && found.score > FORCED_WIN {
            result = if game.position().to_move() == Color::Black { 2 } else { 0 };
            break;
        }
        let Some(point) = found.best.filter(|&point| game.play(point).is_ok()) else { break };
        moves.push((point, searched.then_some(found.score)));
    }
    Record { size: game.position().size(), rule: game.rule(), result, moves }
}

/// An opening for games of `nodes` a move, which a search of an eighth of that finds balanced.
pub(crate) fn balanced_opening(random: &mut Rng, nodes: u64, rule: Option<Rule>) -> Game {
    let table = &mut vec![Slot::EMPTY; SLOTS];
    let engine = &mut Engine::new(table, 0);
    loop {
        let game = opening(random, rule);
        if search(engine, &game, Level::Max, nodes / 8).score.abs() < BALANCED {
            return game;
        }
    }
}

fn search(engine: &mut Engine, game: &Game, level: Level, nodes: u64) -> Progress {
    let mut last = Progress::default();
    engine.choose(game.position(), game.rule(), level, |progress| {
        last = *progress;
        if progress.nodes < nodes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    last
}

fn opening(random: &mut Rng, rule: Option<Rule>) -> Game {
    let size = Size::new(random.u8(15..=16)).unwrap_or_default();
    let rule = rule.unwrap_or_else(|| match random.u8(..4) {
        0 => Rule::Standard,
        1 => Rule::Renju,
        _ => Rule::Freestyle,
    });
    openings::scattered(Game::new(size, rule), random)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_mix_the_rules_unless_one_is_asked_for() {
        let rules = |rule| Vec::from_iter((0..16).map(|seed| play(seed, 64, rule).rule));
        let mixed = rules(None);
        for rule in Rule::ALL {
            assert!(mixed.contains(rule));
        }
        assert_eq!(rules(Some(Rule::Renju)), [Rule::Renju; 16]);
    }
}
