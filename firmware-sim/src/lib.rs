//! Five-in-a-row on any [embedded-graphics](embedded_graphics) display, with a few buttons,
//! no `std`, no allocator and no frame buffer.
//!
//! Implement [`Device`] for your hardware, and call [`App::poll`] in a loop:
//!
//! ```
//! use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
//! use gomoku256_core::controller::{Controller, Settings};
//! use gomoku256_firmware_sim::{App, Button, Device, Input, Lcd, NoEngine};
//! # use embedded_graphics::primitives::Rectangle;
//! # struct Panel;
//! # impl OriginDimensions for Panel {
//! #     fn size(&self) -> Size { Size::new(240, 240) }
//! # }
//! # impl DrawTarget for Panel {
//! #     type Color = Rgb565;
//! #     type Error = core::convert::Infallible;
//! #     fn draw_iter<I>(&mut self, _: I) -> Result<(), Self::Error> { Ok(()) }
//! # }
//!
//! struct Handheld(Panel);
//!
//! impl Device for Handheld {
//!     type Display = Panel;
//!
//!     fn display(&mut self) -> &mut Panel {
//!         &mut self.0
//!     }
//!
//!     fn input(&mut self) -> Option<Input> {
//!         Some(Button::Select.into()) // Real pins go through a `Keypad`.
//!     }
//!
//!     fn millis(&mut self) -> u32 {
//!         0
//!     }
//! }
//!
//! let mut device = Handheld(Panel);
//! let skin = Lcd::new(device.display().size())?;
//! let mut app = App::new(skin, Controller::new(Settings::default()), NoEngine);
//! app.poll(&mut device)?;
//! assert_eq!(app.controller().view().last_move(), "h8".parse().ok());
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | draw in colour, on an OLED or on e-paper | [`Lcd`], [`Oled`], [`Epaper`] with [`Refresh`] |
//! | draw on a round screen, or on a matrix of LEDs | [`Round`], [`Matrix`] |
//! | draw on any other screen | a [`skin`] of your own |
//! | turn pin levels into presses | [`Keypad`] |
//! | play with a rotary knob, or three buttons | `Knob` and `App::enable_knob`, with the feature `knob` |
//! | turn the light off when nobody plays | `App::doze_after`, with the feature `idle` |
//! | play with a finger | `Touchpad` and `Lcd::for_touch`, with the feature `touch` |
//! | show Chinese | [`Language`], with the feature `chinese` |
//! | hold a match, with opening rules and clocks | `App::enable_club`, with the feature `club` |
//! | keep the game across power loss | [`Store`], [`AsyncStore`] |
//! | update, draw and think apart | [`Console`] |
//! | add the computer player | an [`Engine`](gomoku256_core::engine::Engine) in place of [`NoEngine`] |

#![cfg_attr(not(test), no_std)]

// So that `matrix` can name the library as another crate would.
extern crate self as gomoku256_firmware_sim;

mod app;
mod console;
mod device;
mod input;
mod keypad;
#[cfg(feature = "knob")]
mod knob;
mod matrix;
mod opponent;
mod paint;
mod scene;
pub mod skin;
mod store;
#[cfg(feature = "touch")]
mod touch;

/// Whether the `club` feature is on. A test of this, unlike `cfg`, leaves the code type-checked.
const CLUB: bool = cfg!(feature = "club");

pub use app::{App, PollError};
pub use console::{Answer, Console, Search};
pub use device::{Device, Refresh};
#[cfg(feature = "touch")]
pub use input::Finger;
pub use input::{Button, Input};
pub use keypad::Keypad;
#[cfg(feature = "knob")]
pub use knob::Knob;
pub use matrix::Matrix;
#[cfg(feature = "club")]
pub use opponent::ClubEngine;
pub use opponent::{NoEngine, Opponent};
pub use paint::{Areas, DisplayTooSmall, Epaper, Lcd, Oled, Round, Skin};
pub use scene::Language;
pub use store::{AsyncStore, Store, StoreError};
#[cfg(feature = "touch")]
pub use touch::{Calibration, Rotation, Thresholds, Touchpad};

/// Compiles the manual's examples.
#[cfg(all(doctest, feature = "sim"))]
#[doc = include_str!("../../docs/porting.md")]
struct Manual;
