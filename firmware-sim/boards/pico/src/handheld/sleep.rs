//! Stopping the processor until a press, or until a game's clock shows another second.

use cortex_m::peripheral::NVIC;

use crate::ALARM_INTERRUPT;
use crate::hal::fugit::MicrosDurationU32;
use crate::hal::pac::Interrupt;
use crate::hal::timer::Alarm;

const SOURCES: [Interrupt; 2] = [Interrupt::IO_IRQ_BANK0, ALARM_INTERRUPT];

/// Both interrupts are on a level, so one that comes just before is not missed.
pub fn until_pressed(alarm: &mut impl Alarm, limit_ms: Option<u32>) {
    if let Some(millis) = limit_ms {
        alarm.enable_interrupt();
        if alarm.schedule(MicrosDurationU32::millis(millis)).is_err() {
            return;
        }
    }
    // A pending interrupt ends `wfi` even while interrupts are off; it is served after.
    cortex_m::interrupt::free(|_| {
        for source in SOURCES {
            NVIC::unpend(source);
            // SAFETY: the handler shares no data.
            unsafe { NVIC::unmask(source) };
        }
        cortex_m::asm::wfi();
    });
    let _ = alarm.cancel();
    alarm.clear_interrupt();
}

/// A level lasts as long as the press, or until the alarm is cleared.
#[cortex_m_rt::exception]
unsafe fn DefaultHandler(_: i16) {
    SOURCES.into_iter().for_each(NVIC::mask);
}
