//! What is chosen before a game.

use core::fmt;
use core::str::FromStr;

use crate::clock::TimeControl;
use crate::color::ByColor;
use crate::engine::Level;
use crate::name::{self, ParseNameError};
use crate::opening::Opening;
use crate::rules::Rule;
use crate::size::Size;

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// The engine.
    Computer(Level),
    /// Another program, to which the front end hands this side's [`Job`](super::Job)s. No name is
    /// read as it, so nothing that is stored can ask for one.
    External,
}

impl Player {
    /// The players that can be chosen by name: a person, and then the levels from the weakest.
    pub const CHOICES: &[Self] = &{
        let mut players = [Self::Human; 1 + Level::ALL.len()];
        let mut index = 0;
        while index < Level::ALL.len() {
            players[1 + index] = Self::Computer(Level::ALL[index]);
            index += 1;
        }
        players
    };

    /// How well its jobs are done, unless it is a person.
    pub(super) const fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
            Self::External => Some(Level::Max),
        }
    }

    /// The name that [`Display`](fmt::Display) writes and [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
            Self::External => "engine",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Player {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        name::parse(text, Self::CHOICES, Self::name, "human, easy, medium, hard, max or 1 to 10")
    }
}

/// The choices for a new game. The default is 16x16 freestyle for two people.
///
/// ```
/// use gomoku256_core::controller::{Controller, Player, Settings};
/// use gomoku256_core::engine::Level;
/// use gomoku256_core::{ByColor, Rule, Size};
///
/// let players = ByColor::new(Player::Computer(Level::Hard), Player::Human);
/// let controller = Controller::new(Settings::new(Size::new(15)?, Rule::Renju, players));
/// assert!(controller.view().job().is_some(), "the computer opens");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The board's size.
    pub size: Size,
    /// The rule.
    pub rule: Rule,
    /// Who plays each side.
    pub players: ByColor<Player>,
}

impl Settings {
    /// Settings from their parts.
    pub const fn new(size: Size, rule: Rule, players: ByColor<Player>) -> Self {
        Self { size, rule, players }
    }
}

/// What a match is played under, beside its [`Settings`]. The default is a casual game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terms {
    /// The opening rule.
    pub opening: Opening,
    /// The time control, if there is one.
    pub clock: Option<TimeControl>,
    /// Whether a rematch changes who opens.
    pub alternate: bool,
}

impl Terms {
    /// Terms from their parts.
    pub const fn new(opening: Opening, clock: Option<TimeControl>, alternate: bool) -> Self {
        Self { opening, clock, alternate }
    }
}
