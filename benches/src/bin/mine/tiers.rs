//! The steps of difficulty.

use std::ops::RangeInclusive;

use gomoku256_core::engine::Attack::{self, Fours, FoursAndThrees};
use gomoku256_core::{Rule, Size};

pub(crate) const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

pub(crate) struct Tier {
    /// The least that wins.
    pub(crate) attack: Attack,
    /// The winner's moves, with the five.
    pub(crate) win_in: RangeInclusive<usize>,
}

/// A four has one answer and a three has several, so a short win with threes is as hard to read as
/// a longer one by fours.
pub(crate) const TIERS: [Tier; 12] = [
    Tier { attack: Fours, win_in: 2..=2 },
    Tier { attack: Fours, win_in: 3..=3 },
    Tier { attack: Fours, win_in: 4..=4 },
    Tier { attack: FoursAndThrees, win_in: 3..=4 },
    Tier { attack: Fours, win_in: 5..=5 },
    Tier { attack: FoursAndThrees, win_in: 5..=5 },
    Tier { attack: Fours, win_in: 6..=6 },
    Tier { attack: FoursAndThrees, win_in: 6..=6 },
    Tier { attack: Fours, win_in: 7..=16 },
    Tier { attack: FoursAndThrees, win_in: 7..=7 },
    Tier { attack: FoursAndThrees, win_in: 8..=9 },
    Tier { attack: FoursAndThrees, win_in: 10..=13 },
];

pub(crate) fn tier_of(attack: Attack, win_in: usize) -> Option<usize> {
    TIERS.iter().position(|tier| tier.attack == attack && tier.win_in.contains(&win_in))
}

/// Self-play has renju on other boards too, which people do not play.
pub(crate) fn is_played_on(rule: Rule, size: Size) -> bool {
    rule != Rule::Renju || size.get() == 15
}
