//! The numbers of every point, with their sums and their peaks.
//!
//! The accumulator is lazy: it is updated only when the search asks for an evaluation, from the
//! stones that differ. So a move costs it nothing until then, and there is nothing to undo.

use bytemuck::must_cast;

use super::features;
use super::grid::Grid;
use super::layers::{Policy, Pool};
use super::points::{Context, Description, GATES, VECTORS};
use super::simd::Simd;
use super::weights::CHANNELS;
use crate::bitboard::{Bitboard, PointList};
use crate::color::{ByColor, Color};
use crate::direction::Direction;
use crate::engine::board::Board;
use crate::point::Point;

/// The points whose features a stone can change: four steps along its lines, or five where a five
/// has to be exact.
static REACHED: [[Bitboard; 256]; 2] = [stars(4), stars(5)];

const fn stars(reach: i8) -> [Bitboard; 256] {
    let mut stars = [Bitboard::EMPTY; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let (center, mut steps) = (Point::from_index((index / 4) as u8), -reach);
        while steps <= reach {
            if let Some(point) = center.along(Direction::ALL[index % 4], steps) {
                stars[index / 4].insert(point);
            }
            steps += 1;
        }
        index += 1;
    }
    stars
}

/// A sum of descriptions, in a form that needs no byte to be widened: each two channels are added
/// as one number of 16 bits, and the second of them by itself too.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
struct DescriptionSum {
    both: [u16; CHANNELS],
    second: [u16; CHANNELS],
}

impl DescriptionSum {
    #[inline(always)]
    fn exchange(&mut self, simd: impl Simd, old: &Description, new: &Description) {
        for index in 0..VECTORS {
            let (old, new) = (simd.load(old, index), simd.load(new, index));
            let both = simd.add_i16(simd.load(&self.both, index), simd.sub_i16(new, old));
            let change = simd.sub_i16(simd.shift_u16(new, 8), simd.shift_u16(old, 8));
            let second = simd.add_i16(simd.load(&self.second, index), change);
            simd.store(&mut self.both, index, both);
            simd.store(&mut self.second, index, second);
        }
    }

    #[inline(always)]
    fn channels(&self) -> [[i16; CHANNELS]; 2] {
        let mut pairs = [0; CHANNELS];
        for (pair, (&both, &second)) in pairs.iter_mut().zip(self.both.iter().zip(&self.second)) {
            *pair = u32::from(both.wrapping_sub(second << 8)) | u32::from(second) << 16;
        }
        must_cast(pairs)
    }
}

#[cfg_attr(test, derive(PartialEq))]
pub(super) struct Accumulator {
    /// Zero outside the field, like the contexts.
    descriptions: Grid<Description>,
    contexts: [Context; 256],
    description_sum: DescriptionSum,
    stones: ByColor<Bitboard>,
    field: Bitboard,
}

impl Accumulator {
    /// Of an empty board.
    pub(super) const BLANK: Self = Self {
        descriptions: Grid::filled(Description::NONE),
        contexts: [Context::NONE; _],
        description_sum: DescriptionSum { both: [0; _], second: [0; _] },
        stones: ByColor::new(Bitboard::EMPTY, Bitboard::EMPTY),
        field: Bitboard::EMPTY,
    };

    /// The dot product of `policy` with the numbers of each of four points.
    #[inline(always)]
    pub(super) fn policy_logits(
        &self,
        simd: impl Simd,
        policy: &Policy,
        points: &[Point; 4],
    ) -> [i32; 4] {
        let mut sums = [simd.zero(); 4];
        for (sum, &point) in sums.iter_mut().zip(points) {
            for index in 0..VECTORS {
                let own = simd.load(&self.descriptions[point], index);
                let around = simd.load(&self.contexts[usize::from(point.index())], index);
                *sum = simd.add_byte_products(*sum, own, simd.load(&policy.description, index));
                *sum = simd.add_word_products(*sum, around, simd.load(&policy.context, index));
            }
        }
        simd.totals_i32(sums)
    }

    /// Returns the field's sums and its peaks.
    #[inline(always)]
    pub(super) fn update(&mut self, simd: impl Simd, board: &Board) -> [Pool; 2] {
        let list = &mut PointList::new();
        self.describe(simd, board, list);
        // One new stone changes the context of most points, so all of them are recomputed.
        let [mut sums, mut peaks, mut own_peaks] = [[simd.zero(); VECTORS]; 3];
        for &point in list.fill(&self.field) {
            let context = GATES.context(simd, &self.descriptions, point, board.pairs_at(point));
            for index in 0..VECTORS {
                let own = simd.load(&self.descriptions[point], index);
                own_peaks[index] = simd.max_i8(own_peaks[index], own);
                peaks[index] = simd.max_i16(peaks[index], simd.load(&context, index));
                sums[index] = simd.add_i16(sums[index], simd.load(&context, index));
            }
            self.contexts[usize::from(point.index())] = context;
        }
        let (own_peaks, mut widened): ([i8; 2 * CHANNELS], _) = (must_cast(own_peaks), [[0; _]; 2]);
        for (wide, peak) in widened.as_flattened_mut().iter_mut().zip(own_peaks) {
            *wide = peak.into();
        }
        [
            Pool { descriptions: self.description_sum.channels(), contexts: must_cast(sums) },
            Pool { descriptions: widened, contexts: must_cast(peaks) },
        ]
    }

    #[inline(always)]
    fn describe(&mut self, simd: impl Simd, board: &Board, list: &mut PointList) {
        let (field, mut changed) = (features::field(board), Bitboard::EMPTY);
        for color in Color::ALL {
            changed |= self.stones[color] ^ *board.position().stones(color);
            self.stones[color] = *board.position().stones(color);
        }
        let reached = &REACHED[usize::from(board.lines.exact()[Color::Black])];
        let mut stale = field - self.field;
        for stone in changed {
            stale |= reached[usize::from(stone.index())];
        }

        let mut sum = self.description_sum;
        for point in self.field - field {
            sum.exchange(simd, &self.descriptions[point], &Description::NONE);
            self.descriptions[point] = Description::NONE;
            self.contexts[usize::from(point.index())] = Context::NONE;
        }
        for &point in list.fill(&(stale & field)) {
            let new = Description::of(simd, features::of_point(board, point));
            sum.exchange(simd, &self.descriptions[point], &new);
            self.descriptions[point] = new;
        }
        self.description_sum = sum;
        self.field = field;
    }
}
