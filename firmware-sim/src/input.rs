//! What a device reports.

use embedded_graphics::geometry::Point;
use gomoku256_core::controller::{Arrow, Command, View};

/// A button of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Moves the cursor or the selection up.
    Up,
    /// Moves the cursor or the selection down.
    Down,
    /// Moves the cursor left, or chooses the previous value.
    Left,
    /// Moves the cursor right, or chooses the next value.
    Right,
    /// Plays a stone, takes the selection, or stops and restarts the computer's thinking.
    Select,
    /// Opens the menu, or closes what is open.
    Menu,
}

impl Button {
    /// Every button.
    pub const ALL: &[Self] =
        &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Select, Self::Menu];

    pub(crate) fn command(self, view: View<'_>) -> Command {
        match self {
            Self::Up => Command::Step(Arrow::Up),
            Self::Down => Command::Step(Arrow::Down),
            Self::Left => Command::Step(Arrow::Left),
            Self::Right => Command::Step(Arrow::Right),
            Self::Select if view.request().is_some() => Command::Cancel,
            Self::Select => Command::Select,
            Self::Menu => Command::Menu,
        }
    }
}

/// Something that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// A button was pressed, or repeats.
    Button(Button),
    /// A pixel was clicked, or tapped with a stylus, counted from the display's top left. This acts
    /// at once, so give it once a press. The status opens the menu.
    Touch(Point),
    /// A mouse moved to a pixel.
    Hover(Point),
    /// A shortcut, for a device with more buttons.
    Command(Command),
    /// A finger did something. On the board it aims, and a second tap plays.
    #[cfg(feature = "touch")]
    Finger(Finger),
}

/// A step of one touch, in pixels from the display's top left. A [`Touchpad`](crate::Touchpad)
/// makes these from a controller's readings.
#[cfg(feature = "touch")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finger {
    /// It came down here.
    Down(Point),
    /// It slid here.
    Moved(Point),
    /// It seems to have lifted, but a resistive panel may have lost it for a moment. Keys and rows
    /// act now. A stone and the answer to a question wait for [`Up`](Self::Up).
    Lifting,
    /// It lifted.
    Up,
}

#[cfg(feature = "touch")]
impl From<Finger> for Input {
    fn from(finger: Finger) -> Self {
        Self::Finger(finger)
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
