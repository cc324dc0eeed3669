//! How long to think.

use std::time::Duration;

/// The turn time if the manager names no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(3);
/// The match time that is left is divided among this many moves.
const MOVES_AHEAD: u32 = 16;
/// Kept back from the match time for each move that may still have to be made.
const INSTANT_MOVE: Duration = Duration::from_millis(3);

/// The limits that the manager set, and what is left of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    turn: Option<Duration>,
    /// In the protocol, zero means no limit.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    /// Whether the manager has said what is left since the last move.
    is_left_told: bool,
    increment: Duration,
}

impl Clock {
    pub(crate) fn new() -> Self {
        Self {
            turn: None,
            whole_match: None,
            left: None,
            is_left_told: false,
            increment: Duration::ZERO,
        }
    }

    pub(crate) fn set_turn(&mut self, time: Duration) {
        self.turn = Some(time);
    }

    pub(crate) fn set_match(&mut self, time: Duration) {
        self.whole_match = Some(time);
        self.left = Some(time);
    }

    pub(crate) fn set_left(&mut self, time: Duration) {
        self.left = Some(time);
        self.is_left_told = true;
    }

    pub(crate) fn set_increment(&mut self, time: Duration) {
        self.increment = time;
    }

    /// For a new game. But Yixin-Board sends `START` in mid-game, between `time_left` and a board.
    pub(crate) fn restart(&mut self) {
        if !self.is_left_told {
            self.left = self.whole_match;
        }
    }

    /// Keeps the match time for managers that never send `time_left`.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time).saturating_add(self.increment));
        self.is_left_told = false;
    }

    /// The time for a move on a board with this many vacant points.
    pub(crate) fn thinking_time(&self, vacant: usize) -> Duration {
        let moves = vacant.div_ceil(2).max(1) as u32;
        let share = |left: Duration| {
            let spare = left.saturating_sub(INSTANT_MOVE * moves);
            // The increment comes only after the move, so it is borrowed from what is left.
            let share = spare / moves.min(MOVES_AHEAD);
            share + self.increment.min((spare - share) / 2)
        };
        let of_match = self.left.filter(|_| self.whole_match != Some(Duration::ZERO)).map(share);
        let limit = self.turn.into_iter().chain(of_match).min().unwrap_or(DEFAULT_TURN);
        limit - margin(limit)
    }
}

/// Time for the reply to reach the manager on a busy machine: 30 ms out of 500.
fn margin(limit: Duration) -> Duration {
    (Duration::from_millis(10) + limit / 25).min(Duration::from_millis(200)).min(limit / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_turn_is_used_up_to_a_margin() {
        let mut clock = Clock::new();
        for (turn, thinking) in [(0, 0), (10, 5), (100, 86), (500, 470), (30_000, 29_800)] {
            clock.set_turn(ms(turn));
            assert_eq!(clock.thinking_time(200), ms(thinking));
        }
    }

    #[test]
    fn the_match_time_lasts_until_the_board_is_full() {
        let mut clock = Clock::new();
        clock.set_match(ms(5000));
        let times = (1..=128).rev().map(|moves| {
            let time = clock.thinking_time(2 * moves) + ms(2);
            clock.spend(time);
            time
        });
        assert!((ms(4500)..ms(5000)).contains(&times.sum()));
        clock.restart();
        assert!(clock.thinking_time(256) > ms(250));
    }

    #[test]
    fn a_match_clock_alone_is_shared_out_and_an_increment_is_spent() {
        let mut clock = Clock::new();
        clock.set_match(ms(160_300));
        assert_eq!(clock.thinking_time(200), ms(9800));
        clock.set_increment(ms(5000));
        assert_eq!(clock.thinking_time(200), ms(14_800));
        clock.set_left(ms(1000));
        assert!(clock.thinking_time(200) < ms(500));
    }

    #[test]
    fn a_start_keeps_the_time_that_was_just_told() {
        let mut clock = Clock::new();
        clock.set_match(ms(60_000));
        clock.set_left(ms(1000));
        clock.restart();
        assert!(clock.thinking_time(200) < ms(100));
        clock.spend(ms(50));
        clock.restart();
        assert!(clock.thinking_time(200) > ms(3000));
    }

    #[test]
    fn time_left_counts_unless_the_match_has_no_limit() {
        let mut clock = Clock::new();
        clock.set_left(Duration::ZERO);
        assert_eq!(clock.thinking_time(200), Duration::ZERO);
        clock.set_match(Duration::ZERO);
        clock.set_left(Duration::ZERO);
        assert!(clock.thinking_time(200) > ms(2500));
    }
}
