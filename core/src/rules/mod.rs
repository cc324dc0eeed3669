//! The only judge of legality and of wins.

mod cells;
mod renju;
mod star;
mod threats;

use core::fmt;
use core::str::FromStr;

pub use renju::Foul;
pub use threats::Threats;

use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::direction::Direction;
use crate::name::{self, ParseNameError};
use crate::point::Point;
use crate::position::Position;
use renju::Referee;

/// What wins, and what Black may not play.
///
/// ```
/// use gomoku256_core::{Foul, Game, Rule, Size};
///
/// let mut game = Game::new(Size::new(15)?, Rule::Renju);
/// for point in "f8 a1 g8 a3 h6 a5 h7 a7".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// assert_eq!(Rule::Renju.foul(game.position(), "h8".parse()?), Some(Foul::DoubleThree));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a line wins.
    #[default]
    Freestyle,
    /// Exactly five wins; a longer line does nothing.
    Standard,
    /// Black needs exactly five and may not commit a [`Foul`]. White wins with five or more.
    Renju,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The point is outside this board.
    #[error("the point is off the board")]
    OffBoard,
    /// The point holds a stone.
    #[error("the point is occupied")]
    Occupied,
    /// Renju forbids Black this point.
    #[error("the point is forbidden for Black: {0}")]
    Forbidden(Foul),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju];

    /// The name that [`Display`](fmt::Display) writes and [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    /// Whether six or more in a line is no win for this side.
    #[inline]
    pub(crate) const fn needs_exact_five(self, color: Color) -> bool {
        matches!(self, Self::Standard) || self.restricts(color)
    }

    /// Whether this side can commit a foul.
    #[inline]
    pub(crate) const fn restricts(self, color: Color) -> bool {
        matches!((self, color), (Self::Renju, Color::Black))
    }

    /// Whether this side has a winning line on the board.
    #[inline]
    pub fn has_won(self, position: &Position, color: Color) -> bool {
        let stones = position.stones(color);
        if self.needs_exact_five(color) { stones.has_exact_five() } else { stones.has_five() }
    }

    /// Whether this side's stone on `point` is part of a winning line.
    #[inline]
    pub(crate) fn wins_through(self, position: &Position, color: Color, point: Point) -> bool {
        position.stones(color).five_through(point, self.needs_exact_five(color))
    }

    /// Whether `color` could still make a winning five, if it were given every move.
    pub(crate) fn has_room_for_five(self, position: &Position, color: Color) -> bool {
        let own = position.stones(color);
        let room = *own | position.vacant();
        Direction::ALL.into_iter().any(|direction| {
            let mut starts = room;
            for steps in 1..5 {
                starts &= room.shifted(direction, -steps);
            }
            if self.needs_exact_five(color) {
                starts -= own.shifted(direction, 1) | own.shifted(direction, -5);
            }
            !starts.is_empty()
        })
    }

    /// The stones of this side's winning lines.
    pub(crate) fn winning_stones(self, position: &Position, color: Color) -> Bitboard {
        position.stones(color).fives(self.needs_exact_five(color))
    }

    /// Checks that the side to move may play on a point.
    ///
    /// # Errors
    /// If the point is off the board, occupied or forbidden.
    #[inline]
    pub fn check(self, position: &Position, point: Point) -> Result<(), MoveError> {
        if !position.size().contains(point) {
            Err(MoveError::OffBoard)
        } else if position.is_occupied(point) {
            Err(MoveError::Occupied)
        } else if self.restricts(position.to_move()) {
            self.foul(position, point).map_or(Ok(()), |foul| Err(MoveError::Forbidden(foul)))
        } else {
            Ok(())
        }
    }

    /// After how many moves at the soonest a side can lack a legal point, if this many are vacant.
    pub(crate) const fn soonest_draw(self, vacant: u16) -> u16 {
        if self.restricts(Color::Black) { 0 } else { vacant }
    }

    /// Whether the side to move has any legal point.
    #[inline]
    pub(crate) fn has_move(self, position: &Position) -> bool {
        let vacant = position.vacant();
        if self.restricts(position.to_move()) {
            vacant.iter().any(|point| self.foul(position, point).is_none())
        } else {
            !vacant.is_empty()
        }
    }

    /// The foul that a black stone on this vacant point would be, whoever is to move.
    pub fn foul(self, position: &Position, point: Point) -> Option<Foul> {
        if self.restricts(Color::Black) { renju::foul(position, point) } else { None }
    }

    /// Every point where a black stone would be a foul, whoever is to move.
    pub fn forbidden_points(self, position: &Position) -> Bitboard {
        if self.restricts(Color::Black) {
            Referee::new(position).forbidden_points()
        } else {
            Bitboard::EMPTY
        }
    }

    /// The black stones that make a point forbidden. Empty if it is not.
    pub fn foul_stones(self, position: &Position, point: Point) -> Bitboard {
        if self.restricts(Color::Black) {
            Referee::new(position).foul_stones(point)
        } else {
            Bitboard::EMPTY
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        name::parse(text, Self::ALL, Self::name, "freestyle, standard or renju")
    }
}
