//! `gomoku solve`. The proofs themselves are tested with the engine.

use crate::support::{BLACK_FIVE, Folder};

/// Black's h8 makes two open threes, and no four is to be had.
const TWO_TWOS: &str = "f8 a1 g8 p1 h6 a16 h7 p16";

/// Solves a move list, and has `judge` say how the winning line ends.
fn judge_the_line(options: &str, rule: &str, game: &str) -> String {
    let folder = Folder::with(&[]);
    let run = folder.pipe(&format!("solve {options} --rule {rule} -"), game);
    let ["win", line] = run.out.lines().collect::<Vec<_>>()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    folder.pipe(&format!("judge --rule {rule} -"), format!("{game} {line}")).out
}

#[test]
fn a_win_runs_to_the_five() {
    let by_fours = judge_the_line("--fours-only", "freestyle", "h8 a1 i8 a3 j8 a5");
    assert_eq!(by_fours, "-\tblack\tfive\t9\n");
    assert!(judge_the_line("--seconds 60", "freestyle", TWO_TWOS).contains("black\tfive"));
}

#[test]
fn a_win_may_end_at_the_four_that_black_may_not_block() {
    let puzzle = "(;SZ[15]RU[renju]AB[fh][gh][hi][hj][mc]AW[jf][ke][ld]PL[W])";
    let run = Folder::with(&[]).pipe("solve --fours-only -", puzzle);
    assert_eq!(run.out, "win\ni9\n");
}

#[test]
fn whites_four_on_the_last_point_wins_if_black_may_not_take_it() {
    let start = "(;SZ[6]RU[renju]PL[W]\
        AB[af][bf][cf][ef][ff][ce][ad][bd][ed][fd][cc][fc][ab][bb][eb][fb][ca][da]\
        AW[ae][be][de][ee][fe][cd][dd][ac][bc][dc][ec][cb][aa][ba][ea][fa]";
    let folder = Folder::with(&[]);
    for attack in ["solve -", "solve --fours-only -"] {
        assert_eq!(folder.pipe(attack, format!("{start})")).out, "win\nd5\n");
    }
    assert_eq!(folder.pipe("judge -", format!("{start};W[db])")).out, "-\twhite\tno-move\t1\n");
    let played_out = folder.pipe("judge -", format!("{start};W[db];B[];W[df])"));
    assert_eq!(played_out.out, "-\twhite\tfive\t2\n");
}

#[test]
fn none_is_for_the_attack_that_was_asked_for() {
    let run = Folder::with(&[]).pipe("solve --fours-only --lang zh -", TWO_TWOS);
    assert_eq!((run.status, run.out.as_str()), (0, "none\n"));
}

#[test]
fn out_of_time_is_unknown() {
    let four_twos = "c3 a16 d3 p16 m5 a1 n5 p1 c12 h16 d12 h1 m14 a8 n14 p8";
    let run = Folder::with(&[]).pipe("solve --seconds 0 -", four_twos);
    assert_eq!((run.status, run.out.as_str()), (0, "unknown\n"));
}

#[test]
fn a_resigned_game_is_solved_and_a_won_game_is_refused() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.pipe("solve -", "(;RE[B+R]AB[ao:do]PL[B])").out, "win\ne1\n");
    let run = folder.pipe("solve -", BLACK_FIVE);
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("is over"), "{run:?}");
}

#[test]
fn seconds_have_to_be_a_duration() {
    let folder = Folder::with(&[("a.txt", "h8")]);
    for seconds in ["-1", "NaN", "inf", "1e40", "soon"] {
        assert_eq!(folder.run(&format!("solve --seconds={seconds} a.txt")).status, 2, "{seconds}");
    }
}
