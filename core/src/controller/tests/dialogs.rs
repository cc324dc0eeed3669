//! The menu, the new-game form and questions.

use super::Arrow::{Down, Left, Right, Up};
use super::Command::*;
use super::*;

#[test]
fn the_menu_wraps_and_carries_out_its_row() {
    let mut controller = two_people("h8 a1");
    controller.run([Menu, Step(Up), Focus(200)]);
    assert_eq!(controller.view().dialog(), Some(Dialog::Menu { selected: MenuItem::Close }));
    assert_eq!(controller.run([Step(Down), Select]), Some(Effect::Save));
    assert_eq!((controller.view().dialog(), &*controller.move_list()), (None, "h8"));
    assert_eq!(controller.run([Menu, Focus(1), Select]), Some(Effect::Save));
    assert_eq!(controller.move_list(), "h8 a1");
}

#[test]
fn a_menu_row_is_enabled_if_it_gives_no_notice() {
    for (white, moves) in [(HUMAN, ""), (HUMAN, BLACK_WINS), (COMPUTER, "h8"), (COMPUTER, "h8 a1")]
    {
        for (&item, row) in MenuItem::ALL.iter().zip(0..) {
            let mut controller = start(Rule::Freestyle, HUMAN, white, moves);
            let enabled = controller.view().is_enabled(item);
            controller.run([Menu, Focus(row), Select]);
            let is_refused = controller.view().notice().is_some_and(|n| n != Notice::DrawDeclined);
            assert_eq!(!is_refused, enabled, "{item:?} after {moves}");
        }
    }
}

#[test]
fn a_dialog_keeps_commands_from_the_board_and_can_be_backed_out_of() {
    for open in [Menu, NewGame, Resign, Rematch] {
        for close in [Menu, Cancel] {
            let mut controller = two_people("h8");
            for command in [open, Play(at("a1")), Undo, Step(Left)] {
                assert_eq!(controller.apply(command), None);
                assert!(controller.view().dialog().is_some());
            }
            assert_eq!(controller.apply(close), None);
            let view = controller.view();
            assert_eq!((view.dialog(), view.cursor(), view.moves().len()), (None, at("h8"), 1));
        }
    }
}

#[test]
fn the_form_changes_each_setting_and_wraps() {
    use Field::{Close, Player, Start};
    const FORM: &[Field] =
        &[Field::Size, Field::Rule, Player(Color::Black), Player(Color::White), Start, Close];
    let mut controller = two_people("");
    controller.set_rows(&Rows { menu: MenuItem::ALL, form: FORM });
    controller.run([NewGame, Step(Right), Step(Right), Step(Down), Step(Left)]);
    assert_eq!(
        controller.run([Focus(3), Step(Right), Step(Right), Step(Right), Select]),
        Some(Effect::Save)
    );
    let players = ByColor::new(HUMAN, COMPUTER);
    assert_eq!(controller.settings(), Settings::new(Size::MIN, Rule::Renju, players));
    assert_eq!(controller.view().cursor(), at("c3"));
    assert_eq!(controller.run([NewGame, Step(Left), Step(Up), Select]), None);
    assert_eq!(controller.settings().size, Size::MIN);
}

#[test]
fn a_hasty_select_loses_no_game_in_progress() {
    for command in [Resign, Rematch] {
        let mut controller = two_people("h8");
        assert_eq!(controller.run([command, Select]), None);
        assert_eq!(controller.game(), two_people("h8").game());
    }
    let mut controller = two_people("h8");
    assert_eq!(controller.run([Undo, NewGame, Select, Select]), None);
    assert!(controller.game().can_redo());
}

#[test]
fn an_untouched_board_is_dropped_without_a_question() {
    assert_eq!(two_people("").propose(Settings::default(), Terms::default()), Some(Effect::Save));
    assert_eq!(two_people("h8").propose(Settings::default(), Terms::default()), None);
    assert_eq!(two_people("h8").run([Rematch, Step(Left), Select]), Some(Effect::Save));
}

#[test]
fn the_side_to_move_resigns_and_undo_withdraws_it() {
    let mut controller = two_people("h8");
    assert_eq!(controller.run([Resign, Answer(true)]), Some(Effect::Save));
    assert_eq!(controller.view().outcome(), Some(Outcome::Resignation { winner: Color::Black }));
    controller.apply(Undo);
    assert_eq!((controller.view().outcome(), &*controller.move_list()), (None, "h8"));
}

#[test]
fn a_rematch_keeps_the_score_and_a_new_game_clears_it() {
    let mut controller = two_people(BLACK_WINS);
    assert_eq!(controller.run([Menu, Select, Select]), Some(Effect::Save));
    assert_eq!(controller.move_list(), "");
    controller.run([Select, Rematch, Answer(true), Resign, Answer(true)]);
    assert_eq!(controller.view().score(), Score { wins: ByColor::new(1, 1), draws: 0 });
    controller.run([NewGame, Select]);
    assert_eq!(controller.view().score(), Score::default());
}
