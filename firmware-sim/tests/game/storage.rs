//! The game across power loss.

use std::ops::Range;
use std::pin::pin;

use embassy_futures::{block_on, poll_once};
use gomoku256_core::controller::{Command, Controller, Effect, Player, Settings};
use gomoku256_core::engine::Level;
use gomoku256_core::record::MoveList;
use gomoku256_core::{ByColor, Color, Game, Outcome, Point, Rule};
use gomoku256_firmware_sim::{AsyncStore, Store, StoreError};

use crate::flash::{Flash, PAGE, Tear, Word};
use crate::rig;

fn store<const WORD: usize>(flash: &mut Flash<WORD>) -> Store<&mut Flash<WORD>> {
    let len = flash.bytes.len() as u32;
    Store::new(flash, 0..len).unwrap()
}

fn after_restart<const WORD: usize>(flash: &mut Flash<WORD>) -> Option<Game> {
    flash.restart();
    store(flash).load().unwrap().map(|controller| controller.game().clone())
}

/// The controller after each move of some random games.
fn moves(count: usize) -> impl Iterator<Item = Controller> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut controller = Controller::new(Settings::default());
    let next = move || {
        if controller.game().outcome().is_some() {
            controller = Controller::new(Settings::default());
        }
        let mut play = || controller.apply(Command::Play(Point::from_index(random.u8(..))));
        while play() != Some(Effect::Save) {}
        controller.clone()
    };
    std::iter::repeat_with(next).take(count)
}

fn cut_power_at_every_word<const WORD: usize>(tear: Tear) {
    let mut flash = Flash::<WORD> { tear, ..Flash::new(vec![0; 2 * PAGE]) };
    let (mut before, other) = (None, Controller::new(rig::settings(9, Rule::Renju)));
    for controller in moves(20) {
        let after = Some(controller.game().clone());
        for power in 0.. {
            let mut cut = Flash { power, ..flash.clone() };
            if store(&mut cut).save(&controller).is_ok() {
                break;
            }
            let found = after_restart(&mut cut);
            assert!(found == before || found == after, "power lost after {power} words");
            store(&mut cut).save(&other).unwrap();
            assert_eq!(after_restart(&mut cut).as_ref(), Some(other.game()));
        }
        store(&mut flash).save(&controller).unwrap();
        before = after_restart(&mut flash);
        assert_eq!(before, after);
    }
    assert!(flash.erasures[0] > 1, "the log has to come round to its first page");
}

#[test]
fn a_power_cut_leaves_the_game_before_or_after_the_move() {
    cut_power_at_every_word::<4>(Tear::OneWord);
    cut_power_at_every_word::<8>(Tear::AllTheRest);
    cut_power_at_every_word::<16>(Tear::Unreadable);
    cut_power_at_every_word::<32>(Tear::HalfABit);
}

const TEARS: [Tear; 4] = [Tear::OneWord, Tear::AllTheRest, Tear::Unreadable, Tear::HalfABit];

/// One time in four, some reads in a row that fail.
fn outage(random: &mut fastrand::Rng, words: usize) -> Range<usize> {
    let start = random.usize(..200);
    if random.u8(..4) == 0 { start..start + random.usize(..10 * words) } else { 0..0 }
}

/// Plays until the power fails, again and again, on flash with every fault.
fn survive_power_cuts<const WORD: usize>(cuts: u64) {
    let games: Vec<_> = moves(40).collect();
    for seed in 0..cuts / 100 {
        let mut random = fastrand::Rng::with_seed(seed * 1000 + WORD as u64);
        let len = random.usize(2..=4) * PAGE;
        let mut flash = Flash::<WORD>::new(vec![0xFF; len]);
        flash.random = random.fork();
        flash.glitches = random.choice([0, 5]).unwrap();
        for _ in 0..random.u8(..5) {
            let near_a_header = random.usize(..len / PAGE) * PAGE + random.usize(..100);
            flash.stuck.push((near_a_header, 1 << random.u8(..8), random.bool()));
        }
        // The last save that said `Ok`, and those that failed since.
        let mut possible = vec![None];
        for cut in 0..100 {
            flash.tear = random.choice(TEARS).unwrap();
            flash.power = random.usize(..=(len + 2 * PAGE) / WORD);
            flash.outage = outage(&mut random, len / WORD);
            let mut log = store(&mut flash);
            // Once the power is gone, all fail.
            let mut failures = 0;
            while failures < 3 {
                let controller = random.choice(&games).unwrap();
                failures += 1;
                if log.save(controller).is_ok() {
                    failures = 0;
                    possible = Vec::new();
                }
                possible.push(Some(controller.game().clone()));
            }
            flash.outage = outage(&mut random, len / WORD);
            let found = after_restart(&mut flash);
            assert!(possible.contains(&found), "{WORD}-byte words, seed {seed}, cut {cut}");
            if cut % 10 == 9 {
                let glitches = std::mem::take(&mut flash.glitches);
                flash.outage = 0..0;
                let controller = random.choice(&games).unwrap();
                store(&mut flash).save(controller).unwrap();
                flash.glitches = glitches;
                possible = vec![Some(controller.game().clone())];
            }
        }
    }
}

