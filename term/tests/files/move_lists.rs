//! Move lists as people write them: the right moves, or a word about the line.

use gomoku256::formats::{Options, Reader};
use gomoku256_core::{Color, Game, Outcome, Turn};

use crate::support::{BLACK_FIVE, moves, read};

#[test]
fn numbers_colours_judgements_and_arrows_change_nothing() {
    for file in [
        "1、8,8 2、8,9 3、10,10",
        "1、8 8 2、8 9 3、10 10",
        "1 8,8 2 8,9 3 10,10",
        "1 8 8\n2 8 9\n3 10 10",
        "1,8,8\n2,8,9\n3,10,10",
        "1.8,8 2.8,9 3.10,10",
        "1) (8,8) 2) (8,9) 3) (10,10)",
        "8、8 8、9 10、10",
        "1. 8 8 8 9 2. 10 10",
        "(1) h8 (2) h9 (3) j10",
        "[1]h8 [2]h9 [3]j10",
        "#1 h8 #2 h9 #3 j10",
        "1、h8 2、h9 3、j10",
        "1: h8\n2: h9\n3: j10",
        "1. h8 1... h9 2. j10",
        "1 - h8\n2 - h9\n3 - j10",
        "h8(1) h9(2) j10(3)",
        "第1手：h8\n第2手：h9\n第3手：j10",
        "第一手 h8\n第二手 h9\n第三手 j10",
        "1st: h8 2nd: h9 3rd: j10",
        "No.1 h8 No.2 h9 No.3 j10",
        "①h8 ②h9 ③j10",
        "1h8 2h9 3j10",
        "B 8,8\nW 8,9\nB 10,10",
        "1\th8\tBlack\n2\th9\tWhite\n3\tj10\tBlack",
        "Move 1: h8\nMove 2: h9\nMove 3: j10",
        "黑h8 白h9 黑j10",
        "黑1 h8，白2 h9，黑3 j10",
        "Black: h8!\nWhite: h9?!\nBlack: j10!!",
        "B h8, W h9, B j10",
        "1. ● h8 2. ○ h9 3. ● j10",
        "Black: h8 h9 j10",
        "Black: One\nWhite: Two\nResult: 1-0\n2026-01-05\nh8 h9 j10",
        "h8 -> h9 => j10",
        "h8→h9→j10",
        "h8-h9-j10",
        "h8_h9_j10 *",
        "| 1 | h8 | h9 |\n|---|---|\n| 2 | j10 |",
    ] {
        let record = read(file);
        assert_eq!((moves(&record).as_str(), &record.doubts), ("h8 h9 j10", &vec![]), "{file}");
        assert_eq!(record.game.outcome(), None, "{file}");
    }
}

#[test]
fn a_closing_result_is_the_games() {
    let recorded = |winner| Outcome::Recorded { winner };
    for (ending, outcome) in [
        ("1-0", recorded(Some(Color::Black))),
        ("\nResult: 0:1", recorded(Some(Color::White))),
        ("1/2-1/2", recorded(None)),
        ("和棋", recorded(None)),
        ("白胜", recorded(Some(Color::White))),
        ("\nBlack wins.", recorded(Some(Color::Black))),
        ("W+R", Outcome::Resignation { winner: Color::White }),
        ("White resigns", Outcome::Resignation { winner: Color::Black }),
        ("resign", Outcome::Resignation { winner: Color::Black }),
    ] {
        let record = read(format!("h8 h9 j10 {ending}"));
        assert_eq!(
            (record.game.outcome(), record.game.moves().len()),
            (Some(outcome), 3),
            "{ending}"
        );
    }
    let games = Reader::new(b"h8 h9 1-0\nRound two\nh8 0-1\nThanks", Options::default());
    assert_eq!(games.map(|game| moves(&game.unwrap())).collect::<Vec<_>>(), ["h8 h9", "h8"]);
}

/// Each game's number of turns and its winner, or `None` if it is refused.
fn games(file: &str) -> Vec<Option<(usize, Option<Color>)>> {
    let summary = |game: Game| (game.turns().count(), game.outcome().and_then(Outcome::winner));
    Reader::new(file.as_bytes(), Options::default())
        .map(|read| Some(summary(read.ok()?.game)))
        .collect()
}

