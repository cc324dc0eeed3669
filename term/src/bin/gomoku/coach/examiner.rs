//! Questions about a position, put to the search and the solver together.

use std::cmp::Reverse;

use gomoku256_core::engine::{Attack, Engine, Limits, Progress, Score, Slot, Solution};
use gomoku256_core::{Bitboard, Game, Point, Position, Rule, Setup};

use super::budget::{Budget, Deadline, Meter, Watch};

/// How many defences the search may still propose once the deadline has passed.
const LATE_PROPOSALS: usize = 4;
/// What each further one costs the reserve.
const LATE_NODES: u64 = 2048;

/// The chance, in thousandths, of a loss that the search has found and the solver has not proved.
pub(super) const UNPROVED_LOSS: u16 = 1;

/// A win that the solver has proved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    /// Both sides' moves, up to the five or to White's four that Black may not block.
    pub(crate) line: Vec<Point>,
    /// The winner's own moves, with the five.
    pub(crate) win_in: usize,
    /// The solver has refuted each reply to the first move, but may not find that move itself, as
    /// it tries only threats.
    pub(crate) is_by_replies: bool,
}

/// What a move is worth to the side that makes it, with the play that follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Loses(Proof),
    Open {
        line: Vec<Point>,
        /// In thousandths, and never 0 or 1,000.
        chance: u16,
        /// After it, `gomoku solve` says `none`.
        is_safe: bool,
    },
    Wins(Proof),
}

impl Finding {
    pub(super) fn line(&self) -> &[Point] {
        match self {
            Self::Loses(Proof { line, .. })
            | Self::Wins(Proof { line, .. })
            | Self::Open { line, .. } => line,
        }
    }

    pub(super) const fn chance(&self) -> u16 {
        match self {
            Self::Loses(_) => 0,
            Self::Open { chance, .. } => *chance,
            Self::Wins(_) => 1000,
        }
    }

    /// Whether the move wins, or else neither the solver nor the search sees it lose.
    pub(super) const fn holds(&self) -> bool {
        match self {
            Self::Loses(_) => false,
            Self::Open { chance, is_safe, .. } => *is_safe && *chance > UNPROVED_LOSS,
            Self::Wins(_) => true,
        }
    }

    /// The better of two moves, or this one if they are equal.
    pub(super) fn or_better(self, other: Option<Self>) -> Self {
        let rank = |finding: &Self| match finding {
            Self::Loses(proof) => (0, proof.win_in),
            Self::Open { chance, .. } => (*chance, 0),
            Self::Wins(proof) => (1000, usize::MAX - proof.win_in),
        };
        other.filter(|other| rank(other) > rank(&self)).unwrap_or(self)
    }
}

impl Proof {
    /// The solver's line from a position.
    pub(super) fn new(position: &Position, rule: Rule, line: &[Point]) -> Self {
        let mut game = Game::from_position(*position, rule);
        let is_whole =
            line.iter().all(|&point| game.play(point).is_ok()) && game.outcome().is_some();
        let win_in = line.len().div_ceil(2) + usize::from(!is_whole);
        Self { line: line.to_vec(), win_in, is_by_replies: false }
    }

    /// The same proof from one move earlier.
    pub(super) fn preceded_by(&self, point: Point, is_winners: bool) -> Self {
        let line = [&[point], &self.line[..]].concat();
        Self { line, win_in: self.win_in + usize::from(is_winners), is_by_replies: true }
    }
}

/// The solver's answer for the side to move.
pub(super) enum Answer {
    Win(Proof),
    NoWin,
    Unknown,
}

impl Answer {
    fn of(solution: Solution, position: &Position, rule: Rule) -> Self {
        match solution {
            Solution::Win(line) => Self::Win(Proof::new(position, rule, &line)),
            Solution::NoWin => Self::NoWin,
            Solution::Unknown => Self::Unknown,
        }
    }
}

/// Which win is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Any,
    Quickest,
}

pub(super) struct Examiner<'a> {
    rule: Rule,
    search: Engine<'a>,
    solver: Engine<'a>,
    /// The length of the whole table.
    slots: usize,
    meter: Meter<'a>,
}

