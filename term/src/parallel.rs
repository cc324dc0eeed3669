//! One search on several threads.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use fastrand::Rng;
use gomoku256_core::engine::{Engine, Level, SharedSlot};
use gomoku256_core::{Position, Rule};

/// Makes room for as many slots as the system will give, up to `wanted`, and says how many.
pub fn reserve(slots: &mut Vec<SharedSlot>, mut wanted: usize) -> usize {
    while slots.try_reserve_exact(wanted).is_err() {
        wanted /= 2;
    }
    wanted
}

/// Runs `search` while the rest of the `threads` search the same position into the same table.
pub fn search<T>(
    table: &[SharedSlot],
    threads: usize,
    seeds: &mut Rng,
    (position, rule): (&Position, Rule),
    search: impl FnOnce(Engine) -> T,
) -> T {
    let done = &AtomicBool::new(false);
    let mut engine = || Engine::sharing(table, seeds.u64(..));
    thread::scope(|scope| {
        for _ in 1..threads {
            let mut helper = engine();
            let watch = |_: &_| if done.load(Relaxed) { Break(()) } else { Continue(()) };
            // If the system refuses a thread, the search goes on with fewer.
            let _ = thread::Builder::new()
                .spawn_scoped(scope, move || helper.choose(position, rule, Level::Max, watch));
        }
        let found = search(engine());
        done.store(true, Relaxed);
        found
    })
}
