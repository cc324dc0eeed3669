//! The computer player, and a solver for forced wins.
//!
//! The caller lends the table memory, and gives a seed and a way to stop. The same seed, table
//! length and node budget give the same move on every processor.
//!
//! ```
//! use core::ops::ControlFlow;
//! use gomoku256_core::engine::{Engine, Level, Slot};
//! use gomoku256_core::Game;
//!
//! let mut game = Game::default();
//! for point in "h8 a1 i8 a3 j8 a5".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//!
//! let mut table = [Slot::EMPTY; 512];
//! let mut engine = Engine::new(&mut table, 7);
//! let point = engine.choose(game.position(), game.rule(), Level::Max, |progress| {
//!     if progress.nodes < 10_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
//! });
//! assert_eq!(point, "g8".parse().ok());
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod analysis;
mod batch;
mod board;
mod evaluator;
mod fours;
#[cfg(feature = "large-network")]
#[cfg_attr(not(feature = "unstable-tuning"), expect(unreachable_pub))]
mod large;
mod level;
mod lines;
#[cfg_attr(not(feature = "unstable-tuning"), expect(unreachable_pub))]
mod margins;
mod network;
mod pattern;
mod picker;
#[cfg(feature = "large-network")]
#[cfg_attr(not(feature = "unstable-tuning"), expect(unreachable_pub))]
mod rays;
#[cfg_attr(not(feature = "unstable-tuning"), expect(unreachable_pub))]
mod recent;
mod report;
mod root;
mod score;
mod search;
mod selectivity;
mod shape;
mod small;
mod solver;
mod spans;
mod table;
#[cfg(feature = "unstable-tuning")]
#[doc(hidden)]
pub mod tuning;
mod variation;
mod watch;
#[rustfmt::skip]
mod weights;

use core::ops::ControlFlow;

pub use level::Level;
pub use report::{Limits, Line, Report, Score};
pub use solver::{Attack, Solution};
#[cfg(feature = "shared-table")]
pub use table::SharedSlot;
pub use table::Slot;
pub use variation::Variation;
pub use watch::Progress;

use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;
use analysis::Analysis;
use board::Board;
use search::{Noise, Reach, Search};
use small::Small;
use solver::Solver;
use table::{Slots, Table};
use watch::{Watch, Watcher};

/// A table of up to so many slots is taken for a microcontroller's, whose stack is small too.
const SMALL_TABLE_SLOTS: usize = 1024;

/// The instruction set that the large network runs in on this processor: `avx512-vnni`, `avx2`,
/// `neon` or `portable`. Later releases may add others. All of them give the same moves.
#[cfg(feature = "large-network")]
pub fn instruction_set() -> &'static str {
    large::simd::InstructionSet::best().name()
}

/// Chooses moves and proves wins. Keep one for a whole run, so that games differ.
///
/// Every search takes a `watch` function, which is called every 32 nodes and once at the end. It is
/// the place for clocks, node budgets, progress and cancelling: [`ControlFlow::Break`] stops the search.
#[derive(Debug)]
pub struct Engine<'t> {
    table: Table<'t>,
    random: fastrand::Rng,
}

impl<'t> Engine<'t> {
    /// An engine with a table of any length, even 0.
    ///
    /// A table of up to 1,024 slots says that memory is short: [`choose`](Self::choose) then also
    /// limits its recursion, to fit a microcontroller's stack. With the `large-network` feature,
    /// [`Level::Max`] plays by that network if the table has 32,768 slots or more.
    pub fn new(table: &'t mut [Slot], seed: u64) -> Self {
        Self { table: Table::new(Slots::Own(table)), random: fastrand::Rng::with_seed(seed) }
    }

    /// As [`new`](Self::new), with a table that engines on other threads use at the same time.
    ///
    /// To search in parallel, give each thread an engine with a seed of its own and the same
    /// position. Take one's answer, and then stop the others, whose part was to fill the table.
    #[cfg(feature = "shared-table")]
    pub fn sharing(table: &'t [SharedSlot], seed: u64) -> Self {
        Self { table: Table::new(Slots::Shared(table)), random: fastrand::Rng::with_seed(seed) }
    }

