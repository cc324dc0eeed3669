pub(super) const TILE_PIXELS: usize = 256;

/// An area of the screen. embedded-graphics' `Rectangle` saturates at every step, which on a
/// Cortex-M0 costs more than the painting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The square that reaches this far from a pixel.
    pub(crate) const fn around(x: i32, y: i32, reach: i32) -> Self {
        Self::new(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle pixel, or the one above and left of the middle.
    pub(crate) const fn center(self) -> (i32, i32) {
        (self.x + ((self.width - 1) >> 1), self.y + ((self.height - 1) >> 1))
    }

    /// An area of this size in the middle.
    pub(crate) const fn centered(self, width: i32, height: i32) -> Self {
        let (left, top) = ((self.width - width) >> 1, (self.height - height) >> 1);
        Self::new(self.x + left, self.y + top, width, height)
    }

    pub(crate) const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// The full width, from `top` pixels down.
    pub(crate) const fn band(self, top: i32, height: i32) -> Self {
        Self::new(self.x, self.y + top, self.width, height)
    }

    /// What is left above, and the bottom part.
    #[cfg(feature = "touch")]
    pub(crate) const fn split_off_bottom(self, height: i32) -> (Self, Self) {
        (self.band(0, self.height - height), self.band(self.height - height, height))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub(crate) const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The least area that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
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
