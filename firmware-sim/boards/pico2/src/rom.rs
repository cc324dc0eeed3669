//! The RP2350's way to change its flash: the boot ROM's `flash_op`, which leaves the flash readable
//! when it returns. Offsets count from the start of the flash.

use embedded_storage::nor_flash::NorFlashErrorKind;
use rp235x_hal::rom_data::{flash_flush_cache, flash_op};

pub const CAPACITY: u32 = 4 * 1024 * 1024;

const MAPPED_AT: u32 = 0x1000_0000;
const AS_SECURE_CODE: u32 = 1 << 8;
const ERASE: u32 = 0 << 16;
const PROGRAM: u32 = 1 << 16;

/// # Safety
/// The range is whole sectors outside the program, and nothing else reads the flash meanwhile.
pub unsafe fn erase(offset: u32, len: u32) -> Result<(), NorFlashErrorKind> {
    // SAFETY: an erase uses no buffer, and the caller sees to the rest.
    unsafe { change(ERASE, offset, len, core::ptr::null()) }
}

/// # Safety
/// As for [`erase`], with whole pages that are in RAM.
pub unsafe fn program(offset: u32, pages: &[u8]) -> Result<(), NorFlashErrorKind> {
    // SAFETY: the ROM only reads the buffer, and the caller sees to the rest.
    unsafe { change(PROGRAM, offset, pages.len() as u32, pages.as_ptr()) }
}

unsafe fn change(
    operation: u32,
    offset: u32,
    len: u32,
    bytes: *const u8,
) -> Result<(), NorFlashErrorKind> {
    // SAFETY: as the callers say. Nothing is pinned in the cache.
    let status = unsafe {
        let status =
            flash_op(AS_SECURE_CODE | operation, MAPPED_AT + offset, len, bytes.cast_mut());
        flash_flush_cache();
        status
    };
    if status < 0 { Err(NorFlashErrorKind::Other) } else { Ok(()) }
}
