//! Instructions from a button to the last pixel, with the save to flash, on both screens.

#![no_std]
#![no_main]

use core::convert::Infallible;
use core::hint::black_box;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, PixelColor, Size};
use embedded_graphics::primitives::Rectangle;
use embedded_storage::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use gomoku256_core::controller::{Command, Controller};
use gomoku256_core::{ByColor, Game, Point, Rule};
use gomoku256_firmware_sim::{App, Button, Device, Input, Lcd, NoEngine, Oled, Skin, Store};
use gomoku256_m0::{count_instructions, entry, exit, println};

const BUDGET: u32 = 500_000;
/// In the deepest renju position, finding the forbidden points takes more than the budget alone.
const DEEPEST_BUDGET: u32 = 1_200_000;
const GAMES_PER_RULE: u64 = 4;
const FLASH_LEN: usize = 2048;
/// A game whose last position has the deepest known check for forbidden points.
const DEEPEST_RENJU: &str = include_str!("../../../../tests/fixtures/deepest-renju.txt");

/// Takes every colour that it is sent, and counts them.
struct Counter<C> {
    size: Size,
    pixels: u32,
    last: Option<C>,
}

impl<C> OriginDimensions for Counter<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor> DrawTarget for Counter<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        self.fill_contiguous(&Rectangle::zero(), pixels.into_iter().map(|pixel| pixel.1))
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = C>,
    {
        black_box(area);
        for color in colors {
            self.last = Some(black_box(color));
            self.pixels += 1;
        }
        Ok(())
    }
}

struct RamFlash([u8; FLASH_LEN]);

impl ErrorType for RamFlash {
    type Error = Infallible;
}

impl ReadNorFlash for RamFlash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        FLASH_LEN
    }
}

impl NorFlash for RamFlash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Infallible> {
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Infallible> {
        self.0[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

struct Bench<C> {
    display: Counter<C>,
    store: Store<RamFlash>,
    pressed: Option<Input>,
}

impl<C: PixelColor> Device for Bench<C> {
    type Display = Counter<C>;

    fn display(&mut self) -> &mut Counter<C> {
        &mut self.display
    }

    fn input(&mut self) -> Option<Input> {
        self.pressed.take()
    }

    fn millis(&mut self) -> u32 {
        0
    }

    fn save(&mut self, controller: &Controller) -> bool {
        self.store.save(controller).is_ok()
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    sum: u64,
    most: u32,
    most_pixels: u32,
}

impl Tally {
    fn add(&mut self, (instructions, pixels): (u32, u32)) {
        self.count += 1;
        self.sum += u64::from(instructions);
        self.most = self.most.max(instructions);
        self.most_pixels = self.most_pixels.max(pixels);
    }
}

/// Plays on the points, refused or not, with a cursor step after each.
fn play<S: Skin>(
    skin: S,
    bench: &mut Bench<S::Color>,
    rule: Rule,
    points: &mut dyn Iterator<Item = Point>,
    [steps, moves]: &mut [Tally; 2],
) {
    let game = Game::new(gomoku256_core::Size::MAX, rule);
    let mut app = App::new(skin, Controller::with_game(game, ByColor::default()), NoEngine);
    let mut press = |input: Input| {
        bench.pressed = Some(input);
        bench.display.pixels = 0;
        let (Ok(()), instructions) = count_instructions(|| app.poll(bench));
        (instructions, bench.display.pixels)
    };
    let arrows = [Button::Up, Button::Left, Button::Down, Button::Right];
    for (point, arrow) in points.zip(arrows.into_iter().cycle()) {
        press(Command::Aim(point).into());
        moves.add(press(Button::Select.into()));
        steps.add(press(arrow.into()));
    }
}

/// Random points until the game ends, and some of them occupied or forbidden.
fn random_game(rule: Rule, seed: u64) -> impl Iterator<Item = Point> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(gomoku256_core::Size::MAX, rule);
    core::iter::from_fn(move || {
        let point = Some(Point::from_index(random.u8(..))).filter(|_| game.outcome().is_none())?;
        let _ = game.play(point);
        Some(point)
    })
}

/// Prints a screen's rows of the table, and returns whether it keeps to the budgets.
fn measure<S: Skin + Copy>(name: &str, skin: S, size: Size) -> bool {
    let mut store = Store::new(RamFlash([0xFF; FLASH_LEN]), 0..FLASH_LEN as u32).unwrap();
    assert!(store.load().unwrap().is_none());
    let mut bench =
        Bench { display: Counter { size, pixels: 0, last: None }, store, pressed: None };
    let (mut random, mut deepest) = Default::default();
    for &rule in Rule::ALL {
        for seed in 0..GAMES_PER_RULE {
            play(skin, &mut bench, rule, &mut random_game(rule, seed), &mut random);
        }
    }
    let points = &mut DEEPEST_RENJU.split_whitespace().map(|point| point.parse().unwrap());
    play(skin, &mut bench, Rule::Renju, points, &mut deepest);

    let rows =
        [("cursor step", random[0]), ("move", random[1]), ("move, deepest renju", deepest[1])];
    for (what, Tally { count, sum, most, most_pixels }) in rows {
        let mean = sum / u64::from(count);
        println!("{:<5}{:<20}{:>8}{:>10}{:>10}{:>13}", name, what, count, mean, most, most_pixels);
    }
    let usual = [random[0], random[1], deepest[0]];
    usual.iter().all(|tally| tally.most <= BUDGET) && deepest[1].most <= DEEPEST_BUDGET
}

#[entry]
fn main() -> ! {
    println!(
        "{:<25}{:>8}{:>10}{:>10}{:>13}",
        "instructions", "presses", "mean", "most", "most pixels"
    );
    let square = Size::new_equal(240);
    let lcd = measure("lcd", Lcd::new(square).unwrap(), square);
    let oled = measure("oled", Oled::new(Oled::MIN_SIZE).unwrap(), Oled::MIN_SIZE);
    assert!(lcd && oled, "a press is over its budget of instructions");
    exit()
}
