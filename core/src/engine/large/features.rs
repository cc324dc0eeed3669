//! What the large network sees of a position. The trainer sees it through the same functions.

use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::engine::board::Board;
use crate::engine::shape::SHAPES;
use crate::point::Point;
use crate::rules::Rule;

/// Each shape, for a side that is free and for one that the rule restricts.
pub const RULED_SHAPES: usize = 2 * SHAPES;
/// A side's pattern on a line in the high four bits, and its opponent's in the low ones.
pub const PAIRS: usize = 256;
/// Freestyle, standard, and renju with each side to move.
pub const SETTINGS: usize = 4;

/// What the network sees of a vacant point.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// The line in each direction, with `LINES` added if it is diagonal.
    pub lines: [u16; 4],
    /// Black's shape and White's, below [`RULED_SHAPES`].
    pub shapes: [u16; 2],
}

/// The points that the network looks at. The rest of the board counts for nothing.
#[inline(always)]
pub(in crate::engine) fn field(board: &Board) -> Bitboard {
    board.position().occupied().within_two() & board.lines.vacant()
}

#[inline(always)]
pub(in crate::engine) fn of_point(board: &Board, point: Point) -> Features {
    let shape = |color| ruled_shape(board, point, color) as u16;
    Features { lines: *board.lines_at(point), shapes: [shape(Color::Black), shape(Color::White)] }
}

/// Below [`RULED_SHAPES`].
#[inline(always)]
pub(in crate::engine) fn ruled_shape(board: &Board, point: Point, color: Color) -> usize {
    board.shape(point, color).index() + SHAPES * usize::from(board.lines.rule().restricts(color))
}

/// Below [`SETTINGS`].
#[inline(always)]
pub(in crate::engine) fn setting(board: &Board) -> usize {
    match board.lines.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + board.to_move() as usize,
    }
}
