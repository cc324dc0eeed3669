//! Anything as a database of Yixin's or Rapfi's: as it is, after a first record, and in an LZ4 frame.

#![no_main]

use std::ops::ControlFlow::Continue;

use gomoku256::formats::{Database, Options};
use gomoku256_core::{Game, Point};

const STARTS: [&[u8]; 3] =
    [b"", b"\x03\0\0\0\x03\0\x02\x0f\x0f\0\0", b"\x04\x22\x4d\x18\x60\x40\x82"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for start in STARTS {
        match Database::read([start, input].concat(), Options::default(), || Continue(())) {
            Ok(database) => check(&database.unwrap(), input),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

/// Asks for the empty board, and for each one-stone position that the input could name.
fn check(database: &Database, input: &[u8]) {
    for (size, rule, _) in database.boards() {
        for pair in input.windows(2).take(32) {
            let mut game = Game::new(size, rule);
            let _ = Point::new(pair[0], pair[1]).map(|point| game.play(point));
            let labels =
                database.get(game.position(), rule).into_iter().flat_map(|known| known.labels);
            labels.for_each(|(point, _)| assert!(size.contains(point)));
        }
    }
}