    /// A legal move for the side to move, or `None` if it has no legal point.
    ///
    /// A stopped search gives its best move so far. Every level but [`Level::Max`] also stops by itself.
    pub fn choose(
        &mut self,
        position: &Position,
        rule: Rule,
        level: Level,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Option<Point> {
        self.choose_watched(position, rule, level, &mut watch)
    }

    /// The best moves with their scores and lines, by the strongest network that the build has.
    ///
    /// `watch` sees the report as it grows: after each round, and every 32 nodes from the second
    /// on. A stopped search gives its last whole round. With a five to make, only fives get a
    /// line, whatever [`Limits::moves`] says; under a four, only its block does, if that is allowed.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use gomoku256_core::engine::{Engine, Limits, Score, Slot};
    /// use gomoku256_core::Game;
    ///
    /// let mut game = Game::default();
    /// for point in "h8 a1 i8 a3 j8 a5".split(' ') {
    ///     game.play(point.parse()?)?;
    /// }
    /// let mut limits = Limits::default();
    /// limits.lines = 3;
    /// limits.nodes = 10_000;
    ///
    /// let mut table = [Slot::EMPTY; 4096];
    /// let report = Engine::new(&mut table, 7)
    ///     .analyse(game.position(), game.rule(), limits, |_| ControlFlow::Continue(()));
    /// assert_eq!(report.lines().len(), 3);
    /// assert_eq!(report.lines()[0].score, Score::WinIn(2));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        position: &Position,
        rule: Rule,
        limits: Limits,
        mut watch: impl FnMut(&Report) -> ControlFlow<()>,
    ) -> Report {
        self.analyse_watched(position, rule, limits, &mut watch)
    }

    fn analyse_watched(
        &mut self,
        position: &Position,
        rule: Rule,
        limits: Limits,
        watch: &mut dyn FnMut(&Report) -> ControlFlow<()>,
    ) -> Report {
        let noise = Noise { size: Level::Max.skill().noise, salt: self.random.u32(..) };
        let analysis = Analysis { position, rule, limits, noise };
        #[cfg(feature = "large-network")]
        return large::with(|large| analysis.run(large, &mut self.table, watch));
        #[cfg(not(feature = "large-network"))]
        analysis.run(&mut Small, &mut self.table, watch)
    }

    /// Tries to prove that the side to move wins by force.
    ///
    /// Once it has a proof, [`Progress::best`] is set, and it looks for a quicker win for a while.
    /// Stopping it then still gives the win. What it has proved stays in the table for later calls.
    ///
    /// With the `large-network` feature that network guides a search with threes, which then finds
    /// hard wins sooner. It recurses as deep as the proof goes, so it is not for a
    /// microcontroller's stack.
    pub fn solve(
        &mut self,
        position: &Position,
        rule: Rule,
        attack: Attack,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Solution {
        self.solve_watched(position, rule, attack, &mut watch)
    }

    /// Not generic, so that the solver is compiled once, and with this crate's optimisation.
    fn solve_watched(
        &mut self,
        position: &Position,
        rule: Rule,
        attack: Attack,
        watcher: Watcher,
    ) -> Solution {
        let board = &mut Board::blank(position, rule);
        board.set_up(position);
        let watch = &mut Watch::new(watcher, u64::MAX);
        let table = &mut self.table;
        let solution = match attack {
            #[cfg(feature = "large-network")]
            Attack::FoursAndThrees => {
                large::with(|large| Solver::new(large, board, table, watch).solve(attack))
            }
            _ => Solver::new(&mut Small, board, table, watch).solve(attack),
        };
        watch.report();
        solution
    }

    /// A seed for choices that are made beside the search.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.random.u64(..)
    }

    #[inline(never)]
    fn choose_watched(
        &mut self,
        position: &Position,
        rule: Rule,
        level: Level,
        watcher: Watcher,
    ) -> Option<Point> {
        let board = &mut Board::blank(position, rule);
        board.set_up(position);
        let skill = level.skill();
        let watch = &mut Watch::new(watcher, skill.nodes);
        let Reach { plies, fours } =
            if self.table.len() > SMALL_TABLE_SLOTS { Reach::FULL } else { Reach::SHORT };
        let reach = Reach { plies, fours: fours.min(skill.fours) };

        if let Some((point, score)) = root::forced_move(board, reach.fours) {
            watch.progress.best = Some(point);
            watch.progress.score = score as i16;
        } else if skill.nodes == 0 {
            if skill.lapses > 0 {
                root::lapse(board, skill.lapses, &mut self.random);
            }
            watch.progress.best =
                root::move_at_a_glance(board, reach.fours, Some(&mut self.random));
        } else {
            watch.progress.best = Some(root::move_at_a_glance(board, reach.fours, None)?);
            let noise = Noise { size: skill.noise, salt: self.random.u32(..) };
            let table = &mut self.table;
            match level {
                #[cfg(feature = "large-network")]
                Level::Max if table.len() >= large::SMALLEST_TABLE => {
                    large::with(|large| {
                        Search::new(large, board, table, watch, reach, noise).deepen()
                    });
                }
                _ => Search::new(&mut Small, board, table, watch, reach, noise).deepen(),
            }
        }
        watch.report();
        watch.progress.best
    }
}
