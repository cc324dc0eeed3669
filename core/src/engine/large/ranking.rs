//! From the ratings of some moves to the best of them.

use super::simd::{Simd, VECTOR};
use crate::bitboard::{Bitboard, PointList};
use crate::engine::batch::{self, Batch, History, NO_MOVE, NO_MOVES};

/// The keys that a vector holds. Moves are handled so many at a time, with junk after the last.
pub(super) const GROUP: usize = VECTOR / 2;

/// The best of the listed points that are not `left_out`.
#[inline(always)]
pub(super) fn best(
    simd: impl Simd,
    list: &PointList,
    ratings: &[i16; 256],
    history: &History,
    left_out: Bitboard,
) -> Batch {
    let (points, mut histories) = (list.points(), [0; 256]);
    for (slot, point) in histories.iter_mut().zip(points) {
        *slot = history[usize::from(point.index())];
    }
    let mut keys = [[NO_MOVE; GROUP]; 256 / GROUP + 1];
    for (group, points) in list.groups::<GROUP>().enumerate() {
        let ratings = &ratings.as_chunks::<GROUP>().0[group];
        let histories = &histories.as_chunks::<GROUP>().0[group];
        for lane in 0..GROUP {
            keys[group][lane] = batch::key(points[lane], ratings[lane], histories[lane]);
        }
    }
    keys.as_flattened_mut()[points.len()..][..GROUP].fill(NO_MOVE);
    for point in left_out {
        keys.as_flattened_mut()[points.partition_point(|&other| other < point)] = NO_MOVE;
    }
    greatest(simd, &keys[..points.len().div_ceil(GROUP)])
}

/// The greatest keys in falling order. None but [`NO_MOVE`] may be there twice.
///
/// Each pass finds the key with the least unsigned distance below a ceiling, and then lowers the
/// ceiling. The distance of a key that was already taken wraps around, so it is not found again.
#[inline(always)]
fn greatest(simd: impl Simd, keys: &[[i16; GROUP]]) -> Batch {
    let (mut batch, mut ceiling) = (NO_MOVES, i16::MAX);
    for slot in &mut batch {
        let mut gaps = simd.splat_i16(ceiling.wrapping_sub(NO_MOVE));
        for keys in keys {
            gaps = simd.min_u16(gaps, simd.sub_i16(simd.splat_i16(ceiling), simd.load(keys, 0)));
        }
        *slot = ceiling.wrapping_sub(simd.least_u16(gaps) as i16);
        ceiling = slot.saturating_sub(1);
    }
    batch
}
