//! The engine's move rating, as a softmax over a position's moves.

use gomoku256_core::engine::tuning::RATING_PER_LOGIT;

use super::samples::{Move, Sample};
use crate::optimizer::Model;
use crate::sharing;
use crate::table::Method::Adam;
use crate::table::{Format, Table};

pub(super) struct Policy {
    /// By the mover's shape and the opponent's; each has a column for quiet and threatened positions.
    pub(super) shapes: [Table; 2],
    /// By the step from the opponent's last move and from the mover's own.
    pub(super) near: [Table; 2],
}

impl Policy {
    pub(super) fn new() -> Self {
        let one = RATING_PER_LOGIT as f32;
        let format = Format { one, limit: 127.0, rate: 0.01, decay: 1e-3, method: Adam };
        Self {
            shapes: [(); 2].map(|()| Table::new(sharing::shapes(), 2, format)),
            near: [(); 2].map(|()| Table::new(sharing::steps(), 1, format)),
        }
    }
}

impl Model<1> for Policy {
    type Sample = Sample;
    const LOSSES: [&str; 1] = ["policy"];

    fn tables(&mut self) -> Vec<&mut Table> {
        self.shapes.iter_mut().chain(&mut self.near).collect()
    }

    fn learn(&mut self, sample: &Sample) -> [f32; 1] {
        let cells = |option: &Move, side: usize| {
            (
                2 * usize::from(option.shapes[side]) + usize::from(sample.threatened),
                usize::from(option.steps[side]),
            )
        };
        let logit = |option, side| {
            let (shape, step) = cells(option, side);
            self.shapes[side].weights[shape] + self.near[side].weights[step]
        };
        let odds: Vec<f32> = sample
            .moves
            .iter()
            .map(|option| libm::expf(logit(option, 0) + logit(option, 1)))
            .collect();
        let total: f32 = odds.iter().sum();
        for (index, (option, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(index == 0);
            for side in 0..2 {
                let (shape, step) = cells(option, side);
                self.shapes[side].gradient[shape] += error;
                self.near[side].gradient[step] += error;
            }
        }
        [odds.first().map_or(0.0, |best| libm::logf(total / best))]
    }
}
