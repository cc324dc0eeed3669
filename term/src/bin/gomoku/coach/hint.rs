//! Why a move is good, in the words that players use.

use gomoku256_core::engine::Slot;
use gomoku256_core::{Bitboard, Color, Point, Position, Rule, Setup};

use super::Budget;
use super::budget::Watch;
use super::examiner::{Answer, Examiner, Finding};
use crate::language::{Language, say};

/// A hint has to come at once, and to repeat under `--seed`.
const BUDGET: Budget = Budget::Nodes { nodes: 120_000, reserve: 120_000 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) point: Point,
    pub(super) reasons: Vec<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Five,
    BlocksFour,
    BlocksThree,
    /// The opponent had a proved win, and `gomoku solve` finds none now.
    StopsWin,
    FoulBlock,
    /// Two points for a five, on one line or on two.
    TwoFives,
    FourThree,
    Four,
    DoubleThree,
    Three,
    /// In so many of its own moves.
    WinsIn(usize),
    /// Every move is proved to lose, and no other one later.
    LastsLongest,
    /// The solver cannot tell whether it stops the opponent's proved win.
    BestTry,
}

impl Hint {
    /// The first move of a proved win, or else the move that a search has `chosen`, unless the
    /// solver refutes that one.
    pub(crate) fn find(
        position: &Position,
        rule: Rule,
        chosen: Point,
        table: &mut [Slot],
        watch: Watch,
    ) -> Self {
        let examiner = &mut Examiner::new(rule, BUDGET, table, watch);
        let is_threatened = examiner.is_threatened(position, examiner.part(6));
        let found = match examiner.solve(position, examiner.part(2)) {
            Answer::Win(proof) => Some(Finding::Wins(proof)),
            Answer::NoWin | Answer::Unknown => {
                // A hint states no chance, so any will do.
                let choice = Finding::Open { line: vec![chosen], chance: 500, is_safe: false };
                examiner.check(position, choice, position.vacant(), examiner.part(1))
            }
        };
        let point = found.as_ref().and_then(|found| found.line().first().copied());
        let mut hint = Self::of_shape(position, rule, point.unwrap_or(chosen));
        hint.reasons.extend(found.and_then(|found| match found {
            Finding::Wins(proof) => (proof.win_in > 1).then_some(Reason::WinsIn(proof.win_in)),
            Finding::Loses(_) => Some(Reason::LastsLongest),
            Finding::Open { .. } if !is_threatened => None,
            _ if found.holds() => hint.reasons.is_empty().then_some(Reason::StopsWin),
            _ => Some(Reason::BestTry),
        }));
        hint
    }

    /// What can be seen on the board, with no search.
    pub(crate) fn of_shape(position: &Position, rule: Rule, point: Point) -> Self {
        let own = position.to_move();
        let after = with_stone(position, own, point);
        if rule.has_won(&after, own) {
            return Self { point, reasons: vec![Reason::Five] };
        }
        let threes = |position| rule.threats(position, !own).open_threes;
        let blocks = if fives(position, rule, !own).contains(point) {
            Some(Reason::BlocksFour)
        } else {
            (threes(&after).len() < threes(position).len()).then_some(Reason::BlocksThree)
        };
        let fives = fives(&after, rule, own);
        let is_foul = |block| rule.check(&after, block).is_err();
        let makes = match (fives.len(), threes_through(&after, rule, point)) {
            (0, 0) => None,
            (0, 1) => Some(Reason::Three),
            (0, _) => Some(Reason::DoubleThree),
            (1, _) if fives.iter().all(is_foul) => Some(Reason::FoulBlock),
            (1, 0) => Some(Reason::Four),
            (1, _) => Some(Reason::FourThree),
            _ => Some(Reason::TwoFives),
        };
        Self { point, reasons: blocks.into_iter().chain(makes).collect() }
    }

    /// A sentence.
    pub(crate) fn why(&self, language: Language) -> String {
        let mut clauses: Vec<_> =
            self.reasons.iter().map(|reason| reason.words(language)).collect();
        let Some(last) = clauses.pop() else {
            return say!(language, "It is a quiet move.", "这是一步静着，不带直接威胁。");
        };
        match clauses.join(language.pick(", ", "，")) {
            first if first.is_empty() => say!(language, "It {last}.", "这一手{last}。"),
            first => say!(language, "It {first}, and {last}.", "这一手{first}，并且{last}。"),
        }
    }
}

