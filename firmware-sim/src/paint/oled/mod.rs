//! The monochrome skin: the whole board, and beside it a lens and the status, or the open dialog.

mod club;
mod sprites;

use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::BinaryColor::{self, Off, On};
use gomoku256_core::Point;

use super::canvas::Canvas;
use super::font::{SMALL, least_row_height};
use super::grid::Grid;
use super::{DisplayTooSmall, Rect, Repaint, Skin, Target};
use crate::scene::{Row, RowKind, Scene, Scroll, Text, Tone};

const PANEL_SIDE: i32 = 64;
/// In English and without the club, every dialog fits.
const CAN_SCROLL: bool = crate::CLUB || cfg!(feature = "chinese");
const LENS_PITCH: i32 = 8;
const LENS_COLUMNS: u8 = 7;
const LENS_ROWS: u8 = 5;

/// The monochrome look, for 128x64 and up: the whole board, and a magnified view of the cursor's
/// surroundings. Black stones are hollow and white ones lit.
///
/// ```
/// use embedded_graphics::prelude::Size;
/// use gomoku256_core::controller::{Controller, Settings};
/// use gomoku256_firmware_sim::{App, Oled, NoEngine};
///
/// let skin = Oled::new(Size::new(128, 64))?;
/// let app = App::new(skin, Controller::new(Settings::default()), NoEngine);
/// assert!(!app.is_idle(), "the first poll has all to draw");
/// assert!(Oled::new(Size::new(96, 16)).is_err());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Oled {
    bounds: Rect,
    board: Rect,
    panel: Rect,
}

impl Oled {
    /// The smallest display.
    pub const MIN_SIZE: Size = Size::new(128, 64);

    /// Lays the game out for a display.
    ///
    /// # Errors
    /// If the display is under [`MIN_SIZE`](Self::MIN_SIZE).
    pub fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_SIZE)?;
        let side = bounds.height.min(bounds.width - PANEL_SIDE).min(sprites::MAX_PITCH * 16);
        let both = bounds.centered(side + PANEL_SIDE, side);
        let panel = Rect { x: both.x + side + 2, width: PANEL_SIDE - 2, ..both };
        let panel = panel.centered(panel.width, PANEL_SIDE);
        Ok(Self { bounds, board: Rect { width: side, ..both }, panel })
    }

    fn header(&self) -> Rect {
        self.panel.band(0, SMALL.height)
    }

    fn footer(&self, scene: &Scene) -> Rect {
        self.panel.band(PANEL_SIDE - row_height(scene), row_height(scene))
    }

    /// The inside of the lens, and the whole board as it would lie behind it.
    #[inline(never)]
    fn lens(&self, scene: &Scene) -> (Rect, Grid) {
        let (size, focus) = (scene.size(), scene.focus());
        let (room, rows) = match scene.club() {
            Some(_) => self.lens_in_match(scene),
            None => (self.panel, LENS_ROWS),
        };
        let columns = LENS_COLUMNS.min(size.get());
        let pixels = |cells: u8| i32::from(cells) * LENS_PITCH;
        let hidden = |at: u8, shown| pixels(at.saturating_sub(shown / 2).min(size.get() - shown));
        let glass = room.centered(pixels(columns), pixels(rows));
        let side = pixels(size.get());
        let x = glass.x - hidden(focus.column(), columns);
        let y = glass.bottom() + hidden(focus.row(), rows) - side;
        (glass, Grid { area: Rect::new(x, y, side, side), pitch: LENS_PITCH, size })
    }

    fn row_area(&self, scene: &Scene, index: usize) -> Rect {
        let height = row_height(scene);
        let top = (PANEL_SIDE - shown_rows(scene).len() as i32 * height) / 2;
        let row = self.panel.band(top + index as i32 * height, height);
        // The rows move into the gap beside the board, to make room for a scroll bar.
        if scroll(scene).is_some() { Rect { x: row.x - 2, ..row } } else { row }
    }

    /// The panel, with the gap on its left if a list can move there.
    fn dialog_room(&self) -> Rect {
        let gap = if CAN_SCROLL { 2 } else { 0 };
        Rect { x: self.panel.x - gap, width: self.panel.width + gap, ..self.panel }
    }

    fn paint_status(&self, scene: &Scene, canvas: &mut Canvas<BinaryColor>) {
        let (status, header, footer) = (&scene.status, self.header(), self.footer(scene));
        if let Some(club) = scene.club() {
            self.paint_match(canvas, scene, club);
        } else if canvas.clip(header).is_some() {
            sprites::icon(canvas, header.x + 5, header.y + 3, status.side, On);
            canvas.text(header.x + 12, header.y, &SMALL, status.headline().bytes(), On);
            if !status.is_over {
                let cursor = Text::default().and_point(scene.cursor);
                let left = header.right() - 1 - SMALL.width_of(cursor.bytes());
                canvas.text(left, header.y, &SMALL, cursor.bytes(), On);
            }
        }
        if self.choices(scene).is_some_and(|card| card.area.bottom() > footer.y) {
            return;
        }
        let ink = if status.tone == Tone::Quiet { On } else { Off };
        canvas.fill(footer, ink.invert());
        canvas.text_centered(footer, &SMALL, status.detail.bytes(), ink);
        let width = status.progress_of(footer.width);
        canvas.for_each_row(Rect { width, ..footer }, &mut |_, _, row| {
            row.iter_mut().for_each(|pixel| *pixel = pixel.invert());
        });
    }
}

