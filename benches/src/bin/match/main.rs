//! Plays two Gomocup engines against each other, and reports the score with its error bar.

mod game;
mod openings;
mod options;
mod score;
mod sprt;
mod tally;

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use clap::Parser;

use game::Played;
use options::Options;
use tally::Tally;

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("match: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let openings = openings::choose(options)?;
    let games = 2 * openings.len();
    let mut log = options
        .log
        .as_ref()
        .map(|path| {
            File::options()
                .create(true)
                .append(true)
                .open(path)
                .map_err(|e| format!("{path:?}: {e}"))
        })
        .transpose()?;

    let mut tally = Tally::default();
    let next_game = AtomicUsize::new(0);
    thread::scope(|scope| -> Result<(), Box<dyn Error>> {
        let (sender, results) = mpsc::channel();
        for _ in 0..options.concurrency.get().min(games) {
            let (sender, openings, next_game) = (sender.clone(), &openings, &next_game);
            scope.spawn(move || {
                loop {
                    let number = next_game.fetch_add(1, Ordering::Relaxed);
                    let Some(opening) = openings.get(number / 2) else { break };
                    if sender.send(game::play(number, opening.game(options), options)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        for played in results {
            let played = played?;
            if let Some(log) = &mut log {
                log.write_all(played.log_line().as_bytes())?;
            }
            tally.add(&played);
            let is_decided = tally.standing(options).is_some_and(|test| test.is_decided());
            show_progress(&played, &tally, games, is_decided, options)?;
            if is_decided {
                // Games under way are dropped, so that the report is what the test decided on.
                break;
            }
        }
        Ok(())
    })?;
    Ok(tally.report(&mut io::stdout(), options)?)
}

/// One line that is rewritten on a terminal, and a line a game elsewhere. Faults stay on show.
fn show_progress(
    played: &Played,
    tally: &Tally,
    games: usize,
    is_decided: bool,
    options: &Options,
) -> io::Result<()> {
    let mut stderr = io::stderr();
    let rewrite = stderr.is_terminal();
    let start = if rewrite { "\r\x1b[K" } else { "" };
    if let Some((seat, fault)) = &played.fault {
        writeln!(stderr, "{start}game {}: {} {fault}", played.number + 1, options.engine(*seat))?;
    }
    let end = if rewrite && tally.games() < games && !is_decided { "" } else { "\n" };
    write!(stderr, "{start}{}/{games}  {}{end}", tally.games(), tally.score())
}