impl Reason {
    fn words(self, language: Language) -> String {
        match self {
            Self::Five => say!(language, "makes five", "连成五子"),
            Self::BlocksFour => say!(language, "blocks a four", "挡住对方的四"),
            Self::BlocksThree => say!(language, "blocks an open three", "挡住对方的活三"),
            Self::StopsWin => say!(language, "stops a forced win", "化解对方的必胜"),
            Self::FoulBlock => {
                say!(language, "makes Black's only block a foul", "冲四，黑方唯一的挡点是禁手")
            }
            Self::TwoFives => say!(language, "threatens five at two points", "做出两个成五点"),
            Self::FourThree => say!(language, "makes a four-three", "形成四三"),
            Self::Four => say!(language, "makes a four", "形成冲四"),
            Self::DoubleThree => say!(language, "makes a double three", "形成双活三"),
            Self::Three => say!(language, "makes an open three", "形成活三"),
            Self::WinsIn(moves) => {
                say!(language, "starts a forced win in {moves} moves", "可在 {moves} 步内必胜")
            }
            Self::LastsLongest => {
                say!(language, "holds out longest in a lost position", "在败局中抵抗得最久")
            }
            Self::BestTry => {
                say!(
                    language,
                    "is the best try against a forced win",
                    "是应对对方必胜威胁最值得一试的着法"
                )
            }
        }
    }
}

/// The points where a side would make five.
fn fives(position: &Position, rule: Rule, color: Color) -> Bitboard {
    let wins = |&point: &Point| rule.has_won(&with_stone(position, color, point), color);
    position.vacant().iter().filter(wins).collect()
}

/// On how many lines the stone that was just played is part of an open three.
fn threes_through(position: &Position, rule: Rule, stone: Point) -> usize {
    let own = !position.to_move();
    let is_in_three = |position: &Position| rule.threats(position, own).open_threes.contains(stone);
    let alone_on_line = |(right, up): (i8, i8)| {
        let line = (-15..=15).filter_map(|steps| stone.offset(steps * right, steps * up));
        changed(position, |setup| setup.stones[own] &= line.collect::<Bitboard>())
    };
    let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].map(alone_on_line);
    // In renju, stones off a line can make its three a false one.
    if is_in_three(position) { lines.iter().filter(|line| is_in_three(line)).count() } else { 0 }
}

fn with_stone(position: &Position, color: Color, point: Point) -> Position {
    changed(position, |setup| {
        setup.stones[color].insert(point);
        setup.to_move = !color;
    })
}

fn changed(position: &Position, change: impl FnOnce(&mut Setup)) -> Position {
    let mut setup = Setup::from(*position);
    change(&mut setup);
    setup.try_into().unwrap_or(*position)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow::Continue;

    use gomoku256_core::{Game, Size};

    use super::*;

    fn position(moves: &str) -> Position {
        let mut game = Game::new(Size::MAX, Rule::Freestyle);
        moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
        *game.position()
    }

    #[test]
    fn each_shape_has_its_name() {
        for (moves, point, why) in [
            ("h8 a1 i8 a3 j8 a5 k8 a7", "l8", "It makes five."),
            ("h8 g8 i8 a3 j8 a5 k8", "l8", "It blocks a four."),
            ("h8 a1 i8 a3 j8", "k8", "It blocks an open three."),
            ("h8 a1 i8 a3 j8 a5", "k8", "It threatens five at two points."),
            ("h8 g8 i8 a3 j8 a5", "k8", "It makes a four."),
            ("h8 g8 i8 a3 j8 a5 k9 a7 k10 p1", "k8", "It makes a four-three."),
            ("h8 a1 i8 a3 j9 a5 j10 p1", "j8", "It makes a double three."),
            ("h8 k9 i8 k10 j8", "k8", "It blocks an open three, and makes an open three."),
            ("h8 i9", "g9", "It is a quiet move."),
        ] {
            let hint = Hint::of_shape(&position(moves), Rule::Freestyle, point.parse().unwrap());
            assert_eq!(hint.why(Language::English), why, "{moves}");
        }
    }

    #[test]
    fn the_solver_outranks_the_choice() {
        let hint = |moves, rule| {
            let table = &mut [Slot::EMPTY; 4096];
            Hint::find(&position(moves), rule, Point::from_index(255), table, &mut || Continue(()))
                .reasons
        };
        use Reason::*;
        assert_eq!(hint("h8 g8 i8 a3 j8 a5 k9 a7 k10 p1", Rule::Freestyle), [FourThree, WinsIn(3)]);
        // White's four leaves only h8, which would be Black's double three.
        let foul = "f8 e5 g8 f6 h9 g7 h10 a1 d4";
        assert_eq!(hint(foul, Rule::Renju), [FoulBlock, WinsIn(2)]);
        // The corner that was chosen would lose to the open three, and nothing stops an open four.
        assert_eq!(hint("h8 h9 i8 g7 j8", Rule::Freestyle)[0], BlocksThree);
        assert_eq!(hint("h8 a1 i8 a3 j8 a5 k8", Rule::Freestyle).last(), Some(&LastsLongest));
    }
}
