//! The usual ways to find five in a row, each as a careful programmer would write it.
//!
//! None is inlined, so each costs one call, as a kernel does. The Cortex-M0 image shares this file.

use gomoku256_core::{Bitboard, Point};

/// One colour's stones, a byte to a cell: `cells[row][column]`.
pub(super) type Cells = [[bool; 16]; 16];

/// One colour's stones, bit `16 * row + column`.
pub(super) type Words = [u64; 4];

/// The stones as an array.
pub(super) fn cells(stones: &Bitboard) -> Cells {
    stones.rows().map(|row| core::array::from_fn(|column| row >> column & 1 != 0))
}

/// The stones as plain words.
pub(super) fn words(stones: &Bitboard) -> Words {
    let rows = stones.rows();
    [0, 4, 8, 12].map(|first| (0..4).map(|n| u64::from(rows[first + n]) << (16 * n)).sum())
}

/// Tries all 672 windows, a direction at a time and cell by cell, and leaves each at its first gap.
#[inline(never)]
pub(super) fn array_scan(cells: &Cells) -> bool {
    const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
    for (columns, rows) in STEPS {
        for row in 0..16_usize {
            for column in 0..16_usize {
                let cell = |n: isize| {
                    (column.wrapping_add_signed(n * columns), row.wrapping_add_signed(n * rows))
                };
                let fits = cell(4).0 < 16 && cell(4).1 < 16;
                if fits && (0..5).map(cell).all(|(column, row)| cells[row][column]) {
                    return true;
                }
            }
        }
    }
    false
}

/// A better scan, with one pass over the cells: a gap dismisses all four windows that start there.
#[inline(never)]
pub(super) fn from_each_stone(cells: &Cells) -> bool {
    for row in 0..16 {
        for column in 0..16 {
            let (right, up, left) = (column < 12, row < 12, column >= 4);
            if right && (0..5).all(|n| cells[row][column + n])
                || up && (0..5).all(|n| cells[row + n][column])
                || up && right && (0..5).all(|n| cells[row + n][column + n])
                || up && left && (0..5).all(|n| cells[row + n][column - n])
            {
                return true;
            }
        }
    }
    false
}

/// Counts outwards from the last stone, along its four lines.
#[inline(never)]
pub(super) fn around_last_move(cells: &Cells, last: Point) -> bool {
    let run = |columns: isize, rows: isize| {
        let (mut column, mut row) = (usize::from(last.column()), usize::from(last.row()));
        let mut length = 0;
        while length < 4 {
            column = column.wrapping_add_signed(columns);
            row = row.wrapping_add_signed(rows);
            if column >= 16 || row >= 16 || !cells[row][column] {
                break;
            }
            length += 1;
        }
        length
    };
    run(1, 0) + run(-1, 0) >= 4
        || run(0, 1) + run(0, -1) >= 4
        || run(1, 1) + run(-1, -1) >= 4
        || run(1, -1) + run(-1, 1) >= 4
}

/// Shift-and-AND on one 256-bit number: three shifts and one edge mask a direction, no branch.
#[inline(never)]
pub(super) fn plain_words(words: &Words) -> bool {
    const A_TO_L: u64 = 0x0FFF_0FFF_0FFF_0FFF;
    let across = five_starts(*words, 1) & A_TO_L | five_starts(*words, 16);
    across | five_starts(*words, 17) & A_TO_L | five_starts(*words, 15) & A_TO_L << 4 != 0
}

/// The first stones of the fives with this stride, the four words laid over each other.
#[inline(always)]
fn five_starts(words: Words, stride: u32) -> u64 {
    let [a, b, c, d] = and_shifted(and_shifted(and_shifted(words, stride), 2 * stride), stride);
    a | b | c | d
}

#[inline(always)]
fn and_shifted([a, b, c, d]: Words, bits: u32) -> Words {
    let carry = 64 - bits;
    [
        a & (a >> bits | b << carry),
        b & (b >> bits | c << carry),
        c & (c >> bits | d << carry),
        d & (d >> bits),
    ]
}

/// The least that any check of a whole board can do: load the 32 bytes and test them for zero.
#[inline(never)]
pub(super) fn floor(stones: &Bitboard) -> bool {
    !stones.is_empty()
}
