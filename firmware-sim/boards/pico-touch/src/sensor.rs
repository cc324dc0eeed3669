//! The XPT2046 touch controller.

use embassy_rp::gpio::{Input, Output};
use embedded_graphics::geometry::Point;
use gomoku256_firmware_sim::Thresholds;

use crate::wires::{Bus, DISPLAY_HZ};

/// The most that it allows.
const SENSOR_HZ: u32 = 2_000_000;

// Twelve bits, differential, and then back to watching for a touch.
const MEASURE_X: u8 = 0xD0;
const MEASURE_Y: u8 = 0x90;
const MEASURE_Z1: u8 = 0xB0;
const MEASURE_Z2: u8 = 0xC0;

/// If light touches are lost, lower `least_pressure`. If a steady finger taps twice, raise `gap_ms`.
pub const THRESHOLDS: Thresholds = Thresholds::RESISTIVE;

/// How often a finger is read.
pub const INTERVAL_MS: u64 = 4;

pub struct Sensor<'a> {
    bus: &'a Bus,
    select: Output<'static>,
    /// Low during a touch.
    pen: Input<'static>,
}

impl<'a> Sensor<'a> {
    pub const fn new(bus: &'a Bus, select: Output<'static>, pen: Input<'static>) -> Self {
        Self { bus, select, pen }
    }

    /// The raw reading and the pressure, if the screen was pressed both before and after it.
    pub fn read(&mut self) -> Option<(Point, u16)> {
        if self.pen.is_high() {
            return None;
        }
        let reading = Point::new(self.measure(MEASURE_X)?, self.measure(MEASURE_Y)?);
        let pressure = self.measure(MEASURE_Z1)? + 4095 - self.measure(MEASURE_Z2)?;
        self.pen.is_low().then_some((reading, pressure as u16))
    }

    pub async fn wait_for_touch(&mut self) {
        self.pen.wait_for_low().await;
    }

    fn measure(&mut self, command: u8) -> Option<i32> {
        let mut bytes = [command, 0, 0];
        let mut bus = self.bus.borrow_mut();
        bus.set_frequency(SENSOR_HZ);
        self.select.set_low();
        let result = bus.blocking_transfer_in_place(&mut bytes);
        self.select.set_high();
        bus.set_frequency(DISPLAY_HZ);
        result.ok()?;
        Some((u16::from_be_bytes([bytes[1], bytes[2]]) >> 3 & 0xFFF).into())
    }
}
