//! The review of a game: each move's chance and mark, each side's accuracy, and the losing move.

mod accuracy;
mod annotate;
mod hindsight;
mod mark;
#[cfg(test)]
mod tests;
mod words;

use std::ops::{ControlFlow, RangeInclusive};

use gomoku256_core::engine::Slot;
use gomoku256_core::{ByColor, Color, Game, Point, Position, Turn};

pub(crate) use annotate::annotate;
pub(crate) use mark::{LEAST_LOSS, Mark};
pub(crate) use words::percent;

use super::examiner::Finding;
use super::{Budget, Proof};
use hindsight::Moment;

const NODES_A_MOVE: u64 = 36_000;
/// A short game has as many mistakes to check as a long one.
const LEAST_RESERVE: u64 = 300_000;
/// A shorter or a longer game gets the nodes of so many moves.
const MOVES_PAID: RangeInclusive<u64> = 7..=50;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each stone and pass.
    pub(crate) moves: Vec<ReviewedMove>,
    pub(crate) losing_move: Option<LosingMove>,
    /// From 0 to 100, for a side that has moved.
    pub(crate) accuracy: ByColor<Option<f64>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedMove {
    /// From 1. Passes count, and setup stones do not.
    pub(crate) number: usize,
    pub(crate) color: Color,
    pub(crate) turn: Turn,
    pub(crate) before: Position,
    /// Black's chance before the move, in thousandths. Only a proved result is 0 or 1,000.
    pub(crate) black_before: u16,
    /// The same after it, which is the next move's `black_before`.
    pub(crate) black_after: u16,
    /// The best move, which may be the one played, and what follows it. Empty if only a pass was legal.
    pub(crate) best_line: Vec<Point>,
    /// Whether the best move is proved to win, or the solver has found no win against it.
    pub(crate) best_holds: bool,
    pub(crate) mark: Option<Mark>,
    /// The win that the mover had in `before`, whether or not the move kept it.
    pub(crate) win: Option<Proof>,
    /// The opponent's win after the move.
    pub(crate) punishment: Option<Proof>,
}

/// The loser's move after which the winner had a proved win at every turn, and the loser no escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LosingMove {
    pub(crate) number: usize,
    /// A move that wins, or after which the solver says `none` and the search sees no loss.
    pub(crate) held_by: Option<Point>,
    /// From the position after the move. Its line is empty if the move was a foul.
    pub(crate) punishment: Proof,
}

/// What a review may search unless the user says.
pub(crate) fn default_budget(game: &Game) -> Budget {
    let moves = (game.turns().count() as u64).clamp(*MOVES_PAID.start(), *MOVES_PAID.end());
    let nodes = moves * NODES_A_MOVE;
    Budget::Nodes { nodes, reserve: nodes / 2 + LEAST_RESERVE }
}

/// Reviews a game. `watch` gets the positions done and their number every few milliseconds, and
/// can cancel, which gives `None`.
pub(crate) fn review(
    game: &Game,
    budget: Budget,
    table: &mut [Slot],
    watch: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Review> {
    let moments = hindsight::examine(game, budget, table, watch)?;
    let mut moves: Vec<_> = (1..)
        .zip(game.turns().zip(moments.windows(2)))
        .map(|(number, (turn, pair))| ReviewedMove::new(number, turn, &pair[0], &pair[1]))
        .collect();
    let accuracy = ByColor::from_fn(|color| accuracy::of(&moves, color));
    let losing_move = LosingMove::find(game, &moments);
    // However little chance was left, the move that lost the game is no small slip.
    if let Some(losing) = losing_move.as_ref().map(|losing| &mut moves[losing.number - 1])
        && losing.mark != Some(Mark::MissedWin)
    {
        losing.mark = Some(Mark::Blunder);
    }
    Some(Review { moves, losing_move, accuracy })
}

impl ReviewedMove {
    fn new(number: usize, turn: Turn, before: &Moment, after: &Moment) -> Self {
        Self {
            number,
            color: before.position.to_move(),
            turn,
            before: before.position,
            black_before: before.black_chance(),
            black_after: after.black_chance(),
            best_line: before.best.line().to_vec(),
            best_holds: before.best.holds(),
            mark: Mark::of(before, after),
            win: before.win().cloned(),
            punishment: after.win().cloned(),
        }
    }

    pub(crate) fn best(&self) -> Option<Point> {
        self.best_line.first().copied()
    }

    /// The proved win that this move let go.
    pub(crate) fn missed_win(&self) -> Option<&Proof> {
        self.win.as_ref().filter(|_| self.mark == Some(Mark::MissedWin))
    }

    /// The mover's own chance before and after, in thousandths.
    pub(crate) fn chances(&self) -> [u16; 2] {
        [self.black_before, self.black_after].map(|chance| seen_by(self.color, chance))
    }
}

impl LosingMove {
    fn find(game: &Game, moments: &[Moment]) -> Option<Self> {
        let last = moments.len() - 1;
        let mut number = match moments[last].best {
            Finding::Wins(_) => last,
            Finding::Loses(_) => last.checked_sub(1)?,
            Finding::Open { .. } => return None,
        };
        // A side may resign, or run out of time, with a win in hand.
        let winner = moments[number].position.to_move();
        if game.outcome().is_some_and(|outcome| outcome.winner() != Some(winner)) {
            return None;
        }
        while number >= 2 && !moments[number - 1].escapes() && moments[number - 2].win().is_some() {
            number -= 2;
        }
        let before = &moments[number.checked_sub(1)?];
        let held_by = before.best.line().first().copied().filter(|_| before.best.holds());
        // A setup that is lost already has no move to blame.
        if matches!(before.best, Finding::Loses(_)) {
            return None;
        }
        Some(Self { number, held_by, punishment: moments[number].win()?.clone() })
    }
}

/// Black's chance as one side's own, or the other way round.
const fn seen_by(color: Color, chance: u16) -> u16 {
    match color {
        Color::Black => chance,
        Color::White => 1000 - chance,
    }
}