#[test]
fn no_save_is_lost_in_100_000_power_cuts_and_the_store_always_recovers() {
    survive_power_cuts::<1>(10_000);
    survive_power_cuts::<4>(30_000);
    survive_power_cuts::<8>(30_000);
    survive_power_cuts::<32>(20_000);
    survive_power_cuts::<128>(10_000);
}

#[test]
fn no_stuck_bit_in_a_header_costs_a_save() {
    let games: Vec<_> = moves(49).collect();
    for bit in 0..2 * 12 * 8 {
        let mut flash = Flash::<4>::new(vec![0xFF; 8 * PAGE]);
        flash.stuck.push((28 + bit / 16, 1 << (bit % 8), bit / 8 % 2 == 0));
        let mut log = store(&mut flash);
        games[..2 + bit % 48].iter().for_each(|controller| log.save(controller).unwrap());
        assert_eq!(after_restart(&mut flash).as_ref(), Some(games[1 + bit % 48].game()));
    }
}

#[test]
fn an_unreadable_word_costs_only_its_own_entry() {
    let games: Vec<_> = moves(6).collect();
    let mut sound = Flash::<8>::new(vec![0xFF; 2 * PAGE]);
    let mut log = store(&mut sound);
    games[..5].iter().for_each(|controller| log.save(controller).unwrap());
    let end = sound.words.iter().rposition(|&word| word == Word::Written).unwrap() + 1;
    let last_entry = end - 4..end;
    for word in 0..sound.words.len() {
        let mut flash = sound.clone();
        flash.words[word] = Word::Torn;
        let newest = if last_entry.contains(&word) { &games[3] } else { &games[4] };
        assert_eq!(after_restart(&mut flash).as_ref(), Some(newest.game()), "word {word}");
        store(&mut flash).save(&games[5]).unwrap();
        assert_eq!(after_restart(&mut flash).as_ref(), Some(games[5].game()));
    }
}

#[test]
fn entries_that_were_unreadable_do_not_come_back_over_a_later_save() {
    let games: Vec<_> = moves(9).collect();
    let mut flash = Flash::<4>::new(vec![0xFF; 4 * PAGE]);
    let mut log = store(&mut flash);
    games[..8].iter().for_each(|controller| log.save(controller).unwrap());
    flash.words[20..PAGE / 4].fill(Word::Torn);
    store(&mut flash).save(&games[8]).unwrap();
    flash.words.fill(Word::Written);
    assert_eq!(after_restart(&mut flash).as_ref(), Some(games[8].game()));
}

#[test]
fn flash_that_cannot_be_read_is_left_as_it_is() {
    let games: Vec<_> = moves(2).collect();
    let mut flash = Flash::<4>::new(vec![0xFF; 2 * PAGE]);
    store(&mut flash).save(&games[0]).unwrap();
    for start in 0..20 {
        flash.outage = start..usize::MAX;
        let mut log = store(&mut flash);
        assert!(matches!(log.load(), Err(StoreError::Flash(_))));
        assert!(matches!(log.save(&games[1]), Err(StoreError::Flash(_))));
    }
    flash.outage = 0..0;
    assert_eq!(after_restart(&mut flash).as_ref(), Some(games[0].game()));
}

/// Cuts that come this close together leave entries that one start sees and the next does not.
#[test]
fn half_written_entries_neither_replace_a_save_nor_stand_in_for_it() {
    let games: Vec<_> = moves(200).collect();
    for seed in 0..500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut flash = Flash::<128>::new(vec![0xFF; random.usize(2..=3) * PAGE]);
        (flash.tear, flash.random) = (Tear::HalfABit, random.fork());
        let mut possible = vec![None];
        for (cut, controller) in games.iter().enumerate() {
            flash.power = random.choice([1, 8, 8, 9, 9, 10, 18, 26, 40]).unwrap();
            if store(&mut flash).save(controller).is_ok() {
                possible.clear();
            }
            possible.push(Some(controller.game().clone()));
            assert!(possible.contains(&after_restart(&mut flash)), "seed {seed}, cut {cut}");
            flash.restart();
        }
    }
}

