//! A set of points in 256 bits. Only this module knows how the bits are laid out.

/// Repeats `$body` for each listed value, unrolled even at `opt-level = "s"`.
macro_rules! unrolled {
    (for $name:ident in [$($value:literal),*] $body:block) => {
        $({ let $name: usize = $value; $body })*
    };
}

mod five;
mod kernel;
mod lines;
#[cfg(feature = "large-network")]
mod list;
mod operators;
mod points;

use core::fmt;

pub use kernel::Kernel;
#[cfg(feature = "large-network")]
pub(crate) use list::PointList;
pub use points::Points;

use crate::point::Point;
use crate::size::Size;

// The loops over words in this module index plainly: at `opt-level = "s"`, `array::from_fn` and
// `zip` cost a Cortex-M0 a call for each word.
#[cfg(target_pointer_width = "64")]
type Word = u64;
#[cfg(not(target_pointer_width = "64"))]
type Word = u32;

const WORD_BITS: usize = Word::BITS as usize;
const WORDS: usize = 256 / WORD_BITS;
const ROWS_PER_WORD: usize = WORD_BITS / 16;

/// The words that are written together. A vector load that follows a narrower store has to wait
/// for it, which on x86-64 costs more than the win check itself.
const BLOCK: usize =
    if cfg!(all(target_arch = "x86_64", target_pointer_width = "64")) { 2 } else { 1 };
static BLOCK_BITS: [[Word; BLOCK]; BLOCK * WORD_BITS] = {
    let (mut blocks, mut bit) = ([[0; BLOCK]; BLOCK * WORD_BITS], 0);
    while bit < blocks.len() {
        blocks[bit][bit / WORD_BITS] = 1 << (bit % WORD_BITS);
        bit += 1;
    }
    blocks
};

/// Where a row lies in memory, counted in rows.
#[inline(always)]
const fn lane(row: usize) -> usize {
    if cfg!(target_endian = "big") { row ^ (ROWS_PER_WORD - 1) } else { row }
}

/// A set of points: one colour's stones, for instance.
///
/// A row is one 16-bit lane, so a board is one AVX2 register, and a shift within a lane cannot
/// wrap across an edge. `&`, `|`, `^`, `-` and `!` are the set operations.
///
/// ```
/// use gomoku256_core::Bitboard;
///
/// let mut rows = [0; 16];
/// rows[7] = 0b1111 << 3;
/// let mut stones = Bitboard::from_rows(rows);
/// assert!(!stones.has_five());
///
/// stones.insert("h8".parse()?);
/// assert!(stones.has_five());
/// # Ok::<(), gomoku256_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
// Vector loads want the full alignment; on a 32-bit chip it would only waste stack.
#[cfg_attr(target_pointer_width = "64", repr(C, align(32)))]
pub struct Bitboard([Word; WORDS]);

impl Bitboard {
    /// No points.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Index 0 is row 1, and bit 0 is column a.
    #[inline]
    pub const fn from_rows(rows: [u16; 16]) -> Self {
        Self(bytemuck::must_cast(swap_lanes(rows)))
    }

    /// The rows, as [`from_rows`](Self::from_rows) takes them.
    #[inline]
    pub const fn rows(&self) -> [u16; 16] {
        swap_lanes(bytemuck::must_cast(self.0))
    }

    /// One of the [`rows`](Self::rows), read in place.
    #[inline(always)]
    pub(crate) const fn row(&self, row: usize) -> u16 {
        bytemuck::must_cast_ref::<_, [u16; 16]>(&self.0)[lane(row)]
    }

    /// Every point of a board.
    #[inline]
    pub fn board(size: Size) -> Self {
        let side = usize::from(size.get()).min(16);
        // A small chip has better uses for the table's flash.
        if cfg!(target_pointer_width = "64") { SQUARES[side] } else { square(side) }
    }

    /// The bits of one row of a board with `side` points a side.
    #[inline]
    pub(crate) const fn full_row(side: usize) -> u16 {
        u16::MAX >> (16 - side)
    }

    /// Whether the point is in the set.
    #[inline]
    pub const fn contains(&self, point: Point) -> bool {
        let index = point.index() as usize;
        self.0[index / WORD_BITS] >> (index % WORD_BITS) & 1 != 0
    }

    /// Adds a point.
    #[inline]
    pub const fn insert(&mut self, point: Point) {
        let (block, bit) = self.locate(point);
        unrolled!(for word in [0, 1] {
            if word < BLOCK {
                block[word] |= bit[word];
            }
        });
    }

    /// Takes a point out.
    #[inline]
    pub const fn remove(&mut self, point: Point) {
        let (block, bit) = self.locate(point);
        unrolled!(for word in [0, 1] {
            if word < BLOCK {
                block[word] &= !bit[word];
            }
        });
    }

    /// The block that holds a point, and a block with only that point's bit.
    #[inline(always)]
    const fn locate(&mut self, point: Point) -> (&mut [Word; BLOCK], [Word; BLOCK]) {
        let (index, bits) = (point.index() as usize, BLOCK * WORD_BITS);
        let bit =
            if BLOCK > 1 { BLOCK_BITS[index % bits] } else { [1 << (index % WORD_BITS); BLOCK] };
        (&mut self.0.as_chunks_mut().0[index / bits], bit)
    }

    /// How many points the set holds, up to 256.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn len(&self) -> usize {
        self.0.iter().fold(0, |count, word| count + word.count_ones() as usize)
    }

    /// Whether the set holds no point.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The points, row by row from a1.
    #[inline]
    pub fn iter(&self) -> Points {
        Points::new(self)
    }
}

/// Between rows in order and rows as they lie in memory, either way.
#[inline(always)]
const fn swap_lanes(rows: [u16; 16]) -> [u16; 16] {
    let (mut swapped, mut row) = (rows, 0);
    while cfg!(target_endian = "big") && row < 16 {
        swapped[row] = rows[lane(row)];
        row += 1;
    }
    swapped
}

/// The bottom left corner of the grid, `side` points a side.
const fn square(side: usize) -> Bitboard {
    let (mut rows, mut row) = ([0; 16], 0);
    while row < side && row < 16 {
        rows[row] = Bitboard::full_row(side);
        row += 1;
    }
    Bitboard::from_rows(rows)
}

static SQUARES: [Bitboard; 17] = {
    let (mut squares, mut side) = ([Bitboard::EMPTY; 17], 0);
    while side <= 16 {
        squares[side] = square(side);
        side += 1;
    }
    squares
};

impl From<Point> for Bitboard {
    #[inline]
    fn from(point: Point) -> Self {
        let mut set = Self::EMPTY;
        set.insert(point);
        set
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}
