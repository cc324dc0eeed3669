//! `gomoku explore`.

use std::io::{self, Write};
use std::ops::ControlFlow::Continue;
use std::process::ExitCode;

use gomoku256::formats::{Cause, Options, ReadError, Reader, Verdict};
use gomoku256_core::{Color, Position, Size};
use serde_json::{Value, json};

use super::status::StatusLine;
use super::{BAD_USAGE, warn};
use crate::cli::ExploreArgs;
use crate::explorer::{Answer, Explorer, Move, Player, Sources};
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage::Folders;
use crate::wording::files;

pub(crate) fn explore(args: &ExploreArgs, language: Language) -> Result<ExitCode, Failure> {
    let Options { size, rule, encoding, .. } = args.board.options();
    // Before the wait for the files, and again once they have told the size.
    let Some(_) = position(args, size.unwrap_or_default(), language) else {
        return Ok(ExitCode::from(BAD_USAGE));
    };
    let paths = Folders::of_platform().archive_unless(&args.paths);
    let explorer = load(&Sources { paths, size, rule, encoding }, language)?;
    let Some(position) = position(args, explorer.size, language) else {
        return Ok(ExitCode::from(BAD_USAGE));
    };
    explorer.omissions.faults(language).for_each(|fault| warn(&fault));
    if let Some((size, rule, count)) = explorer.omissions.other_board() {
        warn(&say!(
            language,
            "left out, as games or libraries for another board: {count}; --size {size} --rule {rule} explores those",
            "有 {count} 个棋局或棋谱库属于另一种棋盘，已略过；可用 --size {size} --rule {rule} 查看"
        ));
    }

    if explorer.has_failed() && explorer.is_empty() {
        return Ok(ExitCode::FAILURE);
    }

    let player = args.player.clone().map(|name| Player { name, color: args.color });
    let answer = explorer.answer(&position, player.as_ref());
    let text = if args.json {
        json(&answer).to_string()
    } else {
        let size = explorer.size;
        let parts = [
            Some(format!("{size}x{size}")),
            rule.map(|rule| language.rule(rule).into()),
            Some(language.turn(position.to_move())),
            player.map(|player| player.words(language)),
        ];
        let title = Vec::from_iter(parts.into_iter().flatten()).join(language.pick(", ", "，"));
        [vec![title], answer.lines(language)].concat().join("\n")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if explorer.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The position after `--moves`, or else a warning.
fn position(args: &ExploreArgs, size: Size, language: Language) -> Option<Position> {
    let Some(moves) = args.moves.as_deref().filter(|moves| !moves.trim().is_empty()) else {
        return Some(Position::new(size));
    };
    let read = Reader::new(moves.as_bytes(), Options::new(Some(size), args.board.rule)).single();
    let complain = |mut error: ReadError| {
        error.line = None;
        if error.cause == Cause::NoGame {
            error.cause = Cause::NotUnderstood(moves.chars().take(16).collect());
        }
        warn(&files::bad_game("--moves".as_ref(), None, &error, language));
    };
    read.map(|record| *record.game.position()).map_err(complain).ok()
}

fn load(sources: &Sources, language: Language) -> Result<Explorer, String> {
    let mut status = StatusLine::new();
    let loaded = Explorer::load(sources, &mut |progress| {
        status.update(|| progress.words(language));
        Continue(())
    });
    loaded.expect("nothing cancels it").map_err(|error| error.words(language))
}

/// The keys for comments and verdicts are there only where a source has them.
fn json(answer: &Answer) -> Value {
    let row = |each: &Move| {
        let mut row = json!({
            "point": each.name(Language::English),
            "games": each.results.games,
            "black": each.results.wins[Color::Black],
            "white": each.results.wins[Color::White],
            "draws": each.results.draws,
            "label": each.label,
        });
        if let Some(comment) = &each.comment {
            row["comment"] = json!(comment);
        }
        match each.verdict {
            Some(Verdict::Win(moves)) => {
                row["verdict"] = json!({ "result": "win", "moves": moves })
            }
            Some(Verdict::Loss(moves)) => {
                row["verdict"] = json!({ "result": "loss", "moves": moves })
            }
            Some(Verdict::Draw) => row["verdict"] = json!({ "result": "draw" }),
            Some(Verdict::Score(score)) => row["verdict"] = json!({ "score": score }),
            None => {}
        }
        row
    };
    let moves = Value::from_iter(answer.moves.iter().map(row));
    let mut all = json!({ "games": answer.results.games, "moves": moves });
    if !answer.comments.is_empty() {
        all["comment"] = json!(answer.comments.join("\n"));
    }
    all
}
