//! Which rule a file is judged by, and what is said when it names none.

use gomoku256::formats::{Format, NodeId};
use gomoku256_core::{Color, Foul, Outcome, Rule};

use crate::support::{BLACK_FIVE, BLACK_SIX, Folder, open, read, sgf};

/// Black's last move makes two open threes.
const DOUBLE_THREE: &str = "f8 a1 g8 a3 h6 a5 h7 a7 h8";

fn library_of(moves: &str) -> Vec<u8> {
    open(moves).write(Format::Lib).unwrap().bytes
}

fn psq(last_header_number: u8, trailer: &str) -> String {
    let moves = "6,8 1,1 7,8 1,3 8,6 1,5 8,7 1,7 8,8".replace(' ', "\n");
    format!("Piskvorky 15x15, 11:11, {last_header_number}\n{moves}\n{trailer}")
}

#[test]
fn a_library_is_renju_unless_it_plays_on_through_a_foul() {
    let ends_in_foul = library_of(DOUBLE_THREE);
    assert_eq!(read(&ends_in_foul).game.outcome(), Some(Outcome::Foul(Foul::DoubleThree)));
    assert!(sgf(&open(ends_in_foul)).contains("RU[renju]"));

    let plays_on = library_of(&format!("{DOUBLE_THREE} e8 h9"));
    assert_eq!(read(&plays_on).game.rule(), Rule::Freestyle);
    assert!(!sgf(&open(plays_on)).contains("RU["));

    let in_a_variation = open(format!("f8 b2 unfinished\n{DOUBLE_THREE} e8"));
    assert_eq!(read(in_a_variation.write(Format::Lib).unwrap().bytes).game.rule(), Rule::Freestyle);
}

#[test]
fn a_psqs_league_names_its_rule() {
    for (league, rule) in [
        ("2,Renju", Rule::Renju),
        ("1;Standard2", Rule::Standard),
        ("0,Freestyle15_1", Rule::Freestyle),
        ("1,Fastgame", Rule::Freestyle),
    ] {
        let record = read(psq(0, &format!("ONE.zip\nTWO.zip\n-1\n{league}")));
        assert_eq!((record.game.rule(), record.is_rule_assumed), (rule, false), "{league}");
    }
    assert!(open(psq(0, "-1\n1,Caro")).games()[0].has_unknown_rule());
    assert!(read(psq(0, "-1\n1,Club night")).is_rule_assumed);
}

#[test]
fn a_psqs_trailer_names_its_seats_and_its_header_the_one_that_began() {
    for (began, expected) in [(0, ["ONE.R", "pbrain-two"]), (1, ["pbrain-two", "ONE.R"])] {
        let document = open(psq(began, "ONE.R.zip\npbrain-two.exe\n-1"));
        let root = document.games()[0].properties(NodeId::ROOT);
        assert_eq!(Color::ALL.map(|color| root.name(color).unwrap()), expected);
    }
}

#[test]
fn a_result_that_hangs_on_an_assumed_rule_is_said_to() {
    let notes = |file: &str| Vec::from_iter(read(file).doubts.iter().map(ToString::to_string));
    assert_eq!(
        notes(&psq(0, "-1")),
        ["move 9: no rule is stated, and under renju h8 is a foul (double three), so White wins"]
    );
    assert_eq!(
        notes(BLACK_SIX),
        [
            "move 11: no rule is stated, and under standard f8 does not win",
            "move 11: no rule is stated, and under renju f8 is a foul (overline), so White wins"
        ]
    );
    for file in [
        BLACK_FIVE.into(),
        format!("{DOUBLE_THREE} 0-1"),
        format!("{DOUBLE_THREE} e8"),
        psq(0, "-1\n1,Freestyle"),
    ] {
        assert!(notes(&file).is_empty(), "{file}");
    }
}

#[test]
fn judge_and_solve_name_the_rule_and_the_move_unless_one_is_given() {
    let folder = Folder::with(&[]);
    let games = format!("{BLACK_FIVE} 1-0\n{DOUBLE_THREE}");
    let run = folder.pipe("judge -", &games);
    assert!(run.err.contains("game 2, move 9") && run.err.contains("--rule renju"), "{run:?}");
    assert!(folder.pipe("judge --lang zh -", &games).err.contains("h8 是禁手（三三）"));
    assert_eq!(folder.pipe("judge --rule freestyle -", &games).err, "");

    let only_by_double_four = "e8 d8 f8 h4 g8 a1 h5 a3 h6 a5 h7 c1";
    let run = folder.pipe("solve --fours-only -", only_by_double_four);
    assert!(run.out.starts_with("win\nh8") && run.err.contains("renju h8 is a foul"), "{run:?}");
}

#[test]
fn what_was_only_assumed_is_not_written() {
    assert!(!read("h8").write(Format::Sgf).unwrap().text.contains("RU["));
    let written = sgf(&open(BLACK_SIX));
    assert!(!written.contains("RU[") && !written.contains("RE["), "{written}");
    assert!(
        Folder::with(&[]).pipe("convert --rule freestyle - -", "h8").out.contains("RU[freestyle]")
    );
}
