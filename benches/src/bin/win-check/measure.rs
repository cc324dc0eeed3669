//! Times everything in many short, interleaved rounds.
//!
//! Other programs can only slow a round down, and interleaving spreads them over all contenders.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gomoku256_benches::win_check::{Contender, Library, Playout, Positions, Role};
use gomoku256_core::Kernel;

use crate::field::{Field, Sets};
use crate::machine;
use crate::report::{Against, BatchRow, PlayoutRow, Report};
use crate::stopwatch::Rounds;

/// Enough games that their branches cannot be learned, in well under a time slice.
const PLAYOUTS: u32 = 400;
/// The boards of a short batch: few, yet enough to dwarf the reading of the clock.
const SHORT_BATCH: usize = 512;
/// Long enough for a processor to switch its wide units off, or fully on.
const WARM_UP: Duration = Duration::from_millis(1);

pub(crate) fn measure(
    duration: Duration,
    library: Option<&Library>,
) -> Result<Report, Box<dyn Error>> {
    let sets = Sets::new()?;
    let against = library.map(|it| Field::new(&sets, |set| Contender::against(it, set)));
    let (mut against, mut own) = (against.transpose()?, Field::new(&sets, Contender::all)?);
    let batches = Contender::all(&sets.games)?.into_iter().filter(|it| it.role == Role::Batch);
    let mut batches: Vec<_> = batches.map(Batch::new).collect();
    let mut playouts = Playout::ALL.map(|playout| (playout, Rounds::default()));
    let moves = Playout::ALL.map(|playout| playout.run(PLAYOUTS, 1));
    if moves.iter().any(|&count| count != moves[0]) {
        return Err(format!("the playouts differ in length: {moves:?} moves").into());
    }

    let (start, mut rounds) = (Instant::now(), 0);
    while rounds == 0 || start.elapsed() < duration {
        own.lap();
        against.iter_mut().for_each(Field::lap);
        batches.iter_mut().for_each(Batch::lap);
        for (playout, times) in &mut playouts {
            times.time(PLAYOUTS as usize, || _ = black_box(playout.run(PLAYOUTS, black_box(1))));
        }
        rounds += 1;
    }

    Ok(Report {
        processor: machine::processor(),
        compiler: machine::compiler(),
        kernel: Kernel::best().name(),
        rounds,
        positions: Positions::COUNT,
        checks: own.rows(),
        batches: batches.into_iter().map(Batch::row).collect(),
        playouts: playouts.map(|(it, times)| PlayoutRow::new(it.name, times.result())).into(),
        against: library.zip(against).map(|(library, field)| Against {
            library: library.path().display().to_string(),
            checks: field.rows(),
        }),
    })
}

/// A kernel's batch, on a processor that has not been using the kernel and on one that has.
struct Batch<'a> {
    contender: Contender<'a>,
    short: Rounds,
    sustained: Rounds,
}

impl<'a> Batch<'a> {
    fn new(contender: Contender<'a>) -> Self {
        Self { contender, short: Rounds::default(), sustained: Rounds::default() }
    }

    fn lap(&mut self) {
        let mut answers = [false; Positions::COUNT];
        let mut run = |boards| (self.contender.throughput)(0, black_box(&mut answers[..boards]));
        warm_up(|| run(Positions::COUNT));
        self.sustained.time(Positions::COUNT, || run(Positions::COUNT));
        warm_up(|| ());
        self.short.time(SHORT_BATCH, || run(SHORT_BATCH));
    }

    fn row(self) -> BatchRow {
        let (short_ns, sustained_ns) = (self.short.result(), self.sustained.result());
        BatchRow { name: self.contender.name, short_ns, sustained_ns }
    }
}

/// Repeats `work` for a while, so that the processor is in the state that this work leaves it in.
fn warm_up(mut work: impl FnMut()) {
    let start = Instant::now();
    while start.elapsed() < WARM_UP {
        work();
    }
}
