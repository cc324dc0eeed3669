//! The hash table's memory.

use std::time::Duration;

use gomoku256::parallel;
use gomoku256_core::engine::SharedSlot;

const SLOT: usize = size_of::<SharedSlot>();
const MIB: u64 = 1 << 20;
const DEFAULT_TABLE: u64 = 32 * MIB;
pub(crate) const LARGEST_TABLE: u64 = 1024 * MIB;
/// More than the code, the weights and the buffers take.
const OTHER_MEMORY: u64 = 5 * MIB;
/// More than the stack that a search takes, most of which is the large network's 250 KiB.
const THREAD_MEMORY: u64 = MIB / 2;
/// Several times what a search can fill in a millisecond. A larger table would only be slower.
const TABLE_A_MILLISECOND: u128 = 16 << 10;
/// The bytes that are cleared between two checks of the clock. One piece is a large enough table for
/// the large network.
const PIECE: u64 = MIB;

/// What the manager has said about memory, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub(crate) limit: Option<u64>,
    pub(crate) table: Option<u64>,
}

impl Memory {
    /// The threads may take half of what the limit leaves, and the table has the rest.
    pub(crate) fn most_threads(self) -> usize {
        (self.room() / 2 / THREAD_MEMORY).try_into().unwrap_or(usize::MAX).max(1)
    }

    fn room(self) -> u64 {
        self.limit.map_or(u64::MAX, |limit| limit.saturating_sub(OTHER_MEMORY))
    }

    /// A quick move gets a small table.
    pub(crate) fn table_bytes(self, threads: usize, thinking_time: Duration) -> u64 {
        let wanted = self.table.or(self.limit.map(|limit| limit / 2)).unwrap_or(DEFAULT_TABLE);
        let room = self.room().saturating_sub(threads as u64 * THREAD_MEMORY);
        let allowed = wanted.min(room).min(LARGEST_TABLE);
        (TABLE_A_MILLISECOND * thinking_time.as_millis()).max(PIECE.into()).min(allowed.into())
            as u64
    }
}

/// It is made at the first move, when the limits are known, and again if they change much.
#[derive(Default)]
pub(crate) struct Table {
    slots: Vec<SharedSlot>,
    /// The limits and the number of threads.
    made_for: (Memory, usize),
    /// What was asked for. It may have got less.
    bytes: u64,
}

impl Table {
    /// A gigabyte takes most of a second to clear, so the table stays smaller if `hurry` says so.
    pub(crate) fn fit(&mut self, made_for: (Memory, usize), bytes: u64, hurry: impl Fn() -> bool) {
        if made_for == self.made_for && bytes <= 2 * self.bytes {
            return;
        }
        // The old table goes first, or the two together would pass the limit.
        *self = Self { slots: Vec::new(), made_for, bytes };
        let [wanted, piece] = [bytes, PIECE].map(|bytes| bytes as usize / SLOT);
        let wanted = parallel::reserve(&mut self.slots, wanted);
        while self.slots.len() < wanted {
            if !self.slots.is_empty() && hurry() {
                self.bytes = (self.slots.len() * SLOT) as u64;
                return;
            }
            self.slots.resize_with(wanted.min(self.slots.len() + piece), SharedSlot::default);
        }
    }

    pub(crate) fn slots(&self) -> &[SharedSlot] {
        &self.slots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(limit: Option<u64>, table: Option<u64>, milliseconds: u64) -> u64 {
        Memory { limit, table }.table_bytes(1, Duration::from_millis(milliseconds))
    }

    #[test]
    fn the_table_leaves_room_under_the_memory_limit() {
        assert_eq!(bytes(None, None, 5000), 32 * MIB);
        assert_eq!(bytes(Some(70 * MIB), None, 5000), 35 * MIB);
        assert_eq!(bytes(Some(6 * MIB), None, 5000), MIB / 2);
        assert_eq!(bytes(Some(1), None, 5000), 0);
        assert_eq!(bytes(Some(u64::MAX), None, u64::MAX), LARGEST_TABLE);
        assert_eq!(bytes(None, Some(40 * MIB), 5000), 40 * MIB);
        assert_eq!(bytes(Some(16 * MIB), Some(40 * MIB), 5000), 21 * MIB / 2);
    }

    #[test]
    fn threads_and_table_share_the_memory_limit() {
        let memory = Memory { limit: Some(16 * MIB), table: Some(40 * MIB) };
        assert_eq!(memory.most_threads(), 11);
        assert_eq!(memory.table_bytes(8, Duration::MAX), 7 * MIB);
        assert_eq!(Memory { limit: Some(1), table: None }.most_threads(), 1);
        assert!(Memory::default().most_threads() > 1024);

        let mut table = Table::default();
        for (threads, bytes) in [(1, 2 * MIB), (3, MIB)] {
            table.fit((memory, threads), bytes, || false);
            assert_eq!(size_of_val(table.slots()) as u64, bytes);
        }
    }

    #[test]
    fn a_quick_move_gets_a_small_table() {
        assert_eq!([0, 8, 512].map(|time| bytes(None, None, time)), [MIB, MIB, 8 * MIB]);
    }

    #[test]
    fn a_table_made_in_a_hurry_is_small_until_the_next_move() {
        let mut table = Table::default();
        for (hurry, bytes) in [(true, PIECE), (false, 4 * MIB)] {
            table.fit((Memory::default(), 1), 4 * MIB, || hurry);
            assert_eq!(size_of_val(table.slots()) as u64, bytes);
        }
    }
}
