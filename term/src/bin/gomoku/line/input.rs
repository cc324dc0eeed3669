//! Lines of input, of bounded length.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

const LONGEST_LINE: usize = 64 * 1024;

pub(super) enum Entered {
    /// Bytes that are not UTF-8 have become U+FFFD.
    Text(String),
    TooLong,
    End,
}

/// Standard input, read on a thread so that a wait for it can end when a clock ticks.
pub(super) struct Input {
    /// No line is read before it is asked for, since the rest may be another program's.
    asks: Sender<()>,
    lines: Receiver<io::Result<Entered>>,
    has_asked: bool,
}

impl Input {
    pub(super) fn open() -> Self {
        let ((asks, asked), (sender, lines)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            asked.iter().try_for_each(|()| sender.send(read_line(&mut io::stdin().lock())))
        });
        Self { asks, lines, has_asked: false }
    }

    /// The next line, or `None` if it has not come within `patience`.
    pub(super) fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Entered>> {
        if !self.has_asked {
            if patience.is_none() {
                return read_line(&mut io::stdin().lock()).map(Some);
            }
            self.asks.send(()).map_err(io::Error::other)?;
        }
        let line = self.lines.recv_timeout(patience.unwrap_or(Duration::MAX));
        self.has_asked = line.is_err();
        match line {
            Err(RecvTimeoutError::Timeout) => Ok(None),
            line => line.map_err(io::Error::other)?.map(Some),
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Entered> {
    let mut bytes = Vec::new();
    input.by_ref().take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(Entered::End);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    if line.strip_suffix(b"\r").unwrap_or(line).len() <= LONGEST_LINE {
        return Ok(Entered::Text(String::from_utf8_lossy(line).into_owned()));
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Entered::TooLong)
}
