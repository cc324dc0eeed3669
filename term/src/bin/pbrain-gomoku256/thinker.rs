//! Runs searches, within the limits of the command line and the manager.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use gomoku256::parallel;
use gomoku256_core::controller::Job;
use gomoku256_core::engine::{Engine, Level, Limits, Progress, Report, Slot};
use gomoku256_core::opening::Action;
use gomoku256_core::{Bitboard, Point, Position, Rule};

use crate::info::Info;
use crate::input::News;
use crate::options::Options;
use crate::table::Table;

/// The table for a decision in the opening: 256 KiB, the least that gets the large network.
const OPENING_SLOTS: usize = 1 << 15;

/// When a search has to stop.
pub(crate) struct Budget {
    pub(crate) started: Instant,
    /// `None` if nodes alone decide, so that a script's searches repeat although its input ends.
    time: Option<Duration>,
    nodes: u64,
    pub(crate) depth: u8,
    news: News,
}

impl Budget {
    pub(crate) fn check(&self, nodes: u64) -> ControlFlow<()> {
        let is_late = |time| self.news.has_end() || self.started.elapsed() >= time;
        stop_if(nodes >= self.nodes || self.news.has_stop() || self.time.is_some_and(is_late))
    }

    pub(crate) fn halved(mut self) -> Self {
        self.time = self.time.map(|time| time / 2);
        self
    }
}

fn stop_if(spent: bool) -> ControlFlow<()> {
    if spent { Break(()) } else { Continue(()) }
}

pub(crate) struct Thinker {
    options: Options,
    seeds: Rng,
    table: Table,
    threads: usize,
    pub(crate) processors: usize,
}

impl Thinker {
    pub(crate) fn new(options: Options) -> Self {
        let seeds = Rng::with_seed(options.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
        let processors = thread::available_parallelism().map_or(1, usize::from);
        Self { options, seeds, table: Table::default(), threads: 1, processors }
    }

    pub(crate) fn level(&self) -> Level {
        self.options.level
    }

    /// Gets the table and the threads ready for a move that was asked for at `started`.
    pub(crate) fn prepare(
        &mut self,
        info: &Info,
        position: &Position,
        started: Instant,
        news: News,
    ) -> Budget {
        let Options { nodes, table, threads, level, .. } = self.options;
        let time = nodes.is_none().then(|| info.clock.thinking_time(position.vacant().len()));
        let most =
            if level == Level::Max { self.processors.min(info.memory.most_threads()) } else { 1 };
        self.threads = threads.map_or(info.threads, usize::from).clamp(1, most);
        let bytes =
            table.unwrap_or(info.memory.table_bytes(self.threads, time.unwrap_or(Duration::MAX)));
        let nodes = nodes.unwrap_or(info.max_nodes);
        let budget = Budget { started, time, nodes, depth: info.max_depth, news };
        self.table.fit((info.memory, self.threads), bytes, || budget.check(0).is_break());
        budget
    }

    pub(crate) fn forget(&mut self) {
        self.table = Table::default();
    }

    /// The search's last progress, which has its move.
    pub(crate) fn choose(&mut self, position: &Position, rule: Rule, budget: &Budget) -> Progress {
        let (level, mut latest) = (self.level(), Progress::default());
        self.with_helpers(position, rule, |mut engine| {
            engine.choose(position, rule, level, |progress| {
                latest = *progress;
                latest.depth = latest.depth.min(budget.depth);
                stop_if(progress.depth > budget.depth)?;
                budget.check(progress.nodes)
            })
        });
        latest
    }

    pub(crate) fn analyse(
        &mut self,
        position: &Position,
        rule: Rule,
        limits: Limits,
        watch: impl FnMut(&Report) -> ControlFlow<()>,
    ) -> Report {
        self.with_helpers(position, rule, |mut engine| {
            engine.analyse(position, rule, limits, watch)
        })
    }

    /// Fills the table from the opponent's side, until the manager says anything.
    pub(crate) fn ponder(&mut self, position: &Position, rule: Rule, news: &News) {
        if self.level() == Level::Max {
            self.with_helpers(position, rule, |mut engine| {
                engine.choose(position, rule, Level::Max, |_| stop_if(news.has_any()))
            });
        }
    }

    /// One step of an opening rule.
    pub(crate) fn decide(&mut self, job: &Job, budget: &Budget) -> Option<Action> {
        let table = &mut vec![Slot::EMPTY; OPENING_SLOTS];
        job.run(table, self.seeds.u64(..), |progress| budget.check(progress.nodes))
    }

    /// The move among `moves` that brings the mover's score nearest to `score`.
    pub(crate) fn balance(
        &mut self,
        position: &Position,
        rule: Rule,
        moves: Bitboard,
        score: i16,
        budget: &Budget,
    ) -> Option<Point> {
        Engine::sharing(self.table.slots(), self.seeds.u64(..)).balance(
            position,
            rule,
            moves,
            score,
            |progress| budget.check(progress.nodes),
        )
    }

    /// Runs `search` while the other threads search the same position into the same table.
    fn with_helpers<T>(
        &mut self,
        position: &Position,
        rule: Rule,
        search: impl FnOnce(Engine) -> T,
    ) -> T {
        parallel::search(
            self.table.slots(),
            self.threads,
            &mut self.seeds,
            (position, rule),
            search,
        )
    }
}
