//! Judges a move in a puzzle. Any move that wins is right, and a move is wrong only with a refutation.

use gomoku256_core::engine::Slot;
use gomoku256_core::{Game, MoveError, Outcome, Point, Position, Rule};

use super::Puzzle;
use crate::coach::Budget;
use crate::coach::budget::Watch;
use crate::coach::examiner::{Answer, Examiner, Finding, UNPROVED_LOSS};

/// Most moves are judged with a small part of this. For a hard reply, the solver gets about as
/// long as `gomoku solve` gives it.
const JUDGING: Budget = Budget::Nodes { nodes: 400_000, reserve: 10_000_000 };
/// For the coach's own answer, which is right whatever is found.
const GLANCING: Budget = Budget::Nodes { nodes: 200_000, reserve: 0 };
/// For the question whether a position has a win, which is asked before the first move.
const POSING: Budget = Budget::Nodes { nodes: 1_000_000, reserve: 0 };
const SOLVING: Budget = Budget::Nodes { nodes: 4_000_000, reserve: 0 };
/// Below this chance in 1,000 for the defender, a quiet win may lie just beyond the search.
const SLIM_CHANCE: u16 = 50;

/// What a puzzle may be said to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// A win that the solver has proved.
    Win,
    /// The coach's own answer, or a better move than a mistake.
    Answer,
    /// The solver says `none`.
    NoWin,
    /// The solver has neither found a win nor ruled it out.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It makes five, is the last move of the coach's answer, or is a defence that holds.
    Solved,
    /// Play goes on with the reply that holds out longest.
    Right {
        defence: Point,
        merit: Merit,
    },
    Wrong {
        /// The reply and what follows. Empty if the move ends the game in a draw.
        refutation: Vec<Point>,
        grounds: Grounds,
    },
    Illegal(MoveError),
    /// Neither a proof nor a refutation was found, or the check was cancelled.
    Undecided,
}

/// Why play goes on after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    /// The solver has proved that it wins.
    Wins {
        /// The moves that the win still takes, with the five.
        win_in: usize,
        /// The length of a quicker win that the player had.
        quicker: Option<usize>,
    },
    /// It is the next move of the coach's answer.
    Answer,
    /// The search sees every reply lose, and the solver has not proved that.
    Unproved,
}

/// Why a move is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// The solver has proved that the opponent now wins, in so many moves.
    Loses { win_in: usize },
    /// After the reply the solver says `none`, and the search finds no win either.
    NoForcedWin,
    /// Only in place of a mistake: the search gives it no more than this chance in 1,000.
    Estimate { chance: u16 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// Both sides' moves.
    pub(crate) line: Vec<Point>,
    /// Whether only the search sees it win.
    pub(crate) is_guess: bool,
}

/// Whether the side to move has a win to find.
pub(crate) fn task(position: &Position, rule: Rule, table: &mut [Slot], watch: Watch) -> Task {
    let examiner = &mut Examiner::new(rule, POSING, table, watch);
    match examiner.solve_afresh(position, examiner.part(1)) {
        Answer::Win(_) => Task::Win,
        Answer::NoWin => Task::NoWin,
        Answer::Unknown => Task::Unknown,
    }
}

/// Judges a move that has to win.
pub(crate) fn check(
    position: &Position,
    rule: Rule,
    point: Point,
    table: &mut [Slot],
    watch: Watch,
) -> Verdict {
    check_win(&mut Examiner::new(rule, JUDGING, table, watch), position, rule, point)
}

fn check_win(examiner: &mut Examiner, position: &Position, rule: Rule, point: Point) -> Verdict {
    let mut game = Game::from_position(*position, rule);
    let verdict = match game.play(point).map(|()| game.outcome()) {
        Err(error) => return Verdict::Illegal(error),
        Ok(Some(Outcome::Five { .. })) => return Verdict::Solved,
        Ok(Some(_)) => {
            Some(Verdict::Wrong { refutation: Vec::new(), grounds: Grounds::NoForcedWin })
        }
        Ok(None) => judge(examiner, position, point, game.position()),
    };
    verdict.filter(|_| !examiner.is_cancelled()).unwrap_or(Verdict::Undecided)
}

