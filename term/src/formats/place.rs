//! Points as files count and spell them.

use std::fmt;

use gomoku256_core::{Point, Size};

/// A point as a format counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// With row 0 at the bottom, as in the game.
    Named(Point),
    /// With row 0 at the top, so that its name depends on the size.
    FromTop(Point),
    /// Outside every board.
    Outside,
}

impl Place {
    pub(super) fn from_top(column: u8, row: u8) -> Self {
        Point::new(column, row).map_or(Self::Outside, Self::FromTop)
    }

    pub(super) fn on(self, size: Size) -> Option<Point> {
        match self {
            Self::Named(point) => Some(point),
            Self::FromTop(point) => {
                size.point(point.column(), (size.get() - 1).checked_sub(point.row())?)
            }
            Self::Outside => None,
        }
    }
}

/// Displays a column, and a row from the top, as two letters.
#[derive(Clone, Copy)]
pub(super) struct Cell(pub(super) Point);

impl Cell {
    /// `None` if the point is off that board.
    pub(super) fn of(point: Point, size: Size) -> Option<Self> {
        // Counting rows from the other end undoes itself.
        Place::FromTop(point).on(size).map(Self)
    }

    /// The upper left and the lower right corner of the rectangle between two cells.
    pub(super) fn corners(self, Self(other): Self) -> [Self; 2] {
        [u8::min, u8::max].map(|pick| {
            let (column, row) =
                (pick(self.0.column(), other.column()), pick(self.0.row(), other.row()));
            Point::new(column, row).map_or(self, Self)
        })
    }

    pub(super) fn letters(&self) -> [char; 2] {
        [self.0.letter(), char::from(b'a' + self.0.row())]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [column, row] = self.letters();
        write!(f, "{column}{row}")
    }
}
