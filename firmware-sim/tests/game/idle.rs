//! A device that nobody touches.

use gomoku256_core::Rule;
use gomoku256_core::controller::{Command, Player};
use gomoku256_core::engine::{Engine, Level};
use gomoku256_firmware_sim::{Button, Input, Lcd, NoEngine, Oled};

use crate::rig::{self, LCD, Rig};

const MINUTE: u32 = 60_000;

fn start() -> Rig<Lcd, NoEngine> {
    let mut rig = rig::lcd(LCD, Rule::Freestyle);
    rig.hardware.tick = 0;
    rig.app.doze_after(MINUTE);
    rig
}

#[test]
fn it_dozes_only_on_request() {
    let mut rig = rig::lcd(LCD, Rule::Freestyle);
    rig.wait(100 * MINUTE);
    assert!(!rig.app.is_dozing() && rig.app.is_idle());
}

#[test]
fn it_dozes_a_minute_after_the_last_input_and_wakes_the_port_only_for_that() {
    let mut rig = start();
    rig.wait(MINUTE - 1);
    rig.run("up");
    rig.wait(MINUTE - 1);
    assert_eq!((rig.app.is_dozing(), rig.app.time_to_sleep_ms()), (false, Some(1)));
    assert_eq!(rig.wait(1), 1);
    assert_eq!((rig.app.is_dozing(), rig.app.time_to_sleep_ms()), (true, None));
}

#[test]
fn the_clock_may_wrap() {
    let mut rig = start();
    for (millis, is_dozing) in [(u32::MAX - 9, false), (MINUTE - 11, false), (MINUTE - 10, true)] {
        rig.hardware.millis = millis;
        rig.poll();
        assert_eq!(rig.app.is_dozing(), is_dozing);
    }
}

#[test]
fn the_input_that_wakes_it_does_nothing_else() {
    let buttons = Button::ALL.iter().map(|&button| Input::from(button));
    for input in buttons.chain([Input::Touch((120, 120).into()), Command::Resign.into()]) {
        let mut rig = start();
        rig.wait(MINUTE);
        assert_eq!((rig.press(input), rig.app.is_dozing()), (0, false), "{input:?}");
        assert!(rig.press(input) > 0, "{input:?}");
    }
}

#[cfg(feature = "touch")]
#[test]
fn the_tap_that_wakes_it_is_no_second_tap() {
    let mut rig = start();
    rig.run("120,120");
    rig.wait(MINUTE);
    rig.run("120,120");
    assert!(rig.view().moves().is_empty() && !rig.app.is_dozing());
    rig.run("120,120");
    assert_eq!(rig.view().moves().len(), 1);
}

#[test]
fn the_computers_thinking_keeps_it_awake() {
    let mut settings = rig::settings(16, Rule::Freestyle);
    settings.players[gomoku256_core::Color::White] = Player::Computer(Level::Max);
    let skin = Oled::new(Oled::MIN_SIZE).unwrap();
    let mut rig = Rig::new(skin, Oled::MIN_SIZE, settings, Engine::new(&mut [], 1));
    rig.run("h8");
    rig.app.doze_after(1000);
    let before = rig.hardware.millis;
    rig.run("k5");
    rig.poll();
    assert!(rig.hardware.millis - before > 2000 && !rig.app.is_dozing());
}

#[cfg(feature = "club")]
#[test]
fn a_running_clock_keeps_it_awake_and_a_paused_one_does_not() {
    use gomoku256_core::opening::Opening;

    let controller = crate::club::start(Opening::Free, "10", Default::default());
    let mut rig = crate::club::sit_down(
        Oled::new(Oled::MIN_SIZE).unwrap(),
        Oled::MIN_SIZE,
        controller,
        NoEngine,
    );
    rig.app.doze_after(MINUTE);
    rig.run("h8");
    rig.wait(3 * MINUTE);
    assert!(!rig.app.is_dozing());
    rig.press(Command::Pause);
    rig.wait(MINUTE + 1000);
    assert!(rig.app.is_dozing());
}
