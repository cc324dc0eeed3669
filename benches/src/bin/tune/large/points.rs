//! The layers that give each point its numbers. The forward pass uses the engine's integer code.

use aligned_vec::{AVec, avec};
use fastrand::Rng;
use gomoku256_core::engine::tuning::large::{
    CHANNELS, CONTEXT, Description, GateWeights, Gates, Grid, NUMBERS, PAIRS, POINT_BITS, Simd,
    VECTORS, line_sum,
};

use super::dense::clip_backward;
use super::embeddings;
use super::samples::Sample;
use crate::sharing;
use crate::table::{Format, Method, Table, add_scaled};

const BOTH: usize = 2 * CHANNELS;
const ONE: f32 = (1 << POINT_BITS) as f32;
const CEILING: f32 = i8::MAX as f32 / ONE;
const NO_GATES: GateWeights = GateWeights { weights: [[0; _]; _], biases: [0; _] };

pub(super) struct Points {
    embeddings: Table,
    gates: Table,
    biases: Table,
    /// The tables again, as the engine has them.
    embedding_bytes: AVec<[i8; CHANNELS]>,
    gate_integers: Box<Gates>,
    /// The last sample's.
    descriptions: Box<Grid<Description>>,
    /// For each point of the last sample.
    pub(super) numbers: AVec<[f32; NUMBERS]>,
    /// Of those numbers. The caller sets them.
    pub(super) errors: AVec<[f32; NUMBERS]>,
    /// The error of each point's sum along one line. The last, for no point, stays zero.
    line_errors: AVec<[f32; BOTH]>,
    /// The one that the gates last learned from.
    direction: usize,
}

impl Points {
    pub(super) fn new(random: &mut Rng) -> Self {
        let (limit, method) = (i8::MAX.into(), Method::Adam);
        let embedding = Format { one: ONE, limit, rate: 0.005, decay: 0.4, method };
        let gate = Format { rate: 0.004, decay: 0.02, ..embedding };
        let bias = Format { one: ONE * ONE, limit: i16::MAX.into(), ..gate };
        let embeddings =
            Table::new(embeddings::parts(), CHANNELS, embedding).scattered(0.015, random);
        Self {
            embedding_bytes: avec![[0; CHANNELS]; embeddings.weights.len() / CHANNELS],
            embeddings,
            gates: Table::new(sharing::gates(), CHANNELS, gate).scattered(0.06, random),
            biases: Table::plain(1, CONTEXT, bias).scattered(0.12, random),
            gate_integers: Box::new(Gates::new(&NO_GATES)),
            descriptions: Box::new(Grid::filled(Description::NONE)),
            numbers: avec![[0.0; _]; 256],
            errors: avec![[0.0; _]; 256],
            line_errors: avec![[0.0; _]; 256],
            direction: 0,
        }
    }

    /// In the order of the file.
    pub(super) fn tables(&mut self) -> [&mut Table; 3] {
        [&mut self.embeddings, &mut self.gates, &mut self.biases]
    }

    pub(super) fn refresh(&mut self) {
        to_bytes(&self.embeddings, &mut self.embedding_bytes);
        let mut gates = NO_GATES;
        to_bytes(&self.gates, &mut gates.weights);
        for (bias, integer) in gates.biases.iter_mut().zip(self.biases.integers()) {
            *bias = integer as i16;
        }
        *self.gate_integers = Gates::new(&gates);
    }

    /// Fills the first of [`numbers`](Self::numbers), one for each point of the sample.
    #[inline(always)]
    pub(super) fn forward(&mut self, simd: impl Simd, sample: &Sample) {
        *self.descriptions = Grid::filled(Description::NONE);
        for spot in &sample.spots {
            let mut embeddings = [[[0; CHANNELS]; 2]; 6];
            for (side, rows) in spot.rows.iter().enumerate() {
                for (embedding, &row) in embeddings.iter_mut().zip(rows) {
                    embedding[side] = self.embedding_bytes[usize::from(row)];
                }
            }
            self.descriptions[spot.point] = Description::sum(simd, embeddings.each_ref());
        }
        for (spot, numbers) in sample.spots.iter().zip(self.numbers.iter_mut()) {
            let context =
                self.gate_integers.context(simd, &self.descriptions, spot.point, &spot.pairs);
            to_floats(self.descriptions[spot.point].0.as_flattened(), &mut numbers[..BOTH]);
            to_floats(context.0.as_flattened(), &mut numbers[BOTH..]);
        }
    }

