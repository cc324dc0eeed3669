//! Only what changed is sent, and that is enough.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Point as Pixel, Size};
use gomoku256_core::controller::Command;
use gomoku256_core::engine::Engine;
use gomoku256_core::{Point, Rule};
use gomoku256_firmware_sim::{Button, Epaper, Input, Lcd, Matrix, NoEngine, Oled, Round, Skin};

use crate::rig::{self, LCD, Rig, Screen};

fn random_input(random: &mut fastrand::Rng, screen: Size, board: u8) -> Input {
    let pixel = Pixel::new(random.i32(-9..screen.width as i32 + 9), random.i32(-9..400));
    // Crowded into a corner, so that lines and fouls come about.
    let mut near_corner = || board - 1 - random.u8(..board.min(7));
    let point = Point::new(near_corner(), near_corner()).unwrap();
    match random.u8(..46) {
        #[cfg(feature = "touch")]
        40.. => {
            use gomoku256_firmware_sim::Finger::{Down, Moved, Up};
            [Down(pixel), Moved(pixel), Up][random.usize(..3)].into()
        }
        0..18 => Button::ALL[random.usize(..Button::ALL.len())].into(),
        18..32 => Command::Play(point).into(),
        32 => Command::Undo.into(),
        33 => Command::Hint.into(),
        34 => Command::Redo.into(),
        35 => Input::Touch(pixel),
        36 => Input::Hover(pixel),
        _ => Command::Cancel.into(),
    }
}

fn mash_buttons<S: Skin + Copy>(skin: S, size: Size, rounds: u64)
where
    Rgb888: From<S::Color>,
{
    mash_and_watch(skin, size, rounds, |_| {});
}

/// Every other game is played with a knob. `watch` sees the screen after each input.
pub(crate) fn mash_and_watch<S: Skin + Copy>(
    skin: S,
    size: Size,
    rounds: u64,
    watch: impl Fn(&Screen),
) where
    Rgb888: From<S::Color>,
{
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed * 1000 + u64::from(size.width));
        let board = if seed % 2 == 0 { 16 } else { random.u8(5..16) };
        let settings = rig::settings(board, Rule::ALL[2 - seed as usize % 3]);
        let mut rig = Rig::new(skin, size, settings, Engine::new(&mut [], seed));
        rig.hardware.tick = 700;
        #[cfg(feature = "knob")]
        if (seed + seed / 2) % 2 == 1 {
            rig.app.enable_knob();
        }
        rig.app.set_language(rig::LANGUAGES[seed as usize % rig::LANGUAGES.len()]);
        for step in 0..300 {
            rig.hardware.can_save = random.u8(..20) > 0;
            rig.press(random_input(&mut random, size, rig.view().settings().size.get()));
            watch(&rig.hardware.screen);
            if rig.app.is_idle() && random.u8(..6) == 0 {
                assert!(rig.equals_full_redraw(), "{size}, seed {seed}, step {step}");
            }
        }
    }
    #[cfg(feature = "club")]
    mash_buttons_at_the_club(skin, size, rounds, watch);
}

