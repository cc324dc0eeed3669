//! The game files of the `gomoku` command: SGF, RenLib libraries, and what other programs write.
//!
//! The feature `picture`, which is on by default, adds pictures of positions. With
//! `default-features = false`, none of the terminal's libraries is built.

pub mod formats;
#[cfg(feature = "picture")]
pub mod picture;

// These are for the project's own programs, and are left out of the promise of a stable API.
#[cfg(feature = "gomocup")]
#[doc(hidden)]
pub mod gomocup;
#[cfg(feature = "picture")]
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod parallel;
