//! Moves with their ratings, a few at a time.

use crate::point::Point;

/// Moves are sorted this many at a time: most nodes need no more, and a whole list at each ply
/// would not fit a small chip's stack.
pub(super) const BATCH: usize = 8;

/// The best moves in falling order. Each is a rating in the high byte and a point in the low.
pub(super) type Batch = [i16; BATCH];

/// How often each point has been the best move lately, on the rating's scale times four.
pub(super) type History = [i8; 256];

pub(super) const NO_MOVE: i16 = i16::MIN;
pub(super) const NO_MOVES: Batch = [NO_MOVE; BATCH];

/// A move as a [`Batch`] holds it.
#[inline(always)]
pub(super) fn key(point: Point, rating: i16, history: i8) -> i16 {
    let rating = rating + i16::from(history >> 2);
    rating.clamp(-127, 127) << 8 | i16::from(point.index())
}

/// Keeps a move if it is among the best so far.
#[inline(always)]
pub(super) fn insert(batch: &mut Batch, key: i16) {
    // Without vectors, the insertion costs more than the rating.
    if cfg!(not(target_pointer_width = "64")) && key <= batch[BATCH - 1] {
        return;
    }
    // An insertion with no branch: three vector instructions.
    let mut above = [i16::MAX; BATCH];
    above[1..].copy_from_slice(&batch[..BATCH - 1]);
    for (slot, above) in batch.iter_mut().zip(above) {
        *slot = above.min(key).max(*slot);
    }
}
