//! What the search needs from a network: evaluations and move ratings.

use super::batch::{Batch, History};
use super::board::Board;
use super::margins::Margins;
use super::recent::Recent;
use super::score::Value;
use super::table::{Entry, Table};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::point::Point;

/// The scale of move ratings: a logit of the policy is worth this much.
pub(super) const RATING_PER_LOGIT: i32 = 12;

/// What a move's rating depends on, beside the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Situation {
    pub(super) recent: Recent,
    /// The opponent would win by fours after a pass.
    pub(super) threatened: bool,
}

/// How far a search is expected to raise an evaluation, and how far to lower it.
#[derive(Clone, Copy, Default)]
pub(super) struct Uncertainty {
    pub(super) upside: Value,
    pub(super) downside: Value,
}

pub(super) trait Evaluator {
    /// What it takes to undo a move.
    type Undo;

    /// The search's parameters, as tuned for this network.
    fn margins(&self) -> &Margins;

    /// Plays a move, and updates the parts of the board that this evaluator reads.
    fn play(&self, board: &mut Board, point: Point) -> Self::Undo;

    /// Takes back the last move.
    fn undo(board: &mut Board, point: Point, undo: &Self::Undo);

    /// The position's value for the side to move.
    fn evaluate(&mut self, board: &Board) -> Value;

    /// As [`evaluate`](Self::evaluate), but a slow network caches its results in the table.
    #[inline(always)]
    fn evaluate_cached(&mut self, board: &Board, _table: &mut Table) -> Value {
        self.evaluate(board)
    }

    /// What this search has learned to add to an evaluation after these moves.
    #[inline(always)]
    fn correction(&self, _board: &Board, _recent: Recent) -> Value {
        0
    }

    /// Lets the [`correction`](Self::correction) learn from what a search of the position found.
    #[inline(always)]
    fn learn_score(&mut self, _board: &Board, _table: &mut Table, _recent: Recent, _found: Entry) {}

    /// Lets [`best_moves`](Self::best_moves) learn whether a move refuted the last one.
    #[inline(always)]
    fn learn_reply(
        &mut self,
        _mover: Color,
        _recent: Recent,
        _point: Point,
        _depth: i32,
        _cutoff: bool,
    ) {
    }

    /// Prefetches the table's slots for the position after a move.
    #[inline(always)]
    fn prefetch(&self, _board: &Board, _point: Point, _table: &Table) {}

    /// Prefetches one of the table's slots.
    #[inline(always)]
    fn prefetch_slot(&self, _table: &Table, _index: usize) {}

    /// The uncertainty of the last cached evaluation. Zero if the network does not estimate it.
    #[inline(always)]
    fn uncertainty(&self) -> Uncertainty {
        Uncertainty::default()
    }

    /// The best of `moves`, by their ratings and their history.
    fn best_moves(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        history: &History,
    ) -> Batch;

    /// Hands each of `moves` to `rated` with its rating. Those that matter fit a byte.
    fn rate(
        &mut self,
        board: &Board,
        moves: &Bitboard,
        situation: Situation,
        rated: impl FnMut(Point, i16),
    );
}
