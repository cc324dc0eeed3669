//! What an error says, and the limits.

use gomoku256::formats::{Cause, Hint, MAX_FILE_BYTES, Options, Reader};
use gomoku256_core::Rule;

use crate::support::{BLACK_FIVE, BLACK_SIX, read, try_read};

#[test]
fn an_error_gives_the_place_and_the_cause() {
    for (file, message) in [
        (" \n", "the file is empty"),
        ("Dear club,\nsee you soon", "no game found"),
        ("1.\n2.", "no game found"),
        ("h8\r\nh9\r\nh8", "line 3: move 3: h8 is already occupied"),
        ("h8\rz9", "line 2: move 2: \"z9\" is off the 16x16 board"),
        ("h8 h9 i8x\nj9", "line 1: \"i8x\" is not understood"),
        ("h8 best opening\nh9", "line 1: \"best\" is not understood"),
        ("hh8\nh9", "line 1: \"hh8\" is not understood"),
        ("8 8\n5 9 9", "line 2: a column has no row"),
        ("h8 pass pass h9", "line 1: move 2: the game is already over"),
        ("h8 h9 1-0 i8", "line 1: \"i8\" is not understood"),
        ("Black: h8 i8\nWhite: h9 i9", "line 2: black moves twice"),
        ("黑h8 黑h9", "line 1: move 2: black moves twice"),
        ("Piskvorky 20x20, 11:11, 0\n1,1", "line 1: the board is 20x20"),
        ("Piskvorky 15x15, 11:11, 0\n16,1,0", "line 2: move 1: \"16,1,0\" is off the 15x15 board"),
        ("Piskvorky 15x15, 11:11, 0\n0,0,0", "line 2: move 1: \"0,0,0\" is off"),
        ("Piskvorky 15, 11:11, 0", "line 1: \"Piskvorky 15, 11:11, 0\" is not understood"),
        ("(;SZ[15:14])", "line 1: the board is 15x14"),
        ("(;SZ[271])", "line 1: the board is 271x271"),
        ("(;GM[3])", "line 1: this SGF is for another game"),
        ("(;SZ[15]\n;B[ap])", "line 2: move 1: \"ap\" is off the 15x15 board"),
        ("(;SZ[15]AB[aa:pa])", "line 1: \"aa:pa\" is off the 15x15 board"),
        ("(;AB[aa]AW[aa])", "line 1: a15 is already occupied"),
        ("(;B[hh];B[ii])", "line 1: move 2: black moves twice"),
        ("(;B[hh];W hg])", "line 1: \"W hg])\" is not understood"),
        ("(;B[hh];AW[ii])", "line 1: stones are set up after the first move"),
        ("(;B[h8])", "line 1: \"h8\" is not understood"),
        ("(;B[hh]\n;W", "line 2: the file is cut short: a closing ')'"),
        ("(;C[one\ntwo", "line 1: the file is cut short: a closing ']'"),
        ("(;C[one\ntwo]\n\x1b[2J)", "line 3: \"\\u{1b}[2J)\" is not understood"),
    ] {
        let error = try_read(file).expect_err(file).to_string();
        assert!(error.starts_with(message), "{file}: {error}");
    }
}

#[test]
fn a_hint_is_given_only_where_it_helps() {
    let hint = |file: &str| try_read(file).unwrap_err().hint;
    assert_eq!(hint(&format!("{BLACK_SIX} p1")), Some(Hint::Rule(Rule::Standard)));
    assert_eq!(hint(&format!("{BLACK_FIVE} p1")), None);
    assert_eq!(hint("h8 h9 i8\ng7 i9 h9"), Some(Hint::SeveralGames));

    let renju = Options::new(None, Some(Rule::Renju));
    let error = Reader::new(b"f8 a1 g8 a3 h6 a5 h7 a7 h8 a9", renju).single().unwrap_err();
    assert_eq!(error.cause, Cause::AfterEnd(Rule::Renju));
    assert_eq!((error.move_number, error.hint), (Some(10), Some(Hint::Rule(Rule::Freestyle))));
}

#[test]
fn nesting_and_size_are_limited() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    assert!(read(nested(10_000)).game.moves().is_empty());
    assert_eq!(try_read(nested(10_001)).unwrap_err().cause, Cause::TooDeep);
    assert_eq!(try_read(vec![0; MAX_FILE_BYTES + 1]).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn a_long_word_is_quoted_in_short() {
    let error = try_read(format!("h8 h9 {}", "x".repeat(10_000))).unwrap_err();
    assert!(error.to_string().len() < 80, "{error}");
}
