//! What the search asks of a set of weights.

use super::batch::{Batch, History};
use super::board::Board;
use super::margins::Margins;
use super::recent::Recent;
use super::score::Value;
use super::table::Table;
use crate::bitboard::Bitboard;
use crate::point::Point;

/// A move's rating rises by this much where the odds that it is best rise e-fold.
pub(super) const RATING_PER_LOGIT: i32 = 12;

/// What a move's rating depends on, beside the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    pub(super) recent: Recent,
    /// The opponent would win by fours after a pass.
    pub(super) threatened: bool,
}

/// How far a search is expected to move an evaluation up, and how far down.
#[derive(Clone, Copy, Default)]
pub(super) struct Swings {
    pub(super) hope: Value,
    pub(super) risk: Value,
}

pub(super) trait Evaluator {
    /// What it takes to undo a move.
    type Undo;

    /// How far the search trusts these weights.
    fn margins(&self) -> &Margins;

    /// Plays a move, and keeps up whatever this evaluator needs the board to.
    fn play(&self, board: &mut Board, point: Point) -> Self::Undo;

    /// Takes back the last move.
    fn undo(board: &mut Board, point: Point, undo: &Self::Undo);

    /// The position's value for the side to move.
    fn evaluate(&mut self, board: &Board) -> Value;

    /// As [`evaluate`](Self::evaluate), for weights so slow that their values are worth a slot.
    #[inline(always)]
    fn recall(&mut self, board: &Board, _table: &mut Table) -> Value {
        self.evaluate(board)
    }

    /// Told before a move whose position will be looked up.
    #[inline(always)]
    fn expect(&self, _board: &Board, _point: Point, _table: &Table) {}

    /// Those of the last value, or none if these weights cannot tell.
    #[inline(always)]
    fn swings(&self) -> Swings {
        Swings::default()
    }

    /// The best of `moves`, by their ratings and their history.
    fn best_moves(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        history: &History,
    ) -> Batch;
}
