//! Games kept whole.

use fastrand::Rng;
use gomoku256::formats::{
    Annotation, Cause, Document, Format, Loss, Mark, NodeId, Options, Reader,
};
use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point, Rule, Size, Symmetry};

use crate::support::{Folder, open, sgf};

const LESSON: &str = include_str!("../fixtures/lesson.sgf");

/// A pass is written as `tt` now.
fn lesson_as_written() -> String {
    LESSON.replace("0.1.0", env!("CARGO_PKG_VERSION")).replace("W[]", "W[tt]")
}

#[test]
fn sgf_to_sgf_changes_nothing() {
    let export = open(LESSON).write(Format::Sgf).unwrap();
    assert_eq!(String::from_utf8(export.bytes).unwrap(), lesson_as_written());
    assert!(export.dropped.is_empty());
    for game in [
        "(;SZ[15]RU[Caro]RE[Void]C[ a\\\\\nb ]odd[];B[hh]C[x]C[y];;Foo[1](;W[zz];B[h8])(;W[ap]))",
        "(;CA[UTF-8]GM[1]SZ[21];B[tt];W[aa]LB[ss:a];B[])",
    ] {
        assert_eq!(sgf(&open(game)), game);
    }
}

#[test]
fn notes_are_read_as_what_they_mean() {
    let document = open(LESSON);
    let tree = &document.games()[0];
    let line: Vec<_> = tree.main_line(NodeId::ROOT).map(|node| tree.properties(node)).collect();
    let point = |name: &str| name.parse::<Point>().unwrap();
    assert_eq!((tree.rule(), line[0].name(Color::White).unwrap().as_str()), (Rule::Renju, "Pupil"));
    assert_eq!(line[0].text("ZZ").unwrap(), "one\ntwo]");
    assert_eq!(Vec::from_iter(line[1].labels(tree.size())), [(point("i9"), "斜".into())]);
    assert_eq!(line[1].marked(Mark::Triangle, tree.size()), point("g9").into());
    assert_eq!(
        [2, 3].map(|at| line[at].annotation()),
        [Some(Annotation::Bad), Some(Annotation::VeryGood)]
    );
}

#[test]
fn a_variation_may_set_stones_up_or_break_the_rules() {
    let document = open(LESSON);
    let tree = &document.games()[0];
    let first = tree.children(NodeId::ROOT).next().unwrap();
    let ends: Vec<_> = tree
        .children(first)
        .map(|child| tree.line(tree.main_line(child).last().unwrap()))
        .collect();
    assert_eq!((tree.fault(), &ends[0].fault, &ends[1].fault), (None, &None, &None));
    assert_eq!(ends[1].game.position().occupied().len(), 4);
    assert_eq!(ends[2].fault.as_ref().unwrap().cause, Cause::Occupied("h8".parse().unwrap()));

    let is_fatal = |file| open(file).games()[0].fatal_fault().is_some();
    assert!(is_fatal("(;B[hh];W[hh](;B[aa])(;B[bb]))") && !is_fatal("(;B[hh](;W[hh])(;W[bb]))"));
}

#[test]
fn another_size_moves_every_point_and_another_rule_replaces_the_name() {
    let options = Options::new(Some(Size::MAX), Some(Rule::Standard));
    let file = b"(;SZ[15]RU[Renju]AB[aa:bb];W[hh]LB[hg:a:b]TR[aa][oo]C[hh])";
    let document = Document::read(Reader::new(file, options)).unwrap();
    assert_eq!(sgf(&document), "(;SZ[16]RU[standard]\nAB[ab:bc];W[hi]LB[hh:a:b]TR[ab][op]C[hh])");
}

#[test]
fn the_changes_to_a_file_rebuild_the_document_again_and_again() {
    for seed in 0..200 {
        let (mut rng, mut document) = (Rng::with_seed(seed), open(LESSON));
        for _ in 0..20 {
            let count = document.games().len();
            match rng.u8(..12) {
                0 => document.append(open(LESSON)).unwrap(),
                1 | 2 => drop(document.remove(rng.usize(..count))),
                _ => {}
            }
            let tree = rng.choice(document.games_mut()).unwrap();
            let node = rng.choice(Vec::from_iter(tree.descendants(NodeId::ROOT))).unwrap();
            match rng.u8(..6) {
                5 => tree.turn(Symmetry::ALL[rng.usize(..8)]),
                0 => drop(tree.detach(node)),
                1 => drop(tree.attach(node, rng.usize(..3))),
                2 => tree.properties_mut(node).set_text("C", "changed"),
                _ => drop(tree.add(
                    node,
                    Action::Place(Point::from_index(rng.u8(..15))),
                    Color::White,
                )),
            }
            let (changes, mut again) = (document.changes(), open(LESSON));
            if !changes.is_empty() {
                again.patch(&open(&changes)).unwrap();
            }
            assert_eq!(sgf(&again), sgf(&document), "{changes}");
            if rng.bool() {
                document = again;
            }
        }
    }
    for changes in ["(;XGAME[3])", "(;XGAME[1];XSAME[99])", "(;XGAME[1];XSAME[1];XSAME[1])"] {
        assert_eq!(open(LESSON).patch(&open(changes)).unwrap_err().cause, Cause::Damaged);
    }
}

