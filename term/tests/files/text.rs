//! Names and comments, in whatever encoding and however their brackets are spoilt.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gomoku256::formats::{Document, NodeId, Options, Reader};

use crate::support::{Folder, moves, open, read};

const TEXTS: [(&Encoding, &str); 7] = [
    (GBK, "这一手之后黑棋必胜，白棋无法防守。"),
    (BIG5, "這一手之後黑棋必勝，白棋無法防守，許多人都會下。"),
    (SHIFT_JIS, "ここで黒は四三を作ることが可能"),
    (EUC_KR, "이 수 다음에는 흑이 반드시 이깁니다"),
    (WINDOWS_1251, "После этого хода чёрные выигрывают"),
    (KOI8_R, "После этого хода черные выигрывают"),
    (WINDOWS_1252, "Après ce coup, Noir a déjà gagné"),
];

fn root_text(document: &Document, game: usize, name: &str) -> String {
    document.games()[game].properties(NodeId::ROOT).text(name).unwrap()
}

fn game_with(header: &str, text: &[u8]) -> Vec<u8> {
    [b"(;SZ[15]", header.as_bytes(), b"C[", text, b"];B[hh];W[hg])"].concat()
}

#[test]
fn text_is_guessed_without_leaning_to_a_language() {
    for (encoding, text) in TEXTS {
        for header in ["", "CA[UTF-8]", "CA[no such thing]"] {
            let file = game_with(header, &encoding.encode(text).0);
            assert_eq!(root_text(&open(&file), 0, "C"), text);
            assert!(Reader::new(&file, Options::default()).encoding().is_some());
        }
    }
}

#[test]
fn a_declared_encoding_outranks_the_guess_and_the_option_outranks_both() {
    // These bytes are also sound UTF-8.
    let file = game_with("ca [gb2312]", &GBK.encode("一楼").0);
    assert_eq!(root_text(&open(&file), 0, "C"), "一楼");
    assert_eq!(Reader::new(&file, Options::default()).encoding(), None);

    let file = game_with("CA[gb2312]", &BIG5.encode("棋").0);
    let in_big5 = Options::default().with_encoding("Big5".parse().ok());
    assert_eq!(root_text(&Document::read(Reader::new(&file, in_big5)).unwrap(), 0, "C"), "棋");

    let xml = b"<?xml version='1.0' encoding='koi8-r'?><database><game black='\xF1'/></database>";
    assert_eq!(root_text(&open(xml), 0, "PB"), "Я");
}

#[test]
fn a_declaration_is_for_its_own_game() {
    let file = "(;CA[gb2312]C[ :( ];B[hh](;W[aa])(;W[bb]))\n(;PB[甲];B[hh])";
    assert_eq!(root_text(&open(file), 1, "PB"), "甲");
}

#[test]
fn no_byte_of_a_name_costs_a_move_in_any_encoding() {
    let places: [[&[u8]; 2]; 3] = [
        [b"(;SZ[15]PB[x]PW[", b"];B[hh];W[hg])"],
        [b"(;SZ[15];B[hh]C[", b"]\nN[y]\n(;W[hg])(;W[aa]))"],
        [b"(;SZ[15];B[hh];W[hg]C[", b"])\n"],
    ];
    for label in ["gbk", "big5", "shift_jis", "euc-kr", "latin1"] {
        let options = Options::default().with_encoding(label.parse().ok());
        for lead in 0x80..=0xFF {
            for name in [&[lead][..], &[lead, b'\\'], &[lead, b']'], &[lead, b']', lead, b'[']] {
                for file in places.map(|[before, after]| [before, name, after].concat()) {
                    let read = Reader::new(&file, options).single().map(|record| moves(&record));
                    assert_eq!(read.as_deref(), Ok("h8 h9"), "{label}: {}", file.escape_ascii());
                }
            }
        }
    }
}

#[test]
fn a_bracket_that_nobody_escaped_stays_in_its_name() {
    let file = "(;SZ[15]PB[[Club] Li]PW[王[三段]];B[hh];W[hg])";
    assert_eq!(["PB", "PW"].map(|name| root_text(&open(file), 0, name)), ["[Club] Li", "王[三段]"]);
    assert_eq!(moves(&read(file)), "h8 h9");
}

#[test]
fn a_comment_that_ends_in_a_move_is_text_with_a_warning() {
    let record = read(r"(;SZ[15]C[D:\games\];B[hh])");
    assert_eq!(record.doubts[0].to_string(), "line 1: skipped \";B[hh\"");
}

#[test]
fn a_guess_is_named_and_the_option_overrules_it_on_either_side_of_a_command() {
    let (folder, file) = (Folder::with(&[]), game_with("", &BIG5.encode("棋").0));
    assert!(folder.pipe("judge -", &file).err.contains("--encoding chooses another"));
    for arguments in ["--encoding big5 convert - -", "convert --encoding BIG5 - -"] {
        let run = folder.pipe(arguments, &file);
        assert!(run.out.contains("C[棋]") && run.err.is_empty(), "{run:?}");
    }
    let run = folder.run("judge --encoding runes a.sgf");
    assert!(run.status == 2 && run.err.contains("such as utf-8"), "{run:?}");
}
