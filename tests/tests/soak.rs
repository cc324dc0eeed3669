//! Random input through the controller and every display skin, held to the array referee.
//!
//! For a million steps on each skin:
//! `GOMOKU_SOAK=1000000 cargo test --release -p gomoku256-tests --test soak`

use std::collections::HashSet;
use std::convert::Infallible;
use std::mem::discriminant;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, PixelColor, Point, Size};
use gomoku256_core::controller::{Command, Controller, Ending, Notice, Player};
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_core::{Game, MoveError};
use gomoku256_firmware_sim::{App, Button, Device, Epaper, Finger, Input, Lcd, Oled, Skin};
use gomoku256_tests::random::Rng;
use gomoku256_tests::{Referee, soak};

/// A device with a frame buffer, on which every search runs out of time at once.
struct Rig<C> {
    size: Size,
    pixels: Vec<Option<C>>,
    input: Option<Input>,
    clock: u32,
    /// How far the clock moves when it is read.
    tick: u32,
    saved: Game,
}

impl<C: PixelColor> Rig<C> {
    fn new(size: Size, saved: Game) -> Self {
        let pixels = vec![None; (size.width * size.height) as usize];
        Self { size, pixels, input: None, clock: 0, tick: 60_000, saved }
    }
}

impl<C> OriginDimensions for Rig<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor> DrawTarget for Rig<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            let (x, y) = (point.x as u32, point.y as u32);
            assert!(x < self.size.width && y < self.size.height, "{point} is off the display");
            self.pixels[(y * self.size.width + x) as usize] = Some(color);
        }
        Ok(())
    }
}

impl<C: PixelColor> Device for Rig<C> {
    type Display = Self;

    fn display(&mut self) -> &mut Self {
        self
    }

    fn input(&mut self) -> Option<Input> {
        self.input.take()
    }

    fn millis(&mut self) -> u32 {
        self.clock = self.clock.wrapping_add(self.tick);
        self.clock
    }

    fn save(&mut self, controller: &Controller) -> bool {
        self.saved = controller.game().clone();
        true
    }
}

fn random_input(rng: &mut Rng, controller: &Controller, size: Size) -> Input {
    let pixel = Point::new(rng.i32(-9..size.width as i32 + 9), rng.i32(-9..size.height as i32 + 9));
    match rng.u8(..30) {
        0 => Input::Touch(pixel),
        1 => Input::Hover(pixel),
        2 | 3 => soak::pick(rng, Button::ALL).into(),
        _ => soak::command(rng, controller.view()).into(),
    }
}

/// A person's move is played if the referee allows it, and is otherwise refused for its reason.
fn assert_judged(input: Input, referee: &Referee, before: &Controller, after: &Controller) {
    let Input::Command(Command::Play(point)) = input else { return };
    let view = before.view();
    if view.dialog().is_some() || view.settings().players[referee.to_move] != Player::Human {
        return;
    }
    let notice = match referee.check(point) {
        Ok(()) => {
            return assert!(after.game().moves().starts_with(&[view.moves(), &[point]].concat()));
        }
        Err(MoveError::OffBoard) => Notice::OffBoard(point),
        Err(MoveError::Occupied) => Notice::Occupied(point),
        Err(MoveError::Forbidden(foul)) => Notice::Forbidden(point, foul),
        Err(_) => Notice::GameOver,
    };
    assert_eq!((after.view().notice(), after.game()), (Some(notice), before.game()));
}

