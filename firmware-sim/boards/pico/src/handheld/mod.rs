//! The game on the Waveshare Pico-LCD-1.3. The Pico 2's firmware uses this module too: what differs
//! between the two chips is in each `main.rs`.

mod buttons;
mod flash;
mod sleep;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, Size};
use embedded_hal::digital::OutputPin;
use embedded_hal_bus::spi::ExclusiveDevice;
use gomoku256_core::controller::{Controller, Settings};
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_firmware_sim::{App, Button, Device, Input, Keypad, Lcd, Store};
use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7789;
use mipidsi::options::{ColorInversion, Orientation, Rotation};

use crate::hal::fugit::RateExtU32;
use crate::hal::gpio::{FunctionSpi, PinState, Pins};
use crate::hal::rosc::RingOscillator;
use crate::hal::{Clock, Sio, Spi, Watchdog, clocks, pac};
use crate::{Timer, start_timer};
use buttons::Buttons;
use flash::OnChipFlash;

const CRYSTAL_HZ: u32 = 12_000_000;
/// Half of what the ST7789 allows.
const SPI_HZ: u32 = 31_250_000;
const SIDE: u16 = 240;
/// After this long with no press, the backlight goes off.
const DOZE_MS: u32 = 5 * 60_000;
/// 128 KiB.
pub const TABLE_SLOTS: usize = 1 << 14;

struct Board<D> {
    display: D,
    buttons: Buttons,
    keypad: Keypad,
    timer: Timer,
    store: Store<OnChipFlash>,
}

impl<D: DrawTarget<Color = Rgb565>> Device for Board<D> {
    type Display = D;

    fn display(&mut self) -> &mut D {
        &mut self.display
    }

    fn input(&mut self) -> Option<Input> {
        let millis = self.millis();
        self.keypad.update(millis, |button| self.buttons.is_down(button)).map(Input::from)
    }

    fn millis(&mut self) -> u32 {
        self.timer.get_counter().duration_since_epoch().to_millis() as u32
    }

    fn save(&mut self, controller: &Controller) -> bool {
        self.store.save(controller).is_ok()
    }
}

pub fn run(table: &mut [Slot]) -> ! {
    let mut chip = pac::Peripherals::take().unwrap();
    let resets = &mut chip.RESETS;
    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        resets,
        &mut Watchdog::new(chip.WATCHDOG),
    )
    .unwrap();
    let mut timer = start_timer!(chip, resets, &clocks);
    let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, resets);

    let mut backlight = pins.gpio13.into_push_pull_output_in_state(PinState::Low);
    let wires =
        (pins.gpio11.into_function::<FunctionSpi>(), pins.gpio10.into_function::<FunctionSpi>());
    let bus = Spi::<_, _, _, 8>::new(chip.SPI1, wires).init(
        resets,
        clocks.peripheral_clock.freq(),
        SPI_HZ.Hz(),
        embedded_hal::spi::MODE_0,
    );
    let Ok(spi) = ExclusiveDevice::new_no_delay(bus, pins.gpio9.into_push_pull_output());
    let mut buffer = [0; 512];
    let interface = SpiInterface::new(spi, pins.gpio8.into_push_pull_output(), &mut buffer);
    let display = mipidsi::Builder::new(ST7789, interface)
        .reset_pin(pins.gpio12.into_push_pull_output())
        .display_size(SIDE, SIDE)
        .invert_colors(ColorInversion::Inverted)
        // With the joystick on the left.
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .init(&mut timer)
        .unwrap();

    let buttons = Buttons::new([
        (Button::Up, pins.gpio2.reconfigure().into_dyn_pin()),
        (Button::Down, pins.gpio18.reconfigure().into_dyn_pin()),
        (Button::Left, pins.gpio16.reconfigure().into_dyn_pin()),
        (Button::Right, pins.gpio20.reconfigure().into_dyn_pin()),
        (Button::Select, pins.gpio3.reconfigure().into_dyn_pin()),
        (Button::Select, pins.gpio15.reconfigure().into_dyn_pin()),
        (Button::Menu, pins.gpio17.reconfigure().into_dyn_pin()),
    ]);

    let mut store = Store::new(OnChipFlash, flash::GAME_PAGES).unwrap();
    let stored = store.load().ok().flatten();
    let controller = stored.unwrap_or_else(|| Controller::new(Settings::default()));
    let noise = RingOscillator::new(chip.ROSC).initialize();
    let seed =
        (0..256).fold(0, |seed: u64, _| seed.rotate_left(1) ^ u64::from(noise.get_random_bit()));

    let skin = Lcd::new(Size::new_equal(SIDE.into())).unwrap();
    let mut app = App::new(skin, controller, Engine::new(table, seed));
    app.enable_club();
    app.doze_after(DOZE_MS);
    #[cfg(feature = "chinese")]
    app.set_language(gomoku256_firmware_sim::Language::Chinese);
    let mut alarm = timer.alarm_0().unwrap();
    let mut board = Board { display, buttons, keypad: Keypad::six_buttons(), timer, store };
    loop {
        // After an error the next call draws everything again.
        let _ = app.poll(&mut board);
        // Not before the first picture: until then the panel holds noise.
        let Ok(()) = backlight.set_state((!app.is_dozing()).into());
        let limit_ms = app.time_to_sleep_ms();
        if limit_ms != Some(0) && board.keypad.is_idle() {
            sleep::until_pressed(&mut alarm, limit_ms);
        }
    }
}
