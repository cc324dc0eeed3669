//! The large network's dense layers.

use bytemuck::must_cast;

use super::features::SETTINGS;
use super::points::Context;
use super::simd::{Simd, VECTOR, vectors};
use super::weights::{
    CHANNELS, CONTEXT, HIDDEN, HIDDEN_LIMIT, LAYER_BITS, NUMBERS, OUTPUTS, POINT_BITS, POLICY_BITS,
    POOL_BITS, VALUE_HIDDEN, WEIGHTS,
};
use crate::color::Color;

/// The shared layer's units with the live ones first, and how many those are. Training leaves many
/// a unit dead: it has no weight and no bias, so it is always zero and need not be worked out.
const LIVE_FIRST: ([usize; HIDDEN], usize) = {
    let (mut order, mut live, mut unit) = ([0; HIDDEN], 0, 0);
    while unit < HIDDEN {
        order[unit] = unit;
        if is_live(unit) {
            order.swap(live, unit);
            live += 1;
        }
        unit += 1;
    }
    (order, live)
};
/// The units that are worked out: the live ones, and as many more as fill the last vector.
pub(super) const UNITS: usize = LIVE_FIRST.1.next_multiple_of(VECTOR / 4);
const LIVE_PAIRS: usize = LIVE_FIRST.1.div_ceil(2);

const fn is_live(unit: usize) -> bool {
    let (mut bits, mut index) = (0, 0);
    while index < NUMBERS {
        bits |= WEIGHTS.hidden[unit][index] | WEIGHTS.hidden_biases[index % SETTINGS][unit];
        index += 1;
    }
    bits != 0
}

/// A dense layer with twice `PAIRS` inputs, and `SETS` sets of biases to choose from. The weights of
/// two inputs for all outputs lie together, so that nothing has to be added across a vector.
#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const OUT: usize, const SETS: usize> {
    weights: [[[i16; 2]; OUT]; PAIRS],
    biases: [[i16; OUT]; SETS],
}

static SHARED: Layer<{ NUMBERS / 2 }, UNITS, SETTINGS> =
    Layer::new(&WEIGHTS.hidden, &WEIGHTS.hidden_biases, in_order(), LIVE_FIRST.0);
static VALUE: Layer<LIVE_PAIRS, VALUE_HIDDEN, 1> =
    Layer::new(&WEIGHTS.value_hidden, &[WEIGHTS.value_hidden_biases], LIVE_FIRST.0, in_order());
static POLICY: Layer<LIVE_PAIRS, NUMBERS, 2> =
    Layer::new(&WEIGHTS.policy, &WEIGHTS.policy_biases, LIVE_FIRST.0, in_order());

const fn in_order<const N: usize>() -> [usize; N] {
    let (mut order, mut index) = ([0; N], 0);
    while index < N {
        order[index] = index;
        index += 1;
    }
    order
}

impl<const PAIRS: usize, const OUT: usize, const SETS: usize> Layer<PAIRS, OUT, SETS> {
    /// From a row of weights for each output. It takes the first of `inputs` and of `outputs`.
    const fn new<const COLUMNS: usize, const ROWS: usize>(
        rows: &[[i16; COLUMNS]; ROWS],
        biases: &[[i16; ROWS]; SETS],
        inputs: [usize; COLUMNS],
        outputs: [usize; ROWS],
    ) -> Self {
        let (mut layer, mut index) = (Self { weights: [[[0; 2]; _]; _], biases: [[0; _]; _] }, 0);
        while index < 2 * PAIRS * OUT {
            let (input, output) = (index / OUT, index % OUT);
            layer.weights[input / 2][output][input % 2] = rows[outputs[output]][inputs[input]];
            layer.biases[input % SETS][output] = biases[input % SETS][outputs[output]];
            index += 1;
        }
        layer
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

/// The hidden layer that both heads share, from the sums over the field.
#[inline(always)]
pub(super) fn hidden(
    simd: impl Simd,
    descriptions: &[[i16; CHANNELS]; 2],
    contexts: &[[i16; CONTEXT]; 2],
    mover: Color,
    setting: usize,
) -> [i16; UNITS] {
    let mut inputs = [0; NUMBERS];
    turn(descriptions.as_flattened(), &mut inputs[..2 * CHANNELS], mover);
    turn(contexts.as_flattened(), &mut inputs[2 * CHANNELS..], mover);
    rectified(SHARED.apply(simd, &inputs, setting, POINT_BITS + POOL_BITS))
}

/// The value head: the logits of the value, the upside and the downside.
#[inline(always)]
pub(super) fn outputs(simd: impl Simd, hidden: &[i16; UNITS]) -> [i32; OUTPUTS] {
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
    hidden: &[i16; UNITS],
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
