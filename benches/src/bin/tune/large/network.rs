//! The large network in floating point, with its gradient.

use fastrand::Rng;
use gomoku256_core::engine::tuning::STEPS;
use gomoku256_core::engine::tuning::large::{
    HIDDEN, HIDDEN_LIMIT, JUDGES, LAYER_BITS, NUMBERS, OUTPUTS, POOL_BITS, RULED_SHAPES, SETTINGS,
    Simd, TASTE_BITS, WEIGHT_LIMIT,
};

use super::dense::{clip, dot, layer, unclip, unwind};
use super::points::Points;
use super::samples::{Move, Sample};
use crate::optimizer::{Model, sigmoid};
use crate::sharing::{self, joined};
use crate::table::{Format, Table, add_scaled};

const LAYER_ONE: f32 = (1 << LAYER_BITS) as f32;
const TASTE_CEILING: f32 = i8::MAX as f32 / (1 << TASTE_BITS) as f32;
const HIDDEN_CEILING: f32 = HIDDEN_LIMIT as f32 / LAYER_ONE;
const POOL_SHARE: f32 = 1.0 / (1 << POOL_BITS) as f32;
/// How much the evaluation's loss counts, beside the ratings'.
const VALUE_WEIGHT: f32 = 6.0;
/// And that of the hope and the risk.
const SWING_WEIGHT: f32 = 0.1;
/// Beyond this logit a game is as good as decided.
const DECIDED: f32 = 4.0;

/// The tables are those of the engine's `Weights`.
pub(super) struct Network {
    points: Points,
    hidden: Table,
    hidden_biases: Table,
    judges: Table,
    judge_biases: Table,
    outputs: Table,
    taste: Table,
    taste_biases: Table,
    shapes: Table,
    steps: Table,
    simd: Simd,
}

/// The dense layers' outputs for one sample.
pub(super) struct Pass {
    pooled: [f32; NUMBERS],
    hidden: [f32; HIDDEN],
    judges: [f32; JUDGES],
    taste: [f32; NUMBERS],
    /// The logit of the mover's expected share of the point, and how far it should rise and fall.
    pub(super) outputs: [f32; OUTPUTS],
    /// A logit for each move, then zeros.
    pub(super) ratings: [f32; 256],
}

impl Network {
    pub(super) fn new() -> Self {
        let random = &mut Rng::with_seed(0);
        let layer = Format { one: LAYER_ONE, limit: WEIGHT_LIMIT.into(), rate: 0.004, decay: 0.02 };
        let rating = Format { limit: 4.0 * LAYER_ONE, rate: 0.005, ..layer };
        let shapes = sharing::ruled_shapes;
        let settings = (0..SETTINGS).map(|setting| vec![setting, SETTINGS]).collect();
        let mut network = Self {
            points: Points::new(random),
            hidden: Table::plain(HIDDEN, NUMBERS, layer).scattered(0.15, random),
            hidden_biases: Table::new(settings, HIDDEN, layer),
            judges: Table::plain(JUDGES, HIDDEN, layer).scattered(0.2, random),
            judge_biases: Table::plain(1, JUDGES, layer),
            outputs: Table::plain(OUTPUTS, JUDGES, layer).scattered(0.2, random),
            taste: Table::plain(NUMBERS, HIDDEN, layer).scattered(0.05, random),
            taste_biases: Table::plain(2, NUMBERS, layer).scattered(0.5, random),
            shapes: Table::new(joined([shapes(), shapes()]), 2, rating),
            steps: Table::new(joined([sharing::steps(), sharing::steps()]), 1, rating),
            simd: Simd::detect(),
        };
        network.refresh();
        network
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, simd: Simd, sample: &Sample) -> Pass {
        self.points.forward(simd, sample);
        let (numbers, mut pooled) = (&self.points.numbers[..sample.spots.len()], [0.0; NUMBERS]);
        for numbers in numbers {
            add_scaled(&mut pooled, numbers, POOL_SHARE);
        }
        let mut hidden = layer(&self.hidden, &self.hidden_biases, sample.setting, &pooled);
        clip(&mut hidden, [0.0, HIDDEN_CEILING]);
        let mut taste = layer(&self.taste, &self.taste_biases, sample.threatened.into(), &hidden);
        clip(&mut taste, [-TASTE_CEILING, TASTE_CEILING]);
        let mut ratings = [0.0; 256];
        for (rating, option) in ratings.iter_mut().zip(&sample.moves) {
            if let Some(place) = option.place {
                *rating = dot(&taste, &numbers[usize::from(place)]);
            }
            for (shape, step) in cells(option, sample.threatened) {
                *rating += self.shapes.weights[shape] + self.steps.weights[step];
            }
        }
        let mut judges = layer(&self.judges, &self.judge_biases, 0, &hidden);
        clip(&mut judges, [0.0, HIDDEN_CEILING]);
        let outputs =
            std::array::from_fn(|row| dot(&judges, &self.outputs.weights[row * JUDGES..]));
        Pass { pooled, hidden, judges, taste, outputs, ratings }
    }

