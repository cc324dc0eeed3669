//! The board as a picture: its size, and the cells that are kept free for it.

use gomoku256::picture::Diagram;
use gomoku256::picture::terminal::{Layout, Placement};
use gomoku256_core::{Bitboard, Size};

use crate::screen::canvas::{Canvas, Pixels, Rect, Style};
use crate::screen::click::Click;
use crate::theme::Paint;

/// Whatever is drawn over the picture changes its cells' style.
const FREE: Style = Style::PLAIN.on(Paint::Picture);
/// Beyond these a small board only looks odd, and a large one takes long to send.
const MOST_ROWS_A_POINT: usize = 4;
const MOST_PIXELS: usize = 2400;

/// The largest picture within so many cells, if each point gets at least a row.
pub(in crate::screen) fn fit(
    size: Size,
    pixels: Pixels,
    (columns, rows): (usize, usize),
    zoom: bool,
) -> Option<Layout> {
    let (across, down) = pixels.cell;
    let side = (columns * across).min(rows * down).min(MOST_PIXELS);
    let pitch =
        Layout::pitch_within(size, side).min(down * if zoom { MOST_ROWS_A_POINT } else { 1 });
    // A mouse that knows only cells would often miss a point that is a row and a bit high.
    let pitch = if !pixels.fine_mouse && 2 * pitch < 3 * down { pitch.min(down) } else { pitch };
    let least = Layout::square(size, pitch);
    let (width, height) =
        (least.width.next_multiple_of(across), least.height.next_multiple_of(down));
    (pitch >= down).then_some(Layout { width, height, ..least })
}

pub(in crate::screen) fn draw(canvas: &mut Canvas, placement: Placement, diagram: Diagram) {
    let Placement { corner: (left, top), cell: (across, down), layout } = placement;
    canvas.fill(area(placement), FREE);
    // The cells whose middles are in a point's square.
    let cells = |center: usize, cell: usize| {
        let start = center - layout.pitch / 2;
        let [first, end] = [start, start + layout.pitch].map(|at| (at + (cell - 1) / 2) / cell);
        (first, end - first)
    };
    for point in Bitboard::board(layout.size) {
        let center = layout.center(point);
        let ((x, width), (y, height)) = (cells(center.0, across), cells(center.1, down));
        let tile = Rect { x: left + x, y: top + y, width, height };
        canvas.buttons.push((tile, Click::Point(point)));
    }
    canvas.picture = Some((placement, diagram));
}

/// For each of the picture's cells, whether nothing has been drawn over it.
pub(in crate::screen) fn open_cells(canvas: &Canvas, placement: Placement) -> Vec<bool> {
    area(placement).cells().map(|(x, y)| canvas.rows[y][x].style == FREE).collect()
}

const fn area(placement: Placement) -> Rect {
    let (x, y) = placement.corner;
    Rect { x, y, width: placement.columns(), height: placement.rows() }
}
