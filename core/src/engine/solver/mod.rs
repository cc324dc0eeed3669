//! Proofs of forced wins: every attacking move is forcing, and every defence is tried.

mod line;
mod moves;
mod search;
mod table;

use super::board::Board;
use super::recent::Recent;
use super::table::Table;
use super::variation::Variation;
use super::watch::Watch;
use crate::color::Color;
use crate::point::Point;
use moves::MoveSet;
use table::{ProofTable, Status, UNLIMITED};

/// The moves that an attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attack {
    /// Only fours (VCF).
    Fours,
    /// Fours, open threes, and the closed threes that are seen to threaten a win by fours (VCT).
    /// A win may also use quieter threats, which [`Solution::NoWin`] does not rule out.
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
    /// A complete search shows that the [`Attack`] does not win.
    NoWin,
    /// The search was stopped.
    Unknown,
}

/// The nodes of the first turn that each [`MoveSet`] gets. Each round doubles them.
const FIRST_TURN: u64 = 1024;
/// Once threes are known to fail, twos get this many more rounds. Showing that they fail too can
/// take far longer, and [`Solution::NoWin`] does not promise it.
const EXTRA_ROUNDS: u8 = 3;
/// Looking for a quicker win may take these nodes, and as many again as the proof took.
const SHORTENING_NODES: u64 = 16_384;

pub(super) struct Solver<'a, 't, 'w> {
    board: &'a mut Board,
    table: ProofTable<'a, 't>,
    watch: &'a mut Watch<'w>,
    attacker: Color,
    move_set: MoveSet,
    recent: Recent,
    /// The node count at which the current search pauses.
    deadline: u64,
    /// The node count up to which quicker wins are looked for.
    shorten_until: u64,
}

impl<'a, 't, 'w> Solver<'a, 't, 'w> {
    pub(super) fn new(
        board: &'a mut Board,
        table: &'a mut Table<'t>,
        watch: &'a mut Watch<'w>,
    ) -> Self {
        let (attacker, move_set, recent) = (board.to_move(), MoveSet::Fours, Recent::default());
        Self {
            board,
            table: ProofTable(table),
            watch,
            attacker,
            move_set,
            recent,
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
        // The first line is kept in case the watch stops the search for a better one.
        let Some(first) = self.line(wins_in) else { return Solution::Unknown };
        self.watch.progress.best = first.first().copied();
        self.watch.report();
        if self.watch.stopped {
            return Solution::Win(first);
        }
        Solution::Win(self.shortened(wins_in, attack).unwrap_or(first))
    }

    /// The move sets take turns, since a search with threes is slow to find a long run of fours.
    fn prove(&mut self, attack: Attack) -> Status {
        let (mut turn, mut extra_rounds) = (FIRST_TURN, EXTRA_ROUNDS);
        loop {
            self.watch.progress.depth += 1;
            match self.take_turn(MoveSet::Fours, turn) {
                Status::Open(_) if !self.watch.stopped => {}
                Status::Open(_) | Status::Fails if attack != Attack::Fours => {}
                status => return status,
            }
            if attack != Attack::Fours {
                let by_twos = self.take_turn(MoveSet::Twos, turn);
                if !matches!(by_twos, Status::Open(_)) {
                    return by_twos;
                }
                match self.take_turn(MoveSet::Threes, turn / 4) {
                    status if self.watch.stopped => return status,
                    Status::Open(_) => {}
                    Status::Fails if extra_rounds > 0 => extra_rounds -= 1,
                    status => return status,
                }
            }
            turn = turn.saturating_mul(2);
        }
    }

    fn take_turn(&mut self, move_set: MoveSet, nodes: u64) -> Status {
        self.move_set = move_set;
        self.search_until(UNLIMITED, self.watch.progress.nodes.saturating_add(nodes))
    }

    /// The line of the quickest win that is found, which may use a wider move set than the proof.
    fn shortened(&mut self, wins_in: u8, attack: Attack) -> Option<Variation> {
        self.shorten_until = 2 * self.watch.progress.nodes + SHORTENING_NODES;
        let (proved_by, wins_in) = (self.move_set, self.quickest(wins_in));
        if attack == Attack::FoursAndThrees && proved_by != MoveSet::Twos {
            self.move_set = MoveSet::Twos;
            match self.quickest(wins_in) {
                fewer if fewer < wins_in => return self.line(fewer),
                _ => self.move_set = proved_by,
            }
        }
        self.line(wins_in)
    }

    /// A table key that differs for each attacker and move set.
    #[inline]
    const fn key(&self, hash: u64) -> u64 {
        let kind = 1 + self.attacker as u64 + 2 * self.move_set as u64;
        hash ^ kind.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }

    fn after<T>(&mut self, point: Point, visit: impl FnOnce(&mut Self) -> T) -> T {
        let (undo, recent) = (self.board.play(point), self.recent);
        self.recent = recent.after(point);
        let result = visit(self);
        self.recent = recent;
        self.board.undo(&undo);
        result
    }
}
