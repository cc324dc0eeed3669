use super::Rect;
use super::font::{Font, OVERHANG};
use super::rect::TILE_PIXELS;

/// One tile of the screen, painted in screen coordinates. What falls outside it is dropped.
pub(crate) struct Canvas<C> {
    area: Rect,
    pixels: [C; TILE_PIXELS],
}

impl<C: Copy + Default> Canvas<C> {
    pub(super) fn new() -> Self {
        Self { area: Rect::default(), pixels: [C::default(); TILE_PIXELS] }
    }

    pub(super) fn move_to(&mut self, tile: Rect) {
        self.area = tile;
    }

    pub(super) const fn area(&self) -> Rect {
        self.area
    }

    /// The part of `area` that is on the canvas, if any.
    #[inline(never)]
    pub(super) fn clip(&self, area: Rect) -> Option<Rect> {
        Some(self.area.intersection(area)).filter(|part| !part.is_empty())
    }

    pub(super) fn pixels(&self) -> &[C] {
        &self.pixels[..(self.area.width * self.area.height) as usize]
    }

    /// Lets `paint` change each row of an area that is on the canvas, given its leftmost pixel's
    /// coordinates. Out of line, the rows' loops keep their variables in a Cortex-M0's registers.
    #[inline(never)]
    pub(super) fn for_each_row(&mut self, area: Rect, paint: &mut dyn FnMut(i32, i32, &mut [C])) {
        let part = self.area.intersection(area);
        if part.is_empty() {
            return;
        }
        let mut start = ((part.y - self.area.y) * self.area.width + part.x - self.area.x) as usize;
        for y in part.y..part.bottom() {
            paint(part.x, y, &mut self.pixels[start..][..part.width as usize]);
            start += self.area.width as usize;
        }
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, area: Rect, color: C) {
        self.for_each_row(area, &mut |_, _, row| row.fill(color));
    }

    /// Fills the whole canvas.
    #[inline(never)]
    pub(super) fn clear(&mut self, color: C) {
        self.pixels = [color; TILE_PIXELS];
    }

    /// Paints the set bits of a picture that has a byte for each row, the lowest bit on the left.
    #[inline(never)]
    pub(super) fn stamp(&mut self, x: i32, y: i32, rows: &[u8], color: C) {
        let (left, top) = (x - self.area.x, y - self.area.y);
        let (hidden, shown) = ((-left).max(0), (self.area.width - left).min(8));
        if hidden >= shown {
            return;
        }
        let mask = (1 << shown) - 1;
        let mut start = top * self.area.width + left + hidden;
        for (y, &row) in (top..self.area.height).zip(rows) {
            let (mut bits, mut index) = ((u32::from(row) & mask) >> hidden, start as usize);
            while bits != 0 && y >= 0 {
                if bits & 1 != 0 {
                    self.pixels[index % TILE_PIXELS] = color;
                }
                bits >>= 1;
                index += 1;
            }
            start += self.area.width;
        }
    }

    /// The outermost pixels of an area.
    #[inline(never)]
    pub(super) fn frame(&mut self, area: Rect, color: C) {
        self.fill(area.band(0, 1), color);
        self.fill(area.band(area.height - 1, 1), color);
        self.fill(Rect { width: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, color);
    }

    /// A triangle at each end of an area, pointing out, with its tip `inset` pixels inside.
    pub(super) fn arrows(&mut self, area: Rect, inset: i32, length: i32, color: C) {
        let y = area.center().1;
        for reach in 0..length {
            for x in [area.x + inset + reach, area.right() - 1 - inset - reach] {
                self.fill(Rect::new(x, y - reach, 1, 2 * reach + 1), color);
            }
        }
    }

    /// Text with its top left corner on a pixel.
    #[inline(never)]
    pub(super) fn text(&mut self, mut left: i32, top: i32, font: &Font, mut text: &[u8], color: C) {
        if top - OVERHANG >= self.area.bottom() || top + font.height + OVERHANG <= self.area.y {
            return;
        }
        while left < self.area.right()
            && let Some(glyph) = font.take_glyph(&mut text)
        {
            if left + glyph.width >= self.area.x {
                self.stamp(left, top - glyph.rise, glyph.rows, color);
                if let Some(rows) = glyph.more_rows {
                    self.stamp(left + 8, top - glyph.rise, rows, color);
                }
            }
            left += glyph.width + 1;
        }
    }

    pub(super) fn text_centered(&mut self, area: Rect, font: &Font, text: &[u8], color: C) {
        let Rect { x, y, .. } = area.centered(font.width_of(text), font.height);
        self.text(x, y, font, text, color);
    }
}
