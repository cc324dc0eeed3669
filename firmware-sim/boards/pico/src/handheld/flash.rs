//! The flash that the program itself runs from.

use core::ops::Range;

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};

use crate::rom::{self, CAPACITY};

const MAPPED_AT: u32 = 0x1000_0000;
/// The boot ROM programs whole pages only.
const PAGE: usize = 256;

/// The end of the flash, which `memory.x` keeps free.
pub const GAME_PAGES: Range<u32> = CAPACITY - 16 * 1024..CAPACITY;

pub struct OnChipFlash;

fn spare_the_program(offset: u32) -> Result<(), NorFlashErrorKind> {
    if GAME_PAGES.contains(&offset) { Ok(()) } else { Err(NorFlashErrorKind::OutOfBounds) }
}

impl ErrorType for OnChipFlash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for OnChipFlash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len())?;
        for (byte, address) in bytes.iter_mut().zip(MAPPED_AT + offset..) {
            // SAFETY: the whole flash is mapped, and the range was checked.
            *byte = unsafe { (address as *const u8).read_volatile() };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        CAPACITY as usize
    }
}

impl NorFlash for OnChipFlash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to).and(spare_the_program(from))?;
        // SAFETY: whole sectors outside the program. Nothing reads the flash meanwhile: interrupts
        // are off, and core 1 and DMA are never started.
        cortex_m::interrupt::free(|_| unsafe { rom::erase(from, to - from) })
    }

    fn write(&mut self, mut offset: u32, mut bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len()).and(spare_the_program(offset))?;
        while !bytes.is_empty() {
            let skipped = offset as usize % PAGE;
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE - skipped));
            // Programming only clears bits, so 0xFF leaves a byte as it is.
            let mut page = [0xFF; PAGE];
            page[skipped..][..part.len()].copy_from_slice(part);
            let start = offset - skipped as u32;
            // SAFETY: one whole page, from RAM; otherwise as in `erase`.
            cortex_m::interrupt::free(|_| unsafe { rom::program(start, &page) })?;
            offset += part.len() as u32;
            bytes = rest;
        }
        Ok(())
    }
}
