//! Files as programs write them and as people save them.

use gomoku256::formats::{Loss, Options, Reader};
use gomoku256_core::{Color, Foul, Outcome, Rule, Size};

use crate::support::{BLACK_FIVE, BLACK_SIX, moves, open, read, sgf};

const MOVES: &str = "h8 h9 j10";
const CLEAN: [&str; 3] = [
    "(;GM[4]SZ[15]\n;B[hh];W[hg]\n;B[jf])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,0\n10,6,0\n-1\n",
    "h8 h9\nj10\n",
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_format_survives_editors() {
    for clean in CLEAN {
        let with_mark = format!("\u{FEFF}{clean}");
        let saved = [
            clean.into(),
            clean.trim_end().into(),
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\n{}", clean.replace('\n', " \t\n\n  ")).into_bytes(),
            clean.to_uppercase().into_bytes(),
            clean.to_lowercase().into_bytes(),
            format!("Club night, game 2\n\n{clean}").into_bytes(),
            [b"\xB5\xDA1\xBE\xD6\n", clean.as_bytes()].concat(),
            utf16(&with_mark, u16::to_le_bytes),
            utf16(&with_mark, u16::to_be_bytes),
            with_mark.into_bytes(),
        ];
        for file in saved {
            assert_eq!(read(&file).game, read(clean).game, "{}", file.escape_ascii());
        }
        assert_eq!(moves(&read(clean)), MOVES);
    }
}

#[test]
fn move_lists_take_numbers_titles_and_comments() {
    for file in [
        "h8h9j10",
        "H8,H9,J10",
        "8 8\n8 9\n10 10",
        "1. h8 h9\n2. j10",
        "1.h8 2.h9 3.j10",
        "1 h8\n2 h9\n3 j10",
        "1 h8 h9\n2 j10",
        "\"8\",\"8\"\n\"8\",\"9\"\n\"10\",\"10\"",
        "A 15x15 game\n=====\nh8 h9 j10",
        "Game 3: Black to play, 2024-05-01\nh8 h9 j10",
        "第一局\nｈ８，ｈ９，ｊ１０",
        "Moves: h8 h9 j10",
        "# b2 c3\nh8 h9 # or i9\n# then\nj10",
        "h8 h9 j10 pass",
    ] {
        assert_eq!(moves(&read(file)), MOVES, "{file}");
    }
}

#[test]
fn sgf_quirks_of_real_writers_are_read() {
    for file in [
        "( ;GM[1]SZ[15]B[hh]W[hg]B[jf])",
        "(GM[5]SZ[15:15];;B[hh];;W[hg];B [jf];)---",
        "(;5A[gg][hh]SZ[15];B[hh];W[hg];B[jf];W[];B[tt])",
        "(\nTE[Cup]\nSZ[15]\n;B[hh];W[hg];B[jf])",
        "(B[hh];W[hg];B[jf])",
        "(;GM[4];B[hh];W[hg];B[jf])",
        "(;SiZe[15];Black[hh];White[hg];Black[jf])",
        "(;SZ[15];B[hh]\n---\n;W[hg] (so far) ;B[jf])",
        "(;SZ[15];QPR[hh,hg];QSLW[jf])",
        "(;SZ[15];B[hh](;W[hg](;B[jf])(;B[aa]))(;W[bb];B[cc]))",
        "(;SZ[15]C[a \\] ;B[aa\\] (b) \\\\];B[hh]C[[中\\] [x];W[hg]C[中];B[jf])",
    ] {
        assert_eq!(moves(&read(file)), MOVES, "{file}");
    }
}

#[test]
fn legacy_text_is_decoded_and_its_encoding_named() {
    // In GBK the second bytes of 癨 and 乚 are a backslash and a bracket.
    let comment = "黑棋在这里必胜，癨乚";
    let file = format!("(;CA[UTF-8]SZ[15];B[hh]C[{comment}];W[hg];B[jf])");
    let bytes = encoding_rs::GBK.encode(&file).0;
    assert_eq!(Reader::new(&bytes, Options::default()).encoding(), Some("GBK"));
    assert_eq!(sgf(&open(&bytes)), format!("(;SZ[15];B[hh]C[{comment}];W[hg];B[jf])"));
    for list in ["h8，h9，j10", "开局：h8 h9\nj10"] {
        assert_eq!(moves(&read(encoding_rs::GBK.encode(list).0)), MOVES);
    }
    assert_eq!(Reader::new(file.as_bytes(), Options::default()).encoding(), None);
}

#[test]
fn psq_may_come_from_a_spreadsheet() {
    for (gap, quote) in [("\t", ""), (";", ""), (" ", ""), (",", "\"")] {
        let lines = ["8 8 0", "8 7 0", "10 6 0"].map(|line| {
            line.split(' ')
                .map(|field| format!("{quote}{field}{quote}"))
                .collect::<Vec<_>>()
                .join(gap)
        });
        let record = read(format!("Piskvorky 15x15, 11:11, 0\n{}", lines.join("\n")));
        assert_eq!((moves(&record).as_str(), record.doubts), (MOVES, vec![]));
    }
}

#[test]
fn setup_gives_the_stones_and_the_turn() {
    let start = |setup: &str| read(format!("(;{setup}SZ[15])")).game.position_after(0);
    let position = start("AB[aa:bb][oo]AW[hh]AE[ab]");
    let names =
        |color| position.stones(color).iter().map(|point| point.to_string()).collect::<Vec<_>>();
    assert_eq!(names(Color::Black), ["o1", "b14", "a15", "b15"]);
    assert_eq!(names(Color::White), ["h8"]);

    assert_eq!(start("AW[hh];AB[hh]").stone_at("h8".parse().unwrap()), Some(Color::Black));
    assert_eq!(start("AB[aa]AW[bb]").to_move(), Color::Black);
    assert_eq!(start("AB[aa]").to_move(), Color::White);
    assert_eq!(start("AB[aa]PL[B]").to_move(), Color::Black);
    assert_eq!(start("AB[aa];B[cc]").to_move(), Color::Black);
}

#[test]
fn the_rule_comes_from_the_options_or_else_the_file() {
    for (name, rule) in [
        ("Renju", Rule::Renju),
        ("Soosyrv-8", Rule::Renju),
        ("4", Rule::Renju),
        ("1", Rule::Standard),
        ("STANDARD", Rule::Standard),
        ("0", Rule::Freestyle),
        ("Soosõrv-8", Rule::Renju),
        ("Taraguchi10", Rule::Renju),
        ("无禁手连珠", Rule::Freestyle),
        ("Рэндзю", Rule::Renju),
        ("有禁手", Rule::Renju),
        ("renju without fouls", Rule::Freestyle),
        ("Gomoku, exactly five", Rule::Standard),
    ] {
        assert_eq!(read(format!("(;RU[{name}])")).game.rule(), rule, "{name}");
    }
    for name in ["Caro", "verified", "Freeman's", "non-standard"] {
        assert!(read(format!("(;RU[{name}])")).skipped.contains(&Loss::UnknownRule), "{name}");
    }

    let options = Options::new(Some(Size::MAX), Some(Rule::Standard));
    let record = Reader::new(b"(;SZ[15]RU[renju];B[hh])", options).single().unwrap();
    assert_eq!((record.game.rule(), record.game.position().size()), (Rule::Standard, Size::MAX));
    assert_eq!(moves(&record), "h8");
}

#[test]
fn the_board_outranks_the_stated_result() {
    let outcome = |result: &str| read(format!("(;RE[{result}];B[hh])")).game.outcome();
    assert_eq!(outcome("W+Resign"), Some(Outcome::Resignation { winner: Color::White }));
    assert_eq!(outcome("B+1"), Some(Outcome::Recorded { winner: Some(Color::Black) }));
    assert_eq!(outcome("0"), Some(Outcome::Recorded { winner: None }));
    assert_eq!(outcome("?"), None);

    let record = read("(;RE[W+R]AB[aa:da];B[ea])");
    assert_eq!(record.game.outcome(), Some(Outcome::Five { winner: Color::Black }));
    assert!(record.skipped.contains(&Loss::ContradictedResult));
}

#[test]
fn a_result_may_be_a_score_or_words() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    let resigned = |winner| Outcome::Resignation { winner };
    for (outcome, texts) in [
        (
            Outcome::Recorded { winner: black },
            "1-0|1 : 0|2-0 (time)|黑胜|黒勝ち|白超时负|흑승|B wins",
        ),
        (
            Outcome::Recorded { winner: white },
            "0:1|０－１|白胜|黑禁手，白勝|White won|Win for White",
        ),
        (Outcome::Recorded { winner: None }, "1/2-1/2|½–½|0.5:0.5|和棋|平局|Draw|B+Draw|무승부"),
        (resigned(Color::Black), "黑中盘胜|白认输|White resigns|Black wins by resignation|黑+R"),
    ] {
        for text in texts.split('|') {
            let record = read(format!("(;RE[{text}];B[hh])"));
            assert_eq!((record.game.outcome(), record.doubts), (Some(outcome), vec![]), "{text}");
        }
    }
    assert!(read("(;RE[Void])").doubts.is_empty());
    assert_eq!(
        read("(;RE[甲胜])").doubts[0].to_string(),
        "line 1: the result \"甲胜\" is not understood"
    );
}

