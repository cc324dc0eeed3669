//! The board as in a printed diagram.

use embedded_graphics::pixelcolor::BinaryColor;
use gomoku256_core::{Color, Point};

use super::{Canvas, Grid, INK, PAPER, Rect};
use crate::scene::{Mark, Scene};

/// Below these pitches the lines would drown the stones: they are dotted, and then only points.
const MIN_SOLID_PITCH: i32 = 12;
const MIN_DOTTED_PITCH: i32 = 10;

pub(super) fn paint(canvas: &mut Canvas<BinaryColor>, scene: &Scene, grid: &Grid) {
    grid.for_each_point(canvas.area().inset(-1), &mut |point| {
        paint_cell(canvas, scene, grid, point)
    });
    let (x, y) = grid.cell(scene.cursor).center();
    for ring in 0..1 + grid.pitch / 18 {
        canvas.frame(Rect::around(x, y, grid.pitch / 2 - ring), INK);
    }
}

fn paint_cell(canvas: &mut Canvas<BinaryColor>, scene: &Scene, grid: &Grid, point: Point) {
    let (area, cell) = (grid.cell(point), scene.cell(point));
    let (center @ (x, y), reach) = (area.center(), (grid.pitch - 1) / 2);
    let dash = match grid.pitch {
        MIN_SOLID_PITCH.. => 1,
        MIN_DOTTED_PITCH.. => 2,
        _ => grid.pitch,
    };
    let is_ruled = |dx: i32, dy: i32| dx * dy == 0 && (dx + dy) % dash == 0;
    stencil(canvas, area.intersection(grid.ruled_area()), center, INK, &is_ruled);
    if let Some((down, across)) = scene.crosshair().map(|lines| lines.runs_through(point)) {
        // It has to stand out from lines that are solid already.
        let spread = i32::from(grid.pitch >= MIN_DOTTED_PITCH);
        let is_on =
            |dx: i32, dy: i32| (down && dx.abs() <= spread) || (across && dy.abs() <= spread);
        stencil(canvas, area, center, INK, &is_on);
    }
    if grid.is_star(point) && grid.pitch >= MIN_SOLID_PITCH {
        disc(canvas, center, 1 + reach / 6, INK);
    }
    if scene.is_shaded(point) {
        stencil(canvas, area, (0, 0), INK, &|x, y| x % 2 == 0 && y % 2 == 0);
    }
    if let Some(color) = cell.stone {
        stone(canvas, center, reach, color);
    } else if scene.is_offered(point) && cell.mark.is_none() {
        let is_on = |dx: i32, dy: i32| dx.abs() + dy.abs() <= reach - reach / 4;
        stencil(canvas, area, center, INK, &is_on);
    }

    let contrast = if cell.stone == Some(Color::Black) { PAPER } else { INK };
    let cross = |canvas: &mut Canvas<_>, reach: i32| {
        let is_on = |dx: i32, dy: i32| (dx.abs() - dy.abs()).abs() <= reach / 5;
        stencil(canvas, Rect::around(x, y, reach), center, contrast, &is_on);
    };
    match cell.mark {
        Some(Mark::LastMove) => disc(canvas, center, (reach - 1) / 3, contrast),
        Some(Mark::Winning) => {
            let is_on = |dx: i32, dy: i32| dx.abs().min(dy.abs()) <= reach / 8;
            stencil(canvas, Rect::around(x, y, reach / 2), center, contrast, &is_on);
        }
        Some(Mark::Foul) => cross(canvas, reach / 2),
        Some(Mark::Forbidden) => {
            canvas.fill(Rect::around(x, y, reach - reach / 3), PAPER);
            cross(canvas, reach - reach / 3);
        }
        None => {}
    }
}

/// A stone that reaches this far from its middle.
pub(super) fn stone(
    canvas: &mut Canvas<BinaryColor>,
    center: (i32, i32),
    reach: i32,
    color: Color,
) {
    disc(canvas, center, reach, INK);
    if color == Color::White {
        disc(canvas, center, reach - 1 - reach / 12, PAPER);
    }
}

fn disc(canvas: &mut Canvas<BinaryColor>, center: (i32, i32), reach: i32, color: BinaryColor) {
    let area = Rect::around(center.0, center.1, reach);
    stencil(canvas, area, center, color, &|dx, dy| dx * dx + dy * dy <= reach * reach + reach);
}

/// Paints the pixels of an area that `is_on` picks, by their place from `center`.
fn stencil(
    canvas: &mut Canvas<BinaryColor>,
    area: Rect,
    center: (i32, i32),
    color: BinaryColor,
    is_on: &dyn Fn(i32, i32) -> bool,
) {
    canvas.for_each_row(area, &mut |left, y, row| {
        let picked = row.iter_mut().zip(left..).filter(|(_, x)| is_on(x - center.0, y - center.1));
        picked.for_each(|(pixel, _)| *pixel = color);
    });
}
