//! The weights that fit a microcontroller: the network over shapes, and tables that rate moves.

use super::batch::{self, Batch, History, NO_MOVES};
use super::board::{Board, Undo};
use super::evaluator::{Evaluator, Situation};
use super::margins::Margins;
use super::network;
use super::score::Value;
use super::weights::{BLOCKING, MAKING, NEAR_LAST, NEAR_OWN};
use crate::bitboard::Bitboard;
use crate::point::Point;

/// Ratings reach further above zero than below it. Subtracting this centres them in a signed byte.
const MIDDLE_RATING: i16 = 48;

/// It has no state: the board keeps its sums.
pub(super) struct Small;

impl Evaluator for Small {
    type Undo = Undo;

    #[inline(always)]
    fn margins(&self) -> &Margins {
        &Margins::SMALL
    }

    #[inline(always)]
    fn play(&self, board: &mut Board, point: Point) -> Undo {
        board.play(point)
    }

    #[inline(always)]
    fn undo(board: &mut Board, _: Point, undo: &Undo) {
        board.undo(undo);
    }

    #[inline(always)]
    fn evaluate(&mut self, board: &Board) -> Value {
        let color = board.to_move();
        network::evaluate(board.accumulator(color), board.accumulator(!color))
    }

    #[inline(always)]
    fn best_moves(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        history: &History,
    ) -> Batch {
        let mut batch = NO_MOVES;
        self.rate(
            board,
            moves,
            situation,
            #[inline(always)]
            |point, rating| {
                let history = history[usize::from(point.index())];
                batch::insert(&mut batch, batch::key(point, rating, history));
            },
        );
        batch
    }

    #[inline(always)]
    fn rate(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        Situation { recent, threatened }: Situation,
        mut rated: impl FnMut(Point, i16),
    ) {
        let (color, threatened) = (board.to_move(), usize::from(threatened));
        for point in moves {
            let [from_last, from_own] = recent.steps_to(point);
            let rating = i16::from(MAKING[board.shape(point, color).index()][threatened])
                + i16::from(BLOCKING[board.shape(point, !color).index()][threatened])
                + i16::from(NEAR_LAST[from_last])
                + i16::from(NEAR_OWN[from_own]);
            rated(point, rating - MIDDLE_RATING);
        }
    }
}
