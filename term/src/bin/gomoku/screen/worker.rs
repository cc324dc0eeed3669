//! The computer on a thread of its own, so that no key waits for a search.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::computer::{Computer, Finding, Pace, STACK_BYTES, Work};
use crate::session::Session;

const NAP: Duration = Duration::from_millis(10);

/// A finding, with the number of the order that it belongs to.
pub(super) struct Delivery {
    order: u64,
    finding: Finding,
    is_last: bool,
}

pub(super) struct Worker {
    /// Both are `None` only while it is dropped.
    orders: Option<Sender<(u64, Work, Pace)>>,
    thread: Option<JoinHandle<()>>,
    /// The number of the order that is wanted. Work on any other stops.
    wanted: Arc<AtomicU64>,
    running: Option<Work>,
}

impl Worker {
    pub(super) fn start(
        mut computer: Computer,
        send: impl Fn(Delivery) + Send + 'static,
    ) -> io::Result<Self> {
        let ((orders, queue), wanted) = (mpsc::channel(), Arc::<AtomicU64>::default());
        let latest = wanted.clone();
        let carry_out = move |(order, work, pace): (u64, Work, Pace)| {
            let (start, is_wanted) = (Instant::now(), || latest.load(SeqCst) == order);
            let deliver = |finding, is_last| send(Delivery { order, finding, is_last });
            let listener = &mut |news: Option<Finding>| {
                news.into_iter().for_each(|finding| deliver(finding, false));
                if is_wanted() { Continue(()) } else { Break(()) }
            };
            let result = is_wanted().then(|| computer.work(&work, pace, listener)).flatten();
            while is_wanted() && start.elapsed() < pace.least {
                thread::sleep(NAP);
            }
            result.into_iter().for_each(|finding| deliver(finding, true));
        };
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(|| queue.into_iter().for_each(carry_out))?;
        Ok(Self { orders: Some(orders), thread: Some(thread), wanted, running: None })
    }

    /// Turns to what the session wants now, if that has changed.
    pub(super) fn follow(&mut self, session: &mut Session) {
        let work = session.work();
        if work != self.running {
            let order = self.wanted.fetch_add(1, SeqCst) + 1;
            if let (Some(work), Some(orders)) = (&work, &self.orders) {
                // A worker that panics ends the program.
                let _ = orders.send((order, work.clone(), session.begin_work()));
            }
            self.running = work;
        }
    }

    /// A finding with its work, unless that has been given up.
    pub(super) fn accept(&mut self, delivery: Delivery) -> Option<(Work, Finding)> {
        if delivery.order != self.wanted.load(SeqCst) {
            return None;
        }
        let work = if delivery.is_last { self.running.take() } else { self.running.clone() };
        Some((work?, delivery.finding))
    }
}

impl Drop for Worker {
    /// Waits for the thread, so that no guest's process is left behind.
    fn drop(&mut self) {
        self.wanted.fetch_add(1, SeqCst);
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}
