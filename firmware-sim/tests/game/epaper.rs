//! E-paper, on epd-waveshare's own frame buffer.

use std::collections::VecDeque;

use embedded_graphics::prelude::{Dimensions, OriginDimensions, Point, PointsIter};
use embedded_graphics::primitives::Rectangle;
use epd_waveshare::epd4in2::Display4in2;
use gomoku256_core::controller::{Command, Controller, Player};
use gomoku256_core::engine::{Engine, Level};
use gomoku256_core::{Color, Rule};
use gomoku256_firmware_sim::{App, Areas, Button, Device, Epaper, Input, PollError, Refresh};

use crate::rig;

const REFRESH_MS: u32 = 300;

#[derive(Default)]
struct Reader {
    buffer: Display4in2,
    /// Whether each pixel of the panel is black.
    panel: Vec<bool>,
    queue: VecDeque<Input>,
    refreshes: Vec<Rectangle>,
    /// Those of the latest refresh.
    areas: Areas,
    /// What is pressed during the next refresh.
    pressed_meanwhile: Vec<Input>,
    millis: u32,
    is_unplugged: bool,
}

impl Reader {
    fn is_black(&self, at: Point) -> bool {
        self.buffer.buffer()[(at.y * 50 + at.x / 8) as usize] & 0x80 >> (at.x % 8) == 0
    }

    fn is_up_to_date(&self) -> bool {
        self.buffer
            .bounding_box()
            .points()
            .map(|at| self.is_black(at))
            .eq(self.panel.iter().copied())
    }
}

impl Device for Reader {
    type Display = Display4in2;

    fn display(&mut self) -> &mut Display4in2 {
        &mut self.buffer
    }

    fn input(&mut self) -> Option<Input> {
        self.queue.pop_front()
    }

    fn millis(&mut self) -> u32 {
        self.millis += 35;
        self.millis
    }
}

impl Refresh for Reader {
    type Error = &'static str;

    fn refresh(&mut self, changed: Rectangle) -> Result<(), &'static str> {
        if self.is_unplugged {
            return Err("no panel");
        }
        self.panel.resize(400 * 300, false);
        for at in changed.points() {
            self.panel[(at.y * 400 + at.x) as usize] = self.is_black(at);
        }
        self.refreshes.push(changed);
        self.millis += REFRESH_MS;
        self.queue.extend(self.pressed_meanwhile.drain(..));
        Ok(())
    }

    fn refresh_areas(&mut self, changed: &Areas) -> Result<(), &'static str> {
        self.areas = changed.clone();
        self.refresh(changed.envelope().unwrap())
    }
}

type Game = App<Epaper, Engine<'static>>;

fn start(white: Player) -> (Game, Reader) {
    let (mut settings, mut reader) = (rig::settings(16, Rule::Freestyle), Reader::default());
    settings.players[Color::White] = white;
    let skin = Epaper::new(reader.buffer.size()).unwrap();
    let mut app = App::new(skin, Controller::new(settings), Engine::new(&mut [], 1));
    assert_eq!(batch(&mut app, &mut reader, ""), [reader.buffer.bounding_box()]);
    (app, reader)
}

/// Queues moves, polls once, and returns the refreshes.
fn batch(app: &mut Game, reader: &mut Reader, points: &str) -> Vec<Rectangle> {
    let moves = points.split_whitespace().map(|point| Command::Play(point.parse().unwrap()));
    reader.queue.extend(moves.map(Input::from));
    app.poll_and_refresh(reader).unwrap();
    assert!(reader.is_up_to_date());
    std::mem::take(&mut reader.refreshes)
}

#[test]
fn black_is_solid_white_is_hollow_and_the_board_fills_the_panel() {
    let (mut app, mut reader) = start(Player::Human);
    assert_eq!(batch(&mut app, &mut reader, "a1 p16 h8").len(), 1);
    let is_all = |center: (i32, i32), is_black| {
        let inside = Rectangle::with_center(center.into(), (9, 9).into());
        inside.points().all(|at| reader.is_black(at) == is_black)
    };
    assert!(is_all((14, 284), true) && is_all((284, 14), false));
}

