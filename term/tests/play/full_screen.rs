//! The full screen, on a pseudo-terminal.

use std::fs;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::terminal::{Terminal, command};
use crate::{BLACK_WINS, GOMOKU};

/// The cells of a1 and p16, found from the labels.
fn corners(terminal: &Terminal) -> [(u16, u16); 2] {
    let ((_, left), (_, right)) = (terminal.find("a")[0], terminal.find("p")[0]);
    let rows: Vec<_> = terminal.screen().rows(0, left).collect();
    let row = |label| rows.iter().position(|row| row.trim() == label).unwrap() as u16;
    [(row("1"), left), (row("16"), right)]
}

#[test]
fn a_whole_game_is_played_saved_and_left_on_a_clean_terminal() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal
        .see("Black to move")
        .send(&"\r\x1b[B \x1b[A\x1b[C".repeat(4))
        .send("\r")
        .see("Black wins");
    terminal.press("sgame.txt\r").see("Saved game.txt").send("q");
    assert!(terminal.finish().success() && terminal.is_restored());
    let moves = fs::read_to_string(folder.path().join("game.txt")).unwrap();
    assert_eq!(moves, "h8 h7 i8 i7 j8 j7 k8 k7 l8\n");
}

#[test]
fn cursor_mouse_and_typing_agree_on_the_corners_at_every_scale() {
    for (columns, rows) in [(80, 24), (120, 40), (150, 54)] {
        let folder = tempdir().unwrap();
        let mut terminal = Terminal::gomoku(folder.path(), "");
        terminal.see("quit").resize(30, 10).see("too small").resize(columns, rows).see("quit");
        let [a1, p16] = corners(&terminal);
        terminal.click(a1).click(p16).see("(16 16)").send("1 1\r").see("a1 is occupied");
        terminal.send(":p16\r").see("p16 is occupied");
        terminal.send(&"hj".repeat(20)).press(" ").see("a1 is occupied");
        terminal.send(&"lk".repeat(20)).press(" ").see("p16 is occupied");
    }
}

#[test]
fn the_board_is_aligned_whatever_the_width_of_its_glyphs() {
    for (cjk, answers_queries) in [(true, true), (true, false), (false, true), (false, false)] {
        let folder = tempdir().unwrap();
        let mut terminal = Terminal::gomoku(folder.path(), "");
        terminal.cjk = cjk;
        terminal.answers_queries = answers_queries;
        terminal.see("quit").send(":a1 p16 b16 o16\r").press("jjj").see("(15 13)");
        let [a1, p16] = corners(&terminal);
        assert!(terminal.find(if cjk { "⚫" } else { "●" }).contains(&a1));
        assert!(terminal.find(if cjk { "⚫" } else { "●" }).contains(&p16));
        assert_eq!(terminal.find("┼").is_empty(), cjk || !answers_queries);
    }
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_signals() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let folder = tempdir().unwrap();
        let mut terminal = Terminal::gomoku(folder.path(), "--white max");
        assert!(!terminal.see("quit").send(" ").see("thinking").is_restored());
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x03"),
        };
        assert_eq!(
            terminal.finish().code(),
            Some(signal.map_or(0, |signal| 128 + signal.as_raw()))
        );
        assert!(terminal.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back() {
    let folder = tempdir().unwrap();
    let mut terminal =
        Terminal::run(command("/bin/sh", folder.path()).arg("-i").env("GAME", GOMOKU));
    terminal
        .send("\"$GAME\"\n")
        .see("quit")
        .send(" ")
        .see("White to move")
        .send("\x1a")
        .see("Stopped");
    assert!(terminal.has_main_screen());
    terminal
        .send("fg; echo status $?\n")
        .see("White to move")
        .send("l ")
        .see("Black to move")
        .send("q");
    terminal.see("status 0").send("exit\n").finish();
    assert!(terminal.is_restored());
}

#[test]
fn only_the_colors_that_the_terminal_has_are_sent() {
    for (variable, value, wood) in [
        ("COLORTERM", "truecolor", Some("\x1b[48;2;")),
        ("TERM", "tmux-256color", Some("\x1b[48;5;")),
        ("TERM", "linux", Some("\x1b[43m")),
        ("NO_COLOR", "1", None),
    ] {
        let folder = tempdir().unwrap();
        let mut terminal = Terminal::run(command(GOMOKU, folder.path()).env(variable, value));
        terminal.see("quit").send(&format!(":{BLACK_WINS}\r")).see("Black wins");
        for code in ["\x1b[48;2;", "\x1b[48;5;", "\x1b[43m"] {
            assert_eq!(terminal.transcript.contains(code), wood == Some(code), "{value} {code:?}");
        }
        assert_eq!(terminal.transcript.matches("\x1b[2J").count(), 1, "clearing flickers");
    }
}

#[test]
fn thinking_shows_progress_and_can_be_stopped_or_undone() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("opening.txt"), "h8 h9 k5").unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "--load opening.txt --white max");
    terminal.see("depth").send("\x1b").see("Paused").send("\r").see("depth").send("u");
    terminal.see("Black to move").send("t").see("Hint: ");
    assert!(!terminal.screen().contents().contains("4  ●"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_game_never_wakes() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("quit").until("half a second without a wake-up", |terminal| {
        let activity = || -> Vec<String> {
            let threads = fs::read_dir(format!("/proc/{}/task", terminal.child.id())).unwrap();
            let statuses =
                threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("status")));
            let text: String = statuses.map(Result::unwrap).collect();
            let lines = text
                .lines()
                .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"));
            lines.map(Into::into).collect()
        };
        let before = activity();
        std::thread::sleep(std::time::Duration::from_millis(500));
        activity() == before && !before.concat().contains("running")
    });
}

#[test]
fn a_window_of_no_size_or_an_unfinished_escape_does_not_hold_the_picture_up() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("quit").send("\x1b[99").resize(40, 10).see("too small");
    terminal.resize(80, 24).see("quit").report_no_size().send("~ ").see("White to move");
}

#[test]
fn a_stop_from_outside_gives_the_shell_its_screen() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::run(command("/bin/bash", folder.path()).args(["--norc", "-i"]));
    let start = format!("sh -c 'echo $$ > pid; exec {GOMOKU}'\n");
    terminal.see("$").send(&start).see("quit");
    let pid = std::fs::read_to_string(folder.path().join("pid")).unwrap().trim().parse().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid).unwrap(), Signal::TSTP)
        .unwrap();
    assert!(!terminal.see("Stopped").screen().alternate_screen());
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.send("fg\n").see("Black to move").send(" ").see("White to move");
}

#[test]
fn a_paste_that_arrives_as_keys_runs_no_command() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("quit").send(" ").see("White to move").send("xy\rquit\r").see("> xy quit");
    // Ctrl-U empties the field.
    terminal.send("\x15").send("悔棋\r").see("Black to move");
}
