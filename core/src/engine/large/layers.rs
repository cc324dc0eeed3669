//! The large network's dense layers.

use bytemuck::must_cast;

use super::features::SETTINGS;
use super::points::Context;
use super::simd::{Simd, VECTOR, vectors};
use super::weights::{
    CHANNELS, HIDDEN, HIDDEN_LIMIT, LAYER_BITS, NUMBERS, OUTPUTS, POINT_BITS, POLICY_BITS,
    POOL_BITS, POOLED, VALUE_HIDDEN, WEIGHTS,
};
use crate::color::Color;

/// A dense layer with twice `PAIRS` inputs, and `SETS` sets of biases to choose from. The weights of
/// two inputs for all outputs lie together, so that nothing has to be added across a vector.
#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const OUT: usize, const SETS: usize> {
    weights: [[[i16; 2]; OUT]; PAIRS],
    biases: [[i16; OUT]; SETS],
}

static SHARED: Layer<{ POOLED / 2 }, HIDDEN, SETTINGS> =
    Layer::new(&WEIGHTS.hidden, WEIGHTS.hidden_biases);
static VALUE: Layer<{ HIDDEN / 2 }, VALUE_HIDDEN, 1> =
    Layer::new(&WEIGHTS.value_hidden, [WEIGHTS.value_hidden_biases]);
static POLICY: Layer<{ HIDDEN / 2 }, NUMBERS, 2> =
    Layer::new(&WEIGHTS.policy, WEIGHTS.policy_biases);

impl<const PAIRS: usize, const OUT: usize, const SETS: usize> Layer<PAIRS, OUT, SETS> {
    /// From a row of weights for each output.
    const fn new<const IN: usize>(rows: &[[i16; IN]; OUT], biases: [[i16; OUT]; SETS]) -> Self {
        let (mut weights, mut index) = ([[[0; 2]; OUT]; PAIRS], 0);
        while index < IN * OUT {
            let (input, output) = (index / OUT, index % OUT);
            weights[input / 2][output][input % 2] = rows[output][input];
            index += 1;
        }
        Self { weights, biases }
    }

    /// The inputs are fixed-point numbers with `bits` fractional bits.
    #[inline(always)]
    fn apply(&self, simd: impl Simd, inputs: &[i16], set: usize, bits: u32) -> [i32; OUT] {
        let mut sums = [0; OUT];
        for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&self.weights) {
            let pair = must_cast([must_cast::<_, i32>(pair); VECTOR / 4]);
            for index in 0..vectors::<[i32; OUT]>() {
                let sum = simd.load(&sums, index);
                let sum = simd.add_word_products(sum, pair, simd.load(weights, index));
                simd.store(&mut sums, index, sum);
            }
        }
        for (sum, &bias) in sums.iter_mut().zip(&self.biases[set]) {
            *sum = rounded(*sum, bits) + i32::from(bias);
        }
        sums
    }
}

/// The weight of each of a point's numbers in its rating as a move. Black's halves come first.
pub(super) struct Policy {
    pub(super) description: [[i8; CHANNELS]; 2],
    pub(super) context: Context,
}

/// One number for each of a point's, taken over the whole field. Black's halves come first.
#[derive(Debug, PartialEq)]
pub(super) struct Pool {
    pub(super) descriptions: [[i16; CHANNELS]; 2],
    pub(super) contexts: Context,
}

/// The hidden layer that both heads share, from the field's sums and its peaks.
#[inline(always)]
pub(super) fn hidden(
    simd: impl Simd,
    pools: &[Pool; 2],
    mover: Color,
    setting: usize,
) -> [i16; HIDDEN] {
    let mut inputs = [[0; NUMBERS]; 2];
    for (inputs, Pool { descriptions, contexts }) in inputs.iter_mut().zip(pools) {
        turn(descriptions.as_flattened(), &mut inputs[..2 * CHANNELS], mover);
        turn(contexts.0.as_flattened(), &mut inputs[2 * CHANNELS..], mover);
    }
    // Unlike a sum, a peak is not to be divided.
    inputs[1].iter_mut().for_each(|peak| *peak <<= POOL_BITS);
    rectified(SHARED.apply(simd, inputs.as_flattened(), setting, POINT_BITS + POOL_BITS))
}

/// The value head: the logits of the value, the upside and the downside.
#[inline(always)]
pub(super) fn outputs(simd: impl Simd, hidden: &[i16; HIDDEN]) -> [i32; OUTPUTS] {
    let units = rectified(VALUE.apply(simd, hidden, 0, LAYER_BITS));
    let mut sums = [simd.zero(); 4];
    for (sum, weights) in sums.iter_mut().zip(&WEIGHTS.outputs) {
        for index in 0..vectors::<[i16; VALUE_HIDDEN]>() {
            *sum =
                simd.add_word_products(*sum, simd.load(&units, index), simd.load(weights, index));
        }
    }
    let [value, upside, downside, _] = simd.totals_i32(sums);
    [value >> LAYER_BITS, upside >> LAYER_BITS, downside >> LAYER_BITS]
}

/// The policy head.
#[inline(always)]
pub(super) fn policy(
    simd: impl Simd,
    hidden: &[i16; HIDDEN],
    mover: Color,
    threatened: bool,
) -> Policy {
    let (sums, mut weights) =
        (POLICY.apply(simd, hidden, threatened.into(), LAYER_BITS), [0; NUMBERS]);
    for (weight, sum) in weights.iter_mut().zip(sums) {
        *weight = rounded(sum, LAYER_BITS - POLICY_BITS).clamp(-127, 127) as i16;
    }
    let mut bytes = [0; 2 * CHANNELS];
    for (byte, &weight) in bytes.iter_mut().zip(&weights) {
        *byte = weight as i8;
    }
    let mut policy = Policy { description: [[0; _]; _], context: Context::NONE };
    turn(&bytes, policy.description.as_flattened_mut(), mover);
    turn(&weights[2 * CHANNELS..], policy.context.0.as_flattened_mut(), mover);
    policy
}

#[inline(always)]
fn rectified<const N: usize>(sums: [i32; N]) -> [i16; N] {
    let mut units = [0; N];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = sum.clamp(0, HIDDEN_LIMIT.into()) as i16;
    }
    units
}

#[inline(always)]
fn rounded(value: i32, bits: u32) -> i32 {
    (value + (1 << (bits - 1))) >> bits
}

/// Copies two sides' numbers from Black's first to `mover`'s first, or back.
#[inline(always)]
fn turn<T: Copy>(from: &[T], to: &mut [T], mover: Color) {
    let half = from.len() / 2;
    to[..half].copy_from_slice(&from[half * mover as usize..][..half]);
    to[half..].copy_from_slice(&from[half * !mover as usize..][..half]);
}
