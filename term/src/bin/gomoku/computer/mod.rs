//! All the thinking, with its memory, seeds and threads. It knows neither the session nor the screen.

mod guest;
mod work;

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;
use std::time::{Duration, Instant};

use gomoku256::parallel;
use gomoku256_core::Game;
use gomoku256_core::controller::Job;
use gomoku256_core::engine::{Level, Limits, Progress, Report, SharedSlot, Slot};
use gomoku256_core::opening::Action;

pub(crate) use work::{Finding, Pace, Subject, Work};

use crate::cli::{Guest, PlayArgs};
use crate::coach::empty_table;
use crate::coach::hint::Hint;
use crate::coach::review::{default_budget, review};
use crate::explorer::Explorer;
use crate::language::Language;
use guest::Running;

/// The solver recurses as deep as its proof goes.
pub(crate) const STACK_BYTES: usize = 16 << 20;
const TABLE_SLOTS: usize = 1 << 21;
/// Stands in for the time limit under `--seed`, since no clock is repeatable.
const NODE_LIMIT: u64 = 1_500_000;
/// Often enough to cancel well within 100 ms.
const PULSE: Duration = Duration::from_millis(40);
/// Figures that changed at every pulse could not be read.
const PULSES_A_REPORT: u32 = 4;
const ANALYSIS_LINES: usize = 3;
/// Then the table is full, and a window that was forgotten stops draining a battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(120);

/// Takes news of the work, or none. It can cancel the work.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(Option<Finding>) -> ControlFlow<()>;

/// The tables are empty until they are needed, so that two people do not pay for them.
pub(crate) struct Computer {
    playing: Vec<SharedSlot>,
    /// Apart, so that an analysis does not make a weak level stronger.
    analysing: Vec<SharedSlot>,
    /// For the levels that have one thread.
    alone: Vec<Slot>,
    threads: usize,
    seeds: fastrand::Rng,
    is_repeatable: bool,
    guests: Vec<Running>,
}

/// Turns a search's many calls into a few of the listener.
struct Pulse<'a> {
    listener: Listener<'a>,
    start: Instant,
    next: Duration,
    count: u32,
    is_cancelled: bool,
}

impl Pulse<'_> {
    fn check(&mut self) -> ControlFlow<()> {
        self.beat(Duration::MAX, || None)
    }

    fn beat(&mut self, limit: Duration, news: impl FnOnce() -> Option<Finding>) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next {
            let news = self.count.is_multiple_of(PULSES_A_REPORT).then(news).flatten();
            self.is_cancelled |= (self.listener)(news).is_break();
            self.next = elapsed + PULSE;
            self.count += 1;
        }
        if self.is_cancelled || elapsed >= limit { Break(()) } else { Continue(()) }
    }
}

impl Computer {
    /// Starts the guests, so that a wrong path shows at once. The error is worded.
    pub(crate) fn new(args: &PlayArgs, language: Language) -> Result<Self, String> {
        let spawn =
            |guest| Running::spawn(&guest).map_err(|trouble| trouble.words(&guest, language));
        let processors = thread::available_parallelism().map_or(1, usize::from);
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        Ok(Self {
            playing: Vec::new(),
            analysing: Vec::new(),
            alone: Vec::new(),
            threads: args.threads.get().min(processors),
            seeds: fastrand::Rng::with_seed(seed),
            is_repeatable: args.seed.is_some(),
            guests: args.guests().into_iter().map(spawn).collect::<Result<_, _>>()?,
        })
    }

