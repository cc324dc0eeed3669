//! RenLib's libraries.

use gomoku256::formats::{Document, Format, Loss, NodeId, Options, Reader, WriteError};

use crate::other_programs::LIBRARY;
use crate::support::{moves, open, read, sgf};

const HEADER_LENGTH: usize = 20;

fn library(records: &[u8]) -> Vec<u8> {
    [&LIBRARY[..HEADER_LENGTH], records].concat()
}

fn through_library(games: &Document) -> String {
    sgf(&open(games.write(Format::Lib).unwrap().bytes))
}

#[test]
fn a_library_keeps_its_tree_comments_labels_and_flags_both_ways() {
    let expected =
        "(;SZ[15]RU[renju];B[hh]C[天元\n黑先]LB[ig:a6](;W[hg]HO[1];B[tt];W[jf])(;W[ig]))";
    let in_gbk = Options::default().with_encoding("gbk".parse().ok());
    assert_eq!(sgf(&Document::read(Reader::new(LIBRARY, in_gbk)).unwrap()), expected);
    let export = open(expected).write(Format::Lib).unwrap();
    let root = b"\x00\x01\x00\x01gb18030\x00";
    assert_eq!(export.bytes, library(&[root, &LIBRARY[HEADER_LENGTH + 2..]].concat()));
    assert!(export.dropped.is_empty() && export.text.is_empty());
}

#[test]
fn a_library_merges_games_and_names_what_it_cannot_hold() {
    let games = open(
        "(;SZ[15]RU[standard]PB[x]RE[B+R];B[hh]TR[aa];W[hg]C[Привет])(;SZ[15];B[hh];W[ig];W[aa])",
    );
    let export = games.write(Format::Lib).unwrap();
    assert_eq!(
        Vec::from_iter(export.dropped),
        [Loss::Details, Loss::Rule, Loss::Result, Loss::Marks]
    );
    assert_eq!(
        sgf(&open(export.bytes)),
        "(;SZ[15]RU[renju];B[hh](;W[hg]C[Привет])(;W[ig];B[tt];W[aa]))"
    );
    assert_eq!(open("p16").write(Format::Lib), Err(WriteError::OffBoard));
}

#[test]
fn the_shortest_text_of_any_language_comes_back_from_a_library() {
    for text in ["谢谢", "直", "Café", "Да", "能", "흑", "🙂"] {
        let game = format!("(;SZ[15]RU[renju];B[hh]C[{text}])");
        assert_eq!(through_library(&open(&game)), game);
    }
}

#[test]
fn a_library_is_written_in_the_encoding_that_its_games_came_in() {
    let comment = b"\xC4\xE0";
    let file = [b"(;CA[windows-1251];B[hh]C[", &comment[..], b"])"].concat();
    let bytes = open(file).write(Format::Lib).unwrap().bytes;
    assert!(bytes.ends_with(&[comment, &[0, 0][..]].concat()));
    assert!(sgf(&open(bytes)).ends_with("C[Да])"));
}

#[test]
fn merged_games_keep_each_comment_once() {
    let games = open("(;SZ[15];B[hh]C[a])(;SZ[15];B[hh]C[b])(;SZ[15];B[hh]C[a])");
    assert!(through_library(&games).ends_with(";B[hh]C[a\nb])"));
}

#[test]
fn a_record_that_is_no_move_only_labels_its_point() {
    let (first, between, last) = (
        b"\x78\x00\x77\xC3\x00\x01x\x00\x68\x80\x5A\x40\x69\x40",
        b"\x78\x00\x68\x80\x5A\x40\x77\xC3\x00\x01x\x00\x69\x40",
        b"\x78\x00\x68\x80\x5A\x40\x69\xC0\x77\x43\x00\x01x\x00",
    );
    let expected = "(;SZ[15]RU[renju];B[hh]LB[gh:x](;W[hg];B[jf])(;W[ig]))";
    for file in [first, between, last].map(|records| library(records)) {
        assert_eq!(sgf(&open(&file)), expected);
        assert_eq!(moves(&read(&file)), "h8 h9 j10");
    }
    let export = open(expected).write(Format::Lib).unwrap();
    assert_eq!(export.bytes, library(&[b"\x00\x00", &last[..]].concat()));
    assert!(export.dropped.is_empty());

    // Autosaves name a node by the number of its record.
    let document = open(library(first));
    let numbers = document.games()[0].descendants(NodeId::ROOT).map(NodeId::index);
    assert_eq!(Vec::from_iter(numbers), [0, 1, 3, 4, 5]);
}

#[test]
fn an_old_comment_ends_at_its_top_bit() {
    let file = library(b"\x78\x20Bra\x08f|r vi\xF4\x00\x68\x20O\xCB\x5A\x40");
    assert!(sgf(&open(&file)).ends_with(";B[hh]C[Bra\nför vit];W[hg]C[OK];B[jf])"));
    assert_eq!(Reader::new(&file, Options::default()).encoding(), None);
}

#[test]
fn a_library_from_before_the_header_starts_at_the_centre() {
    let file = b"\x78\x00\x68\x80\x5A\x40\x69\x40";
    assert!(sgf(&open(file)).ends_with(";B[hh](;W[hg];B[jf])(;W[ig]))"));
    assert_eq!(moves(&read("x h8 o h9")), "h8 h9");

    let pos = Vec::from_iter([120].into_iter().chain(0..120));
    assert!(!open(pos).games()[0].is_library());
}
