//! The transposition table, in memory that the caller lends.
//!
//! An entry is two words. From the highest bit down:
//!
//! - the head: 24 bits of the hash to check against, and 8 of the best move;
//! - the body: 16 bits of score, 10 of depth, the lower and upper bound flags, and 4 bits of age.

#[cfg(feature = "large-network")]
pub(super) mod evaluations;

#[cfg(feature = "shared-table")]
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Value;
use crate::point::Point;

/// Eight bytes of an [`Engine`](super::Engine)'s hash table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot([u32; 2]);

impl Slot {
    /// An unused slot. It is all zeros, so a static table takes no flash.
    pub const EMPTY: Self = Self([0; 2]);
}

/// Eight bytes of a hash table that engines on several threads [share](super::Engine::sharing).
/// The default is an unused one.
#[cfg(feature = "shared-table")]
#[derive(Debug, Default)]
pub struct SharedSlot(AtomicU64);

#[derive(Debug)]
pub(super) enum Slots<'t> {
    Own(&'t mut [Slot]),
    #[cfg(feature = "shared-table")]
    Shared(&'t [SharedSlot]),
}

/// A shared slot is read and written whole and stands by itself, so it needs no ordering.
impl Slots<'_> {
    #[inline(always)]
    fn len(&self) -> usize {
        match self {
            Self::Own(slots) => slots.len(),
            #[cfg(feature = "shared-table")]
            Self::Shared(slots) => slots.len(),
        }
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * u64::from(self.len() as u32)) >> 32) as usize
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<[u32; 2]> {
        match self {
            Self::Own(slots) => Some(slots.get(index)?.0),
            #[cfg(feature = "shared-table")]
            Self::Shared(slots) => Some(bytemuck::must_cast(slots.get(index)?.0.load(Relaxed))),
        }
    }

    /// The index has to be one that [`get`](Self::get) finds.
    #[inline(always)]
    fn set(&mut self, index: usize, words: [u32; 2]) {
        match self {
            Self::Own(slots) => slots[index] = Slot(words),
            #[cfg(feature = "shared-table")]
            Self::Shared(slots) => slots[index].0.store(bytemuck::must_cast(words), Relaxed),
        }
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: Point,
    pub(super) score: Value,
    /// Below 1024.
    pub(super) depth: i32,
    /// The true score is no lower.
    pub(super) is_lower_bound: bool,
    /// The true score is no higher.
    pub(super) is_upper_bound: bool,
}

#[derive(Debug)]
pub(super) struct Table<'t> {
    slots: Slots<'t>,
    /// Tells the searches of one game apart, so that deep entries of an earlier one give way.
    age: u32,
}

impl<'t> Table<'t> {
    pub(super) fn new(slots: Slots<'t>) -> Self {
        Self { slots, age: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn begin_search(&mut self, stones: usize) {
        self.age = stones as u32 % 16;
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let [head, body] = self.slots.get(self.slots.index(hash))?;
        (head >> 8 == check(hash)).then(|| Entry {
            best: Point::from_index(head as u8),
            score: body as i32 >> 16,
            depth: (body >> 6 & 1023) as i32,
            is_lower_bound: body & 32 != 0,
            is_upper_bound: body & 16 != 0,
        })
    }

    /// Stores an entry, unless its slot holds a deeper one of this search by over `tolerance`.
    #[inline]
    pub(super) fn put(&mut self, hash: u64, entry: Entry, tolerance: i32) {
        let index = self.slots.index(hash);
        if !self.is_replaceable(index, entry.depth + tolerance) {
            return;
        }
        let head = check(hash) << 8 | u32::from(entry.best.index());
        let body = (entry.score << 16 | entry.depth.min(1023) << 6) as u32
            | u32::from(entry.is_lower_bound) << 5
            | u32::from(entry.is_upper_bound) << 4
            | self.age;
        self.slots.set(index, [head, body]);
    }

    /// Whether there is such a slot, and it holds nothing deeper of this search.
    #[inline(always)]
    fn is_replaceable(&self, index: usize, depth: i32) -> bool {
        let keeps = |[_, old]: [u32; 2]| old % 16 == self.age && (old >> 6 & 1023) as i32 > depth;
        !self.slots.get(index).is_none_or(keeps)
    }

    /// A slot's bits, for the solver, which has a layout of its own. The index is below the length.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.slots.get(index).map_or(0, bytemuck::must_cast)
    }

    #[inline]
    pub(super) fn set_word(&mut self, index: usize, word: u64) {
        self.slots.set(index, bytemuck::must_cast(word));
    }
}

fn check(hash: u64) -> u32 {
    hash as u32 >> 8
}
