//! What goes into the controller.

use crate::color::Color;
use crate::opening::Detour;
use crate::point::Point;

/// Something a player asks for.
///
/// The first three are all that a device with five or six buttons needs. While a
/// [`Dialog`](super::Dialog) is open, commands that act on the board are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Moves the cursor, which stops at the edge; in a dialog, moves the selection or changes a value.
    Step(Arrow),
    /// Plays at the cursor, takes a dialog's selection, or lets a paused computer go on.
    Select,
    /// Opens the menu, or closes the open dialog.
    Menu,
    /// Closes the dialog, withdraws a hint request or pauses the computer.
    Cancel,
    /// Puts the cursor on a point.
    Aim(Point),
    /// Plays on a point, and puts the cursor there.
    Play(Point),
    /// Selects a row of the menu or of the new-game form, counted from 0.
    Focus(u8),
    /// Answers the open question.
    Answer(bool),
    /// Takes back a move; against the computer, its reply too.
    Undo,
    /// Repeats what was undone.
    Redo,
    /// Resigns, after a question.
    Resign,
    /// Starts again with the same settings, keeping the score. Asks before it discards a game.
    Rematch,
    /// Opens the new-game form.
    NewGame,
    /// Asks for the engine's advice.
    Hint,
    /// Answers an opening rule. This, a pass and a pause need the `club` feature.
    Choose(Choice),
    /// Passes.
    Pass,
    /// Offers a draw, which the other seat is then asked to accept. With the `club` feature, the
    /// computer does once it has no room left for a five.
    OfferDraw,
    /// Stops the clocks and hides the board, or goes on.
    Pause,
}

/// An answer to an opening rule that is not a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// Takes this colour.
    Color(Color),
    /// Goes back to the cursor, to lay or offer stones. Cancel or Undo
    /// returns to the choices until the first is played.
    Detour(Detour),
    /// Names the number of fifth moves.
    Number(u8),
}

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arrow {
    /// Towards higher rows.
    Up,
    /// Towards row 1.
    Down,
    /// Towards column a.
    Left,
    /// Away from column a.
    Right,
}
