//! The part of a move's rating that comes straight from tables.

use super::features;
use super::weights::WEIGHTS;
use crate::engine::board::Board;
use crate::engine::evaluator::Situation;
use crate::point::Point;

/// The centre of a table in [`STEPS`], whose rows of 32 hold the offsets from -15 to 15.
const NO_STEP: usize = 15 * 32 + 15;

/// The step ratings, indexed by the signed offset, so that a point's index takes one addition.
static STEPS: [[i16; 1024]; 2] = {
    let (mut table, mut index) = ([[0; 1024]; 2], 0);
    while index < 2 * 1024 {
        let (side, row, column): (usize, usize, usize) =
            (index / 1024, index / 32 % 32, index % 32);
        let step = row.abs_diff(15) % 16 * 16 + column.abs_diff(15) % 16;
        table[side][index % 1024] = WEIGHTS.step_ratings[side][step];
        index += 1;
    }
    table
};

pub(super) struct Priors<'a> {
    board: &'a Board,
    threatened: usize,
    /// For each of the last two moves, a mask that is zero if the move is unknown, and a1's index.
    steps: [(usize, usize); 2],
}

impl<'a> Priors<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, Situation { recent, threatened }: Situation) -> Self {
        let from = |point: Option<Point>| {
            point.map_or((0, NO_STEP), |point| (!0, NO_STEP - spread(point)))
        };
        Self { board, threatened: threatened.into(), steps: [from(recent.0[0]), from(recent.0[1])] }
    }

    #[inline(always)]
    pub(super) fn at(&self, point: Point) -> i32 {
        let part = |side: usize, color| {
            let shape = features::ruled_shape(self.board, point, color);
            let (known, corner) = self.steps[side];
            i32::from(WEIGHTS.shape_ratings[side][shape][self.threatened])
                + i32::from(STEPS[side][(corner + (spread(point) & known)) % 1024])
        };
        part(0, self.board.to_move()) + part(1, !self.board.to_move())
    }
}

#[inline(always)]
fn spread(point: Point) -> usize {
    32 * usize::from(point.row()) + usize::from(point.column())
}
