//! The autosave, across kills, damage and copies that run at once.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::BLACK_WINS;
use crate::terminal::Terminal;

/// Starts a new game and plays a move. Dropping the terminal kills the game with SIGKILL.
fn game_with(folder: &Path, point: &str) -> Terminal {
    let mut terminal = Terminal::gomoku(folder, "--new");
    terminal.see("quit").send(&format!(":{point}\r")).see("White to move");
    terminal
}

fn stored(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join("gomoku256").join(name)).unwrap()
}

#[test]
fn a_killed_game_is_resumed_with_its_rule_and_players() {
    let folder = tempdir().unwrap();
    Terminal::gomoku(folder.path(), "--size 15 --rule renju --white easy")
        .see("quit")
        .send(" ")
        .see("2  ●");
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal
        .see("Resume")
        .press("\r")
        .see("15x15 renju")
        .see("White  easy")
        .send(":a1\r")
        .see("4  ●");
    drop(terminal);
    let mut terminal = Terminal::gomoku(folder.path(), "--plain");
    terminal.see("Resume").send("y\nquit\n").see("after 4 moves");
}

#[test]
fn a_game_that_is_passed_over_is_kept() {
    let folder = tempdir().unwrap();
    game_with(folder.path(), "a16");
    game_with(folder.path(), "b16");
    assert!(stored(folder.path(), "autosave.old-1").contains("B[aa]"));
    Terminal::gomoku(folder.path(), "").see("Resume").send("nl").see("(9 8)");
    assert!(stored(folder.path(), "autosave.old-1").contains("B[aa]"));
    assert!(stored(folder.path(), "autosave.old-2").contains("B[ba]"));
    Terminal::gomoku(folder.path(), "").see("quit").send("l").see("(9 8)");
}

#[test]
fn a_finished_game_is_not_offered() {
    let folder = tempdir().unwrap();
    Terminal::gomoku(folder.path(), "")
        .see("quit")
        .send(&format!(":{BLACK_WINS}\r"))
        .see("Black wins");
    Terminal::gomoku(folder.path(), "").see("quit").send(" ").see("White to move");
}

#[test]
fn copies_that_run_at_once_keep_their_own_games() {
    let folder = tempdir().unwrap();
    let first = game_with(folder.path(), "a16");
    let second = game_with(folder.path(), "b16");
    Terminal::gomoku(folder.path(), "")
        .see("quit")
        .send(&format!(":{BLACK_WINS}\r"))
        .see("Black wins");
    drop((first, second));
    let mut resumed = [(); 2].map(|()| {
        let mut terminal = Terminal::gomoku(folder.path(), "");
        terminal.see("Resume").send("y");
        terminal
    });
    resumed[0].see("b16");
    resumed[1].see("a16");
}

#[test]
fn a_damaged_save_is_set_aside_and_never_overwritten() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("gomoku256")).unwrap();
    let damage = ["(;GM[4]SZ[16];B[hh];W[h", "", "\0\0\0\0"];
    for text in damage {
        fs::write(folder.path().join("gomoku256/autosave.sgf"), text).unwrap();
        Terminal::gomoku(folder.path(), "").see("is damaged").send(" ").see("White to move");
    }
    assert_eq!([1, 2, 3].map(|n| stored(folder.path(), &format!("autosave.damaged-{n}"))), damage);
}

#[test]
fn when_saving_fails_play_goes_on_and_quit_asks() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("gomoku256"), "a file where the folder should be").unwrap();
    let mut terminal = game_with(folder.path(), "a1");
    terminal.see("Autosave failed").send("l ").see("Black to move").see("not autosaved");
    terminal.send("q").see("is not saved").send("y");
    assert!(terminal.finish().success());
}

#[test]
fn variations_notes_and_undone_moves_survive_a_kill() {
    let folder = tempdir().unwrap();
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("quit").press(":h8 h9 i9 j9\r[[[:a1\rywmine\r").see("a1+\"");
    drop(terminal);
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("Resume").press("yuul").see("cursor i8");
    drop(terminal);
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("Resume").press("yrr").see("j9").press("{]]+").see("mine");
    terminal.press("+}uu:k9 save a.sgf\r").see("Saved");
    let saved = fs::read_to_string(folder.path().join("a.sgf")).unwrap();
    assert!(saved.ends_with("\n;B[hi]\n(;W[hh];B[kh])\n(;W[ap]C[mine]))\n"), "{saved}");
}

