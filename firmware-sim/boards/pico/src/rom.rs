//! The RP2040's way to change its flash. Offsets count from the start of the flash.

use embedded_storage::nor_flash::NorFlashErrorKind;
use rp2040_flash::flash::{flash_range_erase, flash_range_program};

pub const CAPACITY: u32 = 2 * 1024 * 1024;

/// # Safety
/// The range is whole sectors outside the program, and nothing else reads the flash meanwhile.
pub unsafe fn erase(offset: u32, len: u32) -> Result<(), NorFlashErrorKind> {
    // SAFETY: the routine runs from RAM and ROM, and the caller sees to the rest.
    unsafe { flash_range_erase(offset, len, true) };
    Ok(())
}

/// # Safety
/// As for [`erase`], with whole pages that are in RAM.
pub unsafe fn program(offset: u32, pages: &[u8]) -> Result<(), NorFlashErrorKind> {
    // SAFETY: as in `erase`.
    unsafe { flash_range_program(offset, pages, true) };
    Ok(())
}