impl<'a> Examiner<'a> {
    /// The solver has half of the table to itself, so that its proofs last.
    pub(super) fn new(rule: Rule, budget: Budget, table: &'a mut [Slot], watch: Watch<'a>) -> Self {
        let (slots, meter) = (table.len(), Meter::new(budget, watch));
        let (search, solver) = table.split_at_mut(slots / 2);
        Self { rule, search: Engine::new(search, 0), solver: Engine::new(solver, 0), slots, meter }
    }

    pub(super) const fn is_cancelled(&self) -> bool {
        self.meter.is_cancelled
    }

    /// The deadline for a step that may take one part in `parts` of what is left before `until`.
    pub(super) fn share(&self, until: Deadline, parts: usize) -> Deadline {
        self.meter.share(until, parts)
    }

    /// The same, of the whole budget.
    pub(super) fn part(&self, parts: usize) -> Deadline {
        self.share(self.meter.end, parts)
    }

    /// Takes a step that one part in `parts` of the reserve pays for.
    pub(super) fn with_reserve<T>(
        &mut self,
        parts: u64,
        step: impl FnOnce(&mut Self, Deadline) -> T,
    ) -> T {
        let loan = self.meter.borrow(parts);
        let result = step(self, loan.until);
        self.meter.repay(loan);
        result
    }

    /// Whether the side to move wins by force, in a game that goes on.
    pub(super) fn solve(&mut self, position: &Position, until: Deadline) -> Answer {
        self.prove(position, until, Wanted::Quickest)
    }

    /// Whether the other side is proved to win if the side to move does nothing.
    pub(super) fn is_threatened(&mut self, position: &Position, until: Deadline) -> bool {
        let mut setup = Setup::from(*position);
        setup.to_move = !setup.to_move;
        Position::try_from(setup)
            .is_ok_and(|passed| matches!(self.prove(&passed, until, Wanted::Any), Answer::Win(_)))
    }

    fn prove(&mut self, position: &Position, until: Deadline, wanted: Wanted) -> Answer {
        let mut nodes = 0;
        let watch = |progress: &Progress| {
            nodes = progress.nodes;
            let is_enough = wanted == Wanted::Any && progress.best.is_some();
            self.meter.poll(is_enough || self.meter.is_late(nodes, until))
        };
        let solution = self.solver.solve(position, self.rule, Attack::FoursAndThrees, watch);
        self.meter.spend(nodes, 0);
        Answer::of(solution, position, self.rule)
    }

    /// What `gomoku solve` says. Past the deadline it may take half of the reserve.
    ///
    /// It starts with an empty table as that command does, since what the solver remembers can
    /// change where it gives up.
    pub(super) fn solve_afresh(&mut self, position: &Position, until: Deadline) -> Answer {
        let (mut nodes, mut late_from, allowance) = (0, None, self.meter.reserve / 2);
        let watch = |progress: &Progress| {
            nodes = progress.nodes;
            late_from = late_from.or(self.meter.is_late(nodes, until).then_some(nodes));
            let is_spent = late_from.is_some_and(|from| nodes - from >= allowance);
            self.meter.poll(is_spent || progress.best.is_some())
        };
        let table = &mut [Slot::EMPTY].repeat(self.slots);
        let solution =
            Engine::new(table, 0).solve(position, self.rule, Attack::FoursAndThrees, watch);
        self.meter.spend(nodes, late_from.map_or(0, |from| nodes - from));
        Answer::of(solution, position, self.rule)
    }

    /// The best of some moves by the search alone, unless none is legal.
    pub(super) fn estimate(
        &mut self,
        position: &Position,
        moves: Bitboard,
        until: Deadline,
    ) -> Option<Finding> {
        let mut limits = Limits::default();
        limits.moves = moves;
        let report = self.search.analyse(position, self.rule, limits, |report| {
            self.meter.poll(self.meter.is_late(report.nodes(), until))
        });
        self.meter.spend(report.nodes(), 0);
        let best = report.lines().first()?;
        let chance = match best.score {
            Score::Estimate(_) => {
                best.score.chance_per_mille().clamp(UNPROVED_LOSS + 1, 999 - UNPROVED_LOSS)
            }
            Score::LossIn(_) => UNPROVED_LOSS,
            Score::WinIn(_) => 1000 - UNPROVED_LOSS,
        };
        Some(Finding::Open { line: best.moves.to_vec(), chance, is_safe: false })
    }

