//! A harsh model of a resistive panel, and 10,000 taps on it.

use embedded_graphics::prelude::Point;
use gomoku256_core::controller::{Command, Controller};
use gomoku256_firmware_sim::{Calibration, Console, Finger, Lcd, Thresholds, Touchpad};

use crate::rig::Screen;
use crate::touch::{PLAY, SIZE, at, calibration, raw};

const FIRM: i32 = 1200;

struct Panel {
    console: Console<Lcd>,
    touchpad: Touchpad,
    random: fastrand::Rng,
    millis: u32,
    /// Whether the port reads the pressure, or only the line that says "touched".
    has_pressure: bool,
    taps: usize,
}

impl Panel {
    fn new(seed: u64, has_pressure: bool) -> Self {
        let mut console =
            Console::new(Lcd::for_touch(SIZE).unwrap(), Controller::new(Default::default()));
        console.draw(&mut Screen::new(SIZE)).unwrap();
        let (touchpad, random) = (Touchpad::new(calibration()), fastrand::Rng::with_seed(seed));
        Self { console, touchpad, random, millis: u32::MAX - 5000, has_pressure, taps: 0 }
    }

    fn scatter(&mut self, reach: i32) -> Point {
        Point::new(self.random.i32(-reach..=reach), self.random.i32(-reach..=reach))
    }

    /// Reads every 1 to 6 ms for so long. `finger` gives the place and the pressure at each time.
    fn read_for(&mut self, length_ms: i32, finger: impl Fn(i32) -> Option<(Point, i32)>) -> bool {
        let (mut now, mut has_landed) = (0, false);
        while now < length_ms {
            // One reading in 100 is wild.
            let reach = if self.random.u8(..100) == 0 { 60 } else { 3 };
            let (jitter, noise) = (self.scatter(reach), self.random.i32(-100..=100));
            let reading = finger(now)
                .map(|(at, pressure)| (raw(at + jitter), (pressure + noise).max(0) as u16));
            let event = if self.has_pressure {
                self.touchpad.update_with_pressure(self.millis, reading)
            } else {
                self.touchpad.update(self.millis, reading.map(|(reading, _)| reading))
            };
            has_landed |= matches!(event, Some(Finger::Down(_)));
            event.into_iter().for_each(|finger| self.console.handle(finger.into()));
            let step = self.random.i32(1..=6);
            now += step;
            self.millis = self.millis.wrapping_add(step as u32);
        }
        has_landed
    }

    /// One unbroken contact. The pressure rises at its start and falls at its end, and while it is
    /// low, the readings are up to 30 pixels off: two cells.
    fn contact(&mut self, from: Point, to: Point, steady_ms: i32) -> bool {
        let longest = if self.has_pressure { 36 } else { 24 };
        let [landing, leaving] = [(); 2].map(|()| self.random.i32(1..=longest));
        let [slide_in, slide_out] = [(); 2].map(|()| self.scatter(30));
        self.read_for(landing + steady_ms + leaving, |now| {
            Some(match now - landing {
                ..0 => (from + slide_in * (landing - now) / landing, FIRM * now / landing),
                held if held < steady_ms => {
                    (from + (to - from) * (2 * held).min(steady_ms) / steady_ms, FIRM)
                }
                held => {
                    let gone = held - steady_ms;
                    (to + slide_out * gone / leaving, FIRM * (leaving - gone) / leaving)
                }
            })
        })
    }

    /// A finger that stays on `from`, perhaps moves to `to`, and lifts. Half of all touches drop
    /// out, once or twice. Returns whether the screen has answered.
    fn touch(&mut self, from: (i32, i32), to: (i32, i32)) -> bool {
        let aim = self.scatter(2);
        let (from, to) = (Point::from(from) + aim, Point::from(to) + aim);
        let mut has_landed = false;
        for _ in 0..self.random.u8(..4).saturating_sub(1) {
            let steady_ms = self.random.i32(10..200);
            has_landed |= self.contact(from, from, steady_ms);
            // With the faint readings on either side, that is up to 150 ms.
            let dropout_ms = self.random.i32(4..=if self.has_pressure { 120 } else { 150 });
            self.read_for(dropout_ms, |_| None);
        }
        let steady_ms = self.random.i32(if from == to { 45..200 } else { 250..500 });
        has_landed |= self.contact(from, to, steady_ms);
        let pause_ms = self.random.i32(180..400);
        self.read_for(pause_ms, |_| None);
        self.taps += 1;
        has_landed
    }

