//! Anything after the first record of a library that has no header.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gomoku256_fuzz::check_file(b"\x78\x00", input));
