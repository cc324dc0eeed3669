//! Random openings, for self-play and for matches.

use std::ops::ControlFlow::Continue;

use fastrand::Rng;
use gomoku256_core::engine::{Engine, Limits, Score, Slot};
use gomoku256_core::{Color, Game, Point, Rule};

/// The nodes of each search that judges an opening. Most openings get only the first.
const SEARCHES: [u64; 3] = [128, 1024, 8192];
/// The furthest that the last search's score may be from even: 8 points of chance. Each search
/// before it is twice as lenient.
const EVEN: i16 = 64;
/// Black's score in a renju opening that is even when played out. The network underrates how much
/// the forbidden points cost Black later on.
const RENJU_LEAD: i16 = 112;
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

/// A [`scattered`] opening in which neither side is better.
pub fn balanced(empty: &Game, random: &mut Rng) -> Game {
    let table = &mut vec![Slot::EMPTY; 1 << 15];
    let mut engine = Engine::new(table, 0);
    let mut is_even = |game: &Game| {
        SEARCHES.iter().zip([4 * EVEN, 2 * EVEN, EVEN]).all(|(&nodes, most)| {
            distance_from_even(&mut engine, game, nodes).is_some_and(|distance| distance <= most)
        })
    };
    let found = (1..TRIES).map(|_| scattered(empty.clone(), random)).find(|game| is_even(game));
    found.unwrap_or_else(|| scattered(empty.clone(), random))
}

fn distance_from_even(engine: &mut Engine, game: &Game, nodes: u64) -> Option<i16> {
    let even = if game.rule() == Rule::Renju { RENJU_LEAD } else { 0 };
    Some((blacks_score(engine, game, nodes)? - even).abs())
}

/// `None` if the result is forced.
fn blacks_score(engine: &mut Engine, game: &Game, nodes: u64) -> Option<i16> {
    let mut limits = Limits::default();
    limits.nodes = nodes;
    let report = engine.analyse(game.position(), game.rule(), limits, |_| Continue(()));
    let Score::Estimate(score) = report.lines().first()?.score else { return None };
    Some(if game.position().to_move() == Color::Black { score } else { -score })
}

#[cfg(test)]
mod tests {
    use gomoku256_core::Size;

    use super::*;

    #[test]
    fn another_search_finds_a_balanced_opening_far_evener_than_a_scattered_one() {
        let (random, table) = (&mut Rng::with_seed(1), &mut vec![Slot::EMPTY; 1 << 15]);
        let mut lead = |game: Game| {
            distance_from_even(&mut Engine::new(table, 1), &game, 4096).unwrap_or(1000)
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
    fn black_seems_ahead_in_a_balanced_renju_opening() {
        let (random, table) = (&mut Rng::with_seed(2), &mut vec![Slot::EMPTY; 1 << 15]);
        let scores = [(); 6].map(|()| {
            let game = balanced(&Game::new(Size::MAX, Rule::Renju), random);
            blacks_score(&mut Engine::new(table, 1), &game, 4096).unwrap()
        });
        assert!(scores.iter().sum::<i16>() > 6 * EVEN, "{scores:?}");
    }

    #[test]
    fn the_smallest_board_has_an_opening() {
        let game = balanced(&Game::new(Size::MIN, Rule::Renju), &mut Rng::with_seed(1));
        assert!(game.moves().len() >= 2 && game.outcome().is_none());
    }
}
