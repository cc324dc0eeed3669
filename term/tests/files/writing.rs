//! What is written, and what is left out.

use gomoku256::formats::{Format, Loss, NodeId, WriteError};
use gomoku256_core::controller::Player;
use gomoku256_core::engine::Level;
use gomoku256_core::opening::Action;
use gomoku256_core::{ByColor, Color, Outcome, Rule};

use crate::support::{BLACK_FIVE, moves, open, read, sgf};

/// Written by version 0.1.0. Every later version has to open it, so it is never regenerated.
const SAVED_GAME: &str = include_str!("../fixtures/saved-game.sgf");

#[test]
fn a_game_saved_by_the_first_release_opens() {
    let record = read(SAVED_GAME);
    let start = record.game.position_after(0);
    let names =
        |color| start.stones(color).iter().map(|point| point.to_string()).collect::<Vec<_>>();
    assert_eq!((start.size().get(), record.game.rule()), (15, Rule::Renju));
    assert_eq!(record.players, ByColor::new(Player::Human, Player::Computer(Level::Hard)));
    assert_eq!(names(Color::Black), ["h8", "j10"]);
    assert_eq!(names(Color::White), ["h9"]);
    assert_eq!(start.to_move(), Color::White);
    assert_eq!(moves(&record), "i9 g9 i7 i8 j9 k9 j8 k7 h6 g5 g10 f11 a1 o15 a15");
    assert_eq!(record.game.outcome(), Some(Outcome::Resignation { winner: Color::White }));
    assert!(record.skipped.is_empty());
}

#[test]
fn saving_it_again_changes_only_the_version() {
    let expected = SAVED_GAME.replace("0.1.0", env!("CARGO_PKG_VERSION"));
    assert_eq!(read(SAVED_GAME).write(Format::Sgf).unwrap().text, expected);
}

#[test]
fn psq_counts_from_the_top_and_seats_two_people() {
    let written = read("(;SZ[15];B[ao];W[ob])").write(Format::Psq).unwrap();
    assert_eq!(written.text, "Piskvorky 15x15, 0:0, 0\n1,15,0\n15,2,0\n-1\n");
}

#[test]
fn each_format_lists_what_it_cannot_hold() {
    let dropped = |file, format| Vec::from_iter(read(file).write(format).unwrap().dropped);
    let beyond_psq = [Loss::Rule, Loss::Result, Loss::Players, Loss::Setup];
    assert_eq!(dropped(SAVED_GAME, Format::Sgf), []);
    assert_eq!(dropped(SAVED_GAME, Format::Psq), beyond_psq);
    assert_eq!(dropped(SAVED_GAME, Format::Moves), [&[Loss::Size], &beyond_psq[..]].concat());
    assert_eq!(dropped(BLACK_FIVE, Format::Moves), []);
}

#[test]
fn a_setup_becomes_moves_only_if_they_reach_the_same_position() {
    let as_moves = |file| read(file).write(Format::Moves).map(|written| written.text);
    assert_eq!(as_moves("(;SZ[15]AB[hh][ii]AW[aa];W[bb])").unwrap(), "i7 a15 h8 b14\n");
    assert_eq!(as_moves("(;AB[hh][ii])"), Err(WriteError::Setup));
    assert_eq!(as_moves("(;AB[hh]AW[ii]PL[W])"), Err(WriteError::Setup));
    assert_eq!(as_moves("(;W[hh])"), Err(WriteError::Setup));
    assert_eq!(as_moves("(;)"), Err(WriteError::NoMoves));
}

#[test]
fn the_extension_tells_the_format() {
    assert_eq!(Format::from_extension("a.b/GAME.SGF"), Some(Format::Sgf));
    assert_eq!(Format::from_extension("game.psq"), Some(Format::Psq));
    assert_eq!(Format::from_extension("game.txt"), Some(Format::Moves));
    assert_eq!(Format::from_extension("sgf"), None);
}

/// Written by version 0.2.0, the first to put decisions on moves. It is never regenerated either.
const SAVED_OPENING: &str = include_str!("../fixtures/saved-opening.sgf");

#[test]
fn decisions_on_a_moves_node_are_nodes_with_their_own_properties() {
    let document = open(SAVED_OPENING);
    let tree = &document.games()[0];
    let line: Vec<_> = tree.main_line(NodeId::ROOT).skip(3).take(7).collect();
    let point = |name: &str| name.parse().unwrap();
    assert_eq!(
        Vec::from_iter(line.iter().filter_map(|&node| tree.action(node))),
        [
            Action::Place(point("i9")),
            Action::Choose(Color::Black),
            Action::Place(point("g7")),
            Action::Name(2),
            Action::Choose(Color::Black),
            Action::Offer(point("g8")),
            Action::Offer(point("i8")),
        ]
    );
    let text = |at: usize, name| tree.properties(line[at]).text(name).unwrap();
    assert_eq!([text(0, "BL"), text(1, "BL"), text(5, "C")], ["297", "295", "The weaker [1]"]);
    assert_eq!(
        document.write(Format::Sgf).unwrap().text,
        SAVED_OPENING.replace("0.2.0", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn every_node_gets_a_move_unless_a_variation_starts_with_a_decision() {
    for (given, written) in [
        (";B[hh];XTAKE[B]BL[5];W[]", r";B[hh]XTAKE[B:BL[5\]];W[tt]"),
        (";B[hh]XTAKE[B]C[by an editor]", ";B[hh]C[by an editor]XTAKE[B]"),
        (";B[hh];XTAKE[W](;W[aa])(;W[bb])", ";B[hh]XTAKE[W](;W[aa])(;W[bb])"),
        (";B[hh](;)(;XNUMBER[2];XTAKE[B])", ";B[hh](;)(;XNUMBER[2]XTAKE[B])"),
        (";B[hh];XTAKE[B];XNUMBER[2];XTAKE[W]", ";B[hh]XTAKE[B]XNUMBER[2];XTAKE[W]"),
    ] {
        let expected = format!("(;SZ[15]{written})");
        assert_eq!(sgf(&open(format!("(;SZ[15]{given})"))), expected);
        assert_eq!(sgf(&open(&expected)), expected);
    }
}
