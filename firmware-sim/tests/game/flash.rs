//! NOR flash that holds its user to the rules, and fails on request.

use std::ops::Range;

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use embedded_storage_async::nor_flash as waiting;

pub(crate) const PAGE: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Erased,
    /// It may not be written again, whatever it reads as.
    Written,
    /// Its error correction fails, until it is erased.
    Torn,
}

/// What a power cut does to the words that it catches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tear {
    /// One word has some of its bits changed, or none.
    OneWord,
    /// So has all the rest of the operation, as in a real erase.
    AllTheRest,
    /// One word cannot be read.
    Unreadable,
    /// One word is changed, but one of its bits only by half: it may differ at each start.
    HalfABit,
}

#[derive(Clone, Debug)]
pub(crate) struct Flash<const WORD: usize> {
    pub(crate) bytes: Vec<u8>,
    pub(crate) words: Vec<Word>,
    pub(crate) erasures: Vec<u32>,
    /// How many more words can be written or erased. After that nothing works.
    pub(crate) power: usize,
    pub(crate) is_on: bool,
    pub(crate) tear: Tear,
    /// Bits that never change: the byte, the bit's mask, and whether it is set.
    pub(crate) stuck: Vec<(usize, u8, bool)>,
    /// Bits that are half changed, until they are erased: the byte, and the bit's mask.
    pub(crate) weak: Vec<(usize, u8)>,
    /// The reads that fail in a row, counted from the next one.
    pub(crate) outage: Range<usize>,
    /// Of 256 operations, how many fail for no lasting reason.
    pub(crate) glitches: u8,
    pub(crate) random: fastrand::Rng,
}

impl<const WORD: usize> Flash<WORD> {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self {
            words: vec![Word::Written; bytes.len() / WORD],
            erasures: vec![0; bytes.len() / PAGE],
            bytes,
            power: usize::MAX,
            is_on: true,
            tear: Tear::OneWord,
            stuck: Vec::new(),
            weak: Vec::new(),
            outage: 0..0,
            glitches: 0,
            random: fastrand::Rng::with_seed(0),
        }
    }

    pub(crate) fn restart(&mut self) {
        self.power = usize::MAX;
        self.is_on = true;
        for &(at, mask) in &self.weak {
            self.bytes[at] ^= self.random.u8(..) & mask;
        }
    }

    fn glitches(&mut self) -> bool {
        self.random.u8(..) < self.glitches
    }

    fn change(&mut self, offset: u32, wanted: &[u8], to: Word) -> Result<(), NorFlashErrorKind> {
        if !self.is_on {
            return Err(NorFlashErrorKind::Other);
        }
        let (first, count) = (offset as usize / WORD, wanted.len() / WORD);
        let possible = if self.glitches() { self.random.usize(..count) } else { count };
        self.is_on = self.power >= possible;
        let done = self.power.min(possible);
        self.power -= done;
        let cells = &mut self.bytes[offset as usize..][..wanted.len()];
        cells[..done * WORD].copy_from_slice(&wanted[..done * WORD]);
        self.words[first..first + done].fill(to);
        self.weak.retain(|(at, _)| !(first..first + done).contains(&(at / WORD)));
        if done == count {
            return Ok(());
        }
        if self.tear == Tear::HalfABit && !self.is_on {
            for at in done * WORD..(done + 1) * WORD {
                let changed = std::mem::replace(&mut cells[at], wanted[at]) ^ wanted[at];
                if changed != 0 && self.weak.iter().all(|(at, _)| at / WORD != first + done) {
                    self.weak.push((offset as usize + at, 1 << changed.ilog2()));
                }
            }
        }
        let torn = if self.tear == Tear::AllTheRest { count - done } else { 1 };
        let reach = self.random.choice([0, 0xFF, 0xFF]).unwrap();
        for (cell, wanted) in cells.iter_mut().zip(wanted).skip(done * WORD).take(torn * WORD) {
            *cell ^= (*cell ^ wanted) & self.random.u8(..) & reach;
        }
        let left = if self.tear == Tear::Unreadable { Word::Torn } else { Word::Written };
        self.words[first + done..][..torn].fill(left);
        Err(NorFlashErrorKind::Other)
    }
}

impl<const WORD: usize> ErrorType for Flash<WORD> {
    type Error = NorFlashErrorKind;
}

impl<const WORD: usize> ReadNorFlash for Flash<WORD> {
    const READ_SIZE: usize = WORD;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len()).unwrap();
        let start = offset as usize;
        let is_torn = self.words[start / WORD..][..bytes.len() / WORD].contains(&Word::Torn);
        let is_out = self.outage.contains(&0);
        self.outage = self.outage.start.saturating_sub(1)..self.outage.end.saturating_sub(1);
        if !self.is_on || is_torn || is_out || self.glitches() {
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[start..][..bytes.len()]);
        for &(at, mask, is_set) in &self.stuck {
            if let Some(byte) = bytes.get_mut(at.wrapping_sub(start)) {
                *byte = if is_set { *byte | mask } else { *byte & !mask };
            }
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WORD: usize> NorFlash for Flash<WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to).unwrap();
        self.erasures[from as usize / PAGE] += 1;
        self.change(from, &[0xFF; PAGE], Word::Erased)
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len()).unwrap();
        let words = &self.words[offset as usize / WORD..][..bytes.len() / WORD];
        assert!(words.iter().all(|&word| word == Word::Erased), "a word is written twice");
        self.change(offset, bytes, Word::Written)
    }
}

impl<const WORD: usize> waiting::ReadNorFlash for Flash<WORD> {
    const READ_SIZE: usize = WORD;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        embassy_futures::yield_now().await;
        ReadNorFlash::read(self, offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

/// The work is done before the wait, so that a dropped future leaves it behind.
impl<const WORD: usize> waiting::NorFlash for Flash<WORD> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        let result = NorFlash::erase(self, from, to);
        embassy_futures::yield_now().await;
        result
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        let result = NorFlash::write(self, offset, bytes);
        embassy_futures::yield_now().await;
        result
    }
}
