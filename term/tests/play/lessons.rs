//! The lessons and the terms.

use tempfile::tempdir;

use crate::pipes::{command, play_in, run};
#[cfg(unix)]
use crate::terminal::Terminal;

#[test]
fn the_lessons_go_on_where_they_were_left() {
    let folder = tempdir().unwrap();
    let output = play_in(folder.path(), "learn", "j8 next h8");
    assert!(output.contains("Lesson 1 (1/2)\nFive in a row\nBlack and White"), "{output}");
    assert!(play_in(folder.path(), "learn --lang zh", "").contains("第 2 课（1/3）"));
    assert!(play_in(folder.path(), "learn 1", "").contains("Lesson 1 (1/2)"));

    let output = play_in(folder.path(), "", "h8 lesson 9 next j6 g9 h8 next");
    assert!(output.contains("That was the last lesson."), "{output}");
    assert!(output.ends_with("Unfinished: White to move, after 1 move.\n"), "{output}");

    let output = run(&mut command(folder.path(), "learn 10"), "");
    assert!(String::from_utf8(output.stderr).unwrap().contains("from 1 to 9"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_help_defines_the_terms() {
    let folder = tempdir().unwrap();
    let english = play_in(folder.path(), "", "help");
    assert!(["four-three  ", "forced win  ", "blunder  "].iter().all(|it| english.contains(it)));
    assert!(play_in(folder.path(), "--lang zh", "术语").contains("败着  "));
    assert!(!english.contains("New to the game?"), "a script is offered nothing");
}

#[cfg(unix)]
#[test]
fn only_the_first_start_offers_the_lessons_and_it_takes_no_key() {
    let folder = tempdir().unwrap();
    let mut first = Terminal::gomoku(folder.path(), "");
    first.see("New to the game? F2").press("\r").see("White to move");
    first.send("\x1bOQ").see("Lesson 1 (1/2)").press("q").finish();

    let mut second = Terminal::gomoku(folder.path(), "--new");
    second.see("Black to move").press("q").finish();
    assert!(!second.transcript.contains("New to the game?"));
}
