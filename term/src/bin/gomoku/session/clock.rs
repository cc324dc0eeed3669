//! Runs the game's clocks on real time, without the spans in which the program was not running.

use std::time::{Duration, Instant};

use gomoku256_core::Color;
use gomoku256_core::controller::Player;

use super::Session;
use super::call::Call;
use super::questions::Question;

/// While a clock runs, a lap is taken at least this often.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// So a longer lap than this means that the process was suspended, or the machine asleep.
const LONGEST_LAP: Duration = Duration::from_millis(700);

impl Session {
    /// Whose clock runs. None does in a puzzle or during the offer to resume, and the computer's
    /// only while it is let think.
    pub(crate) fn running_clock(&self) -> Option<Color> {
        let color = self.view().running_clock()?;
        let is_person = self.view().settings().players[color] == Player::Human;
        let is_offered = matches!(self.asked(), Some(Question::Resume(_)));
        (!is_offered && (is_person || self.is_thinking())).then_some(color)
    }

    /// Tells the game how much time has passed. Call it before each input.
    pub(crate) fn tick(&mut self) {
        let elapsed_ms = self.stopwatch.lap_ms();
        if self.running_clock().is_some() {
            let handled = self.control_game(Call::Time(elapsed_ms));
            self.report(handled);
        }
    }

    /// How long a front end may wait for input before the next [`tick`](Self::tick). `None` is for ever.
    pub(crate) fn patience(&self) -> Option<Duration> {
        let until_tick = self.running_clock().and(self.view().next_tick_ms())?;
        Some(Duration::from_millis(until_tick.into()).min(LONGEST_WAIT))
    }

    /// Stores a running clock, as the game is about to be left.
    pub(crate) fn store_running_clock(&mut self) {
        self.tick();
        if self.running_clock().is_some() && self.game().can_undo() {
            self.store();
        }
    }
}

pub(super) struct Stopwatch(Instant);

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self(Instant::now())
    }

    /// The whole milliseconds since the last lap. What is left over counts towards the next.
    fn lap_ms(&mut self) -> u32 {
        let lap = self.0.elapsed();
        if lap > LONGEST_LAP {
            *self = Self::start();
            return 0;
        }
        self.0 += Duration::from_millis(lap.subsec_millis().into());
        lap.subsec_millis()
    }
}
