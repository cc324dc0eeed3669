//! Questions about a position, put to the search and the solver together.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use gomoku256_core::engine::{Attack, Engine, Limits, Progress, Score, Slot, Solution};
use gomoku256_core::{Bitboard, Game, Point, Position, Rule};

/// Every search gets these nodes however late it is, so that a busy machine misses nothing obvious.
const LEAST_NODES: u64 = 512;
/// How many defences the search may still propose once the time is up.
const LATE_PROPOSALS: usize = 4;
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

/// The chance, in thousandths, of a loss that the search has found and the solver has not proved.
pub(super) const UNPROVED_LOSS: u16 = 1;

/// A win that the solver has proved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    /// Both sides' moves, up to the five or to White's four that Black may not block.
    pub(crate) line: Vec<Point>,
    /// The winner's own moves, with the five.
    pub(crate) win_in: usize,
}

/// What a move is worth to the side that makes it, with the play that follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Loses(Proof),
    Open {
        line: Vec<Point>,
        /// In thousandths, and never 0 or 1,000.
        chance: u16,
        /// The solver has shown that it leaves the opponent no win by fours and threes.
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
        Self { line: line.to_vec(), win_in: line.len().div_ceil(2) + usize::from(!is_whole) }
    }

    /// The same proof from one move earlier.
    pub(super) fn preceded_by(&self, point: Point, is_winners: bool) -> Self {
        let line = [&[point], &self.line[..]].concat();
        Self { line, win_in: self.win_in + usize::from(is_winners) }
    }
}

/// The solver's answer for the side to move.
pub(super) enum Answer {
    Win(Proof),
    NoWin,
    Unknown,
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
    watcher: Watcher<'a>,
}

struct Watcher<'a> {
    watch: &'a mut dyn FnMut() -> ControlFlow<()>,
    next_call: Instant,
    is_cancelled: bool,
}

impl Watcher<'_> {
    fn allows(&mut self, nodes: u64, until: Instant) -> ControlFlow<()> {
        let now = Instant::now();
        if now >= self.next_call && !self.is_cancelled {
            self.next_call = now + WATCH_INTERVAL;
            self.is_cancelled = (self.watch)().is_break();
        }
        let stops = self.is_cancelled || now >= until && nodes >= LEAST_NODES;
        if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The deadline for a step that may take one part in `parts` of the time left before `until`.
pub(super) fn share(until: Instant, parts: usize) -> Instant {
    let now = Instant::now();
    now + until.saturating_duration_since(now) / parts.max(1) as u32
}

impl<'a> Examiner<'a> {
    /// The solver has half of the table to itself, so that its proofs last.
    pub(super) fn new(
        rule: Rule,
        table: &'a mut [Slot],
        watch: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) -> Self {
        let (search, solver) = table.split_at_mut(table.len() / 2);
        let watcher = Watcher { watch, next_call: Instant::now(), is_cancelled: false };
        Self { rule, search: Engine::new(search, 0), solver: Engine::new(solver, 0), watcher }
    }

    pub(super) const fn is_cancelled(&self) -> bool {
        self.watcher.is_cancelled
    }

    /// Whether the side to move wins by force, in a game that goes on.
    pub(super) fn solve(&mut self, position: &Position, until: Instant) -> Answer {
        self.prove(position, until, Wanted::Quickest)
    }

    fn prove(&mut self, position: &Position, until: Instant, wanted: Wanted) -> Answer {
        let watch = |progress: &Progress| {
            self.watcher.allows(progress.nodes, until)?;
            let is_enough = wanted == Wanted::Any && progress.best.is_some();
            if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match self.solver.solve(position, self.rule, Attack::FoursAndThrees, watch) {
            Solution::Win(line) => Answer::Win(Proof::new(position, self.rule, &line)),
            Solution::NoWin => Answer::NoWin,
            Solution::Unknown => Answer::Unknown,
        }
    }

    /// The best of some moves by the search alone, unless none is legal.
    pub(super) fn estimate(
        &mut self,
        position: &Position,
        moves: Bitboard,
        until: Instant,
    ) -> Option<Finding> {
        let mut limits = Limits::default();
        limits.moves = moves;
        let report = self.search.analyse(position, self.rule, limits, |report| {
            self.watcher.allows(report.nodes(), until)
        });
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
        until: Instant,
    ) -> Option<Finding> {
        let is_legal = |&point: &Point| self.rule.check(position, point).is_ok();
        let mut open: Bitboard = moves.iter().filter(is_legal).collect();
        let (mut refuted, mut late_proposals) = (Vec::new(), 0);
        let mut time = share(until, 3);
        while !open.is_empty() {
            let Finding::Open { line, chance, .. } = self.estimate(position, open, time)? else {
                break;
            };
            late_proposals += usize::from(Instant::now() >= until);
            // Where the search sees every move lose, it has nothing more to propose.
            let others =
                if chance == UNPROVED_LOSS { open - line[0].into() } else { Bitboard::EMPTY };
            for point in [line[0]].into_iter().chain(others) {
                let answer = if late_proposals > LATE_PROPOSALS || self.is_cancelled() {
                    Answer::Unknown
                } else {
                    self.answer(position, point, share(until, 2), Wanted::Any)
                };
                let Answer::Win(proof) = answer else {
                    let line = if point == line[0] { line } else { vec![point] };
                    let is_safe = matches!(answer, Answer::NoWin);
                    let (is_brief, found) = (
                        !refuted.is_empty() && chance != UNPROVED_LOSS,
                        Finding::Open { line, chance, is_safe },
                    );
                    return Some(if is_brief {
                        self.reconsider(position, found, until)
                    } else {
                        found
                    });
                };
                refuted.push((point, proof));
                open.remove(point);
            }
            time = share(until, 16);
        }
        self.longest(position, refuted, until).map(Finding::Loses)
    }

    /// Searches a move again that only a brief search has weighed.
    fn reconsider(&mut self, position: &Position, found: Finding, until: Instant) -> Finding {
        let Finding::Open { ref line, is_safe, .. } = found else { return found };
        match self.estimate(position, line[0].into(), share(until, 2)) {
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
        until: Instant,
    ) -> Option<Proof> {
        let mut shortened = Bitboard::EMPTY;
        loop {
            let (point, proof) =
                refuted.iter_mut().min_by_key(|(_, proof)| Reverse(proof.win_in))?;
            if shortened.contains(*point) || self.is_cancelled() {
                return Some(proof.preceded_by(*point, false));
            }
            shortened.insert(*point);
            if let Answer::Win(quicker) =
                self.answer(position, *point, share(until, 4), Wanted::Quickest)
            {
                *proof = quicker;
            }
        }
    }

    /// Whether the opponent wins by force after a legal move.
    fn answer(
        &mut self,
        position: &Position,
        point: Point,
        until: Instant,
        wanted: Wanted,
    ) -> Answer {
        let mut game = Game::from_position(*position, self.rule);
        let goes_on = game.play(point).is_ok() && game.outcome().is_none();
        if goes_on { self.prove(game.position(), until, wanted) } else { Answer::NoWin }
    }
}