/// Every match that comes about has to outlast a power cut, too.
#[cfg(feature = "club")]
fn mash_buttons_at_the_club<S: Skin + Copy>(
    skin: S,
    size: Size,
    rounds: u64,
    watch: impl Fn(&Screen),
) where
    Rgb888: From<S::Color>,
{
    use gomoku256_core::controller::Player;
    use gomoku256_core::opening::Opening;

    use crate::club;

    for seed in 0..rounds {
        let mut random =
            fastrand::Rng::with_seed(seed * 1000 + u64::from(size.width + size.height));
        let opening = *random.choice(Opening::ALL).unwrap();
        let clock = random.choice(["", "0.3+1", "10", "1440+3600"]).unwrap();
        let players = [
            Player::Human,
            if random.u8(..4) == 0 { "easy".parse().unwrap() } else { Player::Human },
        ];
        let mut rig = club::sit_down(
            skin,
            size,
            club::start(opening, clock, players),
            Engine::new(&mut [], seed),
        );
        rig.hardware.tick = 400;
        #[cfg(feature = "knob")]
        if (seed + seed / 2) % 2 == 1 {
            rig.app.enable_knob();
        }
        rig.app.set_language(rig::LANGUAGES[seed as usize % rig::LANGUAGES.len()]);
        for step in 0..100 {
            let (view, board) = (rig.view(), rig.view().settings().size.get());
            let wanted = random.choice(view.allowed_points().unwrap_or(view.offers()));
            let input = match (random.u8(..20), wanted) {
                (0, _) => Command::Pause.into(),
                (1, _) => random
                    .choice([Command::Pass, Command::OfferDraw, Command::Rematch])
                    .unwrap()
                    .into(),
                (2..5, _) => Button::Select.into(),
                (5..10, Some(point)) => Command::Play(point).into(),
                _ => random_input(&mut random, size, board),
            };
            rig.press(input);
            watch(&rig.hardware.screen);
            if let Some(saved) = rig.hardware.saved.take() {
                club::after_power_cut(&saved);
            }
            if rig.view().request().is_none() && random.u8(..5) == 0 {
                assert!(rig.equals_full_redraw(), "{size}, seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn after_any_input_the_lcd_equals_a_full_redraw() {
    mash_buttons(Lcd::new(LCD).unwrap(), LCD, 8);
    for (width, height) in [(128, 128), (160, 128), (320, 240), (480, 320), (135, 240), (283, 201)]
    {
        let size = Size::new(width, height);
        mash_buttons(Lcd::new(size).unwrap(), size, 2);
    }
}

#[test]
fn after_any_input_a_short_lcd_equals_a_full_redraw() {
    for size in [Size::new(240, 135), Size::new(320, 170), Size::new(208, 128)] {
        mash_buttons(Lcd::new(size).unwrap(), size, 2);
    }
}

#[cfg(feature = "touch")]
#[test]
fn after_any_input_a_touch_screen_equals_a_full_redraw() {
    for size in [Size::new(320, 240), Size::new(240, 320), Size::new(240, 240), Size::new(480, 320)]
    {
        mash_buttons(Lcd::for_touch(size).unwrap(), size, 2);
    }
}

#[test]
fn after_any_input_epaper_equals_a_full_redraw() {
    for (width, height) in [(296, 128), (128, 64), (250, 122), (200, 200), (128, 296), (400, 300)] {
        let size = Size::new(width, height);
        mash_buttons(Epaper::new(size).unwrap(), size, 2);
    }
}

/// The corners are the same whatever happens, so nothing is hidden there.
#[test]
fn after_any_input_a_round_screen_equals_a_full_redraw_and_all_is_within_the_glass() {
    for (diameter, rounds) in [(240, 6), (360, 1)] {
        let size = Size::new_equal(diameter);
        let skin = Round::new(size).unwrap();
        let is_hidden = |index: &usize| {
            let [x, y] = [*index as u32 % diameter, *index as u32 / diameter];
            let [dx, dy] = [x, y].map(|at| (2 * at + 1).abs_diff(diameter));
            dx * dx + dy * dy > diameter * diameter
        };
        let hidden: Vec<_> = (0..(diameter * diameter) as usize).filter(is_hidden).collect();
        let blank =
            Rig::new(skin, size, rig::settings(5, Rule::Freestyle), NoEngine).hardware.screen;
        mash_and_watch(skin, size, rounds, |screen| {
            let stray = hidden.iter().find(|&&index| screen.pixels[index] != blank.pixels[index]);
            assert_eq!(
                stray.map(|&index| (index as u32 % diameter, index as u32 / diameter)),
                None
            );
        });
    }
}

#[test]
fn after_any_input_a_matrix_equals_a_full_redraw() {
    for (width, height) in [(32, 32), (64, 64), (64, 32), (17, 50)] {
        let size = Size::new(width, height);
        mash_buttons(Matrix::new(size).unwrap(), size, 2);
    }
}

#[test]
fn a_press_that_changes_nothing_flushes_nothing() {
    fn check<S: Skin>(skin: S, size: Size)
    where
        Rgb888: From<S::Color>,
    {
        let mut rig = Rig::new(skin, size, rig::settings(16, Rule::Freestyle), NoEngine);
        for (before, press) in [("a1", Button::Left), ("menu", Button::Right)] {
            rig.run(before);
            let frames = rig.hardware.frames;
            assert_eq!((rig.press(press), rig.hardware.frames), (0, frames), "after {before}");
        }
    }
    check(Lcd::new(LCD).unwrap(), LCD);
    check(Oled::new(LCD).unwrap(), LCD);
    check(Epaper::new(LCD).unwrap(), LCD);
}

#[test]
fn after_any_input_the_oled_equals_a_full_redraw() {
    for (width, height, rounds) in [(128, 64, 30), (128, 128, 2), (250, 122, 6), (400, 240, 2)] {
        let size = Size::new(width, height);
        mash_buttons(Oled::new(size).unwrap(), size, rounds);
    }
}

#[test]
fn a_step_sends_at_most_2_percent_of_the_lcd_and_a_move_8() {
    let frame = (LCD.width * LCD.height) as usize;
    let mut random = fastrand::Rng::with_seed(1);
    for &rule in Rule::ALL.iter().cycle().take(12) {
        let mut rig = rig::lcd(LCD, rule);
        while rig.view().outcome().is_none() {
            // Refusals count too, and the step that clears them.
            let forbidden = rig.view().forbidden_points().iter().next().filter(|_| random.bool());
            rig.press(Command::Aim(forbidden.unwrap_or(Point::from_index(random.u8(..)))));
            let moved = rig.press(Button::Select);
            let stepped = rig.press(Button::ALL[random.usize(..4)]);
            assert!(moved * 100 <= frame * 8, "a move sent {moved} pixels");
            assert!(stepped * 100 <= frame * 2, "a step sent {stepped} pixels");
        }
        assert_eq!(rig.poll(), 0);
    }
}

#[test]
fn a_failed_display_loses_no_move_and_is_drawn_again() {
    let mut rig = rig::oled(Rule::Freestyle);
    rig.hardware.screen.is_broken = true;
    rig.hardware.inputs.push_back((0, Button::Select.into()));
    assert_eq!(rig.app.poll(&mut rig.hardware), Err(()));
    assert_eq!(rig.hardware.saved.as_ref().unwrap().game().moves().len(), 1);
    assert!(!rig.app.is_idle());

    rig.hardware.screen.is_broken = false;
    assert_eq!(rig.poll(), 128 * 64);
}

#[test]
fn a_small_display_is_told_what_it_needs() {
    let error = Lcd::new(Size::new(128, 64)).unwrap_err();
    assert_eq!(error.to_string(), "a display of 128x64 is too small: the game needs 128x128");
    assert_eq!(Oled::new(Size::new(128, 32)).unwrap_err().needed, Size::new(128, 64));
}
