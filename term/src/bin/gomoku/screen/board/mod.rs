//! The board in text: stones, with their signs and marks.

mod marks;
pub(super) mod picture;

use gomoku256::picture::Diagram;
use gomoku256::picture::spot::{Spot, spots};
use gomoku256_core::{Color, Point};

pub(super) use super::signs::forbidden_glyph;
pub(super) use marks::Mark;

use super::canvas::{Canvas, Style};
use super::click::Click;
use super::grid::{Grid, Scale};
use super::signs::{self, face, paint};
use crate::theme::{Paint, Theme};

pub(super) fn draw(canvas: &mut Canvas, grid: Grid, diagram: &Diagram) {
    grid.draw(canvas, diagram.cursor);
    let spots = Vec::from_iter(spots(diagram));
    for &(point, ref spot) in &spots {
        let tile = grid.tile(point);
        canvas.buttons.push((tile, Click::Point(point)));
        // Without colour, the points that an opening rule closes are left blank.
        if diagram.allowed.is_some() && !spot.is_allowed && !canvas.look.theme.has_color() {
            canvas.fill(tile, Style::PLAIN);
        }
        draw_stone(canvas, grid, point, spot);
    }
    for &(point, ref spot) in &spots {
        signs::draw(canvas, grid, point, spot);
    }
    marks::draw(canvas, grid, &spots, diagram.cursor);
}

/// The style of a stone's glyph on wood.
pub(super) const fn glyph_style(color: Color, _: Theme) -> Style {
    Style::ink(paint(color, false)).on(Paint::Wood)
}

fn draw_stone(canvas: &mut Canvas, grid: Grid, point: Point, spot: &Spot) {
    let Some(color) = spot.stone else { return };
    let ((x, y), theme) = (grid.anchor(point), canvas.look.theme);
    let (own, face) = (paint(color, spot.is_preview), face(color, spot.is_preview, theme));
    let solid = Style::ink(own).on(Paint::Wood);
    // Fonts have blocks that rise from the bottom only, so a stone's lower edge is in reverse.
    let inverse = Style { reverse: true, ..solid };
    match grid.scale {
        Scale::Large => {
            canvas.text(x - 2, y - 1, "▂▅▆▅▂", solid);
            canvas.text(x - 2, y, "     ", face);
            canvas.text(x - 2, y + 1, "▆▃▂▃▆", inverse);
        }
        Scale::Medium => {
            canvas.text(x - 1, y - 1, "▂▃▂", solid);
            canvas.text(x - 1, y, "▁ ▁", inverse);
            canvas.text(x, y, " ", face);
        }
        Scale::Compact | Scale::Spaced => {
            canvas.text(x, y, &theme.solid_stone(color).to_string(), solid);
        }
    }
}
