//! A matrix of LEDs.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use gomoku256_core::{Outcome, Point, Rule};
use gomoku256_firmware_sim::{Matrix, NoEngine};

use crate::redraw::mash_and_watch;
use crate::rig::{self, Rig, Screen};

/// The skin's source, as part of another crate: it can reach only what is public.
#[path = "../../src/matrix/mod.rs"]
#[expect(unreachable_pub, dead_code, reason = "it is a library's")]
mod copy;

fn start(size: u8, rule: Rule) -> Rig<Matrix, NoEngine> {
    Rig::new(
        Matrix::new(Matrix::MIN_SIZE).unwrap(),
        Matrix::MIN_SIZE,
        rig::settings(size, rule),
        NoEngine,
    )
}

fn led(rig: &Rig<Matrix, NoEngine>, point: &str) -> Rgb888 {
    let (point, side): (Point, _) = (point.parse().unwrap(), rig.view().settings().size.get());
    rig.hardware.screen.pixels[usize::from((side - 1 - point.row()) * 16 + point.column())].unwrap()
}

/// A WS2812 takes 20 mA for a channel at its full strength.
fn assert_within_500_milliamps(screen: &Screen) {
    let channels = screen.pixels.iter().flatten().flat_map(|led| [led.r(), led.g(), led.b()]);
    assert!(channels.clone().all(|channel| channel <= Matrix::DEFAULT_BRIGHTNESS));
    let milliamps = channels.map(u32::from).sum::<u32>() * 20 / 255;
    assert!(milliamps <= 500, "{milliamps} mA");
}

#[test]
fn the_skin_uses_only_public_items() {
    let skin = copy::Matrix::new(Matrix::MIN_SIZE).unwrap();
    let mut theirs = Rig::new(skin, Matrix::MIN_SIZE, rig::settings(16, Rule::Freestyle), NoEngine);
    let mut ours = start(16, Rule::Freestyle);
    ours.run("h8 i9 up");
    theirs.run("h8 i9 up");
    assert_eq!(ours.hardware.screen.pixels, theirs.hardware.screen.pixels);
}

#[test]
fn one_led_tells_everything_apart() {
    let mut rig = start(15, Rule::Renju);
    rig.run("f8 a1 g8 o15 h6 i5 h7 e9 up");
    let mut colors = ["c3", "f8", "a1", "e9", "e10", "h8"].map(|point| led(&rig, point)).to_vec();
    // The cursor on White, on Black and on a forbidden point, a foul's stone, and Black's last move.
    for (words, point) in [
        ("down", "e9"),
        ("right down", "f8"),
        ("right right", "h8"),
        ("select", "h7"),
        ("b2 up", "b2"),
    ] {
        rig.run(words);
        colors.push(led(&rig, point));
    }
    for (index, color) in colors.iter().enumerate() {
        assert!(!colors[..index].contains(color), "{index} in {colors:?}");
    }
}

#[test]
fn the_winning_line_outshines_the_rest_and_three_presses_start_again() {
    let mut rig = start(16, Rule::Freestyle);
    rig.run("a1 h9 h8 i9 i8 j9 j8 k9 k8 p16 l8");
    assert!(
        ["h8", "i8", "j8", "k8", "l8"]
            .iter()
            .all(|point| led(&rig, point).b() > 4 * led(&rig, "a1").b())
    );
    rig.run("menu select select");
    assert!(rig.view().moves().is_empty() && rig.view().dialog().is_none());
}

#[test]
fn no_picture_takes_more_than_500_milliamps() {
    mash_and_watch(
        Matrix::new(Matrix::MIN_SIZE).unwrap(),
        Matrix::MIN_SIZE,
        30,
        assert_within_500_milliamps,
    );

    // The brightest: a board that fills up with no five.
    let mut rig = start(16, Rule::Freestyle);
    let points = (0..=255).map(Point::from_index);
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    for (black, white) in black.iter().zip(white) {
        for point in [*black, white] {
            rig.run(&point.to_string());
            assert_within_500_milliamps(&rig.hardware.screen);
        }
    }
    assert_eq!(rig.view().outcome(), Some(Outcome::FullBoard));
}
