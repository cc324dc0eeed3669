//! Why a game cannot be read or written.

use std::fmt;

use gomoku256_core::{Color, Point, Rule, Size};

use super::{MAX_DEPTH, MAX_FILE_BYTES, MAX_GAMES, MAX_NODES, MAX_STEPS, MAX_UNPACKED_BYTES};

/// Why a game cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub cause: Cause,
    /// The line of a text file, from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// The offset in a binary file, from 0.
    pub byte: Option<usize>,
    /// The number of the move at fault, from 1. The moves before it are sound.
    pub move_number: Option<usize>,
    /// What would make sense of the game.
    pub hint: Option<Hint>,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(byte) = self.byte {
            write!(f, "byte {byte}: ")?;
        }
        if let Some(number) = self.move_number {
            write!(f, "move {number}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// What is wrong with a file or a game.
///
/// A `String` is a short excerpt of the file. `Display` escapes its control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file is over [`MAX_FILE_BYTES`].
    #[error("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// A packed file holds more than is unpacked.
    #[error("the file unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    /// The file is a [`Database`](super::Database).
    #[error("this is a database of positions, with no games; gomoku explore reads it")]
    Database,
    /// The file is read as a [`Database`](super::Database), and does not start like one.
    #[error("this is no database of Yixin's or Rapfi's")]
    NoDatabase,
    /// Variations nest beyond the limit.
    #[error("variations nest deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is in none of the formats.
    #[error("no game found: expected a game file, or a move list such as \"h8 h9 i8\"")]
    NoGame,
    /// The SGF's `GM` names another game, such as chess.
    #[error("this SGF is for another game (GM {0:?})")]
    OtherGame(String),
    /// The SGF ends before a closing bracket.
    #[error("the file is cut short: a closing {0:?} is missing")]
    Unclosed(char),
    /// Text that has no place in the format.
    #[error("{0:?} is not understood")]
    NotUnderstood(String),
    /// A line of a move list ends in half a move.
    #[error(
        "a column has no row after it; write a move as \"8 8\" or \"h8\", its number as \"1.\""
    )]
    LoneNumber,
    /// The board is too large, too small or not square.
    #[error("the board is {width}x{height}; boards are square, from 5 up to the limit of 16")]
    UnsupportedSize {
        /// The number of columns.
        width: u32,
        /// The number of rows.
        height: u32,
    },
    /// Stones are set up or removed after play has begun. A [`Tree`](super::Tree) allows that.
    #[error("stones are set up after the first move, which cannot be replayed")]
    LateSetup,
    /// A move or a setup stone is outside the board.
    #[error("{written:?} is off the {size}x{size} board")]
    OffBoard {
        /// The point, as the file has it.
        written: String,
        /// The board's size.
        size: Size,
    },
    /// A move or a setup stone is on another stone.
    #[error("{0} is already occupied")]
    Occupied(Point),
    /// A move follows the end of the game.
    #[error("the game is already over under the {0} rule")]
    AfterEnd(Rule),
    /// This side moves twice, as if the other had passed.
    #[error("{0} moves twice in a row")]
    OutOfTurn(Color),
    /// The file ends before all that it announces.
    #[error("the file is cut short")]
    CutShort,
    /// The file breaks its format's syntax.
    #[error("the file is damaged")]
    Damaged,
    /// The file has more games or moves than are kept in memory.
    #[error(
        "the file is over the limit of {MAX_GAMES} games, {MAX_NODES} moves, or {MAX_STEPS} stones on one line"
    )]
    TooMany,
}

/// A place in a file.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spot {
    Line(usize),
    Byte(usize),
    /// In a tree, which has forgotten its file.
    Unknown,
}

impl From<usize> for Spot {
    fn from(line: usize) -> Self {
        Self::Line(line)
    }
}

impl Cause {
    pub(super) fn at(self, spot: impl Into<Spot>) -> ReadError {
        match spot.into() {
            Spot::Line(line) => ReadError { line: Some(line), ..self.into() },
            Spot::Byte(byte) => ReadError { byte: Some(byte), ..self.into() },
            Spot::Unknown => self.into(),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, byte: None, move_number: None, hint: None }
    }
}

/// What would make sense of a game that does not replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// It replays under this rule.
    Rule(Rule),
    /// The move list may hold several games, but its lines were read as one.
    SeveralGames,
}

/// Why a game cannot be written in a format. SGF holds every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game starts from a position that cannot be written as alternating moves.
    #[error("the starting position cannot be written as moves; use SGF")]
    Setup,
    /// A move list without moves would be an empty file.
    #[error("there are no moves to list; use SGF")]
    NoMoves,
    /// Play goes on after a pass, which psq has no way to say.
    #[error("the format has no passes; use SGF")]
    Pass,
    /// A move is outside a library's board.
    #[error("a library is 15x15, and a move is off that board; use SGF")]
    OffBoard,
    /// The format holds only legal games.
    #[error("the game breaks the rules; use SGF")]
    Illegal,
    /// The file would be over [`MAX_FILE_BYTES`], and so could not be read again.
    #[error("the file would be over the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
}
