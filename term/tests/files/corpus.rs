//! Files that other people's programs wrote, from the folder that `GOMOKU_CORPUS` names.

use std::fs;

use gomoku256::formats::{Cause, Document, Format, NodeId, Options, Reader, Tree};
use gomoku256_core::controller::{Controller, Settings, Terms};
use gomoku256_core::opening::{Action, NamedOpening, Opening};
use gomoku256_core::{ByColor, Color, Outcome, Rule};
use gomoku256_tests::{OpeningReferee, corpus, corpus_table};

use crate::support::{Folder, open, read};

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn tournament_games_get_the_referees_verdict() {
    let table = fs::read_to_string(corpus("psq/expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 302);
    let folder = Folder::with(&[]);
    for row in rows {
        let file = fs::read(corpus("psq").join(row[0])).unwrap();
        let run = folder.pipe(&format!("judge --rule {} -", row[1]), file);
        assert_eq!(run.out.split('\t').collect::<Vec<_>>()[1..3], row[2..4], "{}", row[0]);
        assert_eq!(run.err.is_empty(), row[2] != "invalid", "{}: {}", row[0], run.err);
    }
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn every_sgf_loads_with_all_its_stones_unless_it_is_19x19() {
    let stones: [(&str, &[usize]); 14] = [
        ("collection-gm1-gm5", &[16, 11]),
        ("gm1-linear", &[16]),
        ("gomokuquest", &[24]),
        ("gowrite-variations", &[2]),
        ("lib-export-gbk-declared-utf8", &[3]),
        ("lib-export-large-tree", &[1]),
        ("realcore-5A-trailing-text", &[10]),
        ("webrenjuboard-setup-1", &[4]),
        ("webrenjuboard-setup-2", &[5]),
        ("webrenjuboard-setup-3", &[4]),
        ("webrenjuboard-setup-4", &[5]),
        ("webrenjuboard-setup-5", &[4]),
        ("webrenjuboard-setup-6", &[4]),
        ("zjrenju-gm5", &[11]),
    ];
    assert_eq!(fs::read_dir(corpus("sgf")).unwrap().count(), stones.len() + 1);
    let file = |name| fs::read(corpus(&format!("sgf/{name}.sgf"))).unwrap();
    for (name, expected) in stones {
        let mut counts = Vec::new();
        for record in Reader::new(&file(name), Options::default()) {
            let record = record.unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(read(record.write(Format::Sgf).unwrap().text).game, record.game, "{name}");
            counts.push(record.game.position().occupied().len());
        }
        assert_eq!(counts, expected, "{name}");
    }
    let error =
        Reader::new(&file("gowrite-sz19-repeats"), Options::default()).single().unwrap_err();
    assert_eq!(error.cause, Cause::UnsupportedSize { width: 19, height: 19 });
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn an_opening_book_is_a_game_a_line() {
    for (name, count) in
        [("freestyle15", 120), ("freestyle16", 120), ("standard15", 40), ("renju15", 40)]
    {
        let file = fs::read(corpus(&format!("openings/{name}.pos.txt"))).unwrap();
        let games: Result<Vec<_>, _> = Reader::new(&file, Options::default()).collect();
        assert_eq!(games.unwrap().len(), count, "{name}");
    }
}

fn actions(game: &Tree) -> impl Iterator<Item = Action> {
    game.main_line(NodeId::ROOT).filter_map(|node| game.action(node))
}

/// The moves and passes in all, those on main lines, and the comments.
fn counts(document: &Document) -> [usize; 3] {
    let all = || {
        document
            .games()
            .iter()
            .flat_map(|game| game.descendants(NodeId::ROOT).map(move |node| (game, node)))
    };
    [
        all().filter(|&(game, node)| game.mover(node).is_some()).count(),
        document.games().iter().flat_map(actions).filter_map(Action::turn).count(),
        all().filter(|&(game, node)| game.properties(node).text("C").is_some()).count(),
    ]
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn every_record_opens_with_the_expected_counts_and_keeps_them() {
    for row in corpus_table("records/expected.tsv") {
        let (name, number) = (&row["file"], |column: &str| row[column].parse::<usize>().unwrap());
        let document = open(fs::read(corpus("records").join(name)).unwrap());
        // The table leaves out PlayOK's passes, which are in games 86, 180 and 218.
        let passes = if name == "playok/swap2-266.txt" { 3 } else { 0 };
        // Game 180 also has a move after its five, which is kept as a variation.
        let on_main_lines = number("main_line_moves") + passes - usize::from(passes > 0);
        let expected = [number("nodes") + passes, on_main_lines, number("comments")];
        assert_eq!(
            (document.games().len(), counts(&document)),
            (number("games"), expected),
            "{name}"
        );
        assert!(document.games().iter().all(|game| game.fatal_fault().is_none()), "{name}");

        let turns = actions(&document.games()[0]).filter(|action| action.turn().is_some());
        let words: Vec<_> = turns
            .map(|turn| turn.point().map_or("pass".into(), |point| point.to_string()))
            .collect();
        assert_eq!(words.join(" "), row["main_line_first_game"], "{name}");

        let formats = if document.games().len() == 1 {
            &[Format::Sgf, Format::Lib][..]
        } else {
            &[Format::Sgf]
        };
        for &format in formats {
            // One comment of this file is only the byte that ends a library comment's title.
            let blank = usize::from(format == Format::Lib && name == "sgf/tao-gbk-tree.sgf");
            let [nodes, on_main_lines, comments] =
                counts(&open(document.write(format).unwrap().bytes));
            assert_eq!([nodes, on_main_lines, comments + blank], expected, "{name} {format:?}");
        }
    }
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn playoks_games_replay_under_swap2_with_the_right_winner() {
    let document = open(fs::read(corpus("records/playok/swap2-266.txt")).unwrap());
    let mut fives = 0;
    for game in document.games() {
        let mut controller =
            Controller::new(Settings::new(game.size(), game.rule(), ByColor::default()));
        controller.enable_club(Terms::new(Opening::Swap2, None, true));
        let mut referee = OpeningReferee::new(Opening::Swap2, game.size(), game.rule());
        for action in actions(game) {
            controller.replay(action).unwrap();
            referee.take(action);
        }
        assert_eq!(controller.view().first_seat() == Color::Black, referee.opener_is_black);
        if let Some(Outcome::Five { winner }) = controller.game().outcome() {
            let stated = game.properties(NodeId::ROOT).text("RE").unwrap();
            assert_eq!(stated, if winner == Color::Black { "B+" } else { "W+" });
            fives += 1;
        }
    }
    assert_eq!((document.games().len(), fives), (266, 245));
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn the_openings_have_the_names_that_a_library_gives_them() {
    let file = fs::read(corpus("records/lib/shuxingge-gbk.lib")).unwrap();
    let document =
        Document::read(Reader::new(&file, Options::new(None, Some(Rule::Renju)))).unwrap();
    let tree = &document.games()[0];
    let mut named = 0;
    for node in tree.descendants(NodeId::ROOT).filter(|&node| tree.path(node).len() == 4) {
        if let (Some(opening), Some(comment)) =
            (NamedOpening::of(&tree.line(node).game), tree.properties(node).text("C"))
        {
            assert!(comment.contains(opening.chinese()), "{opening}: {comment}");
            named += 1;
        }
    }
    assert_eq!(named, 22);
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn the_chinese_libraries_are_guessed_to_be_gbk() {
    for name in ["Allrenjuopenings", "shuxingge-gbk"] {
        let file = fs::read(corpus(&format!("records/lib/{name}.lib"))).unwrap();
        assert_eq!(Reader::new(&file, Options::default()).encoding(), Some("GBK"), "{name}");
    }
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn a_tournament_game_that_ends_in_a_foul_is_said_to_without_its_rule() {
    for row in corpus_table("psq/expected.tsv").iter().filter(|row| row["rule"] == "renju") {
        let file = fs::read(corpus("psq").join(&row["file"])).unwrap();
        let Ok(record) = Reader::new(&file, Options::default()).single() else { continue };
        let is_foul = !["five", "-"].contains(&row["reason"].as_str());
        let names_renju = record.doubts.iter().any(|doubt| doubt.to_string().contains("renju"));
        assert_eq!(names_renju, is_foul, "{}", row["file"]);
    }
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn kaibaos_positions_open() {
    let document = open(fs::read(corpus("records/kaibao/puzzles.json")).unwrap());
    assert!(document.games().iter().all(|game| game.fault().is_none()));
    let stones = document.games().iter().map(|game| game.game().game.position().occupied().len());
    assert_eq!((document.games().len(), stones.sum()), (33, 483));
}
