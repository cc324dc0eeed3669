//! The move ratings of recent positions. The search comes back to most positions. Their evaluations
//! are then in the table, so the network would have to run only for the ratings.

use super::ranking::GROUP;
use crate::bitboard::Bitboard;
use crate::engine::evaluator::Situation;

const ENTRIES: usize = 512;
/// The rating that a byte of zero stands for. No history lifts a move that is rated this low, or
/// lower, above the lowest key.
const LOWEST: i16 = -160;

/// Identifies all that a move's rating depends on.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    #[inline(always)]
    pub(super) fn new(hash: u64, Situation { recent, threatened }: Situation) -> Self {
        let [last, own] = recent.0.map(|point| point.map_or(256, |point| u64::from(point.index())));
        Self(hash ^ (last << 10 | own << 1 | u64::from(threatened)))
    }

    #[inline(always)]
    fn place(self) -> usize {
        (self.0 >> 32) as usize % ENTRIES
    }
}

#[derive(Clone, Copy)]
struct Entry {
    moves: Bitboard,
    /// In the order of the moves. A position with more moves is not kept.
    ratings: [u8; 160],
}

pub(super) struct RatingCache {
    /// Apart from their entries, so that a miss reads little memory.
    keys: [u64; ENTRIES],
    entries: [Entry; ENTRIES],
}

impl RatingCache {
    pub(super) const EMPTY: Self =
        Self { keys: [0; _], entries: [Entry { moves: Bitboard::EMPTY, ratings: [0; _] }; _] };

    /// Some moves that include `moves`. Their ratings are written in order.
    #[inline(always)]
    pub(super) fn get(
        &self,
        key: Key,
        moves: &Bitboard,
        ratings: &mut [i16; 256],
    ) -> Option<Bitboard> {
        let entry = &self.entries[key.place()];
        if self.keys[key.place()] != key.0 || !(*moves - entry.moves).is_empty() {
            return None;
        }
        let groups =
            ratings.as_chunks_mut::<GROUP>().0.iter_mut().zip(entry.ratings.as_chunks::<GROUP>().0);
        for (ratings, bytes) in groups.take(entry.moves.len().div_ceil(GROUP)) {
            for lane in 0..GROUP {
                ratings[lane] = i16::from(bytes[lane]) + LOWEST;
            }
        }
        Some(entry.moves)
    }

    /// Keeps the ratings of `moves`, if they fit.
    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, moves: &Bitboard, ratings: &[i16]) {
        let entry = &mut self.entries[key.place()];
        let highest = ratings.iter().fold(LOWEST, |highest, &rating| highest.max(rating));
        if highest <= LOWEST + 255 && ratings.len() <= entry.ratings.len() {
            self.keys[key.place()] = key.0;
            entry.moves = *moves;
            for (byte, &rating) in entry.ratings.iter_mut().zip(ratings) {
                *byte = (rating.max(LOWEST) - LOWEST) as u8;
            }
        }
    }
}
