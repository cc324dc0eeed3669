//! The panel in a match: both seats at the top, and the lens, the choices or the result below.

use embedded_graphics::pixelcolor::BinaryColor::{self, On};
use gomoku256_core::{Bitboard, Point};

use super::{Canvas, Grid, LENS_PITCH, Oled, Rect, SMALL, paint_row, row_height, sprites};
use crate::paint::card::Card;
use crate::paint::club;
use crate::scene::{Match, Scene};

impl Oled {
    /// Between the seats and the footer.
    pub(super) fn middle(&self, scene: &Scene) -> Rect {
        self.panel.band(2 * row_height(scene), self.panel.height - 3 * row_height(scene))
    }

    pub(super) fn seats(&self, scene: &Scene) -> Rect {
        self.panel.band(0, 2 * row_height(scene))
    }

    /// The room for the lens, and how many of the board's rows that holds with the frame.
    pub(super) fn lens_in_match(&self, scene: &Scene) -> (Rect, u8) {
        let middle = self.middle(scene);
        (middle.band(1, middle.height), ((middle.height - 5) / LENS_PITCH) as u8)
    }

    /// Three rows of Chinese take the footer's place too.
    pub(super) fn choices<'a>(&self, scene: &'a Scene) -> Option<Card<'a>> {
        let club = scene.club().filter(|club| !club.choices.is_empty())?;
        let (middle, height) = (self.middle(scene), 11 * club.choices.len() as i32);
        let room = if height > middle.height { middle.union(self.footer(scene)) } else { middle };
        Some(Card::spread(&club.choices, room.centered(room.width, height), &SMALL))
    }

    pub(super) fn paint_match(
        &self,
        canvas: &mut Canvas<BinaryColor>,
        scene: &Scene,
        club: &Match,
    ) {
        for (seat, top) in club.seats.iter().zip([0, row_height(scene)]) {
            let row = self.panel.band(top, row_height(scene));
            let area = club::paint_wins(canvas, row, seat, &SMALL, On);
            let ink = BinaryColor::from(!seat.has_turn);
            canvas.fill(area, ink.invert());
            sprites::icon(canvas, area.x + 4, area.center().1, Some(seat.color), ink);
            club::paint_seat(canvas, area, (seat, scene.status.language), &SMALL, ink);
        }
        if let Some(card) = self.choices(scene) {
            card.rows().for_each(|(row, area)| paint_row(canvas, row, area));
        } else if scene.status.is_over {
            canvas.text_centered(self.middle(scene), &SMALL, scene.status.headline().bytes(), On);
        }
    }
}

/// One bit cannot shade a cell of four pixels, so the allowed area has a dotted edge.
pub(super) fn paint_edge(
    canvas: &mut Canvas<BinaryColor>,
    grid: &Grid,
    allowed: &Bitboard,
    point: Point,
) {
    let ((x, y), reach) = (grid.cell(point).center(), grid.pitch / 2);
    for (right, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let neighbor = point.offset(right, up).filter(|&other| grid.size.contains(other));
        if neighbor.is_some_and(|other| allowed.contains(other) != allowed.contains(point)) {
            let (right, up) = (i32::from(right), i32::from(up));
            for along in (-reach..=reach).step_by(2) {
                let (x, y) = (x + right * reach + up * along, y - up * reach + right * along);
                canvas.fill(Rect::around(x, y, 0), On);
            }
        }
    }
}
