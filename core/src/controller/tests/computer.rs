//! The computer's turns, and hints.

use super::Command::*;
use super::*;

fn versus(black: Player, white: Player, moves: &str) -> Controller {
    start(Rule::Freestyle, black, white, moves)
}

#[test]
fn the_computer_is_asked_on_its_turn_only() {
    let mut controller = versus(HUMAN, COMPUTER, "");
    assert_eq!((controller.view().request(), controller.reply(at("a1"))), (None, None));
    controller.apply(Select);
    assert_eq!(controller.view().request(), Some(Request { level: Level::Easy, is_hint: false }));
    for command in [Play(at("b2")), Hint] {
        assert_eq!(controller.apply(command), None);
        assert_eq!(controller.view().notice(), Some(Notice::ComputersTurn));
    }
    assert_eq!(controller.reply(at("a1")), Some(Effect::Save));
    assert_eq!((controller.view().request(), &*controller.move_list()), (None, "h8 a1"));
    assert_eq!(versus(HUMAN, COMPUTER, BLACK_WINS).view().request(), None);
}

#[test]
fn a_dialog_or_a_pause_holds_the_computer_back() {
    for (hold, release) in [(Menu, Menu), (Cancel, Select)] {
        let mut controller = versus(HUMAN, COMPUTER, "h8");
        controller.apply(hold);
        assert_eq!(controller.view().is_paused(), hold == Cancel);
        assert_eq!((controller.view().request(), controller.reply(at("a1"))), (None, None));
        controller.apply(release);
        assert_eq!(controller.reply(at("a1")), Some(Effect::Save));
    }
}

#[test]
fn undo_and_redo_go_to_a_persons_turn() {
    let mut controller = versus(HUMAN, COMPUTER, "h8 a1 i8 a3 j8");
    for (command, moves) in [(Undo, 4), (Undo, 2), (Undo, 0), (Redo, 2), (Redo, 4), (Redo, 5)] {
        assert_eq!(controller.apply(command), Some(Effect::Save));
        assert_eq!(controller.view().moves().len(), moves);
        assert_eq!(controller.view().request().is_some(), moves == 5);
    }
}

#[test]
fn the_computers_opening_move_stays() {
    let mut controller = versus(COMPUTER, HUMAN, "h8 a1 i8");
    assert_eq!(controller.run([Undo, Undo]), None);
    assert_eq!(controller.view().notice(), Some(Notice::NothingToUndo));
    assert_eq!(controller.run([Resign, Answer(true), Undo]), Some(Effect::Save));
    assert_eq!(controller.move_list(), "h8");
}

#[test]
fn two_computers_go_back_one_move_and_wait() {
    let mut controller = versus(COMPUTER, COMPUTER, "h8 a1");
    controller.apply(Undo);
    assert_eq!((controller.view().is_paused(), &*controller.move_list()), (true, "h8"));
    controller.apply(Select);
    assert!(controller.view().request().is_some());
}

#[test]
fn it_is_the_person_who_resigns_on_the_computers_turn() {
    let mut controller = versus(HUMAN, COMPUTER, "h8");
    controller.apply(Resign);
    assert_eq!(controller.question(), Some((Question::Resign(Color::Black), false)));
}

#[test]
fn a_hint_moves_the_cursor_and_no_stone() {
    let mut controller = two_people("h8");
    controller.run([Hint, Step(Arrow::Up), Aim(at("c3"))]);
    assert!(controller.view().request().is_some_and(|request| request.is_hint));
    assert_eq!(controller.reply(at("i9")), None);
    let view = controller.view();
    assert_eq!((view.cursor(), view.notice()), (at("i9"), Some(Notice::Hint(at("i9")))));
    assert_eq!((view.request(), view.moves().len()), (None, 1));
}

#[test]
fn any_other_command_withdraws_a_hint() {
    for command in [Cancel, Undo, Play(at("a1")), Menu] {
        let mut controller = two_people("h8");
        controller.run([Hint, command]);
        assert_eq!(controller.view().request(), None);
    }
}

#[test]
fn without_an_engine_none_is_offered() {
    let mut controller = versus(COMPUTER, COMPUTER, "");
    controller.disable_engine();
    controller.run([Rematch, Hint]);
    let view = controller.view();
    assert_eq!((view.request(), view.settings().players), (None, ByColor::default()));
    assert!(!view.has_engine());
}

#[test]
fn the_computers_move_clears_a_stale_notice() {
    let mut controller = versus(HUMAN, COMPUTER, "h8");
    controller.apply(Select);
    controller.reply(at("a1"));
    assert_eq!(controller.view().notice(), None);

    for (black, notice) in [(HUMAN, Some(Notice::OverlineDoesNotWin)), (COMPUTER, None)] {
        let mut controller = start(Rule::Standard, black, COMPUTER, BEFORE_SIX);
        controller.apply(Play(at("f8"))).or_else(|| controller.reply(at("f8")));
        controller.reply(at("o15"));
        assert_eq!(controller.view().notice(), notice);
    }
}

#[test]
fn there_is_a_hint_after_a_resignation() {
    let mut controller = versus(HUMAN, COMPUTER, "h8");
    controller.run([Resign, Answer(true), Hint]);
    assert_eq!(controller.reply(at("i9")), None);
    assert_eq!(controller.view().notice(), Some(Notice::Hint(at("i9"))));
}

#[test]
fn undo_of_a_resignation_on_the_computers_turn_keeps_the_last_move() {
    let mut controller = versus(HUMAN, COMPUTER, "h8");
    controller.run([Resign, Answer(true), Undo]);
    assert_eq!((controller.view().request().is_some(), &*controller.move_list()), (true, "h8"));
}

#[test]
fn without_an_engine_a_proposed_computer_is_a_person() {
    let mut controller = two_people("");
    controller.disable_engine();
    controller.propose(versus(COMPUTER, HUMAN, "").settings(), Terms::default());
    assert_eq!(controller.apply(Select), Some(Effect::Save));
}
