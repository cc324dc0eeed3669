//! The players' codes in a record.

use gomoku256_core::controller::Player;
use gomoku256_core::engine::Level::{self, *};
use gomoku256_core::{ByColor, Color};

/// A level's code is its place here, counted from 1, so the list may only grow at the end.
/// A person's is 0.
const LEVELS: [Level; 14] =
    [Easy, Medium, Hard, Max, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten];

pub(super) fn codes(players: ByColor<Player>) -> ByColor<u8> {
    let place = |color| LEVELS.iter().position(|&level| Player::Computer(level) == players[color]);
    ByColor::from_fn(|color| place(color).map_or(0, |place| place as u8 + 1))
}

/// A code that a later release has added becomes a person.
pub(super) fn from_codes(codes: ByColor<u8>) -> ByColor<Player> {
    let level = |color: Color| LEVELS.get(usize::from(codes[color]).wrapping_sub(1)).copied();
    ByColor::from_fn(|color| level(color).map_or(Player::Human, Player::Computer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_player_keeps_its_code() {
        let names = Vec::from_iter("human easy medium hard max 1 2 3 4 5 6 7 8 9 10".split(' '));
        assert_eq!(names.len(), Player::CHOICES.len());
        for (code, name) in (0..).zip(names) {
            let players = ByColor::new(name.parse().unwrap(), Player::Human);
            assert_eq!(codes(players), ByColor::new(code, 0));
            assert_eq!(from_codes(codes(players)), players);
        }
    }
}
