use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use gomoku256::formats::{Document, Options, Reader};
use gomoku256_core::engine::{Attack, Engine, Progress, Slot, Solution};
use gomoku256_core::record::MoveList;
use gomoku256_core::{MoveError, Outcome};

use super::*;

/// Black wins at once with the four-three on k8.
const FOUR_THREE: &str = "SZ[15]AB[hh][ih][jh][ki][kj]AW[gh][aa][ac][oa][oc]";

fn puzzles(file: &str) -> Vec<Puzzle> {
    of_document(&Document::read(Reader::new(file.as_bytes(), Options::default())).unwrap())
}

fn table() -> Vec<Slot> {
    vec![Slot::EMPTY; 1 << 18]
}

fn verdict(file: &str, point: &str) -> Verdict {
    let puzzle = &puzzles(file)[0];
    puzzle.check(&puzzle.position, point.parse().unwrap(), &mut table(), &mut || Continue(()))
}

/// Each puzzle as its number of stones, side to move, answer and text.
fn outlines(file: &str) -> Vec<String> {
    let outline = |Puzzle { position, answer, text, .. }: &Puzzle| {
        format!(
            "{} {} [{}] {text}",
            position.occupied().len(),
            position.to_move(),
            MoveList(answer)
        )
    };
    puzzles(file).iter().map(outline).collect()
}

#[test]
fn the_solver_proves_every_built_in_puzzle_as_it_is_described() {
    let (all, table) = (built_in(), &mut table());
    assert_eq!(all.len(), BUILT_IN.lines().filter(|line| !line.starts_with('#')).count());
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    for puzzle in &all {
        let Difficulty { needs_threes, .. } = puzzle.difficulty.unwrap();
        let mut wins = |attack| {
            let until_proved =
                |progress: &Progress| progress.best.map_or(Continue(()), |_| Break(()));
            let solution =
                Engine::new(table, 0).solve(&puzzle.position, puzzle.rule, attack, until_proved);
            matches!(solution, Solution::Win(_))
        };
        assert_eq!(wins(Attack::Fours), !needs_threes, "{puzzle:?}");
        assert!(wins(Attack::FoursAndThrees), "{puzzle:?}");
    }
}

#[test]
fn there_are_300_under_both_rules_and_each_kind_grows_longer() {
    let all = built_in();
    for rule in [Rule::Freestyle, Rule::Renju] {
        assert!(all.iter().filter(|puzzle| puzzle.rule == rule).count() >= 150);
    }
    for needs_threes in [false, true] {
        let difficulties = all.iter().map(|puzzle| puzzle.difficulty.unwrap());
        let of_kind = difficulties.filter(|difficulty| difficulty.needs_threes == needs_threes);
        assert!(of_kind.map(|difficulty| difficulty.win_in).is_sorted());
    }
    assert_eq!(all[0].difficulty, Some(Difficulty { win_in: 2, needs_threes: false }));
}

#[test]
fn following_the_solution_solves_a_puzzle() {
    let table = &mut table();
    for puzzle in built_in().iter().step_by(60).take(3) {
        let mut game = Game::from_position(puzzle.position, puzzle.rule);
        while game.outcome().is_none() {
            let position = *game.position();
            let point = puzzle.solution(&position, table, &mut || Continue(())).unwrap().line[0];
            game.play(point).unwrap();
            match puzzle.check(&position, point, table, &mut || Continue(())) {
                Verdict::Right { defence, .. } => game.play(defence).unwrap(),
                verdict => assert_eq!(verdict, Verdict::Solved, "{puzzle:?}"),
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Five { winner: puzzle.position.to_move() }));
    }
}

#[test]
fn an_id_never_changes() {
    assert_eq!(puzzles("h8 h9 i8")[0].id(), "c128d485b6a26a45");
}

#[test]
fn any_win_is_right_and_meets_the_longest_defence() {
    let file = format!("(;{FOUR_THREE})");
    let defence = "l8".parse().unwrap();
    assert_eq!(
        verdict(&file, "k8"),
        Verdict::Right { defence, merit: Merit::Wins { win_in: 2, quicker: None } }
    );
    // With two open threes in hand, a move in the corner is slower and still wins.
    let slow = verdict("(;SZ[15]AB[cc:ec][kk:mk]PL[B])", "a1");
    let merit = Merit::Wins { win_in: 2, quicker: Some(2) };
    assert!(matches!(slow, Verdict::Right { merit: found, .. } if found == merit), "{slow:?}");
    // White's four puts the end off by a move.
    let spite = verdict("(;SZ[15]AB[fh][gh][hi][hj]AW[aa:ca]PL[B])", "h8");
    let Verdict::Right { defence, merit: Merit::Wins { win_in, .. } } = spite else {
        panic!("{spite:?}")
    };
    assert_eq!((defence.row(), win_in), (14, 3));
}