    /// Each error is the cross-entropy's gradient at some layer's output.
    #[inline(always)]
    fn backward(&mut self, simd: Simd, sample: &Sample, pass: &Pass) -> [f32; 3] {
        let odds = &mut { pass.ratings }[..sample.moves.len()];
        odds.iter_mut().for_each(|logit| *logit = libm::expf(*logit));
        let total: f32 = odds.iter().sum();
        let (mut point_errors, mut taste_errors) = ([0.0; 256], [0.0; NUMBERS]);
        for (index, (option, odds)) in sample.moves.iter().zip(&*odds).enumerate() {
            let error = odds / total - f32::from(index == 0);
            for (shape, step) in cells(option, sample.threatened) {
                self.shapes.gradient[shape] += error;
                self.steps.gradient[step] += error;
            }
            if let Some(place) = option.place.map(usize::from) {
                point_errors[place] = error;
                add_scaled(&mut taste_errors, &self.points.numbers[place], error);
            }
        }

        let [value, hope, risk] = pass.outputs;
        let miss = sigmoid(value) - sample.target;
        let later = libm::logf(sample.target / (1.0 - sample.target));
        let swing = later.clamp(-DECIDED, DECIDED) - value.clamp(-DECIDED, DECIDED);
        let (hope, risk) = (hope - swing.max(0.0), risk + swing.min(0.0));
        unclip(&mut taste_errors, &pass.taste, [-TASTE_CEILING, TASTE_CEILING]);
        let (taste, biases) = (&mut self.taste, &mut self.taste_biases);
        let mut hidden_errors =
            unwind(taste, biases, sample.threatened.into(), &pass.hidden, &taste_errors);
        let errors = [VALUE_WEIGHT * miss, SWING_WEIGHT * hope, SWING_WEIGHT * risk];
        let mut judge_errors = [0.0; JUDGES];
        for (row, error) in errors.into_iter().enumerate() {
            add_scaled(&mut judge_errors, &self.outputs.weights[row * JUDGES..], error);
            add_scaled(&mut self.outputs.gradient[row * JUDGES..], &pass.judges, error);
        }
        unclip(&mut judge_errors, &pass.judges, [0.0, HIDDEN_CEILING]);
        let (judges, biases) = (&mut self.judges, &mut self.judge_biases);
        add_scaled(
            &mut hidden_errors,
            &unwind(judges, biases, 0, &pass.hidden, &judge_errors),
            1.0,
        );
        unclip(&mut hidden_errors, &pass.hidden, [0.0, HIDDEN_CEILING]);
        let (hidden, biases) = (&mut self.hidden, &mut self.hidden_biases);
        let pooled_errors = unwind(hidden, biases, sample.setting, &pass.pooled, &hidden_errors)
            .map(|error| error * POOL_SHARE);

        for (errors, &error) in
            self.points.errors.iter_mut().zip(&point_errors[..sample.spots.len()])
        {
            *errors = pooled_errors;
            add_scaled(errors, &pass.taste, error);
        }
        self.points.backward(simd, sample);
        let policy = odds.first().map_or(0.0, |best| libm::logf(total / best));
        [miss * miss, hope * hope + risk * risk, policy]
    }
}

impl Model<3> for Network {
    type Sample = Sample;
    const LOSSES: [&str; 3] = ["value", "swing", "policy"];
    const BATCH: usize = 1024;

    /// In the order of the file.
    fn tables(&mut self) -> Vec<&mut Table> {
        let dense = [
            &mut self.hidden,
            &mut self.hidden_biases,
            &mut self.judges,
            &mut self.judge_biases,
            &mut self.outputs,
            &mut self.taste,
            &mut self.taste_biases,
            &mut self.shapes,
            &mut self.steps,
        ];
        self.points.tables().into_iter().chain(dense).collect()
    }

    fn refresh(&mut self) {
        self.points.refresh();
    }

    fn learn(&mut self, sample: &Sample) -> [f32; 3] {
        self.simd.run(
            #[inline(always)]
            |simd| {
                let pass = self.forward(simd, sample);
                self.backward(simd, sample, &pass)
            },
        )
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
