//! gomoku256 on a Raspberry Pi Pico 2 with the Waveshare Pico-LCD-1.3.

#![no_std]
#![no_main]

#[path = "../../pico/src/handheld/mod.rs"]
mod handheld;
mod rom;

use gomoku256_core::engine::Slot;
use panic_halt as _;
use rp235x_hal::{self as hal, block::ImageDef};

use handheld::TABLE_SLOTS;

/// The boot ROM starts only an image that has this in its first 4 KiB.
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE_DEF: ImageDef = ImageDef::secure_exe();

const ALARM_INTERRUPT: hal::pac::Interrupt = hal::pac::Interrupt::TIMER0_IRQ_0;

type Timer = hal::Timer<hal::timer::CopyableTimer0>;

/// A macro, since it takes one field of `chip` and leaves the rest.
macro_rules! start_timer {
    ($chip:ident, $resets:expr, $clocks:expr) => {
        Timer::new_timer0($chip.TIMER0, $resets, $clocks)
    };
}
use start_timer;

#[hal::entry]
fn main() -> ! {
    static mut TABLE: [Slot; TABLE_SLOTS] = [Slot::EMPTY; TABLE_SLOTS];
    handheld::run(TABLE)
}
