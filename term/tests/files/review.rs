//! `gomoku review`. Its findings are tested beside the code.

use gomoku256_tests::{corpus, corpus_table};
use serde_json::Value;

use crate::support::{Folder, moves, read};

const GAME: &str = "(;SZ[15]XX[kept];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao]C[oops];B[kh];W[lh];B[gh])";

#[test]
fn json_has_each_move_the_losing_one_and_the_accuracy() {
    let run = Folder::with(&[]).pipe("review --json --seconds 0 --lang zh -", GAME);
    let review: Value = serde_json::from_str(&run.out).unwrap();
    let losing = &review["moves"][5];
    assert_eq!((&review["losing_move"], &losing["number"]), (&6.into(), &6.into()));
    assert_eq!((&losing["point"], &losing["black_chance"]), (&"a1".into(), &1.0.into()));
    assert!(losing["best"] != "a1" && losing["mark"].is_string(), "{losing}");
    assert!(review["held"] == "g8" || review["held"] == "k8", "{review}");
    assert!(review["moves"][8]["mark"].is_null() && review["moves"][9].is_null());
    assert!(review["accuracy"]["white"].as_f64().is_some_and(|white| white < 100.0));

    let empty = Folder::with(&[]).pipe("review --json --seconds 0 -", "(;SZ[15])").out;
    assert_eq!(
        empty,
        "{\"accuracy\":{\"black\":null,\"white\":null},\"held\":null,\"losing_move\":null,\"moves\":[]}\n"
    );
}

#[test]
fn the_text_ends_with_why_the_game_was_lost() {
    let folder = Folder::with(&[("a.sgf", GAME)]);
    let out = folder.run("review --seconds 0 a.sgf").out;
    for part in ["\n  9 B g8       100%\n", "White: accuracy", "was 6. a1", "The forced line: "] {
        assert!(out.contains(part), "{part} in {out}");
    }
    assert!(folder.run("review --seconds 0 --lang zh a.sgf").out.contains("败着是第 6 手"));
}

#[test]
fn out_keeps_the_whole_file_and_replaces_nothing_unasked() {
    let folder = Folder::with(&[("a.sgf", &format!("(;SZ[15]C[other];B[hh]){GAME}"))]);
    assert_eq!(folder.run("review --seconds 0 --game 2 --out b.sgf a.sgf").status, 0);
    let written = folder.text("b.sgf");
    for part in ["C[other]", "XX[kept]", "C[oops\ngomoku256: White's losing move"] {
        assert!(written.contains(part), "{part} in {written}");
    }
    let again = folder.run("review --seconds 0 --game 2 --out b.sgf b.sgf");
    assert!(again.status == 1 && again.out.is_empty() && again.err.contains("--force"));
    assert_eq!(folder.run("review --seconds 0 --game 2 --force --out b.sgf b.sgf").status, 0);
    assert_eq!(folder.text("b.sgf"), written);

    let piped = folder.pipe("review --seconds 0 --out - -", GAME).out;
    assert!(piped.starts_with("(;") && piped.ends_with(")\n"), "{piped}");
    assert_eq!(moves(&read(piped)), moves(&read(GAME)));
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn it_finds_the_losing_move_of_tournament_games() {
    let rows = corpus_table("psq/expected.tsv");
    let games = rows.iter().filter(|row| row["rule"] == "freestyle" && row["reason"] == "five");
    let folder = Folder::with(&[]);
    for row in games.step_by(8) {
        let file = std::fs::read(corpus(&format!("psq/{}", row["file"]))).unwrap();
        let run = folder.pipe("review --json --seconds 0 -", file);
        let review: Value = serde_json::from_str(&run.out).unwrap();
        let number = review["losing_move"].as_u64().unwrap_or_else(|| panic!("{row:?}"));
        assert_eq!(number.is_multiple_of(2), row["result"] == "black", "{row:?}");
    }
}