#[test]
fn sgf_with_no_size_has_the_one_that_is_asked_for_or_else_15() {
    assert_eq!(read("(;B[hh])").game.position().size().get(), 15);
    let on_16 = Reader::new(b"(;B[ap])", Options::new(Some(Size::MAX), None)).single();
    assert_eq!(moves(&on_16.unwrap()), "a1");
}

#[test]
fn a_foul_in_a_record_wins_for_white() {
    let renju = Options::new(None, Some(Rule::Renju));
    let record = Reader::new(BLACK_SIX.as_bytes(), renju).single().unwrap();
    assert_eq!(record.game.outcome(), Some(Outcome::Foul(Foul::Overline)));
}

#[test]
fn a_file_may_hold_several_games_and_a_bad_one_hides_no_other() {
    let psq = "Piskvorky 15x15, 11:11, 0\n1,1\n2,2\n3,3\n";
    for file in [
        "(;B[aa];W[bb];B[cc])\n(;SZ[19];B[ss])\n(;B[aa];W[bb];B[cc])".into(),
        format!("{psq}{psq}1,1\nA.zip\n{psq}"),
        "Openings\na1b2c3\na1b2a1\n\na1b2c3\n".into(),
    ] {
        let games = Reader::new(file.as_bytes(), Options::default());
        let lengths: Vec<_> = games.map(|game| Some(game.ok()?.game.moves().len())).collect();
        assert_eq!(lengths, [Some(3), None, Some(3)], "{file}");
    }
}

