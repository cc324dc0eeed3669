//! The engine's evaluation network, in floating point and with its gradient.

use fastrand::Rng;
use gomoku256_core::engine::tuning::{CHANNELS, HIDDEN, WEIGHT_ONE};

use super::samples::Sample;
use crate::optimizer::{Model, sigmoid};
use crate::sharing;
use crate::table::Method::Adam;
use crate::table::{Format, Table, add_scaled};

const INPUTS: usize = 2 * CHANNELS;
const ONE: f32 = WEIGHT_ONE as f32;

pub(super) struct Value {
    pub(super) embeddings: Table,
    pub(super) hidden_weights: Table,
    pub(super) hidden_biases: Table,
    pub(super) output_weights: Table,
    pub(super) output_bias: Table,
}

impl Value {
    pub(super) fn new() -> Self {
        let random = &mut Rng::with_seed(0);
        // The limits keep the engine's 32-bit sums from overflowing on any board.
        let embedding = Format { one: ONE, limit: 127.0, rate: 0.0006, decay: 1e-3, method: Adam };
        let weight = Format { limit: 511.0, rate: 0.003, ..embedding };
        let bias = Format { one: ONE * ONE, limit: 1e6, rate: 0.006, ..embedding };
        Self {
            embeddings: Table::new(sharing::shapes(), CHANNELS, embedding).scattered(0.006, random),
            hidden_weights: Table::plain(HIDDEN, INPUTS, weight).scattered(0.4, random),
            hidden_biases: Table::plain(1, HIDDEN, bias),
            output_weights: Table::plain(1, HIDDEN, weight).scattered(0.3, random),
            output_bias: Table::plain(1, 1, bias),
        }
    }
}

impl Model<1> for Value {
    type Sample = Sample;
    const LOSSES: [&str; 1] = ["value"];

    fn tables(&mut self) -> Vec<&mut Table> {
        let Self { embeddings, hidden_weights, hidden_biases, output_weights, output_bias } = self;
        vec![embeddings, hidden_weights, hidden_biases, output_weights, output_bias]
    }

    fn learn(&mut self, sample: &Sample) -> [f32; 1] {
        let mut inputs = [[0.0; CHANNELS]; 2];
        let embeddings = self.embeddings.weights.as_chunks::<CHANNELS>().0;
        for (input, shapes) in inputs.iter_mut().zip(&sample.shapes) {
            for &(shape, count) in shapes {
                add_scaled(input, &embeddings[usize::from(shape)], count.into());
            }
        }
        let inputs = inputs.as_flattened();
        let hidden_weights = self.hidden_weights.weights.as_chunks::<INPUTS>().0;
        let hidden: [f32; HIDDEN] = std::array::from_fn(|unit| {
            (dot(inputs, &hidden_weights[unit]) + self.hidden_biases.weights[unit]).max(0.0)
        });
        let expected =
            sigmoid(dot(&hidden, &self.output_weights.weights) + self.output_bias.weights[0]);

        // The cross-entropy's gradient at the logit.
        let error = expected - sample.target;
        self.output_bias.gradient[0] += error;
        add_scaled(&mut self.output_weights.gradient, &hidden, error);
        let mut input_errors = [[0.0; CHANNELS]; 2];
        for (unit, gradient) in
            self.hidden_weights.gradient.as_chunks_mut::<INPUTS>().0.iter_mut().enumerate()
        {
            let error =
                if hidden[unit] > 0.0 { error * self.output_weights.weights[unit] } else { 0.0 };
            self.hidden_biases.gradient[unit] += error;
            add_scaled(gradient, inputs, error);
            add_scaled(input_errors.as_flattened_mut(), &hidden_weights[unit], error);
        }
        let gradients = self.embeddings.gradient.as_chunks_mut::<CHANNELS>().0;
        for (errors, shapes) in input_errors.iter().zip(&sample.shapes) {
            for &(shape, count) in shapes {
                add_scaled(&mut gradients[usize::from(shape)], errors, count.into());
            }
        }
        [error * error]
    }
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
