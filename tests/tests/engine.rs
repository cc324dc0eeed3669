//! The computer player against the referee.

use std::ops::ControlFlow;

use gomoku256_core::engine::{Engine, Level, Limits, Progress, Report, Score, SharedSlot, Slot};
use gomoku256_core::{Color, Game, Point, Rule, Size};
use gomoku256_tests::random::{self, Rng};
use gomoku256_tests::{Board, Referee, points, sizes};

/// The smallest table with which `max` plays by the large network.
const LARGE: usize = 1 << 15;

fn search(game: &Referee, level: Level, slots: usize, seed: u64, nodes: u64) -> Progress {
    let mut last = Progress::default();
    let position = game.board.position(game.to_move);
    let point = Engine::new(&mut vec![Slot::EMPTY; slots], seed).choose(
        &position,
        game.rule,
        level,
        |progress| {
            last = *progress;
            if progress.nodes < nodes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    assert_eq!(point, last.best);
    assert!(last.nodes < nodes + 32, "it went on after being stopped");
    last
}

fn setup(rule: Rule, black: &str, white: &str, to_move: Color) -> Referee {
    Referee::from_board(
        Board::from_stones(Size::MAX, &points(black), &points(white)),
        to_move,
        rule,
    )
}

/// What the levels from `easy` up play.
fn choices(game: &Referee) -> impl Iterator<Item = Point> {
    let levels = Level::ALL.iter().filter(|&&level| level >= Level::Easy);
    let levels = levels.flat_map(|&level| (0..4).map(move |seed| (level, seed)));
    let slots = |seed| [4096, LARGE][seed as usize % 2];
    levels.map(move |(level, seed)| search(game, level, slots(seed), seed, 2_000).best.unwrap())
}

#[test]
fn it_takes_a_five_or_blocks_one_and_is_always_legal() {
    let mut rng = Rng::with_seed(1);
    let (mut takes, mut blocks) = (0, 0);
    for (size, &rule) in sizes().flat_map(|size| Rule::ALL.iter().map(move |rule| (size, rule))) {
        for _ in 0..40 {
            let board = if rng.bool() {
                random::board(&mut rng, size)
            } else {
                random::renju_board(&mut rng, size)
            };
            // Even a board that already holds a five gets a legal move.
            let game = Referee {
                rule,
                board,
                to_move: Color::ALL[rng.usize(..2)],
                outcome: None,
                passed: false,
            };
            let (level, slots) =
                (*rng.choice(Level::ALL).unwrap(), [0, 1, 512, 2048, LARGE][rng.usize(..5)]);
            let point = search(&game, level, slots, rng.u64(..), 300).best;

            let legal: Vec<_> = game.legal_moves().collect();
            let fives = |color| {
                legal.iter().copied().filter(|&p| board.wins_at(rule, p, color)).collect::<Vec<_>>()
            };
            let (own, opposing) = (fives(game.to_move), fives(!game.to_move));
            takes += usize::from(!own.is_empty());
            blocks += usize::from(own.is_empty() && !opposing.is_empty());
            match [own, opposing, legal].iter().find(|moves| !moves.is_empty()) {
                Some(allowed) => {
                    assert!(point.is_some_and(|p| allowed.contains(&p)), "{point:?} in {game:?}")
                }
                None => assert_eq!(point, None),
            }
        }
    }
    assert!(takes > 100 && blocks > 100, "{takes} fives and {blocks} blocks say too little");
}

#[test]
fn it_plays_small_boards_to_the_end_without_a_budget() {
    for &rule in Rule::ALL {
        let mut game = Referee::new(Size::MIN, rule);
        while game.outcome.is_none() {
            let nodes = if game.board.vacant().count() > 8 { 500 } else { u64::MAX - 32 };
            game.play(search(&game, Level::Max, 4096, 1, nodes).best.unwrap()).unwrap();
        }
        assert_eq!(game.outcome.unwrap().winner(), None);
    }
}

#[test]
fn black_plays_on_when_its_only_block_is_forbidden() {
    let game = setup(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6 g7", Color::Black);
    assert!(game.check(points("h8")[0]).is_err());
    choices(&game).for_each(|point| assert_eq!(game.check(point), Ok(())));
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let game = setup(Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6", Color::White);
    choices(&game).for_each(|point| assert_eq!([point], *points("g7")));
}

#[test]
fn black_escapes_a_trap_by_freeing_the_forbidden_point() {
    let game = setup(
        Rule::Renju,
        "d6 f4 a3 c6 e5 d5 g7 b9 e7 e10 g6 c10 g3 g5 f5 g9 f8",
        "c4 c7 c5 e6 f7 d7 c8 b7 d9 e8 b11 d8 h2 g4 h5 g8 h10",
        Color::Black,
    );
    // White's d11 would force a block on d10, a double three. e9 makes one of the threes a four,
    // and i5 lets it lead only to an overline.
    for slots in [4096, LARGE] {
        let point = search(&game, Level::Max, slots, 0, 20_000).best.unwrap();
        assert!(points("e9 i5").contains(&point), "{point}");
    }
}

#[test]
fn every_level_from_easy_up_answers_an_open_three() {
    let game = setup(Rule::Freestyle, "g8 h8 i8", "h9 h7", Color::White);
    choices(&game).for_each(|point| assert!(points("f8 j8").contains(&point), "{point}"));
}

#[test]
fn level_1_overlooks_diagonal_threes_most_and_then_builds_its_own_line() {
    let misses = |three, own, answers| {
        let game = setup(Rule::Freestyle, three, own, Color::White);
        let moves = (0..400).map(|seed| search(&game, Level::One, 0, seed, 1).best.unwrap());
        let misses = Vec::from_iter(moves.filter(|point| !points(answers).contains(point)));
        let is_near = |point: &Point| point.column().abs_diff(7).max(point.row().abs_diff(7)) <= 3;
        assert!(misses.iter().all(is_near), "{misses:?}");
        misses.len()
    };
    let (row, diagonal) =
        (misses("g8 h8 i8", "h9 h7", "f8 j8"), misses("g7 h8 i9", "h9 h7", "f6 j10"));
    assert!(row > 20 && 2 * diagonal > 3 * row && diagonal < 380, "{row} and {diagonal} of 400");
}

#[test]
fn levels_are_ordered_by_strength_and_read_back_from_their_names() {
    assert!(Level::ALL.is_sorted_by(|a, b| a < b));
    assert!(Level::One < Level::Easy && Level::Hard < Level::Ten && Level::Ten < Level::Max);
    let numbered = Vec::from_iter((1..=10).map(|n| n.to_string().parse::<Level>().unwrap()));
    assert!(numbered.is_sorted_by(|a, b| a < b));
    assert!("0".parse::<Level>().is_err() && "11".parse::<Level>().is_err());
}

#[test]
fn it_blocks_a_four_that_the_opponent_passed_up_before_its_own_attack() {
    let game = setup(Rule::Freestyle, "a1 b1 c1 d1 p16", "g8 h8 i8", Color::White);
    choices(&game).for_each(|point| assert_eq!([point], *points("e1")));
}

#[test]
fn a_seed_repeats_its_game_and_other_seeds_vary_it() {
    let play = |level, seed| {
        let mut game = Game::default();
        while game.moves().len() < 10 && game.outcome().is_none() {
            let point = search(&Referee::replay(&game).unwrap(), level, 512, seed, 1_000).best;
            game.play(point.unwrap()).unwrap();
        }
        game.moves().to_vec()
    };
    for &level in Level::ALL {
        assert_eq!(play(level, 0), play(level, 0));
        assert!((1..4).any(|seed| play(level, seed) != play(level, 0)), "{level}");
    }
}

#[test]
fn only_max_with_a_large_table_plays_by_the_large_network() {
    let game = setup(Rule::Freestyle, "h8 e10 j8", "i9 h10 g11", Color::Black);
    for &level in Level::ALL {
        let [chip, below, large] =
            [1 << 14, LARGE - 1, LARGE].map(|slots| search(&game, level, slots, 1, 128));
        assert_eq!(chip, below, "{level}");
        assert_eq!(below == large, level != Level::Max, "{level}");
    }
}

#[test]
fn engines_that_share_a_table_profit_from_each_other() {
    let game = setup(Rule::Freestyle, "h8 e10 j8", "i9 h10 g11", Color::Black);
    let position = game.board.position(game.to_move);
    let table = &Vec::from_iter((0..LARGE).map(|_| SharedSlot::default()));
    let run = |mut engine: Engine| engine.analyse(&position, game.rule, limits(1, 10), go_on);

    let alone = run(Engine::new(&mut vec![Slot::EMPTY; LARGE], 0));
    let elsewhere =
        std::thread::scope(|scope| scope.spawn(|| run(Engine::sharing(table, 0))).join());
    assert_eq!(alone, elsewhere.unwrap());
    let second = run(Engine::sharing(table, 1));
    assert!(second.nodes() < alone.nodes(), "{} after {}", second.nodes(), alone.nodes());
}

fn go_on(_: &Report) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn limits(lines: usize, depth: u8) -> Limits {
    let mut limits = Limits::default();
    limits.lines = lines;
    limits.depth = depth;
    limits
}

fn analyse(game: &Referee, limits: Limits) -> Report {
    let position = game.board.position(game.to_move);
    Engine::new(&mut [Slot::EMPTY; 4096], 1).analyse(&position, game.rule, limits, go_on)
}

#[test]
fn an_analysis_gives_distinct_legal_lines_in_order_whatever_its_limits() {
    let (mut rng, mut with_several) = (Rng::with_seed(2), 0);
    for (size, &rule) in sizes().flat_map(|size| Rule::ALL.iter().map(move |rule| (size, rule))) {
        let mut game = Referee::new(size, rule);
        while game.outcome.is_none()
            && game.board.vacant().count() + 40 > usize::from(size.get()).pow(2)
        {
            let mut limits = limits(rng.usize(..5), rng.u8(..4));
            limits.plies = rng.u8(..12);
            limits.fours = rng.u8(..8);
            limits.nodes = rng.u64(..500);
            let report = analyse(&game, limits);
            let lines = report.lines();
            assert!((1..=limits.lines.max(1)).contains(&lines.len()), "{game:?}");
            assert!(lines.is_sorted_by(|a, b| a.score >= b.score && a.moves[0] != b.moves[0]));
            for line in lines {
                let mut after = game;
                line.moves.iter().for_each(|&point| after.play(point).unwrap());
            }
            with_several += usize::from(lines.len() > 1);
            game.play(lines[rng.usize(..lines.len())].moves[0]).unwrap();
        }
    }
    assert!(with_several > 200, "{with_several}");
}

#[test]
fn an_analysis_counts_the_moves_to_a_five_and_gives_a_block_its_real_score() {
    for (rule, black, white, to_move, first, score) in [
        (Rule::Freestyle, "a1 b1 c1 d1", "h8", Color::Black, "e1", Score::WinIn(1)),
        (Rule::Freestyle, "g8 h8 i8", "a1", Color::Black, "f8 j8", Score::WinIn(2)),
        (Rule::Freestyle, "g8 h8 i8 j8", "a1", Color::White, "f8 k8", Score::LossIn(1)),
        (Rule::Freestyle, "a1 b1 c1 d1 g8 h8 i8", "p16", Color::White, "e1", Score::LossIn(2)),
        (Rule::Freestyle, "a1 b1 c1 d1", "e2 e3 e4 f2 g3 h4", Color::White, "e1", Score::WinIn(2)),
        (Rule::Renju, "f8 g8 h6 h7 c3", "d4 e5 f6", Color::White, "g7", Score::WinIn(2)),
    ] {
        let report = analyse(&setup(rule, black, white, to_move), limits(1, 6));
        let line = &report.lines()[0];
        assert!(points(first).contains(&line.moves[0]) && line.score == score, "{report:?}");
    }
}

#[test]
fn an_analysis_keeps_to_its_limits_and_its_watch() {
    let game = setup(Rule::Freestyle, "g8 h8 i8", "h9 h7", Color::White);
    let mut only_a1 = limits(3, 4);
    only_a1.moves = points("a1 h8").into_iter().collect();
    let report = analyse(&game, only_a1);
    let [line] = report.lines() else { panic!("{report:?}") };
    assert_eq!((line.score, line.moves.len()), (Score::LossIn(2), 4));

    let game = setup(Rule::Freestyle, "h8 e10", "i9 h10", Color::Black);
    assert_eq!(analyse(&game, limits(99, 3)).lines().len(), Report::MAX_LINES);
    assert_eq!(analyse(&game, limits(1, 5)).depth(), 5);
    let mut few_nodes = limits(2, u8::MAX);
    few_nodes.nodes = 2000;
    assert!((2000..2032).contains(&analyse(&game, few_nodes).nodes()));

    let position = game.board.position(game.to_move);
    let stop = |_: &Report| ControlFlow::Break(());
    let stopped = Engine::new(&mut [], 1).analyse(&position, game.rule, limits(2, 9), stop);
    assert_eq!((stopped.depth(), stopped.lines().len()), (1, 2));
}

/// Sees fives, fours and open threes, and otherwise makes its own rows longer. It plans nothing.
fn beginner(game: &Referee, rng: &mut Rng) -> Point {
    let (board, own) = (game.board, game.to_move);
    let worth = |point: Point, color: Color| -> u32 {
        let line = |(right, up): (i8, i8)| {
            let (mut length, mut open_ends) = (1, 0);
            for sign in [1, -1] {
                let cells =
                    (1..).map_while(|steps| point.offset(sign * steps * right, sign * steps * up));
                let run = cells.clone().take_while(|&cell| board.get(cell) == Some(color)).count();
                length += run as u32;
                open_ends +=
                    cells.skip(run).take(1).filter(|&cell| board.get(cell).is_none()).count()
                        as u32;
            }
            match (length, open_ends) {
                (5.., _) => 100_000,
                (4, 2) => 10_000,
                _ if color == own => length * length * open_ends,
                _ => 0,
            }
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(line).iter().sum()
    };
    board
        .vacant()
        .max_by_key(|&point| (2 * worth(point, own) + worth(point, !own), rng.u8(..)))
        .unwrap()
}

#[test]
fn a_beginner_mostly_beats_level_1_and_can_beat_easy_but_not_hard() {
    let wins = |level, games| {
        let won = (0..games).filter(|&seed| {
            let (mut rng, mut game) =
                (Rng::with_seed(seed), Referee::new(Size::MAX, Rule::Freestyle));
            game.play(Size::MAX.center()).unwrap();
            while game.outcome.is_none() {
                let point = match game.to_move {
                    Color::Black => beginner(&game, &mut rng),
                    Color::White => search(&game, level, 4096, rng.u64(..), 10_000).best.unwrap(),
                };
                game.play(point).unwrap();
            }
            game.outcome.unwrap().winner() == Some(Color::Black)
        });
        won.count()
    };
    assert!(wins(Level::One, 40) >= 30);
    let against_easy = wins(Level::Easy, 40);
    assert!((8..=32).contains(&against_easy), "the beginner won {against_easy} of 40");
    assert_eq!(wins(Level::Hard, 4), 0);
}
