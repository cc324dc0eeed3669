//! The numbers of one point: its description, and the context that its neighbours' descriptions make.

use bytemuck::{Pod, Zeroable};

use super::features::{Features, PAIRS};
use super::grid::Grid;
use super::simd::{Simd, vectors};
use super::weights::{CHANNELS, CONTEXT, GateWeights, POINT_BITS, WEIGHTS};
use crate::point::Point;

/// The vectors of a description. A context has as many, with half as many numbers of twice the size.
pub const VECTORS: usize = vectors::<Description>();

/// Both sides' numbers for a point. None is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Description(pub [[i8; CHANNELS]; 2]);

/// What surrounds a point, for both sides. Each number is from 0 to 127.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Context(pub [[i16; CONTEXT]; 2]);

impl Description {
    /// Of a point outside the field.
    pub const NONE: Self = Self([[0; CHANNELS]; 2]);

    /// With Black's numbers first.
    #[inline(always)]
    pub(super) fn of(simd: impl Simd, Features { lines, shapes }: Features) -> Self {
        let line = |direction: usize| &WEIGHTS.lines[usize::from(lines[direction])];
        let shape = |side: usize| &WEIGHTS.shapes[usize::from(shapes[side])];
        let (black, white) = (shape(0), shape(1));
        let (own, opponents) = ([black[0], white[0]], [white[1], black[1]]);
        Self::sum(simd, [line(0), line(1), line(2), line(3), &own, &opponents])
    }

    /// Adds up embeddings in order, with saturation, and replaces what is negative by zero.
    #[inline(always)]
    pub fn sum(simd: impl Simd, [first, rest @ ..]: [&[[i8; CHANNELS]; 2]; 6]) -> Self {
        let mut description = Self::NONE;
        for index in 0..VECTORS {
            let mut sum = simd.load(first, index);
            for embedding in rest {
                sum = simd.saturating_add_i8(sum, simd.load(embedding, index));
            }
            simd.store(&mut description, index, simd.max_i8(sum, simd.zero()));
        }
        description
    }
}

impl Context {
    /// Of a point outside the field.
    pub const NONE: Self = Self([[0; CONTEXT]; 2]);
}

/// The [`GateWeights`] for both sides at once, laid out as a description is.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Gates {
    /// By the pair of patterns as the first side sees it.
    lines: [[[i8; CHANNELS]; 2]; PAIRS],
    own: [[i8; CHANNELS]; 2],
    biases: [[i16; CONTEXT]; 2],
}

pub(super) static GATES: Gates = Gates::new(&WEIGHTS.gates);

impl Gates {
    /// Arranges the weights.
    pub const fn new(GateWeights { weights, biases }: &GateWeights) -> Self {
        let (mut lines, mut pair) = ([[[0; CHANNELS]; 2]; PAIRS], 0);
        while pair < PAIRS {
            lines[pair] = [weights[pair], weights[(pair as u8).rotate_left(4) as usize]];
            pair += 1;
        }
        Self { lines, own: [weights[PAIRS]; 2], biases: [*biases; 2] }
    }

    /// The context of a point, whose `pairs` are as the first side of its description sees them.
    #[inline(always)]
    pub fn context<S: Simd>(
        &self,
        simd: S,
        descriptions: &Grid<Description>,
        point: Point,
        pairs: &[u8; 4],
    ) -> Context {
        let mut context = Context::NONE;
        for index in 0..VECTORS {
            let own = simd.load(&descriptions[point], index);
            let own = simd.paired_products(own, simd.load(&self.own, index));
            let mut sum = simd.saturating_add_i16(simd.load(&self.biases, index), own);
            // Written out, since the neighbours' places have to be constants.
            macro_rules! add_lines {
                ($($direction:literal)*) => {$(
                    let line = line_sum(simd, descriptions, point, $direction, index);
                    let gate = simd.load(&self.lines[usize::from(pairs[$direction])], index);
                    sum = simd.saturating_add_i16(sum, simd.paired_products(line, gate));
                )*};
            }
            add_lines!(0 1 2 3);
            let scaled = simd.shift_u16(simd.max_i16(sum, simd.zero()), POINT_BITS);
            simd.store(&mut context, index, simd.min_u16(scaled, simd.splat_i16(127)));
        }
        context
    }
}

/// One vector of the descriptions of a point's neighbours in one direction, added with saturation.
#[inline(always)]
pub fn line_sum<S: Simd>(
    simd: S,
    descriptions: &Grid<Description>,
    point: Point,
    direction: usize,
    index: usize,
) -> S::Vector {
    let [first, second, rest @ ..] = descriptions.neighbors(point, direction);
    // Two descriptions cannot overflow a byte, and more of a processor's units can add plainly.
    let mut sum = simd.add_i16(simd.load(first, index), simd.load(second, index));
    for description in rest {
        sum = simd.saturating_add_u8(sum, simd.load(description, index));
    }
    sum
}
