use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use gomoku256_core::engine::{Attack, Slot, Solution};
use gomoku256_core::{Foul, Game, MoveError};

use super::*;
use crate::coach::claims::{after, solve, solve_by};
use crate::coach::puzzle::{Merit, Verdict, built_in};

const NODES: u64 = 500_000;

fn lesson(number: usize) -> Vec<Puzzle> {
    lessons().into_iter().filter(|each| each.step.unwrap().lesson == number).collect()
}

#[test]
fn every_position_is_read_in_both_languages_and_has_progress_of_its_own() {
    for (number, [.., file]) in (1..).zip(LESSONS) {
        assert_eq!(lesson(number).len(), file.matches("(;").count());
    }
    let mut ids: HashSet<_> = built_in().iter().map(Puzzle::id).collect();
    for each in lessons() {
        let [english, chinese] = [Language::English, Language::Chinese].map(|it| each.text(it));
        assert!(english.ends_with('.') && chinese.ends_with('。'), "{each:?}");
        assert!(ids.insert(each.id()), "{each:?}");
    }
}

#[test]
fn each_position_is_a_proved_win_or_a_defence_that_holds() {
    let (table, go_on) = (&mut vec![Slot::EMPTY; 1 << 18], &mut || Continue(()));
    for each in lessons() {
        let Puzzle { position, rule, .. } = each;
        if let [defence] = each.answer[..] {
            assert!(each.asks_for_defence(table, go_on), "{each:?}");
            assert_eq!(solve(&after(&position, rule, defence), rule, NODES), Solution::NoWin);
            let idle = each.check(&position, "a1".parse().unwrap(), table, go_on);
            assert!(matches!(idle, Verdict::Wrong { .. }), "{each:?}");
            continue;
        }
        let mut game = Game::from_position(position, rule);
        while game.outcome().is_none() {
            let now = *game.position();
            let Solution::Win(line) = solve(&now, rule, NODES) else { panic!("{each:?}") };
            assert!(line.len() <= 7, "too long for a beginner: {each:?}");
            game.play(line[0]).unwrap();
            match each.check(&now, line[0], table, go_on) {
                Verdict::Right { defence, merit: Merit::Wins { .. } } => {
                    game.play(defence).unwrap()
                }
                verdict => assert_eq!(verdict, Verdict::Solved, "{each:?}"),
            }
        }
    }
}

#[test]
fn the_positions_are_what_their_words_say() {
    let by_fours = |each: &Puzzle| solve_by(Attack::Fours, &each.position, each.rule, NODES);
    assert!(lesson(5).iter().all(|each| matches!(by_fours(each), Solution::Win(_))));
    assert!(lesson(6).iter().all(|each| by_fours(each) == Solution::NoWin));

    use Foul::*;
    let fouls = [("g8", Overline), ("i8", DoubleThree), ("i8", DoubleFour)];
    for (each, (point, foul)) in lesson(8).iter().zip(fouls) {
        let refusal = each.rule.check(&each.position, point.parse().unwrap()).err();
        assert_eq!(refusal, Some(MoveError::Forbidden(foul)));
    }
    for (each, foul) in lesson(9).iter().zip([DoubleThree, DoubleFour]) {
        let Solution::Win(line) = by_fours(each) else { panic!("{each:?}") };
        let trapped = line.iter().fold(each.position, |now, &point| after(&now, each.rule, point));
        let refusal = each.rule.check(&trapped, "h8".parse().unwrap()).err();
        assert_eq!(refusal, Some(MoveError::Forbidden(foul)));
    }
}
