//! An engine's process. Threads hold its pipes, so that no call blocks for ever.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::ControlFlow;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::leash::Leash;
use super::{Fault, Watch};

const TIME_TO_EXIT: Duration = Duration::from_millis(200);
const WATCH_INTERVAL: Duration = Duration::from_millis(20);
const LONGEST_LINE: usize = 4096;
/// Unread replies are limited, so that an engine that never stops writing cannot fill the memory.
const QUEUED_REPLIES: usize = 16;

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    replies: Receiver<String>,
    _leash: Leash,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let (mut child, leash) =
            Leash::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("it is piped"));

        let (commands, outbox) = mpsc::channel::<String>();
        thread::spawn(move || outbox.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (inbox, replies) = mpsc::sync_channel(QUEUED_REPLIES);
        thread::spawn(move || {
            while next_reply(&mut stdout).is_some_and(|reply| inbox.send(reply).is_ok()) {}
        });
        Ok(Self { child, commands, replies, _leash: leash })
    }

    /// If the process has ended, the next [`reply`](Self::reply) reports it.
    pub(super) fn tell(&self, lines: &str) {
        let _ = self.commands.send(format!("{lines}\n"));
    }

    pub(super) fn reply(&self, deadline: Instant, watch: Watch) -> Result<String, Fault> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if watch().is_break() {
                return Err(Fault::Stopped);
            }
            match self.replies.recv_timeout(left.min(WATCH_INTERVAL)) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
        Err(Fault::Time)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.tell("END");
        let deadline = Instant::now() + TIME_TO_EXIT;
        while self.reply(deadline, &mut || ControlFlow::Continue(())).is_ok() {}
        // These calls fail only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The next line that is not empty, a `MESSAGE` or a `DEBUG`. `None` when the engine's output ends.
fn next_reply(output: &mut impl BufRead) -> Option<String> {
    loop {
        let line = next_line(output)?;
        if !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")) {
            return Some(line);
        }
    }
}

/// A line may end in CR, LF or both. The rest of a long one is dropped.
fn next_line(output: &mut impl BufRead) -> Option<String> {
    let mut bytes = output.bytes().map_while(Result::ok).peekable();
    bytes.peek()?;
    let mut line = bytes.take_while(|byte| !b"\r\n".contains(byte));
    let start = Vec::from_iter(line.by_ref().take(LONGEST_LINE));
    if start.len() == LONGEST_LINE {
        line.for_each(drop);
    }
    Some(String::from_utf8_lossy(start.trim_ascii()).into_owned())
}
