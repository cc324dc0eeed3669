//! The opening explorer: what games, libraries and databases know of a position.
//!
//! A position is found by any order of moves and in all eight orientations. There is no index: a
//! game is given up at its first stone that fits no orientation, which is nearly always an early one.

mod answer;
mod games;
mod lines;
mod sources;
mod target;
#[cfg(test)]
mod tests;
pub(crate) mod words;

use std::fmt;
use std::path::PathBuf;

use gomoku256::formats::Database;
use gomoku256_core::{Position, Rule, Setup, Size, Turn};

pub(crate) use answer::{Answer, Move, Results};
pub(crate) use games::{Found, Player, Summary};
pub(crate) use sources::{Omissions, Progress, Sources, TooMuch};

use games::Games;
use lines::Lines;
use target::Target;

/// All that some sources hold for one board.
pub(crate) struct Explorer {
    pub(crate) sources: Sources,
    pub(crate) size: Size,
    /// Every file that was looked at, and how it stood then.
    files: Vec<(PathBuf, Option<String>)>,
    games: Games,
    lines: Vec<Lines>,
    databases: Vec<(Database, Rule)>,
    pub(crate) omissions: Omissions,
}

impl Explorer {
    /// With a player, only the moves of that player's games are rows.
    pub(crate) fn answer(&self, position: &Position, player: Option<&Player>) -> Answer {
        let target = Target::new(position);
        let mut answer = self.games.count(&target, player);
        self.lines.iter().for_each(|lines| lines.add_to(&mut answer, &target));
        for (database, rule) in &self.databases {
            add_knowledge(&mut answer, &target, database, *rule);
        }
        answer.moves.retain(|row| player.is_none() || row.results.games > 0);
        answer.sort();
        answer
    }

    /// The games that reach a position, newest first.
    pub(crate) fn games(&self, position: &Position, player: Option<&Player>) -> Vec<Found> {
        self.games.find(&Target::new(position), player)
    }

    pub(crate) fn summary(&self, found: Found) -> Summary<'_> {
        self.games.summary(found, self.size)
    }

    /// Every player's name, with the number of games as Black and as White. The busiest is first.
    pub(crate) fn players(&self) -> Vec<(&str, [usize; 2])> {
        self.games.players()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.lines.is_empty() && self.databases.is_empty()
    }
}

impl fmt::Debug for Explorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explorer").field("sources", &self.sources).finish_non_exhaustive()
    }
}

/// A database has positions and no moves, so it is asked for the position after every move.
fn add_knowledge(answer: &mut Answer, target: &Target, database: &Database, rule: Rule) {
    let (position, mover) = (&target.position, target.position.to_move());
    if let Some(known) = database.get(position, rule) {
        answer.add_comment(known.comment);
        for (point, label) in known.labels {
            answer.add_label(target.representative(point), label, position);
        }
    }
    for point in position.vacant().iter().filter(|&point| target.representative(point) == point) {
        let mut after = Setup::from(*position);
        after.stones[mover].insert(point);
        after.to_move = !mover;
        if let Some(known) = after.try_into().ok().and_then(|after| database.get(&after, rule)) {
            let row = answer.row(Turn::Stone(point));
            row.verdict = row.verdict.or(known.verdict);
            row.label = row.label.take().or(known.sign.map(String::from));
            row.comment = row.comment.take().or(known.comment);
        }
    }
}
