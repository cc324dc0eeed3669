//! Where a board's points are in a picture.

use gomoku256_core::{Point, Size};

/// The least wood beyond the outer lines, both sides together, in tenths of the pitch.
const MARGINS: usize = 23;

/// A board in the middle of a picture. All lengths are pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The board's points a side.
    pub size: Size,
    /// From one line to the next.
    pub pitch: usize,
    /// The picture's width.
    pub width: usize,
    /// The picture's height.
    pub height: usize,
}

impl Layout {
    /// The least picture that holds the board and its labels.
    pub const fn square(size: Size, pitch: usize) -> Self {
        let side = (Self::tenths(size) * pitch).div_ceil(10);
        Self { size, pitch, width: side, height: side }
    }

    /// The largest pitch at which the board fits a length.
    pub const fn pitch_within(size: Size, length: usize) -> usize {
        length * 10 / Self::tenths(size)
    }

    const fn tenths(size: Size) -> usize {
        (size.get() as usize - 1) * 10 + MARGINS
    }

    /// From the first line to the last.
    const fn span(self) -> usize {
        (self.size.get() as usize - 1) * self.pitch
    }

    /// Where the top and the left line cross.
    pub(super) const fn origin(self) -> (usize, usize) {
        ((self.width - self.span()) / 2, (self.height - self.span()) / 2)
    }

    /// Where a point's lines cross.
    pub fn center(self, point: Point) -> (usize, usize) {
        let ((left, top), from_top) = (self.origin(), self.size.get() - 1 - point.row());
        (left + usize::from(point.column()) * self.pitch, top + usize::from(from_top) * self.pitch)
    }

    /// The point whose square holds a pixel.
    pub fn point_at(self, x: usize, y: usize) -> Option<Point> {
        let (left, top) = self.origin();
        let line = |at: usize, first| {
            u8::try_from((at + self.pitch / 2).checked_sub(first)? / self.pitch).ok()
        };
        self.size.point(line(x, left)?, (self.size.get() - 1).checked_sub(line(y, top)?)?)
    }

    /// How thick the lines are.
    pub(super) fn line(self) -> usize {
        (self.pitch / 40).max(1)
    }

    /// Half a pixel if the lines' thickness is odd. With this offset they fill whole pixels.
    pub(super) fn phase(self) -> f32 {
        (self.line() % 2) as f32 / 2.0
    }
}
