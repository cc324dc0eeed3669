//! The compact record that a device keeps in flash.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::CLUB;
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::outcome::Outcome;
use crate::point::Point;
use crate::position::{Position, Setup};
use crate::rules::Rule;
use crate::size::Size;

const VERSION: u8 = 1;
const HEADER_LEN: usize = 11;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

// A value is stored as its place in one of these lists, so they may only grow at the end.
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const ENDINGS: [Option<Outcome>; 6] = [
    None,
    Some(Outcome::Resignation { winner: Color::Black }),
    Some(Outcome::Resignation { winner: Color::White }),
    Some(Outcome::Recorded { winner: Some(Color::Black) }),
    Some(Outcome::Recorded { winner: Some(Color::White) }),
    Some(Outcome::Recorded { winner: None }),
];

/// A game in 15 bytes and one more for each stone. Undone moves are not kept, and the stones before
/// a pass are kept as a setup.
///
/// | Bytes | Hold |
/// |---|---|
/// | 1 | the version, 1 |
/// | 1 | the board's size |
/// | 1 | the rule: 0 freestyle, 1 standard, 2 renju |
/// | 1 | who moves first: 0 Black, 1 White |
/// | 1 | 0 if the board decides; a win for Black or White by resignation (1, 2) or as recorded (3, 4); 5 a recorded draw |
/// | 2 | Black's and White's player |
/// | 2 + 2 | the number of black and of white setup stones |
/// | 0 to 256 | those stones, then the moves, each as its [`Point::index`] |
/// | 4 | the CRC-32 (as in zlib) of all the above |
///
/// Numbers are little-endian.
///
/// ```
/// use gomoku256_core::record::FlashRecord;
/// use gomoku256_core::{ByColor, Game};
///
/// let mut game = Game::default();
/// game.play("h8".parse()?)?;
/// let mut buffer = [0; FlashRecord::MAX_LEN];
/// let bytes = FlashRecord::encode(&game, ByColor::new(0, 2), &mut buffer);
/// assert_eq!(bytes.len(), 16);
/// assert_eq!(FlashRecord::decode(bytes)?.game, game);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlashRecord {
    /// The game, replayed.
    pub game: Game,
    /// Who plays each side. The display app writes 0 for a person, and 1 to 4 for `easy` to `max`.
    pub players: ByColor<u8>,
}

/// Why bytes are not a [`FlashRecord`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum FlashRecordError {
    /// The bytes are cut short, or fail their checksum.
    #[error("the record is damaged")]
    Damaged,
    /// A later release wrote the record.
    #[error("the record has version {0}, which needs a later release")]
    Version(u8),
    /// The checksum holds, but the contents are no legal game.
    #[error("the record does not hold a legal game")]
    Illegal,
}

impl FlashRecord {
    /// The length of a full board's record.
    pub const MAX_LEN: usize = HEADER_LEN + 256 + 4;

    /// Writes a game's record at the start of `buffer`, and returns that part.
    pub fn encode<'b>(
        game: &Game,
        players: ByColor<u8>,
        buffer: &'b mut [u8; Self::MAX_LEN],
    ) -> &'b [u8] {
        let ends_in_passes = CLUB && game.outcome() == Some(Outcome::Passes);
        let (mut setup, mut moves) = (*game.position(), game.moves());
        while let [earlier @ .., last] = moves
            && (!CLUB || setup.stones(!setup.to_move()).contains(*last))
            && !ends_in_passes
        {
            setup.take_back(*last);
            moves = earlier;
        }
        let moves = game.moves().iter().skip(moves.len());
        let ending = game.outcome().and_then(|outcome| match outcome {
            Outcome::Resignation { .. } | Outcome::Recorded { .. } => Some(outcome),
            _ if ends_in_passes => Some(Outcome::Recorded { winner: None }),
            Outcome::Five { .. }
            | Outcome::Foul(_)
            | Outcome::FullBoard
            | Outcome::NoMove
            | Outcome::NoBlock
            | Outcome::Passes => None,
        });
        let mut len = 0;
        let mut push = |byte| {
            buffer[len] = byte;
            len += 1;
        };
        push(VERSION);
        push(setup.size().get());
        push(code(&RULES, game.rule()));
        push(code(&Color::ALL, setup.to_move()));
        push(code(&ENDINGS, ending));
        push(players[Color::Black]);
        push(players[Color::White]);
        for color in Color::ALL {
            let [low, high] = (setup.stones(color).len() as u16).to_le_bytes();
            push(low);
            push(high);
        }
        for color in Color::ALL {
            setup.stones(color).iter().for_each(|point| push(point.index()));
        }
        moves.for_each(|point| push(point.index()));

        let checksum = CHECKSUM.checksum(&buffer[..len]);
        buffer[len..len + 4].copy_from_slice(&checksum.to_le_bytes());
        &buffer[..len + 4]
    }

    /// Reads a record, and replays its game.
    ///
    /// # Errors
    /// If `bytes` is not exactly one sound record.
    pub fn decode(bytes: &[u8]) -> Result<Self, FlashRecordError> {
        match bytes.split_last_chunk() {
            Some((body @ [version, ..], &checksum))
                if CHECKSUM.checksum(body) == u32::from_le_bytes(checksum) =>
            {
                if *version != VERSION {
                    return Err(FlashRecordError::Version(*version));
                }
                // Filled in place: a game passed by value is one more copy on a small chip's stack.
                let mut record = Self { game: Game::default(), players: ByColor::default() };
                record.replay(body).ok_or(FlashRecordError::Illegal)?;
                Ok(record)
            }
            _ => Err(FlashRecordError::Damaged),
        }
    }

    #[inline(never)]
    fn replay(&mut self, body: &[u8]) -> Option<()> {
        let (header, mut points) = body.split_first_chunk()?;
        self.set_up(header, &mut points)?;
        let [_, _, _, _, ending, black, white, ..] = *header;
        self.players = ByColor::new(black, white);
        for &index in points {
            self.game.play_recorded(Point::from_index(index)).ok()?;
        }
        match value(&ENDINGS, ending)? {
            Some(Outcome::Resignation { winner }) => self.game.resign(!winner).ok(),
            Some(outcome) => self.game.record_result(outcome.winner()).ok(),
            None => Some(()),
        }
    }

    /// Takes the setup stones off the front of `points`.
    #[inline(never)]
    fn set_up(&mut self, header: &[u8; HEADER_LEN], points: &mut &[u8]) -> Option<()> {
        let [_, size, rule, first, _, _, _, counts @ ..] = *header;
        let mut setup = Setup::new(Size::new(size).ok()?);
        setup.to_move = value(&Color::ALL, first)?;
        for (&color, &count) in Color::ALL.iter().zip(counts.as_chunks().0) {
            let stones = points.split_off(..usize::from(u16::from_le_bytes(count)))?;
            setup.stones[color].extend(stones.iter().copied().map(Point::from_index));
        }
        self.game = Game::from_position(Position::try_from(setup).ok()?, value(&RULES, rule)?);
        Some(())
    }
}

