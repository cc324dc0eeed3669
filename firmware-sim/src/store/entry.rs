//! The bytes of one entry: its number (4), the record's length (2), those six inverted, and a
//! [`FlashRecord`] or the club's record, padded to the flash's word.
//!
//! An interrupted write or erase moves bits one way only, so it cannot leave a wrong header that
//! matches its inverse. The record has a checksum.

use gomoku256_core::controller::Controller;
use gomoku256_core::record::FlashRecord;

#[cfg(feature = "club")]
use super::club::{self, MAX_LEN};
use super::players;

#[cfg(not(feature = "club"))]
const MAX_LEN: usize = FlashRecord::MAX_LEN;
pub(super) const HEADER_LEN: usize = 12;
pub(super) const MAX_WORD: usize = 128;
pub(super) const ERASED: u8 = 0xFF;
const BUFFER_LEN: usize = (HEADER_LEN + MAX_LEN).next_multiple_of(MAX_WORD);

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) number: u32,
    pub(super) record_len: usize,
}

impl Header {
    const fn bytes(self) -> [u8; HEADER_LEN] {
        let [a, b, c, d] = self.number.to_le_bytes();
        let [e, f] = (self.record_len as u16).to_le_bytes();
        [a, b, c, d, e, f, !a, !b, !c, !d, !e, !f]
    }
}

/// Holds the longest entry. Some drivers take only buffers that are aligned like words.
#[repr(align(8))]
pub(super) struct Buffer(pub(super) [u8; BUFFER_LEN]);

impl Buffer {
    pub(super) const fn new() -> Self {
        Self([ERASED; BUFFER_LEN])
    }

    /// The header at the start, if it is sound.
    #[inline(never)]
    pub(super) fn header(&self) -> Option<Header> {
        let [a, b, c, d, e, f, ..] = self.0;
        let record_len = u16::from_le_bytes([e, f]).into();
        let header = Header { number: u32::from_le_bytes([a, b, c, d]), record_len };
        (record_len <= MAX_LEN && self.0.starts_with(&header.bytes())).then_some(header)
    }

    pub(super) fn record(&self, len: usize) -> &[u8] {
        &self.0[HEADER_LEN..][..len]
    }

    #[inline(never)]
    pub(super) fn is_erased(&self, len: usize) -> bool {
        self.0[..len].iter().all(|&byte| byte == ERASED)
    }

    /// Lays an entry over erased bytes.
    #[inline(never)]
    pub(super) fn put(&mut self, number: u32, record: &[u8]) {
        self.0[..HEADER_LEN].copy_from_slice(&Header { number, record_len: record.len() }.bytes());
        self.0[HEADER_LEN..][..record.len()].copy_from_slice(record);
    }

    pub(super) fn holds(&self, number: u32, record: &[u8]) -> bool {
        self.header().is_some_and(|header| {
            header.number == number && self.record(header.record_len) == record
        })
    }
}

/// Room for a controller's record.
pub(super) struct Record([u8; MAX_LEN]);

impl Record {
    pub(super) const fn new() -> Self {
        Self([0; MAX_LEN])
    }

    #[inline(never)]
    pub(super) fn encode(&mut self, controller: &Controller) -> &[u8] {
        #[cfg(feature = "club")]
        if club::is_needed(controller) {
            return club::encode(controller, &mut self.0);
        }
        let codes = players::codes(controller.settings().players);
        let room = self.0.first_chunk_mut();
        room.map_or(&[], |room| FlashRecord::encode(controller.game(), codes, room))
    }
}

pub(super) fn is_sound(record: &[u8]) -> bool {
    open(record, &mut None)
}

/// Puts a sound record's game in `found`.
#[inline(never)]
pub(super) fn open(record: &[u8], found: &mut Option<Controller>) -> bool {
    #[cfg(feature = "club")]
    if let Some(controller) = club::decode(record) {
        *found = Some(controller);
        return true;
    }
    let decoded = FlashRecord::decode(record);
    decoded.as_ref().map(|record| resume(record, found)).is_ok()
}

#[inline(never)]
fn resume(record: &FlashRecord, found: &mut Option<Controller>) {
    *found = Some(Controller::with_game(record.game.clone(), players::from_codes(record.players)));
}
