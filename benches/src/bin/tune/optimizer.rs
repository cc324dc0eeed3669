//! Gradient descent, on one thread, in a fixed order and with `libm`, so that every machine gets
//! the same bits.

use std::borrow::Borrow;

use fastrand::Rng;
use gomoku256_core::engine::tuning::large::{InstructionSet, Simd};
use gomoku256_core::with_simd;

use crate::table::Table;

/// A model that reports `N` losses.
pub(crate) trait Model<const N: usize> {
    type Sample;
    const LOSSES: [&str; N];
    /// Samples to a step.
    const BATCH: usize = 512;
    /// The steps over which the rate rises at first.
    const WARM_UP: f32 = 200.0;

    fn tables(&mut self) -> Vec<&mut Table>;

    /// Called when the weights have changed.
    fn refresh(&mut self) {}

    /// Returns a sample's losses, and adds its gradient to the tables.
    fn learn(&mut self, sample: &Self::Sample) -> [f32; N];
}

/// `shuffled` gives the `count` samples of one epoch.
pub(crate) fn fit<const N: usize, M: Model<N>, I: Iterator<Item: Borrow<M::Sample>>>(
    mut model: M,
    count: usize,
    mut shuffled: impl FnMut(&mut Rng) -> I,
    held_out: &[M::Sample],
    epochs: u32,
) -> M {
    let (mut random, set) = (Rng::with_seed(0), InstructionSet::best());
    let steps = epochs as usize * count.div_ceil(M::BATCH);
    let mut step = 0;
    for epoch in 1..=epochs {
        let (mut samples, mut losses, mut tests) = (shuffled(&mut random), [0.0; N], [0.0; N]);
        for _ in 0..count.div_ceil(M::BATCH) {
            learn(&mut model, samples.by_ref().take(M::BATCH), &mut losses);
            step += 1;
            let pace = (step as f32 / M::WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32);
            for table in model.tables() {
                with_simd!(set, |_simd| table.step(pace));
            }
            model.refresh();
        }
        learn(&mut model, held_out.iter(), &mut tests);
        model.tables().into_iter().for_each(|table| table.gradient.fill(0.0));
        for ((name, loss), test) in M::LOSSES.iter().zip(losses).zip(tests) {
            let (loss, test) = (loss / count as f64, test / held_out.len() as f64);
            eprintln!("{name} epoch {epoch}: loss {loss:.5}, held out {test:.5}");
        }
    }
    model
}

fn learn<const N: usize, M: Model<N>>(
    model: &mut M,
    samples: impl Iterator<Item: Borrow<M::Sample>>,
    totals: &mut [f64; N],
) {
    for sample in samples {
        for (total, loss) in totals.iter_mut().zip(model.learn(sample.borrow())) {
            *total += f64::from(loss);
        }
    }
}

/// Unlike `Rng::shuffle`, the same at every pointer width.
pub(crate) fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, random.u32(..=index as u32) as usize);
    }
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}
