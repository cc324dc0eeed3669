//! The board, in cells of one LED or more.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use gomoku256_core::controller::Choice;
use gomoku256_core::{Color, Point};
use gomoku256_firmware_sim::skin::{Canvas, Grid, Mark, Rect, Scene};

use super::{AMBER, GREEN, RED, VIOLET, color_of, dimmed};

/// From this pitch on, stones have a gap between them, and the cursor goes around one.
const ROOMY_PITCH: i32 = 4;
const FAINT_GREEN: Rgb888 = Rgb888::new(0, 30, 0);
const ALLOWED: Rgb888 = Rgb888::new(0, 10, 0);
// Brown, so that nobody takes them for White's stones.
const DOT: Rgb888 = Rgb888::new(20, 10, 0);
const STAR: Rgb888 = Rgb888::new(56, 28, 0);

pub(super) fn paint(canvas: &mut Canvas<Rgb888>, scene: &Scene, grid: &Grid) {
    // With no dots, only a frame shows where a small board ends. On a full one it is out of bounds.
    if grid.pitch == 1 {
        canvas.frame(grid.area.inset(-1), DOT);
    }
    paint_choice(canvas, scene, grid.area);
    grid.for_each_point(canvas.area(), &mut |point| paint_cell(canvas, scene, grid, point));
    if !scene.status.is_over && scene.selected_choice().is_none() {
        paint_cursor(canvas, scene, grid);
    }
}

/// The part of a cell that a stone covers.
fn body(grid: &Grid, point: Point) -> Rect {
    let cell = grid.cell(point);
    let side = if grid.pitch < 3 { grid.pitch } else { grid.pitch - 1 };
    Rect { width: side, height: side, ..cell }
}

fn paint_cell(canvas: &mut Canvas<Rgb888>, scene: &Scene, grid: &Grid, point: Point) {
    let (body, cell) = (body(grid, point), scene.cell(point));
    let (x, y) = body.center();
    let middle = Rect::around(x, y, body.width / 5);
    let (down, across) =
        scene.crosshair().map_or((false, false), |lines| lines.runs_through(point));
    match (cell.stone, cell.mark) {
        (Some(side), mark) => {
            paint_stone(canvas, body, stone_color(scene, side, mark));
            if grid.pitch >= ROOMY_PITCH && mark == Some(Mark::LastMove) {
                canvas.fill(middle, RED);
            }
        }
        (None, Some(_)) if grid.pitch >= ROOMY_PITCH => {
            for step in 0..body.width {
                canvas.fill(Rect::new(body.x + step, body.y + step, 1, 1), RED);
                canvas.fill(Rect::new(body.right() - 1 - step, body.y + step, 1, 1), RED);
            }
        }
        (None, Some(_)) => canvas.fill(body, dimmed(RED, 120)),
        (None, None) if scene.is_offered(point) => paint_stone(canvas, body, dimmed(VIOLET, 120)),
        (None, None) if (down || across) && grid.pitch >= ROOMY_PITCH => {
            canvas.fill(Rect { x, width: down.into(), ..body }, FAINT_GREEN);
            canvas.fill(Rect { y, height: across.into(), ..body }, FAINT_GREEN);
        }
        (None, None) if down || across => canvas.fill(body, FAINT_GREEN),
        (None, None) if scene.is_shaded(point) => canvas.fill(body, ALLOWED),
        (None, None) if grid.pitch > 1 => {
            canvas.fill(Rect::around(x, y, 0), if grid.is_star(point) { STAR } else { DOT });
        }
        (None, None) => {}
    }
}

/// What matters is at full strength, and the rest lower, which also keeps the current down.
fn stone_color(scene: &Scene, side: Color, mark: Option<Mark>) -> Rgb888 {
    let usual = if side == Color::Black { 125 } else { 95 };
    let level = match mark {
        Some(Mark::Foul) => return RED,
        Some(Mark::Winning) => u8::MAX,
        Some(Mark::LastMove) if !scene.status.is_over => u8::MAX,
        _ if !scene.status.is_over => usual,
        // With no line to show, as after a resignation, the winner's stones stay lit.
        _ if scene.status.side == Some(side) && !scene.has_winning_line() => usual,
        _ => usual / 3,
    };
    dimmed(color_of(side), level)
}

fn paint_stone(canvas: &mut Canvas<Rgb888>, body: Rect, color: Rgb888) {
    canvas.fill(body, color);
    if body.width >= 3 {
        // Dark corners make it look round.
        for (x, y) in corners(body) {
            canvas.fill(Rect::around(x, y, 0), dimmed(color, 100));
        }
    }
}

fn paint_cursor(canvas: &mut Canvas<Rgb888>, scene: &Scene, grid: &Grid) {
    let (body, cell) = (body(grid, scene.cursor), scene.cell(scene.cursor));
    let is_thinking = scene.status.progress.is_some();
    let ink = if scene.cursor_is_hint || is_thinking { VIOLET } else { GREEN };
    if grid.pitch >= ROOMY_PITCH {
        return canvas.frame(body.inset(-1), dimmed(ink, 200));
    }
    if grid.pitch > 1 && !cell.is_blank() {
        let [first, _, _, last] = corners(body);
        return [first, last]
            .into_iter()
            .for_each(|(x, y)| canvas.fill(Rect::around(x, y, 0), ink));
    }
    // One LED has to show both the cursor and what is under it.
    let blend = match (cell.stone, cell.mark) {
        (Some(Color::Black), _) if !is_thinking => Rgb888::CYAN,
        (Some(Color::White), _) if !is_thinking => Rgb888::new(190, 255, 0),
        (None, Some(_)) => AMBER,
        _ => ink,
    };
    canvas.fill(body, blend);
}

/// An opening's choice leaves the stones in view: it lights the board's edge in the colour to be
/// taken, in violet for more stones, or along the top with a cell for each fifth move.
fn paint_choice(canvas: &mut Canvas<Rgb888>, scene: &Scene, board: Rect) {
    match scene.selected_choice() {
        Some(Choice::Color(side)) => canvas.frame(board, dimmed(color_of(side), 60)),
        Some(Choice::Number(count)) => {
            let pitch = board.width / i32::from(scene.size().get());
            for index in 0..i32::from(count) {
                canvas.fill(Rect::new(board.x + 2 * index * pitch, board.y, pitch, pitch), AMBER);
            }
        }
        Some(_) => canvas.frame(board, dimmed(VIOLET, 90)),
        None => {}
    }
}

const fn corners(area: Rect) -> [(i32, i32); 4] {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)]
}
