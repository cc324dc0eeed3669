//! What the board keeps of a point in a build without the large network.

use crate::color::{ByColor, Color};
use crate::direction::Direction;
use crate::engine::network::Accumulator;
use crate::engine::shape::Shape;

/// What each side would make on a point. Under a stone it keeps its last value, ready for undo.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell(ByColor<Side>);

#[derive(Clone, Copy, Default)]
struct Side {
    /// A pattern for each direction, a nibble each.
    patterns: u16,
    shape: Shape,
}

impl Cell {
    #[inline(always)]
    pub(super) fn shape(&self, color: Color) -> Shape {
        self.0[color].shape
    }

    #[inline(always)]
    pub(super) fn set(
        &mut self,
        color: Color,
        direction: Direction,
        pattern: u8,
        accumulator: Option<&mut Accumulator>,
    ) {
        let (side, nibble) = (&mut self.0[color], 4 * direction as u32);
        let patterns =
            (u32::from(side.patterns) & !(15 << nibble) | u32::from(pattern) << nibble) as u16;
        // On a desktop, a branch that cannot be predicted costs more than the work it saves.
        if cfg!(not(target_pointer_width = "64")) && patterns == side.patterns {
            return;
        }
        let shape = Shape::of(patterns);
        if let Some(accumulator) = accumulator {
            accumulator.replace(side.shape, shape);
        }
        *side = Side { patterns, shape };
    }
}
