//! The full-screen game.
//!
//! [`Controls`] takes events and [`frame`] draws the app on a [`Canvas`](canvas::Canvas); neither touches the terminal.

mod board;
mod burst;
mod canvas;
mod cards;
mod click;
mod controls;
mod diagram;
mod display;
mod frame;
mod grid;
mod inputs;
mod painter;
mod panel;
mod signs;
#[cfg(test)]
mod soak;
mod terminal;
#[cfg(test)]
mod tests;
mod worker;

use std::io;
use std::process::ExitCode;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use crate::app::TerminalRequest;
use crate::cli::Graphics;
use crate::computer::Computer;
use crate::session::Session;
use crate::theme::Theme;
use controls::Controls;
use display::Display;
use inputs::Input;
use worker::Worker;

pub(crate) fn run(
    session: Session,
    computer: Computer,
    theme: Theme,
    graphics: Graphics,
) -> io::Result<ExitCode> {
    let (sender, inputs) = inputs::queue()?;
    let findings = sender.clone();
    let worker = Worker::start(computer, move |found| drop(findings.send(Input::Found(found))))?;
    let display = Display::open(theme, graphics, sender)?;
    let mut screen = Screen { controls: Controls::new(session), display, worker, exit: None };
    loop {
        screen.grant_request();
        screen.paint();
        if let Some(exit) = screen.exit.take() {
            screen.controls.app.session.store_running_clock();
            return exit;
        }
        screen.worker.follow(&mut screen.controls.app.session);
        match inputs.recv_timeout(screen.controls.patience().unwrap_or(Duration::MAX)) {
            Ok(input) => screen.take(input),
            Err(RecvTimeoutError::Timeout) => screen.controls.tick(),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

struct Screen {
    controls: Controls,
    display: Display,
    worker: Worker,
    exit: Option<io::Result<ExitCode>>,
}

impl Screen {
    fn take(&mut self, input: Input) {
        match input {
            Input::Event(event) => {
                self.controls.handle(self.display.in_cells(event), self.display.shown())
            }
            Input::Found(delivery) => {
                if let Some((work, finding)) = self.worker.accept(delivery) {
                    self.controls.take(&work, finding);
                }
            }
            Input::Failed(error) => self.exit = Some(Err(error)),
            Input::Killed(signal) => self.exit = Some(Ok(ExitCode::from(128 + signal as u8))),
            #[cfg(unix)]
            Input::Stopped => {
                self.controls.app.session.store_running_clock();
                self.start_afresh(Display::stop);
            }
            #[cfg(unix)]
            Input::Continued => self.start_afresh(Display::recover),
        }
    }

    /// Does what a command has left to the terminal.
    fn grant_request(&mut self) {
        match self.controls.app.request.take() {
            _ if self.controls.app.session.has_quit() => self.exit = Some(Ok(ExitCode::SUCCESS)),
            Some(TerminalRequest::Suspend) => self.start_afresh(Display::suspend),
            Some(TerminalRequest::Redraw) => self.display.forget(),
            Some(TerminalRequest::Copy(text)) => self.exit = self.display.copy(text).err().map(Err),
            None => {}
        }
    }

    /// Does something after which the terminal's contents are unknown.
    fn start_afresh(&mut self, change: fn(&Display) -> io::Result<()>) {
        self.exit = change(&self.display).err().map(Err);
        self.display.forget();
    }

    fn paint(&mut self) {
        if self.exit.is_none()
            && let Err(error) = self.display.paint(&self.controls.app)
        {
            self.exit = Some(Err(error));
        }
    }
}
