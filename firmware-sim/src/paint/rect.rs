use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

pub(super) const TILE_PIXELS: usize = 256;

/// An area of the screen. embedded-graphics' `Rectangle` saturates at every step, which on a
/// Cortex-M0 costs more than the painting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
}

impl Rect {
    /// From its top left pixel and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The square that reaches this far from a pixel.
    pub const fn around(x: i32, y: i32, reach: i32) -> Self {
        Self::new(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle pixel, or the one above and left of the middle.
    pub const fn center(self) -> (i32, i32) {
        (self.x + ((self.width - 1) >> 1), self.y + ((self.height - 1) >> 1))
    }

    /// An area of this size in the middle.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        let (left, top) = ((self.width - width) >> 1, (self.height - height) >> 1);
        Self::new(self.x + left, self.y + top, width, height)
    }

    /// Smaller by this much on every side, or larger if that is negative.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// The full width, from `top` pixels down.
    pub const fn band(self, top: i32, height: i32) -> Self {
        Self::new(self.x, self.y + top, self.width, height)
    }

    /// What is left above, and the bottom part.
    #[cfg(feature = "touch")]
    pub(crate) const fn split_off_bottom(self, height: i32) -> (Self, Self) {
        (self.band(0, self.height - height), self.band(self.height - height, height))
    }

    /// Whether it has no pixels.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether a pixel is in it.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// What is in both, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The least area that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Cuts the area into pieces of at most [`TILE_PIXELS`].
    pub(crate) fn for_each_tile(self, mut visit: impl FnMut(Self)) {
        if self.is_empty() {
            return;
        }
        let height = self.height.min(16);
        let width = (TILE_PIXELS as u32 / height as u32) as i32;
        let mut tile = Self { width, height, ..self };
        while tile.y < self.bottom() {
            visit(tile.intersection(self));
            tile.x += width;
            if tile.x >= self.right() {
                tile.x = self.x;
                tile.y += height;
            }
        }
    }
}

impl From<Rect> for Rectangle {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self::new(Point::new(x, y), Size::new(width.max(0) as u32, height.max(0) as u32))
    }
}
