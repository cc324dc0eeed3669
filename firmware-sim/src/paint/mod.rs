//! From a scene to pixels.
//!
//! A skin can paint any small tile of any scene, and knows where two scenes may differ. Only those
//! tiles are painted and sent, so there is no frame buffer, and nothing flickers.

mod canvas;
mod card;
mod club;
mod epaper;
mod font;
mod grid;
mod lcd;
mod oled;
mod rect;
mod update;

use embedded_graphics::prelude::{PixelColor, Size};

pub use epaper::Epaper;
pub use lcd::Lcd;
pub use oled::Oled;
pub(crate) use update::update;

use crate::scene::{Row, RowKind, Scene};
use canvas::Canvas;
use grid::Grid;
use rect::Rect;

/// No side is used beyond this, which keeps the arithmetic of shading within 32 bits.
const MAX_SIDE: u32 = 4096;

/// The look of the game: [`Lcd`], [`Oled`] or [`Epaper`].
#[expect(private_bounds, reason = "sealed")]
pub trait Skin: Paint<<Self as Skin>::Color> {
    /// What it paints in. The display's colour has to convert from this.
    type Color: PixelColor + Default;
}

pub(crate) trait Paint<C> {
    /// Whether a new picture takes so long that there should be as few as possible.
    const IS_SLOW: bool = false;

    fn bounds(&self) -> Rect;

    /// Paints every pixel of the canvas.
    fn paint(&self, scene: &Scene, canvas: &mut Canvas<C>);

    /// Repaints areas that cover every difference between two scenes of one layout.
    fn damage(&self, old: &Scene, new: &Scene, repaint: &mut impl Repaint);

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target;
}

pub(crate) trait Repaint {
    fn all_of(&mut self, area: Rect);

    /// Sends only the pixels that differ from `old`, at the price of painting the area twice.
    fn changes_in(&mut self, area: Rect, old: &Scene);
}

/// What a pixel belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Point(gomoku256_core::Point),
    /// A dialog's row, and whether the pixel is on a choice's left arrow.
    Row(RowKind, bool),
    #[cfg(feature = "touch")]
    Key(crate::scene::Key),
    Status,
    /// Outside the open dialog.
    Outside,
    Nothing,
}

impl Target {
    /// The target while a sheet is open, whose rows are at `row_area`.
    fn in_rows(rows: &[Row], row_area: impl Fn(usize) -> Rect, x: i32, y: i32) -> Self {
        let mut rows = rows.iter().enumerate().map(|(index, row)| (row_area(index), row));
        rows.find(|(area, _)| area.contains(x, y)).map_or(Self::Outside, |(area, row)| {
            let is_choice = matches!(row.kind, RowKind::Choice(_));
            Self::Row(row.kind, is_choice && x < area.x + area.width / 4)
        })
    }

    fn on_board(grid: &Grid, x: i32, y: i32) -> Self {
        grid.point_at(x, y).map_or(Self::Nothing, Self::Point)
    }
}

/// The display cannot hold a 16x16 board and its status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a display of {}x{} is too small: the game needs {}x{}", size.width, size.height, needed.width, needed.height)]
#[non_exhaustive]
pub struct DisplayTooSmall {
    /// The display's size.
    pub size: Size,
    /// The least that this skin needs.
    pub needed: Size,
}

fn bounds(size: Size, needed: Size) -> Result<Rect, DisplayTooSmall> {
    if size.width < needed.width || size.height < needed.height {
        return Err(DisplayTooSmall { size, needed });
    }
    Ok(Rect::new(0, 0, size.width.min(MAX_SIDE) as i32, size.height.min(MAX_SIDE) as i32))
}
