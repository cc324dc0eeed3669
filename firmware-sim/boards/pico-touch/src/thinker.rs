//! The engine, in the time that the interface leaves.

use core::ops::ControlFlow::{Break, Continue};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use embassy_rp::clocks::RoscRng;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_firmware_sim::{Answer, Search};
use static_cell::ConstStaticCell;

/// 128 KiB.
const TABLE_SLOTS: usize = 1 << 14;

pub static SEARCHES: Signal<CriticalSectionRawMutex, Search> = Signal::new();
pub static ANSWERS: Signal<CriticalSectionRawMutex, Answer> = Signal::new();
pub static MAY_GO_ON: AtomicBool = AtomicBool::new(false);

#[embassy_executor::task]
pub async fn run() {
    static TABLE: ConstStaticCell<[Slot; TABLE_SLOTS]> =
        ConstStaticCell::new([Slot::EMPTY; TABLE_SLOTS]);

    let mut engine = Engine::new(TABLE.take(), RoscRng.next_u64());
    let watch = || if MAY_GO_ON.load(Relaxed) { Continue(()) } else { Break(()) };
    loop {
        ANSWERS.signal(SEARCHES.wait().await.run(&mut engine, watch));
    }
}
