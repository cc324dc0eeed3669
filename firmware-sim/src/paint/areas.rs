//! Where a picture changed, in a few rectangles.

use embedded_graphics::prelude::{Dimensions, DrawTarget, Pixel, Size};
use embedded_graphics::primitives::Rectangle;
use heapless::Vec;

use super::Rect;

/// Changes that are closer than this share a rectangle. Panels address their rows by the byte, so
/// two rectangles stay apart when they are widened to whole bytes.
const LEAST_GAP: i32 = 16;
const MOST: usize = 8;

/// Up to 8 rectangles, at least 16 pixels apart, that hold every pixel that was drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Areas(Vec<Rect, MOST, u8>);

impl Areas {
    /// The rectangles, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = Rectangle> {
        self.0.iter().map(|&area| area.into())
    }

    /// Whether nothing was drawn.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The least rectangle around them all.
    pub fn envelope(&self) -> Option<Rectangle> {
        self.0.iter().copied().reduce(Rect::union).map(Rectangle::from)
    }

    fn add(&mut self, drawn: &Rectangle) {
        let Rectangle { top_left, size } = *drawn;
        let mut area = Rect::new(top_left.x, top_left.y, size.width as i32, size.height as i32);
        while let Some(index) = self.partner_for(area) {
            area = area.union(self.0.swap_remove(index));
        }
        let pushed = self.0.push(area);
        debug_assert!(pushed.is_ok(), "a full list always has a partner");
    }

    /// One that is near; or with no room for another, the one that would take in least besides.
    fn partner_for(&self, area: Rect) -> Option<usize> {
        let is_near = |other: &Rect| !other.intersection(area.inset(-LEAST_GAP)).is_empty();
        let pixels = |area: Rect| area.width * area.height;
        let growth = |&index: &usize| pixels(self.0[index].union(area)) - pixels(self.0[index]);
        let cheapest = || (0..MOST).filter(|_| self.0.is_full()).min_by_key(growth);
        self.0.iter().position(is_near).or_else(cheapest)
    }
}

/// A display that notes where it is drawn on.
pub(crate) struct Recorder<'a, D> {
    pub(crate) display: &'a mut D,
    pub(crate) areas: Areas,
}

impl<D: Dimensions> Dimensions for Recorder<'_, D> {
    fn bounding_box(&self) -> Rectangle {
        self.display.bounding_box()
    }
}

impl<D: DrawTarget> DrawTarget for Recorder<'_, D> {
    type Color = D::Color;
    type Error = D::Error;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = Pixel<D::Color>>,
    {
        let note = |pixel: &Pixel<_>| self.areas.add(&Rectangle::new(pixel.0, Size::new(1, 1)));
        self.display.draw_iter(pixels.into_iter().inspect(note))
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = D::Color>,
    {
        self.areas.add(area);
        self.display.fill_contiguous(area, colors)
    }
}
