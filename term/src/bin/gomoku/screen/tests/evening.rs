//! Two people at one keyboard: slips, favours, the menu and the form.

use gomoku256_core::controller::{Dialog, Field};

use super::*;
use crate::app::{Group, Overlay};
use crate::commands;
use crate::screen::burst;
use crate::session::Scope;

const MATCH: &str = "--names 甲,乙";

impl Bench {
    fn moves(&self) -> String {
        MoveList(self.controls.app.session.game().moves()).to_string()
    }

    fn question(&self) -> Option<String> {
        self.controls.app.session.question().map(|(words, _)| words)
    }

    fn burst(mut self, text: &str) -> Self {
        burst::of_text(text).into_iter().for_each(|event| _ = self.send(event));
        self
    }

    fn wheel_up_on(&mut self, label: &str) {
        let (column, row) = self.place_of(label);
        self.send(mouse(MouseEventKind::ScrollUp, column, row));
    }
}

#[test]
fn the_wheel_acts_only_over_the_move_list() {
    let mut bench = Bench::plain("").keys(OPENING);
    for label in ["16  ·", "Black", "quit"] {
        bench.wheel_up_on(label);
        assert_eq!(bench.controls.app.session.scope(), Scope::Play, "{label}");
    }
    bench.wheel_up_on("f10");
    assert!(bench.text().contains("LOOKING BACK: Esc returns to the game"), "{}", bench.text());
    bench.click_on("LOOKING BACK");
    assert_eq!(bench.controls.app.session.scope(), Scope::Play);
}

#[test]
fn a_variation_in_a_game_between_people_is_asked_for_once() {
    let bench = Bench::plain("").keys(":h8 h9 i9\n");
    let before = record(&bench);
    let bench = bench.keys("[:a1\n\n");
    assert_eq!((record(&bench), bench.controls.app.session.board().moves().len()), (before, 2));
    let bench = bench.keys(":a1\ny:a2\n");
    assert_eq!(record(&bench), ";B[hi];W[hh](;B[ih])(;B[ap];W[ao]))");
    assert!(bench.keys("\x1b[:b1\n").question().is_some(), "the yes ends with the study");

    assert_eq!(Bench::plain("").keys(WIN).keys("[:p1\n").question(), None);
    assert_eq!(Bench::plain("--white easy").keys(":h8\n[:p1\n").question(), None);
}

#[test]
fn text_from_an_input_method_or_a_paste_goes_to_the_field() {
    assert_eq!(Bench::plain("").keys(":h8 h9\n悔棋\n").moves(), "h8");
    assert_eq!(Bench::plain("").keys(":h8 h9\n").burst("悔棋\n").moves(), "h8");
    assert_eq!(Bench::plain("").burst(":h8 h9").burst(" i9").keys("\n").moves(), "h8 h9 i9");
    for text in ["xy and quit", "resign\nxy\n", "undo\n"] {
        let bench = Bench::plain("").keys(":h8 h9\n").burst(text);
        assert!(matches!(bench.controls.app.overlay, Some(Overlay::Text(..))), "{text}");
        let session = &bench.controls.app.session;
        assert_eq!((&*bench.moves(), session.game().outcome()), ("h8 h9", None));
        assert!(!session.has_quit());
    }
    assert!(Bench::plain("").keys(":h8\nx").burst("yes yes").question().is_some());
}

#[test]
fn a_letter_waits_for_a_digit_unless_it_moves_the_cursor() {
    let mut bench = Bench::plain("");
    bench.send(key('n'));
    assert!(bench.controls.app.session.view().dialog().is_none());
    assert!(bench.controls.patience().is_some());
    bench.send(key('j'));
    let dialog = bench.controls.app.session.view().dialog();
    assert!(matches!(dialog, Some(Dialog::NewGame { selected: Field::Size, .. })));

    let mut bench = Bench::plain("");
    bench.send(key('l'));
    assert_eq!(bench.controls.app.session.board().cursor().to_string(), "i8");
    assert_eq!(bench.controls.patience(), None);
    // The menu has opened by the time that the digit comes.
    assert_eq!(Bench::plain("").keys("m").keys("7\n").moves(), "m7");
}