/// A value's place in its list. One that is missing gets a code that no reader takes.
fn code<T: PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|listed| *listed == value).map_or(u8::MAX, |place| place as u8)
}

fn value<T: Copy>(values: &[T], code: u8) -> Option<T> {
    values.get(usize::from(code)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(game: &Game) -> Vec<u8> {
        FlashRecord::encode(game, ByColor::new(3, 0), &mut [0; FlashRecord::MAX_LEN]).to_vec()
    }

    fn sealed(body: &[u8]) -> Vec<u8> {
        [body, &CHECKSUM.checksum(body).to_le_bytes()].concat()
    }

    fn random_game(random: &mut fastrand::Rng) -> Game {
        let mut setup = Setup::new(Size::new(random.u8(5..=16)).unwrap());
        setup.to_move = Color::ALL[random.usize(..2)];
        let crowding = [0, 20, 256][random.usize(..3)];
        for point in Position::new(setup.size).vacant() {
            if random.u16(..256) < crowding {
                setup.stones[Color::ALL[random.usize(..2)]].insert(point);
            }
        }
        let rule = Rule::ALL[random.usize(..Rule::ALL.len())];
        let mut game = Game::from_position(setup.try_into().unwrap(), rule);
        for _ in 0..random.u16(..300) {
            let _ = game.play_recorded(Point::from_index(random.u8(..)));
        }
        let color = Color::ALL[random.usize(..2)];
        let _ = match random.u8(..3) {
            0 => game.resign(color),
            1 => game.record_result(random.bool().then_some(color)),
            _ => Ok(()),
        };
        game
    }

    #[test]
    fn every_game_reads_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let game = random_game(&mut random);
            let record = FlashRecord::decode(&encoded(&game));
            assert_eq!(record, Ok(FlashRecord { game, players: ByColor::new(3, 0) }));
        }
    }

    #[test]
    #[cfg(feature = "club")]
    fn a_game_with_passes_keeps_its_position_and_result() {
        let mut game = Game::default();
        for word in "h8 pass i8 a1 j8 pass pass".split(' ') {
            match word.parse() {
                Ok(point) => game.play(point).unwrap(),
                Err(_) => game.pass().unwrap(),
            }
            let stored = FlashRecord::decode(&encoded(&game)).unwrap().game;
            assert_eq!(stored.position(), game.position());
            assert_eq!(stored.outcome().map(Outcome::winner), game.outcome().map(Outcome::winner));
        }
    }

    #[test]
    fn every_flipped_bit_and_every_cut_is_noticed() {
        let bytes = encoded(&random_game(&mut fastrand::Rng::with_seed(2)));
        for bit in 0..bytes.len() * 8 {
            let mut damaged = bytes.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(FlashRecord::decode(&damaged), Err(FlashRecordError::Damaged));
            assert_eq!(FlashRecord::decode(&bytes[..bit / 8]), Err(FlashRecordError::Damaged));
        }
    }

    #[test]
    fn a_sound_checksum_does_not_excuse_the_contents() {
        assert_eq!(FlashRecord::decode(&sealed(&[2])), Err(FlashRecordError::Version(2)));
        let bodies: [&[u8]; 6] = [
            &[1, 16],
            &[1, 19, 0, 0, 0, 0, 0, 0, 0, 0, 0],
            &[1, 16, 9, 0, 0, 0, 0, 0, 0, 0, 0],
            &[1, 16, 0, 0, 0, 0, 0, 2, 0, 0, 0, 7],
            &[1, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 7],
            &[1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7],
        ];
        for body in bodies {
            assert_eq!(FlashRecord::decode(&sealed(body)), Err(FlashRecordError::Illegal));
        }
    }
}
