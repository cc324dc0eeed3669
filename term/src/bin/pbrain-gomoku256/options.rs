//! The command line.

use std::num::NonZeroUsize;

use clap::Parser;
use gomoku256_core::engine::Level;

use crate::table::LARGEST_TABLE;

/// The gomoku256 engine. It speaks the Gomocup protocol on standard input and output.
///
/// Add it as a player in a manager such as Piskvork or c-gomoku-cli, or type START 15, then BEGIN,
/// then moves such as TURN 7,8, and END to leave.
#[derive(Parser)]
#[command(name = "pbrain-gomoku256", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Options {
    /// How well to play: easy, medium, hard, max or 1 to 10
    #[arg(long, default_value_t = Level::Max)]
    pub(crate) level: Level,
    /// Seed for the choice among equal moves [default: different each run]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Search this many nodes a move, whatever the clock says
    #[arg(long, value_name = "N")]
    pub(crate) nodes: Option<u64>,
    /// Size of the hash table [default: half of INFO max_memory, or 32 MiB; less for quick moves]
    #[arg(long, value_name = "BYTES", value_parser = clap::value_parser!(u64).range(..=LARGEST_TABLE))]
    pub(crate) table: Option<u64>,
    /// Threads to search on, at most one a processor [default: INFO thread_num, or 1]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,
    #[command(subcommand)]
    pub(crate) command: Option<crate::bench::Command>,
}
