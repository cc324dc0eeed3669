//! Shows on a terminal that a long search is alive.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(200);
const WIDTH: usize = 60;

/// One line of standard error, if that is a terminal. Wiped when dropped.
pub(super) struct StatusLine {
    next: Option<Instant>,
    is_shown: bool,
}

impl StatusLine {
    pub(super) fn new() -> Self {
        let next = io::stderr().is_terminal().then(|| Instant::now() + FIRST_DELAY);
        Self { next, is_shown: false }
    }

    /// Shows a text if it is time to. Each has to be at least as wide as the one before.
    pub(super) fn update(&mut self, text: impl FnOnce() -> String) {
        if self.next.is_some_and(|next| Instant::now() >= next) {
            self.next = Some(Instant::now() + INTERVAL);
            self.is_shown = true;
            let _ = write!(io::stderr(), "\r{}", text());
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
        }
    }
}
