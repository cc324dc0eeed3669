//! Anything after the first game of a file with a game on each line.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gomoku256_fuzz::check_file(b"white h8 h9 i9\n", input));
