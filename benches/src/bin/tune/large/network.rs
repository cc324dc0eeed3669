//! The large network in floating point, with its gradient.

use fastrand::Rng;
use gomoku256_core::engine::tuning::STEPS;
use gomoku256_core::engine::tuning::large::{
    HIDDEN, HIDDEN_LIMIT, InstructionSet, LAYER_BITS, NUMBERS, OUTPUTS, POLICY_BITS, POOLED,
    RULED_SHAPES, SETTINGS, Simd, VALUE_HIDDEN, WEIGHT_LIMIT,
};
use gomoku256_core::with_simd;

use super::dense::{clip, clip_backward, dot, layer, layer_backward};
use super::points::Points;
use super::pools::Pools;
use super::samples::{Move, Sample};
use crate::optimizer::{Model, sigmoid};
use crate::sharing::{self, joined};
use crate::table::{Format, Method, Table, add_scaled};

const LAYER_ONE: f32 = (1 << LAYER_BITS) as f32;
const POLICY_CEILING: f32 = i8::MAX as f32 / (1 << POLICY_BITS) as f32;
const HIDDEN_CEILING: f32 = HIDDEN_LIMIT as f32 / LAYER_ONE;
/// How much the evaluation's loss counts, beside the ratings'.
const VALUE_WEIGHT: f32 = 6.0;
/// How much the loss of the upside and the downside counts.
const UNCERTAINTY_WEIGHT: f32 = 0.1;
/// Beyond this logit a game is as good as decided.
const DECIDED: f32 = 4.0;

/// The tables are those of the engine's `Weights`.
pub(super) struct Network {
    points: Points,
    pools: Pools,
    hidden: Table,
    hidden_biases: Table,
    value_hidden: Table,
    value_hidden_biases: Table,
    outputs: Table,
    policy: Table,
    policy_biases: Table,
    shapes: Table,
    steps: Table,
    set: InstructionSet,
}

/// The dense layers' outputs for one sample.
pub(super) struct Pass {
    pooled: [f32; POOLED],
    hidden: [f32; HIDDEN],
    value_hidden: [f32; VALUE_HIDDEN],
    policy: [f32; NUMBERS],
    /// The logit of the mover's expected share of the point, and how far it should rise and fall.
    pub(super) outputs: [f32; OUTPUTS],
    /// A logit for each move, then zeros.
    pub(super) ratings: [f32; 256],
}

impl Network {
    pub(super) fn new() -> Self {
        let random = &mut Rng::with_seed(0);
        let (one, limit) = (LAYER_ONE, WEIGHT_LIMIT.into());
        let layer = Format { one, limit, rate: 0.004, decay: 0.02, method: Method::Adam };
        let matrix = Format { rate: 0.005, decay: 0.05, method: Method::Muon, ..layer };
        let rating = Format { limit: 4.0 * LAYER_ONE, rate: 0.005, ..layer };
        let shapes = sharing::ruled_shapes;
        let settings = (0..SETTINGS).map(|setting| vec![setting, SETTINGS]).collect();
        let mut network = Self {
            points: Points::new(random),
            pools: Pools::NEW,
            hidden: Table::plain(HIDDEN, POOLED, matrix).scattered(0.05, random),
            hidden_biases: Table::new(settings, HIDDEN, layer),
            value_hidden: Table::plain(VALUE_HIDDEN, HIDDEN, matrix).scattered(0.2, random),
            value_hidden_biases: Table::plain(1, VALUE_HIDDEN, layer),
            outputs: Table::plain(OUTPUTS, VALUE_HIDDEN, layer).scattered(0.2, random),
            policy: Table::plain(NUMBERS, HIDDEN, matrix).scattered(0.02, random),
            policy_biases: Table::plain(2, NUMBERS, layer).scattered(0.2, random),
            shapes: Table::new(joined([shapes(), shapes()]), 2, rating),
            steps: Table::new(joined([sharing::steps(), sharing::steps()]), 1, rating),
            set: InstructionSet::best(),
        };
        network.refresh();
        network
    }

    /// Moves the means that the pools subtract into the biases, since the engine subtracts none.
    pub(super) fn fold_means(&mut self) {
        let means = std::mem::replace(&mut self.pools, Pools::NEW).means;
        for biases in self.hidden_biases.weights.chunks_mut(HIDDEN) {
            for (bias, weights) in biases.iter_mut().zip(self.hidden.weights.chunks(POOLED)) {
                *bias -= dot(&means, weights);
            }
        }
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, simd: impl Simd, sample: &Sample) -> Pass {
        self.points.forward(simd, sample);
        let numbers = &self.points.numbers[..sample.spots.len()];
        let pooled = self.pools.forward(numbers);
        let mut hidden = layer(&self.hidden, &self.hidden_biases, sample.setting, &pooled);
        clip(&mut hidden, [0.0, HIDDEN_CEILING]);
        let mut policy =
            layer(&self.policy, &self.policy_biases, sample.threatened.into(), &hidden);
        clip(&mut policy, [-POLICY_CEILING, POLICY_CEILING]);
        let mut ratings = [0.0; 256];
        for (rating, option) in ratings.iter_mut().zip(&sample.moves) {
            if let Some(place) = option.place {
                *rating = dot(&policy, &numbers[usize::from(place)]);
            }
            for (shape, step) in cells(option, sample.threatened) {
                *rating += self.shapes.weights[shape] + self.steps.weights[step];
            }
        }
        let mut value_hidden = layer(&self.value_hidden, &self.value_hidden_biases, 0, &hidden);
        clip(&mut value_hidden, [0.0, HIDDEN_CEILING]);
        let outputs = std::array::from_fn(|row| {
            dot(&value_hidden, &self.outputs.weights[row * VALUE_HIDDEN..])
        });
        Pass { pooled, hidden, value_hidden, policy, outputs, ratings }
    }

