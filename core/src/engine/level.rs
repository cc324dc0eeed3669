use core::fmt;
use core::str::FromStr;

use crate::name::{self, ParseNameError};

/// How well the computer plays. A stronger level is greater.
///
/// The levels `1` to `10` and the four with names are one scale, which [`ALL`](Self::ALL) lists.
///
/// ```
/// use gomoku256_core::engine::Level;
///
/// assert!("medium".parse::<Level>()? < Level::Hard);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// `1`: overlooks many open threes, and most of those on a diagonal.
    One,
    /// `2`: overlooks an open three now and then.
    Two,
    /// Answers fours and open threes, and plans nothing.
    Easy,
    /// `3`: answers every open three, and plans nothing.
    Three,
    /// `4`: looks a move or two ahead, and misjudges what it sees.
    Four,
    /// Looks a few moves ahead.
    Medium,
    /// `5`: looks a few moves ahead.
    Five,
    /// `6`: sees short runs of fours.
    Six,
    /// `7`: sees longer ones.
    Seven,
    /// `8`: sees all runs of fours.
    Eight,
    /// Finds long forcing sequences.
    Hard,
    /// `9`: finds long forcing sequences.
    Nine,
    /// `10`: finds longer ones, and judges as well as it can.
    Ten,
    /// Searches until the caller stops it, or the result is certain.
    Max,
}

/// What a level is allowed.
pub(super) struct Skill {
    /// With none, the move is chosen at a glance.
    pub(super) nodes: u64,
    /// The longest run of fours that it sees, for either side.
    pub(super) fours: u8,
    /// How far its evaluations are off at random. Even a little makes games vary with the seed.
    pub(super) noise: i32,
    /// How often in 256 moves a glance misses the opponent's rows, or columns. It misses each kind
    /// of diagonal twice as often.
    pub(super) lapses: u8,
}

impl Skill {
    const fn glance(fours: u8, lapses: u8) -> Self {
        Self { nodes: 0, fours, noise: 0, lapses }
    }

    const fn search(nodes: u64, fours: u8, noise: i32) -> Self {
        Self { nodes, fours, noise, lapses: 0 }
    }
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = {
        use Level::*;
        &[One, Two, Easy, Three, Four, Medium, Five, Six, Seven, Eight, Hard, Nine, Ten, Max]
    };

    /// The name that [`Display`](fmt::Display) writes and [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Easy => "easy",
            Self::Three => "3",
            Self::Four => "4",
            Self::Medium => "medium",
            Self::Five => "5",
            Self::Six => "6",
            Self::Seven => "7",
            Self::Eight => "8",
            Self::Hard => "hard",
            Self::Nine => "9",
            Self::Ten => "10",
            Self::Max => "max",
        }
    }

    pub(super) const fn skill(self) -> Skill {
        match self {
            Self::One => Skill::glance(1, 100),
            Self::Two => Skill::glance(1, 26),
            Self::Easy => Skill::glance(1, 0),
            Self::Three => Skill::glance(2, 0),
            Self::Four => Skill::search(32, 2, 300),
            Self::Medium => Skill::search(128, 2, 150),
            Self::Five => Skill::search(128, 2, 130),
            Self::Six => Skill::search(288, 3, 100),
            Self::Seven => Skill::search(768, 5, 65),
            Self::Eight => Skill::search(2_560, u8::MAX, 40),
            Self::Hard => Skill::search(6_144, u8::MAX, 30),
            Self::Nine => Skill::search(10_240, u8::MAX, 20),
            Self::Ten => Skill::search(49_152, u8::MAX, 4),
            Self::Max => Skill::search(u64::MAX, u8::MAX, 4),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        name::parse(text, Self::ALL, Self::name, "easy, medium, hard, max or 1 to 10")
    }
}
