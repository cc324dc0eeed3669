//! A match: in the status where that is a column, and otherwise above and below the board.

use embedded_graphics::pixelcolor::BinaryColor;

use super::{Canvas, Card, Epaper, Font, INK, MEDIUM, PAPER, Rect, SMALL};
use super::{board, font_for, paint_row, status};
use crate::paint::club::{self, Margins};
use crate::scene::{Language, Match, Scene, Seat, Text};

/// The status's lines: two for the seats, one for the detail, and three for either the choices or
/// the headline, the cursor and the guide.
const LINES: i32 = 6;

impl Epaper {
    pub(super) fn margins(&self, scene: &Scene) -> Option<Margins> {
        let club = scene.club().filter(|_| !self.has_column())?;
        Some(Margins::new(self.table, club, 12, 13))
    }

    /// The part of the table that is left for the board.
    pub(super) fn board_area(&self, scene: &Scene) -> Rect {
        self.margins(scene).map_or(self.table, |margins| margins.board)
    }

    pub(super) fn choices<'a>(&self, scene: &'a Scene) -> Option<Card<'a>> {
        let rows = &scene.club().filter(|club| !club.choices.is_empty())?.choices;
        Some(match self.margins(scene) {
            Some(margins) => Card::spread(rows, margins.guide, &SMALL),
            None => {
                let first = self.line(1);
                let area = Rect { height: rows.len() as i32 * first.height, ..first };
                Card::spread(rows, area, self.column_font())
            }
        })
    }

    pub(super) fn paint_match(
        &self,
        canvas: &mut Canvas<BinaryColor>,
        scene: &Scene,
        club: &Match,
    ) {
        let choices = self.choices(scene);
        match self.margins(scene) {
            Some(margins) => {
                let places = margins.paint_score(canvas, club, &SMALL, INK);
                for (seat, area) in club.seats.iter().zip(places) {
                    paint_seat(canvas, area, (seat, scene.status.language), &SMALL);
                }
                if let (Some(guide), None) = (club.guide, &choices) {
                    canvas.text_centered(margins.guide, &SMALL, guide.as_bytes(), INK);
                }
                status::paint_line(canvas, scene, self.status);
            }
            None if scene.sheet.is_open() || canvas.clip(self.status).is_none() => {}
            None => self.paint_column(canvas, scene, club),
        }
        if let Some(card) = choices {
            card.rows().for_each(|(row, area)| paint_row(canvas, row, area, card.font));
        }
    }

    fn paint_column(&self, canvas: &mut Canvas<BinaryColor>, scene: &Scene, club: &Match) {
        let (status, font) = (&scene.status, self.column_font());
        let detail = self.line(i32::from(club.choices.is_empty()));
        let detail = detail.centered(detail.width, detail.height.min(font.height + 5));
        if club.choices.is_empty() {
            status::paint_label(canvas, self.line(0), font, status.side, status.headline(), INK);
            if !status.is_over {
                let cursor = Text::default().and_point(scene.cursor);
                canvas.text_centered(self.line(2), font, cursor.bytes(), INK);
            }
            let fits = |guide: &&str| SMALL.width_of(guide.as_bytes()) <= self.line(3).width;
            let guide = club.guide.filter(fits).unwrap_or_default();
            canvas.text_centered(self.line(3), &SMALL, guide.as_bytes(), INK);
            status::paint_detail(canvas, detail, font, status);
        } else {
            // Inverted, it would look like the selected choice.
            canvas.text_centered(detail, font, status.detail.bytes(), INK);
        }
        let font = if self.line(4).width < 90 { &SMALL } else { &MEDIUM };
        canvas.fill(self.line(4).band(0, 1), INK);
        for (seat, row) in club.seats.iter().zip([self.line(4), self.line(5)]) {
            let row = row.centered(row.width, row.height.min(font.height + 4));
            let area = club::paint_wins(canvas, row, seat, font, INK);
            paint_seat(canvas, area, (seat, status.language), font);
        }
    }

    fn line(&self, index: i32) -> Rect {
        let (area, height) = (self.status, (self.status.height / LINES).min(26));
        let width = (area.width - area.width / 16).min(160);
        area.centered(width, LINES * height).band(index * height, height)
    }

    fn column_font(&self) -> &'static Font {
        font_for(self.status.width, self.line(0).height)
    }
}

fn paint_seat(
    canvas: &mut Canvas<BinaryColor>,
    area: Rect,
    (seat, words): (&Seat, Language),
    font: &Font,
) {
    let ink = if seat.has_turn { PAPER } else { INK };
    if seat.has_turn {
        canvas.fill(area, INK);
    }
    let reach = font.height / 2 - 1;
    let (x, y) = (area.x + reach + 2, area.center().1);
    canvas.fill(Rect::around(x, y, reach + 1), PAPER);
    board::stone(canvas, (x, y), reach, seat.color);
    club::paint_seat(canvas, area, (seat, words), font, ink);
}
