//! Anything in a name, in an encoding whose characters can end in a bracket.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| gomoku256_fuzz::check_file(b"(;CA[gbk]PB[", input));
