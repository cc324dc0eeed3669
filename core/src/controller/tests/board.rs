//! Two people at the board.

use super::Command::*;
use super::*;
use crate::{Bitboard, Foul};

fn set(points: &str) -> Bitboard {
    points.split(' ').map(at).collect()
}

#[test]
fn the_cursor_starts_in_the_middle_and_stops_at_the_edges() {
    let mut controller = two_people("");
    assert_eq!(controller.view().cursor(), at("h8"));
    for (arrow, edge) in
        [(Arrow::Up, "h15"), (Arrow::Right, "o15"), (Arrow::Down, "o1"), (Arrow::Left, "a1")]
    {
        assert_eq!(controller.run([Step(arrow); 20]), None);
        assert_eq!(controller.view().cursor(), at(edge));
    }
    controller.run([Aim(at("c3")), Aim(at("p16"))]);
    assert_eq!(controller.view().cursor(), at("c3"));
}

#[test]
fn a_move_asks_for_a_save() {
    let mut controller = two_people("");
    assert_eq!(controller.apply(Select), Some(Effect::Save));
    assert_eq!(controller.apply(Play(at("c3"))), Some(Effect::Save));
    assert_eq!(controller.move_list(), "h8 c3");
    assert_eq!(
        (controller.view().cursor(), controller.view().last_move()),
        (at("c3"), Some(at("c3")))
    );
}

#[test]
fn a_refusal_says_why_until_the_next_command() {
    for (moves, command, notice) in [
        ("h8", Select, Notice::Occupied(at("h8"))),
        ("h8", Play(at("p1")), Notice::OffBoard(at("p1"))),
        ("", Undo, Notice::NothingToUndo),
        ("h8", Redo, Notice::NothingToRedo),
        (BLACK_WINS, Play(at("b2")), Notice::GameOver),
        (BLACK_WINS, Resign, Notice::GameOver),
        (BLACK_WINS, Hint, Notice::GameOver),
    ] {
        let mut controller = two_people(moves);
        assert_eq!(controller.apply(command), None);
        assert_eq!((controller.view().notice(), &*controller.move_list()), (Some(notice), moves));
        controller.apply(Step(Arrow::Up));
        assert_eq!(controller.view().notice(), None);
    }
}

#[test]
fn a_foul_is_marked_refused_and_explained() {
    let mut controller = start(Rule::Renju, HUMAN, HUMAN, BEFORE_SIX);
    assert_eq!(controller.view().forbidden_points(), set("f8"));
    assert_eq!(controller.apply(Play(at("f8"))), None);
    assert_eq!(controller.view().notice(), Some(Notice::Forbidden(at("f8"), Foul::Overline)));
    assert_eq!(controller.view().foul_stones(), set("c8 d8 e8 g8 h8"));
    controller.apply(Play(at("o15")));
    assert!((controller.view().forbidden_points() | controller.view().foul_stones()).is_empty());
}

#[test]
fn a_recorded_foul_shows_its_stones() {
    let mut game = start(Rule::Renju, HUMAN, HUMAN, BEFORE_SIX).game().clone();
    game.play_recorded(at("f8")).unwrap();
    let controller = Controller::with_game(game, ByColor::default());
    assert_eq!(controller.view().foul_stones(), set("c8 d8 e8 g8 h8"));
}

#[test]
fn six_that_do_not_win_are_remarked_on_once() {
    let mut controller = start(Rule::Standard, HUMAN, HUMAN, BEFORE_SIX);
    assert_eq!(controller.apply(Play(at("f8"))), Some(Effect::Save));
    assert_eq!(controller.view().notice(), Some(Notice::OverlineDoesNotWin));
    controller.run([Play(at("o15")), Play(at("o1"))]);
    assert_eq!(controller.view().notice(), None);
}

#[test]
fn undo_and_redo_go_one_move_and_carry_the_score() {
    let mut controller = two_people(BLACK_WINS);
    assert_eq!(controller.apply(Undo), Some(Effect::Save));
    assert_eq!((controller.view().moves().len(), controller.view().score()), (8, Score::default()));
    assert_eq!(controller.apply(Redo), Some(Effect::Save));
    assert_eq!(controller.view().score().wins, ByColor::new(1, 0));
    assert_eq!(controller.view().winning_stones(), set("h8 i8 j8 k8 l8"));
}
