//! How much searching a piece of coaching may do.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

/// Every search gets these nodes however late it is, so that nothing obvious is missed.
const LEAST_NODES: u64 = 512;
/// The reserve of a budget of time.
const RESERVE_OF_TIME: u64 = 1 << 17;
const WATCH_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Budget {
    /// It gives the same result on every machine.
    Nodes {
        nodes: u64,
        /// More nodes, only for checking what is about to be said of a move.
        reserve: u64,
    },
    Time(Duration),
}

/// So many nodes or microseconds from the start, whichever the budget counts.
pub(super) type Deadline = u64;

/// It is called every few milliseconds, and can cancel the work.
pub(crate) type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

pub(super) struct Loan {
    pub(super) until: Deadline,
    from: u64,
}

/// What has been spent of a budget.
pub(super) struct Meter<'a> {
    /// `None` if nodes are counted.
    start: Option<Instant>,
    /// Those of the searches that have ended.
    nodes: u64,
    pub(super) end: Deadline,
    pub(super) reserve: u64,
    watch: Watch<'a>,
    next_call: Instant,
    pub(super) is_cancelled: bool,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: Budget, watch: Watch<'a>) -> Self {
        let now = Instant::now();
        let (start, end, reserve) = match budget {
            Budget::Nodes { nodes, reserve } => (None, nodes, reserve),
            Budget::Time(time) => (Some(now), micros(time), RESERVE_OF_TIME),
        };
        Self { start, nodes: 0, end, reserve, watch, next_call: now, is_cancelled: false }
    }

    pub(super) fn now(&self) -> Deadline {
        self.start.map_or(self.nodes, |start| micros(start.elapsed()))
    }

    /// The deadline for a step that may take one part in `parts` of what is left before `until`.
    pub(super) fn share(&self, until: Deadline, parts: usize) -> Deadline {
        let now = self.now();
        now + until.saturating_sub(now) / parts.max(1) as u64
    }

    /// Whether a search that has visited so many nodes has passed its deadline.
    pub(super) fn is_late(&self, nodes: u64, until: Deadline) -> bool {
        let now = if self.start.is_some() { self.now() } else { self.nodes + nodes };
        now >= until && nodes >= LEAST_NODES
    }

    /// Whether a search goes on: not if it `is_done`, nor once the work is cancelled.
    pub(super) fn poll(&mut self, is_done: bool) -> ControlFlow<()> {
        let now = Instant::now();
        if now >= self.next_call && !self.is_cancelled {
            self.next_call = now + WATCH_INTERVAL;
            self.is_cancelled = (self.watch)().is_break();
        }
        if is_done || self.is_cancelled { Break(()) } else { Continue(()) }
    }

    /// Lends one part in `parts` of the reserve. A budget of time lends a share of what is left.
    pub(super) fn borrow(&self, parts: u64) -> Loan {
        let until = match self.start {
            Some(_) => self.share(self.end, parts as usize),
            None => self.nodes + self.reserve / parts,
        };
        Loan { until, from: self.nodes }
    }

    /// Charges what was spent since a loan to the reserve.
    pub(super) fn repay(&mut self, loan: Loan) {
        self.reserve = self.reserve.saturating_sub(self.nodes - loan.from);
        self.nodes = loan.from;
    }

    /// Takes some nodes from the reserve, if it has them.
    pub(super) fn draw(&mut self, nodes: u64) -> bool {
        self.reserve.checked_sub(nodes).map(|left| self.reserve = left).is_some()
    }

    /// Counts a search that has ended, of whose nodes some came from the reserve.
    pub(super) fn spend(&mut self, nodes: u64, from_reserve: u64) {
        self.nodes += nodes - from_reserve;
        self.reserve = self.reserve.saturating_sub(from_reserve);
    }
}

fn micros(time: Duration) -> u64 {
    time.as_micros().try_into().unwrap_or(u64::MAX)
}
