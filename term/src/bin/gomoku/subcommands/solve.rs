//! `gomoku solve`. Its output is for programs to read, so it is the same in every language.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

use gomoku256::formats::{Doubt, Loss, Reader};
use gomoku256_core::engine::{Attack, Engine, Solution};
use gomoku256_core::record::MoveList;
use gomoku256_core::{Game, Outcome};

use super::status::StatusLine;
use super::warn;
use crate::cli::SolveArgs;
use crate::coach::empty_table;
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage::{self, casts_doubt};
use crate::wording::{files, printable};

pub(crate) fn solve(args: &SolveArgs, language: Language) -> Result<ExitCode, Failure> {
    let bytes = storage::read(&args.file)?;
    let reader = Reader::new(&bytes, args.board.options());
    files::encoding(&args.file, reader.encoding(), language).inspect(|note| warn(note));
    let mut record =
        reader.single().map_err(|error| files::bad_game(&args.file, None, &error, language))?;
    record.skipped.retain(|&loss| {
        casts_doubt(loss) || matches!(loss, Loss::FurtherGames | Loss::Variations | Loss::Title)
    });
    files::about_record(&args.file, None, &record, language).for_each(|note| warn(&note));
    let mut game = record.game;
    // After a resignation or a loss on time there is still a position to ask about.
    if game.outcome().is_some_and(Outcome::is_declared) {
        game.undo();
    }
    if game.outcome().is_some() {
        let name = printable(&args.file);
        return Err(Failure::Message(say!(
            language,
            "{name}: the game is over; give a position from before its end",
            "{name}：棋局已经结束；请给出终局之前的局面"
        )));
    }

    let answer = match search(&game, args, language) {
        Solution::Win(moves) => {
            let given = game.moves().len();
            if record.is_rule_assumed && moves.iter().all(|&point| game.play(point).is_ok()) {
                for doubt in Doubt::about_rule(&game, given) {
                    warn(&files::doubt(&args.file, None, &doubt, language));
                }
            }
            format!("win\n{}", MoveList(&moves))
        }
        Solution::NoWin => "none".into(),
        Solution::Unknown => "unknown".into(),
    };
    writeln!(io::stdout(), "{answer}")?;
    Ok(ExitCode::SUCCESS)
}

fn search(game: &Game, args: &SolveArgs, language: Language) -> Solution {
    let attack = if args.fours_only { Attack::Fours } else { Attack::FoursAndThrees };
    let mut table = empty_table();
    let (start, mut status) = (Instant::now(), StatusLine::new());
    Engine::new(&mut table, 0).solve(game.position(), game.rule(), attack, |progress| {
        let (elapsed, nodes) = (start.elapsed(), progress.nodes);
        let seconds = elapsed.as_secs();
        status.update(|| {
            say!(language, "{seconds} s, {nodes} positions", "{seconds} 秒，{nodes} 个局面")
        });
        if elapsed < args.seconds { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
