//! Goes through a game's positions from the last to the first.
//!
//! The move that was played is worth what the next position is, which is known by then. So only
//! the other moves are searched, and a proof reaches back through the moves that led to it.

use std::cell::Cell;
use std::ops::ControlFlow;

use gomoku256_core::engine::Slot;
use gomoku256_core::{Bitboard, Game, Outcome, Position, Turn};

use super::mark::LEAST_LOSS;
use super::seen_by;
use crate::coach::budget::Deadline;
use crate::coach::examiner::{Answer, Examiner, Finding, UNPROVED_LOSS};
use crate::coach::{Budget, Proof};

/// In thousandths. With less, a side may well be lost in a way that has not been proved.
pub(super) const REAL_CHANCE: u16 = 100;
/// A line that is not a proof is cut to this many moves.
const LINE_LENGTH: usize = 10;
/// While the loss is being traced back, a position may take one part in so many of the budget left.
const DECISIVE_PARTS: usize = 5;
/// A check that was not foreseen may take one part in so many of the reserve.
const CHECKING_PARTS: u64 = 16;

/// A position of the game, for the side to move.
pub(super) struct Moment {
    pub(super) position: Position,
    pub(super) best: Finding,
}

impl Moment {
    pub(super) fn black_chance(&self) -> u16 {
        seen_by(self.position.to_move(), self.best.chance())
    }

    pub(super) const fn win(&self) -> Option<&Proof> {
        if let Finding::Wins(proof) = &self.best { Some(proof) } else { None }
    }

    /// Whether there is a move that is not seen to lose.
    pub(super) const fn may_hold(&self) -> bool {
        self.best.chance() > UNPROVED_LOSS
    }

    /// Whether there are grounds to say that the opponent has no forced win.
    pub(super) const fn escapes(&self) -> bool {
        self.best.holds() || self.best.chance() >= REAL_CHANCE
    }

    /// The end of a game that the board has decided.
    fn ended(position: Position, outcome: Outcome) -> Self {
        let best = match outcome.winner() {
            Some(winner) if winner == position.to_move() => Finding::Wins(Proof::default()),
            Some(_) => Finding::Loses(Proof::default()),
            None => Finding::Open { line: Vec::new(), chance: 500, is_safe: true },
        };
        Self { position, best }
    }

    /// What the turn that led here was worth.
    fn reached_by(&self, turn: Turn) -> Finding {
        // A move that ends the game in a draw needs no solver.
        let is_safe = self.best.holds() && self.best.line().is_empty();
        let chance = 1000 - self.best.chance();
        match (turn, &self.best) {
            (Turn::Stone(point), Finding::Wins(proof)) => {
                Finding::Loses(proof.preceded_by(point, false))
            }
            (Turn::Stone(point), Finding::Loses(proof)) => {
                Finding::Wins(proof.preceded_by(point, true))
            }
            (Turn::Stone(point), Finding::Open { line, .. }) => {
                let line = [point].into_iter().chain(line.iter().copied()).take(LINE_LENGTH);
                Finding::Open { line: line.collect(), chance, is_safe }
            }
            (Turn::Pass, Finding::Wins(_)) => Finding::Loses(Proof::default()),
            (Turn::Pass, Finding::Loses(_) | Finding::Open { .. }) => Finding::Open {
                line: Vec::new(),
                chance: chance.min(1000 - UNPROVED_LOSS),
                is_safe,
            },
        }
    }
}

