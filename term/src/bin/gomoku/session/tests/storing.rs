//! What is kept across restarts, and what is asked before anything is lost.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::session::Extras;
use crate::storage::archive;

const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
const TWO_GAMES: &str = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[gg])";

fn play(session: &mut Session, moves: &str) {
    moves.split(' ').for_each(|point| session.play(point.parse().unwrap()).unwrap());
}

fn question(session: &Session) -> String {
    session.question().map(|(words, _)| words).unwrap_or_default()
}

fn resumed(arguments: &str, folder: &Path) -> Session {
    let mut session = start(arguments, folder);
    assert!(question(&session).starts_with("Resume"));
    session.answer(true).unwrap();
    session
}

/// A folder with a file in it, and the options that open that file.
fn with_file(text: &str) -> (TempDir, std::path::PathBuf, Session) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file.sgf");
    fs::write(&path, text).unwrap();
    let mut session = start("", folder.path());
    session.load(&path).unwrap();
    (folder, path, session)
}

fn archived(folder: &TempDir) -> Vec<String> {
    let files = archive::list(&folder.path().join("games"));
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn seats(session: &Session) -> String {
    let view = session.view();
    let seat = |color| format!("{} {}", view.name(color).unwrap(), view.settings().players[color]);
    Color::ALL.map(seat).join(", ")
}

#[test]
fn an_ending_that_is_taken_back_stays_in_the_archive() {
    let folder = tempdir().unwrap();
    let mut session = start("", folder.path());
    play(&mut session, BLACK_WINS);
    (0..3).for_each(|_| session.undo().unwrap());
    drop(session);
    let mut session = resumed("", folder.path());
    play(&mut session, "p16");
    session.resign_at_once().unwrap();
    session.undo().unwrap();
    play(&mut session, "p15");
    session.resign_at_once().unwrap();

    let [game] = &archived(&folder)[..] else { panic!("{:?}", archived(&folder)) };
    let parts = [
        "RE[W+R]",
        "(;B[ki];W[aj];B[li]C[An earlier ending. Black wins: five in a row.])",
        "B[pa]C[An earlier ending. Black wins: White resigned.]",
    ];
    assert!(parts.iter().all(|part| game.contains(part)), "{game}");
}

#[test]
fn the_command_line_outranks_the_stored_game() {
    let folder = tempdir().unwrap();
    play(&mut start("--names A,B --opening swap --clock 60+60", folder.path()), "h8 h9 b2");
    let mut session = resumed("", folder.path());
    session.choose(Choice::Color(Color::Black)).unwrap();
    let clocks = |session: &Session| Color::ALL.map(|color| session.view().clock(color).unwrap());
    let before = clocks(&session);
    drop(session);

    for (arguments, expected) in [
        ("--names A,B --clock 60+60", "B human, A human"),
        ("--names B,A", "B human, A human"),
        ("--names C,D --white hard", "D hard, C human"),
        ("--black easy", "B human, A easy"),
    ] {
        let session = start(arguments, folder.path());
        assert_eq!((seats(&session).as_str(), clocks(&session)), (expected, before));
    }
    let session = resumed("--clock 5 --rule renju --size 15", folder.path());
    let Settings { size, rule, .. } = session.view().settings();
    assert_eq!(format!("{size} {rule} {}", session.view().terms().clock.unwrap()), "15 renju 5");
    assert_eq!(session.game().moves().len(), 3);
    drop(session);

    let mut session = start("--size 5", folder.path());
    assert_eq!(session.view().settings().size.get(), 16);
    assert!(session.take_remarks()[0].text.contains("does not fit"));
}

#[test]
fn an_autosave_that_is_opened_as_a_file_keeps_the_score() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut session = start("--names A,B", folder.path());
    play(&mut session, BLACK_WINS);
    session.tell_game(Command::Rematch).unwrap();
    play(&mut session, "h8");
    let mut opened = start("", other.path());
    opened.load(&folder.path().join("autosave.sgf")).unwrap();
    assert_eq!(opened.language.score(opened.view()), "Score: A 1, B 0, drawn 0.");
}

#[test]
fn discarding_is_asked_about_only_when_something_would_be_lost() {
    let (_folder, path, mut session) = with_file(TWO_GAMES);
    session.load(&path).unwrap();
    assert_eq!(question(&session), "");
    play(&mut session, "a1");
    session.load(&path).unwrap();
    assert_eq!(question(&session), "Discard this game?");

    let folder = tempdir().unwrap();
    let mut session = start("", folder.path());
    play(&mut session, BLACK_WINS);
    session.open_form().and(session.confirm()).unwrap();
    assert_eq!((session.scope(), session.game().moves().len()), (Scope::Play, 0));
    play(&mut session, BLACK_WINS);
    session.load(&path).unwrap();
    assert_eq!((session.scope(), archived(&folder).len()), (Scope::Play, 2));
}

#[test]
fn moves_in_one_game_of_a_file_outlast_a_turn_to_another() {
    let (folder, _, mut session) = with_file("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15]RE[W+R];B[gg])");
    play(&mut session, "a1 b2");
    session.turn_to_game(1).unwrap();
    drop(session);
    let mut session = resumed("", folder.path());
    session.turn_to_game(0).unwrap();
    assert_eq!(session.game().moves().len(), 3);
}

#[test]
fn a_save_says_what_it_would_destroy_after_a_restart_too() {
    let (folder, path, mut session) = with_file("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[gg];W[a");
    play(&mut session, "a1");
    drop(session);
    let mut session = resumed("", folder.path());
    session.save(path.clone(), Extras::default()).unwrap();
    assert!(question(&session).ends_with("exists. Replace it?"));
    session.answer(true).unwrap();
    assert!(question(&session).contains("will not keep"), "{}", question(&session));
    drop(session);

    fs::write(&path, TWO_GAMES).unwrap();
    let mut session = resumed("", folder.path());
    session.save(path.clone(), Extras::default()).unwrap();
    assert!(question(&session).contains("has changed on disk"));
    session.confirm().unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), TWO_GAMES);
}

#[test]
fn a_save_that_loses_notes_does_not_stand_in_for_a_failed_autosave() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("state"), "").unwrap();
    let mut session = start("", &folder.path().join("state"));
    play(&mut session, "h8");
    session.set_comment("kept nowhere").unwrap();
    session
        .save(folder.path().join("game.psq"), Extras::default())
        .and(session.answer(true))
        .unwrap();
    session.quit().unwrap();
    assert_eq!(question(&session), "This game is not saved. Quit anyway?");
}

#[test]
fn leftovers_are_removed_and_games_that_were_set_aside_are_listed() {
    let folder = tempdir().unwrap();
    let file = |name| folder.path().join(name);
    play(&mut start("", folder.path()), "h8");
    let mut running = start("--new", folder.path());
    play(&mut running, "i9");
    assert_eq!(running.games_set_aside(), [file("autosave.old-1")]);

    fs::write(file("autosave.damaged-1"), b"\xff(;XBASE[0b.base]").unwrap();
    let (kept, unused) = (["0b.base", "my.base", ".gomokurc"], ["0a.base", ".gomokuAb12Cd"]);
    kept.iter().chain(&unused).for_each(|name| fs::write(file(name), "").unwrap());
    drop(start("", folder.path()));
    assert!(unused.iter().all(|name| file(name).exists()), "they may be the other copy's");
    drop(running);
    drop(start("", folder.path()));
    assert!(kept.iter().all(|name| file(name).exists()) && file("autosave.old-1").exists());
    assert!(unused.iter().all(|name| !file(name).exists()));
}