#[test]
fn a_batch_of_presses_takes_one_refresh_of_what_changed() {
    let (mut app, mut reader) = start(Player::Human);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let before = reader.panel.clone();
        let count = random.usize(..9);
        reader.queue.extend((0..count).map(|_| Input::from(*random.choice(Button::ALL).unwrap())));
        reader.queue.push_back(Command::Cancel.into());
        let refreshes = batch(&mut app, &mut reader, "");
        let all = reader.buffer.bounding_box().points().zip(before);
        let changed = all.filter(|&(at, was)| reader.is_black(at) != was).map(|(at, _)| (at, at));
        let corners = changed.reduce(|a, b| (a.0.component_min(b.0), a.1.component_max(b.1)));
        assert_eq!(refreshes, Vec::from_iter(corners.map(|(a, b)| Rectangle::with_corners(a, b))));
    }
    reader.queue.extend([Button::Menu, Button::Menu].map(Input::from));
    assert_eq!(batch(&mut app, &mut reader, ""), []);
}

#[test]
fn a_turn_against_the_computer_takes_a_refresh_for_each_stone() {
    let (mut app, mut reader) = start(Player::Computer(Level::Max));
    batch(&mut app, &mut reader, "h8");
    reader.millis = 0;
    assert_eq!(batch(&mut app, &mut reader, "k5").len(), 2);
    assert_eq!(app.controller().game().moves().len(), 4);
    assert!((3000..3150).contains(&(reader.millis - 2 * REFRESH_MS)), "{} ms", reader.millis);
}

#[test]
fn a_bus_error_is_reported_and_the_next_refresh_is_whole() {
    let (mut app, mut reader) = start(Player::Human);
    reader.is_unplugged = true;
    reader.queue.push_back(Button::Select.into());
    assert_eq!(app.poll_and_refresh(&mut reader), Err(PollError::Refresh("no panel")));
    assert!(!app.is_idle());
    reader.is_unplugged = false;
    assert_eq!(batch(&mut app, &mut reader, ""), [reader.buffer.bounding_box()]);
}

#[test]
fn a_second_select_before_or_during_the_refresh_does_not_pause_the_computer() {
    for is_during in [false, true] {
        let (mut app, mut reader) = start(Player::Computer(Level::Max));
        batch(&mut app, &mut reader, "k5");
        reader.queue.extend([Button::Up, Button::Up, Button::Select].map(Input::from));
        if is_during {
            reader.pressed_meanwhile.push(Button::Select.into());
        } else {
            reader.queue.push_back(Button::Select.into());
        }
        batch(&mut app, &mut reader, "");
        assert!(reader.queue.is_empty() && !app.controller().view().is_paused());
        assert_eq!(app.controller().game().moves().len(), 4);
    }
}

#[test]
fn two_small_changes_are_two_small_rectangles() {
    let (mut app, mut reader) = start(Player::Human);
    reader.queue.push_back(Command::Aim("a1".parse().unwrap()).into());
    batch(&mut app, &mut reader, "");
    reader.queue.push_back(Button::Up.into());
    let envelope = batch(&mut app, &mut reader, "")[0];
    // The cursor, and its name in the status.
    let sizes: Vec<_> =
        reader.areas.iter().map(|area| area.size.width * area.size.height).collect();
    assert!(sizes.len() == 2 && sizes.iter().all(|&pixels| pixels < 800), "{sizes:?}");
    assert!(envelope.size.width * envelope.size.height > 50_000);
}

#[test]
fn the_rectangles_hold_every_change_and_keep_apart() {
    let (mut app, mut reader) = start(Player::Human);
    let (mut random, mut most) = (fastrand::Rng::with_seed(2), 0);
    for _ in 0..12 {
        let before = reader.panel.clone();
        let points =
            (0..random.usize(1..20)).map(|_| gomoku256_core::Point::from_index(random.u8(..)));
        reader.queue.extend(points.map(|point| Input::from(Command::Play(point))));
        batch(&mut app, &mut reader, "");
        let areas: Vec<_> = reader.areas.iter().collect();
        for (at, was) in reader.buffer.bounding_box().points().zip(before) {
            assert!(reader.is_black(at) == was || areas.iter().any(|area| area.contains(at)));
        }
        for (index, area) in areas.iter().enumerate() {
            let is_apart = |other: &Rectangle| area.offset(16).intersection(other).is_zero_sized();
            assert!(areas[..index].iter().all(is_apart), "{areas:?}");
        }
        most = most.max(areas.len());
    }
    assert!((6..=8).contains(&most), "{most}");
}
