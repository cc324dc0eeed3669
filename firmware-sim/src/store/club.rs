//! Version 2 of the record, for a game that version 1 cannot hold.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | the version, 2 |
//! | 1 | the opening rule, as its place in [`OPENINGS`] |
//! | 1 | 1 if a rematch changes who opens |
//! | 1 | the first seat's colour: 0 Black, 1 White |
//! | 4 + 4 | the allowance and the increment in milliseconds, or 0 and 0 |
//! | 4 + 4 | Black's and White's milliseconds left |
//! | 2 + 2 + 2 | Black's wins, White's wins and the draws, before this game |
//! | 2 + 15 or more | the length of a version 1 record, and that record: the board before move 1, the players, and a declared result |
//! | any | the actions: a stone is its point's index, and all else starts with [`ESCAPE`] |
//! | 4 | the CRC-32 of all the above |
//!
//! Numbers are little-endian, and colours are as the seats hold them after the last action.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::{Command, Controller, Score, Seats, Terms};
use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::record::FlashRecord;
use gomoku256_core::{ByColor, Color, Game, Outcome, Point, Turn};

use super::players;

const VERSION: u8 = 2;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A full board with a pass around every stone, after an opening of 20 decisions.
pub(super) const MAX_LEN: usize = 28 + FlashRecord::MAX_LEN + 1 + 2 * 258 + 3 * 20 + 4;

/// An opening rule is stored as its place in this list, so it may only grow at the end.
const OPENINGS: [Opening; 9] = {
    use Opening::*;
    [Free, Pro, LongPro, Swap, Swap2, Rif, Yamaguchi, Soosorv, Taraguchi]
};

/// Twice, it is the point with this index. Otherwise one of the codes below follows.
const ESCAPE: u8 = 0xFF;
const PASS: u8 = 0;
const TAKE_BLACK: u8 = 1;
const TAKE_WHITE: u8 = 2;
/// With the number after it.
const NAME: u8 = 3;
/// With the point's index after it.
const OFFER: u8 = 4;
/// For an action or a value that has no code: no release reads it.
const UNKNOWN: u8 = 0xFE;

/// Whether there is more to keep than version 1 holds: terms, a score or passes.
pub(super) fn is_needed(controller: &Controller) -> bool {
    controller.view().terms() != Terms::default()
        || controller.seats().earlier_games != Score::default()
        || controller.game().turns().any(|turn| turn == Turn::Pass)
}

#[inline(never)]
pub(super) fn encode<'b>(controller: &Controller, buffer: &'b mut [u8; MAX_LEN]) -> &'b [u8] {
    let (view, game, seats) = (controller.view(), controller.game(), controller.seats());
    let (terms, score) = (view.terms(), seats.earlier_games);
    let mut len = 0;
    let mut put = |bytes: &[u8]| {
        buffer[len..][..bytes.len()].copy_from_slice(bytes);
        len += bytes.len();
    };
    put(&[VERSION, code(&OPENINGS, terms.opening), terms.alternate.into()]);
    put(&[code(&Color::ALL, seats.first)]);
    let control = terms.clock.map_or([0; 2], |clock| [clock.allowance_ms(), clock.increment_ms()]);
    let left = Color::ALL.map(|color| view.clock(color).map_or(0, |clock| clock.left_ms));
    control.iter().chain(&left).for_each(|millis| put(&millis.to_le_bytes()));
    for count in [score.wins[Color::Black], score.wins[Color::White], score.draws] {
        put(&count.to_le_bytes());
    }

    let (mut start, room) = (start_of(game), &mut [0; FlashRecord::MAX_LEN]);
    if let Some(outcome) = game.outcome() {
        // Only a start that is over by itself refuses.
        let _ = match outcome {
            Outcome::Resignation { winner } => start.resign(!winner),
            Outcome::Five { .. }
            | Outcome::Foul(_)
            | Outcome::FullBoard
            | Outcome::NoMove
            | Outcome::NoBlock
            | Outcome::Passes => Ok(()),
            Outcome::Recorded { winner } => start.record_result(winner),
            _ => start.record_result(outcome.winner()),
        };
    }
    let start = FlashRecord::encode(&start, players::codes(seats.players), room);
    put(&(start.len() as u16).to_le_bytes());
    put(start);
    for action in controller.actions() {
        match action {
            Action::Place(point) if point.index() == ESCAPE => put(&[ESCAPE, ESCAPE]),
            Action::Place(point) => put(&[point.index()]),
            Action::Pass => put(&[ESCAPE, PASS]),
            Action::Choose(color) => put(&[ESCAPE, ByColor::new(TAKE_BLACK, TAKE_WHITE)[color]]),
            Action::Name(count) => put(&[ESCAPE, NAME, count]),
            Action::Offer(point) => put(&[ESCAPE, OFFER, point.index()]),
            _ => put(&[ESCAPE, UNKNOWN]),
        }
    }
    let checksum = CHECKSUM.checksum(&buffer[..len]);
    buffer[len..][..4].copy_from_slice(&checksum.to_le_bytes());
    &buffer[..len + 4]
}

