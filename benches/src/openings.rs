//! Random openings, for self-play and for matches.

use std::ops::ControlFlow::Continue;

use fastrand::Rng;
use gomoku256_core::engine::{Engine, Limits, Score, Slot};
use gomoku256_core::{Game, Point};

/// The nodes of each search that judges an opening. Most openings get only the first.
const SEARCHES: [u64; 3] = [128, 1024, 8192];
/// The furthest that the last search's score may be from even: a chance of 42 to 58%. Each search
/// before it is twice as lenient.
const EVEN: i16 = 64;
/// On a tiny board no opening may be even. The last of so many is then taken as it is.
const TRIES: usize = 1000;

/// Two to eight stones around a random point of an empty board.
pub fn scattered(mut game: Game, random: &mut Rng) -> Game {
    let side = game.position().size().get();
    let (column, row) = (random.u8(2..side - 2), random.u8(2..side - 2));
    let (stones, spread) = (random.usize(2..=8), random.i8(2..=4));
    while game.moves().len() < stones {
        let (right, up) = (random.i8(-spread..=spread), random.i8(-spread..=spread));
        if let Some(point) = Point::new(column, row).and_then(|center| center.offset(right, up)) {
            // A refused point is simply drawn again.
            let _ = game.play(point);
        }
    }
    game
}

/// A [`scattered`] opening in which the engine finds neither side better.
pub fn balanced(empty: &Game, random: &mut Rng) -> Game {
    let table = &mut vec![Slot::EMPTY; 1 << 15];
    let mut engine = Engine::new(table, 0);
    let mut is_even = |game: &Game| {
        SEARCHES.iter().zip([4 * EVEN, 2 * EVEN, EVEN]).all(|(&nodes, most)| {
            matches!(score(&mut engine, game, nodes), Some(Score::Estimate(score)) if score.abs() <= most)
        })
    };
    let found = (1..TRIES).map(|_| scattered(empty.clone(), random)).find(|game| is_even(game));
    found.unwrap_or_else(|| scattered(empty.clone(), random))
}

fn score(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Score> {
    let mut limits = Limits::default();
    limits.nodes = nodes;
    let report = engine.analyse(game.position(), game.rule(), limits, |_| Continue(()));
    Some(report.lines().first()?.score)
}

#[cfg(test)]
mod tests {
    use gomoku256_core::{Rule, Size};

    use super::*;

    #[test]
    fn another_search_finds_a_balanced_opening_far_evener_than_a_scattered_one() {
        let (random, table) = (&mut Rng::with_seed(1), &mut vec![Slot::EMPTY; 1 << 15]);
        let mut lead = |game: Game| {
            let score = score(&mut Engine::new(table, 1), &game, 4096).unwrap();
            score.chance_per_mille().abs_diff(500)
        };
        let (mut plain, mut even) = (0, 0);
        for &rule in Rule::ALL.iter().cycle().take(6) {
            let empty = Game::new(Size::MAX, rule);
            even += lead(balanced(&empty, random));
            plain += lead(scattered(empty, random));
        }
        assert!(2 * even < plain, "{even} against {plain}");
    }

    #[test]
    fn the_smallest_board_has_an_opening() {
        let game = balanced(&Game::new(Size::MIN, Rule::Renju), &mut Rng::with_seed(1));
        assert!(game.moves().len() >= 2 && game.outcome().is_none());
    }
}
