//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use gomoku256::gomocup::CommandLine;
use gomoku256_core::{Rule, Size};

use crate::sprt::Sprt;

/// Plays two Gomocup engines against each other. Each opening is played twice, with colours swapped.
#[derive(Parser)]
#[command(name = "match", version)]
pub(crate) struct Options {
    /// The engine whose score is reported: a command line, quoted if it has arguments
    first: CommandLine,
    /// Its opponent
    second: CommandLine,
    /// freestyle, standard or renju
    #[arg(long, default_value_t)]
    pub(crate) rule: Rule,
    /// Points a side, 5 to 16
    #[arg(long, value_name = "N", default_value = "15")]
    pub(crate) size: Size,
    /// Time for a move
    #[arg(long, value_name = "MS", default_value = "500", value_parser = milliseconds)]
    pub(crate) time: Duration,
    /// How far a move may overrun before the game is lost on time
    #[arg(long, value_name = "MS", default_value = "100", value_parser = milliseconds)]
    pub(crate) tolerance: Duration,
    /// The memory limit that the engines are told
    #[arg(long, value_name = "BYTES", default_value_t = 64 << 20)]
    pub(crate) memory: u64,
    /// Call a game a draw once it has this many moves, the opening's included
    #[arg(long, value_name = "MOVES")]
    pub(crate) draw_after: Option<usize>,
    /// Games to play, rounded up to an even number
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    /// Stop early, once a sequential test tells these two leads in Elo apart, such as 0,10
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub(crate) sprt: Option<Sprt>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) concurrency: NonZeroUsize,
    /// Openings, one a line, such as h8i9g7 [default: random ones that the engine finds balanced]
    #[arg(long, value_name = "FILE")]
    pub(crate) openings: Option<PathBuf>,
    /// Seed for the random openings, or for the order of those in the file
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// Append a tab-separated line a game: number, who had Black, result, reason, moves
    #[arg(long, value_name = "FILE")]
    pub(crate) log: Option<PathBuf>,
}

impl Options {
    pub(crate) fn engine(&self, seat: Seat) -> &CommandLine {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

fn milliseconds(text: &str) -> Result<Duration, std::num::ParseIntError> {
    text.parse().map(|count: u32| Duration::from_millis(count.into()))
}

/// One of the two engines, by its place on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}
