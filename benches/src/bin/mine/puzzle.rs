//! A mined puzzle, and its line in the file.

use std::fmt;

use gomoku256_benches::games::Record;
use gomoku256_core::engine::Attack;
use gomoku256_core::record::MoveList;
use gomoku256_core::{Color, Game, Point};

use crate::tiers::{TIERS, tier_of};

pub(crate) struct Puzzle {
    pub(crate) game: Game,
    pub(crate) tier: usize,
    pub(crate) win_in: usize,
}

impl Puzzle {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (rule, size) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let attack = if words.next()? == "fours" { Attack::Fours } else { Attack::FoursAndThrees };
        let win_in = words.next()?.parse().ok()?;
        let mut game = Game::new(size, rule);
        words.try_for_each(|word| game.play(word.parse().ok()?).ok())?;
        Some(Self { game, tier: tier_of(attack, win_in)?, win_in })
    }

    /// A puzzle may lie beyond the end of its record, which stops before the last fours.
    pub(crate) fn is_from(&self, record: &Record) -> bool {
        self.game.moves().iter().zip(&record.moves).all(|(own, (played, _))| own == played)
    }

    /// The same for all positions that differ only by a shift, a turn or a mirror.
    pub(crate) fn shape(&self) -> Option<Vec<(Color, i8, i8)>> {
        let position = self.game.position();
        let turned = |symmetry: u8| {
            let sign = |bit| if symmetry & bit == 0 { 1 } else { -1 };
            let place = |color, point: Point| {
                let (x, y) = (point.column() as i8 * sign(1), point.row() as i8 * sign(2));
                if symmetry & 4 == 0 { (color, x, y) } else { (color, y, x) }
            };
            let of = |color| position.stones(color).iter().map(move |point| place(color, point));
            let mut stones: Vec<_> = Color::ALL.into_iter().flat_map(of).collect();
            stones.sort_unstable();
            let &(_, left, bottom) = stones.first()?;
            Some(stones.iter().map(|&(color, x, y)| (color, x - left, y - bottom)).collect())
        };
        (0..8).map(turned).min()?
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, tier, win_in } = self;
        let attack = if TIERS[*tier].attack == Attack::Fours { "fours" } else { "threes" };
        let (rule, size) = (game.rule(), game.position().size());
        write!(f, "{rule} {size} {attack} {win_in} {}", MoveList(game.moves()))
    }
}
