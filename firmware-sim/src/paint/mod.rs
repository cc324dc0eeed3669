//! From a scene to pixels.
//!
//! A skin can paint any small tile of any scene, and knows where two scenes may differ. Only those
//! tiles are painted and sent, so there is no frame buffer, and nothing flickers.

mod areas;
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

pub use areas::Areas;
pub(crate) use areas::Recorder;
pub use canvas::Canvas;
pub use epaper::Epaper;
pub use font::Font;
pub use grid::Grid;
pub use lcd::{Lcd, Round};
pub use oled::Oled;
pub use rect::Rect;
pub(crate) use update::update;

use crate::scene::{Row, RowKind, Scene};

/// No side is used beyond this, which keeps the arithmetic of shading within 32 bits.
const MAX_SIDE: u32 = 4096;

/// The look of the game: [`Lcd`], [`Oled`], [`Epaper`], or [your own](crate::skin).
pub trait Skin {
    /// What it paints in. The display's colour has to convert from this.
    type Color: PixelColor + Default;

    /// Whether a new picture takes so long that there should be as few as possible.
    const IS_SLOW: bool = false;

    /// The pixels that it paints, counted from the display's top left.
    fn bounds(&self) -> Rect;

    /// Paints every pixel of the canvas. The same scene has to give the same pixels.
    fn paint(&self, scene: &Scene, canvas: &mut Canvas<Self::Color>);

    /// Repaints areas that cover every difference between two scenes. When the board's size
    /// changes, or a match or its opening begins or ends, all is repainted without a call to this.
    ///
    /// The default compares the whole screen, which is always right, and slow on a large one.
    fn damage(&self, old: &Scene, _new: &Scene, repaint: &mut impl Repaint) {
        repaint.changes_in(self.bounds(), old);
    }

    /// What a mouse or a finger finds at a pixel. By default, nothing.
    fn target(&self, _scene: &Scene, _x: i32, _y: i32) -> Target {
        Target::Nothing
    }
}

/// Sends parts of the new scene to the display, for [`Skin::damage`].
pub trait Repaint {
    /// Sends every pixel of the area.
    fn all_of(&mut self, area: Rect);

    /// Sends only the pixels that differ from `old`, at the price of painting the area twice.
    fn changes_in(&mut self, area: Rect, old: &Scene);
}

/// What a pixel belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A point of the board.
    Point(gomoku256_core::Point),
    /// A dialog's row, and whether the pixel is on a choice's left arrow.
    Row(RowKind, bool),
    /// A key on a touch screen.
    #[cfg(feature = "touch")]
    Key(crate::scene::Key),
    /// The status, which opens the menu.
    Status,
    /// Outside the open dialog, which closes it.
    Outside,
    /// Nothing that answers.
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

impl DisplayTooSmall {
    /// The [bounds](Skin::bounds) of a display, for a skin that needs this much of one.
    ///
    /// # Errors
    /// If the display is narrower or lower than that.
    pub fn check(size: Size, needed: Size) -> Result<Rect, Self> {
        if size.width < needed.width || size.height < needed.height {
            return Err(Self { size, needed });
        }
        Ok(Rect::new(0, 0, size.width.min(MAX_SIDE) as i32, size.height.min(MAX_SIDE) as i32))
    }
}
