//! `gomoku-sim`: the firmware's code on a simulated display, in a window or from a script.

mod cli;
mod flash_file;
mod frame;
mod headless;
mod keys;
mod picture;
mod script;
mod verdict;
mod window;
mod windowed;

use std::io::{self, Write};
use std::process::ExitCode;

use embedded_graphics::pixelcolor::Rgb888;
use gomoku256_core::engine::Slot;
use gomoku256_firmware_sim::Skin;

use cli::{Cli, Screen};
use frame::{Frame, Panel};

/// As in the Pico's firmware: 128 KiB.
const TABLE_SLOTS: usize = 1 << 14;

fn main() -> ExitCode {
    let cli = Cli::parse_and_check();
    let result = match cli.display {
        Screen::Lcd(skin, size) | Screen::Touch(skin, size) => {
            run(&cli, skin, Frame::new(size, Panel::Lit))
        }
        Screen::Oled(skin, size) => run(&cli, skin, Frame::new(size, Panel::Lit)),
        Screen::Epaper(skin, size) => run(&cli, skin, Frame::new(size, Panel::Inked)),
        Screen::Round(skin, size) => run(&cli, skin, Frame::new(size, Panel::Round)),
        Screen::Matrix(skin, size) => run(&cli, skin, Frame::new(size, Panel::Leds)),
    };
    result.map_or_else(
        |message| {
            complain(&message);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run<S: Skin>(cli: &Cli, skin: S, frame: Frame) -> Result<(), String>
where
    Rgb888: From<S::Color>,
{
    let mut table = vec![Slot::EMPTY; TABLE_SLOTS];
    if cli.script.is_some() || cli.png.is_some() {
        headless::run(cli, skin, frame, &mut table)
    } else {
        windowed::run(cli, skin, frame, &mut table)
    }
}

fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "gomoku-sim: {message}");
}