fn soak<S: Skin>(skin: fn(Size) -> S, displays: &[Size]) {
    let (mut endings, mut notices) = (HashSet::new(), HashSet::new());
    for (settings, seed) in soak::sessions().zip(0..) {
        let (mut rng, mut table) = (Rng::with_seed(seed), [Slot::EMPTY; 256]);
        let size = soak::pick(&mut rng, displays);
        let mut app =
            App::new(skin(size), Controller::new(settings), Engine::new(&mut table, seed));
        let mut rig = Rig::<S::Color>::new(size, app.controller().game().clone());
        let mut referee = Referee::new(settings.size, settings.rule);
        for _ in 0..soak::STEPS_A_SESSION {
            let before = app.controller().clone();
            let input = random_input(&mut rng, &before, size);
            rig.input = Some(input);
            let Ok(()) = app.poll(&mut rig);

            let after = app.controller();
            assert_judged(input, &referee, &before, after);
            referee = soak::assert_agrees(after.game(), after.view());
            assert_eq!(&rig.saved, after.game(), "session {seed}: {input:?} was not saved");
            endings.extend(after.view().outcome().as_ref().map(discriminant));
            notices.extend(after.view().notice().as_ref().map(discriminant));
        }

        // With the menu open no computer moves, so the picture stands still.
        if app.controller().view().request().is_some() {
            rig.input = Some(Button::Menu.into());
            let Ok(()) = app.poll(&mut rig);
        }
        let mut fresh = Rig::new(size, rig.saved);
        app.redraw();
        let Ok(()) = app.poll(&mut fresh);
        assert!(rig.pixels == fresh.pixels, "session {seed}: the updates differ from a redraw");
    }
    assert!(
        endings.len() >= 2 && notices.len() >= 8,
        "too little happened: {endings:?} {notices:?}"
    );
}

fn soak_club<S: Skin>(skin: fn(Size) -> S, displays: &[Size]) {
    let (mut openings_finished, mut losses_on_time) = (0, 0);
    for (mut settings, seed) in soak::sessions().zip(0..) {
        let (mut rng, mut table) = (Rng::with_seed(seed), [Slot::EMPTY; 256]);
        let (terms, size) = (soak::terms(&mut rng, &mut settings), soak::pick(&mut rng, displays));
        let mut controller = Controller::new(settings);
        controller.enable_club(terms);
        let mut app = App::new(skin(size), controller, Engine::new(&mut table, seed));
        app.enable_club();
        app.set_thinking_time(1);
        let mut rig =
            Rig::<S::Color> { tick: 300, ..Rig::new(size, app.controller().game().clone()) };
        for _ in 0..soak::STEPS_A_SESSION {
            let was_in_opening = app.controller().view().protocol().is_some();
            rig.input = Some(match (rng.u8(..8), random_input(&mut rng, app.controller(), size)) {
                (_, Input::Hover(pixel)) => Finger::Down(pixel).into(),
                (0, _) if rng.bool() => Finger::Up.into(),
                (_, Input::Command(_)) => {
                    soak::club_command(&mut rng, app.controller().view()).into()
                }
                (_, input) => input,
            });
            let Ok(()) = app.poll(&mut rig);

            let (after, view) = (app.controller(), app.controller().view());
            soak::assert_club_agrees(after);
            // A flag that falls just as a search would begin is saved and shown by the next poll.
            let is_flagged = matches!(view.ending(), Some(Ending::OutOfTime(_)));
            if !(is_flagged && app.time_to_sleep_ms() == Some(0)) {
                assert_eq!(&rig.saved, after.game(), "session {seed}: a change was not saved");
            }
            let is_in_play = view.protocol().is_none() && view.outcome().is_none();
            openings_finished += usize::from(was_in_opening && is_in_play);
            losses_on_time += usize::from(is_flagged);
        }
    }
    assert!(
        openings_finished >= 10 && losses_on_time > 0,
        "too little happened: {openings_finished} openings, {losses_on_time} flags"
    );
}

#[test]
fn epaper_at_the_club() {
    soak_club(|size| Epaper::new(size).unwrap(), &[Epaper::MIN_SIZE, Size::new(296, 128)]);
}

#[test]
fn oled_at_the_club() {
    soak_club(|size| Oled::new(size).unwrap(), &[Oled::MIN_SIZE]);
}

#[test]
fn colour_and_touch_at_the_club() {
    let skin = |size| Lcd::for_touch(size).or(Lcd::new(size)).unwrap();
    soak_club(skin, &[Lcd::MIN_SIZE, Size::new(240, 135), Size::new(320, 240)]);
}

#[test]
fn oled() {
    soak(
        |size| Oled::new(size).unwrap(),
        &[Oled::MIN_SIZE, Size::new(128, 128), Size::new(250, 122)],
    );
}

#[test]
fn lcd() {
    soak(
        |size| Lcd::new(size).unwrap(),
        &[Lcd::MIN_SIZE, Size::new(240, 240), Size::new(135, 240), Size::new(320, 170)],
    );
}
