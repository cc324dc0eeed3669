//! Entries on NOR flash, used page by page in a circle.
//!
//! The sound entry with the highest number is the game, and its page is never the one erased.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

use super::StoreError;
use super::entry::{Buffer, HEADER_LEN, Header, MAX_WORD};

/// If a read or an erase fails this often in a row, the flash there is taken to be damaged.
const TRIES: u8 = 8;

#[derive(Debug)]
pub(super) struct Log<F> {
    flash: F,
    range: Range<u32>,
    is_scanned: bool,
    /// The highest number in use, by a sound entry or not.
    number: u32,
    /// The page that holds the game, if one does.
    game_page: Option<u32>,
    /// The page being filled, and how much of it is used up.
    page: u32,
    used: u32,
    /// Whether words that could not be read may hide a higher number.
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
            game_page: None,
            page: range.end - Self::PAGE,
            used: Self::PAGE,
            is_in_doubt: false,
            range,
        })
    }

    pub(super) const fn is_scanned(&self) -> bool {
        self.is_scanned
    }

    /// Shows the records to `accept`, from the newest, until it takes one as the game.
    pub(super) async fn scan(
        &mut self,
        mut accept: impl FnMut(&[u8]) -> bool,
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let (mut below, mut failure, mut is_readable) = (u32::MAX, None, false);
        loop {
            let mut newest: Option<(Header, u32)> = None;
            let mut start = self.range.start;
            while start < self.range.end {
                let (used, len) = (start % Self::PAGE, Self::entry_len(0));
                // A header that is damaged does not tell where the next one is.
                let mut next = used + Self::WORD;
                if used + len > Self::PAGE {
                    next = Self::PAGE;
                } else if let Err(error) = self.read(start, len, buffer).await {
                    failure = Some(error);
                } else {
                    is_readable = true;
                    if let Some(header) = buffer.header() {
                        next = used + Self::entry_len(header.record_len);
                        let is_newest = newest.is_none_or(|(best, _)| header.number > best.number);
                        if next <= Self::PAGE && header.number < below && is_newest {
                            newest = Some((header, start));
                        }
                    } else if buffer.is_erased(len as usize) {
                        next = next.next_multiple_of(Self::STRIDE);
                    }
                }
                start += next.min(Self::PAGE) - used;
            }

            let Some((Header { number, record_len }, start)) = newest else { break };
            below = number;
            self.number = self.number.max(number);
            if let Err(error) = self.read(start, Self::entry_len(record_len), buffer).await {
                failure = Some(error);
            } else if accept(buffer.record(record_len)) {
                self.page = start - start % Self::PAGE;
                self.game_page = Some(self.page);
                break;
            }
        }
        // Words that a power cut caught may read as erased, so the rest of the page is given up.
        self.is_scanned = true;
        self.used = Self::PAGE;
        self.is_in_doubt = failure.is_some();
        failure.filter(|_| !is_readable).map_or(Ok(()), Err)
    }

    /// Tries one place after another, and each page at most once, until an entry reads back.
    ///
    /// A place is marked as used before the flash is touched, so this future is safe to drop.
    pub(super) async fn append(
        &mut self,
        record: &[u8],
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let len = Self::entry_len(record.len());
        let (mut pages_left, mut failure) = (self.range.len() as u32 / Self::PAGE, None);
        loop {
            if self.used + len > Self::PAGE {
                if pages_left == 0 {
                    return Err(failure.unwrap_or(StoreError::NotKept));
                }
                pages_left -= 1;
                self.page = self.page_after(self.page);
                self.used = Self::PAGE;
                if self.game_page != Some(self.page) {
                    match self.erase(self.page).await {
                        Ok(()) => self.used = 0,
                        Err(error) => failure = Some(error),
                    }
                }
                continue;
            }
            match self.write(record, buffer).await {
                Ok(true) => {
                    self.game_page = Some(self.page);
                    if !self.is_in_doubt {
                        return Ok(());
                    }
                    // An unreadable entry may have a higher number than this one. So erase the
                    // other pages, and then write the game once more.
                    self.erase_other_pages().await;
                }
                Ok(false) => {}
                Err(error) => failure = Some(error),
            }
        }
    }

    /// Makes sure that an entry which could not be read is never loaded as the game later.
    async fn erase_other_pages(&mut self) {
        let mut other = self.page_after(self.page);
        while other != self.page {
            // A page that cannot be erased is dead, and must not stop the saves.
            let _ = self.erase(other).await;
            other = self.page_after(other);
        }
        self.is_in_doubt = false;
    }

    /// Writes an entry at the next place, and returns whether it is there.
    async fn write(
        &mut self,
        record: &[u8],
        buffer: &mut Buffer,
    ) -> Result<bool, StoreError<F::Error>> {
        let (used, len) = (self.used, Self::entry_len(record.len()));
        let start = self.page + used;
        self.used = (used + 1).next_multiple_of(Self::STRIDE);
        self.read(start, len, buffer).await?;
        if !buffer.is_erased(len as usize) {
            return Ok(false);
        }

        self.used = (used + len).next_multiple_of(Self::STRIDE);
        self.number = self.number.wrapping_add(1);
        buffer.put(self.number, record);
        self.flash.write(start, &buffer.0[..len as usize]).await.map_err(StoreError::Flash)?;
        self.read(start, len, buffer).await?;
        let is_kept = buffer.holds(self.number, record);
        if is_kept {
            self.used = used + len;
        }
        Ok(is_kept)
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
