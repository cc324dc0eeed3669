//! A pseudo-terminal with an emulator on the far side.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use unicode_width::UnicodeWidthChar;

use crate::GOMOKU;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Terminal {
    pub(crate) child: Child,
    /// Whether ● and its kin take two cells, as in CJK terminals.
    pub(crate) cjk: bool,
    pub(crate) answers_queries: bool,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    /// The start of a character whose other bytes have not come yet.
    partial: Vec<u8>,
    /// All that the program wrote.
    pub(crate) transcript: String,
    emulator: vt100::Parser,
}

/// A program with a known environment, which keeps its files in `folder`.
pub(crate) fn command(program: &str, folder: &Path) -> Command {
    let variables = [("TERM", "xterm-256color"), ("LC_ALL", "C"), ("PS1", "$ ")];
    Command::new(program)
        .env_clear()
        .envs(variables)
        .env("XDG_STATE_HOME", folder)
        .env("XDG_DATA_HOME", folder.join("data"))
        .current_dir(folder)
}

impl Terminal {
    pub(crate) fn gomoku(folder: &Path, arguments: &str) -> Self {
        Self::run(command(GOMOKU, folder).args(arguments.split_whitespace()))
    }

    pub(crate) fn run(command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let (child, pty) = (command.spawn(pts).unwrap(), Arc::new(pty));
        let ((sender, output), source) = (mpsc::channel(), pty.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (partial, transcript, emulator) =
            (Vec::new(), String::new(), vt100::Parser::new(24, 80, 0));
        Self {
            child,
            cjk: false,
            answers_queries: true,
            pty,
            output,
            partial,
            transcript,
            emulator,
        }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        // Answers can come after the program has gone.
        let _ = (&*self.pty).write_all(keys.as_bytes());
        self
    }

    /// Keys that must not be taken for a paste. A report of focus between them keeps them apart,
    /// however busy the machine is.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.send(&String::from_iter(keys.chars().map(|key| format!("\x1b[I{key}\x1b[I"))))
    }

    pub(crate) fn click(&mut self, (row, column): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, columns);
        self.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    pub(crate) fn report_no_size(&mut self) -> &mut Self {
        self.pty.resize(pty_process::Size::new(0, 0)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.screen().contents().contains(text))
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            let open = self.pump() && start.elapsed() < PATIENCE;
            assert!(open, "no {what:?} in:\n{}", self.screen().contents());
        }
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub(crate) fn finish(&mut self) -> ExitStatus {
        let start = Instant::now();
        while self.pump() {
            assert!(start.elapsed() < PATIENCE, "still running:\n{}", self.screen().contents());
        }
        self.child.wait().unwrap()
    }

    /// The rows and columns of the cells that hold a glyph, in reading order.
    pub(crate) fn find(&self, glyph: &str) -> Vec<(u16, u16)> {
        let (rows, columns) = self.screen().size();
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells
            .filter(|&(row, column)| self.screen().cell(row, column).unwrap().contents() == glyph)
            .collect()
    }

    pub(crate) fn has_main_screen(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub(crate) fn modes(&self) -> LocalModes {
        tcgetattr(&*self.pty).unwrap().local_modes
    }

    pub(crate) fn is_restored(&self) -> bool {
        self.has_main_screen()
            && self.modes().contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
    }

    /// Takes whatever output comes within a moment. Returns false at its end.
    pub(crate) fn pump(&mut self) -> bool {
        match self.output.recv_timeout(Duration::from_millis(50)) {
            Ok(bytes) => self.partial.extend(bytes),
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        let text = self.partial.utf8_chunks().next().unwrap().valid().to_owned();
        self.partial.drain(..text.len());
        for glyph in text.chars() {
            self.transcript.push(glyph);
            // The emulator has no CJK mode, so it is given glyphs that are wide everywhere.
            let drawn = match glyph {
                _ if !self.cjk || glyph.width() == glyph.width_cjk() => glyph,
                '●' => '⚫',
                '○' => '⚪',
                _ => '口',
            };
            self.emulator.process(drawn.encode_utf8(&mut [0; 4]).as_bytes());
            if self.answers_queries && self.transcript.ends_with("\x1b[6n") {
                let (row, column) = self.screen().cursor_position();
                self.send(&format!("\x1b[{};{}R", row + 1, column + 1));
            }
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
