//! The solver's proofs, replayed by the referee and held to a plain exhaustive search.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use gomoku256_core::engine::{Attack, Engine, Progress, Slot, Solution};
use gomoku256_core::{Bitboard, Color, Game, Outcome, Point, Position, Rule, Size};
use gomoku256_tests::random::{self, Rng};
use gomoku256_tests::{Board, Referee, Symmetry, corpus, corpus_table, points};

/// Far more than any win on a small board needs.
const NODES: u64 = 1 << 20;

/// Stops at the first proof.
fn solve(start: &Referee, attack: Attack, nodes: u64) -> Solution {
    let table = &mut vec![Slot::EMPTY; nodes.min(1 << 20) as usize];
    solve_until(table, start, attack, |progress| progress.nodes >= nodes || progress.best.is_some())
}

/// Goes on to the quickest win.
fn solve_in(table: &mut [Slot], start: &Referee, attack: Attack, nodes: u64) -> Solution {
    solve_until(table, start, attack, |progress| progress.nodes >= nodes)
}

fn solve_until(
    table: &mut [Slot],
    start: &Referee,
    attack: Attack,
    stops: impl Fn(&Progress) -> bool,
) -> Solution {
    let position = start.board.position(start.to_move);
    let solution = Engine::new(table, 0).solve(&position, start.rule, attack, |progress| {
        if stops(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if let Solution::Win(line) = &solution {
        replay(*start, line, attack);
    }
    solution
}

fn five_points(game: &Referee, color: Color) -> Vec<Point> {
    game.board.vacant().filter(|&point| game.board.wins_at(game.rule, point, color)).collect()
}

/// A line is legal, leaves no four unblocked that could be, and ends in a five or a forbidden block.
fn replay(mut game: Referee, line: &[Point], attack: Attack) {
    let (winner, context) = (game.to_move, format!("{line:?} from {game:?}"));
    for &point in line {
        let fives = five_points(&game, winner);
        if game.to_move != winner {
            assert!(
                fives.contains(&point) || fives.is_empty() && attack != Attack::Fours,
                "{context}"
            );
        }
        assert_eq!(game.play(point), Ok(()), "{context}");
    }
    if game.outcome != Some(Outcome::Five { winner }) {
        let blocks = five_points(&game, winner);
        assert_eq!(
            (game.rule, game.to_move, winner),
            (Rule::Renju, Color::Black, Color::White),
            "{context}"
        );
        assert!(
            !blocks.is_empty() && blocks.iter().all(|&block| game.check(block).is_err()),
            "{context}"
        );
    }
}

fn after(game: &Referee, point: Point) -> Option<Referee> {
    let mut next = *game;
    next.play(point).ok().map(|()| next)
}

fn successors(game: &Referee) -> impl Iterator<Item = Referee> {
    game.board.vacant().filter_map(|point| after(game, point))
}

fn stones(game: &Referee) -> [Bitboard; 2] {
    Color::ALL.map(|color| game.board.bitboard(color))
}

/// Whether the side to move wins by fours, by trying every point.
fn wins_by_fours(game: &Referee, failed: &mut HashSet<[Bitboard; 2]>) -> bool {
    let color = game.to_move;
    if game.outcome.is_some() || !failed.insert(stones(game)) {
        return false;
    }
    !five_points(game, color).is_empty()
        || successors(game).any(|four| {
            let fives = five_points(&four, color);
            let mut blocked = fives.iter().filter_map(|&block| after(&four, block));
            matches!(four.outcome, None | Some(Outcome::NoBlock))
                && !fives.is_empty()
                && five_points(&four, !color).is_empty()
                && blocked.all(|next| wins_by_fours(&next, failed))
        })
}

/// Whether the side to move wins with fours and at most so many open threes, by trying every move
/// and every reply. It asks the rules, since the array is too slow for this.
fn wins_by_threats(game: &Game, threes: u8, known: &mut HashMap<(Position, u8), bool>) -> bool {
    let (position, color) = (*game.position(), game.position().to_move());
    let threats = |game: &Game, color| game.rule().threats(game.position(), color);
    let successors = |game: &Game| {
        let game = game.clone();
        game.position().vacant().iter().filter_map(move |point| {
            let mut next = game.clone();
            next.play(point).ok().map(|()| next)
        })
    };
    if game.outcome().is_some() || !threats(game, color).fours.is_empty() {
        return game.outcome().is_none();
    } else if let Some(&wins) = known.get(&(position, threes)) {
        return wins;
    }
    let wins = threes > 0 && wins_by_threats(game, threes - 1, known)
        || successors(game).any(|next| {
            let made = threats(&next, color);
            let cost = u8::from(made.fours.is_empty());
            next.outcome().is_none()
                && cost <= threes
                && !(made.fours | made.open_threes).is_empty()
                && threats(&next, !color).fours.is_empty()
                && successors(&next).all(|reply| wins_by_threats(&reply, threes - cost, known))
        });
    known.insert((position, threes), wins);
    wins
}

/// Plays the solver's moves against every reply, to the end. Returns the most moves that it needed.
fn play_out(
    game: &Referee,
    table: &mut [Slot],
    known: &mut HashMap<[Bitboard; 2], usize>,
) -> usize {
    assert_eq!(game.outcome, None, "{game:?}");
    if !five_points(game, game.to_move).is_empty() {
        return 1;
    } else if let Some(&moves) = known.get(&stones(game)) {
        return moves;
    }
    let solution = solve_in(table, game, Attack::FoursAndThrees, NODES);
    let Solution::Win(line) = solution else { panic!("{solution:?} in a proof: {game:?}") };
    let next = after(game, line[0]).unwrap();
    let moves = 1 + successors(&next).map(|reply| play_out(&reply, table, known)).max().unwrap();
    known.insert(stones(game), moves);
    moves
}

/// Unfinished positions with no five to make, under each rule.
fn positions(
    seed: u64,
    count: usize,
    sides: std::ops::RangeInclusive<u8>,
) -> impl Iterator<Item = Referee> {
    let mut rng = Rng::with_seed(seed);
    let games = Rule::ALL.iter().cycle().map(move |&rule| {
        let size = Size::new(rng.u8(sides.clone())).unwrap();
        let density = rng.u8(10..28);
        let board = random::scattered(&mut rng, size, density, density);
        Referee::from_board(board, Color::ALL[rng.usize(..2)], rule)
    });
    games
        .filter(|game| game.outcome.is_none() && five_points(game, game.to_move).is_empty())
        .take(count)
}

#[test]
fn it_finds_a_win_by_fours_exactly_where_there_is_one() {
    let mut wins = 0;
    for game in positions(1, 300, 5..=9) {
        let solution = solve(&game, Attack::Fours, 100_000);
        assert_ne!(solution, Solution::Unknown);
        let expected = wins_by_fours(&game, &mut HashSet::new());
        assert_eq!(solution != Solution::NoWin, expected, "{game:?}");
        wins += usize::from(expected);
    }
    assert!((30..270).contains(&wins), "{wins} wins say too little");
}

#[test]
fn a_win_with_threes_holds_against_every_reply() {
    let mut proofs = 0;
    for mut game in positions(2, 400, 7..=9) {
        let Solution::Win(line) = solve(&game, Attack::FoursAndThrees, 2_000) else { continue };
        if solve(&game, Attack::Fours, 100_000) != Solution::NoWin {
            continue;
        }
        proofs += 1;
        game.play(line[0]).unwrap();
        for reply in game.legal_moves() {
            let mut next = game;
            next.play(reply).unwrap();
            assert!(
                matches!(solve(&next, Attack::FoursAndThrees, 50_000), Solution::Win(_)),
                "{next:?}"
            );
        }
    }
    assert!(proofs >= 20, "{proofs} proofs say too little");
}

#[test]
fn on_small_boards_it_agrees_with_brute_force() {
    // One table serves all, since what the solver has noted of other searches must do no harm.
    let table = &mut vec![Slot::EMPTY; 1 << 18];
    let (mut with_threes, mut nones) = (0, 0);
    for game in positions(4, 600, 6..=7) {
        let by_fours = solve_in(table, &game, Attack::Fours, NODES);
        let start = Game::from_position(game.board.position(game.to_move), game.rule);
        let is_won = || wins_by_threats(&start, 2, &mut HashMap::new());
        match solve_in(table, &game, Attack::FoursAndThrees, 1 << 14) {
            Solution::Win(line) => {
                let end = line.iter().try_fold(game, |game, &point| after(&game, point));
                let stated = line.len().div_ceil(2) + usize::from(end.unwrap().outcome.is_none());
                let needed = play_out(&game, table, &mut HashMap::new());
                // Only a short win is sure to be the quickest.
                assert!(needed == stated || needed.min(stated) > 5, "{line:?} {game:?}");
                with_threes += usize::from(by_fours == Solution::NoWin && is_won());
            }
            Solution::Unknown => assert_eq!(by_fours, Solution::NoWin),
            Solution::NoWin => {
                assert!(by_fours == Solution::NoWin && !is_won(), "{game:?}");
                nones += 1;
            }
        }
    }
    assert!(with_threes >= 15 && nones >= 200, "{with_threes} and {nones} say too little");
}

#[test]
fn the_length_of_the_table_changes_no_answer() {
    for game in positions(5, 60, 6..=7) {
        let answers = [0, 9, 1 << 12].map(|slots| {
            let table = &mut vec![Slot::EMPTY; slots];
            std::mem::discriminant(&solve_in(table, &game, Attack::Fours, NODES))
        });
        assert_eq!(answers, [answers[0]; 3], "{game:?}");
    }
}

#[test]
fn a_stopped_search_says_unknown_rather_than_none() {
    let mut stopped = 0;
    for game in positions(3, 60, 15..=16) {
        match solve(&game, Attack::FoursAndThrees, 1) {
            Solution::Unknown => stopped += 1,
            Solution::NoWin => {
                assert_eq!(solve(&game, Attack::FoursAndThrees, 10_000), Solution::NoWin)
            }
            Solution::Win(_) => {}
        }
    }
    assert!(stopped > 0);
}

/// White's b4 threatens a run of fours that the engine's quick search for them does not see.
#[test]
fn a_hidden_threat_wins_and_no_budget_says_none() {
    let (black, white) = ("a1 b1 d1 e1 c2 c3 a5 c5 d5 e5 f6", "c1 f1 c4 f4 b5 f5 b6 c6");
    let board = Board::from_stones(Size::new(6).unwrap(), &points(black), &points(white));
    let game = Referee::from_board(board, Color::White, Rule::Renju);
    assert!(!wins_by_fours(&game, &mut HashSet::new()));
    for nodes in (5..16).map(|power| 1 << power) {
        assert_ne!(solve(&game, Attack::FoursAndThrees, nodes), Solution::NoWin, "{nodes}");
    }
    play_out(&game, &mut vec![Slot::EMPTY; 1 << 16], &mut HashMap::new());
}

fn puzzles() -> impl Iterator<Item = (HashMap<String, String>, Referee)> {
    corpus_table("renju/puzzles.tsv").into_iter().map(|row| {
        let board = Board::from_stones(
            row["size"].parse().unwrap(),
            &points(&row["black"]),
            &points(&row["white"]),
        );
        let to_move = if row["to_move"] == "b" { Color::Black } else { Color::White };
        let game = Referee::from_board(board, to_move, row["rule"].parse().unwrap());
        (row, game)
    })
}

fn turned(game: &Referee, symmetry: Symmetry) -> Referee {
    Referee::from_board(symmetry.board(&game.board), game.to_move, game.rule)
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn it_solves_the_puzzles_of_fours_whichever_way_they_are_turned() {
    let (mut won, mut none) = (0, 0);
    for (row, game) in puzzles().filter(|(row, _)| row["kind"].contains("vcf")) {
        for game in Symmetry::ALL.map(|symmetry| turned(&game, symmetry)) {
            if row["kind"] == "no-vcf" {
                assert_eq!(solve(&game, Attack::Fours, 1 << 16), Solution::NoWin, "{}", row["id"]);
                none += 1;
                continue;
            }
            for attack in [Attack::Fours, Attack::FoursAndThrees] {
                assert!(matches!(solve(&game, attack, 1 << 17), Solution::Win(_)), "{}", row["id"]);
            }
            won += 1;
        }
    }
    assert_eq!((won, none), (93 * 8, 2 * 8));
}

#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn it_proves_the_puzzles_with_threes() {
    let others = puzzles().filter(|(row, _)| !row["kind"].contains("vcf"));
    let mut proved = 0;
    for ((row, game), symmetry) in others.zip(Symmetry::ALL.into_iter().cycle()) {
        let solution = solve(&turned(&game, symmetry), Attack::FoursAndThrees, 1 << 20);
        assert!(matches!(solution, Solution::Win(_)), "{}", row["id"]);
        proved += 1;
    }
    assert_eq!(proved, 43);
}

/// A line of `hard.sgf`, which is one node of setup stones.
fn composed(sgf: &str) -> Referee {
    let values = |property: &str| {
        let (_, rest) = sgf.split_once(&format!("{property}[")).unwrap();
        let mut values = Vec::new();
        for piece in rest.split_inclusive('[') {
            let (value, next) = piece.split_once(']').unwrap();
            values.push(value);
            if next != "[" {
                break;
            }
        }
        values
    };
    let size: Size = values("SZ")[0].parse().unwrap();
    let [black, white] = ["AB", "AW"].map(|property| {
        let point = |value: &str| {
            let row = size.get() - (value.as_bytes()[1] - b'a');
            format!("{}{row}", &value[..1]).parse().unwrap()
        };
        values(property).into_iter().map(point).collect::<Vec<Point>>()
    });
    let to_move = if values("PL") == ["B"] { Color::Black } else { Color::White };
    Referee::from_board(Board::from_stones(size, &black, &white), to_move, Rule::Renju)
}

/// With `--nocapture`, this prints the figures of docs/analysis.md.
#[test]
#[ignore = "reads GOMOKU_CORPUS"]
fn it_proves_most_composed_puzzles_within_a_budget() {
    let text = std::fs::read_to_string(corpus("renju/hard.sgf")).unwrap();
    let solve = |sgf| solve(&composed(sgf), Attack::FoursAndThrees, 1 << 18);
    let solutions: Vec<_> = text.lines().map(solve).collect();
    let wins = solutions.iter().filter(|solution| matches!(solution, Solution::Win(_))).count();
    let nones = solutions.iter().filter(|&solution| *solution == Solution::NoWin).count();
    println!("{wins} wins and {nones} with none, of {}", solutions.len());
    assert!(wins >= 82 && nones <= 1, "{wins} wins and {nones} with none");
}
