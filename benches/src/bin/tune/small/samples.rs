//! From games to what the small network and the ratings learn from.

use gomoku256_core::engine::tuning::{Replay, SHAPES};
use gomoku256_core::{Color, Position};

use crate::examples::{self, Example};
use crate::games::Record;

/// A position, with the mover's side first in each pair.
pub(super) struct Sample {
    /// How many more points have each shape than on the empty board.
    pub(super) shapes: [Box<[(u16, i16)]>; 2],
    pub(super) target: f32,
    pub(super) threatened: bool,
    pub(super) moves: Box<[Move]>,
}

pub(super) struct Move {
    pub(super) shapes: [u16; 2],
    pub(super) steps: [u8; 2],
}

pub(super) fn of(games: &[Record]) -> Vec<Sample> {
    let samples = games.iter().flat_map(|game| {
        let empty = count_shapes(&Replay::new(&Position::new(game.size), game.rule), Color::Black);
        examples::of(game, |example| sample(example, &empty))
    });
    samples.collect()
}

fn sample(example: &Example, empty: &[i16]) -> Sample {
    let &Example { replay, sides, recent, threatened, target, .. } = example;
    let shapes = sides.map(|color| {
        let changes =
            count_shapes(replay, color).into_iter().zip(empty).map(|(now, before)| now - before);
        (0..).zip(changes).filter(|&(_, change)| change != 0).collect()
    });
    let moves = example.moves().map(|point| Move {
        shapes: sides.map(|color| replay.shape(point, color) as u16),
        steps: recent.steps_to(point).map(|step| step as u8),
    });
    Sample { shapes, target, threatened, moves: moves.collect() }
}

fn count_shapes(replay: &Replay, color: Color) -> [i16; SHAPES] {
    let mut counts = [0; SHAPES];
    for point in replay.position().vacant() {
        counts[replay.shape(point, color)] += 1;
    }
    counts
}
