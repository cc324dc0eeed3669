//! Each screen against a picture in `tests/fixtures`. `UPDATE_PICTURES=1` writes them anew.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{OriginDimensions, RgbColor, Size};
use gomoku256_core::Rule;
use gomoku256_core::engine::Engine;
use gomoku256_firmware_sim::{Epaper, Lcd, Matrix, Oled, Round, Skin};
use image::{GenericImage, RgbImage};

use crate::rig::{self, LCD, Rig};

const OPENING: &str = "h8 i9 i7 g9 h9 h10 j8 i11 f8 j12";

/// In play, won, a refused foul, the menu, the form, and a question on a small board.
fn scenes() -> [(u8, Rule, String); 6] {
    [
        (16, Rule::Freestyle, format!("{OPENING} left left")),
        (16, Rule::Freestyle, format!("{OPENING} g8 k13")),
        (15, Rule::Renju, "f8 a1 g8 o15 h6 i5 h7 e9 h8".into()),
        (16, Rule::Standard, "a1 p16 a16 p1 menu down down".into()),
        (16, Rule::Renju, "menu up up select down down right right right".into()),
        (9, Rule::Freestyle, "a1 b2 i9 menu up up up select".into()),
    ]
}

fn check<S: Skin + Copy>(name: &str, skin: S, size: Size, scenes: &[(u8, Rule, String)])
where
    Rgb888: From<S::Color>,
{
    let rigs = scenes.iter().map(|(board, rule, words)| {
        (Rig::new(skin, size, rig::settings(*board, *rule), Engine::new(&mut [], 0)), &**words)
    });
    compare(name, size, rigs.collect());
}

