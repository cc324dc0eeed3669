use embedded_graphics::primitives::Rectangle;
use embedded_hal::{delay::DelayNs, digital::{InputPin, OutputPin}, spi::SpiDevice};
use epd_waveshare::{epd4in2::{Display4in2, Epd4in2}, prelude::WaveshareDisplay};
use gomoku256_firmware_sim::{App, Button, Device, Epaper, Input, Keypad, NoEngine, Refresh};
use heapless::spsc::{Consumer, Producer};

const KEYPAD: Keypad = Keypad::five_buttons().without_repeat();

/// Call this every 5 ms from the interrupt, with one end of a `heapless::spsc::Queue<Button, 32>`.
fn scan(keypad: &mut Keypad, millis: u32, is_down: fn(Button) -> bool, queue: &mut Producer<Button>) {
    if let Some(button) = keypad.update(millis, is_down) {
        let _ = queue.enqueue(button);
    }
}

struct Reader<S, I, O, T> {
    panel: Epd4in2<S, I, O, O, T>,
    spi: S,
    delay: T,
    buffer: Display4in2,
    presses: Consumer<'static, Button>,
    clock: fn() -> u32,
}

impl<S, I, O, T> Device for Reader<S, I, O, T> {
    type Display = Display4in2;

    fn display(&mut self) -> &mut Display4in2 {
        &mut self.buffer
    }

    fn input(&mut self) -> Option<Input> {
        self.presses.dequeue().map(Input::from)
    }

    fn millis(&mut self) -> u32 {
        (self.clock)()
    }
}

impl<S: SpiDevice, I: InputPin, O: OutputPin, T: DelayNs> Refresh for Reader<S, I, O, T> {
    type Error = S::Error;

    fn refresh(&mut self, _changed: Rectangle) -> Result<(), S::Error> {
        let Self { panel, spi, delay, buffer, .. } = self;
        let shown = panel
            .wake_up(spi, delay)
            .and_then(|()| panel.update_and_display_frame(spi, buffer.buffer(), delay));
        // The panel has to sleep after an error too, but not before the ink has stopped moving.
        panel.wait_until_idle(spi, delay)?;
        panel.sleep(spi, delay).and(shown)
    }
}

fn run(app: &mut App<Epaper, NoEngine>, reader: &mut impl Refresh<Display = Display4in2>) -> ! {
    loop {
        // After a bus error, the next call refreshes everything.
        let _ = app.poll_and_refresh(reader);
    }
}
