//! Takes the terminal over, and gives it back whatever happens.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};

use crate::theme::has_sequences;

/// Global, because the panic hook has to know.
static TAKEN: AtomicBool = AtomicBool::new(false);
/// See [`Terminal::also`].
static EXTRAS: OnceLock<(String, String)> = OnceLock::new();

/// Holds the terminal in raw mode on the alternate screen, until dropped.
pub(super) struct Terminal(());

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            print_panic(panic);
            // Whichever thread it was, the others cannot go on without it or the screen.
            process::exit(101);
        }));
        let terminal = Self(());
        terminal.take()?;
        Ok(terminal)
    }

    /// Takes the terminal again if a shell reset it while the process was stopped from outside.
    #[cfg(unix)]
    pub(super) fn recover(&self) -> io::Result<()> {
        use rustix::termios::{LocalModes, tcgetattr};

        let is_raw = !tcgetattr(io::stdin())?.local_modes.contains(LocalModes::ICANON);
        if is_raw { Ok(()) } else { self.take() }
    }

    fn take(&self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, SeqCst);
        if has_sequences() {
            execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        }
        execute!(io::stdout(), EnableMouseCapture)?;
        // On Windows crossterm does not read the brackets, and a paste arrives as keys.
        if cfg!(unix) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        EXTRAS
            .get()
            .map_or(Ok(()), |(on_taking, _)| execute!(io::stdout(), style::Print(on_taking)))
    }

    /// Does what Ctrl-Z does outside raw mode. The signal comes back as a call of [`stop`](Self::stop).
    pub(super) fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            // The whole job has to stop, or under `cargo run` or a script the shell would wait on.
            // That shell may be back at once, so the terminal has to be ready for it.
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Stops the process, with the terminal given back. Returns when it is continued.
    #[cfg(unix)]
    pub(super) fn stop(&self) -> io::Result<()> {
        use rustix::process::{getpgrp, getsid};

        give_back();
        // With no shell to control jobs, nobody would continue it.
        if getsid(None)? != getpgrp() {
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        }
        self.take()
    }

    /// Sends a sequence now and whenever the terminal is taken again, and another when it is given back.
    pub(super) fn also(&self, on_taking: String, on_giving_back: String) -> io::Result<()> {
        let (on_taking, _) = EXTRAS.get_or_init(|| (on_taking, on_giving_back));
        execute!(io::stdout(), style::Print(on_taking))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

pub(super) fn is_taken() -> bool {
    TAKEN.load(SeqCst)
}

/// The window's columns and rows. A serial line or a new container may report none.
pub(super) fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
}

/// Each step is tried, since a terminal that has gone away fails them all to no harm.
fn give_back() {
    if TAKEN.swap(false, SeqCst) {
        let mut out = io::stdout();
        let _ = EXTRAS.get().map(|(_, on_giving_back)| execute!(out, style::Print(on_giving_back)));
        let _ = execute!(out, DisableMouseCapture);
        let _ = match has_sequences() {
            #[cfg(windows)]
            false => {
                use crossterm::Command;
                terminal::Clear(terminal::ClearType::All)
                    .execute_winapi()
                    .and(cursor::Show.execute_winapi())
            }
            _ => execute!(
                out,
                DisableBracketedPaste,
                EnableLineWrap,
                LeaveAlternateScreen,
                cursor::Show
            ),
        };
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::{env, thread};

    use rustix::termios::{LocalModes, tcgetattr};

    use super::*;

    /// The game has no way to fail on purpose, so this test runs itself on a terminal and fails there.
    #[test]
    fn an_error_or_a_panic_gives_the_terminal_back() -> io::Result<()> {
        if let Ok(fault) = env::var("GOMOKU_TEST_FAULT") {
            let _terminal = Terminal::open()?;
            assert_ne!(fault, "panic", "the fault");
            if fault == "panic in a thread" {
                let _ = thread::spawn(|| panic!("the fault")).join();
            }
            return Err(io::Error::other("the fault"));
        }
        for fault in ["error", "panic", "panic in a thread"] {
            let (mut pty, pts) = pty_process::blocking::open().unwrap();
            let mut child = pty_process::blocking::Command::new(env::current_exe()?)
                .args(["--nocapture", "an_error_or_a_panic_gives_the_terminal_back"])
                .envs([("GOMOKU_TEST_FAULT", fault), ("RUST_BACKTRACE", "0")])
                .spawn(pts)
                .unwrap();
            let mut output = Vec::new();
            // A closed terminal ends the read with an error.
            let _ = pty.read_to_end(&mut output);
            assert!(!child.wait()?.success());
            assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"), "never taken");

            let mut emulator = vt100::Parser::new(50, 200, 0);
            emulator.process(&output);
            let screen = emulator.screen();
            assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{fault}");
            assert!(screen.contents().contains("the fault"), "{fault}");
            assert!(tcgetattr(&pty)?.local_modes.contains(LocalModes::ICANON | LocalModes::ECHO));
        }
        Ok(())
    }
}
