//! The manager's lines, read on a thread of their own so that a search can hear them.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Far more than any command needs. The rest of a longer line is dropped unread.
const LONGEST_LINE: u64 = 4096;
/// Lines that may wait their turn: a whole board, and more.
const BACKLOG: usize = 300;

pub(crate) struct Input {
    lines: Receiver<io::Result<String>>,
    taken: u64,
    heard: Arc<Heard>,
}

/// What the reader has seen. Lines count from 1.
#[derive(Default)]
struct Heard {
    lines: AtomicU64,
    last_stop: AtomicU64,
    end: AtomicBool,
}

/// Tells a running search what the manager has sent since the command that started it.
pub(crate) struct News {
    command: u64,
    heard: Arc<Heard>,
}

impl Input {
    pub(crate) fn listen() -> io::Result<Self> {
        let ((sender, lines), heard) = (mpsc::sync_channel(BACKLOG), Arc::<Heard>::default());
        let input = Self { lines, taken: 0, heard: Arc::clone(&heard) };
        thread::Builder::new().spawn(move || {
            let stdin = &mut io::stdin().lock();
            while let Some(line) = read_line(stdin).transpose() {
                let number = heard.lines.fetch_add(1, Relaxed) + 1;
                if line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("YXSTOP")) {
                    heard.last_stop.store(number, Relaxed);
                }
                let failed = line.is_err();
                if sender.send(line).is_err() || failed {
                    break;
                }
            }
            heard.end.store(true, Relaxed);
        })?;
        Ok(input)
    }

    /// The next line that is not blank, trimmed. `None` at `END` or the end of input.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<String>> {
        self.taken += 1;
        self.lines.recv().ok().transpose()
    }

    /// Follows what comes after the last line that was taken.
    pub(crate) fn news(&self) -> News {
        News { command: self.taken, heard: Arc::clone(&self.heard) }
    }
}

impl News {
    pub(crate) fn has_stop(&self) -> bool {
        self.heard.last_stop.load(Relaxed) > self.command
    }

    pub(crate) fn has_end(&self) -> bool {
        self.heard.end.load(Relaxed)
    }

    pub(crate) fn has_any(&self) -> bool {
        self.has_end() || self.heard.lines.load(Relaxed) > self.command
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            return Ok((!line.eq_ignore_ascii_case("END")).then(|| line.to_owned()));
        }
    }
}
