//! Puzzles and the review, through pipes.

use std::fs;

use tempfile::tempdir;

use crate::pipes::{command, play_in, run};

/// A four-three, and then an open three to make four of.
const LESSON: &str = "(;SZ[15]AB[hh][ih][jh][ki][kj]AW[gh][aa][ac][oa][oc]C[Find the fork.])\
                      (;SZ[15]AB[hh][ih][jh]AW[cc][dc][ec]PL[B])";

#[test]
fn a_coachs_puzzles_are_set_judged_and_remembered() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.sgf"), LESSON).unwrap();
    let play = |input| play_in(folder.path(), "puzzle lesson.sgf", input);
    let output = play("k8 k9 hint\n");
    assert!(output.contains("Puzzle 1 of 2\nBlack to play.\nFind the fork."), "{output}");
    assert!(output.contains("Right. White answers l8.") && output.contains("It makes five."));

    assert!(play("k8 k9\nk5\nk10").ends_with("Solved: 1 of 2.\n"));
    // To have seen the solution does not count.
    let output = play("a1 solution k8 l8 g8");
    assert!(output.contains("Puzzle 2 of 2\nBlack to play and win."), "{output}");
    assert!(output.contains("a1 loses in 2. White answers: ") && output.contains("Solution: "));
    assert!(output.contains("Solved!") && output.ends_with("Solved: 1 of 2.\n"), "{output}");
}

#[test]
fn a_hint_keeps_a_puzzle_from_counting_and_a_slower_win_does_not() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("two.sgf"), "(;SZ[15]AB[cc:ec][kk:mk]PL[B])").unwrap();
    let play = |input| play_in(folder.path(), "puzzle two.sgf", input);
    let output = play("hint f13\nb13\ng13");
    assert!(output.contains("You had help") && output.ends_with("Solved: 0 of 1.\n"), "{output}");
    let output = play("a1");
    assert!(output.contains("Right, but there was a quicker win, in 2."), "{output}");
}

#[test]
fn a_position_with_no_win_is_not_set_as_one() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lost.txt"), "h8 a1 i8 a3 j8").unwrap();
    let output = play_in(folder.path(), "puzzle lost.txt", "");
    assert!(output.contains("White to play. The solver finds no win"), "{output}");
    assert!(!output.contains("and win"), "{output}");
}

#[test]
fn a_replaced_puzzle_keeps_its_credit() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("gomoku256")).unwrap();
    // The first built-in puzzle of version 0.1.1, which was renju on 16x16.
    fs::write(folder.path().join("gomoku256/puzzles.txt"), "52829b28039c512c\n").unwrap();
    let output = play_in(folder.path(), "puzzle", "");
    assert!(output.contains("Puzzle 2 of 336") && output.ends_with("Solved: 1 of 336.\n"));
}

#[test]
fn stored_progress_opens() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.sgf"), LESSON).unwrap();
    fs::create_dir(folder.path().join("gomoku256")).unwrap();
    let stored = include_str!("../fixtures/puzzles-v1.txt");
    for text in [stored.to_owned(), format!("\u{feff}{}", stored.replace('\n', " \r\n"))] {
        fs::write(folder.path().join("gomoku256/puzzles.txt"), text).unwrap();
        let output = play_in(folder.path(), "puzzle lesson.sgf", "");
        assert!(output.contains("Puzzle 2 of 2") && output.ends_with("Solved: 1 of 2.\n"));
    }
}

#[test]
fn the_game_waits_while_puzzles_are_visited() {
    let output = play_in(tempdir().unwrap().path(), "", "h8 puzzles next\nreturn i9 puzzles");
    assert!(output.contains("Puzzle 2 of "));
    assert!(output.ends_with("Unfinished: Black to move, after 2 moves.\n"), "{output}");
}

#[test]
fn a_file_with_no_puzzle_says_why() {
    let folder = tempdir().unwrap();
    for (text, cause) in [("(;SZ[15])", "no position"), ("(;SZ[19];B[aa])", "19")] {
        fs::write(folder.path().join("bad.sgf"), text).unwrap();
        let output = run(&mut command(folder.path(), "puzzle bad.sgf"), "");
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn line_mode_reviews_a_game_and_sets_its_mistakes() {
    let output = play_in(tempdir().unwrap().path(), "", "h8 h9 i8 g7 j8 a1 k8 l8 g8 review retry");
    assert!(output.contains("White's losing move was 6. a1") && output.contains("Mistake 1 of"));
    assert!(output.ends_with("Black wins: five in a row, after 9 moves.\n"), "{output}");
}
