//! From a touch controller's readings to a [`Finger`].

mod calibration;

use core::ops::Range;

use embedded_graphics::geometry::Point;

pub use calibration::{Calibration, Rotation};

use crate::input::Finger;

/// A touch counts once it has lasted this long.
const SETTLE_MS: u32 = 12;
/// A light finger loses contact for less than this.
const LIFT_MS: u32 = 24;
/// Readings that keep coming this far apart, as during a blocking search, count at once, since
/// waiting for a second might miss the tap. A single such gap is only a sleep or a long redraw.
const SPARSE_MS: Range<u32> = LIFT_MS..200;
/// The first and last readings of a resistive touch are wild; a median drops two of these.
const SAMPLES: usize = 5;
/// The fewest readings whose median drops a wild one.
const LEAST_SAMPLES: usize = 3;
/// A finger that has not left its place by more than this many pixels is only trembling.
const SLOP: i32 = 6;
/// Once it has, it is followed in steps of more than this.
const DRAG_SLOP: i32 = 2;

/// Turns a held, jittering touch into one [`Finger::Down`], a [`Finger::Moved`] for each real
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touchpad {
    calibration: Calibration,
    read_at: u32,
    was_sparse: bool,
    contact: Option<Contact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Contact {
    first_at: u32,
    last_at: u32,
    /// The latest pixels, the newest first, of which `count` are in use.
    samples: [Point; SAMPLES],
    count: usize,
    /// Where the finger was last said to be, and how far it may stray from there.
    reported: Option<(Point, i32)>,
}

impl Touchpad {
    /// A touchpad whose readings become pixels by this calibration.
    pub const fn new(calibration: Calibration) -> Self {
        Self { calibration, read_at: 0, was_sparse: false, contact: None }
    }

    /// Takes the controller's raw reading, or `None` if nothing presses, and returns an event if
    /// one is due. Call it every few milliseconds, unless the touchpad [`is_idle`](Self::is_idle).
    pub fn update(&mut self, millis: u32, reading: Option<Point>) -> Option<Finger> {
        let gap = millis.wrapping_sub(core::mem::replace(&mut self.read_at, millis));
        let is_sparse = SPARSE_MS.contains(&gap);
        let stays_sparse = core::mem::replace(&mut self.was_sparse, is_sparse) && is_sparse;
        let Some(reading) = reading else {
            let lifted = self.contact.take_if(|contact| {
                contact.reported.is_none() || millis.wrapping_sub(contact.last_at) >= LIFT_MS
            });
            return lifted?.reported.map(|_| Finger::Up);
        };
        let contact = self.contact.get_or_insert(Contact {
            first_at: millis,
            last_at: millis,
            samples: [Point::zero(); SAMPLES],
            count: 0,
            reported: None,
        });
        contact.add(millis, self.calibration.pixel(reading));
        let at = contact.median();
        let has_settled =
            millis.wrapping_sub(contact.first_at) >= SETTLE_MS && contact.count >= LEAST_SAMPLES;
        let (event, slop) = match contact.reported {
            None if has_settled || stays_sparse => (Finger::Down(at), SLOP),
            Some((was, slop)) if (at - was).abs().x.max((at - was).abs().y) > slop => {
                (Finger::Moved(at), DRAG_SLOP)
            }
            _ => return None,
        };
        contact.reported = Some((at, slop));
        Some(event)
    }

    /// Whether nothing can happen until the screen is touched, so that the device may sleep.
    pub const fn is_idle(&self) -> bool {
        self.contact.is_none()
    }
}

impl Contact {
    fn add(&mut self, millis: u32, pixel: Point) {
        self.samples.copy_within(..SAMPLES - 1, 1);
        self.samples[0] = pixel;
        self.last_at = millis;
        self.count = SAMPLES.min(self.count + 1);
    }

    /// The median of each coordinate. If the count is even, the oldest sample is left out.
    fn median(&self) -> Point {
        let samples = &self.samples[..(self.count - 1) | 1];
        let middle = |axis: usize| {
            let values = samples.iter().map(move |sample| sample[axis]);
            let has_half_at_or_below = |value: &i32| {
                values.clone().filter(|other| other <= value).count() > samples.len() / 2
            };
            values.clone().filter(has_half_at_or_below).fold(i32::MAX, i32::min)
        };
        Point::new(middle(0), middle(1))
    }
}