#[test]
fn a_wrapped_game_is_not_taken_for_an_opening_book() {
    let count = |file: &str| Reader::new(file.as_bytes(), Options::default()).count();
    assert_eq!(count("h8a1i8a3\nj8a5k8a7\nl8"), 1);
    assert_eq!(count("h8a1\ni8a3\nj8"), 1);
    assert_eq!(count("h8a1i8a3\nj8a5k8a7\nb2"), 3);
}

#[test]
fn whatever_is_skipped_is_listed() {
    for (file, loss) in [
        ("(;B[hh])(;B[ii])", Loss::FurtherGames),
        ("(;B[hh](;W[aa])(;W[bb]))", Loss::Variations),
        ("(;B[hh]C[good])", Loss::Comments),
        ("(;PB[max])", Loss::Details),
        ("(;B[hh];XTAKE[W])", Loss::Opening),
        ("(;B[hh]);W[ii])", Loss::StrayMoves),
        ("Piskvorky 15x15, 11:11, 0\n8,8\n-1\n9,9", Loss::StrayMoves),
        ("Piskvorky 15x15, 11:11, 0\n8,8,250", Loss::Details),
        ("Final\nh8", Loss::Title),
    ] {
        assert_eq!(Vec::from_iter(read(file).skipped), [loss], "{file}");
    }
    assert!(CLEAN.iter().chain([&BLACK_FIVE]).all(|file| read(file).skipped.is_empty()));
}

#[test]
fn a_remark_does_not_turn_a_move_list_into_sgf() {
    for file in ["# moves (A[1])\nh8 h9 j10", "h8 h9 j10 # nice (;-)"] {
        assert_eq!(moves(&read(file)), MOVES);
    }
}

#[test]
fn joined_psq_files_may_each_have_a_byte_order_mark() {
    let file = format!("\u{FEFF}{}", CLEAN[1]).repeat(2);
    let games =
        Reader::new(file.as_bytes(), Options::default()).map(|record| moves(&record.unwrap()));
    assert_eq!(games.collect::<Vec<_>>(), [MOVES; 2]);
}