    /// Adds the gradient for the [`errors`](Self::errors) of the last sample's numbers.
    #[inline(always)]
    pub(super) fn backward(&mut self, simd: impl Simd, sample: &Sample) {
        self.backward_own(sample);
        let mut places = Grid::filled(u8::MAX);
        for (place, spot) in sample.spots.iter().enumerate() {
            places[spot.point] = place as u8;
        }
        for direction in 0..4 {
            self.backward_lines(sample, direction);
            // Being neighbours is mutual, so a point's error comes from its own neighbours' sums.
            for (spot, errors) in sample.spots.iter().zip(self.errors.iter_mut()) {
                let mut sum: [f32; BOTH] = errors.as_chunks().0[0];
                for &place in places.neighbors(spot.point, direction) {
                    add_scaled(&mut sum, &self.line_errors[usize::from(place)], 1.0);
                }
                errors[..BOTH].copy_from_slice(&sum);
            }
        }

        // The gates are few, so one direction in turn teaches them enough, in a quarter of the time.
        self.direction = (self.direction + 1) % 4;
        self.backward_gates(simd, sample, self.direction);

        let gradients = self.embeddings.gradient.as_chunks_mut::<CHANNELS>().0;
        for ((spot, errors), numbers) in sample.spots.iter().zip(&*self.errors).zip(&*self.numbers)
        {
            let mut errors: [f32; BOTH] = errors.as_chunks().0[0];
            clip_backward(&mut errors, numbers, [0.0, CEILING]);
            for (&errors, rows) in errors.as_chunks::<CHANNELS>().0.iter().zip(&spot.rows) {
                for &row in rows {
                    add_scaled(&mut gradients[usize::from(row)], &errors, 1.0);
                }
            }
        }
    }

    /// From each context back to its bias and its own point's description.
    #[inline(always)]
    fn backward_own(&mut self, sample: &Sample) {
        let gate = self.gates.weights.as_chunks::<CHANNELS>().0[PAIRS];
        let (mut gate_gradient, mut bias_gradient) = ([0.0; CHANNELS], [0.0; CONTEXT]);
        for (errors, numbers) in self.errors.iter_mut().zip(&self.numbers[..sample.spots.len()]) {
            clip_backward(&mut errors[BOTH..], &numbers[BOTH..], [0.0, CEILING]);
            for side in 0..2 {
                add_scaled(&mut bias_gradient, &errors[BOTH + side * CONTEXT..], 1.0);
                let products = product_errors(errors, side);
                add_products(&mut gate_gradient, &products, &numbers.as_chunks().0[side]);
                add_products(&mut errors.as_chunks_mut().0[side], &products, &gate);
            }
        }
        add_scaled(&mut self.gates.gradient[PAIRS * CHANNELS..], &gate_gradient, 1.0);
        add_scaled(&mut self.biases.gradient, &bias_gradient, 1.0);
    }

    /// From each context back to its sum in one direction, as if that never saturated.
    #[inline(always)]
    fn backward_lines(&mut self, sample: &Sample, direction: usize) {
        let gates = self.gates.weights.as_chunks::<CHANNELS>().0;
        let points = sample.spots.iter().zip(&*self.errors);
        for ((spot, errors), line_errors) in points.zip(self.line_errors.iter_mut()) {
            for (side, line_errors) in line_errors.as_chunks_mut().0.iter_mut().enumerate() {
                let (mut products, gate) =
                    (product_errors(errors, side), &gates[spot.pair(direction, side)]);
                for channel in 0..CHANNELS {
                    products[channel] *= gate[channel];
                }
                *line_errors = products;
            }
        }
    }

    /// From each context back to its gate in one direction, which stands for all four.
    #[inline(always)]
    fn backward_gates(&mut self, simd: impl Simd, sample: &Sample, direction: usize) {
        let gradients = self.gates.gradient.as_chunks_mut::<CHANNELS>().0;
        for (spot, errors) in sample.spots.iter().zip(&*self.errors) {
            let mut line = [[0_u8; CHANNELS]; 2];
            for index in 0..VECTORS {
                let sum = line_sum(simd, &self.descriptions, spot.point, direction, index);
                simd.store(&mut line, index, sum);
            }
            for (side, line) in line.iter().enumerate() {
                let mut sums = [0.0; CHANNELS];
                to_floats(line, &mut sums);
                sums.iter_mut().for_each(|sum| *sum *= 4.0);
                let gradient = &mut gradients[spot.pair(direction, side)];
                add_products(gradient, &product_errors(errors, side), &sums);
            }
        }
    }
}

/// Works on a copy, which the compiler knows to alias nothing and so can vectorise.
#[inline(always)]
fn add_products(sums: &mut [f32; CHANNELS], left: &[f32; CHANNELS], right: &[f32; CHANNELS]) {
    let mut copy = *sums;
    for channel in 0..CHANNELS {
        copy[channel] += left[channel] * right[channel];
    }
    *sums = copy;
}

/// The error of each product that goes into one side's context. Two neighbours share one.
#[inline(always)]
fn product_errors(errors: &[f32; NUMBERS], side: usize) -> [f32; CHANNELS] {
    let mut products = [0.0; CHANNELS];
    for (two, &error) in products.as_chunks_mut().0.iter_mut().zip(&errors[BOTH + side * CONTEXT..])
    {
        *two = [error; 2];
    }
    products
}

#[inline(always)]
fn to_floats(bytes: &[impl Copy + Into<f32>], floats: &mut [f32]) {
    for (float, &byte) in floats.iter_mut().zip(bytes) {
        *float = byte.into() / ONE;
    }
}

fn to_bytes(table: &Table, rows: &mut [[i8; CHANNELS]]) {
    // Adding this leaves a small whole number in the low bits, and unlike a cast it vectorises.
    const ROUNDER: f32 = (3 << 22) as f32;
    for (byte, weight) in rows.as_flattened_mut().iter_mut().zip(&*table.weights) {
        *byte = (weight * ONE + ROUNDER).to_bits() as i8;
    }
}