/// Runs each rig's words, and lays the screens side by side. A name that ends in `-zh` is in Chinese,
/// and one that starts with `knob` has a knob.
fn compare<S: Skin>(name: &str, size: Size, rigs: Vec<(Rig<S, Engine>, &str)>)
where
    Rgb888: From<S::Color>,
{
    let mut strip = RgbImage::new(size.width * rigs.len() as u32, size.height);
    for ((mut rig, words), left) in rigs.into_iter().zip((0..).step_by(size.width as usize)) {
        #[cfg(feature = "chinese")]
        if name.ends_with("-zh") {
            rig.app.set_language(gomoku256_firmware_sim::Language::Chinese);
        }
        #[cfg(feature = "knob")]
        if name.starts_with("knob") {
            rig.app.enable_knob();
            rig.poll();
        }
        rig.run(words);
        let screen = &rig.hardware.screen;
        let colors = screen.pixels.iter().map(|color| color.unwrap());
        let bytes = colors.flat_map(|color| [color.r(), color.g(), color.b()]).collect();
        let picture = RgbImage::from_vec(screen.size().width, size.height, bytes).unwrap();
        strip.copy_from(&picture, left, 0).unwrap();
    }
    let path = rig::fixture(&format!("{name}.png"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        strip.save(&path).unwrap();
    }
    let is_same = image::open(&path).unwrap().into_rgb8() == strip;
    assert!(is_same, "{name} has changed: run with UPDATE_PICTURES=1, and look at {path:?}");
}

#[test]
fn lcd() {
    check("lcd", Lcd::new(LCD).unwrap(), LCD, &scenes());
}

#[test]
fn oled() {
    check("oled", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE, &scenes());
}

#[test]
fn other_sizes() {
    for (width, height, count) in
        [(128, 128, 6), (160, 128, 1), (320, 240, 2), (480, 320, 1), (240, 135, 4), (320, 170, 2)]
    {
        let size = Size::new(width, height);
        check(&format!("{width}x{height}"), Lcd::new(size).unwrap(), size, &scenes()[..count]);
    }
}

#[test]
fn round() {
    check("round", Round::new(LCD).unwrap(), LCD, &scenes());
}

#[test]
fn matrix() {
    for side in [16, 32, 64] {
        let size = Size::new_equal(side);
        let skin = Matrix::new(size).unwrap().with_brightness(u8::MAX);
        check(&format!("matrix-{side}"), skin, size, &scenes());
    }
}

/// Choosing a column, choosing a row, and changing a value.
#[cfg(feature = "knob")]
#[test]
fn knob() {
    let scenes = [
        "h8 i9 right right",
        "h8 i9 right right select left",
        "menu left left select right select right",
    ]
    .map(|words| (16, Rule::Freestyle, words.into()));
    let paper = Size::new(296, 128);
    check("knob-lcd", Lcd::new(LCD).unwrap(), LCD, &scenes);
    check("knob-oled", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE, &scenes);
    check("knob-epaper", Epaper::new(paper).unwrap(), paper, &scenes);
    let leds = Matrix::new(Matrix::MIN_SIZE).unwrap().with_brightness(u8::MAX);
    check("knob-matrix", leds, Matrix::MIN_SIZE, &scenes);
}

/// Above the finger, and beside it.
#[cfg(feature = "touch")]
#[test]
fn loupe() {
    let scenes =
        ["130,150!", "100,90!"].map(|finger| (16, Rule::Freestyle, format!("{OPENING} {finger}")));
    let size = Size::new(320, 240);
    check("touch-loupe", Lcd::for_touch(size).unwrap(), size, &scenes);
}

/// In these pictures ink, which is `On`, is white.
#[test]
fn epaper() {
    for (width, height, count) in [(296, 128, 6), (200, 200, 4), (400, 300, 3), (128, 64, 5)] {
        let size = Size::new(width, height);
        let skin = Epaper::new(size).unwrap();
        check(&format!("epaper-{width}x{height}"), skin, size, &scenes()[..count]);
    }
}

#[cfg(feature = "touch")]
#[test]
fn touch() {
    let mut scenes = scenes();
    scenes[0].2 += " 70,150";
    for (width, height, count) in [(320, 240, 6), (240, 320, 1)] {
        let size = Size::new(width, height);
        let skin = Lcd::for_touch(size).unwrap();
        check(&format!("touch-{width}x{height}"), skin, size, &scenes[..count]);
    }
}

#[cfg(feature = "chinese")]
#[test]
fn chinese() {
    let paper = Size::new(296, 128);
    check("lcd-zh", Lcd::new(LCD).unwrap(), LCD, &scenes());
    check("oled-zh", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE, &scenes());
    check("epaper-zh", Epaper::new(paper).unwrap(), paper, &scenes());
    check("round-zh", Round::new(LCD).unwrap(), LCD, &scenes()[..4]);
}

/// A choice, a refusal outside the square, an opening's name, a mirrored offer, and the form.
#[cfg(all(feature = "club", feature = "chinese", feature = "touch"))]
#[test]
fn club() {
    use gomoku256_core::opening::Opening::{Free, Rif, Swap2, Taraguchi, Yamaguchi};

    use crate::club::{sit_down, start};

    fn check<S: Skin + Copy>(name: &str, skin: S, size: Size)
    where
        Rgb888: From<S::Color>,
    {
        let scenes = [
            (Swap2, "5+3", "h8 j9 f11 right"),
            (Taraguchi, "", "h8 select i9 select k11"),
            (Rif, "10", "h8 h9 i9"),
            (Yamaguchi, "10", "h8 h9 h7 right right select select h10 g8 j6 i8"),
            (Free, "5+3", "menu up up select right"),
        ];
        let rigs = scenes.map(|(opening, clock, words)| {
            let controller = start(opening, clock, Default::default());
            (sit_down(skin, size, controller, Engine::new(&mut [], 0)), words)
        });
        compare(&format!("club-{name}"), size, rigs.into());
    }
    let (wide, paper) = (Size::new(320, 240), Size::new(296, 128));
    check("lcd", Lcd::new(LCD).unwrap(), LCD);
    check("128x128", Lcd::new(Lcd::MIN_SIZE).unwrap(), Lcd::MIN_SIZE);
    check("touch-zh", Lcd::for_touch(wide).unwrap(), wide);
    check("oled", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE);
    check("oled-zh", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE);
    check("round", Round::new(LCD).unwrap(), LCD);
    let leds = Matrix::new(Matrix::MIN_SIZE).unwrap().with_brightness(u8::MAX);
    check("matrix", leds, Matrix::MIN_SIZE);
    check("epaper-zh", Epaper::new(paper).unwrap(), paper);
    check("epaper-128x128", Epaper::new(Lcd::MIN_SIZE).unwrap(), Lcd::MIN_SIZE);
}