#[test]
fn flash_that_keeps_nothing_says_so() {
    let stuck = (0..2 * PAGE).step_by(8).map(|at| (at, 0xFF, false)).collect();
    let mut flash = Flash::<4> { stuck, ..Flash::new(vec![0; 2 * PAGE]) };
    assert_eq!(store(&mut flash).save(&moves(1).next().unwrap()), Err(StoreError::NotKept));
}

#[test]
fn the_async_store_shares_the_format_and_its_saves_may_be_dropped() {
    let games: Vec<_> = moves(30).collect();
    let mut random = fastrand::Rng::with_seed(4);
    let mut flash = Flash::<4>::new(vec![0xFF; 2 * PAGE]);
    for _ in 0..200 {
        store(&mut flash).save(&games[0]).unwrap();
        let mut log = AsyncStore::new(&mut flash, 0..2 * PAGE as u32).unwrap();
        assert_eq!(block_on(log.load()).unwrap().unwrap().game(), games[0].game());
        for controller in &games[1..] {
            let mut save = pin!(log.save(controller));
            (0..random.u8(..6)).any(|_| poll_once(save.as_mut()).is_ready());
        }
        block_on(log.save(&games[7])).unwrap();
        assert_eq!(after_restart(&mut flash).as_ref(), Some(games[7].game()));
    }
}

#[test]
fn wear_is_light_and_even() {
    let mut flash = Flash::<4>::new(vec![0xFF; 8 * PAGE]);
    let mut log = store(&mut flash);
    moves(3000).for_each(|controller| log.save(&controller).unwrap());
    let (least, most) =
        (flash.erasures.iter().min().unwrap(), flash.erasures.iter().max().unwrap());
    assert!(most - least <= 1 && most * 8 < 3000 / 8, "{:?}", flash.erasures);
}

#[test]
fn blank_flash_zeros_and_noise_hold_no_game_and_take_one() {
    let mut random = fastrand::Rng::with_seed(3);
    let noise = (0..50).map(|_| (0..4 * PAGE).map(|_| random.u8(..)).collect());
    let controller = moves(5).last().unwrap();
    for bytes in noise.chain([vec![0xFF; 4 * PAGE], vec![0; 4 * PAGE]]) {
        let mut flash = Flash::<128>::new(bytes);
        assert_eq!(after_restart(&mut flash), None);
        store(&mut flash).save(&controller).unwrap();
        assert_eq!(after_restart(&mut flash).as_ref(), Some(controller.game()));
    }
}

#[test]
fn the_store_keeps_to_its_range() {
    let mut flash = Flash::<4>::new(vec![7; 4 * PAGE]);
    for range in [0..0, 0..1024, 4..2052, 2048..5120] {
        assert_eq!(Store::new(&mut flash, range).err(), Some(StoreError::Range));
    }
    let mut log = Store::new(&mut flash, 1024..3072).unwrap();
    moves(200).for_each(|controller| log.save(&controller).unwrap());
    assert!(flash.bytes[..PAGE].iter().chain(&flash.bytes[3 * PAGE..]).all(|&byte| byte == 7));
}

/// Devices hold this format: the fixture is never to be written anew.
#[test]
fn the_first_releases_flash_opens() {
    let mut flash = Flash::<4>::new(std::fs::read(rig::fixture("flash-v1.bin")).unwrap());
    let controller = store(&mut flash).load().unwrap().unwrap();
    let mut expected = rig::settings(15, Rule::Renju);
    expected.players = ByColor::new(Player::Human, Player::Computer(Level::Hard));
    assert_eq!(controller.settings(), expected);

    let (game, setup) = (controller.game(), controller.game().position_after(0));
    let stones = |color| MoveList(&Vec::from_iter(setup.stones(color))).to_string();
    assert_eq!(Color::ALL.map(stones), ["a1 h8", "o15"]);
    assert_eq!(setup.to_move(), Color::White);
    assert_eq!(MoveList(game.moves()).to_string(), "i9 i7 g9");
    assert_eq!(game.outcome(), Some(Outcome::Resignation { winner: Color::White }));

    let next = moves(1).next().unwrap();
    store(&mut flash).save(&next).unwrap();
    assert_eq!(after_restart(&mut flash).as_ref(), Some(next.game()));
}
