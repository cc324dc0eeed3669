//! The 26 renju openings.

use core::fmt;

use super::symmetry::{Vector, vector};
use crate::color::Color;
use crate::game::Game;
use crate::rules::Rule;
use crate::symmetry::Symmetry;

/// Move 2, from the centre: in the direct openings, and in the indirect.
const SECOND_MOVES: [Vector; 2] = [[0, 1], [1, 1]];
const OF_A_KIND: usize = 13;

/// Move 3 from the centre, and the names.
const OPENINGS: [(Vector, &str, &str); 2 * OF_A_KIND] = [
    ([0, 2], "Kansei", "寒星"),
    ([1, 2], "Keigetsu", "溪月"),
    ([2, 2], "Sosei", "疏星"),
    ([1, 1], "Kagetsu", "花月"),
    ([2, 1], "Zangetsu", "残月"),
    ([1, 0], "Ugetsu", "雨月"),
    ([2, 0], "Kinsei", "金星"),
    ([0, -1], "Shogetsu", "松月"),
    ([1, -1], "Kyugetsu", "丘月"),
    ([2, -1], "Shingetsu", "新月"),
    ([0, -2], "Zuisei", "瑞星"),
    ([1, -2], "Sangetsu", "山月"),
    ([2, -2], "Yusei", "游星"),
    ([2, 2], "Chosei", "长星"),
    ([2, 1], "Kyogetsu", "峡月"),
    ([2, 0], "Kosei", "恒星"),
    ([2, -1], "Suigetsu", "水月"),
    ([2, -2], "Ryusei", "流星"),
    ([1, 0], "Ungetsu", "云月"),
    ([1, -1], "Hogetsu", "浦月"),
    ([1, -2], "Rangetsu", "岚月"),
    ([0, -1], "Gingetsu", "银月"),
    ([0, -2], "Myojo", "明星"),
    ([-1, -1], "Shagetsu", "斜月"),
    ([-1, -2], "Meigetsu", "名月"),
    ([-2, -2], "Suisei", "彗星"),
];

/// One of the 26 ways to start a renju game. `Display` gives its code, from `D1` to `I13`.
///
/// ```
/// use gomoku256_core::opening::NamedOpening;
/// use gomoku256_core::{Game, Rule, Size};
///
/// let mut game = Game::new(Size::new(15)?, Rule::Renju);
/// for point in ["h8", "g8", "g7"] {
///     game.play(point.parse()?)?;
/// }
/// let opening = NamedOpening::of(&game).expect("a named opening");
/// assert_eq!(format!("{opening} {} {}", opening.english(), opening.chinese()), "D4 Kagetsu 花月");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// The opening of a 15x15 renju game, in any orientation, once it has three moves.
    pub fn of(game: &Game) -> Option<Self> {
        let (size, &[first, second, third]) = (game.position().size(), game.moves().first_chunk()?);
        let board = game.position_after(3);
        let is_plain = board.occupied().len() == 3 && *board.stones(Color::White) == second.into();
        if !(is_plain && (size.get(), game.rule(), first) == (15, Rule::Renju, size.center())) {
            return None;
        }
        let [left, bottom] = vector(first);
        let moves = [second, third].map(vector).map(|[x, y]| [x - left, y - bottom]);
        let is_played = |&index: &usize| {
            let named = [SECOND_MOVES[index / OF_A_KIND], OPENINGS[index].0];
            Symmetry::ALL.iter().any(|symmetry| moves.map(|step| symmetry.vector(step)) == named)
        };
        (0..OPENINGS.len()).find(is_played).map(|index| Self(index as u8))
    }

    /// Every opening, direct ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len() as u8).map(Self)
    }

    /// The Japanese name in Latin letters, by which it goes in English.
    pub const fn english(self) -> &'static str {
        OPENINGS[self.0 as usize].1
    }

    /// The name in Simplified Chinese.
    pub const fn chinese(self) -> &'static str {
        OPENINGS[self.0 as usize].2
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = usize::from(self.0);
        write!(f, "{}{}", if index < OF_A_KIND { 'D' } else { 'I' }, index % OF_A_KIND + 1)
    }
}
