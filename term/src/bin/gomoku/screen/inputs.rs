//! Keys, clicks and signals, gathered into one queue that can be slept on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, Event};

use super::burst;
use super::worker::Delivery;

pub(super) enum Input {
    Event(Event),
    Found(Delivery),
    Failed(io::Error),
    /// A signal that ends the program.
    Killed(i32),
    /// A signal that asks the process to stop for now.
    #[cfg(unix)]
    Stopped,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
}

/// A queue that already holds signals back, so that none finds the terminal half taken.
pub(super) fn queue() -> io::Result<(Sender<Input>, Receiver<Input>)> {
    let (sender, receiver) = mpsc::channel();
    forward_signals(sender.clone())?;
    Ok((sender, receiver))
}

pub(super) fn forward_events(sender: Sender<Input>) {
    thread::spawn(move || {
        let error = loop {
            match read_together() {
                Ok(events) => {
                    events.into_iter().for_each(|event| drop(sender.send(Input::Event(event))))
                }
                Err(error) => break error,
            }
        };
        sender.send(Input::Failed(error))
    });
}

/// The next event, or all the typing that comes at once.
fn read_together() -> io::Result<Vec<Event>> {
    let mut keys = Vec::new();
    loop {
        let event = event::read()?;
        if burst::character(&event).is_none() {
            return Ok([burst::interpret(keys), vec![event]].concat());
        }
        keys.push(event);
        if !event::poll(burst::GAP)? {
            return Ok(burst::interpret(keys));
        }
    }
}

#[cfg(windows)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    crate::console::on_close(move || {
        drop(sender.send(Input::Killed(signal_hook::consts::SIGBREAK)))
    })
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    // A terminal can close without a signal, and crossterm would then read it for ever.
    let hang_up = sender.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = hang_up.send(Input::Killed(SIGHUP));
        }
    });

    let mut signals = signal_hook::iterator::Signals::new([
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH,
    ])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGCONT => Input::Continued,
                SIGTSTP => Input::Stopped,
                // crossterm misses this while it waits for the end of an escape sequence.
                SIGWINCH => Input::Event(Event::Resize(0, 0)),
                _ => Input::Killed(signal),
            })
        })
    });
    Ok(())
}
