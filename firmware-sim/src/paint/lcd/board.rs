//! The wooden board, with all that lies on it.

use embedded_graphics::pixelcolor::Rgb565;
use gomoku256_core::{Point, Size};

#[cfg(feature = "touch")]
use super::loupe::{self, Loupe};
use super::shading::{self, Disc, PIXEL, rgb};
use super::{Canvas, Grid, Rect, Repaint, SMALL};
use crate::scene::{Crosshair, Mark, Scene, Text};

const LINE: Rgb565 = rgb(0x785020);
const CURSOR: Rgb565 = rgb(0x0850E0);
const CROSSHAIR: Rgb565 = rgb(0x58A0F8);
const HINT: Rgb565 = rgb(0x008830);
const ALLOWED: Rgb565 = rgb(0x40C878);
const LAST_MOVE: Rgb565 = rgb(0xFF7818);
const WINNING: Rgb565 = rgb(0x18C850);
const FOUL: Rgb565 = rgb(0xD81818);

/// Room for the coordinates: two digits on the left, and a letter below.
const LABEL_WIDTH: i32 = 12;
const LABEL_HEIGHT: i32 = 9;
/// A smaller board would give up too much for its coordinates.
const MIN_LABELLED_SIDE: i32 = 176;

pub(super) fn grid(table: Rect, size: Size) -> Grid {
    if !has_labels(table) {
        return Grid::within(table, size);
    }
    let height = table.height - LABEL_HEIGHT;
    let mut grid = Grid::within(Rect { width: table.width - LABEL_WIDTH, height, ..table }, size);
    grid.area.x = table.x + LABEL_WIDTH.max((table.width - grid.area.width) / 2);
    grid
}

/// The part of a cell that a mark can cover.
fn mark_area(cell: Rect) -> Rect {
    let (x, y) = cell.center();
    Rect::around(x, y, cell.width / 4)
}

/// The bars across and down, out to the table's edges, where no finger hides them.
fn crosshair(table: Rect, grid: &Grid, crosshair: Crosshair) -> [Rect; 2] {
    let (point, height) = match crosshair {
        Crosshair::Column(column) => (Point::from_index(column), 0),
        Crosshair::Point(point) => (point, 3),
    };
    let (x, y) = grid.cell(point).center();
    [Rect { y: y - 1, height, ..table }, Rect { x: x - 1, width: 3, ..table }]
}

pub(super) fn paint(canvas: &mut Canvas<Rgb565>, scene: &Scene, table: Rect) {
    let Some(part) = canvas.clip(table) else { return };
    let grid = grid(table, scene.size());
    let has_labels = has_labels(table) && part.intersection(grid.area.inset(1)) != part;
    #[cfg(feature = "touch")]
    if let Some(loupe) = Loupe::new(scene, table, &grid) {
        if !loupe.covers(canvas) {
            paint_grid(canvas, scene, table, &grid, has_labels);
        }
        return loupe.paint(canvas, scene);
    }
    paint_grid(canvas, scene, table, &grid, has_labels);
}

/// The wood of `table`, and the part of the grid that lies on it.
pub(super) fn paint_grid(
    canvas: &mut Canvas<Rgb565>,
    scene: &Scene,
    table: Rect,
    grid: &Grid,
    has_labels: bool,
) {
    shading::wood(canvas, table);
    let bars = scene.crosshair().map(|lines| crosshair(table, grid, lines));
    let bars = bars.as_slice().as_flattened();
    bars.iter().for_each(|&bar| canvas.fill(bar, CROSSHAIR));
    if has_labels {
        paint_labels(canvas, grid);
    }
    grid.for_each_point(canvas.area(), &mut |point| paint_cell(canvas, scene, grid, point, bars));
}

