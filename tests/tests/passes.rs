//! Passes, held to the referee.

use gomoku256_core::{Color, Game, Outcome, Point, Rule, Setup, Size, Turn};
use gomoku256_tests::random::Rng;
use gomoku256_tests::{Board, Referee};

#[test]
fn passes_undo_and_redo_agree_with_the_referee() {
    let mut draws = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (size, rule) = (Size::new(rng.u8(5..=9)).unwrap(), Rule::ALL[rng.usize(..3)]);
        let mut game = Game::new(size, rule);
        let (mut states, mut turns, mut done) = (vec![Referee::new(size, rule)], Vec::new(), 0);
        for _ in 0..100 {
            let (mut referee, point) = (states[done], rng.choice(game.position().vacant()));
            let turn = point.filter(|_| rng.u8(..6) > 0).map_or(Turn::Pass, Turn::Stone);
            match rng.u8(..10) {
                0 | 1 => done -= usize::from(game.undo()),
                2 => {
                    assert_eq!(game.can_redo(), done < turns.len());
                    done += usize::from(game.redo());
                }
                _ => {
                    let (result, expected) = match turn {
                        Turn::Stone(point) => (game.play(point), referee.play(point)),
                        Turn::Pass => (game.pass(), referee.pass()),
                    };
                    assert_eq!(result, expected);
                    if result.is_ok() {
                        turns.splice(done.., [turn]);
                        done += 1;
                        states.splice(done.., [referee]);
                    }
                }
            }
            let Referee { board, to_move, outcome, .. } = states[done];
            assert_eq!((Board::from(game.position()), game.outcome()), (board, outcome));
            assert_eq!((game.position().to_move(), game.can_undo()), (to_move, done > 0));
            assert_eq!(Vec::from_iter(game.turns()), turns[..done]);
            assert_eq!(Referee::replay(&game).unwrap().board, board);
            draws += usize::from(outcome == Some(Outcome::Passes));
        }
    }
    assert!(draws > 100, "{draws}");
}

#[test]
fn redo_reaches_sixteen_passes_ahead() {
    let mut game = Game::default();
    for index in 0..20 {
        game.play(Point::from_index(3 * index)).unwrap();
        game.pass().unwrap();
    }
    let turns = Vec::from_iter(game.turns());
    while game.undo() {}
    while game.redo() {}
    assert_eq!(Vec::from_iter(game.turns()), turns[..33]);
}

/// From the rows, with row 1 first.
fn six_by_six(rows: [&str; 6]) -> Setup {
    let mut setup = Setup::new(Size::new(6).unwrap());
    for (row, line) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(line.chars()).filter(|&(_, cell)| cell != '.') {
            let color = if cell == 'X' { Color::Black } else { Color::White };
            setup.stones[color].extend(Point::new(column, row));
        }
    }
    setup
}

#[test]
fn black_with_no_legal_point_may_pass() {
    let setup = six_by_six(["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]);
    let mut game = Game::from_position(setup.try_into().unwrap(), Rule::Renju);
    assert_eq!(game.outcome(), Some(Outcome::NoMove));
    game.pass().unwrap();
    assert_eq!((game.outcome(), game.position().to_move()), (None, Color::White));
    assert!(game.undo() && game.outcome() == Some(Outcome::NoMove) && game.redo());
    game.play("d1".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::FullBoard));
}

#[test]
fn whites_four_on_the_last_point_wins_if_black_may_not_take_it() {
    let mut setup = six_by_six(["XXX.XX", "OOXOOO", "XXOOXX", "OOXOOX", "XXO.XX", "OOXXOO"]);
    setup.to_move = Color::White;
    let mut game = Game::from_position(setup.try_into().unwrap(), Rule::Renju);
    game.play("d5".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::NoBlock));
    assert_eq!(Referee::replay(&game).unwrap().outcome, game.outcome());
    assert_eq!(Game::from_position(*game.position(), Rule::Renju).outcome(), game.outcome());

    game.pass().unwrap();
    assert!(game.undo() && game.outcome() == Some(Outcome::NoBlock) && game.redo());
    game.play("d1".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Five { winner: Color::White }));
}
