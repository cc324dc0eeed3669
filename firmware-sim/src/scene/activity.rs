//! What goes on beside the game.

use super::Language;
use crate::CLUB;

/// The length of a full progress bar.
pub(crate) const PROGRESS_STEPS: u8 = 24;

/// What the console knows and the controller does not.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Activity {
    /// How much of its time the search has used, out of [`PROGRESS_STEPS`].
    pub(crate) progress: u8,
    pub(crate) save_failed: bool,
    /// Whether the display cannot follow a clock by the second.
    pub(crate) is_slow: [bool; CLUB as usize],
    /// Whether the status names openings and passes.
    pub(crate) shows_club: [bool; CLUB as usize],
    pub(crate) language: Language,
    #[cfg(feature = "touch")]
    pub(crate) has_crosshair: bool,
    #[cfg(feature = "touch")]
    pub(crate) held_key: Option<super::Key>,
}
