//! Where a finger is, from readings that jitter, and that slide as it lands and as it lifts.

use embedded_graphics::geometry::Point;
use heapless::{Deque, HistoryBuf};

use super::Thresholds;

/// Of the readings in each such time, the first is kept, so that a median spans the same time
/// however often a port reads.
const SAMPLE_MS: u32 = 4;
/// A median of these drops two wild readings.
const SAMPLES: usize = 5;
/// So many wild readings hardly ever agree.
const LEAST_SAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    /// When the present contact was made, and its latest sample's time.
    contact: Option<(u32, u32)>,
    /// Samples that may yet turn out to be the contact's last, with their times.
    recent: Deque<(u32, Point), 32>,
    /// Samples that the contact has outlasted.
    sound: HistoryBuf<Point, SAMPLES>,
}

impl Filter {
    pub(super) fn add(&mut self, millis: u32, pixel: Point, thresholds: &Thresholds) {
        let (made_at, sampled_at) = self.contact.get_or_insert((millis, millis));
        let is_due = millis / SAMPLE_MS != core::mem::replace(sampled_at, millis) / SAMPLE_MS;
        if is_due && millis.wrapping_sub(*made_at) >= thresholds.landing_ms.into() {
            // It is full only if `leaving_ms` is past its limit, and then the sample is dropped.
            let _ = self.recent.push_back((millis, pixel));
        }
        while let Some(&(at, pixel)) = self.recent.front()
            && millis.wrapping_sub(at) >= thresholds.leaving_ms.into()
        {
            self.recent.pop_front();
            self.sound.write(pixel);
        }
    }

    pub(super) fn lose_contact(&mut self) {
        self.contact = None;
        self.recent.clear();
    }

    /// Where the finger has surely been: the median, if enough samples bear it out.
    pub(super) fn place(&self, slop: u16) -> Option<Point> {
        let middle = median(self.sound.as_slice())?;
        let near = self.sound.iter().filter(|&&sample| distance(sample, middle) <= slop.into());
        (near.count() >= LEAST_SAMPLES).then_some(middle)
    }

    /// Where the finger is, if its first samples agree: then they are no slide. This is known
    /// sooner than the [`place`](Self::place).
    pub(super) fn resting_place(&self, slop: u16) -> Option<Point> {
        let mut first = self.recent.iter().map(|&(_, pixel)| pixel);
        let samples = [first.next()?, first.next()?, first.next()?];
        let [a, b, c] = samples;
        let agree = [(a, b), (b, c), (a, c)].iter().all(|&(a, b)| distance(a, b) <= slop.into());
        median(&samples).filter(|_| agree)
    }
}

/// Along the axis on which it is greater.
pub(super) fn distance(from: Point, to: Point) -> i32 {
    let Point { x, y } = (to - from).abs();
    x.max(y)
}

/// Of each coordinate.
fn median(samples: &[Point]) -> Option<Point> {
    let middle = |axis: usize| {
        let values = samples.iter().map(move |sample| sample[axis]);
        let has_half_at_or_below =
            |value: &i32| values.clone().filter(|other| other <= value).count() > samples.len() / 2;
        values.clone().filter(has_half_at_or_below).min()
    };
    Some(Point::new(middle(0)?, middle(1)?))
}
