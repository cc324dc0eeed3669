//! Seeded random games and bytes.

use fastrand::Rng;
use gomoku256::formats::{Document, Format, Loss, Options, Reader, Record};
use gomoku256_core::controller::Player;
use gomoku256_core::{Bitboard, ByColor, Color, Game, Rule, Setup, Size};

use crate::other_programs::SAMPLES;
use crate::support::{open, read, sgf};

const FORMATS: [Format; 3] = [Format::Sgf, Format::Psq, Format::Moves];

fn random_record(random: &mut Rng) -> Record {
    let size = Size::new(random.u8(5..=16)).unwrap();
    let mut points: Vec<_> = Bitboard::board(size).iter().collect();
    random.shuffle(&mut points);

    let mut setup = Setup::new(size);
    if random.u8(..3) == 0 {
        for point in points.drain(..random.usize(..8)) {
            setup.stones[random.choice(Color::ALL).unwrap()].insert(point);
        }
        setup.to_move = random.choice(Color::ALL).unwrap();
    }
    let mut game =
        Game::from_position(setup.try_into().unwrap(), *random.choice(Rule::ALL).unwrap());
    points.truncate(random.usize(..2 * points.len()));
    // A move or a result after the end is refused, which leaves the game as it is.
    let _ = points.into_iter().try_for_each(|point| {
        if random.u8(..40) == 0 { game.pass() } else { game.play_recorded(point) }
    });
    let _ = match random.u8(..4) {
        0 => game.resign(random.choice(Color::ALL).unwrap()),
        1 => game
            .record_result(random.choice([None, Some(Color::Black), Some(Color::White)]).unwrap()),
        _ => Ok(()),
    };
    Record::new(game, ByColor::from_fn(|_| *random.choice(Player::CHOICES).unwrap()))
}

#[test]
fn sgf_gives_back_the_whole_record() {
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let record = random_record(&mut random);
        assert_eq!(read(record.write(Format::Sgf).unwrap().text), record);
    }
}

#[test]
fn the_other_formats_give_back_the_position_and_all_that_is_not_listed_as_dropped() {
    let mut random = Rng::with_seed(2);
    let (mut written_count, mut whole_count) = (0, 0);
    for _ in 0..1500 {
        let mut record = random_record(&mut random);
        record.players = ByColor::default();
        let format = random.choice([Format::Psq, Format::Moves]).unwrap();
        let Ok(written) = record.write(format) else { continue };
        written_count += 1;

        let options = Options::new(Some(record.game.position().size()), Some(record.game.rule()));
        let again = Reader::new(written.text.as_bytes(), options).single().unwrap();
        assert_eq!(again.game.position().occupied(), record.game.position().occupied());
        if !written.dropped.contains(&Loss::Passes) {
            assert_eq!(again.game.position(), record.game.position());
        }
        assert!(again.game.moves().ends_with(record.game.moves()));
        if written.dropped.is_empty() {
            assert_eq!(read(&written.text).game, record.game);
            whole_count += 1;
        }
    }
    assert!(written_count > 500 && whole_count > 50, "{written_count}, {whole_count}");
}

/// Whatever is accepted can be saved and opened again, and whatever is refused is safe to print.
fn check(bytes: &[u8]) {
    let games: Vec<_> = Reader::new(bytes, Options::default()).collect();
    assert!(!games.is_empty());
    if let Ok(document) = Document::read(Reader::new(bytes, Options::default())) {
        let written = document.write(Format::Sgf).unwrap().bytes;
        assert_eq!(open(written).games().len(), document.games().len(), "{}", sgf(&document));
        let _ = [Format::Lib, Format::Psq, Format::Moves].map(|format| document.write(format));
    }
    for game in games {
        match game {
            Ok(record) => {
                assert_eq!(read(record.write(Format::Sgf).unwrap().text).game, record.game)
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

fn random_piece(random: &mut Rng) -> Vec<u8> {
    let pieces = "( ) ; (; [ ] \\ : , - . # \n \r \t \x1b \0 B[hh] W[] AB[ AE[aa:zz] SZ[ RE[ RU[ QPR[ \
        PL[ zz h8 15 0 99999999999999999999 pass Piskvorky 15x15 ８ ， \u{FEFF}";
    let pieces: Vec<_> = pieces.split(' ').chain([" "]).collect();
    if random.u8(..4) == 0 { vec![random.u8(..)] } else { random.choice(pieces).unwrap().into() }
}

#[test]
fn arbitrary_bytes_never_panic() {
    let mut random = Rng::with_seed(3);
    for _ in 0..5000 {
        let length = random.usize(..24);
        check(&(0..length).flat_map(|_| random_piece(&mut random)).collect::<Vec<_>>());
        check(&(0..length).map(|_| random.u8(..)).collect::<Vec<_>>());
    }
}

#[test]
fn mutated_files_never_panic() {
    let mut random = Rng::with_seed(4);
    for format in FORMATS.into_iter().cycle().take(3000) {
        let Ok(written) = random_record(&mut random).write(format) else { continue };
        let mut bytes = written.text.into_bytes();
        for _ in 0..random.u8(1..4) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + random.usize(..6));
            bytes.splice(start..end, random_piece(&mut random));
            check(&bytes);
        }
    }
}

#[test]
fn other_programs_files_never_panic_however_they_are_cut_or_damaged() {
    let mut random = Rng::with_seed(5);
    for sample in SAMPLES.into_iter().chain([&include_bytes!("../fixtures/lesson.sgf")[..]]) {
        for at in 0..sample.len() {
            check(&sample[..at]);
            for _ in 0..4 {
                check(&[&sample[..at], &random_piece(&mut random), &sample[at + 1..]].concat());
            }
        }
    }
}
