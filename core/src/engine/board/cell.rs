//! What the board keeps of a point in a build with the large network. Its moves change many more
//! cells than the search reads, so a shape is looked up only when it is asked for.

use crate::color::Color;
use crate::direction::Direction;
use crate::engine::network::Accumulator;
use crate::engine::shape::Shape;

/// What a vacant point sees in each direction. It is aligned so that one instruction copies it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Cell {
    /// The large network's number for the line.
    pub(super) lines: [u16; 4],
    /// The pattern that Black would make in the high four bits, and White's in the low ones.
    pub(super) pairs: [u8; 4],
    padding: u32,
}

impl Cell {
    #[inline(always)]
    pub(super) fn shape(&self, color: Color) -> Shape {
        let patterns = u32::from_le_bytes(self.pairs) >> (4 * !color as u32) & 0x0F0F_0F0F;
        Shape::of((patterns | patterns >> 12) as u16)
    }

    #[inline(always)]
    pub(super) fn set(
        &mut self,
        color: Color,
        direction: Direction,
        pattern: u8,
        accumulator: Option<&mut Accumulator>,
    ) {
        let (old, nibble) = (self.shape(color), 8 * direction as u32 + 4 * !color as u32);
        let others = u32::from_le_bytes(self.pairs) & !(15 << nibble);
        self.pairs = (others | u32::from(pattern) << nibble).to_le_bytes();
        if let Some(accumulator) = accumulator {
            accumulator.replace(old, self.shape(color));
        }
    }
}
