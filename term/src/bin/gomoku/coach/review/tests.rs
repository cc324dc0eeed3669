use std::time::Duration;

use gomoku256::formats::{Document, Format, NodeId, Options, Reader};
use gomoku256_core::record::MoveList;

use super::*;
use crate::language::Language::{Chinese, English};

/// White leaves an open three alone at move 6.
const IGNORED_THREE: &str = "h8 h9 i8 i9 j8 a1 k8 l8 g8";

fn document(file: &str) -> Document {
    Document::read(Reader::new(file.as_bytes(), Options::default())).unwrap()
}

fn reviewed(file: &str) -> Review {
    let game = document(file).games()[0].game().game;
    let table = &mut vec![Slot::EMPTY; 1 << 16];
    review(&game, Budget::Nodes { nodes: 20_000, reserve: 200_000 }, table, |_, _| {
        ControlFlow::Continue(())
    })
    .unwrap()
}

fn losing_number(file: &str) -> Option<usize> {
    reviewed(file).losing_move.map(|losing| losing.number)
}

#[test]
fn the_losing_move_comes_with_what_held_and_what_punishes() {
    let review = reviewed(IGNORED_THREE);
    let losing = review.losing_move.as_ref().unwrap();
    assert_eq!((losing.number, losing.punishment.win_in), (6, 2));
    let held_by = losing.held_by.unwrap().to_string();
    assert!(["g8", "k8"].contains(&held_by.as_str()), "{held_by}");
    let why = review.why_lost(English).unwrap();
    let blame = "White's losing move was 6. a1: it gave Black a forced win in 2 moves.";
    assert!(why.starts_with(&format!("{blame} {held_by} would have held")), "{why}");
    assert!(review.why_lost(Chinese).unwrap().starts_with("白方的败着是第 6 手 a1"));
    assert!(
        review.moves[5].mark == Some(Mark::Blunder)
            && review.moves[6..].iter().all(|m| m.mark.is_none())
    );
    assert!(review.moves[5..].iter().all(|each| each.black_after == 1000));
    assert!(review.moves.windows(2).all(|pair| pair[0].black_after == pair[1].black_before));
    assert_eq!(review.moves[8].verdict(English), "Five in a row.");
}

#[test]
fn a_win_that_was_let_go_moves_the_blame_to_a_later_move() {
    // Black lets the open four go at move 7, and White overlooks a four at move 10.
    let review = reviewed("h8 h9 i8 g10 j8 a1 p1 g8 k8 a3 l8");
    let proof = review.moves[6].missed_win().unwrap();
    assert_eq!((proof.win_in, proof.line.len()), (2, 3));
    assert!(review.moves[6].verdict(English).starts_with("Missed win: "));
    let losing = review.losing_move.unwrap();
    assert_eq!((losing.number, losing.held_by), (10, "l8".parse().ok()));
    assert_eq!(MoveList(&losing.punishment.line).to_string(), "l8");
}

#[test]
fn a_loss_in_a_bad_position_is_traced_to_where_it_went_bad() {
    let mut review = reviewed(IGNORED_THREE);
    for (each, pair) in review.moves.iter_mut().zip([500, 500, 500, 500, 950, 950, 1000].windows(2))
    {
        each.black_before = pair[0];
        each.black_after = pair[1];
    }
    review.moves[3].mark = Some(Mark::Blunder);
    let why = review.why_lost(English).unwrap();
    assert!(why.ends_with("in a bad position. The trouble began with 4. i9."), "{why}");
}

#[test]
fn a_move_that_is_not_proved_to_hold_is_only_the_best_try() {
    let mut review = reviewed(IGNORED_THREE);
    review.losing_move.as_mut().unwrap().held_by = None;
    review.moves[5].best_holds = false;
    for words in [review.why_lost(English).unwrap(), review.moves[5].verdict(English)] {
        assert!(words.contains("was the best try.") && !words.contains("held"), "{words}");
    }
}

#[test]
fn by_default_it_counts_nodes_and_so_repeats_exactly() {
    assert!(matches!(default_budget(&Game::default()), Budget::Nodes { .. }));
    assert_eq!(reviewed("h8 i9 j8 i8 i7"), reviewed("h8 i9 j8 i8 i7"));
}