    /// Each error is the cross-entropy's gradient at some layer's output.
    #[inline(always)]
    fn backward(&mut self, simd: impl Simd, sample: &Sample, pass: &Pass) -> [f32; 3] {
        let odds = &mut { pass.ratings }[..sample.moves.len()];
        odds.iter_mut().for_each(|logit| *logit = libm::expf(*logit));
        let total: f32 = odds.iter().sum();
        let (mut point_errors, mut policy_errors) = ([0.0; 256], [0.0; NUMBERS]);
        for (index, (option, odds)) in sample.moves.iter().zip(&*odds).enumerate() {
            let error = odds / total - f32::from(index == 0);
            for (shape, step) in cells(option, sample.threatened) {
                self.shapes.gradient[shape] += error;
                self.steps.gradient[step] += error;
            }
            if let Some(place) = option.place.map(usize::from) {
                point_errors[place] = error;
                add_scaled(&mut policy_errors, &self.points.numbers[place], error);
            }
        }

        let [value, upside, downside] = pass.outputs;
        let miss = sigmoid(value) - sample.target;
        let later = libm::logf(sample.target / (1.0 - sample.target));
        let change = later.clamp(-DECIDED, DECIDED) - value.clamp(-DECIDED, DECIDED);
        let (upside, downside) = (upside - change.max(0.0), downside + change.min(0.0));
        clip_backward(&mut policy_errors, &pass.policy, [-POLICY_CEILING, POLICY_CEILING]);
        let (policy, biases) = (&mut self.policy, &mut self.policy_biases);
        let mut hidden_errors =
            layer_backward(policy, biases, sample.threatened.into(), &pass.hidden, &policy_errors);
        let errors =
            [VALUE_WEIGHT * miss, UNCERTAINTY_WEIGHT * upside, UNCERTAINTY_WEIGHT * downside];
        let mut value_hidden_errors = [0.0; VALUE_HIDDEN];
        for (row, error) in errors.into_iter().enumerate() {
            add_scaled(
                &mut value_hidden_errors,
                &self.outputs.weights[row * VALUE_HIDDEN..],
                error,
            );
            add_scaled(&mut self.outputs.gradient[row * VALUE_HIDDEN..], &pass.value_hidden, error);
        }
        clip_backward(&mut value_hidden_errors, &pass.value_hidden, [0.0, HIDDEN_CEILING]);
        let (value_hidden, biases) = (&mut self.value_hidden, &mut self.value_hidden_biases);
        add_scaled(
            &mut hidden_errors,
            &layer_backward(value_hidden, biases, 0, &pass.hidden, &value_hidden_errors),
            1.0,
        );
        clip_backward(&mut hidden_errors, &pass.hidden, [0.0, HIDDEN_CEILING]);
        let (hidden, biases) = (&mut self.hidden, &mut self.hidden_biases);
        let pooled_errors =
            layer_backward(hidden, biases, sample.setting, &pass.pooled, &hidden_errors);

        let Points { numbers, errors, .. } = &mut self.points;
        let points = errors.iter_mut().zip(&numbers[..sample.spots.len()]);
        for ((errors, numbers), &error) in points.zip(&point_errors) {
            *errors = self.pools.backward(numbers, &pooled_errors);
            add_scaled(errors, &pass.policy, error);
        }
        self.points.backward(simd, sample);
        let policy_loss = odds.first().map_or(0.0, |best| libm::logf(total / best));
        [miss * miss, upside * upside + downside * downside, policy_loss]
    }
}

impl Model<3> for Network {
    type Sample = Sample;
    const LOSSES: [&str; 3] = ["value", "uncertainty", "policy"];
    const BATCH: usize = 1024;
    /// A quicker start pushes some contexts below zero for good.
    const WARM_UP: f32 = 1500.0;

    /// In the order of the file.
    fn tables(&mut self) -> Vec<&mut Table> {
        let dense = [
            &mut self.hidden,
            &mut self.hidden_biases,
            &mut self.value_hidden,
            &mut self.value_hidden_biases,
            &mut self.outputs,
            &mut self.policy,
            &mut self.policy_biases,
            &mut self.shapes,
            &mut self.steps,
        ];
        self.points.tables().into_iter().chain(dense).collect()
    }

    fn refresh(&mut self) {
        self.points.refresh();
        self.pools.refresh();
    }

    fn learn(&mut self, sample: &Sample) -> [f32; 3] {
        with_simd!(self.set, |simd| {
            let pass = self.forward(simd, sample);
            self.backward(simd, sample, &pass)
        })
    }
}

/// For each side, a move's place in the table of shapes and in that of steps.
#[inline(always)]
fn cells(option: &Move, threatened: bool) -> [(usize, usize); 2] {
    let cell = |side: usize| {
        let shape = side * RULED_SHAPES + usize::from(option.shapes[side]);
        (2 * shape + usize::from(threatened), side * STEPS + usize::from(option.steps[side]))
    };
    [cell(0), cell(1)]
}
