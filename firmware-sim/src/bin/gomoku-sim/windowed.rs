//! A run in a window, with the flash in a file.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use std::{mem, panic};

use embedded_graphics::pixelcolor::Rgb888;
use gomoku256_core::controller::{Controller, Settings, Terms};
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_firmware_sim::{Device, Input, Skin, Store, StoreError};
use winit::event_loop::EventLoop;
use winit::platform::pump_events::EventLoopExtPumpEvents;

use crate::cli::{Cli, Controls, Screen};
use crate::flash_file::{self, FileError, FlashFile};
use crate::window::{Role, Window};
use crate::{Frame, complain};

/// A search asks for input far more often than the window system should be asked.
const PUMP_INTERVAL: Duration = Duration::from_millis(4);

const LONGEST_SLEEP: Duration = Duration::from_secs(1);
/// While time counts it is read every second, so a gap this long means that the process was stopped.
const SUSPENSION: Duration = Duration::from_secs(3);

struct Desktop {
    events: EventLoop<()>,
    window: Window,
    store: Option<Store<FlashFile>>,
    /// How long the process has run, as of `timed`.
    uptime: Duration,
    timed: Instant,
    pumped: Instant,
}

impl Desktop {
    fn pump(&mut self, timeout: Option<Duration>) {
        self.events.pump_app_events(timeout, &mut self.window);
        self.pumped = Instant::now();
    }
}

impl Device for Desktop {
    type Display = Frame;

    fn display(&mut self) -> &mut Frame {
        &mut self.window.frame
    }

    fn flush(&mut self) -> Result<(), std::convert::Infallible> {
        self.window.request_redraw();
        Ok(())
    }

    fn input(&mut self) -> Option<Input> {
        if self.window.inputs.is_empty() && self.pumped.elapsed() >= PUMP_INTERVAL {
            self.pump(Some(Duration::ZERO));
        }
        self.window.inputs.pop_front()
    }

    fn millis(&mut self) -> u32 {
        let now = Instant::now();
        let gap = now - mem::replace(&mut self.timed, now);
        if gap < SUSPENSION {
            self.uptime += gap;
        }
        self.uptime.as_millis() as u32
    }

    fn save(&mut self, controller: &Controller) -> bool {
        let Some(store) = &mut self.store else { return false };
        let saved = store.save(controller);
        saved.map_err(|error| complain(&format!("cannot save: {}", cause(error)))).is_ok()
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
    let events = connect().map_err(no_window)?;
    let (store, stored) = open_store().map_or_else(
        |cause| {
            complain(&format!("this game will not be saved: {cause}"));
            (None, None)
        },
        |(store, stored)| (Some(store), stored),
    );
    let mut controller = stored.unwrap_or_else(|| Controller::new(Settings::default()));
    propose_options(cli, &mut controller);

    let seed = cli.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut app = cli.app(skin, controller, Engine::new(table, seed));
    // A matrix cannot show a match's clocks or seats, so it has those rows only on request.
    if cli.has_terms() || !matches!(cli.display, Screen::Matrix(..)) {
        app.enable_club();
    }
    let role = match (cli.input, cli.display) {
        (Controls::Knob, _) => Role::Knob,
        (Controls::Buttons, Screen::Touch(..)) => Role::Finger,
        (Controls::Buttons, _) => Role::Pointer,
    };
    let now = Instant::now();
    let mut desktop = Desktop {
        events,
        window: Window::new(frame, role),
        store,
        uptime: Duration::ZERO,
        timed: now,
        pumped: now,
    };
    loop {
        let Ok(()) = app.poll(&mut desktop);
        if mem::replace(&mut desktop.window.frame.is_dark, app.is_dozing()) != app.is_dozing() {
            desktop.window.request_redraw();
        }
        if desktop.window.inputs.is_empty() {
            if let Some(ending) = desktop.window.ending.take() {
                return ending.map_err(|cause| no_window(&cause));
            }
            let sleep = app.time_to_sleep_ms().map(|millis| Duration::from_millis(millis.into()));
            desktop.pump(sleep.map(|sleep| sleep.min(LONGEST_SLEEP)));
        }
    }
}

/// Starts the game that the options describe, unless the stored one agrees with them.
fn propose_options(cli: &Cli, controller: &mut Controller) {
    let (settings, terms) = controller.form_choices();
    if (cli.settings(settings), cli.terms(terms)) != (settings, terms) {
        controller.propose(cli.settings(Settings::default()), cli.terms(Terms::default()));
    }
}

fn connect() -> Result<EventLoop<()>, &'static str> {
    // winit panics when it cannot load the keyboard library.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let events = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);
    let events = events.map_err(|_| "the library libxkbcommon-x11 is missing")?;
    events.map_err(|_| "there is no display, or no library to reach it")
}

fn open_store() -> Result<(Store<FlashFile>, Option<Controller>), String> {
    let path = flash_file::path().ok_or("there is no state folder; set XDG_STATE_HOME")?;
    let flash = FlashFile::open(&path).map_err(|error| format!("{path:?}: {error}"))?;
    let mut store = Store::new(flash, 0..flash_file::CAPACITY).map_err(cause)?;
    let stored = store.load().map_err(|error| format!("{path:?}: {}", cause(error)))?;
    Ok((store, stored))
}

fn cause(error: StoreError<FileError>) -> String {
    match error {
        StoreError::Flash(FileError(error)) => error.to_string(),
        other => other.to_string(),
    }
}

fn no_window(cause: &str) -> String {
    format!("cannot open a window: {cause}. To draw to a file instead, use --png FILE")
}
