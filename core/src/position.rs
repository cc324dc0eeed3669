use crate::bitboard::Bitboard;
use crate::color::{ByColor, Color};
use crate::point::Point;
use crate::size::Size;

/// The stones on a board, and the side to move. No two stones share a point, and none is off the board.
///
/// ```
/// use gomoku256_core::{Color, Game};
///
/// let mut game = Game::default();
/// game.play("h8".parse()?)?;
/// let position = game.position();
/// assert_eq!(position.stone_at("h8".parse()?), Some(Color::Black));
/// assert_eq!((position.to_move(), position.vacant().len()), (Color::White, 255));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: ByColor<Bitboard>,
    size: Size,
    to_move: Color,
}

impl Position {
    /// An empty board with Black to move.
    pub const fn new(size: Size) -> Self {
        Self { stones: ByColor::new(Bitboard::EMPTY, Bitboard::EMPTY), size, to_move: Color::Black }
    }

    /// The board's size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The side to move.
    #[inline]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// One side's stones.
    #[inline]
    pub fn stones(&self, color: Color) -> &Bitboard {
        &self.stones[color]
    }

    /// The stone on a point, if any.
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.stones[color].contains(point))
    }

    /// The stones of both sides.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.stones[Color::Black] | self.stones[Color::White]
    }

    /// The points of the board that hold no stone.
    #[inline]
    pub fn vacant(&self) -> Bitboard {
        Bitboard::board(self.size) - self.occupied()
    }

    /// Whether a point holds a stone. It reads two words, where `occupied` builds a whole board.
    #[inline(always)]
    pub(crate) fn is_occupied(&self, point: Point) -> bool {
        self.stones[Color::Black].contains(point) | self.stones[Color::White].contains(point)
    }

    /// Plays for the side to move, on a point that the caller knows is vacant.
    #[inline]
    pub(crate) fn place(&mut self, point: Point) {
        debug_assert!(self.size.contains(point) && self.stone_at(point).is_none());
        self.stones[self.to_move].insert(point);
        self.to_move = !self.to_move;
    }

    /// Hands the turn over without a move, as the engine does to see a threat.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// Reverses the last [`place`](Self::place).
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn take_back(&mut self, point: Point) {
        self.to_move = !self.to_move;
        debug_assert!(self.stones[self.to_move].contains(point));
        self.stones[self.to_move].remove(point);
    }
}

/// Stones put on a board by hand, not yet checked. The two counts need not balance.
///
/// ```
/// use gomoku256_core::{Color, Position, Setup, Size};
///
/// let mut setup = Setup::new(Size::MAX);
/// setup.stones[Color::Black].insert("h8".parse()?);
/// setup.to_move = Color::White;
/// assert_eq!(Position::try_from(setup)?.vacant().len(), 255);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The board's size.
    pub size: Size,
    /// Each side's stones.
    pub stones: ByColor<Bitboard>,
    /// The side to move.
    pub to_move: Color,
}

impl Setup {
    /// An empty board with Black to move.
    pub fn new(size: Size) -> Self {
        Position::new(size).into()
    }
}

/// Why a [`Setup`] is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone is off the board.
    #[error("the stone on {0} is off the board")]
    OffBoard(Point),
    /// Both sides have a stone on this point.
    #[error("{0} holds both a black and a white stone")]
    Overlap(Point),
}

impl From<Position> for Setup {
    fn from(Position { stones, size, to_move }: Position) -> Self {
        Self { size, stones, to_move }
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(Setup { size, stones, to_move }: Setup) -> Result<Self, SetupError> {
        let (black, white) = (stones[Color::Black], stones[Color::White]);
        if let Some(point) = ((black | white) - Bitboard::board(size)).iter().next() {
            return Err(SetupError::OffBoard(point));
        }
        if let Some(point) = (black & white).iter().next() {
            return Err(SetupError::Overlap(point));
        }
        Ok(Self { stones, size, to_move })
    }
}
