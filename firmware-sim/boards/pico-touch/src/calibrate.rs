//! Three crosses to touch, since no two resistive panels read alike.

use embassy_rp::gpio::Output;
use embassy_time::Timer;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{DrawTarget, Point, RgbColor, Size};
use embedded_graphics::primitives::Rectangle;
use embedded_storage::nor_flash::NorFlash;
use gomoku256_firmware_sim::Calibration;

use crate::CALIBRATION_PAGE;
use crate::interface::SIZE;
use crate::sensor::{INTERVAL_MS, Sensor, THRESHOLDS};

const CROSSES: [Point; 3] = [Point::new(30, 30), Point::new(290, 30), Point::new(160, 210)];
/// A touch has to last this many readings, and then as many again, which are averaged.
const READINGS: i32 = 8;
/// Of 4,096. Readings that are closer were not taken at two of the crosses.
const MIN_DISTANCE: i32 = 1000;

/// The readings at the crosses, as they are in flash. Erased or half written, they are out of range.
type Readings = [[u16; 2]; 3];

pub fn stored(flash: &mut impl NorFlash) -> Option<Calibration> {
    let mut readings = Readings::default();
    flash.read(CALIBRATION_PAGE, bytemuck::bytes_of_mut(&mut readings)).ok()?;
    calibration(readings)
}

pub async fn ask<F: NorFlash>(
    display: &mut impl DrawTarget<Color = Rgb565>,
    backlight: &mut Output<'_>,
    sensor: &mut Sensor<'_>,
    flash: &mut F,
) -> Calibration {
    loop {
        let mut readings = Readings::default();
        for (cross, reading) in CROSSES.into_iter().zip(&mut readings) {
            let _ = display.clear(Rgb565::BLACK);
            for size in [Size::new(31, 3), Size::new(3, 31)] {
                let _ = display.fill_solid(&Rectangle::with_center(cross, size), Rgb565::WHITE);
            }
            backlight.set_high();
            wait_for_release(sensor).await;
            let Point { x, y } = steady_reading(sensor).await;
            *reading = [x as u16, y as u16];
        }
        if let Some(calibration) = calibration(readings) {
            wait_for_release(sensor).await;
            // If the flash fails, the next start asks again.
            let _ = flash
                .erase(CALIBRATION_PAGE, CALIBRATION_PAGE + F::ERASE_SIZE as u32)
                .and_then(|()| flash.write(CALIBRATION_PAGE, bytemuck::bytes_of(&readings)));
            return calibration;
        }
    }
}

fn calibration(readings: Readings) -> Option<Calibration> {
    let is_in_range = readings.as_flattened().iter().all(|&value| value < 4096);
    let points @ [a, b, c] = readings.map(|[x, y]| Point::new(x.into(), y.into()));
    let are_apart =
        [a - b, b - c, c - a].iter().all(|gap| gap.x.abs() + gap.y.abs() >= MIN_DISTANCE);
    Calibration::from_points(SIZE, CROSSES, points).filter(|_| is_in_range && are_apart)
}

async fn steady_reading(sensor: &mut Sensor<'_>) -> Point {
    let (mut count, mut sum) = (0, Point::zero());
    while count < 2 * READINGS {
        Timer::after_millis(INTERVAL_MS).await;
        match sensor.read().filter(|&(_, pressure)| pressure >= THRESHOLDS.least_pressure) {
            Some(_) if count < READINGS => count += 1,
            Some((reading, _)) => {
                count += 1;
                sum += reading;
            }
            None => {
                count = 0;
                sum = Point::zero();
                sensor.wait_for_touch().await;
            }
        }
    }
    sum / READINGS
}

async fn wait_for_release(sensor: &mut Sensor<'_>) {
    let mut quiet_ms = 0;
    while quiet_ms < u64::from(THRESHOLDS.gap_ms) {
        Timer::after_millis(INTERVAL_MS).await;
        quiet_ms = if sensor.read().is_none() { quiet_ms + INTERVAL_MS } else { 0 };
    }
}
