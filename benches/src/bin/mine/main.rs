//! Mines the built-in puzzles from the engine's games against itself.

mod miner;
mod puzzle;
mod tiers;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{array, fs, io};

use clap::Parser;
use gomoku256_benches::games::{self, Record};

use miner::Miner;
use puzzle::Puzzle;
use tiers::{RULES, TIERS, is_played_on};

/// Named, so that a new shard changes no puzzle.
const SHARDS: [&str; 4] = [
    "benches/data/1000000.bin",
    "benches/data/1005000.bin",
    "benches/data/2000000.bin",
    "benches/data/2005000.bin",
];
const HEADER: &str = "\
# Written by `mine`, in rising difficulty. Each line has the rule, the size, what the attack needs,
# the winner's moves against the longest defence, and the game up to the puzzle.
";

#[derive(Parser)]
#[command(about = "Mines puzzles from self-play games, each proved by the solver")]
struct Cli {
    /// Orders the games. The same seed and solver give the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Puzzles of each tier under each rule
    #[arg(long, default_value_t = 14)]
    each: usize,
    /// The file to fill. Its puzzles stay, since players' progress is kept by puzzle
    #[arg(long, default_value = "term/src/bin/gomoku/coach/puzzle/mined.txt")]
    out: PathBuf,
}

fn main() -> ExitCode {
    match run(&Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mine: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: &Cli) -> io::Result<()> {
    let mut records = Vec::new();
    for shard in SHARDS {
        let named = |error| io::Error::other(format!("{shard}: {error}"));
        records.extend(fs::read(shard).and_then(|bytes| games::read(&bytes)).map_err(named)?);
    }
    fastrand::Rng::with_seed(cli.seed).shuffle(&mut records);
    let puzzles = mine(&records, read(&cli.out)?, cli.each)?;
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(&cli.out, HEADER.to_owned() + &lines)?;
    println!("{} puzzles", puzzles.len());
    Ok(())
}

fn read(path: &Path) -> io::Result<Vec<Puzzle>> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let parse = |line| {
        let fault = || io::Error::other(format!("{}: not a puzzle: {line}", path.display()));
        Puzzle::parse(line).ok_or_else(fault)
    };
    text.lines().filter(|line| !line.starts_with('#')).map(parse).collect()
}

/// Fills the places that `kept` leaves in every tier, with at most one puzzle from a game.
fn mine(records: &[Record], mut kept: Vec<Puzzle>, each: usize) -> io::Result<Vec<Puzzle>> {
    let mut miner = Miner::new();
    let mut shapes: HashSet<_> = kept.iter().map(Puzzle::shape).collect();
    let mut room = RULES.map(|rule| {
        let of_rule = kept.iter().filter(|puzzle| puzzle.game.rule() == rule);
        let taken = |tier| of_rule.clone().filter(|puzzle| puzzle.tier == tier).count();
        array::from_fn::<_, { TIERS.len() }, _>(|tier| each.saturating_sub(taken(tier)))
    });
    let mut found = Vec::new();
    for (tried, record) in (1..).zip(records) {
        let Some(rule) = RULES.iter().position(|&rule| rule == record.rule) else { continue };
        let room = &mut room[rule];
        if room.iter().any(|&places| places > 0)
            && is_played_on(record.rule, record.size)
            && !kept.iter().any(|puzzle| puzzle.is_from(record))
            && let Some((puzzle, false_starts)) = miner.find(record, |tier| room[tier] > 0)
            && shapes.insert(puzzle.shape())
        {
            room[puzzle.tier] -= 1;
            if room[puzzle.tier] == 0 {
                eprintln!("{} tier {} is full after {tried} games", record.rule, puzzle.tier + 1);
            }
            found.push((puzzle, false_starts));
        }
    }
    if room.as_flattened().iter().any(|&places| places > 0) {
        return Err(io::Error::other(format!("the games ran out, with places left: {room:?}")));
    }
    found.sort_by_key(|(puzzle, false_starts)| (*false_starts, puzzle.game.moves().len()));
    kept.extend(found.into_iter().map(|(puzzle, _)| puzzle));
    kept.sort_by_key(|puzzle| (puzzle.tier, puzzle.win_in));
    Ok(kept)
}