#[test]
fn a_file_may_have_a_game_on_each_line() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    for (file, expected) in [
        ("h8 h9 i9\nh8 i9\n", &[(3, None), (2, None)][..]),
        ("Club games\n1. h8 h9 2. i9\n\n1. h8 i9 0-1", &[(3, None), (2, white)]),
        ("8,8 8,9 9,9\n8,8 9,9", &[(3, None), (2, None)]),
        ("g7 h8 i9\ni9 g7 a1", &[(3, None), (3, None)]),
        (&format!("{BLACK_FIVE}\nc3 d4 e5"), &[(9, black), (3, None)]),
        ("white h8 h9 i9", &[(3, white)]),
        ("black h8 h9 -- i9\nunknown g7\ndraw a1 b2", &[(4, black), (1, None), (2, None)]),
        ("Result,Moves\n0-1,h8,h9,i9\n1-0,g7,g8", &[(3, white), (2, black)]),
        ("白胜 h8 h9 i9\n黑胜 g7", &[(3, white), (1, black)]),
    ] {
        assert_eq!(games(file), Vec::from_iter(expected.iter().copied().map(Some)), "{file}");
    }
    assert_eq!(games("h8 h9 i9\nh8 h8\nh8 i9"), [Some((3, None)), None, Some((2, None))]);
}

#[test]
fn lines_that_are_one_game_or_each_sides_stones_are_not_taken_for_games() {
    for (file, expected) in [
        ("h8 h9 i9\ng7 f6 e5", &[Some((6, None))][..]),
        ("black h8 white h9 black i9", &[Some((3, None))]),
        ("h8 h9 i9\ng7 h9 e5", &[None]),
        ("Black h8 i8 j8\nWhite h9 i9 j9", &[None]),
        ("h8 h9 i9\ng7 f6 draw\nh8 h9 i9\ng7 f6 draw", &[Some((5, None)); 2]),
    ] {
        assert_eq!(games(file), expected, "{file}");
    }
}

#[test]
fn a_pass_is_a_turn() {
    let turns = Vec::from_iter(read("h8 pass h9").game.turns());
    assert_eq!((turns.len(), turns[1]), (3, Turn::Pass));
}

#[test]
fn text_that_holds_a_point_is_not_skipped_without_its_line() {
    for (file, doubt) in [
        ("Black opens at h8\nh9 i8", "line 1: skipped \"Black opens at h8\""),
        ("\nFrom 8,8 on\nh9 i8", "line 2: skipped"),
        ("NaN,8\n8,9", "line 1: skipped"),
        ("8 eight\n8 9", "line 1: skipped"),
        ("After h8: h9 i8", "line 1: skipped \"After h8:\""),
        ("h8 h9\n# i8 i9", "line 2: skipped"),
        ("h8 h9 1-0\nBetter was i8", "line 2: skipped"),
        ("Opening h8\nPiskvorky 15x15, 0:0, 0\n1,1", "line 1: skipped"),
        ("Piskvorky 15x15, 0:0, 0\n1,1\n2,", "line 3: skipped"),
        ("(;B[hh])\nthen h9", "line 2: skipped"),
        ("(;B[hh]\n---\n;W[hg])", "line 2: skipped \"---\""),
        ("1. h8  3. i8\n2. h9  4. i9", "line 1: the move numbers are unclear"),
        ("1 1 1 2 2 2", "line 1: the move numbers are unclear"),
    ] {
        let doubts = read(file).doubts;
        assert!(
            doubts.len() == 1 && doubts[0].to_string().starts_with(doubt),
            "{file}: {doubts:?}"
        );
    }
}

#[test]
fn links_are_15x15_games() {
    for link in [
        "https://www.gomocalc.com/#/h8h9j10",
        "See www.gomocalc.com/#/h8h9j10",
        "https://example.org/solve.html?init_steps=h8_h9_j10&depth=4",
        "https://www.playok.com/p/?g=gm+h8h9j10#2",
        "https://renjuportal.com/board?mvs=777695",
        "https://v1.renjuportal.com/board/?mv=777695",
    ] {
        let record = read(link);
        assert_eq!(
            (moves(&record).as_str(), record.game.position().size().get()),
            ("h8 h9 j10", 15)
        );
    }
    assert_eq!(moves(&read("From https://example.org/games\nh8 h9")), "h8 h9");
}
