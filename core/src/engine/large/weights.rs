//! The large network's numbers, and their layout in the file that `tune train` writes.

use bytemuck::{Pod, Zeroable};

use super::features::{PAIRS, RULED_SHAPES, SETTINGS};
use crate::engine::rays::LINES;
use crate::engine::recent::STEPS;

/// Numbers that describe a point to one side.
pub const CHANNELS: usize = 32;
/// Numbers that tell one side what surrounds a point. Each comes from two channels.
pub const CONTEXT: usize = CHANNELS / 2;
/// All numbers of a point: both sides' descriptions, then both sides' contexts.
pub const NUMBERS: usize = 2 * (CHANNELS + CONTEXT);
/// What the dense layers see of the field: the sum of each of those numbers, then its peak.
pub const POOLED: usize = 2 * NUMBERS;
/// Units of the hidden layer that the value head and the policy head share.
pub const HIDDEN: usize = 64;
/// Units of the value head's own hidden layer.
pub const VALUE_HIDDEN: usize = 32;
/// The value head's outputs: the value, its upside and its downside.
pub const OUTPUTS: usize = 3;

/// In an embedding, a gate and a point's numbers, 1.0 is `1 << POINT_BITS`.
pub const POINT_BITS: u32 = 6;
/// In the policy head's outputs, 1.0 is `1 << POLICY_BITS`.
pub const POLICY_BITS: u32 = 5;
/// The hidden layer takes each sum divided by `1 << POOL_BITS`.
pub const POOL_BITS: u32 = 3;
/// In every other number, 1.0 is `1 << LAYER_BITS`.
pub const LAYER_BITS: u32 = 8;
/// The most that a layer's weight can be either way, so that no sum overflows on any board.
#[cfg(feature = "unstable-tuning")]
pub const WEIGHT_LIMIT: i16 =
    (i32::MAX as usize / (NUMBERS * (256 + (1 << POOL_BITS)) * 127)) as i16;
/// The most that a hidden unit can be.
pub const HIDDEN_LIMIT: i16 = 4095;

/// The weights that turn the descriptions around a point into its context.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct GateWeights {
    /// What each channel of a line counts for, by the patterns that the point would make on that
    /// line. The last row is for the point's own description.
    pub weights: [[i8; CHANNELS]; PAIRS + 1],
    /// In the scale of a channel times a weight.
    pub biases: [i16; CONTEXT],
}

/// The file is these fields in order, little-endian. After the gates, the side to move comes
/// first in each pair.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Weights {
    /// Straight lines, then diagonal ones, each as Black and as White sees it in one cache line.
    pub(super) lines: [[[i8; CHANNELS]; 2]; 2 * LINES],
    /// Each as the side that would make it sees it, and as the opponent does.
    pub(super) shapes: [[[i8; CHANNELS]; 2]; RULED_SHAPES],
    pub(super) gates: GateWeights,
    pub(super) hidden: [[i16; POOLED]; HIDDEN],
    /// For each rule, and in renju for each side to move.
    pub(super) hidden_biases: [[i16; HIDDEN]; SETTINGS],
    pub(super) value_hidden: [[i16; HIDDEN]; VALUE_HIDDEN],
    pub(super) value_hidden_biases: [i16; VALUE_HIDDEN],
    /// The value, the upside and the downside.
    pub(super) outputs: [[i16; VALUE_HIDDEN]; OUTPUTS],
    /// The policy head: from the hidden layer to a weight for each of a point's numbers.
    pub(super) policy: [[i16; HIDDEN]; NUMBERS],
    /// In a quiet position, and under a threat.
    pub(super) policy_biases: [[i16; NUMBERS]; 2],
    /// What each side's shape adds to a move's rating, in a quiet position and under a threat.
    pub(super) shape_ratings: [[[i16; 2]; RULED_SHAPES]; 2],
    /// What the step from each of the last two moves adds.
    pub(super) step_ratings: [[i16; STEPS]; 2],
}

#[cfg(target_endian = "big")]
compile_error!("the `large-network` feature needs a little-endian processor");

pub(super) static WEIGHTS: Weights = bytemuck::must_cast(*include_bytes!("weights.bin"));
