//! Anything after the first stone of Kaibao's JSON.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gomoku256_fuzz::check_file(b"[[\"H8,1\"", input));
