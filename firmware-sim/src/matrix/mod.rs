//! The skin for LEDs. It names the library as another crate would, and a test compiles it as one.

mod board;
mod dialog;
mod icons;

use embedded_graphics::geometry::Size;
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use gomoku256_core::Color;
use gomoku256_firmware_sim::DisplayTooSmall;
use gomoku256_firmware_sim::skin::{Canvas, Grid, Rect, Scene, Skin, Target};

// An LED cannot be black, so Black is blue.
const BLUE: Rgb888 = Rgb888::new(0, 70, 255);
const WHITE: Rgb888 = Rgb888::new(255, 215, 160);
const GREEN: Rgb888 = Rgb888::new(0, 255, 30);
const RED: Rgb888 = Rgb888::new(255, 0, 0);
const AMBER: Rgb888 = Rgb888::new(255, 140, 0);
const VIOLET: Rgb888 = Rgb888::new(190, 0, 255);
const GREY: Rgb888 = Rgb888::new(48, 48, 48);

/// The look for a matrix of colour LEDs, from 16x16 up, with a point for each LED at that size.
/// Black is blue, and the cursor green. Dialogs are icons, or words from 64x64 up. It shows no clocks.
///
/// ```
/// use gomoku256_core::controller::{Controller, Settings};
/// use gomoku256_firmware_sim::{App, Matrix, NoEngine};
///
/// let skin = Matrix::new(Matrix::MIN_SIZE)?.with_brightness(24);
/// let app = App::new(skin, Controller::new(Settings::default()), NoEngine);
/// assert!(!app.is_idle(), "the first poll has all to draw");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrix {
    bounds: Rect,
    brightness: u8,
}

impl Matrix {
    /// The smallest matrix.
    pub const MIN_SIZE: Size = Size::new(16, 16);

    /// At this brightness, no picture on a 16x16 panel of WS2812s takes more than 500 mA, beyond what
    /// the panel takes when dark.
    pub const DEFAULT_BRIGHTNESS: u8 = 28;

    /// Lays the game out for a matrix, at the [default brightness](Self::DEFAULT_BRIGHTNESS).
    ///
    /// # Errors
    /// If the matrix is under [`MIN_SIZE`](Self::MIN_SIZE).
    pub fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        let bounds = DisplayTooSmall::check(size, Self::MIN_SIZE)?;
        Ok(Self { bounds, brightness: Self::DEFAULT_BRIGHTNESS })
    }

    /// Sets the most that any channel of any LED is given, out of 255. The current grows in step.
    /// Below 16, the faintest colours go out.
    #[must_use]
    pub const fn with_brightness(self, brightness: u8) -> Self {
        Self { brightness, ..self }
    }

    fn square(&self) -> Rect {
        let side = self.bounds.width.min(self.bounds.height);
        self.bounds.centered(side, side)
    }
}

impl Skin for Matrix {
    type Color = Rgb888;

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn paint(&self, scene: &Scene, canvas: &mut Canvas<Rgb888>) {
        canvas.clear(Rgb888::BLACK);
        if scene.sheet.is_open() {
            dialog::paint(canvas, scene, self.square());
        } else {
            board::paint(canvas, scene, &Grid::within(self.square(), scene.size()));
        }
        canvas.for_each_row(canvas.area(), &mut |_, _, row| {
            row.iter_mut().for_each(|led| *led = dimmed(*led, self.brightness));
        });
    }

    fn target(&self, scene: &Scene, x: i32, y: i32) -> Target {
        let point = Grid::within(self.square(), scene.size()).point_at(x, y);
        point.filter(|_| !scene.sheet.is_open()).map_or(Target::Nothing, Target::Point)
    }
}

const fn color_of(side: Color) -> Rgb888 {
    match side {
        Color::Black => BLUE,
        Color::White => WHITE,
    }
}

/// To `level` out of 255.
fn dimmed(color: Rgb888, level: u8) -> Rgb888 {
    let dim = |channel: u8| ((u32::from(channel) * u32::from(level) + 127) / 255) as u8;
    Rgb888::new(dim(color.r()), dim(color.g()), dim(color.b()))
}