impl Skin for Oled {
    type Color = BinaryColor;

    fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline(never)]
    fn paint(&self, scene: &Scene, canvas: &mut Canvas<BinaryColor>) {
        canvas.clear(Off);
        if canvas.clip(self.board.inset(-1)).is_some() {
            paint_board(canvas, scene, &Grid::within(self.board, scene.size()), self.board);
        }
        if canvas.clip(self.dialog_room()).is_none() {
            return;
        }
        for (index, row) in shown_rows(scene).iter().enumerate() {
            paint_row(canvas, row, self.row_area(scene, index));
        }
        if let Some(scroll) = scroll(scene) {
            let track = Rect { x: self.panel.right() - 1, width: 1, ..self.panel };
            canvas.scroll_bar(track, scroll, On);
        }
        if scene.sheet.is_open() {
            return;
        }
        if has_lens(scene) {
            let (glass, grid) = self.lens(scene);
            paint_board(canvas, scene, &grid, glass);
            // Chinese lines are higher, and the frame keeps clear of them.
            let top = if row_height(scene) > SMALL.height { 2 } else { 3 };
            let frame =
                Rect::new(glass.x - 3, glass.y - top, glass.width + 5, glass.height + 2 * top - 1);
            canvas.frame(frame, On);
        }
        self.paint_status(scene, canvas);
    }

    fn damage(&self, old: &Scene, new: &Scene, repaint: &mut impl Repaint) {
        let (grid, (glass, behind)) = (Grid::within(self.board, new.size()), self.lens(new));
        let has_sheet = old.sheet.is_open() || new.sheet.is_open();
        let lens_moved = self.lens(old).1.area != behind.area;
        for point in new.changes_from(old) | new.crosshair_changes_from(old) {
            repaint.all_of(grid.cell(point).inset(-1));
            if !has_sheet && !lens_moved {
                repaint.all_of(behind.cell(point).inset(-1).intersection(glass.inset(-1)));
            }
        }
        let opening = |scene: &'_ Scene| scene.club().map(|club| club.allowed);
        let area_differs = opening(old) != opening(new);
        if area_differs {
            repaint.all_of(self.board.inset(-1));
        }
        if old.sheet != new.sheet {
            repaint.all_of(self.dialog_room());
        }
        if has_sheet {
            return;
        }
        if let (Some(was), Some(is)) = (old.club(), new.club()) {
            if was.seats != is.seats {
                repaint.changes_in(self.seats(new), old);
            }
            if area_differs || !(has_lens(old) && has_lens(new)) {
                repaint.changes_in(self.middle(new).union(self.footer(new)), old);
            }
        }
        if lens_moved {
            repaint.all_of(glass.inset(-1));
        }
        let (was, is) = (&old.status, &new.status);
        let cursor_moved = old.cursor != new.cursor;
        if (was.side, was.is_over) != (is.side, is.is_over) || cursor_moved {
            repaint.all_of(self.header());
        }
        if (&was.detail, was.tone, was.progress) != (&is.detail, is.tone, is.progress) {
            repaint.all_of(self.footer(new));
        }
    }

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target {
        if scene.sheet.is_open() {
            Target::in_rows(shown_rows(scene), |index| self.row_area(scene, index), x, y)
        } else if let Some(row) = self.choices(scene).and_then(|card| card.row_at(x, y)) {
            row
        } else if self.panel.contains(x, y) {
            Target::Status
        } else {
            Target::on_board(&Grid::within(self.board, scene.size()), x, y)
        }
    }
}

