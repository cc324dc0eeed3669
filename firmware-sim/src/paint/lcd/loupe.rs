//! A finger is wider than three cells, so what it covers is shown beside it at twice the size.

use embedded_graphics::pixelcolor::Rgb565;

use super::sheet::{covers, fill_rounded};
use super::{Canvas, Grid, Rect, Repaint, SLATE, board};
use crate::scene::Scene;

/// Cells of this size need no magnifying.
const AMPLE_PITCH: i32 = 28;
/// Half a fingertip's width: 5 mm on a 2.8-inch 320x240 display.
const FINGER_REACH: i32 = 28;
const RIM: i32 = 3;

pub(super) struct Loupe {
    area: Rect,
    /// The whole board, as it would lie behind the glass.
    grid: Grid,
}

impl Loupe {
    /// Above the finger, clear of the hand; or at the table's top, on the side with more room.
    pub(super) fn new(scene: &Scene, table: Rect, grid: &Grid) -> Option<Self> {
        let point = scene.point_under_finger().filter(|_| grid.pitch < AMPLE_PITCH)?;
        let (x, y) = grid.cell(point).center();
        let pitch = 2 * grid.pitch;
        let side = (3 * pitch + 2 * RIM).min(table.width / 2 - FINGER_REACH + 4 * RIM) | 1;
        let (left, top) = match y - FINGER_REACH - side {
            top if top >= table.y => (x - side / 2, top),
            _ if x < table.center().0 => (x + FINGER_REACH, table.y),
            _ => (x - FINGER_REACH - side, table.y),
        };
        let area = Rect::new(left.clamp(table.x, table.right() - side), top, side, side);
        let mut grid =
            Grid::within(Rect::new(0, 0, 2 * grid.area.width, 2 * grid.area.height), grid.size);
        let (is, wanted) = (grid.cell(point).center(), area.center());
        grid.area.x += wanted.0 - is.0;
        grid.area.y += wanted.1 - is.1;
        Some(Self { area, grid })
    }

    pub(super) fn covers(&self, canvas: &Canvas<Rgb565>) -> bool {
        covers(self.area, canvas)
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<Rgb565>, scene: &Scene) {
        let glass = self.area.inset(RIM);
        fill_rounded(canvas, self.area, SLATE);
        canvas.within(glass, |canvas| board::paint_grid(canvas, scene, glass, &self.grid, false));
    }
}

pub(super) fn damage(
    old: &Scene,
    new: &Scene,
    table: Rect,
    grid: &Grid,
    repaint: &mut impl Repaint,
) {
    let [was, is] = [old, new].map(|scene| Loupe::new(scene, table, grid).map(|loupe| loupe.area));
    let shows_the_same = || old.crosshair() == new.crosshair() && new.changes_from(old).is_empty();
    match (was, is) {
        (Some(was), Some(is)) if was == is && shows_the_same() => {}
        (Some(was), Some(is)) if !was.intersection(is).is_empty() => repaint.all_of(was.union(is)),
        _ => [is, was].into_iter().flatten().for_each(|area| repaint.all_of(area)),
    }
}
