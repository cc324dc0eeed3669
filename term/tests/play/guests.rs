//! Other engines at the board.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tempfile::tempdir;

use crate::pipes::{command, play_in, run};
use crate::terminal::Terminal;

/// An engine that writes down what it is told.
fn install(folder: &Path, on_move: &str) {
    let script = format!(
        "#!/bin/sh\nwhile read -r word rest; do echo $word $rest >>told; case $word in \
         START|RESTART) echo hello; echo OK;; BEGIN|DONE|TURN) {on_move};; END) exit;; esac; done\n"
    );
    // Written by a process of its own, or a thread that forks now would keep the file busy.
    let path = folder.join("pbrain-shell");
    fs::write(folder.join("script"), script).unwrap();
    assert!(Command::new("cp").arg(folder.join("script")).arg(&path).status().unwrap().success());
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

const PLODDER: &str = "echo MESSAGE hm; echo $((n)),0; n=$((n+1))";

/// What a game prints whose White is `sh bot.sh`, with `cases` for the words that it is told.
fn against_script(folder: &Path, cases: &str, input: &str) -> String {
    let script = format!("while read -r word rest; do case $word in {cases} esac; done");
    fs::write(folder.join("bot.sh"), script).unwrap();
    let output = run(command(folder, "--size 15 --white").arg("engine:/bin/sh bot.sh"), input);
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn complaints_and_odd_line_ends_do_not_pause_the_game() {
    for cases in [
        r"START) printf 'OK\r';; DONE|TURN) printf '%d,0\r' $((n)); n=$((n+1));;",
        "START) echo ERROR no weights; echo OK;; INFO) echo UNKNOWN; echo ERROR $rest; echo OK;; \
         DONE|TURN) echo $((n)),0; n=$((n+1));;",
    ] {
        let output = against_script(tempdir().unwrap().path(), cases, "h8 i8");
        assert!(output.contains("bot (engine)"), "{output}");
        assert!(output.ends_with("Black to move, after 4 moves.\n"), "{output}");
    }
}

#[test]
fn a_guest_that_does_not_know_restart_is_started_anew() {
    for on_restart in ["echo UNKNOWN", "exit", ":"] {
        // It would answer a second BOARD with a point that is taken.
        let cases = format!(
            "START) echo OK;; RESTART) {on_restart};; DONE) echo ${{n:-0}},${{n:-0}}; n=7;;"
        );
        let output = against_script(tempdir().unwrap().path(), &cases, "a1 undo h8");
        assert!(output.ends_with("Black to move, after 2 moves.\n"), "{output}");
    }
}

#[test]
fn arguments_reach_a_guest_as_they_are_and_a_path_may_have_spaces() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("my engine");
    fs::create_dir(&home).unwrap();
    install(&home, r#"printf '%s|' "$@" >arguments; echo 0,0"#);
    for (engine, arguments) in [
        ("engine:my engine/pbrain-shell", "|"),
        (r#"engine:'my engine/pbrain-shell' -v "a b" $HOME * ;ls"#, "-v|a b|$HOME|*|;ls|"),
    ] {
        assert!(run(command(folder.path(), "--white").arg(engine), "h8").status.success());
        assert_eq!(fs::read_to_string(home.join("arguments")).unwrap(), arguments);
    }
    for engine in ["engine:", "engine:'open"] {
        assert_eq!(run(command(folder.path(), "--white").arg(engine), "").status.code(), Some(2));
    }
}

#[test]
fn neither_a_deaf_guest_nor_its_child_outlives_the_game() {
    for is_killed in [false, true] {
        let folder = tempdir().unwrap();
        let fifo = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        install(folder.path(), "exec 3>alive; echo 0,0; sleep 600 & wait");
        let mut game = command(folder.path(), "--white engine:pbrain-shell").spawn().unwrap();
        writeln!(game.stdin.as_ref().unwrap(), "h8").unwrap();
        let mut alive = File::open(fifo).unwrap();
        if is_killed {
            game.kill().unwrap();
        }
        game.wait().unwrap();
        // The pipe ends when the last process that holds it does.
        let (ended, end) = mpsc::channel();
        thread::spawn(move || ended.send(alive.read(&mut [0]).unwrap()));
        assert_eq!(end.recv_timeout(Duration::from_secs(30)), Ok(0));
    }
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
        "START 15 BOARD 7,7,2 DONE TURN 8,7 RESTART BOARD 7,7,2 0,0,1 9,7,2 DONE END"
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
        ("echo ERROR no rule; exit", r#"shell answered "ERROR no rule""#),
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
