//! Finding the game at a start, and the page that must not be erased.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

use super::{Log, TRIES};
use crate::store::StoreError;
use crate::store::entry::{Buffer, Header};

/// How the reads of one look through the range went.
struct Reads<E> {
    failure: Option<StoreError<E>>,
    is_any_good: bool,
}

impl<F: NorFlash> Log<F> {
    /// Shows the records to `accept`, from the newest, until it takes one as the game. After a
    /// read that failed it looks again, and `accept` may then be shown a newer one.
    pub(in crate::store) async fn scan(
        &mut self,
        mut accept: impl FnMut(&[u8]) -> bool,
        buffer: &mut Buffer,
    ) -> Result<(), StoreError<F::Error>> {
        let (mut game, mut partly_read, mut unread) = (0, 0, 0);
        while partly_read < TRIES {
            let (mut below, mut reads) = (u32::MAX, Reads { failure: None, is_any_good: false });
            while let Some((header, start)) = self.newest(game..below, &mut reads, buffer).await {
                below = header.number;
                let len = Self::entry_len(header.record_len);
                if let Err(error) = self.read(start, len, buffer).await {
                    reads.failure = Some(error);
                } else if accept(buffer.record(header.record_len)) {
                    game = header.number + 1;
                    break;
                }
            }
            match reads.failure {
                None => break,
                Some(_) if reads.is_any_good => partly_read += 1,
                Some(_) if unread < TRIES => unread += 1,
                Some(error) => return Err(error),
            }
        }
        self.is_scanned = true;
        Ok(())
    }

    /// Reads every header. Returns the one with the highest of these numbers, and where it starts.
    async fn newest(
        &mut self,
        mut numbers: Range<u32>,
        reads: &mut Reads<F::Error>,
        buffer: &mut Buffer,
    ) -> Option<(Header, u32)> {
        let (mut start, mut previous, mut newest) = (self.range.start, u32::MAX, None);
        while start < self.range.end {
            let (used, len) = (start % Self::PAGE, Self::entry_len(0));
            if used == 0 {
                previous = u32::MAX;
            }
            // A header that is damaged does not tell where the next one is.
            let mut next = used + Self::WORD;
            if used + len > Self::PAGE {
                next = Self::PAGE;
            } else if let Err(error) = self.read(start, len, buffer).await {
                reads.failure = Some(error);
            } else {
                reads.is_any_good = true;
                if let Some(header) = buffer.header() {
                    next = used + Self::entry_len(header.record_len);
                    self.note(header, previous, start - used);
                    if header.record_len > 0 {
                        previous = header.number;
                    }
                    if next <= Self::PAGE && numbers.contains(&header.number) {
                        numbers.start = header.number;
                        newest = Some((header, start));
                    }
                } else if buffer.is_erased(len as usize) {
                    next = next.next_multiple_of(Self::STRIDE);
                }
            }
            start += next.min(Self::PAGE) - used;
        }
        newest
    }

    /// Keeps the page of the newest pair safe. Without a pair that is the oldest record's page:
    /// of records that stand alone, only the newest can be torn.
    fn note(&mut self, Header { number, record_len }: Header, previous: u32, page: u32) {
        self.number = self.number.max(number);
        let is_pair = number == previous.wrapping_add(1);
        let claim = if is_pair { number } else { !number }.cast_signed();
        if claim > self.claim && (is_pair || record_len > 0) {
            (self.claim, self.safe_page, self.page) = (claim, page, page);
            // Words that a power cut caught may read as erased, so the rest of it is given up.
            self.used = Self::PAGE;
        }
    }
}