#[test]
fn convert_takes_a_game_or_all_or_a_position() {
    let folder = Folder::with(&[("in.sgf", LESSON)]);
    for (arguments, ending, dropped) in [
        ("", "(;W[hh]))\n", "further games"),
        (" --game all", "RE[W+T]\n;B[hh];W[hg])\n", ""),
        (" --game 2 --move 1", "DT[2026-01-05]\n;B[hh])\n", ""),
        (
            " --game 1 --move 3 --to moves",
            "h8 h9 i9\n",
            "variations, comments, details such as names and times, the board size, the rule",
        ),
    ] {
        let run = folder.run(&format!("convert{arguments} in.sgf -"));
        assert!(run.status == 0 && run.out.ends_with(ending), "{run:?}");
        assert_eq!(
            run.err.trim_start_matches("gomoku: dropped from the output: ").trim_end(),
            dropped
        );
    }
    assert_eq!(
        folder.run("convert --game all --to moves in.sgf -").out,
        "h8 h9 i9 pass g7 unfinished\nh8 h9 0-1\n"
    );
    for (arguments, status, message) in [
        ("--game 3", 1, "there is no game 3; the file has 2"),
        ("--move 6", 1, "there is no move 6; the game has 5"),
        ("--game 0", 2, "from 1, or all"),
        ("--to psq", 1, "has no passes"),
    ] {
        let run = folder.run(&format!("convert {arguments} in.sgf -"));
        assert!(run.status == status && run.err.contains(message) && run.out.is_empty(), "{run:?}");
    }
}

#[test]
fn line_mode_shows_comments_and_saves_a_lesson_over_itself_unchanged() {
    let folder = Folder::with(&[("in.sgf", LESSON)]);
    let run = folder.pipe("--load in.sgf", "save in.sgf\ny\nsave in.doc\nsave in.txt\n");
    assert_eq!(folder.text("in.sgf"), lesson_as_written());
    let said = [
        "1. h8: The centre",
        "game 1 of 2",
        "in.doc: unknown extension",
        "dropped from in.txt: variations",
        "Saved in.txt",
    ];
    let places = said.map(|text| run.out.find(text).expect(&run.out));
    assert!(places.is_sorted() && folder.file_count() == 2, "{run:?}");

    folder.pipe("--load in.sgf --game 2", "undo undo a1 save out.sgf");
    assert!(
        folder.text("out.sgf").ends_with("DT[2026-01-05]\n;B[hh]\n(;W[ao])\n(;W[hg]))\n"),
        "{}",
        folder.text("out.sgf")
    );
}

#[test]
fn solve_answers_for_the_side_that_is_to_move_after_a_pass() {
    let run = Folder::with(&[]).pipe("solve --fours-only -", "h8 a1 i8 a3 j8 pass");
    assert!(run.out.starts_with("win\n"), "{run:?}");
}

#[test]
fn a_name_stays_text_and_a_named_computer_stays_one() {
    let folder = Folder::with(&[]);
    folder.pipe(r"--names a]\;B[aa,乙 --white easy", "save a.sgf");
    let document = open(folder.text("a.sgf"));
    let mut root = document.games()[0].properties(NodeId::ROOT).clone();
    assert_eq!(Color::ALL.map(|color| root.name(color).unwrap()), [r"a]\;B[aa", "乙"]);
    assert_eq!(root.player(Color::White).name(), "easy");
    root.set_seat(Color::Black, Default::default(), Some("gomoku256 max"));
    assert_eq!(
        (root.player(Color::Black).name(), root.name(Color::Black).unwrap().len()),
        ("human", 13)
    );
}

#[test]
fn a_damaged_game_hides_no_other_and_writing_it_names_the_loss() {
    let file = "(;PB[one];B[hh])\n(;PB[two];B[hh]];W hg]\n(;B[aa])\n(;B[bb]))\n(;PB[three];B[ii])";
    let document = open(file);
    assert_eq!((document.first_damage().unwrap().0, open(LESSON).first_damage()), (2, None));
    let faults = document.games().iter().map(|game| Some(game.fatal_fault()?.to_string()));
    assert_eq!(
        Vec::from_iter(faults),
        [None, Some("line 2: \"]\" is not understood".into()), None]
    );
    assert_eq!(Vec::from_iter(document.write(Format::Sgf).unwrap().dropped), [Loss::Damage]);
    let cut = |rest| format!("(;GM[4];B[hh])\n(;GM[4];B[hh]{rest}\n(;GM[4];B[ii])");
    for file in [file.into(), cut(";W[hg]"), cut(";W[h"), cut("(;W[hg])(;")] {
        let sound = Reader::new(file.as_bytes(), Options::default()).map(|record| record.is_ok());
        assert_eq!(Vec::from_iter(sound), [true, false, true], "{file}");
    }
}
