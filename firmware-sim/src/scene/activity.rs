//! What goes on beside the game.

use gomoku256_core::controller::View;

use super::{Crosshair, Language};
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
    /// Whether a finger is on the board.
    #[cfg(feature = "touch")]
    pub(crate) has_loupe: bool,
    /// Set if there is a knob.
    #[cfg(feature = "knob")]
    pub(crate) knob: Option<Stage>,
}

/// Select takes a knob from one to the other.
#[cfg(feature = "knob")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It chooses a column of the board, or a row of a dialog.
    First,
    /// It chooses the point in that column, or the value in that row.
    Second,
}

/// Whether the cursor is what a player moves now.
#[cfg(feature = "knob")]
pub(crate) fn is_on_board(view: View<'_>) -> bool {
    view.dialog().is_none()
        && view.outcome().is_none()
        && view.selected_choice().is_none()
        && !view.is_hidden()
        && !view.is_paused()
}

impl Activity {
    pub(super) fn crosshair(self, view: View<'_>) -> Option<Crosshair> {
        #[cfg(feature = "touch")]
        if self.has_crosshair {
            return Some(Crosshair::Point(view.cursor()));
        }
        #[cfg(feature = "knob")]
        if let Some(stage) = self.knob.filter(|_| is_on_board(view)) {
            return Some(match stage {
                Stage::First => Crosshair::Column(view.cursor().column()),
                Stage::Second => Crosshair::Point(view.cursor()),
            });
        }
        let _ = view;
        None
    }

    /// Whether the form's row shows arrows, which say that its value can be changed now.
    pub(super) fn can_change(self, is_selected: bool) -> bool {
        #[cfg(feature = "knob")]
        if let Some(stage) = self.knob {
            return is_selected && stage == Stage::Second;
        }
        let _ = is_selected;
        true
    }
}
