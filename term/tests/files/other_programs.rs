//! PlayOK's text, RenjuNet's XML, Kaibao's JSON, and the two small formats of Yixin.

use gomoku256::formats::{Cause, Document, Format, Options, Reader};

use crate::support::{BLACK_FIVE, moves, open, read, sgf, try_read};

/// h8 with a comment; then h9, marked, a pass and j10; or i9, labelled.
pub(crate) const LIBRARY: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\
    \x00\x00\x78\x08\xCC\xEC\xD4\xAA\x08\xBA\xDA\xCF\xC8\x00\x68\x90\x00\x00\x5A\x40\x69\x41\x00\x01a6\x00\x00";
const POS: &[u8] = b"\x04\x70\x61\xF0\x54";
const SAV: &[u8] = b"15\r\n15\r\n3\r\n7 7\r\n6 7\r\n5 9\r\n";
const PLAYOK: &[u8] = br#"[Date "2026.01.05"]
[Black "opener"]
[White "chooser"]
[Result "0-1"]
[GameType "61,15"]

1. h8 h9 2. b2 black 3. c3
d4 4. -- e5 0-1
"#;
const RENJUNET: &[u8] = r#"<?xml version="1.0" encoding="UTF-8"?>
<database><rules><rule id="7" name="Soosyrv-8" category="1"><info>Rules</info></rule></rules>
<players><player id="1" name="甲" surname="&amp; Co"/><player id="2" name="乙" surname=""/></players>
<tournaments><tournament id="4" name="Open" start="2026-01-05"/></tournaments>
<games>
<game id="9" tournament="4" round="2" rule="7" black="1" white="2" bresult="0.5" swap="R-" alt="g8">
<move>h8 h9 i9 g7 i8 j7</move><info>a &lt; b</info></game>
<game id="10" black="2" white="3" bresult="0"><move/></game>
</games></database>
"#.as_bytes();

const KAIBAO: &[u8] = br#"[
  ["H8,1", "H9,2", "J10,1"],
  ["H8,1", "I8,1", "A1,2"]
]"#;

pub(crate) const SAMPLES: [&[u8]; 6] = [LIBRARY, POS, SAV, PLAYOK, RENJUNET, KAIBAO];

#[test]
fn yixins_files_count_from_the_top() {
    assert_eq!(read(POS).write(Format::Moves).unwrap().text, "h8 h9 pass j10\n");
    assert_eq!(
        (moves(&read(SAV)).as_str(), read(SAV).game.position().size().get()),
        ("h8 h9 j10", 15)
    );
}

#[test]
fn a_move_list_is_not_taken_for_pos_by_its_length() {
    for file in [format!("{:105}", "h8 h9"), "\nh8i9,j7 k6".into()] {
        assert!(moves(&read(file)).starts_with("h8 "));
    }
}

#[test]
fn playoks_seats_become_colours() {
    assert_eq!(
        sgf(&open(PLAYOK)),
        "(;SZ[15]RU[standard]DT[2026-01-05]XOPENING[swap2]PB[chooser]PW[opener]RE[B+]\
         ;B[hh];W[hg];B[bn]XTAKE[B];W[cm];B[dl];W[tt];B[ek])"
    );
}

#[test]
fn a_click_after_playoks_five_is_kept_aside() {
    let file = format!("[GameType \"61,15\"]\n{BLACK_FIVE} b2 1-0");
    assert_eq!((read(&file).game.moves().len(), read(&file).doubts.len()), (9, 1));
    assert!(sgf(&open(&file)).ends_with(";B[lh](;)(;W[bn]))"));
}

#[test]
fn renjunets_games_get_their_names_swaps_and_offers() {
    assert_eq!(
        sgf(&open(RENJUNET)),
        "(;SZ[15]C[a < b]RU[Soosyrv-8]PB[甲 & Co]PW[乙]RE[0]EV[Open]DT[2026-01-05]RO[2]GN[9]XOPENING[soosorv]\
         ;B[hh];W[hg];B[ig]XTAKE[B];W[gi]XNUMBER[2]XTAKE[B]XOFFER[gh][ih];B[ih];W[ji])\
         (;SZ[15]RU[renju]PB[乙]PW[3]RE[W+]GN[10])"
    );
}

#[test]
fn renjunets_classic_is_rif_and_native_names_are_kept() {
    let file = "<database><rule id='1' name='Classic'/>\
        <player id='1' name='Li' surname='Wang' native_name='王力'/><player id='2' native_name='Оля'/>\
        <game rule='1' black='1' white='2'/></database>";
    assert_eq!(
        sgf(&open(file)),
        "(;SZ[15]RU[renju Classic]PB[Li Wang (王力)]PW[Оля]XOPENING[rif])"
    );
}

#[test]
fn a_renjunet_game_with_no_content_still_counts() {
    let games = open("<database><games><game id='1'/><game id='2'/></games></database>");
    assert_eq!(sgf(&games), "(;SZ[15]RU[renju]GN[1])(;SZ[15]RU[renju]GN[2])");
}

#[test]
fn kaibaos_stones_are_moves_if_they_take_turns_and_else_a_setup() {
    assert_eq!(
        sgf(&open(KAIBAO)),
        "(;SZ[15]RU[renju];B[hh];W[hg];B[jf])\n(;SZ[15]RU[renju]\nAB[hh][ih]\nAW[ao])"
            .replace("\n(", "(")
    );
    for file in [r#"["h8,1","h9,2"]"#, r#"["h8","h9"]"#, "[[8,8],[8,9]]"] {
        assert_eq!(moves(&read(file)), "h8 h9");
    }
    let too_long = format!("[[{}]]", r#""H8,1","#.repeat(50_000));
    assert_eq!(try_read(too_long).unwrap_err().cause, Cause::TooMany);
}

#[test]
fn a_cut_or_damaged_file_gets_an_error_with_its_place() {
    let with = |file: &[u8], at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    for (file, message) in [
        (&LIBRARY[..5], "byte 5: the file is cut short"),
        (&LIBRARY[..27], "byte 27: the file is cut short"),
        (&LIBRARY[..40], "byte 40: the file is cut short"),
        (&with(LIBRARY, 38, 0xF7), "byte 38: the file is damaged"),
        (&POS[..3], "byte 3: the file is cut short"),
        (&with(POS, 2, 0xEE), "byte 2: the file is damaged"),
        (&SAV[..21], "line 6: the file is cut short"),
        (&with(SAV, 16, b'x'), "line 5: \"x 7\" is not understood"),
        (&PLAYOK[..30], "line 2: the file is cut short"),
        (&with(PLAYOK, 97, b'x'), "line 7: \"hx\" is not understood"),
        (&RENJUNET[..450], "line 7: the file is cut short"),
        (&KAIBAO[..16], "line 2: the file is cut short"),
        (&with(KAIBAO, 11, b'['), "line 2: the file is damaged"),
        (&with(KAIBAO, 17, b'7'), "line 2: \"H9,7\" is not understood"),
        (&with(KAIBAO, 14, b'P'), "line 2: \"P9,2\" is off the 15x15 board"),
        (&RENJUNET[..60], "line 2: the file is cut short"),
    ] {
        assert_eq!(try_read(file).unwrap_err().to_string(), message);
    }
    assert_eq!(
        read(&PLAYOK[..PLAYOK.len() - 5]).doubts[0].to_string(),
        "line 8: the game may be cut short"
    );

    let after_a_game =
        Document::read(Reader::new(&RENJUNET[..RENJUNET.len() - 40], Options::default())).unwrap();
    assert_eq!((after_a_game.games().len(), after_a_game.damage().unwrap().line), (1, Some(8)));
}
