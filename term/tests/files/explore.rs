//! `gomoku explore`, and the databases that only it reads.

use std::fs;
use std::io::Write;
use std::ops::ControlFlow::Continue;

use gomoku256::formats::{Cause, Database, MAX_UNPACKED_BYTES, Options};
use gomoku256_tests::points;
use gomoku256_tests::random::Rng;
use lz4_flex::frame::{BlockSize, FrameEncoder, FrameInfo};
use serde_json::{Value, json};

use crate::support::Folder;

/// The last three reach one position: by another order, and mirrored.
const GAMES: &str = "draw h8 h7\nblack h8 i9 j8 a1 k8\nwhite j8 i9 h8 b2\nunknown h8 g9 f8 o1\n";
const RENJU: u8 = 2;

fn answer(folder: &Folder, arguments: &str) -> Value {
    let run = folder.run(&format!("explore --json {arguments}"));
    assert_eq!((run.status, &*run.err), (0, ""));
    serde_json::from_str(&run.out).unwrap()
}

fn row(point: &str, [games, black, white, draws]: [u32; 4]) -> Value {
    json!({ "point": point, "games": games, "black": black, "white": white, "draws": draws, "label": null })
}

/// Each row's point, with what is under one key.
fn column(answer: &Value, key: &str) -> Value {
    answer["moves"].as_array().unwrap().iter().map(|row| json!([row["point"], row[key]])).collect()
}

/// A record for 15x15 renju. The moves are Black's and then White's, and `--` is a pass.
fn record(stones: &str, label: u8, score: i16, text: &[u8]) -> Vec<u8> {
    let stone = |name| match name {
        "--" => [0xFF; 2],
        _ => [points(name)[0].column(), points(name)[0].row()],
    };
    let key = Vec::from_iter(
        [RENJU, 15, 15].into_iter().chain(stones.split_whitespace().flat_map(stone)),
    );
    let exact_at_depth_20 = (20_i16 << 2 | 3).to_le_bytes();
    fields(&key, &[&[label][..], &score.to_le_bytes(), &exact_at_depth_20, text].concat())
}

fn fields(key: &[u8], value: &[u8]) -> Vec<u8> {
    [key, value]
        .iter()
        .flat_map(|field| [&(field.len() as u16).to_le_bytes(), *field].concat())
        .collect()
}

fn database(records: &[Vec<u8>]) -> Vec<u8> {
    [&(records.len() as u32).to_le_bytes()[..], &records.concat()].concat()
}

fn analysis() -> Vec<u8> {
    database(&[
        fields(&[0; 3], b"\0\0\0\0\0charset=\"UTF-8\""),
        record("h8 j9 g9", 0xFF, 0, "@BTXT@A6甲\n66b\0\x08好形\x08two lines".as_bytes()),
        record("h8 j9 g9 k7", b'W', -29_996, b""),
        record("h8 j9 g9 g7", b'l', 29_995, b"too slow"),
        record("h8 j9 g9 i8", 0xFF, 140, b""),
        record("h8 j9 g9 a1", b'l', 29_500, b""),
        record("h8 j9 g9 h9", b'd', 0, b""),
        record("h8 j9 g9 h7", b'c', 0, b""),
        record("h8 j9 g9 --", 0xFF, 0, b"after a pass"),
        fields(&[RENJU, 20, 20, 19, 19], b""),
    ])
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder =
        FrameEncoder::with_frame_info(FrameInfo::new().block_size(BlockSize::Max64KB), Vec::new());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn cause(bytes: &[u8]) -> Option<Cause> {
    Database::read(bytes.into(), Options::default(), || Continue(())).err().map(|error| error.cause)
}

#[test]
fn a_position_is_found_in_any_order_and_orientation() {
    let folder = Folder::with(&[("games.txt", GAMES)]);
    let expected =
        json!({ "games": 3, "moves": [row("a1", [2, 1, 0, 0]), row("b2", [1, 0, 1, 0])] });
    // That position is its own mirror image about column i, but not on the board.
    assert_eq!(answer(&folder, "--size 15 --moves h8i9j8 games.txt"), expected);
    let turned = answer(&folder, "--size 15 --moves h8i7h6 .");
    assert_eq!(column(&turned, "games"), json!([["a15", 2], ["b14", 1]]));

    let run = folder.run("explore --size 15 --rule renju --moves h8 games.txt games.txt");
    let table = "15x15, renju, White to move\n3 games: Black won 1, White won 0, drawn 1.\n\
                 Move  Games  Black  Draw  White\ni9        2   100%    0%     0%\nh9        1     0%  100%     0%\n";
    assert_eq!(run.out, table);
}

#[test]
fn a_library_gives_rows_with_labels_and_comments_and_no_games() {
    let lesson = "(;SZ[15];B[hh];W[gi]C[Diagonal\x1b[2J]LB[fj:a][hi:z](;B[fj]C[Far])(;B[gh]))";
    let folder = Folder::with(&[("lesson.sgf", lesson), ("games.txt", GAMES)]);
    assert_eq!(folder.run("convert lesson.sgf book.lib").status, 0);
    let found = answer(&folder, "--moves h8i9 book.lib games.txt");
    assert_eq!((&found["games"], &found["comment"]), (&json!(2), &json!("Diagonal\x1b[2J")));
    assert_eq!(column(&found, "label"), json!([["h10", null], ["j10", "a"], ["h9", "z"]]));
    assert_eq!(found["moves"][1]["comment"], "Far");
    assert!(!folder.run("explore --moves h8i9 book.lib").out.contains('\x1b'));
}

#[test]
fn games_are_narrowed_to_a_player_a_size_and_a_rule() {
    let games = "(;SZ[15]RU[renju]PB[Ann Lee]PW[甲];B[hh])(;SZ[15]RU[standard]PB[甲]PW[Ann Lee];B[aa])\
                 (;SZ[9]RU[renju]PB[Ann Lee];B[ee])";
    let folder = Folder::with(&[("games.sgf", games)]);
    for (options, count) in
        [("--size 15", 2), ("--player lee", 2), ("--player 甲 --as white", 1), ("--rule renju", 1)]
    {
        let run = folder.run(&format!("explore --json {options} games.sgf"));
        assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap()["games"], count, "{options}");
        assert!(run.status == 0 && run.err.contains("for another board"), "{run:?}");
    }
}

