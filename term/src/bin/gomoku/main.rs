//! The `gomoku` command.

mod app;
mod cli;
mod coach;
mod commands;
mod computer;
#[cfg(windows)]
mod console;
mod explorer;
mod failure;
mod handout;
mod language;
mod line;
mod screen;
mod session;
mod standings;
mod storage;
mod subcommands;
mod theme;
mod wording;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use clap::CommandFactory;

use cli::{Cli, Subcommand, help};
use failure::Failure;
use language::Language;

/// The exit status that Rust gives a panic.
const PANICKED: u8 = 101;

fn main() -> ExitCode {
    // Windows gives the main thread as little as 1 MiB.
    if cfg!(windows) {
        let thread = thread::Builder::new().stack_size(computer::STACK_BYTES).spawn(start);
        return thread.map_or_else(|_| start(), |thread| thread.join().unwrap_or(PANICKED.into()));
    }
    start()
}

fn start() -> ExitCode {
    let cli = Cli::parse_with(help::command(help::language()));
    let language =
        cli.lang.or_else(subcommands::chosen_language).unwrap_or_else(Language::of_locale);
    run(cli, language).unwrap_or_else(|failure| failure.report(language))
}

fn run(cli: Cli, language: Language) -> Result<ExitCode, Failure> {
    match cli.subcommand {
        Some(Subcommand::Judge(args)) => subcommands::judge(&args, language),
        Some(Subcommand::Convert(args)) => subcommands::convert(&args, language),
        Some(Subcommand::Solve(args)) => subcommands::solve(&args, language),
        Some(Subcommand::Analyse(args)) => subcommands::analyse(&args, language),
        Some(Subcommand::Review(args)) => subcommands::review(&args, language),
        Some(Subcommand::Explore(args)) => subcommands::explore(&args, language),
        Some(Subcommand::Puzzle(args)) => subcommands::puzzle(&args, &cli.play, language),
        Some(Subcommand::Learn(args)) => subcommands::learn(&args, &cli.play, language),
        Some(Subcommand::Standings(args)) => subcommands::standings(&args, language),
        Some(Subcommand::Completions { shell }) => print_completions(shell),
        None => subcommands::play(&cli.play, language),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    // The generator panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gomoku", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
