//! The options of the subcommands.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use clap::{Args, ValueEnum};
use gomoku256_core::Color;
use gomoku256_core::engine::Report;

use super::{BoardArgs, LookArgs};
use crate::standings;
use crate::storage::archive;

#[derive(Debug, Args)]
pub(crate) struct JudgeArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Game files, and folders of them; - is standard input
    #[arg(value_name = "FILE|FOLDER", required = true)]
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ConvertArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// The format to write [default: by OUT's extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub(crate) to: Option<FormatName>,
    /// Which game to write, from 1, or all [default: 1, and for html all]
    #[arg(long, value_name = "N|all", value_parser = games)]
    pub(crate) game: Option<Games>,
    /// Write only the main line's first N moves
    #[arg(long, value_name = "N")]
    pub(crate) r#move: Option<usize>,
    /// In a picture, write the moves' numbers on the stones
    #[arg(long)]
    pub(crate) numbers: bool,
    /// In a picture, leave out marks, labels and the last move's dot
    #[arg(long)]
    pub(crate) no_marks: bool,
    /// Under a picture, write the names, the result and the position's comment
    #[arg(long)]
    pub(crate) caption: bool,
    /// Replace OUT if it exists
    #[arg(long)]
    pub(crate) force: bool,
    /// The file to read; - is standard input
    #[arg(value_name = "IN")]
    pub(crate) input: PathBuf,
    /// The file to write; - is standard output
    #[arg(value_name = "OUT")]
    pub(crate) output: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum FormatName {
    Sgf,
    Psq,
    Moves,
    Lib,
    Html,
    Png,
    Svg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Games {
    One(NonZeroUsize),
    All,
}

impl Games {
    pub(crate) const fn number(self) -> Option<usize> {
        if let Self::One(number) = self { Some(number.get()) } else { None }
    }
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Attack with fours alone, not with threes too
    #[arg(long)]
    pub(crate) fours_only: bool,
    /// Give up after this long
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub(crate) seconds: Duration,
    /// The position; - is standard input
    #[arg(value_name = "FILE")]
    pub(crate) file: PathBuf,
}

#[derive(Debug, Args)]
pub(crate) struct AnalyseArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Which of the file's games, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) game: Option<NonZeroUsize>,
    /// Take the position after N moves [default: the last]
    #[arg(id = "after", long = "move", value_name = "N")]
    pub(crate) after: Option<usize>,
    /// How many moves to show, 1 to 16
    #[arg(long, value_name = "K", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Report::MAX_LINES as i64))]
    pub(crate) lines: u8,
    /// Think for this long [default: 3]
    #[arg(id = "thinking", long = "seconds", value_name = "S", value_parser = seconds)]
    pub(crate) seconds: Option<Duration>,
    /// Search this many positions instead, with the same result each time
    #[arg(long, value_name = "N", conflicts_with = "thinking")]
    pub(crate) nodes: Option<NonZeroU64>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// The game; - is standard input
    #[arg(value_name = "FILE")]
    pub(crate) file: PathBuf,
}

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Which of the file's games, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) game: Option<NonZeroUsize>,
    /// The time for the whole game [default: a count of positions, for the same result each time]
    #[arg(id = "reviewing", long = "seconds", value_name = "S", value_parser = seconds)]
    pub(crate) seconds: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Also write the file as SGF, with marks, comments and variations
    #[arg(long, value_name = "OUT")]
    pub(crate) out: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "out")]
    pub(crate) force: bool,
    /// The game; - is standard input
    #[arg(value_name = "FILE")]
    pub(crate) file: PathBuf,
}

#[derive(Debug, Args)]
#[command(
    mut_arg("size", |size| size.help("The board's points a side [default: the first game's]")),
    mut_arg("rule", |rule| rule.help("Leave out the games that name another rule"))
)]
pub(crate) struct ExploreArgs {
    /// The moves that lead to the position, such as "h8 h9 i9" [default: none]
    #[arg(long, value_name = "LIST")]
    pub(crate) moves: Option<String>,
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// Count only the games of this player
    #[arg(long, value_name = "NAME")]
    pub(crate) player: Option<String>,
    /// Count only those that the player had this colour in: black or white
    #[arg(long = "as", value_name = "COLOUR", requires = "player")]
    pub(crate) color: Option<Color>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Games, libraries, databases, and folders of them [default: the archive]
    #[arg(id = "sources", value_name = "FILE|FOLDER")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct PuzzleArgs {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    #[command(flatten)]
    pub(crate) look: LookArgs,
    /// A file of positions [default: the built-in puzzles]
    #[arg(id = "puzzles", value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct LearnArgs {
    #[command(flatten)]
    pub(crate) look: LookArgs,
    /// The lesson to start at, from 1 [default: where you left off]
    #[arg(value_name = "N")]
    pub(crate) lesson: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
pub(crate) struct StandingsArgs {
    /// Count only the games from this day on, such as 2026-03-01, or today
    #[arg(long, value_name = "DATE", value_parser = date)]
    pub(crate) since: Option<NaiveDate>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Game files, and folders of them [default: the archive]
    #[arg(value_name = "FILE|FOLDER")]
    pub(crate) paths: Vec<PathBuf>,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let text = if text.eq_ignore_ascii_case("today") { &archive::today() } else { text };
    standings::date(text).ok_or("expected a date with its year first, such as 2026-03-01, or today")
}

fn games(text: &str) -> Result<Games, &'static str> {
    let all = text.eq_ignore_ascii_case("all").then_some(Games::All);
    all.or(text.parse().ok().map(Games::One)).ok_or("expected a game's number, from 1, or all")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