/// The match in a sound record. If its clocks would run, it is paused.
#[inline(never)]
pub(super) fn decode(record: &[u8]) -> Option<Controller> {
    let (body, &checksum) = record.split_last_chunk()?;
    let bytes = &mut &*body;
    let [VERSION, opening, alternate, first] = take(bytes)? else { return None };
    if CHECKSUM.checksum(body) != u32::from_le_bytes(checksum) {
        return None;
    }
    let mut millis = || take(bytes).map(u32::from_le_bytes);
    let clock = match (millis()?, millis()?) {
        (0, 0) => None,
        (allowance, increment) => Some(TimeControl::new(allowance, increment).ok()?),
    };
    let left = ByColor::new(millis()?, millis()?);
    let mut count = || take(bytes).map(u16::from_le_bytes);
    let mut seats = Seats::default();
    seats.earlier_games.wins = ByColor::new(count()?, count()?);
    seats.earlier_games.draws = count()?;
    let start_len = count()?.into();
    let start = FlashRecord::decode(bytes.split_off(..start_len)?).ok()?;
    seats.players = players::from_codes(start.players);
    seats.first = value(&Color::ALL, first)?;

    let mut controller = Controller::with_game(start_of(&start.game), seats.players);
    controller.enable_club(Terms::new(value(&OPENINGS, opening)?, clock, alternate == 1));
    // The clocks of earlier steps are not stored, so undo is to leave them as they are now. Within
    // the opening, and where one has run out, it fills them instead.
    let has_time = Color::ALL.iter().all(|&color| left[color] > 0);
    while !bytes.is_empty() {
        controller.replay(take_action(bytes)?).ok()?;
        if has_time && controller.view().protocol().is_none() {
            controller.stamp_clocks(left);
        }
    }
    controller.set_clocks(left);
    controller.set_seats(seats);
    if let Some(outcome) = start.game.outcome().filter(|outcome| outcome.is_declared()) {
        controller.replay_result(outcome);
    }
    if controller.view().running_clock().is_some() {
        controller.apply(Command::Pause);
    }
    Some(controller)
}

fn start_of(game: &Game) -> Game {
    Game::from_position(game.position_after(0), game.rule())
}

fn take_action(bytes: &mut &[u8]) -> Option<Action> {
    let mut next = || bytes.split_off_first().copied();
    Some(match next()? {
        ESCAPE => match next()? {
            ESCAPE => Action::Place(Point::from_index(ESCAPE)),
            PASS => Action::Pass,
            TAKE_BLACK => Action::Choose(Color::Black),
            TAKE_WHITE => Action::Choose(Color::White),
            NAME => Action::Name(next()?),
            OFFER => Action::Offer(Point::from_index(next()?)),
            _ => return None,
        },
        index => Action::Place(Point::from_index(index)),
    })
}

fn take<const LEN: usize>(bytes: &mut &[u8]) -> Option<[u8; LEN]> {
    bytes.split_off(..LEN)?.try_into().ok()
}

fn code<T: PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|listed| *listed == value).map_or(UNKNOWN, |place| place as u8)
}

fn value<T: Copy>(values: &[T], code: u8) -> Option<T> {
    values.get(usize::from(code)).copied()
}

#[cfg(test)]
mod tests {
    use gomoku256_core::controller::Settings;

    use super::*;

    #[test]
    fn every_opening_has_a_code() {
        assert!(Opening::ALL.iter().all(|opening| OPENINGS.contains(opening)));
    }

    #[test]
    fn damage_is_noticed_and_no_contents_panic() {
        let mut controller = Controller::new(Settings::default());
        controller.enable_club(Terms::new(Opening::Swap, "5+3".parse().ok(), true));
        for point in ["h8", "p16", "a1"] {
            controller.apply(Command::Play(point.parse().unwrap()));
        }
        let sound = encode(&controller, &mut [0; MAX_LEN]).to_vec();
        assert!(decode(&sound).is_some());
        for bit in 0..sound.len() * 8 {
            let mut damaged = sound.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(decode(&damaged).is_none() && decode(&sound[..bit / 8]).is_none());
            let (body, checksum) = damaged.split_last_chunk_mut().unwrap();
            *checksum = CHECKSUM.checksum(body).to_le_bytes();
            decode(&damaged);
        }
    }
}
