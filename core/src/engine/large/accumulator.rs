//! The numbers of every point, and their sums.
//!
//! The accumulator is lazy: it is updated only when the search asks for an evaluation, from the
//! stones that differ. So a move costs it nothing until then, and there is nothing to undo.

use super::features;
use super::grid::Grid;
use super::layers::ByNumber;
use super::points::Description;
use super::simd::Simd;
use super::weights::{CONTEXT, WEIGHTS};
use crate::bitboard::Bitboard;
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

#[cfg_attr(test, derive(PartialEq))]
pub(super) struct Accumulator {
    /// Zero outside the field, like the contexts.
    descriptions: Grid<Description>,
    contexts: [[i8; 2 * CONTEXT]; 256],
    sums: ByNumber<i16>,
    stones: ByColor<Bitboard>,
    field: Bitboard,
}

impl Accumulator {
    /// Of an empty board.
    pub(super) const BLANK: Self = Self {
        descriptions: Grid::filled(Description::NONE),
        contexts: [[0; _]; _],
        sums: ByNumber { description: [0; _], context: [0; _] },
        stones: ByColor::new(Bitboard::EMPTY, Bitboard::EMPTY),
        field: Bitboard::EMPTY,
    };

    #[inline(always)]
    pub(super) fn sums(&self) -> &ByNumber<i16> {
        &self.sums
    }

    /// The dot product of `policy` with the numbers of each of four points.
    #[inline(always)]
    pub(super) fn policy_logits(
        &self,
        simd: Simd,
        policy: &ByNumber<i8>,
        [a, b, c, d]: [Point; 4],
    ) -> [i32; 4] {
        let own = |point| self.descriptions[point].flat();
        let around = |point: Point| &self.contexts[usize::from(point.index())];
        let own = simd.four_byte_dots(&policy.description, [own(a), own(b), own(c), own(d)]);
        let around =
            simd.four_byte_dots(&policy.context, [around(a), around(b), around(c), around(d)]);
        [own[0] + around[0], own[1] + around[1], own[2] + around[2], own[3] + around[3]]
    }

    #[inline(always)]
    pub(super) fn update(&mut self, simd: Simd, board: &Board) {
        self.describe(simd, board);
        // One new stone changes the context of most points, so all of them are recomputed.
        let mut sums = [0; _];
        for point in self.field {
            let pairs = features::pairs(board, point);
            let context = WEIGHTS.gates.context(simd, &self.descriptions, point, pairs);
            simd.exchange(&mut sums, &[0; _], &context);
            self.contexts[usize::from(point.index())] = context;
        }
        self.sums.context = sums;
    }

    #[inline(always)]
    fn describe(&mut self, simd: Simd, board: &Board) {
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

        let mut sums = self.sums.description;
        for point in self.field - field {
            simd.exchange(&mut sums, self.descriptions[point].flat(), Description::NONE.flat());
            self.descriptions[point] = Description::NONE;
            self.contexts[usize::from(point.index())] = [0; _];
        }
        for point in stale & field {
            let new = Description::of(simd, features::of_point(board, point));
            simd.exchange(&mut sums, self.descriptions[point].flat(), new.flat());
            self.descriptions[point] = new;
        }
        self.sums.description = sums;
        self.field = field;
    }
}
