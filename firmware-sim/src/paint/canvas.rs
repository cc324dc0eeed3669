use core::convert::Infallible;

use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel, PixelColor};
use embedded_graphics::primitives::Rectangle;

use super::Rect;
use super::font::{Font, OVERHANG};
use super::rect::TILE_PIXELS;
use crate::scene::Scroll;

/// One tile of the screen, painted in screen coordinates. What falls outside it is dropped.
///
/// It is a [`DrawTarget`] too, for embedded-graphics' shapes, images and fonts.
#[derive(Debug)]
pub struct Canvas<C> {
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

    /// The tile.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The part of `area` that is on the canvas, if any.
    #[inline(never)]
    pub fn clip(&self, area: Rect) -> Option<Rect> {
        Some(self.area.intersection(area)).filter(|part| !part.is_empty())
    }

    pub(super) fn pixels(&self) -> &[C] {
        &self.pixels[..(self.area.width * self.area.height) as usize]
    }

    /// Lets `paint` change each row of an area that is on the canvas, given its leftmost pixel's
    /// coordinates. Out of line, the rows' loops keep their variables in a Cortex-M0's registers.
    #[inline(never)]
    pub fn for_each_row(&mut self, area: Rect, paint: &mut dyn FnMut(i32, i32, &mut [C])) {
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

    /// Lets `paint` draw on the part of the canvas that is in `area`, and nowhere else.
    pub fn within(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let Some(part) = self.clip(area) else { return };
        let mut window = Self { area: part, pixels: self.pixels };
        let place = |y: i32| ((y - part.y) * part.width) as usize..;
        self.for_each_row(part, &mut |_, y, row| {
            window.pixels[place(y)][..row.len()].copy_from_slice(row)
        });
        paint(&mut window);
        self.for_each_row(part, &mut |_, y, row| {
            row.copy_from_slice(&window.pixels[place(y)][..row.len()])
        });
    }

    /// Fills an area.
    #[inline(never)]
    pub fn fill(&mut self, area: Rect, color: C) {
        self.for_each_row(area, &mut |_, _, row| row.fill(color));
    }

    /// Fills the whole canvas.
    #[inline(never)]
    pub fn clear(&mut self, color: C) {
        self.pixels = [color; TILE_PIXELS];
    }

    /// Paints the set bits of a picture that has a byte for each row, the lowest bit on the left.
    #[inline(never)]
    pub fn stamp(&mut self, x: i32, y: i32, rows: &[u8], color: C) {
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
    pub fn frame(&mut self, area: Rect, color: C) {
        self.fill(area.band(0, 1), color);
        self.fill(area.band(area.height - 1, 1), color);
        self.fill(Rect { width: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, color);
    }

    /// A triangle at each end of an area, pointing out, with its tip `inset` pixels inside.
    pub fn arrows(&mut self, area: Rect, inset: i32, length: i32, color: C) {
        let y = area.center().1;
        for reach in 0..length {
            for x in [area.x + inset + reach, area.right() - 1 - inset - reach] {
                self.fill(Rect::new(x, y - reach, 1, 2 * reach + 1), color);
            }
        }
    }

    /// A scroll bar in one colour: a dotted track, and a solid thumb.
    pub fn scroll_bar(&mut self, track: Rect, scroll: Scroll, color: C) {
        for y in (track.y..track.bottom()).step_by(3) {
            self.fill(Rect::new(track.x, y, 1, 1), color);
        }
        let (top, height) = scroll.thumb(track.height);
        self.fill(track.band(top, height), color);
    }

    /// UTF-8 text with its top left corner on a pixel.
    #[inline(never)]
    pub fn text(&mut self, mut left: i32, top: i32, font: &Font, mut text: &[u8], color: C) {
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

    /// Text in the middle of an area.
    pub fn text_centered(&mut self, area: Rect, font: &Font, text: &[u8], color: C) {
        let Rect { x, y, .. } = area.centered(font.width_of(text), font.height);
        self.text(x, y, font, text, color);
    }
}

impl<C> Dimensions for Canvas<C> {
    fn bounding_box(&self) -> Rectangle {
        self.area.into()
    }
}

impl<C: PixelColor> DrawTarget for Canvas<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        let area = self.area;
        for Pixel(at, color) in pixels.into_iter().filter(|Pixel(at, _)| area.contains(at.x, at.y))
        {
            self.pixels[((at.y - area.y) * area.width + at.x - area.x) as usize] = color;
        }
        Ok(())
    }
}
