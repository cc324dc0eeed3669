//! Finds `CA` in a file that has not been decoded yet.

use crate::formats::Encoding;
use crate::formats::encoding::ascii_length;

/// How far into a game its `CA` is looked for.
const ROOT_BYTES: usize = 64 << 10;

/// The `CA` of the first game that has more than ASCII. Each game of a collection has its own.
pub(in crate::formats) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let ascii = &bytes[..ascii_length(bytes)];
    let start = if ascii.len() < bytes.len() { start_of_last_game(ascii) } else { 0 };
    let game = &bytes[start..bytes.len().min(start + ROOT_BYTES)];
    let first_node = game.iter().position(|&byte| byte == b'(')?;
    let label = game[first_node..].windows(3).enumerate().find_map(|(at, window)| {
        let is_name = !window[0].is_ascii_alphanumeric() && window[1..].eq_ignore_ascii_case(b"CA");
        is_name.then(|| game[first_node + at + 3..].trim_ascii_start().strip_prefix(b"["))?
    })?;
    Encoding::declared(label.split(|&byte| byte == b']').next()?)
}

/// Where the last bracket opens that is inside no other, and in no value.
fn start_of_last_game(ascii: &[u8]) -> usize {
    let (mut start, mut depth, mut is_in_value) = (0, 0_usize, false);
    let mut bytes = ascii.iter().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, is_in_value) {
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b']', _) => is_in_value = *byte == b'[',
            (b'(', false) => {
                start = if depth == 0 { at } else { start };
                depth += 1;
            }
            (b')', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    start
}
