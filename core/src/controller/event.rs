//! What the controller reports after a command.

use crate::color::Color;
use crate::opening::Action;
use crate::outcome::Outcome;

/// What the front end has to do after a command, besides drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// The game changed: store it before it is shown.
    Save,
    /// Only the clocks changed. Store them, unless that would wear the storage out.
    SaveClocks,
}

/// One change to the game, for a front end that keeps a record of its own. `Controller::events`
/// lists those behind an [`Effect::Save`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A new game has taken the last one's place.
    Started {
        /// Whether the match goes on. If not, the game came from the form.
        is_rematch: bool,
    },
    /// A stone, a pass or an opening's decision was played, or redone.
    Acted {
        /// What was done.
        action: Action,
        /// The side that was to move, whose stone or pass it is.
        to_move: Color,
    },
    /// The last action was taken back.
    TookBack,
    /// The seats changed colours, with their names, clocks and wins.
    SeatsSwapped,
    /// The game ended, on the board or by a declared result.
    Ended(Outcome),
    /// The game's ending was taken back.
    Reopened,
}

/// Why a game has [`Outcome::Recorded`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This side's time ran out.
    OutOfTime(Color),
    /// The seats agreed to a draw.
    AgreedDraw,
}