#[test]
fn a_stated_result_is_explained_only_if_the_board_bears_it_out() {
    let moves = ";B[hh];W[hg];B[ih];W[ig];B[jh];W[aa]";
    for (result, number) in
        [("", Some(6)), ("RE[B+R]", Some(6)), ("RE[W+T]", None), ("RE[0]", None)]
    {
        assert_eq!(losing_number(&format!("(;SZ[15]{result}{moves})")), number, "{result}");
    }
    assert_eq!(losing_number("(;SZ[15]RE[B+R];B[hh];W[hg])"), None);
}

#[test]
fn a_setup_that_is_lost_has_no_losing_move() {
    assert_eq!(losing_number("(;SZ[15]AB[hh][ih][jh];B[kh];W[lh];B[gh])"), None);
    assert_eq!(losing_number("(;SZ[15]AB[hh][ih][jh][kh];W[lh];B[gh])"), None);
    assert!(reviewed("(;SZ[15]AB[hh:lh])").moves.is_empty());
}

#[test]
fn a_foul_and_a_pass_can_lose() {
    let foul = reviewed("(;SZ[15]RU[renju]AB[fh][gh][hi][hj]AW[aa][ac][ae][oo];B[hh])");
    assert!(foul.why_lost(English).unwrap().contains("1. h8, a foul."), "{foul:?}");
    assert_eq!((foul.moves[0].black_after, foul.accuracy[Color::White]), (0, None));

    let pass = reviewed("(;SZ[15];B[hh];W[hg];B[ih];W[ig];B[jh];W[];B[kh];W[lh];B[gh])");
    assert_eq!((pass.moves[5].turn, pass.losing_move.unwrap().number), (Turn::Pass, 6));
    let drawn = reviewed("(;SZ[15];B[hh];W[hg];B[ih];W[];B[])");
    assert_eq!((drawn.moves[4].black_after, drawn.losing_move), (500, None));
}

#[test]
fn an_empty_game_has_nothing_to_say() {
    let accuracy = ByColor::new(None, None);
    assert_eq!(reviewed("(;SZ[15])"), Review { moves: Vec::new(), losing_move: None, accuracy });
}

#[test]
fn it_shows_progress_and_can_be_cancelled() {
    let game = document(IGNORED_THREE).games()[0].game().game;
    let mut seen = Vec::new();
    let review = review(&game, Budget::Time(Duration::MAX), &mut [Slot::EMPTY; 64], |done, of| {
        seen.push((done, of));
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((review, seen.len()), (None, 3));
    assert!(seen.is_sorted() && seen.iter().all(|&(done, of)| done < of && of == 10));
}

#[test]
fn accuracy_follows_the_formula() {
    let mut moves = reviewed("h8 h9 i8 i9").moves;
    for (each, pair) in moves.iter_mut().zip([500, 500, 600, 400, 400].windows(2)) {
        each.black_before = pair[0];
        each.black_after = pair[1];
    }
    // Black's moves are 100 and 41.02 accurate, with weights 0.5 and 10; White's 64.58 and 100,
    // with 5 and 0.5.
    let [black, white] = Color::ALL.map(|color| accuracy::of(&moves, color).unwrap());
    assert!((black - 51.0).abs() < 0.05 && (white - 73.14).abs() < 0.05, "{black} {white}");
}

#[test]
fn annotating_keeps_the_game_and_what_people_wrote_and_is_harmless_twice() {
    let file = "(;SZ[15]C[club night];B[hh];W[hg];B[ih]TE[1];W[ig];B[jh];W[aa]C[I was tired])";
    let (review, mut document) = (reviewed(file), document(file));
    let game = document.games()[0].game();
    let [once, in_chinese, again] = [English, Chinese, English].map(|language| {
        let tree = &mut document.games_mut()[0];
        let path: Vec<_> = tree.main_line(NodeId::ROOT).collect();
        annotate(tree, &path, &review, language);
        assert_eq!(tree.game(), game);
        assert!(tree.descendants(NodeId::ROOT).all(|node| tree.line(node).fault.is_none()));
        String::from_utf8(document.write(Format::Sgf).unwrap().bytes).unwrap()
    });
    assert_eq!(once, again);
    assert!(in_chinese.contains("败着") && !in_chinese.contains("losing"), "{in_chinese}");
    for kept in ["C[club night\ngomoku256: Black: accuracy", "C[I was tired\ngomoku256: ", "TE[1]"]
    {
        assert!(once.contains(kept), "{kept} in {once}");
    }
    assert!(document.games()[0].has_variations());
}