#[test]
fn a_match_asks_by_name_for_a_hint_and_an_undo() {
    let bench = Bench::plain(MATCH).keys(":h8\nt");
    assert_eq!(bench.question().unwrap(), "乙 asks for a hint. Does 甲 agree?");
    assert_eq!(bench.controls.app.session.work(), None);
    let bench = bench.keys("nty");
    assert!(bench.controls.app.session.job().is_some());
    let bench = bench.keys("u");
    assert_eq!(bench.question().unwrap(), "Take back 甲's last move? Do 甲 and 乙 both agree?");
    let bench = bench.keys("\n");
    assert_eq!(bench.moves(), "h8");
    assert_eq!(bench.keys(":undo\ny").moves(), "");

    let resigned = Bench::plain(MATCH).keys(":h8 resign\nu");
    assert_eq!(resigned.question().unwrap(), "Take back 乙's loss, and play on? Does 甲 agree?");
    for arguments in ["--clock 60", "--opening pro"] {
        assert!(Bench::plain(arguments).keys(":h8\n[t").question().is_some(), "{arguments}");
    }
}

#[test]
fn a_casual_game_and_ones_own_turn_ask_nobody() {
    assert_eq!(Bench::plain("").keys(":h8 h9\nu").moves(), "h8");
    assert_eq!(Bench::plain("--opening swap2").keys(":h8 h9\nu").moves(), "h8");
    assert_eq!(Bench::plain("--names 甲,乙 --white easy").keys(":h8\nu").moves(), "");
}

#[test]
fn every_row_of_the_menu_is_drawn_with_those_that_apply_first() {
    let states =
        ["", ":h8 h9 i9\n", ":h8 h9 i9\n[", ":h8\np", "e", ":puzzles\n", ":puzzles\n[", WIN];
    for (keys, language) in states.into_iter().flat_map(|keys| ["en", "zh"].map(|l| (keys, l))) {
        let arguments = format!("--clock 60 --lang {language}");
        let mut bench =
            Bench::new(&arguments, Depth::TrueColor, true, (73, 19)).keys(keys).keys("m");
        for _ in Group::ALL {
            let app = &bench.controls.app;
            let Some(Overlay::Menu(menu)) = app.overlay else { panic!("{keys}") };
            let rows = commands::menu(menu.group, &app.session);
            for row in &rows {
                let label = row.label(app.session.language);
                assert!(bench.text().contains(label), "{label}\n{}", bench.text());
            }
            let own = rows.iter().filter(|row| !row.is_on_every_page());
            assert!(own.is_sorted_by_key(|row| !row.is_enabled(&app.session)));
            bench = bench.keys("l");
        }
    }
}

#[test]
fn the_menu_plays_the_computer_changes_the_language_and_quits() {
    let mut bench = Bench::plain("").keys("m");
    bench.click_on("Play the computer");
    let mut bench = bench.keys("l\nm");
    assert_eq!(bench.controls.app.session.view().settings().players[Color::White].name(), "3");
    bench.click_on("Language");
    assert!(bench.text().contains("轮到黑方"), "{}", bench.text());
    assert!(bench.keys("mk\n").controls.app.session.has_quit());
}

#[test]
fn the_form_keeps_a_name_that_was_typed_without_enter() {
    let mut bench = Bench::plain("").keys("njjjjjjMary");
    bench.send(Event::Key(KeyCode::Down.into()));
    let mut bench = bench.keys("j小明");
    bench.click_on("Start");
    let view = bench.controls.app.session.view();
    assert_eq!(Color::ALL.map(|color| view.name(color).unwrap().as_str()), ["Mary", "小明"]);
}

#[test]
fn quitting_asks_about_a_position_that_is_being_set_up() {
    assert!(Bench::plain("").keys("eq").controls.app.session.has_quit());
    let bench = Bench::plain("").keys("ebqn");
    assert_eq!(bench.controls.app.session.board().position().occupied().len(), 1);
    assert!(!bench.controls.app.session.has_quit());
    assert!(bench.keys("qy").controls.app.session.has_quit());
}
