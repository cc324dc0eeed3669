//! The explorer, held to a count on the referee's arrays with the referee's symmetries.

use std::collections::BTreeMap;
use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use gomoku256_core::{Color, Point};
use gomoku256_tests::random::Rng;
use gomoku256_tests::{Board, Symmetry};

use super::sources::MOST_BYTES;
use super::*;

const NAMES: [&str; 3] = ["Ann", "Anna", "甲"];

struct Sample {
    setup: Vec<Point>,
    /// `None` is a pass.
    turns: Vec<Option<Point>>,
    result: Option<Option<Color>>,
    black: &'static str,
}

impl Sample {
    /// So few points that games meet, by other orders and turned, and too few stones for a five.
    fn random(rng: &mut Rng, size: Size) -> Self {
        let middle = (size.get() - 3) / 2..size.get() - (size.get() - 3) / 2;
        let is_near =
            |point: &Point| middle.contains(&point.column()) && middle.contains(&point.row());
        let mut points = Vec::from_iter(Board::new(size).points().filter(is_near));
        rng.shuffle(&mut points);
        let setup = Vec::from_iter(points.drain(..usize::from(rng.u8(..8) == 0) * 2));
        let mut turns = Vec::from_iter(points.into_iter().take(rng.usize(1..7)).map(Some));
        if rng.u8(..4) == 0 {
            turns.insert(rng.usize(..=turns.len()), None);
        }
        let results = [None, Some(None), Some(Some(Color::Black)), Some(Some(Color::White))];
        Self { setup, turns, result: results[rng.usize(..4)], black: NAMES[rng.usize(..3)] }
    }

    fn nodes(&self, size: Size) -> String {
        let cell = |point: Point| {
            format!("{}{}", point.letter(), char::from(b'a' + size.get() - 1 - point.row()))
        };
        let setup = ["AB", "AW"]
            .iter()
            .zip(&self.setup)
            .map(|(name, &point)| format!("{name}[{}]", cell(point)));
        let turn = |(name, turn): (&str, &Option<Point>)| {
            format!(";{name}[{}]", turn.map(cell).unwrap_or_default())
        };
        setup.chain(["B", "W"].into_iter().cycle().zip(&self.turns).map(turn)).collect()
    }

    fn sgf(&self, size: Size) -> String {
        let result = match self.result {
            Some(Some(Color::Black)) => "B+",
            Some(Some(Color::White)) => "W+",
            Some(None) => "0",
            None => "",
        };
        format!("(;SZ[{size}]PB[{}]RE[{result}]{})\n", self.black, self.nodes(size))
    }

    /// Each position that it passes through, with the side to move.
    fn positions(&self, size: Size) -> Vec<(Board, Color)> {
        let (black, white) = self.setup.split_at(self.setup.len() / 2);
        let mut all = vec![(Board::from_stones(size, black, white), Color::Black)];
        for turn in &self.turns {
            let (board, mover) = all[all.len() - 1];
            all.push((turn.iter().fold(board, |board, &point| board.with(point, mover)), !mover));
        }
        all
    }
}

/// The results, and those of each next turn. Equal moves are under the highest, rightmost point.
fn count<'a>(
    samples: impl Iterator<Item = &'a Sample>,
    (asked, to_move): &(Board, Color),
) -> (Results, BTreeMap<Option<Point>, Results>) {
    let (size, mut all, mut rows) =
        (asked.size(), Results::default(), BTreeMap::<_, Results>::new());
    for sample in samples {
        for (played, (board, mover)) in sample.positions(size).into_iter().enumerate() {
            let fits = |each: &Symmetry| mover == *to_move && each.board(&board) == *asked;
            let fitting = Vec::from_iter(Symmetry::ALL.into_iter().filter(fits));
            if fitting.is_empty() {
                continue;
            }
            all.add(sample.result);
            if let Some(next) = sample.turns.get(played) {
                let images = |point| fitting.iter().map(move |each| each.point(size, point));
                let row =
                    next.and_then(|point| images(point).max_by_key(|at| (at.row(), at.column())));
                rows.entry(row).or_default().add(sample.result);
            }
            break;
        }
    }
    (all, rows)
}

