//! From games to what the large network learns from.

use gomoku256_core::Point;

use super::embeddings;
use crate::examples::Example;

/// A position, with the mover's side first in each pair.
pub(super) struct Sample {
    pub(super) spots: Vec<Spot>,
    pub(super) setting: usize,
    pub(super) target: f32,
    pub(super) threatened: bool,
    /// The search's choice comes first.
    pub(super) moves: Vec<Move>,
}

/// A point in the network's field.
pub(super) struct Spot {
    pub(super) point: Point,
    /// Of the embeddings.
    pub(super) rows: [[u16; 6]; 2],
    /// As the mover sees them.
    pub(super) pairs: [u8; 4],
}

impl Spot {
    /// Its pair of patterns in one direction, as the mover (0) or the opponent (1) sees it.
    #[inline(always)]
    pub(super) fn pair(&self, direction: usize, side: usize) -> usize {
        self.pairs[direction].rotate_left(4 * side as u32).into()
    }
}

pub(super) struct Move {
    /// Its place among the sample's spots, if it is in the field.
    pub(super) place: Option<u8>,
    pub(super) shapes: [u16; 2],
    pub(super) steps: [u8; 2],
}

impl Sample {
    pub(super) fn new(example: &Example) -> Self {
        let &Example { replay, sides, recent, threatened, td_target: target, .. } = example;
        let (field, mut places) = (replay.field(), [None; 256]);
        // A few sizes of block keep the allocator quick.
        let capacity = field.len().next_multiple_of(64);
        let mut spots = Vec::with_capacity(capacity);
        for point in field {
            places[usize::from(point.index())] = Some(spots.len() as u8);
            let (features, pairs) = (replay.features(point), replay.pairs(point, sides[0]));
            let rows = sides.map(|color| embeddings::rows(features, color));
            spots.push(Spot { point, rows, pairs });
        }
        let mut moves = Vec::with_capacity(if threatened { 8 } else { 2 * capacity });
        example.moves().for_each(|point| {
            moves.push(Move {
                place: places[usize::from(point.index())],
                shapes: sides.map(|color| replay.ruled_shape(point, color) as u16),
                steps: recent.steps_to(point).map(|step| step as u8),
            });
        });
        Self { spots, setting: replay.setting(), target, threatened, moves }
    }
}
