//! From a touch controller's readings to a [`Finger`].

mod calibration;
mod filter;
mod thresholds;

use core::ops::Range;

use embedded_graphics::geometry::Point;

pub use calibration::{Calibration, Rotation};
pub use thresholds::Thresholds;

use crate::input::Finger;
use filter::{Filter, distance};

/// Readings that keep coming this far apart, as during a blocking search, count at once, since
/// waiting for a second might miss the tap. A single such gap is only a sleep or a long redraw.
const SPARSE_MS: Range<u32> = 24..200;
/// A finger that has left its place is followed in steps of more than this many pixels.
const DRAG_SLOP: i32 = 2;

/// Turns a touch that jitters, slides and drops out into one [`Finger::Down`], a [`Finger::Moved`] for each real
/// move, and one [`Finger::Up`]: what a [`Keypad`](crate::Keypad) is to buttons.
///
/// ```
/// use embedded_graphics::geometry::{Point, Size};
/// use gomoku256_firmware_sim::{Calibration, Finger, Touchpad};
///
/// let mut touchpad = Touchpad::new(Calibration::for_pixels(Size::new(320, 240)));
/// let reading = |ms: u32| (ms < 500).then_some(Point::new(100 + (ms % 3) as i32, 50));
/// let events: Vec<_> = (0..600).filter_map(|ms| touchpad.update(ms, reading(ms))).collect();
/// assert_eq!(events, [Finger::Down(Point::new(101, 50)), Finger::Up]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Touchpad {
    calibration: Calibration,
    thresholds: Thresholds,
    read_at: u32,
    was_sparse: bool,
    touch: Option<Touch>,
}

/// From a finger's first contact until it has been gone for the whole gap.
#[derive(Clone, Debug, Default, PartialEq)]
struct Touch {
    filter: Filter,
    reported: Option<Report>,
    /// Since when there has been no contact.
    lost_at: Option<u32>,
    /// Whether this loss of contact has been reported.
    has_lifted: bool,
}

/// Where the finger was last said to be.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Report {
    Guess(Point),
    Resting(Point),
    Dragging(Point),
}

impl Touchpad {
    /// A touchpad whose readings become pixels by this calibration. Its thresholds are the
    /// [capacitive](Thresholds::CAPACITIVE) ones if that is [`Calibration::for_pixels`], and else the
    /// [resistive](Thresholds::RESISTIVE) ones.
    pub const fn new(calibration: Calibration) -> Self {
        let is_capacitive = calibration.is_for_pixels();
        let thresholds = if is_capacitive { Thresholds::CAPACITIVE } else { Thresholds::RESISTIVE };
        Self::with_thresholds(calibration, thresholds)
    }

    /// A touchpad with thresholds of the port's own.
    pub const fn with_thresholds(calibration: Calibration, thresholds: Thresholds) -> Self {
        Self { calibration, thresholds, read_at: 0, was_sparse: false, touch: None }
    }

    /// As [`update`](Self::update), for a controller that gives the pressure with each reading.
    pub fn update_with_pressure(
        &mut self,
        millis: u32,
        reading: Option<(Point, u16)>,
    ) -> Option<Finger> {
        let firm = reading.filter(|&(_, pressure)| pressure >= self.thresholds.least_pressure);
        self.update(millis, firm.map(|(reading, _)| reading))
    }

    /// Takes the controller's raw reading, or `None` if nothing presses, and returns an event if
    /// one is due. Call it every few milliseconds, unless the touchpad [`is_idle`](Self::is_idle).
    pub fn update(&mut self, millis: u32, reading: Option<Point>) -> Option<Finger> {
        let gap = millis.wrapping_sub(core::mem::replace(&mut self.read_at, millis));
        let is_sparse = SPARSE_MS.contains(&gap);
        let stays_sparse = core::mem::replace(&mut self.was_sparse, is_sparse) && is_sparse;
        match reading {
            Some(reading) => self.follow(millis, self.calibration.pixel(reading), stays_sparse),
            None => self.miss(millis),
        }
    }

    /// Whether nothing can happen until the screen is touched, so that the device may sleep.
    pub const fn is_idle(&self) -> bool {
        self.touch.is_none()
    }

    fn follow(&mut self, millis: u32, pixel: Point, counts_at_once: bool) -> Option<Finger> {
        let (touch, slop) = (self.touch.get_or_insert_default(), self.thresholds.slop);
        touch.lost_at = None;
        if touch.has_lifted && !self.thresholds.drops_out {
            // `Up` has been said, and this is too soon for another tap.
            return None;
        }
        touch.has_lifted = false;
        touch.filter.add(millis, pixel, &self.thresholds);
        let Some(at) = touch.filter.place(slop) else {
            // A guess shows the crosshair sooner, and is put right as soon as the place is known.
            let guess = touch.filter.resting_place(slop).or(counts_at_once.then_some(pixel));
            let at = guess.filter(|_| touch.reported.is_none())?;
            touch.reported = Some(Report::Guess(at));
            return Some(Finger::Down(at));
        };
        let (report, event) = match touch.reported {
            None => (Report::Resting(at), Some(Finger::Down(at))),
            Some(Report::Guess(was)) => {
                (Report::Resting(at), (was != at).then_some(Finger::Moved(at)))
            }
            Some(Report::Resting(was)) if distance(was, at) <= slop.into() => return None,
            Some(Report::Dragging(was)) if distance(was, at) <= DRAG_SLOP => return None,
            Some(_) => (Report::Dragging(at), Some(Finger::Moved(at))),
        };
        touch.reported = Some(report);
        event
    }

    fn miss(&mut self, millis: u32) -> Option<Finger> {
        let Thresholds { lift_ms, gap_ms, drops_out, .. } = self.thresholds;
        let touch = self.touch.as_mut()?;
        touch.filter.lose_contact();
        let absence_ms = millis.wrapping_sub(*touch.lost_at.get_or_insert(millis));
        let is_down = touch.reported.is_some();
        if absence_ms >= gap_ms.into() {
            let owes_up = is_down && (drops_out || !touch.has_lifted);
            self.touch = None;
            return owes_up.then_some(Finger::Up);
        }
        if !is_down || absence_ms < lift_ms.into() || touch.has_lifted {
            return None;
        }
        touch.has_lifted = true;
        Some(if drops_out { Finger::Lifting } else { Finger::Up })
    }
}
