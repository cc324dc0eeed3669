//! Touch, saving and drawing.

use core::sync::atomic::Ordering::Relaxed;

use embassy_rp::gpio::Output;
use embassy_time::{Duration, Instant, Timer, with_timeout};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, Size};
use embedded_storage_async::nor_flash::NorFlash;
use gomoku256_core::controller::{Controller, Settings};
use gomoku256_firmware_sim::{AsyncStore, Calibration, Console, Lcd, Touchpad};

use crate::sensor::{INTERVAL_MS, Sensor, THRESHOLDS};
use crate::thinker::{ANSWERS, MAY_GO_ON, SEARCHES};

pub const SIZE: Size = Size::new(320, 240);
/// After this long with no touch, the backlight goes off.
const DOZE_MS: u32 = 5 * 60_000;

pub async fn run(
    mut display: impl DrawTarget<Color = Rgb565>,
    mut backlight: Output<'_>,
    mut sensor: Sensor<'_>,
    calibration: Calibration,
    mut store: AsyncStore<impl NorFlash>,
) -> ! {
    let stored = store.load().await.ok().flatten();
    let controller = stored.unwrap_or_else(|| Controller::new(Settings::default()));
    let mut console = Console::new(Lcd::for_touch(SIZE).unwrap(), controller);
    console.enable_club();
    console.doze_after(DOZE_MS);
    #[cfg(feature = "chinese")]
    console.set_language(gomoku256_firmware_sim::Language::Chinese);
    let mut touchpad = Touchpad::with_thresholds(calibration, THRESHOLDS);
    loop {
        console.set_time(millis());
        if let Some(finger) = touchpad.update_with_pressure(millis(), sensor.read()) {
            console.handle(finger.into());
        }
        if let Some(answer) = ANSWERS.try_take() {
            console.answer(answer);
        }
        if let Some(controller) = console.unsaved() {
            console.report_save(store.save(controller).await.is_ok());
        }
        // After an error the next call draws everything again.
        let _ = console.draw(&mut display);
        // Not before the first picture: until then the panel holds noise.
        backlight.set_level((!console.is_dozing()).into());

        if let Some(search) = console.next_search(millis()) {
            SEARCHES.signal(search);
        }
        MAY_GO_ON.store(console.tick(millis()).is_continue(), Relaxed);
        match console.time_to_sleep_ms() {
            None if touchpad.is_idle() => sensor.wait_for_touch().await,
            Some(ms @ 1..) if touchpad.is_idle() => {
                let _ =
                    with_timeout(Duration::from_millis(ms.into()), sensor.wait_for_touch()).await;
            }
            _ => Timer::after_millis(INTERVAL_MS).await,
        }
    }
}

fn millis() -> u32 {
    Instant::now().as_millis() as u32
}
