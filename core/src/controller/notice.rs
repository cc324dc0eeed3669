//! The controller's remarks, which each front end puts into words.

use super::Choice;
use crate::color::Color;
use crate::opening::Refusal;
use crate::point::Point;
use crate::rules::{Foul, MoveError};

/// A remark on the last command. The next command clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notice {
    /// The point is outside this board.
    OffBoard(Point),
    /// The point holds a stone.
    Occupied(Point),
    /// Renju forbids Black the point; [`View::foul_stones`](super::View::foul_stones) shows why.
    Forbidden(Point, Foul),
    /// The command needs a game in progress.
    GameOver,
    /// The command has to wait for the computer's move.
    ComputersTurn,
    /// The move stands, but its six or more in a line do not win under this rule.
    OverlineDoesNotWin,
    /// There is no move to take back.
    NothingToUndo,
    /// There is no undone move to repeat.
    NothingToRedo,
    /// The engine's advice. The cursor is on it.
    Hint(Point),
    /// The engine's advice in an opening. It is selected.
    Advice(Choice),
    /// The opening rule does not allow that.
    Opening(Refusal),
    /// Nobody passes in moves 1 to 3.
    TooEarlyToPass,
    /// The computer plays on.
    DrawDeclined,
    /// This side's clock has just become low.
    TimeIsLow(Color),
    /// There is no running game with clocks to pause.
    NoClock,
    /// The command has to wait until the pause ends.
    Paused,
}

impl Notice {
    pub(super) const fn of_refused(point: Point, reason: MoveError) -> Self {
        match reason {
            MoveError::OffBoard => Self::OffBoard(point),
            MoveError::Occupied => Self::Occupied(point),
            MoveError::Forbidden(foul) => Self::Forbidden(point, foul),
            MoveError::GameOver => Self::GameOver,
        }
    }
}
