use core::convert::Infallible;
use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use gomoku256_firmware_sim::{Device, Input, Refresh};
use smart_leds::{RGB8, SmartLedsWrite};

/// The colours, in the order of the chain. Its first LED is at the top left.
struct Chain {
    leds: [RGB8; 256],
    /// Whether every second row runs backwards, as on most flexible panels.
    is_serpentine: bool,
}

impl OriginDimensions for Chain {
    fn size(&self) -> Size {
        Size::new(16, 16)
    }
}

impl DrawTarget for Chain {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            if let Ok((x @ 0..16, y @ 0..16)) = <(u32, u32)>::try_from(at) {
                let x = if self.is_serpentine && y % 2 == 1 { 15 - x } else { x };
                self.leds[(16 * y + x) as usize] = RGB8::new(color.r(), color.g(), color.b());
            }
        }
        Ok(())
    }
}

/// Run it with `App::new(Matrix::new(Size::new(16, 16))?, ..)` and `poll_and_refresh`.
struct Lamp<W> {
    chain: Chain,
    /// Any driver for `smart-leds`, such as `ws2812-spi` or `ws2812-pio`.
    driver: W,
    input: fn() -> Option<Input>,
    clock: fn() -> u32,
}

impl<W> Device for Lamp<W> {
    type Display = Chain;

    fn display(&mut self) -> &mut Chain {
        &mut self.chain
    }

    fn input(&mut self) -> Option<Input> {
        (self.input)()
    }

    fn millis(&mut self) -> u32 {
        (self.clock)()
    }
}

impl<W: SmartLedsWrite<Color = RGB8>> Refresh for Lamp<W> {
    type Error = W::Error;

    fn refresh(&mut self, _changed: Rectangle) -> Result<(), W::Error> {
        self.driver.write(self.chain.leds)
    }
}
