//! Names and the score across swaps and rematches, and the form.

use gomoku256_core::controller::{
    Arrow, Command, Controller, Dialog, Effect, Field, Name, Preset, Settings, Terms,
};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color, Rule};

use crate::{BLACK_WINS, say, two_people};

fn named(mut controller: Controller, alternate: bool) -> Controller {
    let terms = controller.view().terms();
    controller.enable_club(Terms::new(terms.opening, terms.clock, alternate));
    let mut seats = controller.seats();
    seats.names = ByColor::new("One".parse().ok(), "Two".parse().ok());
    controller.set_seats(seats);
    controller
}

/// Black's name and wins, and White's.
fn board(controller: &Controller) -> String {
    let view = controller.view();
    let seat = |color| format!("{} {}", view.name(color).unwrap(), view.score().wins[color]);
    Color::ALL.map(seat).join(", ")
}

#[test]
fn the_score_belongs_to_seats_and_the_opener_changes() {
    let mut controller = named(two_people(Opening::Swap, ""), true);
    say(&mut controller, "h8 a1 i8 black a3 j8 a5 k8 a7 l8");
    assert_eq!(board(&controller), "Two 1, One 0");
    say(&mut controller, "rematch yes rematch");
    assert_eq!(board(&controller), "Two 1, One 0");
    say(&mut controller, "h8 a1 i8 black");
    assert_eq!(board(&controller), "One 0, Two 1");
    assert!(controller.view().opening_actors().eq([
        Color::White,
        Color::White,
        Color::White,
        Color::Black
    ]));
    say(&mut controller, "undo white a3 j8 a5 k8 a7 l8 rematch yes");
    assert_eq!(board(&controller), "One 0, Two 2");
}

#[test]
fn a_plain_rematch_keeps_the_opener() {
    let mut controller = named(two_people(Opening::Free, ""), false);
    say(&mut controller, &format!("{BLACK_WINS} rematch yes"));
    assert_eq!(board(&controller), "One 1, Two 0");
    let mut controller = named(two_people(Opening::Swap, ""), false);
    say(&mut controller, "h8 a1 i8 black a3 j8 a5 k8 a7 l8 rematch yes");
    assert_eq!(board(&controller), "One 0, Two 1");
}

#[test]
fn a_name_is_short_plain_text() {
    for text in ["", " ", "a\nb", "a\u{9b}", "a\u{202E}b", &"名".repeat(25)] {
        assert!(text.parse::<Name>().is_err(), "{text:?}");
    }
    assert_eq!(Name::lossy(&format!(" \x1b{}", "𠮷".repeat(30))), "𠮷".repeat(24).parse().ok());
}

fn step(controller: &mut Controller, field: Field, arrow: Arrow) -> (Settings, Terms) {
    let row = controller.view().fields().iter().position(|&row| row == field).unwrap();
    controller.apply(Command::Focus(row as u8));
    controller.apply(Command::Step(arrow));
    let Some(Dialog::NewGame { settings, .. }) = controller.view().dialog() else { panic!() };
    (settings, controller.view().form_terms())
}

#[test]
fn the_form_starts_from_presets_and_remembers() {
    let mut controller = Controller::new(Settings::default());
    controller.apply(Command::NewGame);
    let (settings, terms) = step(&mut controller, Field::Preset, Arrow::Right);
    assert_eq!((settings.size.get(), settings.rule), (15, Rule::Standard));
    assert_eq!(terms, Terms::new(Opening::Swap2, None, true));
    let chosen = step(&mut controller, Field::Preset, Arrow::Right);
    assert_eq!(Preset::of(chosen.0, chosen.1), Some(Preset::Renju));

    let chosen = step(&mut controller, Field::Clock, Arrow::Left);
    assert_eq!(controller.apply(Command::Select), Some(Effect::Save));
    assert_eq!((controller.settings(), controller.view().terms()), chosen);
    assert_eq!((controller.form_choices(), chosen.1.clock), (chosen, "60+30".parse().ok()));
}

#[test]
fn the_form_never_holds_a_combination_that_cannot_be_played() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut controller = two_people(Opening::Free, "");
    controller.apply(Command::NewGame);
    for _ in 0..5000 {
        let field = *rng.choice(controller.view().fields()).unwrap();
        let arrow = if rng.bool() { Arrow::Left } else { Arrow::Right };
        let (settings, terms) = step(&mut controller, field, arrow);
        assert!(terms.opening.fits(settings.size, settings.rule), "{settings:?} {terms:?}");
    }
}
