//! The simulated display.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::pixelcolor::raw::RawU24;
use embedded_graphics::prelude::{
    DrawTarget, IntoStorage, OriginDimensions, Pixel, Point, RgbColor, Size,
};
use embedded_graphics_simulator::SimulatorDisplay;
use gomoku256_firmware_sim::Matrix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Lit,
    /// A pixel that is on is dark.
    Inked,
    /// It has no corners.
    Round,
    Leds,
}

pub(crate) struct Frame {
    pixels: SimulatorDisplay<Rgb888>,
    pub(crate) panel: Panel,
    /// Whether the light is off. Ink needs none.
    pub(crate) is_dark: bool,
}

impl Frame {
    pub(crate) fn new(size: Size, panel: Panel) -> Self {
        Self { pixels: SimulatorDisplay::new(size), panel, is_dark: false }
    }

    /// What a person sees at a pixel.
    pub(crate) fn seen_at(&self, x: u32, y: u32) -> Rgb888 {
        let (color, Size { width, height }) =
            (self.pixels.get_pixel(Point::new(x as i32, y as i32)), self.size());
        // In halves of a pixel, from the middle.
        let (dx, dy) = ((2 * x + 1).abs_diff(width), (2 * y + 1).abs_diff(height));
        match self.panel {
            Panel::Inked => RawU24::new(!color.into_storage()).into(),
            _ if self.is_dark => Rgb888::BLACK,
            Panel::Round if dx * dx + dy * dy > width.min(height).pow(2) => Rgb888::BLACK,
            Panel::Leds => Rgb888::new(glow(color.r()), glow(color.g()), glow(color.b())),
            Panel::Lit | Panel::Round => color,
        }
    }
}

/// An LED's light is linear and a monitor's is not, and at a ninth of its power an LED looks as
/// bright as a monitor at all of it.
fn glow(duty: u8) -> u8 {
    let light = f32::from(duty) / f32::from(Matrix::DEFAULT_BRIGHTNESS);
    (255.0 * light.powf(1.0 / 2.2)).round() as u8
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.pixels.size()
    }
}

impl DrawTarget for Frame {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.pixels.draw_iter(pixels)
    }
}