    /// The work's result, unless the listener cancels it.
    pub(crate) fn work(&mut self, work: &Work, pace: Pace, listener: Listener) -> Option<Finding> {
        let start = Instant::now();
        let pulse = &mut Pulse { listener, start, next: PULSE, count: 0, is_cancelled: false };
        let result = match work {
            Work::Move(job) => Finding::Reply(self.think(job, pace, pulse)),
            Work::GuestMove(_, guest, game) => self.ask(guest, game, pace, pulse),
            Work::Hint(job) => match self.think(job, pace, pulse) {
                Some(Action::Place(point)) => {
                    let (table, watch) = (&mut empty_table(), &mut || pulse.check());
                    Finding::Hint(Hint::find(job.position(), job.rule(), point, table, watch))
                }
                other => Finding::Reply(other),
            },
            Work::Analysis(subject) => self.analyse(subject, pulse),
            Work::Task(exercise) => {
                Finding::Task(exercise.task(&mut empty_table(), &mut || pulse.check()))
            }
            Work::Judge(exercise, attempt) => {
                Finding::Verdict(exercise.judge(attempt, &mut empty_table(), &mut || pulse.check()))
            }
            Work::Solution(exercise, position) => {
                Finding::Solution(
                    exercise.solution(position, &mut empty_table(), &mut || pulse.check()),
                )
            }
            Work::Read(sources) => {
                let watch = &mut |read| pulse.beat(Duration::MAX, || Some(Finding::Reading(read)));
                Finding::Read(Explorer::load(sources, watch)?.map(Box::new))
            }
            Work::Review(game) => {
                let watch =
                    |done, all| pulse.beat(Duration::MAX, || Some(Finding::Reviewed { done, all }));
                Finding::Review(
                    review(game, default_budget(game), &mut empty_table(), watch)?.into(),
                )
            }
        };
        (!pulse.is_cancelled).then_some(result)
    }

    fn alone(&mut self) -> &mut [Slot] {
        self.alone.resize(TABLE_SLOTS, Slot::EMPTY);
        &mut self.alone
    }

    fn think(&mut self, job: &Job, pace: Pace, pulse: &mut Pulse) -> Option<Action> {
        // A game's clock outranks `--seed`.
        let time = if self.is_repeatable && !pace.has_clock { Duration::MAX } else { pace.most };
        let nodes = if self.is_repeatable { NODE_LIMIT } else { u64::MAX };
        let watch = |progress: &Progress| {
            pulse.beat(time, || Some(Finding::Progress(*progress)))?;
            if progress.nodes < nodes { Continue(()) } else { Break(()) }
        };
        if job.is_in_opening() || job.request().level != Level::Max {
            let seed = self.seeds.u64(..);
            return job.run(self.alone(), seed, watch);
        }
        let (table, board) = (allocated(&mut self.playing), (job.position(), job.rule()));
        parallel::search(table, self.threads, &mut self.seeds, board, |mut engine| {
            engine.choose(job.position(), job.rule(), Level::Max, watch).map(Action::Place)
        })
    }

    fn ask(&mut self, guest: &Guest, game: &Game, pace: Pace, pulse: &mut Pulse) -> Finding {
        let running = self.guests.extract_if(.., |running| running.guest == *guest).next();
        let watch = &mut || pulse.check();
        let running = running.map_or_else(|| Running::spawn(guest), Ok);
        match running.and_then(|running| running.choose(game, pace.most, watch)) {
            Ok((point, running)) => {
                self.guests.push(running);
                Finding::Reply(Some(Action::Place(point)))
            }
            Err(trouble) => Finding::Trouble(trouble),
        }
    }

    fn analyse(&mut self, subject: &Subject, pulse: &mut Pulse) -> Finding {
        let mut limits = Limits::default();
        limits.lines = ANALYSIS_LINES;
        limits.moves = subject.moves;
        let lines = |report, is_last| Finding::Lines { report: Box::new(report), is_last };
        let mut depth_told = 0;
        let watch = |report: &Report| {
            pulse.beat(ANALYSIS_TIME, || {
                let is_new = std::mem::replace(&mut depth_told, report.depth()) < report.depth();
                is_new.then(|| lines(report.clone(), false))
            })
        };
        // Seeds of its own, so that looking does not change a seeded game.
        let seeds = &mut fastrand::Rng::with_seed(0);
        let (table, board) = (allocated(&mut self.analysing), (&subject.position, subject.rule));
        let report = parallel::search(table, self.threads, seeds, board, |mut engine| {
            engine.analyse(&subject.position, subject.rule, limits, watch)
        });
        lines(report, true)
    }
}

fn allocated(table: &mut Vec<SharedSlot>) -> &[SharedSlot] {
    if table.is_empty() {
        let length = parallel::reserve(table, TABLE_SLOTS);
        table.resize_with(length, SharedSlot::default);
    }
    table
}
