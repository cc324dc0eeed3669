//! From each point's numbers to their sums and their peaks over the field, and back.

use gomoku256_core::engine::tuning::large::{NUMBERS, POOL_BITS, POOLED};

use crate::table::add_scaled;

const SHARE: f32 = 1.0 / (1 << POOL_BITS) as f32;
/// How far the means move towards those of a batch.
const RATE: f32 = 0.05;

pub(super) struct Pools {
    /// They are subtracted. With inputs that are all positive, half of the hidden units would die.
    pub(super) means: [f32; POOLED],
    /// The sum of what was left after that, and its count, since the last [`refresh`](Self::refresh).
    excess: [f32; POOLED],
    samples: f32,
    /// The last sample's.
    peaks: [f32; NUMBERS],
}

impl Pools {
    pub(super) const NEW: Self =
        Self { means: [0.0; _], excess: [0.0; _], samples: 0.0, peaks: [0.0; _] };

    /// The sums and then the peaks, less their means.
    #[inline(always)]
    pub(super) fn forward(&mut self, points: &[[f32; NUMBERS]]) -> [f32; POOLED] {
        let (mut sums, mut peaks) = ([0.0; NUMBERS], [0.0; NUMBERS]);
        for numbers in points {
            add_scaled(&mut sums, numbers, SHARE);
        }
        for numbers in points {
            for index in 0..NUMBERS {
                // Unlike `max`, this is one instruction.
                peaks[index] =
                    if peaks[index] > numbers[index] { peaks[index] } else { numbers[index] };
            }
        }
        self.peaks = peaks;
        let mut pooled = [0.0; POOLED];
        pooled.copy_from_slice([sums, peaks].as_flattened());
        add_scaled(&mut pooled, &self.means, -1.0);
        add_scaled(&mut self.excess, &pooled, 1.0);
        self.samples += 1.0;
        pooled
    }

    /// The errors of one point's numbers in the last sample.
    #[inline(always)]
    pub(super) fn backward(
        &self,
        numbers: &[f32; NUMBERS],
        errors: &[f32; POOLED],
    ) -> [f32; NUMBERS] {
        let mut own = [0.0; NUMBERS];
        for index in 0..NUMBERS {
            let (of_sum, of_peak) = (errors[index], errors[NUMBERS + index]);
            own[index] =
                SHARE * of_sum + if numbers[index] == self.peaks[index] { of_peak } else { 0.0 };
        }
        own
    }

    pub(super) fn refresh(&mut self) {
        add_scaled(&mut self.means, &self.excess, RATE / self.samples.max(1.0));
        *self = Self { means: self.means, ..Self::NEW };
    }
}
