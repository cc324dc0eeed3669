//! What the explorer says of a position.

use std::cmp::Reverse;

use gomoku256::formats::Verdict;
use gomoku256_core::{ByColor, Color, Point, Position, Turn};

/// Where many games have a comment on one position, the first few stand for all.
pub(super) const MOST_COMMENTS: usize = 3;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    /// Of the games that reach the position, and so of those that end there too.
    pub(crate) results: Results,
    /// Most played first, then best first, and then in the order of the sources.
    pub(crate) moves: Vec<Move>,
    pub(crate) comments: Vec<String>,
}

/// A next move. Its texts are as the source has them, so not yet safe to show.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) turn: Turn,
    pub(crate) results: Results,
    pub(crate) label: Option<String>,
    pub(crate) comment: Option<String>,
    pub(crate) verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    /// With those that have no result.
    pub(crate) games: usize,
    pub(crate) wins: ByColor<usize>,
    pub(crate) draws: usize,
}

impl Results {
    /// Counts a game. One that is finished has a winner, or none for a draw.
    pub(super) fn add(&mut self, result: Option<Option<Color>>) {
        self.games += 1;
        match result {
            Some(Some(winner)) => self.wins[winner] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }

    /// Black's wins, the draws and White's wins as parts of a whole, unless no game has a result.
    pub(crate) fn shares(self, whole: usize) -> Option<[usize; 3]> {
        let (black, white) = (self.wins[Color::Black], self.wins[Color::White]);
        let finished = black + self.draws + white;
        // The borders are rounded, and not the parts, so that these add up.
        let border = |games: usize| (games * whole + finished / 2).checked_div(finished);
        let (first, second) = (border(black)?, border(black + self.draws)?);
        Some([first, second - first, whole - second])
    }
}

impl Move {
    pub(super) const fn new(turn: Turn, results: Results) -> Self {
        Self { turn, results, label: None, comment: None, verdict: None }
    }

    pub(crate) const fn point(&self) -> Option<Point> {
        if let Turn::Stone(point) = self.turn { Some(point) } else { None }
    }
}

impl Answer {
    /// A move's row, which is added if need be.
    pub(super) fn row(&mut self, turn: Turn) -> &mut Move {
        let place = self.moves.iter().position(|row| row.turn == turn).unwrap_or_else(|| {
            self.moves.push(Move::new(turn, Results::default()));
            self.moves.len() - 1
        });
        &mut self.moves[place]
    }

    /// A label makes a row even where no move follows it. The first one on a point holds.
    pub(super) fn add_label(&mut self, point: Point, label: String, position: &Position) {
        if position.stone_at(point).is_none() && !label.trim().is_empty() {
            self.row(Turn::Stone(point)).label.get_or_insert(label);
        }
    }

    pub(super) fn add_comment(&mut self, comment: Option<String>) {
        let is_new = |comment: &String| !self.comments.contains(comment);
        let comment =
            comment.filter(|comment| self.comments.len() < MOST_COMMENTS && is_new(comment));
        self.comments.extend(comment);
    }

    pub(super) fn sort(&mut self) {
        let length = |moves: Option<u16>| moves.map_or(i32::MAX, i32::from);
        let merit = |verdict| match verdict {
            Some(Verdict::Win(moves)) => (3, -length(moves)),
            Some(Verdict::Score(score)) => (2, score.into()),
            Some(Verdict::Draw) => (2, 0),
            None => (1, 0),
            Some(Verdict::Loss(moves)) => (0, length(moves)),
        };
        self.moves.sort_by_key(|row| Reverse((row.results.games, merit(row.verdict))));
    }
}
