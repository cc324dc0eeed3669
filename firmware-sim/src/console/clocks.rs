//! The device's time as the clocks' time.

use gomoku256_core::Color;
use gomoku256_core::controller::Effect;

use super::Console;
use crate::paint::Skin;
use crate::scene::is_match;

/// Of the controller's requests to save the clocks, one in this time is met. That wears the flash
/// no more than moves do.
const SAVE_INTERVAL_MS: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    /// `None` from a change of the game until it is on the screen: saving and drawing take a
    /// second on e-paper, and are on nobody's clock.
    read_at: Option<u32>,
    unsaved_ms: u32,
}

impl<S: Skin> Console<S> {
    /// Runs the game's clocks on to this time, which may wrap. Call it before each
    /// [`handle`](Self::handle), and when [`time_to_sleep_ms`](Self::time_to_sleep_ms) has passed.
    pub fn set_time(&mut self, millis: u32) {
        #[cfg(feature = "idle")]
        self.idle.set_time(millis, self.time_to_work_ms().is_some());
        let Some(watch) = self.stopwatch.first_mut() else { return };
        let Some(before) = watch.read_at.replace(millis) else { return };
        if self.controller.view().running_clock().is_none() {
            return;
        }
        let elapsed = millis.wrapping_sub(before);
        watch.unsaved_ms = watch.unsaved_ms.saturating_add(elapsed);
        let shown = self.readings();
        let effect = self.controller.pass_time(elapsed);
        if effect.is_some() || shown != self.readings() {
            self.follow(effect);
        }
    }

    /// How long the device may sleep if no input comes: with `None`, until one does. It wakes by
    /// itself only for a running clock, and to start dozing.
    pub fn time_to_sleep_ms(&self) -> Option<u32> {
        let limit = self.time_to_work_ms();
        #[cfg(feature = "idle")]
        let limit = limit.or(self.idle.time_to_doze_ms());
        limit
    }

    /// Whether anything goes by the time, apart from a search.
    pub(crate) fn needs_time(&self) -> bool {
        #[cfg(feature = "idle")]
        if self.idle.is_set() {
            return true;
        }
        is_match(self.controller.view())
    }

    fn time_to_work_ms(&self) -> Option<u32> {
        if self.has_work() {
            return Some(0);
        }
        let watch = self.stopwatch.first()?;
        let next_tick = self.controller.view().next_tick_ms()?;
        Some(if watch.read_at.is_some() { next_tick } else { 0 })
    }

    /// Turns a request to save the clocks into a save, where one is due.
    pub(super) fn follow_clocks(&mut self, effect: Option<Effect>) {
        let Some(watch) = self.stopwatch.first_mut() else { return };
        // A save would withdraw the search, whose move is saved soon enough.
        let is_due = watch.unsaved_ms >= SAVE_INTERVAL_MS && !self.thinking.is_busy();
        match effect {
            Some(Effect::Save) => *watch = Stopwatch::default(),
            Some(Effect::SaveClocks) if is_due || self.controller.view().is_hidden() => {
                watch.unsaved_ms = 0;
                self.needs_saving = true;
            }
            _ => {}
        }
    }

    fn readings(&self) -> [Option<(u32, bool)>; 2] {
        let view = self.controller.view();
        Color::ALL.map(|color| view.clock(color).map(|clock| (clock.seconds(), clock.is_low)))
    }
}
