//! Proofs of forced wins: every attacking move is forcing, and every defence is tried.

mod costs;
mod line;
mod moves;
mod node;
mod pass;
mod ratings;
mod search;
mod styles;
mod table;
mod zone;

use super::board::Board;
use super::evaluator::Evaluator;
use super::recent::Recent;
use super::small::Small;
use super::table::Table;
use super::variation::Variation;
use super::watch::Watch;
use crate::color::Color;
use crate::point::Point;
use pass::Pass;
use ratings::RatingCache;
use table::{ProofTable, Status, UNLIMITED};

/// The moves that an attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attack {
    /// Only fours (VCF).
    Fours,
    /// Fours, open threes, and every other move that threatens a win by fours (VCT).
    FoursAndThrees,
}

/// What the solver found.
///
/// ```
/// use core::ops::ControlFlow::Continue;
/// use gomoku256_core::engine::{Attack, Engine, Slot, Solution};
/// use gomoku256_core::Game;
///
/// let mut game = Game::default();
/// for point in "h8 a1 i8 a3 j8 a5".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// let mut table = [Slot::EMPTY; 4096];
/// let mut engine = Engine::new(&mut table, 0);
/// let solution = engine.solve(game.position(), game.rule(), Attack::Fours, |_| Continue(()));
/// assert!(matches!(solution, Solution::Win(line) if line.len() == 3));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is no allocator to box the moves in")]
pub enum Solution {
    /// The side to move wins against every defence; this is one line of the proof.
    Win(Variation),
    /// A complete search shows that the [`Attack`] does not win. More nodes would not change this.
    NoWin,
    /// The search was stopped.
    Unknown,
}

/// The nodes of the main pass's first turn. Each round adds half.
const FIRST_TURN: u64 = 1024;
/// Looking for a quicker win may take these nodes, and as many again as the proof took.
const SHORTENING_NODES: u64 = 16_384;

pub(super) struct Solver<'a, 't, 'w, E> {
    evaluator: &'a mut E,
    board: &'a mut Board,
    table: ProofTable<'a, 't>,
    ratings: RatingCache,
    watch: &'a mut Watch<'w>,
    attacker: Color,
    pass: Pass,
    recent: Recent,
    /// The node count at which the current search pauses.
    deadline: u64,
    /// The node count up to which quicker wins are looked for.
    shorten_until: u64,
}

impl<'a, 't, 'w, E: Evaluator> Solver<'a, 't, 'w, E> {
    pub(super) fn new(
        evaluator: &'a mut E,
        board: &'a mut Board,
        table: &'a mut Table<'t>,
        watch: &'a mut Watch<'w>,
    ) -> Self {
        Self {
            evaluator,
            attacker: board.to_move(),
            board,
            table: ProofTable(table),
            ratings: RatingCache::new(),
            watch,
            pass: Pass::Fours,
            recent: Recent::default(),
            deadline: 0,
            shorten_until: 0,
        }
    }

    pub(super) fn solve(&mut self, attack: Attack) -> Solution {
        let wins_in = match self.prove(attack) {
            Status::Wins(moves) => moves,
            Status::Fails => return Solution::NoWin,
            Status::Open(_) => return Solution::Unknown,
        };
        // The narrow pass may have used the main one's wins, and so its moves.
        if self.pass == Pass::Narrow {
            self.pass = Pass::Main;
        }
        // The first line is kept in case the watch stops the search for a better one.
        let Some(first) = self.line(wins_in) else { return Solution::Unknown };
        self.watch.progress.best = first.first().copied();
        self.watch.report();
        if self.watch.stopped {
            return Solution::Win(first);
        }
        Solution::Win(self.shortened(wins_in, attack).unwrap_or(first))
    }

    /// The passes take turns, since each is slow on some wins that another finds quickly.
    fn prove(&mut self, attack: Attack) -> Status {
        if attack == Attack::Fours {
            self.watch.progress.depth = 1;
            return self.take_turn(Pass::Fours, u64::MAX);
        }
        let mut turn = FIRST_TURN;
        loop {
            self.watch.progress.depth += 1;
            let mut main_has_failed = false;
            for pass in [Pass::Fours, Pass::Main, Pass::Narrow, Pass::Complete] {
                let nodes = if main_has_failed { turn } else { pass.share(turn) };
                match self.take_turn(pass, nodes) {
                    Status::Fails if pass != Pass::Complete => {
                        main_has_failed |= pass == Pass::Main
                    }
                    Status::Open(_) if !self.watch.stopped => {}
                    status => return status,
                }
            }
            turn = turn.saturating_add(turn / 2);
        }
    }

    fn take_turn(&mut self, pass: Pass, nodes: u64) -> Status {
        self.pass = pass;
        let deadline = self.watch.progress.nodes.saturating_add(nodes);
        if pass == Pass::Fours {
            // On long runs of fours the small network is the better guide.
            return Solver::new(&mut Small, self.board, self.table.0, self.watch)
                .search_until(UNLIMITED, deadline);
        }
        self.search_until(UNLIMITED, deadline)
    }

    /// The line of the quickest win that is found, which may use more moves than the proof.
    fn shortened(&mut self, wins_in: u8, attack: Attack) -> Option<Variation> {
        self.shorten_until = 2 * self.watch.progress.nodes + SHORTENING_NODES;
        let mut wins_in = self.quickest(wins_in);
        if attack == Attack::FoursAndThrees && self.pass == Pass::Fours {
            wins_in = self.quicker_by(Pass::Main, wins_in, Self::quickest);
        }
        if attack == Attack::FoursAndThrees {
            // The complete pass is too slow to search again, but an earlier call may know more.
            wins_in = self.quicker_by(Pass::Complete, wins_in, Self::quickest_known);
        }
        self.line(wins_in)
    }

    /// Changes to another pass if `look` finds a quicker win by it.
    fn quicker_by(&mut self, pass: Pass, wins_in: u8, look: fn(&mut Self, u8) -> u8) -> u8 {
        let proved_by = core::mem::replace(&mut self.pass, pass);
        let fewest = look(self, wins_in);
        if fewest == wins_in {
            self.pass = proved_by;
        }
        fewest
    }

    fn after<T>(&mut self, point: Point, visit: impl FnOnce(&mut Self) -> T) -> T {
        let (undo, recent) = (self.evaluator.play(self.board, point), self.recent);
        self.recent = recent.after(point);
        let result = visit(self);
        self.recent = recent;
        E::undo(self.board, point, &undo);
        result
    }
}
