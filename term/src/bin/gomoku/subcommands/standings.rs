//! `gomoku standings`.

use std::io::{self, Write};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::warn;
use crate::cli::StandingsArgs;
use crate::failure::Failure;
use crate::language::Language;
use crate::standings::{Standings, read_games};
use crate::storage::Folders;

pub(crate) fn standings(args: &StandingsArgs, language: Language) -> Result<ExitCode, Failure> {
    let mut standings = Standings::since(args.since);
    let paths = Folders::of_platform().archive_unless(&args.paths);
    let faults = read_games(&paths, language, |game| standings.add(game));
    faults.iter().for_each(|fault| warn(fault));
    let text =
        if args.json { json(&standings).to_string() } else { standings.table(language).join("\n") };
    writeln!(io::stdout(), "{text}")?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn json(standings: &Standings) -> Value {
    let players = standings.ranked().into_iter().map(|(name, each)| {
        json!({
            "name": name,
            "games": each.games(),
            "wins": each.wins,
            "draws": each.draws,
            "losses": each.losses,
            "points": each.points(),
        })
    });
    json!({ "players": players.collect::<Value>() })
}
