//! The computer player and the hint.

use embedded_graphics::geometry::Point;
use gomoku256_core::controller::{Command, MenuItem, Notice, Player};
use gomoku256_core::engine::{Engine, Level};
use gomoku256_core::{Color, Rule};
use gomoku256_firmware_sim::{Button, Input, Lcd, NoEngine, Opponent};

use crate::rig::{self, LCD, Rig};

fn against<O: Opponent>(color: Color, level: Level, opponent: O) -> Rig<Lcd, O> {
    let mut settings = rig::settings(16, Rule::Freestyle);
    settings.players[color] = Player::Computer(level);
    Rig::new(Lcd::new(LCD).unwrap(), LCD, settings, opponent)
}

/// Black's second stone is down at the next poll, and the reply will take all its time.
fn before_a_long_search() -> Rig<Lcd, Engine<'static>> {
    let mut rig = against(Color::White, Level::Max, Engine::new(&mut [], 1));
    rig.run("h8");
    rig.hardware.inputs.push_back((0, Command::Play("k5".parse().unwrap()).into()));
    rig.hardware.millis = 0;
    rig.hardware.frames = 0;
    rig
}

#[test]
fn it_plays_either_colour_and_undo_takes_back_its_reply() {
    let mut rig = against(Color::Black, Level::Easy, Engine::new(&mut [], 1));
    assert_eq!(rig.view().moves().len(), 1);
    rig.run("a1");
    assert_eq!(rig.hardware.saved.as_ref().unwrap().game().moves().len(), 3);
    rig.run("menu select");
    assert_eq!(rig.view().moves().len(), 1);
    assert!(rig.app.is_idle());
}

#[test]
fn a_search_shows_progress_lets_the_cursor_move_and_ends_in_time() {
    let mut rig = before_a_long_search();
    rig.hardware.inputs.push_back((500, Button::Up.into()));
    rig.poll();
    assert_eq!((rig.view().moves().len(), rig.view().cursor()), (4, "k6".parse().unwrap()));
    assert!((3000..3100).contains(&rig.hardware.millis), "{} ms", rig.hardware.millis);
    assert!(rig.hardware.frames > 20);
    assert!(rig.equals_full_redraw());
}

#[test]
fn select_stops_a_search_within_100_ms_and_starts_it_again() {
    let mut rig = before_a_long_search();
    rig.hardware.inputs.push_back((500, Button::Select.into()));
    rig.poll();
    assert!((500..600).contains(&rig.hardware.millis), "{} ms", rig.hardware.millis);
    assert!(rig.view().is_paused() && rig.app.is_idle());
    assert_eq!(rig.view().moves().len(), 3);
    rig.run("select");
    assert_eq!(rig.view().moves().len(), 4);
}

#[test]
fn input_that_changes_nothing_does_not_restart_a_search() {
    let tap = Input::Touch(Point::new(100, 100));
    for input in [tap, Command::Redo.into(), Command::Hint.into(), Command::Focus(1).into()] {
        let mut rig = before_a_long_search();
        rig.hardware.inputs.push_back((2500, input));
        rig.poll();
        assert_eq!(rig.view().moves().len(), 4, "{input:?}");
        assert!((3000..3100).contains(&rig.hardware.millis), "{} ms", rig.hardware.millis);
    }
}

#[test]
fn the_thinking_time_can_be_set() {
    for limit in [0, 500, 4000] {
        let mut rig = before_a_long_search();
        rig.app.set_thinking_time(limit);
        rig.poll();
        assert_eq!(rig.view().moves().len(), 4);
        assert!((limit..limit + 150).contains(&rig.hardware.millis), "{} ms", rig.hardware.millis);
    }
}

#[test]
fn a_hint_moves_the_cursor_and_plays_nothing() {
    let settings = rig::settings(16, Rule::Freestyle);
    let mut rig = Rig::new(Lcd::new(LCD).unwrap(), LCD, settings, Engine::new(&mut [], 1));
    rig.run("a1 p1 a2 p3 a3 p5 a4 menu down down select");
    assert_eq!(rig.view().notice(), Some(Notice::Hint("a5".parse().unwrap())));
    assert_eq!((rig.view().cursor(), rig.view().moves().len()), ("a5".parse().unwrap(), 7));
}

#[test]
fn without_an_engine_people_play_both_sides_of_every_game() {
    let mut rig = against(Color::Black, Level::Hard, NoEngine);
    rig.run("menu up up select select");
    rig.press(Command::Hint);
    assert!(rig.app.is_idle() && rig.view().dialog().is_none());
    assert!(!rig.view().menu_items().contains(&MenuItem::Hint));
    assert_eq!(rig.view().settings(), rig::settings(16, Rule::Freestyle));
}
