//! Where a stone's next five, four or three can be made, on its four lines at once.

#[cfg(not(feature = "large-network"))]
mod counted;
#[cfg(feature = "large-network")]
mod looked_up;

use core::ops::BitOr;

use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::direction::Direction;
use crate::point::Point;
#[cfg(not(feature = "large-network"))]
pub(super) use counted::Spans;
#[cfg(feature = "large-network")]
pub(super) use looked_up::Spans;

/// The low bit of each cell of a window.
const CELLS: usize = in_each_half(0x5555_5555);
const CENTER: usize = in_each_half(1 << 10);
/// Where five cells that hold the centre can start.
const STARTS: usize = in_each_half(0x554);

const fn in_each_half(bits: u64) -> usize {
    (bits << 32 | bits) as usize
}

/// Some of the points on the four lines through a centre, at most five steps from it.
#[derive(Clone, Copy)]
pub(super) struct LinePoints {
    center: Point,
    /// Each half holds two lines' window cells, interleaved.
    bits: u64,
}

/// A bit of a [`LinePoints`], to its point's distance from the centre in index.
static OFFSETS: [i8; 64] = {
    let mut table = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        table[bit] =
            Direction::ALL[bit / 32 * 2 + bit % 2].stride().wrapping_mul(bit as i8 % 32 / 2 - 5);
        bit += 1;
    }
    table
};

impl LinePoints {
    #[inline(always)]
    pub(super) fn has_several(self) -> bool {
        self.bits & self.bits.wrapping_sub(1) != 0
    }

    /// The points that are also in `set`.
    #[inline(always)]
    pub(super) fn within(mut self, set: &Bitboard) -> Self {
        let mut kept = 0;
        while let (lowest, Some(point)) = (self.bits & self.bits.wrapping_neg(), self.next()) {
            kept |= core::hint::select_unpredictable(set.contains(point), lowest, 0);
        }
        Self { bits: kept, ..self }
    }

    #[inline(always)]
    pub(super) fn first(mut self) -> Option<Point> {
        self.next()
    }
}

impl BitOr for LinePoints {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        debug_assert_eq!(self.center, other.center);
        Self { bits: self.bits | other.bits, ..self }
    }
}

impl Iterator for LinePoints {
    type Item = Point;

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn next(&mut self) -> Option<Point> {
        let offset = *OFFSETS.get(self.bits.trailing_zeros() as usize)?;
        self.bits &= self.bits - 1;
        Some(Point::from_index(self.center.index().wrapping_add_signed(offset)))
    }
}

impl Spans {
    /// Where one more stone makes five.
    #[inline(always)]
    pub(super) fn five_points(&self) -> LinePoints {
        self.gaps(4)
    }

    /// Where one more stone makes a four.
    #[inline(always)]
    pub(super) fn four_points(&self) -> LinePoints {
        self.gaps(3)
    }

    /// Where one more stone makes a three.
    #[inline(always)]
    pub(super) fn three_points(&self) -> LinePoints {
        self.gaps(2)
    }
}

/// For the window in each half of a word: its vacant cells, and the first cell of each unblocked
/// span through its centre that has two, three and four stones of `color`.
#[inline(always)]
const fn count(window: usize, color: Color, exact: bool) -> (usize, [usize; 3]) {
    let blocked = window >> (color as u32 ^ 1) & CELLS;
    let own = window >> color as u32 & CELLS & !blocked | CENTER;
    let pairs = blocked | blocked >> 2;
    let spoiled = (own << 2 | own >> 10) & if exact { CELLS } else { 0 };
    let open = !(pairs | pairs >> 4 | blocked >> 8 | spoiled) & STARTS;

    // Adds up five cells for every span at once, in two sums that fit two bits each.
    let (near, far) = (own + (own >> 2) + (own >> 4), (own >> 6) + (own >> 8));
    let (ones, carry) = (near ^ far, near & far);
    let twos = ones >> 1 ^ carry;
    let fours = carry >> 1 | ones >> 1 & carry;
    (!(own | blocked) & CELLS, [open & twos & !ones, open & twos & ones, open & fours])
}

/// The vacant cells of the spans that start at some cells.
#[inline(always)]
const fn gaps(starts: usize, vacant: usize) -> usize {
    let pairs = starts | starts << 2;
    (pairs | pairs << 4 | starts << 8) & vacant
}