    fn tap(&mut self, pixel: (i32, i32)) -> bool {
        self.touch(pixel, pixel)
    }

    /// The stone that was played, if any. It is taken back.
    fn take_stone(&mut self) -> Option<String> {
        let stone = self.console.controller().view().last_move().map(|point| point.to_string());
        assert!(self.console.controller().view().moves().len() <= 1);
        self.console.handle(Command::Undo.into());
        stone
    }
}

/// The player never looks where the crosshair is, only whether there is one.
fn tap_10_000_times(has_pressure: bool) {
    let mut panel = Panel::new(1, has_pressure);
    let (mut meant, mut played) = (0, 0);
    while panel.taps < 10_000 {
        let (column, row) = (panel.random.u8(1..15), panel.random.u8(1..15));
        let point = gomoku256_core::Point::new(column, row).unwrap();
        let step =
            panel.random.choice([(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1)]).unwrap();
        let (name, beside) =
            (point.to_string(), at(&point.offset(step.0, step.1).unwrap().to_string()));
        let (here, intent) = (at(&name), panel.random.u8(..5));
        if panel.tap(here) {
            match intent {
                0 => panel.tap(here),
                1 => panel.tap(PLAY),
                2 => panel.tap(beside),
                3 => panel.touch(here, beside),
                _ => true,
            };
        }
        let stone = panel.take_stone();
        assert!(
            stone.is_none() || (intent < 2 && stone == Some(name)),
            "tap {}, intent {intent}",
            panel.taps
        );
        meant += usize::from(intent < 2);
        played += usize::from(stone.is_some());
    }
    println!("{played} of {meant} stones were played");
    assert!(played * 100 >= meant * 99, "only {played} of {meant} stones were played");
}

#[test]
fn no_stone_lands_on_an_unmeant_point_in_10_000_taps() {
    tap_10_000_times(true);
}

#[test]
fn nor_does_one_if_the_port_cannot_read_the_pressure() {
    tap_10_000_times(false);
}

fn events(mut touchpad: Touchpad, pressure_at: impl Fn(u32) -> u16) -> Vec<(u32, Finger)> {
    let read = |ms| {
        let reading = Some((Point::new(900, 900), pressure_at(ms))).filter(|reading| reading.1 > 0);
        Some((ms, touchpad.update_with_pressure(ms, reading)?))
    };
    (0..1500).step_by(4).filter_map(read).collect()
}

#[test]
fn the_thresholds_are_the_ports_to_set() {
    let touches = |thresholds, pressure_at: &dyn Fn(u32) -> u16| {
        let events = events(Touchpad::with_thresholds(calibration(), thresholds), pressure_at);
        events.iter().filter(|(_, finger)| matches!(finger, Finger::Down(_))).count()
    };
    let light = |ms| if ms < 200 { 300 } else { 0 };
    let twice = |ms| if ms < 200 || (400..600).contains(&ms) { 900 } else { 0 };
    let mut thresholds = Thresholds::RESISTIVE;
    assert_eq!((touches(thresholds, &light), touches(thresholds, &twice)), (0, 2));
    thresholds.least_pressure = 200;
    thresholds.gap_ms = 250;
    assert_eq!((touches(thresholds, &light), touches(thresholds, &twice)), (1, 1));
}

#[test]
fn a_capacitive_panels_lift_counts_soon_but_a_gap_is_still_no_second_tap() {
    let pressure_at = |ms| if ms < 200 || (340..500).contains(&ms) { 1 } else { 0 };
    let events = events(Touchpad::new(Calibration::for_pixels(SIZE)), pressure_at);
    assert!(matches!(events[..], [(_, Finger::Down(_)), (224, Finger::Up)]), "{events:?}");
}

#[test]
fn a_key_acts_as_the_finger_seems_to_lift_but_a_stone_waits() {
    let mut panel = Panel::new(1, true);
    let press = |panel: &mut Panel, pixel: (i32, i32)| {
        [Finger::Down(pixel.into()), Finger::Lifting]
            .into_iter()
            .for_each(|finger| panel.console.handle(finger.into()));
    };
    press(&mut panel, PLAY);
    assert!(panel.console.controller().view().moves().is_empty());
    panel.console.handle(Finger::Up.into());
    assert_eq!(panel.console.controller().view().moves().len(), 1);
    press(&mut panel, (280, 165));
    assert!(panel.console.controller().view().moves().is_empty());
}
