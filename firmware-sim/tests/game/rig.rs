//! An app on a display that fails a test for a pixel out of bounds, or for flicker.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Size};
use gomoku256_core::Rule;
use gomoku256_core::controller::{Command, Controller, Settings, View};
use gomoku256_firmware_sim::{
    App, Button, Device, Input, Language, Lcd, NoEngine, Oled, Opponent, Skin,
};

pub(crate) const LCD: Size = Size::new(240, 240);
pub(crate) const LANGUAGES: &[Language] = &[
    Language::English,
    #[cfg(feature = "chinese")]
    Language::Chinese,
];

pub(crate) struct Screen {
    size: Size,
    pub(crate) pixels: Vec<Option<Rgb888>>,
    /// Which pixels this frame has drawn.
    drawn: Vec<bool>,
    pub(crate) sent: usize,
    pub(crate) is_broken: bool,
}

impl Screen {
    pub(crate) fn new(size: Size) -> Self {
        let len = (size.width * size.height) as usize;
        Self { size, pixels: vec![None; len], drawn: vec![false; len], sent: 0, is_broken: false }
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Screen {
    type Color = Rgb888;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), ()> {
        if self.is_broken {
            return Err(());
        }
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        for Pixel(at, color) in pixels {
            assert!(at.x >= 0 && at.x < width && at.y >= 0 && at.y < height, "{at} is outside");
            let index = (at.y * width + at.x) as usize;
            assert!(!self.drawn[index] || self.pixels[index] == Some(color), "{at} flickers");
            self.pixels[index] = Some(color);
            self.drawn[index] = true;
            self.sent += 1;
        }
        Ok(())
    }
}

pub(crate) struct Hardware {
    pub(crate) screen: Screen,
    /// Inputs, each with the time from which it can be read.
    pub(crate) inputs: VecDeque<(u32, Input)>,
    pub(crate) millis: u32,
    /// How far the clock moves each time that it is read.
    pub(crate) tick: u32,
    /// How long a flush takes.
    pub(crate) refresh_ms: u32,
    pub(crate) frames: usize,
    pub(crate) saved: Option<Controller>,
    pub(crate) can_save: bool,
}

impl Device for Hardware {
    type Display = Screen;

    fn display(&mut self) -> &mut Screen {
        &mut self.screen
    }

    fn flush(&mut self) -> Result<(), ()> {
        self.screen.drawn.fill(false);
        self.frames += 1;
        self.millis += self.refresh_ms;
        Ok(())
    }

    fn input(&mut self) -> Option<Input> {
        let is_due = self.inputs.front()?.0 <= self.millis;
        is_due.then(|| self.inputs.pop_front().unwrap().1)
    }

    fn millis(&mut self) -> u32 {
        self.millis += self.tick;
        self.millis
    }

    fn save(&mut self, controller: &Controller) -> bool {
        self.saved = Some(controller.clone());
        self.can_save
    }
}

pub(crate) struct Rig<S, O> {
    pub(crate) app: App<S, O>,
    pub(crate) hardware: Hardware,
}

pub(crate) fn lcd(size: Size, rule: Rule) -> Rig<Lcd, NoEngine> {
    Rig::new(Lcd::new(size).unwrap(), size, settings(16, rule), NoEngine)
}

pub(crate) fn oled(rule: Rule) -> Rig<Oled, NoEngine> {
    Rig::new(Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE, settings(16, rule), NoEngine)
}

pub(crate) fn settings(size: u8, rule: Rule) -> Settings {
    Settings::new(gomoku256_core::Size::new(size).unwrap(), rule, Default::default())
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

impl<S: Skin, O: Opponent> Rig<S, O>
where
    Rgb888: From<S::Color>,
{
    pub(crate) fn new(skin: S, size: Size, settings: Settings, opponent: O) -> Self {
        let mut rig = Self::unpolled(skin, size, Controller::new(settings), opponent);
        rig.poll();
        rig
    }

    pub(crate) fn unpolled(skin: S, size: Size, controller: Controller, opponent: O) -> Self {
        let hardware = Hardware {
            screen: Screen::new(size),
            inputs: VecDeque::new(),
            millis: 0,
            // As on a 48 MHz Cortex-M0, between two calls of the engine's watch.
            tick: 35,
            refresh_ms: 0,
            frames: 0,
            saved: None,
            can_save: true,
        };
        Self { app: App::new(skin, controller, opponent), hardware }
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.app.controller().view()
    }

    /// Returns how many pixels were sent.
    pub(crate) fn poll(&mut self) -> usize {
        self.hardware.screen.sent = 0;
        self.app.poll(&mut self.hardware).unwrap();
        self.hardware.screen.sent
    }

    /// Returns how many pixels were sent.
    pub(crate) fn press(&mut self, input: impl Into<Input>) -> usize {
        self.hardware.inputs.push_front((0, input.into()));
        self.poll()
    }

    /// Lets time pass as on a device that sleeps when it may. Returns how often that woke.
    #[cfg(any(feature = "club", feature = "idle"))]
    pub(crate) fn wait(&mut self, millis: u32) -> usize {
        let (end, mut wakes) = (self.hardware.millis + millis, 0);
        while self.hardware.millis < end {
            let sleep = self.app.time_to_sleep_ms().unwrap_or(u32::MAX);
            self.hardware.millis += sleep.min(end - self.hardware.millis);
            wakes += usize::from(sleep > 0);
            self.poll();
        }
        wakes
    }

    /// Takes points to play on, the buttons' names, and `X,Y` for a finger's tap, or `X,Y!` for one
    /// that stays down.
    pub(crate) fn run(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let named = Button::ALL.iter().find(|b| format!("{b:?}").eq_ignore_ascii_case(word));
            match named {
                Some(&button) => self.press(button),
                #[cfg(feature = "touch")]
                None if word.contains(',') => {
                    use gomoku256_firmware_sim::Finger;
                    let (x, y) = word.trim_end_matches('!').split_once(',').unwrap();
                    let pixel: (i32, i32) = (x.parse().unwrap(), y.parse().unwrap());
                    let sent = self.press(Finger::Down(pixel.into()));
                    if word.ends_with('!') { sent } else { self.press(Finger::Up) }
                }
                None => self.press(Command::Play(word.parse().unwrap())),
            };
        }
    }

    /// Draws everything on a blank screen, and compares that with what was there.
    pub(crate) fn equals_full_redraw(&mut self) -> bool {
        let blank = Screen::new(self.hardware.screen.size);
        let before = std::mem::replace(&mut self.hardware.screen, blank);
        let tick = std::mem::take(&mut self.hardware.tick);
        self.app.redraw();
        assert_eq!(self.poll(), before.pixels.len(), "a full redraw sends each pixel once");
        self.hardware.tick = tick;
        before.pixels == self.hardware.screen.pixels
    }
}
