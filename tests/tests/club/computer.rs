//! The computer under every opening rule.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gomoku256_core::controller::{Choice, Command, Controller, Effect, Ending, Notice, Player};
use gomoku256_core::engine::{Level, Slot};
use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{ByColor, Color, Game, Point, Rule, Setup, Size};
use gomoku256_tests::OpeningReferee;

use crate::{say, start, two_people};

const MEDIUM: Player = Player::Computer(Level::Medium);

fn think(controller: &mut Controller, seed: u64, nodes: u64) -> (Action, Option<Effect>) {
    let job = controller.view().job().unwrap();
    let reply = job.run(&mut vec![Slot::EMPTY; 4096], seed, |progress| {
        if progress.nodes < nodes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (reply.unwrap(), controller.answer(&job, reply))
}

#[test]
fn it_plays_every_opening_legally_and_with_variety_however_soon_it_is_stopped() {
    for &opening in &Opening::ALL[1..] {
        let mut openings = BTreeSet::new();
        for (seed, nodes) in (0..).zip([0, 0, 0, 500, 4000, u64::MAX]) {
            let mut controller = start(opening, "", [MEDIUM; 2]);
            let settings = controller.settings();
            let mut referee = OpeningReferee::new(opening, settings.size, settings.rule);
            for step in 0.. {
                let (action, effect) = think(&mut controller, 100 * seed + step, nodes);
                assert_eq!(effect, Some(Effect::Save), "{opening} {action:?}");
                referee.take(action);
                if referee.is_over() {
                    break;
                }
            }
            openings.insert(controller.game().moves().to_vec());
        }
        assert!(openings.len() >= 5, "{opening}: {openings:?}");
    }
}

#[test]
fn it_takes_the_better_colour_and_keeps_the_worst_offer() {
    for (opening, words, action) in [
        (Opening::Swap2, "h8 a1 i8", Action::Choose(Color::Black)),
        (Opening::Swap2, "a1 h8 o15", Action::Choose(Color::White)),
    ] {
        let mut controller = start(opening, "", [Player::Human, MEDIUM]);
        say(&mut controller, words);
        assert_eq!(think(&mut controller, 1, u64::MAX).0, action);
    }
    let mut controller = two_people(Opening::Rif, "");
    say(&mut controller, "h8 h9 i9 white g7 i8 a1");
    controller.apply(Command::Hint);
    assert_eq!(think(&mut controller, 1, u64::MAX).0, Action::Place("a1".parse().unwrap()));
}

#[test]
fn it_answers_some_even_swap2_openings_with_two_more_stones() {
    let adds_two = |seed| {
        let mut controller = start(Opening::Swap2, "", [MEDIUM; 2]);
        let actions = [(); 4].map(|()| think(&mut controller, seed, u64::MAX).0);
        if let Action::Place(_) = actions[3] {
            let [fifth, choice] = [(); 2].map(|()| think(&mut controller, seed, u64::MAX).0);
            assert!(matches!((fifth, choice), (Action::Place(_), Action::Choose(_))));
        }
        controller.game().moves().len() == 5
    };
    assert!((1..12).contains(&(0..12).filter(|&seed| adds_two(seed)).count()));
}

#[test]
fn it_offers_ten_moves_only_where_black_has_ten_good_ones() {
    let decision = |words| {
        let mut controller = two_people(Opening::Taraguchi, "");
        say(&mut controller, words);
        controller.apply(Command::Hint);
        think(&mut controller, 1, u64::MAX).0
    };
    assert!(matches!(decision("h8 white h9 black i9 white e5"), Action::Offer(_)));
    assert_eq!(decision("h8 white i9 black f6 white h9"), Action::Choose(Color::White));
}

#[test]
fn it_accepts_a_draw_once_it_has_no_room_for_a_five() {
    // Black's stones cut every line of five but those along the first row.
    let accepts = |rule, white: &str| {
        let mut setup = Setup::new(Size::new(6).unwrap());
        let black = "a5 c2 a3 b3 d3 e3 c4 d4 f4 d5 c6";
        for (color, points) in Color::ALL.into_iter().zip([black, white]) {
            setup.stones[color]
                .extend(points.split(' ').map(|name| name.parse::<Point>().unwrap()));
        }
        let game = Game::from_position(setup.try_into().unwrap(), rule);
        let mut controller = Controller::with_game(game, ByColor::new(Player::Human, MEDIUM));
        say(&mut controller, "draw");
        controller.view().ending() == Some(Ending::AgreedDraw)
    };
    assert!(!accepts(Rule::Standard, "a1"));
    // Between these two, five stones would be six.
    assert!(accepts(Rule::Standard, "a1 f1") && !accepts(Rule::Freestyle, "a1 f1"));
}

#[test]
fn a_hint_selects_a_colour() {
    let mut controller = two_people(Opening::Swap, "");
    say(&mut controller, "a1 h8 o15");
    controller.apply(Command::Hint);
    assert_eq!(think(&mut controller, 1, 20_000).1, None);
    let (view, white) = (controller.view(), Choice::Color(Color::White));
    assert_eq!((view.notice(), view.selected_choice()), (Some(Notice::Advice(white)), Some(white)));
}

#[test]
fn undo_takes_back_its_choice_with_the_stone_and_leaves_its_opening() {
    let mut controller = start(Opening::Swap2, "", [Player::Human, MEDIUM]);
    say(&mut controller, "h8 a1 i8");
    think(&mut controller, 1, u64::MAX);
    say(&mut controller, "undo");
    assert_eq!((controller.actions().count(), controller.view().first_seat()), (2, Color::Black));

    let mut controller = start(Opening::Swap2, "", [MEDIUM, Player::Human]);
    (0..3).for_each(|seed| _ = think(&mut controller, seed, 0));
    say(&mut controller, "undo");
    assert_eq!(controller.view().notice(), Some(Notice::NothingToUndo));
}

#[test]
fn a_late_answer_is_dropped_and_no_answer_pauses() {
    let mut controller = start(Opening::Free, "", [Player::Human, MEDIUM]);
    say(&mut controller, "h8");
    let old = controller.view().job().unwrap();
    say(&mut controller, "undo i9");
    assert_eq!(controller.answer(&old, Some(Action::Place("h9".parse().unwrap()))), None);
    let job = controller.view().job().unwrap();
    assert_eq!(controller.answer(&job, None), None);
    assert!(controller.view().is_paused() && controller.view().moves().len() == 1);
}
