//! The explorer, and building a file of several games.

use gomoku256_core::Symmetry;
use tempfile::TempDir;

use super::*;
use crate::computer::Work;
use crate::storage::Folders;

/// The second game is the first one's start, mirrored.
const GAMES: &str = "(;SZ[15]RU[renju]PB[Ann]PW[甲]DT[2026-01-02]RE[B+R];B[hh];W[ig];B[jh];W[aa])\
    (;SZ[15]RU[renju]PB[甲]PW[乙]DT[2026-03-04]RE[W+R];B[hh];W[gg];B[fh]C[A note];W[gh])\
    (;SZ[15]RU[renju]PB[乙]PW[Ann]RE[0];B[hh];W[hg])";

/// A start that keeps its files in a folder, which has `games.sgf`.
fn start(arguments: &str, folder: &TempDir) -> Bench {
    fs::write(folder.path().join("games.sgf"), GAMES).unwrap();
    let mut bench = Bench::plain(arguments);
    let folders =
        Folders { state: Some(folder.path().into()), archive: Some(folder.path().join("games")) };
    bench.controls.app.session.store_in(folders, &Cli::parse_from(["gomoku", "--new"]).play);
    bench
}

fn exploring(folder: &TempDir) -> Bench {
    let source = format!(":source {}\n", folder.path().join("games.sgf").display());
    start("", folder).keys(&source).shows("have played here?").keys("y").settled()
}

fn moves(bench: &Bench) -> String {
    MoveList(bench.controls.app.session.game().moves()).to_string()
}

#[test]
fn the_panel_follows_the_position_and_opens_a_game_turned_to_match() {
    let folder = TempDir::new().unwrap();
    let bench = exploring(&folder).shows("15x15 renju").shows("3 games").keys(":h8 i7 h6\n");
    bench.assert_snapshot("explorer");
    let bench = bench.keys("[").shows("2 games").keys("]c").shows("2 of 2").shows("甲 - 乙  h7");
    let bench = bench.keys("\n").shows("Discard").keys("y").shows("move 3 of 4").shows("A note");
    assert_eq!(moves(&bench), "h8 i7 h6 h7");
    assert!(!bench.controls.app.session.proposed_name().contains("games"));

    // A game that was only looked at gives way without a question.
    let bench = bench.keys("cann\n").shows("move 3 of 4");
    assert_eq!(moves(&bench), "h8 i7 h6 o15");
    let bench = bench.keys("{@ann white\n").shows("@ Ann as White").shows("1 game");
    bench.keys("@\n").shows("3 games");
}

#[test]
fn sources_are_remembered_and_without_any_the_archive_is_explored() {
    let folder = TempDir::new().unwrap();
    drop(exploring(&folder));
    let mut bench =
        start("--size 15 --rule renju", &folder).keys("by").settled().shows("3 games").keys("&");
    bench.click_on("games.sgf  (");
    let bench = bench.keys("\x1b").settled().shows("You have finished no game");
    drop(bench.keys(WIN).keys("a").keys("by").settled().shows("1 game"));
    start("", &folder).keys("by").settled().shows("You have finished no game");
}

#[test]
fn two_players_are_asked_in_every_game_and_reading_can_be_stopped() {
    let folder = TempDir::new().unwrap();
    let is_exploring = |bench: &Bench| bench.controls.app.session.is_exploring();
    let bench = start("--names A,B", &folder).keys(":h8\nbn");
    assert!(!is_exploring(&bench));
    let bench = bench.keys("by").shows("Reading: 0%");
    assert!(matches!(bench.controls.app.session.work(), Some(Work::Read(_))));
    let bench = bench.keys("\x1b");
    assert_eq!(bench.controls.app.session.work(), None);
    assert!(!is_exploring(&bench.keys("by").settled().keys("ay")));
    assert!(is_exploring(&start("--white easy", &folder).keys("b")));
}

#[test]
fn turning_moves_the_whole_record_and_can_be_undone() {
    let bench = Bench::plain("--load TEST/lesson.sgf --game 1").keys("]");
    let sgf = |bench: &Bench| {
        let tree = bench.controls.app.session.notebook().tree().clone();
        Document::from(tree).write(Format::Sgf).unwrap().text
    };
    let (before, bench) = (sgf(&bench), bench.keys("%").shows("move 1 of 5"));
    assert_eq!(moves(&bench), "h8 i8 i7 g9");
    for part in ["LB[ii:斜]TR[ig]", "AR[oa:nb]", "AB[jj]"] {
        assert!(sgf(&bench).contains(part), "{}", sgf(&bench));
    }
    let bench = bench.keys("|");
    assert_eq!(moves(&bench), "h8 g8 g7 i9");
    assert_eq!(sgf(&bench.keys("uu")), before);

    let mut bench = Bench::plain("--opening rif --names A,B")
        .keys(":h8 h9 i9 white j9 g8\n%")
        .shows("agree to turn")
        .keys("y");
    let session = &mut bench.controls.app.session;
    assert_eq!(session.view().offers(), "h9".parse::<Point>().unwrap().into());
    assert!(
        Bench::plain("--opening pro").controls.app.session.turn_board(Symmetry::MIRROR).is_err()
    );
}

#[test]
fn a_lesson_is_built_from_games_and_positions() {
    let folder = TempDir::new().unwrap();
    let (games, lesson) = (folder.path().join("games.sgf"), folder.path().join("lesson.sgf"));
    let bench =
        start("--size 15", &folder).keys("eblwa").keys(":rename A [start]\n").shows("A [start]");
    let bench =
        bench.keys(&format!(":add {}\n", games.display())).shows("Added 3 games").shows("2/4");
    let bench =
        bench.keys(":remove\n").shows("Remove game 2").keys("y").shows("2/3").shows("move 0 of 4");
    let bench =
        bench.keys("]]:addposition\n:addgame\n/").shows("Games: 5 of 5").shows("1  A [start]");
    bench.keys(&format!("\x1b:save {}\n", lesson.display()));
    let saved = fs::read_to_string(lesson).unwrap().replace('\n', "");
    let parts =
        Vec::from_iter(saved.split("SZ[15]").skip(1).map(|game| game.split(')').next().unwrap()));
    assert_eq!(parts[0], "RU[freestyle]AB[hh]AW[ih]PL[B]GN[A [start\\]]");
    assert!(parts[1].contains("PB[甲]") && parts[2].contains("PB[乙]"), "{saved}");
    assert_eq!(parts[3..], ["RU[renju]AB[hh]AW[gg]PL[B]", "RU[renju]"]);
    Bench::plain("").keys(":remove\n").shows("only game");
}

#[test]
fn the_panel_keeps_off_the_keys_in_every_window() {
    let folder = TempDir::new().unwrap();
    let bench = exploring(&folder).keys(":h8 i7 h6\n@ann\niy");
    for (width, height) in
        [71, 80, 150].into_iter().flat_map(|width| (19..56).map(move |h| (width, h)))
    {
        let mut canvas = Canvas::new(width, height, bench.shown.look);
        frame::draw(&mut canvas, &bench.controls.app);
        let text = String::from_iter(canvas.rows.iter().flatten().filter_map(|cell| cell.glyph));
        assert!(text.contains("u undo") && text.contains("c its games"), "{width}x{height}");
    }
}
