//! Tunes the engine's weights on games that the engine plays against itself.

mod chances;
mod examples;
mod large;
mod margins;
mod muon;
mod optimizer;
mod self_play;
mod shards;
mod sharing;
mod small;
mod table;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use gomoku256_core::Rule;

use gomoku256_benches::games::{self, Record};

#[derive(Parser)]
#[command(about = "Tunes the engine's weights on games that it plays against itself")]
struct Cli {
    /// A file of games, or a folder of them [default: benches/data to write to, and the shards of the committed weights to learn from]
    #[arg(long, global = true)]
    games: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Plays games with the engine as it is built, and writes them to SEED.bin in the folder
    Play {
        #[command(flatten)]
        games: Games,
        /// freestyle, standard or renju [default: all three]
        #[arg(long)]
        rule: Option<Rule>,
    },
    /// As play, between engines with slightly different margins, and prints those that do best
    Margins(Games),
    /// Prints how the side to move scored, by the chance that an analysis gives it
    Chances {
        /// Nodes a position
        #[arg(long, default_value_t = 2048)]
        nodes: u64,
    },
    /// Fits the small network to the games. The same games always give the same weights
    Fit {
        /// The source file to write
        #[arg(long, default_value = "core/src/engine/weights.rs")]
        out: PathBuf,
        /// Passes over the games
        #[arg(long, default_value_t = 24)]
        epochs: u32,
    },
    /// Trains the large network on the games. The same games always give the same weights
    Train {
        /// The file to write
        #[arg(long, default_value = "core/src/engine/large/weights.bin")]
        out: PathBuf,
        /// Passes over the games
        #[arg(long, default_value_t = 8)]
        epochs: u32,
    },
}

#[derive(Args, Clone, Copy)]
struct Games {
    /// How many games
    count: u64,
    /// The first game's seed; the next ones count up from it
    #[arg(long)]
    seed: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 2048)]
    nodes: u64,
}

fn main() -> ExitCode {
    match run(&Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tune: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: &Cli) -> io::Result<()> {
    let folder = Path::new(shards::FOLDER);
    let destination = cli.games.as_deref().unwrap_or(folder);
    let games_or = |names| match &cli.games {
        Some(path) => shards::read(path),
        None => shards::read_named(folder, names),
    };
    match cli.command {
        Command::Play { games: Games { count, seed, nodes }, rule } => {
            let mut write = shard_writer(destination, seed, count)?;
            (0..count)
                .try_for_each(|game| write(&self_play::play(seed.wrapping_add(game), nodes, rule)))
        }
        Command::Margins(Games { count, seed, nodes }) => {
            let write = shard_writer(destination, seed, count.next_multiple_of(2))?;
            io::stdout().write_all(margins::tune(count, seed, nodes, write)?.as_bytes())
        }
        Command::Chances { nodes } => {
            let games = games_or(shards::UNSEEN)?;
            io::stdout().write_all(chances::table(&games, nodes).as_bytes())
        }
        Command::Fit { ref out, epochs } => {
            let games = games_or(shards::SMALL)?;
            fs::write(out, small::fit(&games, epochs)).map_err(shards::at(out))
        }
        Command::Train { ref out, epochs } => {
            let games = games_or(shards::LARGE)?;
            fs::write(out, large::train(&games, epochs)).map_err(shards::at(out))
        }
    }
}

/// A function that adds a game to a new shard, and prints the progress.
fn shard_writer(
    path: &Path,
    seed: u64,
    count: u64,
) -> io::Result<impl FnMut(&Record) -> io::Result<()>> {
    let (mut file, mut written) = (shards::create(path, seed)?, 0);
    Ok(move |record: &Record| {
        written += 1;
        eprint!("\r{written} of {count} games{}", if written == count { "\n" } else { "" });
        file.write_all(&record.to_bytes()).map_err(shards::at(path))
    })
}
