//! What a search learns as it goes. The same two moves recur all over its tree, with only distant
//! stones differing, so what followed them once is likely to follow again.

use super::simd::{Simd, vectors};
use crate::color::Color;
use crate::engine::batch::History;
use crate::engine::picker::NO_HISTORY;
use crate::engine::recent::Recent;
use crate::engine::score::Value;
use crate::engine::selectivity::PLY;
use crate::point::Point;

/// A long search meets a few thousand pairs of moves.
const PAIR_BITS: u32 = 14;
/// Corrections are kept in so many parts of a score's unit.
const GRAIN: Value = 8;
/// The share of its error that a correction takes on, in 256ths for each ply searched.
const RATE: i32 = 12;

pub(super) struct Histories {
    /// The countermove history: by the last move, how often each point has refuted it.
    replies: [History; 256],
    /// The correction history: how far searches have moved the evaluation, by the last two moves.
    by_pair: [i16; 1 << PAIR_BITS],
    /// The same by the last move alone, which stands in while a pair is new.
    by_last: [i16; 256],
}

impl Histories {
    pub(super) const EMPTY: Self =
        Self { replies: [NO_HISTORY; _], by_pair: [0; _], by_last: [0; _] };

    /// One point's place in the countermove history.
    #[inline(always)]
    pub(super) fn reply(&mut self, mover: Color, recent: Recent, point: Point) -> &mut i8 {
        &mut self.replies[places(mover, recent).0][usize::from(point.index())]
    }

    /// The plain history with the countermove history added, which counts twice.
    #[inline(always)]
    pub(super) fn with_replies(
        &self,
        simd: impl Simd,
        plain: &History,
        mover: Color,
        recent: Recent,
    ) -> History {
        let (replies, mut sums) = (&self.replies[places(mover, recent).0], NO_HISTORY);
        for index in 0..vectors::<History>() {
            let reply = simd.load(replies, index);
            let once = simd.saturating_add_i8(simd.load(plain, index), reply);
            simd.store(&mut sums, index, simd.saturating_add_i8(once, reply));
        }
        sums
    }

    /// What to add to an evaluation.
    #[inline(always)]
    pub(super) fn correction(&self, mover: Color, recent: Recent) -> Value {
        let (last, pair) = places(mover, recent);
        (Value::from(self.by_last[last]) + Value::from(self.by_pair[pair])) / GRAIN
    }

    /// Mends part of an error in the [`correction`](Self::correction): more, the deeper the search
    /// that showed it.
    #[inline(always)]
    pub(super) fn correct(&mut self, mover: Color, recent: Recent, error: Value, depth: i32) {
        let (last, pair) = places(mover, recent);
        let change = (GRAIN * error * RATE * (depth + PLY).min(8 * PLY) / (256 * PLY)) as i16;
        self.by_pair[pair] = self.by_pair[pair].saturating_add(change);
        self.by_last[last] = self.by_last[last].saturating_add(change / 4);
    }
}

/// The index of the last move, and that of the last two.
#[inline(always)]
fn places(mover: Color, recent: Recent) -> (usize, usize) {
    let [last, own] = recent.0.map(|point| point.map_or(0, Point::index));
    // The colours share the rows, at points half a board apart, which are seldom both in play.
    let last = last ^ (0x88 * mover as u8);
    let pair = (u32::from(last) << 8 | u32::from(own)).wrapping_mul(0x9E37_79B9);
    (last.into(), (pair >> (32 - PAIR_BITS)) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::large::simd::{InstructionSet, with_simd};

    fn after(moves: [&str; 2]) -> Recent {
        moves.iter().fold(Recent::default(), |recent, name| recent.after(name.parse().unwrap()))
    }

    #[test]
    fn a_correction_goes_to_its_pair_and_in_part_to_the_last_move() {
        let mut histories = Histories::EMPTY;
        histories.correct(Color::Black, after(["h8", "i9"]), 256, 7 * PLY);
        assert_eq!(histories.correction(Color::Black, after(["h8", "i9"])), 120);
        assert_eq!(histories.correction(Color::Black, after(["g7", "i9"])), 24);
        assert_eq!(histories.correction(Color::Black, after(["i9", "h8"])), 0);
        assert_eq!(histories.correction(Color::White, after(["h8", "i9"])), 0);
    }

    #[test]
    fn a_reply_counts_only_after_its_move() {
        let (mut histories, point) = (Histories::EMPTY, Point::from_index(7));
        *histories.reply(Color::White, after(["h8", "i9"]), point) = 10;
        let history = |moves| {
            with_simd!(InstructionSet::best(), |simd| {
                histories.with_replies(simd, &[1; 256], Color::White, after(moves))[7]
            })
        };
        assert_eq!([history(["g7", "i9"]), history(["h8", "j9"])], [21, 1]);
    }
}