#[test]
fn a_wrong_move_is_shown_its_refutation() {
    let wasted = verdict("(;SZ[15]AB[hh][ih][jh]AW[gh][cc][dc][ec][cd]PL[B])", "k8");
    let Verdict::Wrong { refutation, .. } = wasted else { panic!("{wasted:?}") };
    assert_eq!(refutation[0].to_string(), "l8");
    let file = "(;SZ[15]AB[hh][ih][jh]AW[cc][dc][ec]PL[B])";
    let slow = verdict(file, "a1");
    assert!(matches!(slow, Verdict::Wrong { grounds: Grounds::Loses { win_in: 2 }, .. }));
    assert_eq!(verdict(file, "h8"), Verdict::Illegal(MoveError::Occupied));
    let foul = verdict("(;SZ[15]RU[renju]AB[fh][gh][hi][hj]PL[B])", "h8");
    assert!(matches!(foul, Verdict::Illegal(MoveError::Forbidden(_))));
}

#[test]
fn a_cancelled_check_decides_nothing() {
    let Puzzle { position, rule, .. } = puzzles("h8 i9 j8")[0];
    let verdict = check(&position, rule, "i8".parse().unwrap(), &mut table(), &mut || Break(()));
    assert_eq!(verdict, Verdict::Undecided);
}

#[test]
fn the_coachs_answer_is_right_even_where_it_is_no_win() {
    let file = "(;SZ[15]AW[hh][ih][jh]AB[gg][oo][ao]C[Defend];B[gh])";
    assert_eq!(verdict(file, "g8"), Verdict::Solved);
    // The other end holds too, and one point further out does not.
    assert_eq!(verdict(file, "k8"), Verdict::Solved);
    let far = verdict(file, "l8");
    assert!(matches!(far, Verdict::Wrong { grounds: Grounds::Loses { win_in: 2 }, .. }), "{far:?}");
}

#[test]
fn a_win_is_asked_for_only_where_it_is_proved() {
    let task = |file: &str| {
        let Puzzle { position, rule, .. } = puzzles(file)[0];
        task(&position, rule, &mut table(), &mut || Continue(()))
    };
    assert_eq!(task(&format!("(;{FOUR_THREE})")), Task::Win);
    assert_eq!(task(&format!("(;{FOUR_THREE}PL[W])")), Task::NoWin);
}

#[test]
fn renju_is_on_15x15_and_each_replacement_is_a_built_in_puzzle() {
    let all = built_in();
    assert!(all.iter().all(|each| each.rule != Rule::Renju || each.position.size().get() == 15));
    let replacements = all.iter().filter_map(|each| replaced_by(&each.id()));
    assert_eq!(replacements.collect::<HashSet<_>>().len(), REPLACED.lines().count());
}

#[test]
fn problems_are_found_however_they_are_saved() {
    let moves = ";B[hh];W[hg];B[ih];W[aa]";
    for (file, expected) in [
        (format!("(;GN[No. 1]{FOUR_THREE}C[Win.\u{1b}])"), &["10 black [] No. 1\nWin. "][..]),
        (format!("(;{FOUR_THREE}(;B[lh]BM[1];W[kh])(;B[kh];W[lh]))"), &["10 black [k8 l8] "]),
        (format!("(;{FOUR_THREE};W[kh]C[Black to play has nothing])"), &["10 white [k8] "]),
        (format!("(;{FOUR_THREE}C[白先])(;{FOUR_THREE})"), &["10 white [] 白先", "10 black [] "]),
        ("(;SZ[15](;AB[aa]C[a])(;AW[bb]PL[W]C[b]))".into(), &["1 white [] a", "1 white [] b"]),
        ("(;SZ[15];AB[aa][bb];AW[cc][dd];C[c])".into(), &["4 black [] c"]),
        (format!("(;SZ[15]{moves}C[How?])"), &["4 black [] How?"]),
        (format!("(;SZ[15]{moves}C[Black to win];B[jh]C[黑先手])"), &["4 black [j8] Black to win"]),
        ("(;SZ[15]AB[oo]AW[on];B[hh];W[hg];B[ih];W[aa])".into(), &["6 black [] "]),
        ("h8 h9 i8 a1 j8 a3 k8 l8 g8".into(), &["4 black [j8 a3 k8 l8 g8] "]),
        ("(;SZ[15])(;SZ[19];B[aa])(;SZ[15]AB[aa:ea])(;SZ[15];B[aa];W[aa])".into(), &[]),
    ] {
        assert_eq!(outlines(&file), expected, "{file}");
    }
}
