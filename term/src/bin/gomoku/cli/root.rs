//! The command line as a whole.

use std::io::{self, Write};
use std::path::Path;
use std::{env, process};

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Command, CommandFactory, FromArgMatches, Parser};

use super::{
    AnalyseArgs, ConvertArgs, ExploreArgs, JudgeArgs, LearnArgs, PlayArgs, PuzzleArgs, ReviewArgs,
    SolveArgs, StandingsArgs,
};
use crate::language::Language;
use crate::storage::disk::is_standard_stream;
use crate::wording::{escaped, steers};

/// Five-in-a-row in the terminal
#[derive(Debug, Parser)]
#[command(name = "gomoku", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    /// The language of messages [default: by locale]
    #[arg(long, global = true, ignore_case = true)]
    pub(crate) lang: Option<Language>,
}

impl Cli {
    /// Parses the process's arguments, or exits with the help or a usage error.
    pub(crate) fn parse_with(mut command: Command) -> Self {
        let matches = command.try_get_matches_from_mut(env::args_os());
        let matches = matches.unwrap_or_else(|error| exit(&misspelt().unwrap_or(error)));
        if let Some(error) = matches.contains_id("opened").then(misspelt).flatten() {
            exit(&error);
        }
        // A game's option before a subcommand would be ignored. clap's own check refuses --lang too.
        let misplaced = command.get_arguments().find(|argument| {
            let source = matches
                .ids()
                .find(|&id| id == argument.get_id())
                .and_then(|id| matches.value_source(id.as_str()));
            source == Some(ValueSource::CommandLine) && !argument.is_global_set()
        });
        if let (Some(name), Some(option)) = (matches.subcommand_name(), misplaced) {
            let message =
                format!("'{option}' cannot come before '{name}', whose own options follow it");
            command.error(ErrorKind::ArgumentConflict, message).exit();
        }
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| exit(&error));
        cli.play.load = cli.play.load.or(cli.play.opened.take());
        if let Some(message) = cli.play.misfit() {
            command.error(ErrorKind::ArgumentConflict, message).exit();
        }
        cli
    }
}

/// The error for a word that stands where a `FILE` could, but is more likely a misspelt subcommand.
fn misspelt() -> Option<clap::Error> {
    let without_file = Cli::command().mut_arg("opened", |file| file.long("file"));
    let error = without_file.try_get_matches().err()?;
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let path = Path::new(&word);
    let is_file = path.exists() || is_standard_stream(path) || word.contains(['.', '/', '\\']);
    (!is_file).then_some(error)
}

/// Exits as clap would, except that the arguments which it quotes cannot steer the terminal.
fn exit(error: &clap::Error) -> ! {
    let is_plain = env::args_os().all(|argument| !argument.to_string_lossy().contains(steers));
    if is_plain || !error.use_stderr() {
        let _ = error.print();
    } else {
        // The text has no colours, since their codes could not be told from an argument's.
        let lines: Vec<_> = error.render().to_string().lines().map(escaped).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }
    #[cfg(windows)]
    if error.use_stderr() {
        crate::console::hold_open(super::help::language());
    }
    process::exit(error.exit_code())
}

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Print the result of every game in some files
    Judge(JudgeArgs),
    /// Write a game in another format, as a handout or as a picture
    Convert(ConvertArgs),
    /// Look for a forced win for the side to move
    Solve(SolveArgs),
    /// Show the best moves of a position, with their chances
    Analyse(AnalyseArgs),
    /// Mark a game's mistakes, and find the move that lost it
    Review(ReviewArgs),
    /// Show what games, libraries and databases know of a position
    Explore(ExploreArgs),
    /// Solve puzzles: the built-in ones, or those of a file
    Puzzle(PuzzleArgs),
    /// Learn the game in short lessons on the board
    Learn(LearnArgs),
    /// Show who played, won, drew and lost, with a cross-table
    Standings(StandingsArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}