fn judge(
    examiner: &mut Examiner,
    before: &Position,
    point: Point,
    after: &Position,
) -> Option<Verdict> {
    let mut best = match examiner.solve(after, examiner.part(16)) {
        Answer::Win(proof) => Finding::Wins(proof),
        Answer::NoWin | Answer::Unknown => {
            examiner.defend(after, after.vacant(), examiner.part(2))?
        }
    };
    if best.holds() && best.chance() < SLIM_CHANCE {
        best = examiner.reconsider(after, best, examiner.part(1));
    }
    let (defence, refutation) = (*best.line().first()?, best.line().to_vec());
    let grounds = match best {
        Finding::Loses(proof) => {
            let quicker = match examiner.solve(before, examiner.part(2)) {
                Answer::Win(other) if other.line.first() != Some(&point) => {
                    Some(other.win_in).filter(|&moves| moves <= proof.win_in)
                }
                _ => None,
            };
            let merit = Merit::Wins { win_in: proof.win_in, quicker };
            return Some(Verdict::Right { defence, merit });
        }
        Finding::Wins(proof) => Grounds::Loses { win_in: proof.win_in },
        Finding::Open { chance: UNPROVED_LOSS, .. } => {
            return Some(Verdict::Right { defence, merit: Merit::Unproved });
        }
        Finding::Open { is_safe: true, .. } => Grounds::NoForcedWin,
        Finding::Open { .. } => return None,
    };
    Some(Verdict::Wrong { refutation, grounds })
}

/// Judges a move that has to hold, with a chance in 1,000 that `is_enough`.
pub(crate) fn check_defence(
    position: &Position,
    rule: Rule,
    point: Point,
    is_enough: impl Fn(u16) -> bool,
    table: &mut [Slot],
    watch: Watch,
) -> Verdict {
    let examiner = &mut Examiner::new(rule, JUDGING, table, watch);
    let found = examiner.defend(position, point.into(), examiner.part(1));
    let Some(found) = found.filter(|_| !examiner.is_cancelled()) else { return Verdict::Undecided };
    let grounds = match found {
        Finding::Loses(ref proof) => Grounds::Loses { win_in: proof.win_in },
        _ if !is_enough(found.chance()) => Grounds::Estimate { chance: found.chance() },
        Finding::Open { is_safe: true, .. } => return Verdict::Solved,
        _ => return Verdict::Undecided,
    };
    Verdict::Wrong { refutation: found.line()[1..].to_vec(), grounds }
}

/// A winning line for the side to move: the solver's, or else the search's. `None` if neither finds
/// one, or if `watch` cancels.
pub(crate) fn solution(
    position: &Position,
    rule: Rule,
    table: &mut [Slot],
    watch: Watch,
) -> Option<Solution> {
    let examiner = &mut Examiner::new(rule, SOLVING, table, watch);
    let solution = match examiner.solve(position, examiner.part(2)) {
        Answer::Win(proof) => Some(Solution { line: proof.line, is_guess: false }),
        Answer::NoWin | Answer::Unknown => examiner
            .estimate(position, position.vacant(), examiner.part(8))
            .filter(|best| best.chance() == 1000 - UNPROVED_LOSS)
            .map(|best| Solution { line: best.line().to_vec(), is_guess: true }),
    };
    solution.filter(|_| !examiner.is_cancelled())
}

impl Puzzle {
    /// [`check`], for a position that play from this puzzle has reached. The coach's own answer is
    /// right too, so that a puzzle may ask for a defence or a good move, and not only for a win.
    pub(crate) fn check(
        &self,
        position: &Position,
        point: Point,
        table: &mut [Slot],
        watch: Watch,
    ) -> Verdict {
        let (rule, answer) = (self.rule, self.answer_from(position));
        if answer.first() != Some(&point) {
            return match self.asks_for_defence(table, watch) {
                true => check_defence(position, rule, point, |_| true, table, watch),
                false => check(position, rule, point, table, watch),
            };
        }
        let examiner = &mut Examiner::new(rule, GLANCING, table, watch);
        match (check_win(examiner, position, rule, point), answer) {
            (verdict @ Verdict::Right { merit: Merit::Wins { .. }, .. }, _) => verdict,
            (_, &[_, defence, _, ..]) => Verdict::Right { defence, merit: Merit::Answer },
            _ => Verdict::Solved,
        }
    }

    /// Whether the coach's answer is one move, by a side that has no win and faces one.
    pub(crate) fn asks_for_defence(&self, table: &mut [Slot], watch: Watch) -> bool {
        let examiner = &mut Examiner::new(self.rule, GLANCING, table, watch);
        matches!(self.answer.len(), 1 | 2)
            && examiner.is_threatened(&self.position, examiner.part(2))
            && matches!(examiner.solve(&self.position, examiner.part(1)), Answer::NoWin)
    }

    /// The rest of the coach's answer if play has kept to it, or else [`solution`].
    pub(crate) fn solution(
        &self,
        position: &Position,
        table: &mut [Slot],
        watch: Watch,
    ) -> Option<Solution> {
        match self.answer_from(position) {
            [] => solution(position, self.rule, table, watch),
            answer => Some(Solution { line: answer.to_vec(), is_guess: false }),
        }
    }

    fn answer_from(&self, position: &Position) -> &[Point] {
        let (mut game, mut rest) =
            (Game::from_position(self.position, self.rule), &self.answer[..]);
        while game.position() != position {
            match rest.split_first() {
                Some((&point, later)) if game.play(point).is_ok() => rest = later,
                _ => return &[],
            }
        }
        rest
    }
}
