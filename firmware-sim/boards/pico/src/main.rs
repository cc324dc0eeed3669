//! gomoku256 on a Raspberry Pi Pico with the Waveshare Pico-LCD-1.3.

#![no_std]
#![no_main]

mod handheld;
mod rom;

use gomoku256_core::engine::Slot;
use panic_halt as _;
use rp2040_hal::{self as hal, Timer};

use handheld::TABLE_SLOTS;

/// The second-stage loader for the Pico's W25Q16JV flash.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const ALARM_INTERRUPT: hal::pac::Interrupt = hal::pac::Interrupt::TIMER_IRQ_0;

/// A macro, since it takes one field of `chip` and leaves the rest.
macro_rules! start_timer {
    ($chip:ident, $resets:expr, $clocks:expr) => {
        Timer::new($chip.TIMER, $resets, $clocks)
    };
}
use start_timer;

#[hal::entry]
fn main() -> ! {
    static mut TABLE: [Slot; TABLE_SLOTS] = [Slot::EMPTY; TABLE_SLOTS];
    handheld::run(TABLE)
}
