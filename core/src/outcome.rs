use crate::color::Color;
use crate::rules::Foul;

/// How a game ended.
///
/// ```
/// use gomoku256_core::{Color, Game, Outcome};
///
/// let mut game = Game::default();
/// game.resign(Color::Black)?;
/// assert_eq!(game.outcome(), Some(Outcome::Resignation { winner: Color::White }));
/// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::White));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A winning line; [`Game::winning_stones`](crate::Game::winning_stones) has its stones.
    Five {
        /// Who made it.
        winner: Color,
    },
    /// Black played a forbidden point in a recorded game, and White wins.
    Foul(Foul),
    /// One side gave up.
    Resignation {
        /// The other side.
        winner: Color,
    },
    /// A record states a result that the board does not show, such as a loss on time.
    Recorded {
        /// `None` for a draw.
        winner: Option<Color>,
    },
    /// A draw: no point is vacant.
    FullBoard,
    /// A draw: every vacant point is forbidden, and it is Black's turn. Black may pass and play on.
    NoMove,
    /// As [`NoMove`](Self::NoMove), but White has a four, and so wins after the pass that Black has to make.
    NoBlock,
    /// A draw: both sides passed, one after the other.
    Passes,
}

impl Outcome {
    /// Who won; `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Five { winner } | Self::Resignation { winner } => Some(winner),
            Self::Foul(_) | Self::NoBlock => Some(Color::White),
            Self::Recorded { winner } => winner,
            Self::FullBoard | Self::NoMove | Self::Passes => None,
        }
    }

    /// Whether Black has no legal point, and so may pass and play on.
    pub const fn allows_pass(self) -> bool {
        matches!(self, Self::NoMove | Self::NoBlock)
    }

    /// Whether the result was stated, and does not follow from the moves.
    pub const fn is_declared(self) -> bool {
        matches!(self, Self::Resignation { .. } | Self::Recorded { .. })
    }
}
