//! Stones and marks in one bit a pixel, at three sizes.

use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use gomoku256_core::Color;

use super::{Canvas, Rect};
use crate::scene::{Cell, Mark};

/// Cells wider than this would leave the largest stones far apart.
pub(super) const MAX_PITCH: i32 = 8;

/// Rows of a square picture, the lowest bit on the left.
type Sprite = &'static [u8];

pub(super) struct Set {
    hollow: Sprite,
    solid: Sprite,
    cross: Sprite,
}

static SMALL: Set = Set {
    hollow: &[0b111, 0b101, 0b111],
    solid: &[0b111, 0b111, 0b111],
    cross: &[0b101, 0b010, 0b101],
};

static MEDIUM: Set = Set {
    hollow: &[0b01110, 0b10001, 0b10001, 0b10001, 0b01110],
    solid: &[0b01110, 0b11111, 0b11111, 0b11111, 0b01110],
    cross: &[0b101, 0b010, 0b101],
};

static LARGE: Set = Set {
    hollow: &[0b0011100, 0b0100010, 0b1000001, 0b1000001, 0b1000001, 0b0100010, 0b0011100],
    solid: &[0b0011100, 0b0111110, 0b1111111, 0b1111111, 0b1111111, 0b0111110, 0b0011100],
    cross: &[0b10001, 0b01010, 0b00100, 0b01010, 0b10001],
};

const DOT: Sprite = &[1];
const PLUS: Sprite = &[0b010, 0b111, 0b010];
const HOURGLASS: Sprite = &[0b111, 0b010, 0b111];
const LARGE_HOURGLASS: Sprite = &[0b11111, 0b01110, 0b00100, 0b01110, 0b11111];
const CORNERS: Sprite = &[0b10001, 0, 0, 0, 0b10001];

pub(super) fn for_pitch(pitch: i32) -> &'static Set {
    match pitch {
        ..6 => &SMALL,
        6..8 => &MEDIUM,
        _ => &LARGE,
    }
}

impl Set {
    /// Paints a cell around its middle pixel. Only lit pixels reach past the stone, so that
    /// neighbours can be painted in any order.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas<BinaryColor>,
        x: i32,
        y: i32,
        cell: Cell,
        has_cursor: bool,
    ) {
        let reach = self.solid.len() as i32 / 2 + 1;
        let is_lit = matches!(cell.mark, Some(Mark::Winning | Mark::Foul));
        if is_lit {
            canvas.fill(Rect::around(x, y, reach), On);
        }
        let ink = BinaryColor::from(!is_lit);
        let sprite = match (cell.stone, cell.mark) {
            (Some(color), _) => self.stone(color, ink),
            (None, Some(_)) => self.cross,
            (None, None) => DOT,
        };
        stamp(canvas, x, y, sprite, ink);
        if cell.mark == Some(Mark::LastMove) {
            let contrast = if cell.stone == Some(Color::Black) { On } else { Off };
            match reach {
                2 => stamp(canvas, x, y, CORNERS, On),
                3 => stamp(canvas, x, y, DOT, contrast),
                _ => stamp(canvas, x, y, PLUS, contrast),
            }
        }
        if has_cursor {
            canvas.frame(Rect::around(x, y, reach), On);
        }
    }

    /// The dashes of a crosshair that runs down or across through a blank cell.
    pub(super) fn paint_crosshair(
        &self,
        canvas: &mut Canvas<BinaryColor>,
        x: i32,
        y: i32,
        (down, across): (bool, bool),
    ) {
        let square = Rect::around(x, y, self.solid.len() as i32 / 2);
        canvas.fill(Rect { x, width: down.into(), ..square }, On);
        canvas.fill(Rect { y, height: across.into(), ..square }, On);
    }

    /// A fifth move on offer.
    pub(super) fn paint_offer(&self, canvas: &mut Canvas<BinaryColor>, x: i32, y: i32) {
        stamp(canvas, x, y, if self.solid.len() < 5 { HOURGLASS } else { LARGE_HOURGLASS }, On);
    }

    /// A stone is solid where the ink has its colour.
    fn stone(&self, color: Color, ink: BinaryColor) -> Sprite {
        if (color == Color::White) == ink.is_on() { self.solid } else { self.hollow }
    }
}

/// A stone beside text.
pub(super) fn icon(
    canvas: &mut Canvas<BinaryColor>,
    x: i32,
    y: i32,
    stone: Option<Color>,
    ink: BinaryColor,
) {
    if let Some(color) = stone {
        stamp(canvas, x, y, LARGE.stone(color, ink), ink);
    }
}

fn stamp(canvas: &mut Canvas<BinaryColor>, x: i32, y: i32, sprite: Sprite, ink: BinaryColor) {
    let reach = (sprite.len() / 2) as i32;
    canvas.stamp(x - reach, y - reach, sprite, ink);
}
