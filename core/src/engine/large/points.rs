//! The numbers of one point: its description, and the context that its neighbours' descriptions make.

use super::features::{Features, PAIRS};
use super::grid::Grid;
use super::simd::Simd;
use super::weights::{CHANNELS, CONTEXT, Gates, WEIGHTS};
use crate::color::Color;
use crate::point::Point;

/// Both sides' numbers for a point, in one cache line. None is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Description(pub [[i8; CHANNELS]; 2]);

impl Description {
    /// Of a point outside the field.
    pub const NONE: Self = Self([[0; CHANNELS]; 2]);

    /// With Black's numbers first.
    #[inline(always)]
    pub(super) fn of(simd: Simd, Features { lines, shapes }: Features) -> Self {
        let line = |direction: usize| &WEIGHTS.lines[usize::from(lines[direction])];
        let shape = |side: usize| &WEIGHTS.shapes[usize::from(shapes[side])];
        let (a, b, c, d, black, white) = (line(0), line(1), line(2), line(3), shape(0), shape(1));
        Self([
            simd.rectified_sum([&a[0], &b[0], &c[0], &d[0], &black[0], &white[1]]),
            simd.rectified_sum([&a[1], &b[1], &c[1], &d[1], &white[0], &black[1]]),
        ])
    }

    #[inline(always)]
    pub(super) fn flat(&self) -> &[i8; 2 * CHANNELS] {
        bytemuck::must_cast_ref(&self.0)
    }
}

impl Gates {
    /// Both sides' context of a point, in the order of its description and of its `pairs`.
    #[inline(always)]
    pub fn context(
        &self,
        simd: Simd,
        descriptions: &Grid<Description>,
        point: Point,
        pairs: [[u8; 4]; 2],
    ) -> [i8; 2 * CONTEXT] {
        simd.narrowed([
            self.sums(simd, descriptions, point, 0, pairs[0]),
            self.sums(simd, descriptions, point, 1, pairs[1]),
        ])
    }

    #[inline(always)]
    fn sums(
        &self,
        simd: Simd,
        descriptions: &Grid<Description>,
        point: Point,
        side: usize,
        pairs: [u8; 4],
    ) -> [i16; CONTEXT] {
        let own = bytemuck::must_cast(descriptions[point].0[side]);
        let mut sums = simd.add_paired_products(self.biases, own, &self.weights[PAIRS]);
        for (direction, pair) in pairs.into_iter().enumerate() {
            let line = line_sum(simd, descriptions, point, direction, side);
            sums = simd.add_paired_products(sums, line, &self.weights[usize::from(pair)]);
        }
        sums
    }
}

/// One side's descriptions of a point's neighbours in one direction, added with saturation.
#[inline(always)]
pub fn line_sum(
    simd: Simd,
    descriptions: &Grid<Description>,
    point: Point,
    direction: usize,
    side: usize,
) -> [u8; CHANNELS] {
    let [a, b, c, d, e, f] = descriptions.neighbors(point, direction);
    simd.saturated_sum([&a.0[side], &b.0[side], &c.0[side], &d.0[side], &e.0[side], &f.0[side]])
}

/// Copies two sides' numbers from Black's first to `mover`'s first, or back.
#[inline(always)]
pub(super) fn turn<T: Copy>(from: &[T], to: &mut [T], mover: Color) {
    let half = from.len() / 2;
    to[..half].copy_from_slice(&from[half * mover as usize..][..half]);
    to[half..].copy_from_slice(&from[half * !mover as usize..][..half]);
}
