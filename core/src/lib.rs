//! Five-in-a-row on 256-bit bitboards, with no `std`, no allocator and no floating point.
//!
//! ```
//! use gomoku256_core::{Color, Game, Outcome, Rule, Size};
//!
//! let mut game = Game::new(Size::MAX, Rule::Freestyle);
//! for point in "h8 a1 i8 a3 j8 a5 k8 a7 l8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Five { winner: Color::Black }));
//! assert_eq!(game.winning_stones().len(), 5);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | check boards for five in a row | [`Bitboard`], [`Kernel`] |
//! | judge a move or a game | [`Rule`], [`Game`] |
//! | write a front end | [`controller`] |
//! | get a computer move or a proof | [`engine`] |
//! | hold a fair match (feature `club`) | [`opening`], [`clock`] |

#![cfg_attr(not(test), no_std)]

mod bitboard;
pub mod clock;
mod color;
pub mod controller;
mod direction;
pub mod engine;
mod game;
mod name;
pub mod opening;
mod outcome;
mod point;
mod position;
pub mod record;
mod rules;
mod size;
mod symmetry;

/// Whether the `club` feature is on. A test of this, unlike `cfg`, leaves the code type-checked.
const CLUB: bool = cfg!(feature = "club");

pub use bitboard::{Bitboard, Kernel, Points};
pub use color::{ByColor, Color};
pub use game::{Game, Turn};
pub use name::ParseNameError;
pub use outcome::Outcome;
pub use point::{ParsePointError, Point};
pub use position::{Position, Setup, SetupError};
pub use rules::{Foul, MoveError, Rule, Threats};
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