pub(super) fn damage(old: &Scene, new: &Scene, table: Rect, repaint: &mut impl Repaint) {
    let grid = grid(table, new.size());
    if old.crosshair() != new.crosshair() {
        let both = [new.crosshair(), old.crosshair()].into_iter().flatten();
        let bars = both.flat_map(|lines| crosshair(table, &grid, lines));
        bars.for_each(|bar| repaint.all_of(bar));
    }
    for point in new.changes_from(old) {
        let cell = grid.cell(point);
        let has_cursor = new.cursor_differs(old) && [old.cursor, new.cursor].contains(&point);
        let ground = |scene: &Scene| {
            (scene.cell(point).stone, scene.is_shaded(point), scene.is_offered(point))
        };
        if has_cursor || ground(old) != ground(new) {
            repaint.all_of(cell);
        } else if new.cursor_differs(old) {
            // A cursor step has to be quick, so only the pixels that change are sent.
            repaint.changes_in(mark_area(cell), old);
        } else {
            repaint.all_of(mark_area(cell));
        }
    }
    // Last, as it takes longest.
    #[cfg(feature = "touch")]
    loupe::damage(old, new, table, &grid, repaint);
}

fn has_labels(table: Rect) -> bool {
    table.width.min(table.height) >= MIN_LABELLED_SIDE
}

fn paint_labels(canvas: &mut Canvas<Rgb565>, grid: &Grid) {
    for index in 0..grid.size.get() {
        let point = Point::from_index(index * 17);
        let cell = grid.cell(point);
        let (x, y) = cell.center();
        canvas.text(x - 2, grid.area.bottom() - 1, &SMALL, &[point.letter() as u8], LINE);
        if canvas.clip(Rect { x: grid.area.x - LABEL_WIDTH, width: LABEL_WIDTH, ..cell }).is_some()
        {
            let number = Text::default().and_number(usize::from(index) + 1);
            let left = grid.area.x - 1 - SMALL.width_of(number.bytes());
            canvas.text(left, y - 3, &SMALL, number.bytes(), LINE);
        }
    }
}

fn paint_cell(
    canvas: &mut Canvas<Rgb565>,
    scene: &Scene,
    grid: &Grid,
    point: Point,
    crosshair: &[Rect],
) {
    let (area, cell) = (grid.cell(point), scene.cell(point));
    let (x, y) = area.center();
    if scene.is_shaded(point) {
        shading::tint(canvas, area, ALLOWED);
    }
    let lines = area.intersection(grid.ruled_area());
    canvas.fill(Rect { y, height: 1, ..lines }, LINE);
    canvas.fill(Rect { x, width: 1, ..lines }, LINE);
    crosshair.iter().for_each(|bar| canvas.fill(bar.intersection(area), CROSSHAIR));
    match cell.stone {
        Some(color) => shading::stone(canvas, area, color),
        None if scene.is_offered(point) => shading::ghost(canvas, area),
        None if grid.is_star(point) => {
            Disc::new((x, y), PIXEL + area.width / 2).paint(canvas, area, LINE);
        }
        None => {}
    }
    if let Some(mark) = cell.mark {
        paint_mark(canvas, mark, mark_area(area));
    }
    if point == scene.cursor {
        let square = Rect::around(x, y, (area.width - 1) / 2);
        paint_cursor(canvas, square, if scene.cursor_is_hint { HINT } else { CURSOR });
    }
}

fn paint_mark(canvas: &mut Canvas<Rgb565>, mark: Mark, area: Rect) {
    let (center, full) = (area.center(), area.width * PIXEL / 2);
    match mark {
        Mark::LastMove => Disc::new(center, full / 2 + 3).paint(canvas, area, LAST_MOVE),
        Mark::Winning => Disc::new(center, full - 1).paint(canvas, area, WINNING),
        Mark::Foul => Disc::new(center, full - 1).paint(canvas, area, FOUL),
        Mark::Forbidden => canvas.for_each_row(area, &mut |left, y, row| {
            for (pixel, x) in row.iter_mut().zip(left..) {
                if ((x - center.0).abs() - (y - center.1).abs()).abs() <= (area.width + 1) / 8 {
                    *pixel = FOUL;
                }
            }
        }),
    }
}

/// A bracket in each corner.
fn paint_cursor(canvas: &mut Canvas<Rgb565>, area: Rect, color: Rgb565) {
    let (arm, thickness) = ((area.width + 1) / 3, 1 + area.width / 12);
    for (width, height) in [(arm, thickness), (thickness, arm)] {
        for x in [area.x, area.right() - width] {
            for y in [area.y, area.bottom() - height] {
                canvas.fill(Rect::new(x, y, width, height), color);
            }
        }
    }
}