fn sources(path: &Path) -> Sources {
    Sources { paths: vec![path.into()], size: None, rule: None, encoding: None }
}

fn load(path: &Path, text: &str) -> Explorer {
    fs::write(path, text).unwrap();
    let explorer = Explorer::load(&sources(path), &mut |_| Continue(())).unwrap().unwrap();
    assert_eq!(explorer.omissions.faults(crate::language::Language::English).next(), None);
    explorer
}

#[test]
fn every_position_gets_the_count_of_a_brute_force_search() {
    let (folder, mut symmetric, mut transposed) = (tempfile::tempdir().unwrap(), 0, 0);
    for seed in 0..6 {
        let (mut rng, size) = (Rng::with_seed(seed), Size::new(5 + seed as u8 % 2).unwrap());
        let samples = Vec::from_iter((0..120).map(|_| Sample::random(&mut rng, size)));
        let games = load(
            &folder.path().join("games.sgf"),
            &String::from_iter(samples.iter().map(|each| each.sgf(size))),
        );
        let lines =
            String::from_iter(samples.iter().map(|each| format!("(;{})", each.nodes(size))));
        let library = load(&folder.path().join("lines.sgf"), &format!("(;SZ[{size}](;){lines})"));

        for _ in 0..40 {
            let positions = samples[rng.usize(..120)].positions(size);
            let (board, to_move) = rng.choice(positions).unwrap();
            let asked = (Symmetry::ALL[rng.usize(..8)].board(&board), to_move);
            let position = asked.0.position(to_move);
            let table = |answer: &Answer| {
                BTreeMap::from_iter(answer.moves.iter().map(|row| (row.point(), row.results)))
            };
            let (answer, (all, rows)) =
                (games.answer(&position, None), count(samples.iter(), &asked));
            assert_eq!(
                (answer.results, &table(&answer)),
                (all, &rows),
                "seed {seed}: {position:?}"
            );
            assert!(answer.moves.is_sorted_by(|a, b| a.results.games >= b.results.games));
            assert!(
                table(&library.answer(&position, None)).keys().eq(rows.keys()),
                "seed {seed}: {position:?}"
            );

            let ann = Player { name: "ann".into(), color: Some(Color::Black) };
            let answer = games.answer(&position, Some(&ann));
            let hers = count(samples.iter().filter(|each| each.black == "Ann"), &asked);
            assert_eq!((answer.results, table(&answer)), hers);

            let found = games.games(&position, None);
            let (tree, node, _) = games.open(found[rng.usize(..found.len())]).unwrap();
            assert_eq!((found.len(), tree.line(node).game.position()), (all.games, &position));

            let has_stones = position.occupied().len() > 1;
            symmetric += usize::from(
                has_stones && Symmetry::ALL[1..].iter().any(|each| each.board(&asked.0) == asked.0),
            );
            transposed += usize::from(position.occupied().len() > 2 && all.games > 1);
        }
    }
    assert!(symmetric > 20 && transposed > 20, "{symmetric} symmetric, {transposed} reached twice");
}

#[test]
fn reading_stops_when_it_is_cancelled_and_does_not_start_past_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "black h8 h9 i9\n".repeat(2000)).unwrap();
    let mut last = Progress::default();
    let read = Explorer::load(&sources(folder.path()), &mut |progress| {
        last = progress;
        if progress.games < 1000 { Continue(()) } else { Break(()) }
    });
    assert!(read.is_none());
    assert_eq!((last.games, last.percent), (1024, 51));

    fs::File::create(folder.path().join("b.txt")).unwrap().set_len(MOST_BYTES).unwrap();
    let read = Explorer::load(&sources(folder.path()), &mut |_| panic!("it has started"));
    assert_eq!(read.unwrap().unwrap_err(), TooMuch);
}
