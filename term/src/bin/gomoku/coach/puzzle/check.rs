//! Judges a move in a puzzle. Any move that wins is right, and a wrong one comes with the reason.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use gomoku256_core::engine::Slot;
use gomoku256_core::{Game, MoveError, Outcome, Point, Position, Rule};

use super::Puzzle;
use crate::coach::examiner::{Answer, Examiner, Finding, UNPROVED_LOSS, share};

/// The time for a first try at judging a move, and for a second if that decides nothing.
const TIMES: [Duration; 2] = [Duration::from_millis(700), Duration::from_secs(3)];
/// A win is gone, in the search's judgement, if the reply leaves the defender this chance in 1,000.
const CLEAR_CHANCE: u16 = 300;
/// Below this chance in 1,000 for the defender, a quiet win may lie just beyond the search.
const SLIM_CHANCE: u16 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It makes five, or is the last move of the coach's answer.
    Solved,
    Right {
        /// The reply that holds out longest.
        defence: Point,
        /// The moves that the win still takes after that, with the five, where the solver has proved it.
        win_in: Option<usize>,
    },
    Wrong {
        /// The reply and what follows. Empty if the move ends the game in a draw.
        refutation: Vec<Point>,
        grounds: Grounds,
    },
    Illegal(MoveError),
    /// Neither a win nor a refutation was found in time, or the check was cancelled.
    Undecided,
}

/// Why a move is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// The solver has proved that the opponent now wins, in so many moves.
    Loses { win_in: usize },
    /// The solver has shown that after the reply no fours and threes win, and the search finds no
    /// other win.
    NoForcedWin,
    /// Nothing is proved, but the search leaves the player only this chance in 1,000.
    Estimate { chance: u16 },
}

/// Judges a move, most often within a second. `watch` is called every few milliseconds.
pub(crate) fn check(
    position: &Position,
    rule: Rule,
    point: Point,
    table: &mut [Slot],
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Verdict {
    let mut game = Game::from_position(*position, rule);
    match game.play(point).map(|()| game.outcome()) {
        Err(error) => return Verdict::Illegal(error),
        Ok(Some(Outcome::Five { .. })) => return Verdict::Solved,
        Ok(Some(_)) => {
            return Verdict::Wrong { refutation: Vec::new(), grounds: Grounds::NoForcedWin };
        }
        Ok(None) => {}
    }
    let examiner = &mut Examiner::new(rule, table, &mut watch);
    let verdict = TIMES.iter().find_map(|&time| judge(examiner, game.position(), time));
    verdict.filter(|_| !examiner.is_cancelled()).unwrap_or(Verdict::Undecided)
}

/// The verdict on the move that has led to a position.
fn judge(examiner: &mut Examiner, position: &Position, time: Duration) -> Option<Verdict> {
    let until = Instant::now() + time;
    let best = match examiner.solve(position, share(until, 8)) {
        Answer::Win(proof) => Finding::Wins(proof),
        Answer::NoWin | Answer::Unknown => examiner.defend(position, position.vacant(), until)?,
    };
    let (defence, refutation) = (*best.line().first()?, best.line().to_vec());
    let grounds = match best {
        Finding::Loses(proof) => {
            return Some(Verdict::Right { defence, win_in: Some(proof.win_in) });
        }
        Finding::Wins(proof) => Grounds::Loses { win_in: proof.win_in },
        Finding::Open { chance: UNPROVED_LOSS, .. } => {
            return Some(Verdict::Right { defence, win_in: None });
        }
        // The second try may find that win.
        Finding::Open { chance: ..SLIM_CHANCE, .. } if time == TIMES[0] => return None,
        Finding::Open { is_safe: true, .. } => Grounds::NoForcedWin,
        Finding::Open { chance: chance @ CLEAR_CHANCE.., .. } => {
            Grounds::Estimate { chance: 1000 - chance }
        }
        Finding::Open { .. } => return None,
    };
    Some(Verdict::Wrong { refutation, grounds })
}

/// A winning line for the side to move: the solver's, or else the search's. `None` if neither finds
/// one in a few seconds, or if `watch` cancels.
pub(crate) fn solution(
    position: &Position,
    rule: Rule,
    table: &mut [Slot],
    mut watch: impl FnMut() -> ControlFlow<()>,
) -> Option<Vec<Point>> {
    let until = Instant::now() + 2 * TIMES[1];
    let examiner = &mut Examiner::new(rule, table, &mut watch);
    let line = match examiner.solve(position, share(until, 2)) {
        Answer::Win(proof) => Some(proof.line),
        Answer::NoWin | Answer::Unknown => examiner
            .estimate(position, position.vacant(), share(until, 3))
            .filter(|best| best.chance() == 1000 - UNPROVED_LOSS)
            .map(|best| best.line().to_vec()),
    };
    line.filter(|_| !examiner.is_cancelled())
}

impl Puzzle {
    /// [`check`], for a position that play from this puzzle has reached. The coach's own answer is
    /// right too, so that a puzzle may ask for a defence or a good move, and not only for a win.
    pub(crate) fn check(
        &self,
        position: &Position,
        point: Point,
        table: &mut [Slot],
        watch: impl FnMut() -> ControlFlow<()>,
    ) -> Verdict {
        match (check(position, self.rule, point, table, watch), self.answer_from(position)) {
            (verdict @ (Verdict::Solved | Verdict::Right { win_in: Some(_), .. }), _) => verdict,
            (_, &[first, defence, _, ..]) if first == point => {
                Verdict::Right { defence, win_in: None }
            }
            (_, &[first, ..]) if first == point => Verdict::Solved,
            (verdict, _) => verdict,
        }
    }

    /// The rest of the coach's answer if play has kept to it, or else [`solution`].
    pub(crate) fn solution(
        &self,
        position: &Position,
        table: &mut [Slot],
        watch: impl FnMut() -> ControlFlow<()>,
    ) -> Option<Vec<Point>> {
        match self.answer_from(position) {
            [] => solution(position, self.rule, table, watch),
            answer => Some(answer.to_vec()),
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