#[test]
fn what_is_left_out_is_named() {
    let folder =
        Folder::with(&[("some.txt", "black h8 h9 i9\nblack h8 h8 i9\n"), ("prose.txt", "hello")]);
    for (arguments, status, words) in [
        ("some.txt", 0, "game 2, line 2, move 2: h8 is already occupied; that game is left out"),
        ("some.txt prose.txt", 1, "prose.txt: no game found"),
        ("missing.db", 1, "no such file"),
        ("--moves h8h8 some.txt", 2, "--moves, move 2: h8 is already occupied"),
        ("--moves centre some.txt", 2, "\"centre\" is not understood"),
    ] {
        let run = folder.run(&format!("explore {arguments}"));
        assert!(run.status == status && run.err.contains(words), "{arguments}: {run:?}");
    }
}

#[test]
fn a_database_gives_verdicts_labels_and_comments_plain_or_packed() {
    let folder = Folder::with(&[]);
    for (name, bytes) in [("plain.db", analysis()), ("packed.bin", packed(&analysis()))] {
        fs::write(folder.path(name), bytes).unwrap();
        // The same stones as in the file, by another order and turned half round.
        let found = answer(&folder, &format!("--moves f7i7h8 {name}"));
        let verdicts = json!([
            ["e9", { "result": "win", "moves": 3 }],
            ["h7", { "result": "draw" }],
            ["g8", { "score": -140 }],
            ["h9", null],
            ["o15", { "result": "loss", "moves": null }],
            ["i9", { "result": "loss", "moves": 3 }],
        ]);
        assert_eq!(
            (column(&found, "verdict"), &found["comment"]),
            (verdicts, &json!("好形\ntwo lines"))
        );
        let labels = [0, 3, 5].map(|row| &found["moves"][row]["label"]);
        assert_eq!(
            (labels, &found["moves"][5]["comment"]),
            ([&json!("甲"), &json!("c"), &json!("b")], &json!("too slow"))
        );
        assert_eq!(
            answer(&folder, &format!("--moves h8,g9,j9,pass {name}"))["comment"],
            "after a pass"
        );

        assert!(
            folder.run(&format!("explore --rule freestyle {name}")).err.contains("--rule renju")
        );
        assert!(folder.run(&format!("convert {name} -")).err.contains("gomoku explore reads it"));
    }
}

#[test]
fn an_older_database_has_its_encoding_guessed() {
    let (folder, comment) = (Folder::with(&[]), "黑棋先做活三，白棋必须防守，这是最强的变化。");
    let bytes = database(&[record("h8", 0xFF, 0, &encoding_rs::GBK.encode(comment).0)]);
    fs::write(folder.path("old.db"), bytes).unwrap();
    assert_eq!(answer(&folder, "--moves h8 .")["comment"], comment);
}

#[test]
fn a_damaged_database_is_refused_by_name() {
    for whole in [analysis(), packed(&analysis())] {
        assert_eq!(cause(&whole), None);
        // A frame's last four bytes only say that it has ended.
        (0..whole.len() - 4)
            .for_each(|length| assert!(cause(&whole[..length]).is_some(), "{length}"));
        let mut rng = Rng::with_seed(1);
        let refused = (0..500).filter_map(|_| {
            let mut changed = whole.clone();
            let at = rng.usize(..whole.len());
            changed[at] = rng.u8(..);
            cause(&changed)
        });
        assert!(refused.count() > 100);
    }
    let sound = record("h8", 0, 0, b"");
    let cases = [
        (database(&[sound.clone(), fields(&[RENJU, 15, 15, 15, 0], b"")]), Cause::Damaged),
        ([database(std::slice::from_ref(&sound)), sound].concat(), Cause::Damaged),
        (b"SQLite format 3\0".into(), Cause::NoDatabase),
    ];
    cases.into_iter().for_each(|(bytes, expected)| assert_eq!(cause(&bytes), Some(expected)));
}

#[test]
fn a_database_that_unpacks_past_the_limit_is_refused() {
    // A frame's blocks stand alone, so they can be repeated.
    let (frame, header, end) = (packed(&[0; 1 << 17]), 7, 4);
    let blocks = frame[header..frame.len() - end].repeat((MAX_UNPACKED_BYTES >> 17) + 1);
    let bomb = [&frame[..header], &blocks, &frame[frame.len() - end..]].concat();
    assert_eq!(cause(&bomb), Some(Cause::UnpacksTooLarge));
}
