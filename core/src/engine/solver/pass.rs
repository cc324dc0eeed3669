//! The searches that take turns at a position.

use super::moves::MoveSet;
use super::styles::{self, Style};

/// A search with its own moves, guesses and proof numbers. Each has the moves of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    Fours,
    /// Few moves, and little trust in the network. It finds the wins that the network overlooks.
    Narrow,
    /// It follows the network, and finds most wins.
    Main,
    /// It is slow, but it alone can show that there is no win.
    Complete,
}

impl Pass {
    pub(super) const fn move_set(self) -> MoveSet {
        match self {
            Self::Fours => MoveSet::Fours,
            Self::Narrow => MoveSet::Threes,
            Self::Main => MoveSet::PlainThreats,
            Self::Complete => MoveSet::AllThreats,
        }
    }

    pub(super) const fn style(self) -> &'static Style {
        match self {
            Self::Fours => &styles::RUNS,
            Self::Narrow => &styles::WARY,
            Self::Main | Self::Complete => &styles::BOLD,
        }
    }

    /// Its nodes in a round that gives the main pass so many.
    pub(super) const fn share(self, main: u64) -> u64 {
        match self {
            Self::Fours => main.saturating_add(main / 2),
            // The main pass is the quicker on almost every easy win.
            Self::Narrow | Self::Complete if main < 4096 => 0,
            Self::Narrow => main / 4 * 3,
            Self::Main => main,
            Self::Complete => main / 16,
        }
    }
}
