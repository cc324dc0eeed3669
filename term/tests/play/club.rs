//! An evening's match: openings, names, clocks, the score and the archive.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::GOMOKU;
use crate::terminal::Terminal;

/// The chooser takes Black, and wins.
const CHOOSER_WINS: &str = ":h8 a1 i8 black a3 j8 a5 k8 a7 l8\r";

fn archived(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder.join("data/gomoku256/games")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn the_score_survives_restarts_and_every_game_is_archived() {
    let folder = tempdir().unwrap();
    let arguments = "--opening swap2 --names One,Two";
    Terminal::gomoku(folder.path(), arguments)
        .see("One's turn")
        .send(CHOOSER_WINS)
        .see("Two (Black) wins");
    let mut terminal = Terminal::gomoku(folder.path(), arguments);
    terminal.see("Two's turn").send(CHOOSER_WINS).see("One (Black) wins");
    terminal
        .send("u")
        .see("Does One agree?")
        .send("y")
        .see("to move")
        .send("r")
        .see("One (Black) wins");
    drop(terminal);

    let games = archived(folder.path());
    assert!(
        games.len() == 2
            && games.iter().all(|game| game.contains("DT[20") && game.contains("RE[B+]"))
    );
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal
        .see("Resume the match?")
        .see("One 1,")
        .press("ya")
        .see("One's turn")
        .send("o")
        .see("Finished games");
    let listed = terminal.screen().contents();
    assert!(listed.find("One - Two").unwrap() < listed.find("Two - One").unwrap(), "{listed}");
}

#[test]
fn a_kill_at_any_step_of_an_opening_resumes_there() {
    let folder = tempdir().unwrap();
    Terminal::gomoku(folder.path(), "--opening soosorv --names One,Two")
        .see("quit")
        .send(" ")
        .see("stone 2");
    for (typed, asked) in [
        ("h9 i9", "Choose a colour"),
        ("black", "Lay stone 4"),
        ("g7", "Name how many"),
        ("offer 2", "Choose a colour"),
        ("black i8", "fifth move 2 of 2"),
        ("j10", "Keep one"),
        ("i8 save a.sgf", "Saved"),
    ] {
        Terminal::gomoku(folder.path(), "").see("Resume").press(&format!("y:{typed}\r")).see(asked);
    }
    let saved = fs::read_to_string(folder.path().join("a.sgf")).unwrap();
    assert!(saved.contains("PB[Two]PW[One]"), "{saved}");
    assert!(saved.ends_with("XTAKE[B];W[gi]XNUMBER[2]XTAKE[B]XOFFER[ih][jf];B[ih])\n"), "{saved}");
}

#[test]
fn time_runs_out_with_no_key_in_both_modes() {
    for mode in ["", "--plain"] {
        let folder = tempdir().unwrap();
        Terminal::gomoku(folder.path(), &format!("--clock 0.05+2 {mode}"))
            .see("Time is short")
            .see("Black ran out of time");
        let game = &archived(folder.path())[0];
        assert!(
            ["TM[3]", "OT[2 fischer]", "RE[W+T]"].iter().all(|part| game.contains(part)),
            "{game}"
        );
    }
}

#[test]
fn a_stopped_program_stops_the_clock() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "--clock 1");
    terminal.see("0:59").signal(Signal::STOP);
    std::thread::sleep(Duration::from_secs(3));
    // A clock that had run on would never show this.
    terminal.signal(Signal::CONT).see("0:57").send(" ").see("White to move");
    assert!(
        fs::read_to_string(folder.path().join("gomoku256/autosave.sgf"))
            .unwrap()
            .contains("WL[60]")
    );
}

#[test]
fn the_form_remembers_its_choices_across_a_restart() {
    let folder = tempdir().unwrap();
    Terminal::gomoku(folder.path(), "").see("quit").press("nh\r").see("stone 1");
    Terminal::gomoku(folder.path(), "").see("16x16 freestyle").send("n").see("Taraguchi-10");
}

#[test]
fn a_bad_clock_name_or_combination_says_what_would_work() {
    for (arguments, advice) in [
        ("--clock 5:00", "such as 10, 5+3"),
        ("--clock -1", "such as 10, 5+3"),
        ("--names One", "two names"),
        ("--names \x1b[2J,Two", "no control character"),
        ("--opening rif --size 9", "--size 15 --rule renju"),
        ("--opening taraguchi --rule standard", "--size 15 --rule renju"),
        ("--opening long-pro --size 7", "'--size 9' or more"),
    ] {
        let output = Command::new(GOMOKU).args(arguments.split(' ')).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && error.contains(advice) && !error.contains('\x1b'),
            "{error}"
        );
    }
}

#[test]
fn the_next_evening_has_the_names_the_standings_and_the_language() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "--opening swap2 --names One,Two");
    terminal.see("One's turn").send(CHOOSER_WINS).see("Two (Black) wins");
    terminal.press(":standings\r").see("Today").see("1  Two").press("qmkkk\r").see("获胜");
    drop(terminal);
    Terminal::gomoku(folder.path(), "--new").see("退出").press("njjjjjjljjl").see("Two").see("One");
}
