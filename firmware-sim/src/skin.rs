//! Drawing the game for a screen of your own.
//!
//! A [`Skin`] paints any tile of a [`Scene`] on a [`Canvas`]. The library finds the pixels that
//! changed and sends them, so a skin needs no frame buffer and keeps no state.
//!
//! ```
//! use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::*};
//! use gomoku256_core::Color;
//! use gomoku256_firmware_sim::skin::{Canvas, Grid, Rect, Scene, Skin};
//!
//! /// Only the stones.
//! struct Discs;
//!
//! impl Skin for Discs {
//!     type Color = Rgb565;
//!
//!     fn bounds(&self) -> Rect {
//!         Rect::new(0, 0, 96, 96)
//!     }
//!
//!     fn paint(&self, scene: &Scene, canvas: &mut Canvas<Rgb565>) {
//!         canvas.clear(Rgb565::CSS_TAN);
//!         let grid = Grid::within(self.bounds(), scene.size());
//!         grid.for_each_point(canvas.area(), &mut |point| {
//!             let Some(stone) = scene.cell(point).stone else { return };
//!             let ink = if stone == Color::Black { Rgb565::BLACK } else { Rgb565::WHITE };
//!             let disc = Circle::new(Rectangle::from(grid.cell(point)).top_left, grid.pitch as u32);
//!             let Ok(()) = disc.into_styled(PrimitiveStyle::with_fill(ink)).draw(canvas);
//!         });
//!     }
//! }
//! ```
//!
//! [`Matrix`](crate::Matrix) is a whole skin that uses nothing but this module.

pub use crate::paint::{Canvas, Font, Grid, Rect, Repaint, Skin, Target};
#[cfg(feature = "touch")]
pub use crate::scene::Key;
pub use crate::scene::{
    Cell, Crosshair, Mark, Match, Row, RowKind, Scene, Scroll, Seat, SeatName, Sheet, Status, Text,
    Tone,
};
