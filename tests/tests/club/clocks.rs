//! Clocks, pauses and agreed draws.

use gomoku256_core::controller::{Command, Controller, Effect, Ending, Notice, Player};
use gomoku256_core::engine::Level;
use gomoku256_core::opening::Opening;
use gomoku256_core::{Color, Outcome};

use crate::{say, start, two_people};

fn seconds(controller: &Controller) -> [u32; 2] {
    Color::ALL.map(|color| controller.view().clock(color).unwrap().seconds())
}

#[test]
fn a_clock_follows_its_seat_and_gains_once_a_turn() {
    let mut controller = two_people(Opening::Swap2, "1+2");
    let mut seen = vec![seconds(&controller)];
    for word in ["h8", "h9", "b2", "black", "c3", "d4"] {
        controller.pass_time(5000);
        say(&mut controller, word);
        seen.push(seconds(&controller));
    }
    assert_eq!(seen, [[60, 60], [55, 60], [50, 60], [47, 60], [57, 47], [57, 44], [54, 44]]);

    controller.pass_time(9000);
    for expected in seen.iter().rev().skip(1) {
        say(&mut controller, "undo");
        assert_eq!(seconds(&controller), *expected);
    }
    say(&mut controller, "redo redo redo redo redo");
    assert_eq!(seconds(&controller), seen[5]);
}

#[test]
fn time_runs_low_and_out_and_undo_gives_it_back() {
    let mut controller = two_people(Opening::Free, "1");
    say(&mut controller, "h8");
    assert_eq!((controller.pass_time(300), controller.view().next_tick_ms()), (None, Some(700)));
    assert_eq!(controller.pass_time(50_000), Some(Effect::SaveClocks));
    assert_eq!(controller.view().notice(), Some(Notice::TimeIsLow(Color::White)));
    controller.apply(Command::Resign);
    assert_eq!(controller.pass_time(u32::MAX), Some(Effect::Save));

    let view = controller.view();
    assert_eq!(view.outcome(), Some(Outcome::Recorded { winner: Some(Color::Black) }));
    assert_eq!(view.ending(), Some(Ending::OutOfTime(Color::White)));
    assert_eq!((view.dialog(), view.next_tick_ms()), (None, None));
    say(&mut controller, "undo");
    assert_eq!((seconds(&controller), controller.view().moves().len()), ([60, 60], 1));
}

#[test]
fn a_pause_stops_the_clocks_and_a_menu_does_not() {
    let mut controller = two_people(Opening::Free, "1");
    say(&mut controller, "pause h8");
    assert_eq!(controller.view().notice(), Some(Notice::Paused));
    assert!(controller.view().is_hidden() && controller.view().moves().is_empty());
    controller.pass_time(5000);
    say(&mut controller, "pause");
    controller.apply(Command::Menu);
    controller.pass_time(1000);
    assert_eq!(seconds(&controller), [59, 60]);
}

#[test]
fn the_computer_is_not_charged_while_it_is_held_back() {
    let mut controller = start(Opening::Free, "0.1", [Player::Computer(Level::Max), Player::Human]);
    assert_eq!(controller.view().time_to_think_ms(), 280);
    controller.apply(Command::Menu);
    controller.pass_time(60_000);
    assert_eq!((seconds(&controller), controller.view().next_tick_ms()), ([6, 6], None));
}

#[test]
fn without_a_clock_nothing_ticks() {
    let mut controller = two_people(Opening::Swap, "");
    assert_eq!((controller.pass_time(u32::MAX), controller.view().next_tick_ms()), (None, None));
    say(&mut controller, "pause");
    assert_eq!(controller.view().notice(), Some(Notice::NoClock));
}

#[test]
fn a_draw_takes_the_other_persons_yes() {
    let mut controller = two_people(Opening::Free, "");
    assert_eq!(say(&mut controller, "h8 draw no"), None);
    assert_eq!(say(&mut controller, "draw yes"), Some(Effect::Save));
    assert_eq!(controller.view().ending(), Some(Ending::AgreedDraw));
    assert_eq!(controller.view().score().draws, 1);

    let mut controller = start(Opening::Free, "", [Player::Human, Player::Computer(Level::Easy)]);
    say(&mut controller, "draw");
    assert_eq!(controller.view().notice(), Some(Notice::DrawDeclined));
}
