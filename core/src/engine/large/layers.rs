//! The large network's dense layers, in loops that the compiler turns into vectors.

use super::points;
use super::simd::Simd;
use super::weights::{
    CHANNELS, CONTEXT, HIDDEN, HIDDEN_LIMIT, LAYER_BITS, NUMBERS, OUTPUTS, POINT_BITS, POLICY_BITS,
    POOL_BITS, WEIGHTS,
};
use crate::color::Color;

/// A value for each of a point's numbers. Both fields hold Black's half, then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct ByNumber<T> {
    pub(super) description: [T; 2 * CHANNELS],
    pub(super) context: [T; 2 * CONTEXT],
}

/// The hidden layer that both heads share, from the accumulator's sums.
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

/// The value head: the logits of the value, the upside and the downside.
#[inline(always)]
pub(super) fn outputs(simd: Simd, hidden: &[i16; HIDDEN]) -> [i32; OUTPUTS] {
    let value_hidden = rectified(layer(
        simd,
        hidden,
        &WEIGHTS.value_hidden,
        &WEIGHTS.value_hidden_biases,
        LAYER_BITS,
    ));
    let [value, upside, downside] = &WEIGHTS.outputs;
    let [value, upside, downside, _] =
        simd.four_dots(&value_hidden, [value, upside, downside, downside]);
    [value >> LAYER_BITS, upside >> LAYER_BITS, downside >> LAYER_BITS]
}

#[inline(always)]
fn rectified<const N: usize>(sums: [i32; N]) -> [i16; N] {
    let mut units = [0; N];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = sum.clamp(0, HIDDEN_LIMIT.into()) as i16;
    }
    units
}

/// The policy head: the weight of each of a point's numbers in its rating as a move.
#[inline(always)]
pub(super) fn policy(
    simd: Simd,
    hidden: &[i16; HIDDEN],
    mover: Color,
    threatened: bool,
) -> ByNumber<i8> {
    let (biases, mut worth) = (&WEIGHTS.policy_biases[usize::from(threatened)], [0; NUMBERS]);
    for (worth, sum) in
        worth.iter_mut().zip(layer(simd, hidden, &WEIGHTS.policy, biases, LAYER_BITS))
    {
        *worth = rounded(sum, LAYER_BITS - POLICY_BITS).clamp(-127, 127) as i8;
    }
    let mut policy = ByNumber { description: [0; _], context: [0; _] };
    points::turn(&worth[..2 * CHANNELS], &mut policy.description, mover);
    points::turn(&worth[2 * CHANNELS..], &mut policy.context, mover);
    policy
}

/// A dense layer. Its inputs are fixed-point numbers with `bits` fractional bits.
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
