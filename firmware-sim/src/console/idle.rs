//! How long nobody has touched the device.

use super::Console;
use crate::paint::Skin;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    limit_ms: Option<u32>,
    state: State,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    /// Something has happened since the time was last read. The quiet starts at the next reading.
    #[default]
    Stirred,
    Quiet {
        since: u32,
        for_ms: u32,
    },
    Dozing,
}

impl Timer {
    pub(super) const fn is_set(&self) -> bool {
        self.limit_ms.is_some()
    }

    pub(super) fn set_time(&mut self, millis: u32, is_busy: bool) {
        let Some(limit_ms) = self.limit_ms else { return };
        self.state = match self.state {
            State::Dozing => State::Dozing,
            State::Quiet { since, .. } if !is_busy => match millis.wrapping_sub(since) {
                for_ms if for_ms < limit_ms => State::Quiet { since, for_ms },
                _ => State::Dozing,
            },
            _ => State::Quiet { since: millis, for_ms: 0 },
        };
    }

    /// Notes an input, and says whether that ended a doze.
    pub(super) fn wake(&mut self) -> bool {
        matches!(core::mem::take(&mut self.state), State::Dozing)
    }

    pub(super) fn time_to_doze_ms(&self) -> Option<u32> {
        match self.state {
            State::Stirred => self.limit_ms.map(|_| 0),
            State::Quiet { for_ms, .. } => Some(self.limit_ms?.saturating_sub(for_ms)),
            State::Dozing => None,
        }
    }
}

impl<S: Skin> Console<S> {
    /// Makes the console [doze](Self::is_dozing) once nobody has touched it for this long, by
    /// [`set_time`](Self::set_time). A running clock and the computer's thinking keep it awake.
    pub const fn doze_after(&mut self, millis: u32) {
        self.idle = Timer { limit_ms: Some(millis), state: State::Stirred };
    }

    /// Whether the port may turn the screen's light off. The next input only wakes the console.
    pub const fn is_dozing(&self) -> bool {
        matches!(self.idle.state, State::Dozing)
    }
}
