//! Other engines at the board.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::tempdir;

use crate::pipes::{command, play_in, run};
use crate::terminal::Terminal;

/// An engine that writes down what it is told.
fn install(folder: &Path, on_move: &str) {
    let script = format!(
        "#!/bin/sh\nwhile read -r word rest; do echo $word $rest >>told; case $word in \
         START) echo hello; echo OK;; BEGIN|DONE|TURN) {on_move};; END) exit;; esac; done\n"
    );
    // Written by a process of its own, or a thread that forks now would keep the file busy.
    let path = folder.join("pbrain-shell");
    fs::write(folder.join("script"), script).unwrap();
    assert!(
        std::process::Command::new("cp")
            .arg(folder.join("script"))
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

const PLODDER: &str = "echo MESSAGE hm; echo $((n)),0; n=$((n+1))";

#[test]
fn our_own_engine_plays_a_whole_game_as_a_guest() {
    let engine = env!("CARGO_BIN_EXE_pbrain-gomoku256");
    let arguments = format!("--size 9 --black engine:{engine} --white 1 --clock 0.2+0.1 --seed 1");
    let output = play_in(tempdir().unwrap().path(), &arguments, "");
    assert!(output.contains("gomoku256 (engine)") && !output.contains("Unfinished"), "{output}");
}

#[test]
fn a_guest_gets_a_turn_or_after_an_undo_the_whole_board() {
    let folder = tempdir().unwrap();
    install(folder.path(), PLODDER);
    let arguments = "--size 15 --rule renju --white engine:pbrain-shell";
    play_in(folder.path(), arguments, "h8 i8 undo j8 save game.sgf");
    let told = fs::read_to_string(folder.path().join("told")).unwrap();
    assert!(told.contains("INFO rule 4\n"));
    let told: Vec<_> = told.lines().filter(|line| !line.starts_with("INFO")).collect();
    assert_eq!(
        told.join(" "),
        "START 15 BOARD 7,7,2 DONE TURN 8,7 BOARD 7,7,2 0,0,1 9,7,2 DONE END"
    );

    // The file has the name alone, and starts nothing.
    fs::remove_file(folder.path().join("told")).unwrap();
    let saved = fs::read_to_string(folder.path().join("game.sgf")).unwrap();
    assert!(saved.contains("PW[shell]") && !saved.contains("XPW"), "{saved}");
    let edited = saved.replace("PW[shell]", "PW[engine:pbrain-shell]XPW[gomoku256 engine]");
    fs::write(folder.path().join("game.sgf"), edited).unwrap();
    assert!(
        play_in(folder.path(), "--load game.sgf", "a1")
            .ends_with("White to move, after 5 moves.\n")
    );
    assert!(!folder.path().join("told").exists());
}

#[test]
fn a_guests_fault_pauses_the_game_and_names_the_cause() {
    for (on_move, cause) in [
        ("exit 3", "shell crashed or quit"),
        ("echo 7,8", "shell played h8, which is not free"),
        (r"printf '\033c\n'", r#"shell answered "\u{1b}c", which is no point"#),
        ("exec sleep 600", "shell did not answer in time"),
    ] {
        let folder = tempdir().unwrap();
        install(folder.path(), on_move);
        let output = play_in(folder.path(), "--white engine:./pbrain-shell --clock 0.2", "h8");
        assert!(output.contains(&format!("Paused: {cause}")), "{output}");
        assert!(output.ends_with("White to move, after 1 move.\n"));
    }
    let output = run(&mut command(tempdir().unwrap().path(), "--white engine:./absent"), "");
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot run ./absent"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn enter_starts_a_crashed_guest_again_and_a_resumed_game_gets_it_back() {
    let (folder, arguments) = (tempdir().unwrap(), "--white engine:pbrain-shell");
    install(folder.path(), "[ -e crashed ] || { : >crashed; exit; }; echo $(grep -c START told),0");
    let mut terminal = Terminal::gomoku(folder.path(), arguments);
    terminal
        .see("to move")
        .send("\r")
        .see("shell crashed")
        .send("\r")
        .see("c16")
        .send("q")
        .finish();

    let mut terminal = Terminal::gomoku(folder.path(), arguments);
    terminal.see("Resume").press("y").send(":a1\r").see("d16");
}