    /// The best of some moves that the solver does not refute. If it refutes all, the one that
    /// holds out longest. `None` if none is legal.
    pub(super) fn defend(
        &mut self,
        position: &Position,
        moves: Bitboard,
        until: Deadline,
    ) -> Option<Finding> {
        let is_legal = |&point: &Point| self.rule.check(position, point).is_ok();
        let mut open: Bitboard = moves.iter().filter(is_legal).collect();
        let (mut refuted, mut late_proposals) = (Vec::new(), 0);
        let mut step = self.share(until, 3);
        while !open.is_empty() {
            let Finding::Open { line, chance, .. } = self.estimate(position, open, step)? else {
                break;
            };
            late_proposals += usize::from(self.meter.now() >= until);
            let may_go_on = late_proposals <= LATE_PROPOSALS || self.meter.draw(LATE_NODES);
            // Where the search sees every move lose, it has nothing more to propose.
            let others =
                if chance == UNPROVED_LOSS { open - line[0].into() } else { Bitboard::EMPTY };
            for point in [line[0]].into_iter().chain(others) {
                let answer = match may_go_on && !self.is_cancelled() {
                    true => self.refute(position, point, until),
                    false => Answer::Unknown,
                };
                let Answer::Win(proof) = answer else {
                    let line = if point == line[0] { line } else { vec![point] };
                    let is_safe = matches!(answer, Answer::NoWin);
                    let found = Finding::Open { line, chance, is_safe };
                    let was_brief = !refuted.is_empty() && chance != UNPROVED_LOSS;
                    return Some(match was_brief {
                        true => self.reconsider(position, found, self.share(until, 2)),
                        false => found,
                    });
                };
                refuted.push((point, proof));
                open.remove(point);
            }
            step = self.share(until, 16);
        }
        self.longest(position, refuted, until).map(Finding::Loses)
    }

    /// Gives the search's choice among some moves to the solver. If that refutes it, another is
    /// looked for.
    pub(super) fn check(
        &mut self,
        position: &Position,
        choice: Finding,
        moves: Bitboard,
        until: Deadline,
    ) -> Option<Finding> {
        let Finding::Open { line, chance, .. } = choice else { return Some(choice) };
        match self.refute(position, line[0], until) {
            Answer::Win(_) => self.defend(position, moves, until),
            answer => {
                Some(Finding::Open { line, chance, is_safe: matches!(answer, Answer::NoWin) })
            }
        }
    }

    /// Whether the opponent wins by force after a legal move. Most wins are found at once, with
    /// the proofs so far.
    fn refute(&mut self, position: &Position, point: Point, until: Deadline) -> Answer {
        let Some(next) = self.after(position, point) else { return Answer::NoWin };
        match self.prove(&next, self.share(until, 6), Wanted::Any) {
            win @ Answer::Win(_) => win,
            Answer::NoWin | Answer::Unknown => self.solve_afresh(&next, self.share(until, 2)),
        }
    }

    /// Searches a move again that only a brief search has weighed.
    pub(super) fn reconsider(
        &mut self,
        position: &Position,
        found: Finding,
        until: Deadline,
    ) -> Finding {
        let Finding::Open { ref line, is_safe, .. } = found else { return found };
        match self.estimate(position, line[0].into(), until) {
            Some(Finding::Open { line, chance, .. }) => Finding::Open { line, chance, is_safe },
            _ => found,
        }
    }

    /// Of some refuted moves, the one that holds out longest, or the first of several.
    ///
    /// A first proof is seldom the quickest, but only the longest ones are worth shortening.
    fn longest(
        &mut self,
        position: &Position,
        mut refuted: Vec<(Point, Proof)>,
        until: Deadline,
    ) -> Option<Proof> {
        let mut shortened = Bitboard::EMPTY;
        loop {
            let (point, proof) =
                refuted.iter_mut().min_by_key(|(_, proof)| Reverse(proof.win_in))?;
            if shortened.contains(*point) || self.is_cancelled() {
                return Some(proof.preceded_by(*point, false));
            }
            shortened.insert(*point);
            if let Some(next) = self.after(position, *point)
                && let Answer::Win(quicker) = self.solve(&next, self.share(until, 4))
            {
                *proof = quicker;
            }
        }
    }

    /// The position after a move, if the game goes on.
    fn after(&self, position: &Position, point: Point) -> Option<Position> {
        let mut game = Game::from_position(*position, self.rule);
        (game.play(point).is_ok() && game.outcome().is_none()).then(|| *game.position())
    }
}
