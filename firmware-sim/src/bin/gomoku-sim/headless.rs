//! A run with no window and no flash: `--script` and `--png`.

use std::io::{self, Write};
use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use gomoku256_core::controller::{Controller, Settings, Terms};
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_firmware_sim::{Device, Input, Skin};

use crate::cli::Cli;
use crate::script::Step;
use crate::verdict::report;
use crate::{Frame, picture};

struct Scripted {
    frame: Frame,
    pressed: Option<Input>,
    millis: u32,
}

impl Device for Scripted {
    type Display = Frame;

    fn display(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn input(&mut self) -> Option<Input> {
        self.pressed.take()
    }

    /// Time passes only by being read, so a search ends at the same node on every machine.
    fn millis(&mut self) -> u32 {
        self.millis = self.millis.wrapping_add(1);
        self.millis
    }
}

pub(crate) fn run<S: Skin>(
    cli: &Cli,
    skin: S,
    frame: Frame,
    table: &mut [Slot],
) -> Result<(), String>
where
    Rgb888: From<S::Color>,
{
    let mut controller = Controller::new(cli.settings(Settings::default()));
    controller.enable_club(cli.terms(Terms::default()));
    let mut app = cli.app(skin, controller, Engine::new(table, cli.seed.unwrap_or(0)));
    // A script counts the rows of the menu and the form, so the club's come only on request.
    if cli.has_terms() {
        app.enable_club();
    }
    let mut device = Scripted { frame, pressed: None, millis: 0 };
    let mut steps = cli.script.iter().flat_map(|script| &script.0);
    loop {
        // Each step waits for the computer's move.
        if app.time_to_sleep_ms() != Some(0) {
            match steps.next() {
                Some(&Step::Input(input)) => device.pressed = Some(input),
                Some(&Step::Wait { millis }) => device.millis = device.millis.wrapping_add(millis),
                None => break,
            }
        }
        let Ok(()) = app.poll(&mut device);
    }
    device.frame.is_dark = app.is_dozing();

    let report = if cli.script.is_some() { report(app.controller()) } else { String::new() };
    match cli.png.as_deref() {
        Some(path) if path == Path::new("-") => {
            let _ = io::stderr().write_all(report.as_bytes());
            return print(&picture::encode(&device.frame)?);
        }
        Some(path) => picture::save(&device.frame, path)?,
        None => {}
    }
    print(report.as_bytes())
}

fn print(bytes: &[u8]) -> Result<(), String> {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}
