//! The part of a move's rating that comes straight from tables.

use super::weights::WEIGHTS;
use crate::color::Color;
use crate::engine::board::Board;
use crate::engine::evaluator::Situation;
use crate::engine::shape::SHAPES;
use crate::point::Point;

/// The centre of a table in [`STEPS`], whose rows of 32 hold the offsets from -15 to 15.
const NO_STEP: usize = 15 * 32 + 15;
/// No point's [`spread`] is as high.
const SPREAD: usize = 512;

/// The step ratings, indexed by the signed offset, so that a point's index takes one addition.
/// After them comes a board's worth of the rating for a move that is not known.
static STEPS: [[i16; 3 * SPREAD]; 2] = {
    let (mut table, mut index) = ([[0; 3 * SPREAD]; 2], 0);
    while index < 2 * 3 * SPREAD {
        let (side, place) = (index % 2, index / 2);
        let step = (place / 32).abs_diff(15) % 16 * 16 + (place % 32).abs_diff(15) % 16;
        table[side][place] = WEIGHTS.step_ratings[side][if place < 2 * SPREAD { step } else { 0 }];
        index += 1;
    }
    table
};

/// The shape ratings by side, by whether the rule restricts it, and by whether there is a threat.
/// A table has a place for any number that a shape's index can hold, so a look-up needs no check.
static SHAPE_RATINGS: [[[[i16; SHAPES.next_power_of_two()]; 2]; 2]; 2] = {
    let (mut table, mut index) = ([[[[0; _]; 2]; 2]; 2], 0);
    while index < 8 * SHAPES {
        let (side, restricted, threatened) = (index % 2, index / 2 % 2, index / 4 % 2);
        table[side][restricted][threatened][index / 8] =
            WEIGHTS.shape_ratings[side][restricted * SHAPES + index / 8][threatened];
        index += 1;
    }
    table
};

/// The tables for one position. The side to move comes first, as does its opponent's last move.
pub(super) struct Priors<'a> {
    board: &'a Board,
    shapes: [(Color, &'static [i16]); 2],
    steps: [&'static [i16]; 2],
}

impl<'a> Priors<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, Situation { recent, threatened }: Situation) -> Self {
        let shapes = |side: usize, color| {
            let restricted = usize::from(board.lines.rule().restricts(color));
            (color, &SHAPE_RATINGS[side][restricted][usize::from(threatened)][..])
        };
        let steps = |side: usize| {
            let corner = recent.0[side].map_or(2 * SPREAD, |point| NO_STEP - spread(point));
            &STEPS[side][corner..][..SPREAD]
        };
        let mover = board.to_move();
        Self { board, shapes: [shapes(0, mover), shapes(1, !mover)], steps: [steps(0), steps(1)] }
    }

    #[inline(always)]
    pub(super) fn at(&self, point: Point) -> i32 {
        let part = |side: usize| {
            let (color, ratings) = self.shapes[side];
            i32::from(ratings[self.board.shape(point, color).index()])
                + i32::from(self.steps[side][spread(point)])
        };
        part(0) + part(1)
    }
}

/// A point's index, if a row had 32 points.
#[inline(always)]
fn spread(point: Point) -> usize {
    usize::from(point.index()) + usize::from(point.index() & 0xF0)
}