/// Paints the cells of a grid that lie in `window`. Marks and the cursor reach a pixel beyond.
#[inline(never)]
fn paint_board(canvas: &mut Canvas<BinaryColor>, scene: &Scene, grid: &Grid, window: Rect) {
    let Some(part) = canvas.clip(window.inset(-1)) else { return };
    let set = sprites::for_pitch(grid.pitch);
    let paint = &mut |point: Point| {
        let (x, y) = grid.cell(point).center();
        if let Some(lines) = scene.crosshair().filter(|_| scene.cell(point).is_blank()) {
            set.paint_crosshair(canvas, x, y, lines.runs_through(point));
        }
        set.paint(canvas, x, y, scene.cell(point), point == scene.cursor);
        if let Some(club) = scene.club() {
            club::paint_edge(canvas, grid, &club.allowed, point);
        }
        if scene.is_offered(point) && scene.cell(point).mark.is_none() {
            set.paint_offer(canvas, x, y);
        }
    };
    let reached = Rect { width: part.width + 1, height: part.height + 1, ..part };
    let reached = if grid.pitch % 2 == 0 { reached } else { part.inset(-1) };
    grid.for_each_point(reached.intersection(window), paint);
}

/// In a match, the choices or the result take its place.
fn has_lens(scene: &Scene) -> bool {
    scene.club().is_none_or(|club| club.choices.is_empty() && !scene.status.is_over)
}

fn row_height(scene: &Scene) -> i32 {
    least_row_height(scene.status.language)
}

fn shown_rows(scene: &Scene) -> &[Row] {
    scene.sheet.window((PANEL_SIDE / row_height(scene)) as usize)
}

fn scroll(scene: &Scene) -> Option<Scroll> {
    CAN_SCROLL.then(|| scene.sheet.scroll((PANEL_SIDE / row_height(scene)) as usize))?
}

fn paint_row(canvas: &mut Canvas<BinaryColor>, row: &Row, area: Rect) {
    if canvas.clip(area).is_none() {
        return;
    }
    let (ink, text) = (BinaryColor::from(!row.is_selected), row.text.bytes());
    canvas.fill(area, ink.invert());
    let indent = if row.stone.is_some() { 10 } else { 0 };
    let label = area.centered(SMALL.width_of(text) + indent, SMALL.height);
    canvas.text(label.x + indent, label.y, &SMALL, text, ink);
    sprites::icon(canvas, label.x + 3, label.y + 4, row.stone, ink);
    if !row.is_enabled {
        canvas.fill(Rect::new(label.x - 2, label.y + 4, label.width + 4, 1), ink);
    }
    if matches!(row.kind, RowKind::Choice(_)) {
        canvas.arrows(area, 2, 3, ink);
    }
}
