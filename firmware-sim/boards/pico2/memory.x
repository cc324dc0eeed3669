/* The last 16K of the Pico 2's 4 MB hold the saved game: see ../pico/src/handheld/flash.rs. */
MEMORY
{
  FLASH : ORIGIN = 0x10000000, LENGTH = 4096K - 16K
  RAM   : ORIGIN = 0x20000000, LENGTH = 512K
}

SECTIONS
{
  .start_block : ALIGN(4) { KEEP(*(.start_block)); . = ALIGN(8); } > FLASH
} INSERT AFTER .vector_table;

_stext = ADDR(.start_block) + SIZEOF(.start_block);
