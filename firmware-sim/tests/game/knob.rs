//! A rotary knob with one button, and three buttons in its place.

use gomoku256_core::Rule;
use gomoku256_core::record::MoveList;
use gomoku256_firmware_sim::Button::{self, Left, Menu, Right, Select};
use gomoku256_firmware_sim::{Knob, NoEngine, Oled};

use crate::rig::{self, Rig};

/// The contacts A and B, clockwise from a detent.
const PHASES: [[bool; 2]; 4] = [[false, false], [true, false], [true, true], [false, true]];

fn start() -> Rig<Oled, NoEngine> {
    let mut rig = rig::oled(Rule::Freestyle);
    rig.app.enable_knob();
    rig
}

fn moves(rig: &Rig<Oled, NoEngine>) -> String {
    MoveList(rig.view().moves()).to_string()
}

#[test]
fn every_click_counts_once_through_bounces_missed_readings_and_half_turns() {
    for (knob, phases) in [(Knob::new(), 4), (Knob::with_half_steps(), 2)] {
        let (mut knob, mut random, mut at) = (knob, fastrand::Rng::with_seed(1), 0i32);
        for _ in 0..10_000 {
            let way = if random.bool() { 1 } else { -1 };
            let mut path: Vec<_> = (1..=phases).map(|step| at + way * step).collect();
            let turns_back = random.u8(..5) == 0;
            if turns_back {
                path.pop();
                path.extend((0..phases - 1).rev().map(|step| at + way * step));
            }
            let missed =
                (phases == 4 && !turns_back).then(|| random.usize(1..6)).filter(|&index| index < 3);
            let mut presses = Vec::new();
            for (index, &next) in path.iter().enumerate() {
                let bounces = if missed.is_some() { 0 } else { random.usize(..4) };
                let readings = [next, at].repeat(bounces).into_iter().chain([next]);
                for phase in readings.filter(|_| missed != Some(index)) {
                    presses.extend(knob.update(0, PHASES[phase.rem_euclid(4) as usize], false));
                }
                at = next;
            }
            let click = if way > 0 { Right } else { Left };
            assert_eq!(presses, Vec::from_iter((!turns_back).then_some(click)));
            assert!(knob.is_idle());
        }
    }
}

#[test]
fn a_push_is_select_a_long_one_menu_and_a_slip_meanwhile_nothing() {
    for (held_ms, expected) in [(100, Select), (900, Menu)] {
        let mut knob = Knob::new();
        let read = |ms: u32| {
            knob.update(ms, PHASES[ms.saturating_sub(40).min(4) as usize % 4], ms < held_ms)
        };
        assert_eq!((0..1000).filter_map(read).collect::<Vec<Button>>(), [expected]);
    }
}

#[test]
fn it_chooses_a_column_and_a_row_and_plays() {
    let mut rig = start();
    rig.run("right right select left left left");
    assert_eq!((moves(&rig), rig.view().cursor().to_string()), ("".into(), "j5".into()));
    rig.run("select left select right select");
    assert_eq!(moves(&rig), "j5 i6");
}

#[test]
fn a_long_press_or_a_refusal_goes_back_to_the_columns() {
    let mut rig = start();
    rig.run("select menu right select select select select left select select");
    assert_eq!(moves(&rig), "i8 h8");
}

#[test]
fn the_menu_the_form_and_a_question_work_by_knob_alone() {
    let mut rig = start();
    // New game, two sizes down, the next rule, Start, Yes.
    rig.run(
        "select select menu left left select select left left select right select right select",
    );
    rig.run("right select right select");
    assert_eq!(
        (rig.view().settings(), moves(&rig)),
        (rig::settings(14, Rule::Standard), "".into())
    );
    rig.run("select select");
    assert_eq!(rig.view().moves().len(), 1);
}

#[cfg(feature = "club")]
#[test]
fn an_openings_choice_takes_one_press() {
    use gomoku256_core::opening::Opening;

    let controller = crate::club::start(Opening::Swap, "", Default::default());
    let mut rig = crate::club::sit_down(
        Oled::new(Oled::MIN_SIZE).unwrap(),
        Oled::MIN_SIZE,
        controller,
        NoEngine,
    );
    rig.app.enable_knob();
    rig.run("h8 h9 b2");
    let first = rig.view().selected_choice();
    rig.run("right");
    assert!(first.is_some() && rig.view().selected_choice() != first);
    rig.run("select right select select");
    assert_eq!(moves(&rig), "h8 h9 b2 c2");
}
