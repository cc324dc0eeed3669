//! The lines that show where a finger or a knob is aiming.

use gomoku256_core::{Bitboard, Point, Size};

/// Lines across the whole board, through the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crosshair {
    /// Along this column alone: a knob is choosing one.
    Column(u8),
    /// Along this point's column and row: the next press plays it.
    Point(Point),
}

impl Crosshair {
    /// Whether it runs down through a point, and whether it runs across.
    pub const fn runs_through(self, point: Point) -> (bool, bool) {
        match self {
            Self::Column(column) => (point.column() == column, false),
            Self::Point(aim) => (point.column() == aim.column(), point.row() == aim.row()),
        }
    }

    /// The points that it runs through.
    pub fn points(self, size: Size) -> Bitboard {
        let all = (0..=u8::MAX).map(Point::from_index).filter(|&point| size.contains(point));
        all.filter(|&point| self.runs_through(point) != (false, false)).collect()
    }
}
