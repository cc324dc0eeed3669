//! The skin for ink: a board as large as the panel allows, and a status that stands still.

mod board;
mod club;
mod status;

use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::BinaryColor;

use super::canvas::Canvas;
use super::card::Card;
use super::font::{BOLD, Font, MEDIUM, SMALL, least_row_height};
use super::grid::Grid;
use super::{DisplayTooSmall, Rect, Repaint, Skin, Target};
use crate::scene::{Row, RowKind, Scene};

const INK: BinaryColor = BinaryColor::On;
const PAPER: BinaryColor = BinaryColor::Off;

/// A status with this much room each way is a column, and the dialogs take its place.
const COLUMN_SIDE: i32 = 64;

/// The look for e-paper, from 128x64 up. [`BinaryColor::On`] is ink, as in `epd-waveshare`.
///
/// Nothing on it moves by itself, and only pixels that change are drawn.
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use gomoku256_core::controller::{Controller, Settings};
/// use gomoku256_firmware_sim::{App, Epaper, NoEngine};
///
/// let skin = Epaper::new(Size::new(296, 128))?;
/// let app = App::new(skin, Controller::new(Settings::default()), NoEngine);
/// assert!(!app.is_idle(), "the first poll has all to draw");
/// assert!(Epaper::new(Size::new(96, 16)).is_err());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Epaper {
    bounds: Rect,
    table: Rect,
    status: Rect,
}

impl Epaper {
    /// The smallest display.
    pub const MIN_SIZE: Size = Size::new(128, 64);

    /// Lays the game out for a display.
    ///
    /// # Errors
    /// If the display is under [`MIN_SIZE`](Self::MIN_SIZE).
    pub fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_SIZE)?;
        let line_height = if bounds.width < status::WIDE_LINE { 11 } else { 18 };
        let beside = bounds.height.min(bounds.width - COLUMN_SIDE);
        let above = bounds.width.min(bounds.height - line_height);
        let (table, status) = if beside >= above {
            (
                Rect { width: beside, ..bounds },
                Rect { x: beside, width: bounds.width - beside, ..bounds },
            )
        } else {
            (bounds.band(0, above), bounds.band(above, bounds.height - above))
        };
        Ok(Self { bounds, table, status })
    }

    fn has_column(&self) -> bool {
        self.status.height >= COLUMN_SIDE
    }

    fn card<'a>(&self, scene: &'a Scene) -> Option<Card<'a>> {
        let (sheet, least) = (&scene.sheet, least_row_height(scene.status.language));
        let (room, padding) = if self.has_column() { (self.status, 0) } else { (self.table, 5) };
        let height = ((room.height - 2 * padding) / sheet.room_needed()).clamp(least, 26);
        let font = font_for(room.width, height);
        let width = (room.width - room.width / 16 - 2 * padding).min(font.height * 10);
        sheet
            .is_open()
            .then(|| Card::list(sheet, room, Rect::new(0, 0, width, height), padding, font))
    }
}

impl Skin for Epaper {
    type Color = BinaryColor;

    const IS_SLOW: bool = true;

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn paint(&self, scene: &Scene, canvas: &mut Canvas<BinaryColor>) {
        canvas.clear(PAPER);
        board::paint(canvas, scene, &Grid::within(self.board_area(scene), scene.size()));
        let card = self.card(scene);
        if let Some(club) = scene.club() {
            self.paint_match(canvas, scene, club);
        } else if canvas.clip(self.status).is_some() {
            match (self.has_column(), &card) {
                (true, Some(_)) => {}
                (true, None) => status::paint_column(canvas, scene, self.status),
                (false, _) => status::paint_line(canvas, scene, self.status),
            }
        }
        if let Some(card) = card.filter(|card| canvas.clip(card.area).is_some()) {
            if !self.has_column() {
                canvas.fill(card.area, PAPER);
                canvas.frame(card.area.inset(1), INK);
            }
            card.rows().for_each(|(row, area)| paint_row(canvas, row, area, card.font));
            if let Some(scroll) = card.scroll {
                canvas.scroll_bar(Rect { width: 1, ..card.scroll_track() }, scroll, INK);
            }
        }
    }

    fn damage(&self, old: &Scene, new: &Scene, repaint: &mut impl Repaint) {
        let grid = Grid::within(self.board_area(new), new.size());
        for point in new.changes_from(old) | new.crosshair_changes_from(old) {
            repaint.changes_in(grid.cell(point).inset(-1), old);
        }
        let dialog_differs = old.sheet != new.sheet;
        if dialog_differs && !self.has_column() {
            repaint.changes_in(self.table, old);
        }
        if let Some(margins) = self.margins(new) {
            margins.damage(old, new, repaint);
        }
        if dialog_differs
            || old.club() != new.club()
            || old.status != new.status
            || old.cursor != new.cursor
        {
            repaint.changes_in(self.status, old);
        }
    }

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target {
        let choice = self.choices(scene).and_then(|card| card.row_at(x, y));
        match self.card(scene).map(|card| card.target(x, y)).or(choice) {
            Some(target) => target,
            None if self.status.contains(x, y) => Target::Status,
            None => Target::on_board(&Grid::within(self.board_area(scene), scene.size()), x, y),
        }
    }
}

/// The largest font whose longest line fits this room.
fn font_for(width: i32, height: i32) -> &'static Font {
    match (width, height) {
        (96.., 17..) => &BOLD,
        (84.., 11..) => &MEDIUM,
        _ => &SMALL,
    }
}

fn paint_row(canvas: &mut Canvas<BinaryColor>, row: &Row, area: Rect, font: &Font) {
    let ink = if row.is_selected { PAPER } else { INK };
    canvas.fill(area, ink.invert());
    let label = status::paint_label(canvas, area, font, row.stone, row.text, ink);
    if !row.is_enabled {
        canvas.fill(Rect::new(label.x - 2, label.center().1, label.width + 4, 1), ink);
    }
    if matches!(row.kind, RowKind::Choice(_)) {
        canvas.arrows(area, area.height / 4, font.height / 3, ink);
    }
}
