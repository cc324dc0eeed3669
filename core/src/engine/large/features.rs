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
    Features { lines: board.lines_at(point), shapes: [shape(Color::Black), shape(Color::White)] }
}

/// The pair of patterns in each direction, as Black sees it and as White does.
#[inline(always)]
pub(in crate::engine) fn pairs(board: &Board, point: Point) -> [[u8; 4]; 2] {
    let spread = |color| {
        let nibbles = u32::from(board.patterns(point, color));
        let bytes = (nibbles | nibbles << 8) & 0x00FF_00FF;
        (bytes | bytes << 4) & 0x0F0F_0F0F
    };
    let (black, white) = (spread(Color::Black), spread(Color::White));
    [(black << 4 | white).to_le_bytes(), (white << 4 | black).to_le_bytes()]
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
