//! A finger on a resistive screen.

use embedded_graphics::prelude::{Point, Size};
use gomoku256_core::Rule;
use gomoku256_core::controller::Dialog;
use gomoku256_core::record::MoveList;
use gomoku256_firmware_sim::{Calibration, Finger, Lcd, NoEngine, Rotation, Touchpad};

use crate::rig::{self, Rig};

pub(crate) const SIZE: Size = Size::new(320, 240);
const MENU: (i32, i32) = (280, 115);
const UNDO: (i32, i32) = (280, 165);
pub(crate) const PLAY: (i32, i32) = (280, 215);

/// The middle of a point of the 16x16 board.
pub(crate) fn at(name: &str) -> (i32, i32) {
    let point: gomoku256_core::Point = name.parse().unwrap();
    (18 + 14 * i32::from(point.column()), 219 - 14 * i32::from(point.row()))
}

/// A controller with its axes swapped, and one of them backwards.
pub(crate) fn raw(pixel: Point) -> Point {
    Point::new(3800 - 15 * pixel.y, 250 + 11 * pixel.x)
}

pub(crate) fn calibration() -> Calibration {
    let pixels = [(30, 30), (290, 30), (160, 210)].map(Point::from);
    Calibration::from_points(SIZE, pixels, pixels.map(raw)).unwrap()
}

struct Hand {
    rig: Rig<Lcd, NoEngine>,
    touchpad: Touchpad,
    random: fastrand::Rng,
    millis: u32,
}

impl Hand {
    fn new(seed: u64) -> Self {
        let settings = rig::settings(16, Rule::Freestyle);
        Self {
            rig: Rig::new(Lcd::for_touch(SIZE).unwrap(), SIZE, settings, NoEngine),
            touchpad: Touchpad::new(calibration()),
            random: fastrand::Rng::with_seed(seed),
            millis: u32::MAX - 300,
        }
    }

    /// Trembles by 3 pixels, loses contact now and then, and reads wild as it lands and lifts.
    fn slide(&mut self, from: (i32, i32), to: (i32, i32), readings: i32) {
        let (from, to) = (Point::from(from), Point::from(to));
        for step in 0..readings + 45 {
            let reach = if step == 0 || step == readings - 1 { 60 } else { 3 };
            let jitter =
                Point::new(self.random.i32(-reach..=reach), self.random.i32(-reach..=reach));
            let pixel = from + (to - from) * (2 * step).min(readings) / readings + jitter;
            let has_contact = step < readings && step % 17 < 15;
            self.millis = self.millis.wrapping_add(4);
            if let Some(finger) = self.touchpad.update(self.millis, has_contact.then(|| raw(pixel)))
            {
                self.rig.press(finger);
            }
        }
        assert!(self.touchpad.is_idle());
    }

    fn tap(&mut self, pixel: (i32, i32)) {
        self.slide(pixel, pixel, 15);
    }

    fn moves(&self) -> String {
        MoveList(self.rig.view().moves()).to_string()
    }
}

#[test]
fn a_long_press_at_a_cells_edge_plays_nothing_and_a_second_one_stone_at_most() {
    for seed in 0..20 {
        let mut hand = Hand::new(seed);
        let edge = (at("h8").0 + 7, at("h8").1);
        hand.slide(edge, edge, 500);
        assert_eq!(hand.moves(), "");
        hand.slide(edge, edge, 500);
        assert!(hand.rig.view().moves().len() <= 1);
    }
}

#[test]
fn holding_the_status_or_the_key_opens_the_menu_once() {
    for (seed, pixel) in (0..).zip([(280, 40), MENU].repeat(3)) {
        let mut hand = Hand::new(seed);
        hand.slide(pixel, pixel, 500);
        assert!(matches!(hand.rig.view().dialog(), Some(Dialog::Menu { .. })));
    }
}

#[test]
fn a_tap_or_a_drag_aims_and_a_second_tap_or_play_plays() {
    for seed in 0..10 {
        let mut hand = Hand::new(seed);
        [at("h8"), at("h8"), at("a1"), at("p16"), PLAY].into_iter().for_each(|to| hand.tap(to));
        hand.slide(at("c3"), at("k12"), 100);
        assert_eq!(hand.moves(), "h8 p16");
        hand.tap(at("k12"));
        assert_eq!(hand.moves(), "h8 p16 k12");
        hand.tap(UNDO);
        assert_eq!(hand.moves(), "h8 p16");
    }
}

#[test]
fn sliding_off_a_point_or_a_key_takes_the_tap_back() {
    let mut hand = Hand::new(1);
    hand.tap(at("e5"));
    hand.slide(at("e5"), at("g5"), 100);
    hand.slide(PLAY, at("p1"), 100);
    assert_eq!((hand.moves(), hand.rig.view().cursor().to_string()), ("".into(), "g5".into()));
}

#[test]
fn a_new_game_starts_by_finger_alone() {
    let mut hand = Hand::new(2);
    // New game, a smaller board, the next rule, Start.
    [MENU, (60, 172), (25, 80), (215, 132), (60, 185)].into_iter().for_each(|to| hand.tap(to));
    assert_eq!(hand.rig.view().settings(), rig::settings(15, Rule::Standard));
}

#[test]
fn a_spike_is_no_touch_unless_readings_are_sparse() {
    let events = |step: usize| -> Vec<_> {
        let mut touchpad = Touchpad::new(Calibration::for_pixels(SIZE));
        let read = |ms| touchpad.update(ms, (140..146).contains(&ms).then_some(Point::new(9, 9)));
        (0..400).step_by(step).filter_map(read).collect()
    };
    assert_eq!(events(2), []);
    assert_eq!(events(35), [Finger::Down(Point::new(9, 9)), Finger::Up]);
}

#[test]
fn a_calibration_turns_with_the_picture_and_takes_any_reading() {
    let panel = Calibration::for_pixels(Size::new(240, 320));
    let turns = [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270];
    let seen = turns.map(|turn| panel.rotated(turn).pixel(Point::new(10, 20)));
    assert_eq!(seen, [(10, 20), (20, 229), (229, 299), (299, 10)].map(Point::from));

    let (least, most) = (Point::new_equal(i32::MIN), Point::new_equal(i32::MAX));
    let steep = Calibration::from_corners(SIZE, Point::zero(), Point::new(1, 1)).unwrap();
    assert_eq!(
        [least, most].map(|reading| steep.pixel(reading)),
        [Point::zero(), Point::new(319, 239)]
    );
    assert_eq!(Calibration::from_points(SIZE, [least; 3], [least, Point::zero(), most]), None);
}
