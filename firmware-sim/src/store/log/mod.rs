//! Entries on NOR flash, used page by page in a circle.
//!
//! The sound entry with the highest number is the game. But an entry that a power cut caught may
//! read as sound at one start and not at the next, so two rules keep the last save safe:
//!
//! - An entry has the next number only if the one before it on its page was read back. After a
//!   record, such a *pair* shows that it is whole. A save ends with a pair, and the page of the
//!   newest pair is never the one erased.
//! - The first save after a start erases the other pages, so that no unseen entry comes back.

mod scan;

use core::mem;
use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

use super::StoreError;
use super::entry::{Buffer, HEADER_LEN, MAX_WORD};

/// If a read, an erase or a scan fails this often in a row, the flash there is taken to be damaged.
const TRIES: u8 = 8;

#[derive(Debug)]
pub(super) struct Log<F> {
    flash: F,
    range: Range<u32>,
    is_scanned: bool,
    /// The highest number in use, by a sound entry or not.
    number: u32,
    /// The page that must not be erased.
    safe_page: u32,
    /// How good that page's claim is: a pair's number, or a lone entry's, inverted.
    claim: i32,
    /// The page being filled, and how much of it is used up.
    page: u32,
    used: u32,
    /// Whether the last entry on that page was read back.
    is_last_kept: bool,
    /// Whether the other pages may hide a higher number.
    is_in_doubt: bool,
}

impl<F: NorFlash> Log<F> {
    const PAGE: u32 = 1024usize.next_multiple_of(F::ERASE_SIZE) as u32;
    const WORD: u32 = {
        assert!(
            MAX_WORD.is_multiple_of(F::READ_SIZE) && MAX_WORD.is_multiple_of(F::WRITE_SIZE),
            "the store needs flash whose READ_SIZE and WRITE_SIZE divide 128, and that erases to 0xFF"
        );
        (if F::READ_SIZE > F::WRITE_SIZE { F::READ_SIZE } else { F::WRITE_SIZE }) as u32
    };
    /// After a gap, an entry starts at a multiple of this, so that a scan crosses blank flash fast.
    const STRIDE: u32 = 32u32.next_multiple_of(Self::WORD);

    pub(super) fn new(flash: F, range: Range<u32>) -> Result<Self, StoreError<F::Error>> {
        let whole = range.start.is_multiple_of(Self::PAGE) && range.end.is_multiple_of(Self::PAGE);
        if !whole || range.len() < 2 * Self::PAGE as usize || range.end as usize > flash.capacity()
        {
            return Err(StoreError::Range);
        }
        Ok(Self {
            flash,
            is_scanned: false,
            number: 0,
            safe_page: u32::MAX,
            claim: i32::MIN,
            page: range.end - Self::PAGE,
            used: Self::PAGE,
            is_last_kept: false,
            is_in_doubt: true,
            range,
        })
    }

    pub(super) const fn is_scanned(&self) -> bool {
        self.is_scanned
    }

    /// Tries one place after another, and each page at most once, until a pair reads back.
    ///
    /// A place is marked as used before the flash is touched, so this future is safe to drop.
    pub(super) async fn append(
        &mut self,
        record: &[u8],
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let mut is_written = false;
        let (mut pages_left, mut failure) = (self.range.len() as u32 / Self::PAGE, None);
        loop {
            // Once the record is there, an empty entry is enough to make a pair.
            let record = if is_written && self.is_last_kept { &[] } else { record };
            if self.used + Self::entry_len(record.len()) > Self::PAGE {
                if pages_left == 0 {
                    return Err(failure.unwrap_or(StoreError::NotKept));
                }
                pages_left -= 1;
                self.page = self.page_after(self.page);
                self.used = Self::PAGE;
                self.is_last_kept = false;
                if self.page != self.safe_page {
                    match self.erase(self.page).await {
                        Ok(()) => self.used = 0,
                        Err(error) => failure = Some(error),
                    }
                }
                continue;
            }
            let is_second = self.is_last_kept;
            is_written = true;
            match self.write(record, buffer).await {
                Ok(()) if is_second && self.is_last_kept => {
                    self.safe_page = self.page;
                    if !self.is_in_doubt {
                        return Ok(());
                    }
                    // One more write afterwards shows that the power lasted through this.
                    self.erase_other_pages().await;
                }
                Ok(()) => {}
                Err(error) => failure = Some(error),
            }
        }
    }

    /// Makes sure that an entry which the scan did not see is never loaded as the game later.
    async fn erase_other_pages(&mut self) {
        let mut other = self.page_after(self.page);
        while other != self.page {
            // A page that cannot be erased is dead, and must not stop the saves.
            let _ = self.erase(other).await;
            other = self.page_after(other);
        }
        self.is_in_doubt = false;
    }

    /// Writes an entry at the next place, and notes whether it is there.
    async fn write(
        &mut self,
        record: &[u8],
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let (used, len) = (self.used, Self::entry_len(record.len()));
        let start = self.page + used;
        let step = if mem::take(&mut self.is_last_kept) { 1 } else { 2 };
        self.used = (used + 1).next_multiple_of(Self::STRIDE);
        self.read(start, len, buffer).await?;
        if !buffer.is_erased(len as usize) {
            return Ok(());
        }

        self.used = (used + len).next_multiple_of(Self::STRIDE);
        self.number = self.number.wrapping_add(step);
        buffer.put(self.number, record);
        self.flash.write(start, &buffer.0[..len as usize]).await.map_err(StoreError::Flash)?;
        self.read(start, len, buffer).await?;
        if buffer.holds(self.number, record) {
            self.is_last_kept = true;
            self.used = used + len;
        }
        Ok(())
    }

    async fn read(
        &mut self,
        start: u32,
        len: u32,
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let mut tries = 1;
        loop {
            match self.flash.read(start, &mut buffer.0[..len as usize]).await {
                Err(_) if tries < TRIES => tries += 1,
                result => return result.map_err(StoreError::Flash),
            }
        }
    }

    async fn erase(&mut self, page: u32) -> Result<(), StoreError<F::Error>> {
        let mut tries = 1;
        loop {
            match self.flash.erase(page, page + Self::PAGE).await {
                Err(_) if tries < TRIES => tries += 1,
                result => return result.map_err(StoreError::Flash),
            }
        }
    }

    const fn page_after(&self, page: u32) -> u32 {
        if page + Self::PAGE == self.range.end { self.range.start } else { page + Self::PAGE }
    }

    const fn entry_len(record_len: usize) -> u32 {
        ((HEADER_LEN + record_len) as u32).next_multiple_of(Self::WORD)
    }
}