#[test]
fn a_move_in_a_large_file_stores_only_the_change_and_nothing_is_lost() {
    let folder = tempdir().unwrap();
    let large = format!("(;SZ[15];B[hh](;W[hg])(;W[ig]C[{}]))", "long ".repeat(60_000));
    fs::write(folder.path().join("large.sgf"), &large).unwrap();
    Terminal::gomoku(folder.path(), "--load large.sgf")
        .see("move 0 of 2")
        .press("}")
        .send(":a1\r")
        .see("White to move");
    assert!(stored(folder.path(), "autosave.sgf").len() < 500);
    fs::remove_file(folder.path().join("large.sgf")).unwrap();
    Terminal::gomoku(folder.path(), "")
        .see("Resume")
        .press("y:b1\r")
        .see("b1")
        .see("Black to move");
    game_with(folder.path(), "a16");

    let mut terminal = Terminal::gomoku(folder.path(), "--load gomoku256/autosave.old-1");
    terminal.see("quit").press("sout.sgf\r").see("Saved");
    let saved = fs::read_to_string(folder.path().join("out.sgf")).unwrap();
    assert!(saved.contains("(;W[hg];B[ao];W[bo])") && saved.matches("long").count() == 60_000);
}

#[test]
fn the_autosaves_of_every_format_version_resume() {
    let first =
        "(;GM[4]FF[4]CA[UTF-8]AP[gomoku256:0.1.0]SZ[15]RU[renju]PB[gomoku256 hard]\n;B[hh])\n";
    let second = include_str!("../fixtures/autosave-v2.sgf");
    for (text, keys, shown) in [(first, "y", "Black  hard"), (second, "yr", "takes Black")] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("gomoku256")).unwrap();
        fs::write(folder.path().join("gomoku256/autosave.sgf"), text).unwrap();
        Terminal::gomoku(folder.path(), "").see("Resume").press(keys).see(shown);
    }
}

#[test]
fn stored_changes_to_a_large_file_and_a_stored_form_open() {
    let folder = tempdir().unwrap();
    let state = folder.path().join("gomoku256");
    fs::create_dir(&state).unwrap();
    for (name, text) in [
        ("autosave.sgf", include_str!("../fixtures/autosave-v2-changes.sgf")),
        ("00000000000000ff.base", include_str!("../fixtures/autosave-v2-base.sgf")),
        ("form.sgf", include_str!("../fixtures/form-v1.sgf")),
    ] {
        fs::write(state.join(name), text).unwrap();
    }
    let mut terminal = Terminal::gomoku(folder.path(), "");
    terminal.see("Resume").send("y").see("a new note").send("[").see("from the file");
    terminal
        .send("\x1b")
        .see("a new note")
        .send("n")
        .see("Swap2")
        .see("level 7")
        .see("5 min + 3 s");
}

#[test]
fn a_large_file_behind_an_autosave_is_read_as_it_was_then() {
    let stored = include_str!("../fixtures/autosave-v2-encoding.sgf");
    let by_first_release = stored.replace("SZ[15]", "SZ[16]RU[freestyle]").replace(":Big5", "");
    // The same comment is 棋 in Big5 and 囱 in GBK. The file has no size.
    for (autosave, point, comment) in [(stored, "h8", "棋"), (&by_first_release, "h9", "囱")] {
        let folder = tempdir().unwrap();
        let state = folder.path().join("gomoku256");
        fs::create_dir(&state).unwrap();
        fs::write(state.join("autosave.sgf"), autosave).unwrap();
        fs::write(state.join("00000000000000ff.base"), b"(;GM[4];B[hh]C[\xB4\xD1])").unwrap();
        let mut terminal = Terminal::gomoku(folder.path(), "");
        terminal.see("Resume").send("y").see(point).see(comment);
    }
}

#[test]
fn ctrl_c_and_quit_ask_before_they_drop_an_unsaved_game() {
    for (mode, keys) in [("", ":h8\r"), ("--plain", "h8\n")] {
        for quit in ["\x03", &keys.replace("h8", "quit")] {
            let folder = tempdir().unwrap();
            fs::write(folder.path().join("gomoku256"), "not a folder").unwrap();
            let mut terminal = Terminal::gomoku(folder.path(), mode);
            terminal.see("Black to move").send(keys).see("Autosave failed");
            terminal.see(if mode.is_empty() { "not autosaved" } else { "White>" });
            terminal.send(quit).see("is not saved").send("y\n");
            assert!(terminal.finish().success());
        }
    }
}