/// One moment more than the game has turns, in order of play. `None` if cancelled.
pub(super) fn examine(
    game: &Game,
    budget: Budget,
    table: &mut [Slot],
    mut watch: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Vec<Moment>> {
    let mut game = game.clone();
    if game.outcome().is_some_and(Outcome::is_declared) {
        game.undo();
    }
    let mut turns: Vec<_> = game.turns().collect();
    let (count, done) = (turns.len() + 1, Cell::new(0));
    let watch = &mut || watch(done.get(), count);
    let examiner = &mut Examiner::new(game.rule(), budget, table, watch);

    let mut moments = vec![match game.outcome() {
        Some(outcome) => Moment::ended(*game.position(), outcome),
        None => {
            let until = examiner.part(count.min(2 * DECISIVE_PARTS));
            last(examiner, *game.position(), until)
        }
    }];
    let mut is_decided = true;
    while let Some((turn, next)) = turns.pop().zip(moments.last()) {
        game.undo();
        let (position, left) = (*game.position(), turns.len() + 1);
        let played = next.reached_by(turn);
        is_decided &= !matches!(played, Finding::Open { .. }) || !next.escapes();
        let parts = match played {
            _ if is_decided => left.min(DECISIVE_PARTS),
            Finding::Loses(_) => left.div_ceil(2),
            Finding::Open { .. } | Finding::Wins(_) => left,
        };
        let until = examiner.part(parts);
        let moment = earlier(examiner, position, turn, played, until);
        // Two positions in a row with no proof end the trace.
        is_decided &= [&moment, next].iter().any(|moment| matches!(moment.best.chance(), 0 | 1000));
        moments.push(moment);
        done.set(moments.len());
        if examiner.is_cancelled() {
            return None;
        }
    }
    moments.reverse();
    follow_wins(examiner, &mut moments);
    (!examiner.is_cancelled()).then_some(moments)
}

/// Follows each proved win forwards. The next move has only let it go if a reply holds, which the
/// way backwards had no reason to ask.
fn follow_wins(examiner: &mut Examiner, moments: &mut [Moment]) {
    for index in 1..moments.len() {
        let Ok([before, after]) = moments.get_disjoint_mut([index - 1, index]) else { continue };
        // Where a win arises the review will say so, and has to agree with `gomoku solve`.
        if let Finding::Wins(proof) = &mut after.best
            && proof.win_in > 1
            && !matches!(before.best, Finding::Loses(_))
        {
            proof.is_by_replies = examiner.with_reserve(CHECKING_PARTS, |examiner, until| {
                !matches!(examiner.solve_afresh(&after.position, until), Answer::Win(_))
            });
        }
        if !matches!(after.best, Finding::Open { is_safe: false, .. }) {
            continue;
        }
        let position = &after.position;
        let found = match before.best {
            Finding::Open { .. } => None,
            Finding::Wins(_) => examiner.with_reserve(CHECKING_PARTS, |examiner, until| {
                examiner.defend(position, position.vacant(), until)
            }),
            Finding::Loses(_) => examiner.with_reserve(CHECKING_PARTS, |examiner, until| {
                let Answer::Win(proof) = examiner.solve(position, until) else { return None };
                Some(Finding::Wins(proof))
            }),
        };
        found.into_iter().for_each(|found| after.best = found);
    }
}

/// The last position of a game that could go on.
fn last(examiner: &mut Examiner, position: Position, until: Deadline) -> Moment {
    let best = match examiner.solve(&position, examiner.share(until, 3)) {
        Answer::Win(proof) => Some(Finding::Wins(proof)),
        Answer::NoWin | Answer::Unknown => examiner.defend(&position, position.vacant(), until),
    };
    best.map_or_else(|| Moment::ended(position, Outcome::NoMove), |best| Moment { position, best })
}

fn earlier(
    examiner: &mut Examiner,
    position: Position,
    turn: Turn,
    played: Finding,
    until: Deadline,
) -> Moment {
    let others = match turn {
        Turn::Stone(point) => position.vacant() - Bitboard::from(point),
        Turn::Pass => position.vacant(),
    };
    // If the played move is proved to win or lose, most of the budget is kept for the other moves.
    let parts = if matches!(played, Finding::Open { .. }) { 3 } else { 16 };
    let other = match (examiner.solve(&position, examiner.share(until, parts)), &played) {
        (Answer::Win(proof), Finding::Wins(own)) if own.win_in <= proof.win_in => {
            let best = Finding::Wins(Proof { is_by_replies: false, ..own.clone() });
            return Moment { position, best };
        }
        (Answer::Win(proof), _) => Some(Finding::Wins(proof)),
        (_, Finding::Wins(_)) => None,
        (_, Finding::Loses(_)) => examiner.defend(&position, others, until),
        (_, Finding::Open { chance, .. }) => match examiner.estimate(&position, others, until) {
            // The played move will get a mark, so the solver has to check the better one.
            Some(better) if better.chance() >= chance + LEAST_LOSS => examiner
                .with_reserve(CHECKING_PARTS, |examiner, until| {
                    examiner.check(&position, better, others, until)
                }),
            other => other,
        },
    };
    let best = match (turn, other) {
        // A line has no room for a pass, so a stone is named even where the pass was as good.
        (Turn::Pass, Some(Finding::Open { line, chance, is_safe })) => {
            Finding::Open { line, chance: chance.max(played.chance()), is_safe }
        }
        (_, other) => played.or_better(other),
    };
    Moment { position, best }
}
