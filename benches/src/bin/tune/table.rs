//! Weights that learn by Adam or Muon, and are rounded to the engine's integers at every step.

use aligned_vec::{AVec, avec};
use fastrand::Rng;

use crate::muon;

/// How a table is stored in the engine, and how fast it learns.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The integer that stands for 1.0.
    pub(crate) one: f32,
    /// The largest integer.
    pub(crate) limit: f32,
    pub(crate) rate: f32,
    /// How hard a parameter is pulled towards zero.
    pub(crate) decay: f32,
    pub(crate) method: Method,
}

/// How a gradient becomes a step.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// Each parameter by itself.
    Adam,
    /// The table as one matrix; see [`muon`].
    Muon,
}

/// For each row of weights, the rows of parameters that add up to it. Other rows may share them.
pub(crate) type Parts = Vec<Vec<usize>>;

pub(crate) struct Table {
    /// Aligned, like the gradient, so that a row takes as few cache lines as it can.
    pub(crate) weights: AVec<f32>,
    pub(crate) gradient: AVec<f32>,
    width: usize,
    format: Format,
    parts: Parts,
    parameters: Parameters,
}

struct Parameters {
    values: Vec<f32>,
    gradient: Vec<f32>,
    means: Vec<f32>,
    mean_squares: Vec<f32>,
}

impl Table {
    pub(crate) fn new(parts: Parts, width: usize, format: Format) -> Self {
        let shared_rows = parts.iter().flatten().max().map_or(0, |last| last + 1);
        let weights = avec![0.0; parts.len() * width];
        let [values, gradient, means, mean_squares] =
            [(); 4].map(|()| vec![0.0; shared_rows * width]);
        let parameters = Parameters { values, gradient, means, mean_squares };
        Self { gradient: weights.clone(), weights, width, format, parts, parameters }
    }

    /// A table whose rows share nothing.
    pub(crate) fn plain(rows: usize, width: usize, format: Format) -> Self {
        Self::new((0..rows).map(|row| vec![row]).collect(), width, format)
    }

    /// Starts every parameter within `spread` of zero.
    pub(crate) fn scattered(mut self, spread: f32, random: &mut Rng) -> Self {
        self.parameters.values.fill_with(|| (2.0 * random.f32() - 1.0) * spread);
        self.step(0.0);
        self
    }

    pub(crate) fn integers(&self) -> Vec<i32> {
        self.weights.iter().map(|weight| (weight * self.format.one).round() as i32).collect()
    }

    /// Takes its weights off the front of `integers`.
    #[cfg(test)]
    pub(crate) fn load(&mut self, integers: &mut impl Iterator<Item = i16>) {
        self.weights.fill_with(|| f32::from(integers.next().unwrap()) / self.format.one);
    }

    /// Follows the gradient and clears it. `pace` scales the rate.
    #[inline(always)]
    pub(crate) fn step(&mut self, pace: f32) {
        let (Format { one, limit, rate, decay, method }, width) = (self.format, self.width);
        for (gradient, weight) in self.gradient.iter_mut().zip(self.weights.iter()) {
            // A weight at its limit is pushed no further out.
            let is_free = (weight.abs() * one < limit - 0.5) | (weight * *gradient > 0.0);
            *gradient = if is_free { *gradient } else { 0.0 };
        }
        for (row, parts) in self.gradient.chunks_exact_mut(width).zip(&self.parts) {
            for part in parts {
                add_scaled(&mut self.parameters.gradient[part * width..][..width], row, 1.0);
            }
            row.fill(0.0);
        }
        match method {
            Method::Adam => self.parameters.adam(pace * rate, decay),
            Method::Muon => self.parameters.muon(pace * rate, decay, width),
        }
        self.weights.fill(0.0);
        for (row, parts) in self.weights.chunks_exact_mut(width).zip(&self.parts) {
            for part in parts {
                add_scaled(row, &self.parameters.values[part * width..][..width], 1.0);
            }
        }
        for weight in self.weights.iter_mut() {
            *weight = (*weight * one).round().max(-limit).min(limit) / one;
        }
    }
}

impl Parameters {
    #[inline(always)]
    fn adam(&mut self, rate: f32, decay: f32) {
        let Self { values, gradient, means, mean_squares } = self;
        for ((value, gradient), (mean, mean_square)) in
            values.iter_mut().zip(gradient).zip(means.iter_mut().zip(mean_squares))
        {
            let gradient = std::mem::take(gradient) + decay * *value;
            *mean = flushed(*mean + 0.1 * (gradient - *mean));
            *mean_square = flushed(*mean_square + 0.005 * (gradient * gradient - *mean_square));
            *value = flushed(*value - rate * *mean / (mean_square.sqrt() + 0.03));
        }
    }

    #[inline(always)]
    fn muon(&mut self, rate: f32, decay: f32, width: usize) {
        let Self { values, gradient, means, .. } = self;
        for (gradient, mean) in gradient.iter_mut().zip(means) {
            *mean = flushed(*mean + 0.05 * (*gradient - *mean));
            // Nesterov's momentum: the mean as it would be after one more such gradient.
            *gradient = *mean + 0.05 * (*gradient - *mean);
        }
        muon::orthogonalise(gradient, width);
        // This makes a step about as long as one of Adam's.
        let scale = 0.2 * (width.max(values.len() / width) as f32).sqrt();
        for (value, direction) in values.iter_mut().zip(gradient) {
            *value -= rate * (scale * std::mem::take(direction) + decay * *value);
        }
    }
}

/// Unused parameters decay towards subnormal numbers, which are slow.
#[inline(always)]
fn flushed(value: f32) -> f32 {
    if value.abs() < 1e-15 { 0.0 } else { value }
}

#[inline(always)]
pub(crate) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}
