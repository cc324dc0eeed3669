//! The large network's dense layers, in loops that the compiler turns into vectors.

use super::points;
use super::simd::Simd;
use super::weights::{
    CHANNELS, CONTEXT, HIDDEN, HIDDEN_LIMIT, LAYER_BITS, NUMBERS, OUTPUTS, POINT_BITS, POOL_BITS,
    TASTE_BITS, WEIGHTS,
};
use crate::color::Color;

/// Something for each of a point's numbers, with Black's first in each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct ByNumber<T> {
    pub(super) description: [T; 2 * CHANNELS],
    pub(super) context: [T; 2 * CONTEXT],
}

/// From the board's sums.
#[inline(always)]
pub(super) fn hidden(
    simd: Simd,
    sums: &ByNumber<i16>,
    mover: Color,
    setting: usize,
) -> [i16; HIDDEN] {
    let (biases, mut inputs) = (&WEIGHTS.hidden_biases[setting], [0; NUMBERS]);
    points::turn(&sums.description, &mut inputs[..2 * CHANNELS], mover);
    points::turn(&sums.context, &mut inputs[2 * CHANNELS..], mover);
    rectified(layer(simd, &inputs, &WEIGHTS.hidden, biases, POINT_BITS + POOL_BITS))
}

/// The logits of the value, the hope and the risk.
#[inline(always)]
pub(super) fn outputs(simd: Simd, hidden: &[i16; HIDDEN]) -> [i32; OUTPUTS] {
    let judges = rectified(layer(simd, hidden, &WEIGHTS.judges, &WEIGHTS.judge_biases, LAYER_BITS));
    let [value, hope, risk] = &WEIGHTS.outputs;
    let [value, hope, risk, _] = simd.four_dots(&judges, [value, hope, risk, risk]);
    [value >> LAYER_BITS, hope >> LAYER_BITS, risk >> LAYER_BITS]
}

#[inline(always)]
fn rectified<const N: usize>(sums: [i32; N]) -> [i16; N] {
    let mut units = [0; N];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = sum.clamp(0, HIDDEN_LIMIT.into()) as i16;
    }
    units
}

/// What each number of a point is worth in a move.
#[inline(always)]
pub(super) fn taste(
    simd: Simd,
    hidden: &[i16; HIDDEN],
    mover: Color,
    threatened: bool,
) -> ByNumber<i8> {
    let (biases, mut worth) = (&WEIGHTS.taste_biases[usize::from(threatened)], [0; NUMBERS]);
    for (worth, sum) in
        worth.iter_mut().zip(layer(simd, hidden, &WEIGHTS.taste, biases, LAYER_BITS))
    {
        *worth = rounded(sum, LAYER_BITS - TASTE_BITS).clamp(-127, 127) as i8;
    }
    let mut taste = ByNumber { description: [0; _], context: [0; _] };
    points::turn(&worth[..2 * CHANNELS], &mut taste.description, mover);
    points::turn(&worth[2 * CHANNELS..], &mut taste.context, mover);
    taste
}

/// The inputs have `bits` after the point.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    simd: Simd,
    inputs: &[i16; IN],
    weights: &[[i16; IN]; OUT],
    biases: &[i16; OUT],
    bits: u32,
) -> [i32; OUT] {
    let mut sums = [0; OUT];
    for (sums, [a, b, c, d]) in sums.as_chunks_mut().0.iter_mut().zip(weights.as_chunks().0) {
        *sums = simd.four_dots(inputs, [a, b, c, d]);
    }
    for (sum, &bias) in sums.iter_mut().zip(biases) {
        *sum = rounded(*sum, bits) + i32::from(bias);
    }
    sums
}

#[inline(always)]
fn rounded(value: i32, bits: u32) -> i32 {
    (value + (1 << (bits - 1))) >> bits
}
