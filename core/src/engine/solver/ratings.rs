//! The network's view of a position's moves, and a cache of it. The search comes back to most
//! positions many times.

use heapless::Vec;

use crate::engine::score::Value;
use crate::point::Point;

/// A legal move, and how far it is rated below the best.
pub(super) type Rated = (Point, u8);

/// The few positions with more moves are not kept.
const MOVES: usize = 56;
const ENTRIES: usize = 512;

#[derive(Clone)]
pub(super) struct Ratings {
    key: u64,
    /// The evaluation for the side to move.
    pub(super) lead: Value,
    pub(super) moves: Vec<Rated, MOVES, u8>,
}

pub(super) struct RatingCache([Option<Ratings>; ENTRIES]);

impl RatingCache {
    pub(super) const fn new() -> Self {
        Self([const { None }; ENTRIES])
    }

    pub(super) fn get(&self, key: u64) -> Option<&Ratings> {
        self.0[key as usize % ENTRIES].as_ref().filter(|ratings| ratings.key == key)
    }

    pub(super) fn put(&mut self, key: u64, lead: Value, moves: &[Rated]) {
        if let Ok(moves) = Vec::from_slice(moves) {
            self.0[key as usize % ENTRIES] = Some(Ratings { key, lead, moves });
        }
    }
}
