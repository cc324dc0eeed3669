//! The Windows programs in Wine's console, which runs on a pseudo-terminal here.
//!
//! `.ci/run windows` prepares Wine, and names the programs' folder in `GOMOKU_FOR_WINDOWS`.
#![cfg(unix)]

#[expect(dead_code, reason = "the tests of the native programs use the rest")]
#[path = "play/terminal.rs"]
mod terminal;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::Signal;
use rustix::termios::LocalModes;
use tempfile::tempdir;

use terminal::Terminal;

const GOMOKU: &str = "gomoku.exe";

/// Wine has the whole file system as drive Z.
fn on_drive(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', r"\")
}

fn program(name: &str) -> String {
    on_drive(&Path::new(&env::var("GOMOKU_FOR_WINDOWS").unwrap()).join(name))
}

fn start(folder: &Path, arguments: &[&str]) -> Terminal {
    let command = terminal::command("wine", folder)
        .envs(env::vars().filter(|(name, _)| name == "PATH" || name.starts_with("WINE")))
        .envs([("XDG_STATE_HOME", on_drive(folder)), ("XDG_DATA_HOME", on_drive(folder))])
        .env("LC_ALL", "C.UTF-8");
    let mut terminal = Terminal::run(command.arg(program(GOMOKU)).args(arguments));
    // Until Wine first reads, the system would turn Enter into a line feed.
    terminal.until("raw mode", |terminal| !terminal.modes().contains(LocalModes::ICANON));
    terminal
}

/// Dropping the terminal kills the game.
fn game_with(folder: &Path, point: &str) -> Terminal {
    let mut terminal = start(folder, &["--new"]);
    terminal.see("q quit").send(&format!(":{point}\r")).see("White to move");
    terminal
}

#[test]
fn a_game_is_played_on_the_full_screen_and_archived() {
    let folder = tempdir().unwrap();
    let mut terminal = start(folder.path(), &[]);
    terminal.see("a b c d e f g h").send("\r").see("White to move");
    terminal.send("\x1b[C").see("cursor i8").send("m").see("Get a hint").send("m").see("8  ·");
    terminal.send(":a1 i8 a3 j8 a5 k8 a7 l8\r").see("Black wins").send("q");
    assert!(terminal.finish().success() && !terminal.screen().hide_cursor());
    assert_eq!(fs::read_dir(folder.path().join("gomoku256/games")).unwrap().count(), 1);
}

#[test]
fn a_dropped_file_opens_and_chinese_keeps_its_columns() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("我的 棋谱[1].sgf");
    fs::write(&file, "(;SZ[15]PB[甲]PW[Bo];B[hh];W[hg])").unwrap();
    let mut terminal = start(folder.path(), &[&on_drive(&file)]);
    terminal.see("q quit").see("h9").see("甲");
    let scores = terminal.find("0");
    assert_eq!(scores[0].1, scores[1].1, "{}", terminal.screen().contents());
}

#[test]
fn a_killed_game_is_resumed_in_line_mode() {
    let folder = tempdir().unwrap();
    game_with(folder.path(), "a16");
    let mut terminal = start(folder.path(), &["--plain"]);
    terminal.see("Resume").send("y\r").see("Black a16").send("quit\r").see("after 1 move");
}

/// Wine turns the signal into a console event, which takes the road of a closed window.
#[test]
fn an_event_from_the_console_ends_the_game_in_good_order() {
    let folder = tempdir().unwrap();
    let mut terminal = game_with(folder.path(), "a16");
    assert_eq!(terminal.signal(Signal::INT).finish().code(), Some(128 + 21));
    assert!(!terminal.screen().contents().contains("to move"));
}

#[test]
fn copies_that_run_at_once_keep_their_own_games() {
    let folder = tempdir().unwrap();
    drop((game_with(folder.path(), "a16"), game_with(folder.path(), "b16")));
    let mut resumed = [(); 2].map(|()| {
        let mut terminal = start(folder.path(), &[]);
        terminal.see("Resume").send("y");
        terminal
    });
    resumed[0].see("b16");
    resumed[1].see("a16");
}

#[test]
fn an_engine_plays_and_does_not_outlive_a_kill() {
    let folder = tempdir().unwrap();
    // It answers, and then goes on for ever whatever it is told.
    let script = "@echo OK\r\n@echo 0,0\r\n:again\r\n@goto again\r\n";
    fs::write(folder.path().join("deaf.bat"), script).unwrap();
    let engine = format!("engine:{}", program("pbrain-gomoku256.exe"));
    let mut terminal = start(folder.path(), &["--black", &engine, "--white", "engine:deaf.bat"]);
    terminal.see("a16").see("3  ●");

    let pattern = format!("{}.deaf.bat", folder.path().file_name().unwrap().display());
    let is_running =
        || Command::new("pgrep").args(["-f", &pattern]).output().unwrap().status.success();
    let wait_until = |wanted| {
        let start = Instant::now();
        while is_running() != wanted {
            assert!(start.elapsed() < Duration::from_secs(30), "running is not {wanted}");
            thread::sleep(Duration::from_millis(50));
        }
    };
    wait_until(true);
    terminal.child.kill().unwrap();
    wait_until(false);
}
