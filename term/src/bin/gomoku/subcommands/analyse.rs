//! `gomoku analyse`.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use gomoku256::formats::{NodeId, Tree};
use gomoku256_core::engine::{Engine, Limits, Line, Report, Score};
use gomoku256_core::record::MoveList;
use gomoku256_core::{Game, Point};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::chosen::Chosen;
use super::status::StatusLine;
use super::{moves_in, up_to_move};
use crate::cli::AnalyseArgs;
use crate::coach::empty_table;
use crate::coach::review::percent;
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::wording::printable;

const DEFAULT_TIME: Duration = Duration::from_secs(3);

pub(crate) fn analyse(args: &AnalyseArgs, language: Language) -> Result<ExitCode, Failure> {
    let chosen = Chosen::read(&args.file, args.board, args.game, language)?;
    let game = position(chosen.tree(), args, language)?;
    let report = search(&game, args, language);
    let text = if args.json { json(&report).to_string() } else { text(&game, &report, language) };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// The game up to the position that is asked for, without its stated result.
fn position(tree: &Tree, args: &AnalyseArgs, language: Language) -> Result<Game, String> {
    let name = printable(&args.file);
    let count = args.after.unwrap_or_else(|| moves_in(tree));
    let line = up_to_move(&args.file, tree, count, language)?;
    let game = line.line(line.main_line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)).game;
    if game.outcome().is_some() {
        return Err(say!(
            language,
            "{name}: the game is over after move {count}; give an earlier --move, or use review",
            "{name}：棋局在第 {count} 手后已经结束；请用 --move 指定更早的局面，或使用 review"
        ));
    }
    Ok(game)
}

fn search(game: &Game, args: &AnalyseArgs, language: Language) -> Report {
    let mut limits = Limits::default();
    limits.lines = args.lines.into();
    limits.nodes = args.nodes.map_or(u64::MAX, NonZeroU64::get);
    let time = args.nodes.map_or(args.seconds.unwrap_or(DEFAULT_TIME), |_| Duration::MAX);
    let mut table = empty_table();
    let (start, mut status) = (Instant::now(), StatusLine::new());
    Engine::new(&mut table, 0).analyse(game.position(), game.rule(), limits, |report| {
        status.update(|| effort(report, language));
        if start.elapsed() < time { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

fn effort(report: &Report, language: Language) -> String {
    let (depth, nodes) = (report.depth(), report.nodes());
    say!(language, "depth {depth}, {nodes} positions", "深度 {depth}，{nodes} 个局面")
}

fn text(game: &Game, report: &Report, language: Language) -> String {
    let figure = |line: &Line| match line.score {
        Score::WinIn(moves) => say!(language, "wins in {moves}", "{moves} 步胜"),
        Score::LossIn(moves) => say!(language, "loses in {moves}", "{moves} 步负"),
        Score::Estimate(_) => percent(line.score.chance_per_mille()),
    };
    let figures: Vec<_> = report.lines().iter().map(figure).collect();
    let width = figures.iter().fold(0, |width, figure| figure.width().max(width));
    let turn = language.turn(game.position().to_move());
    let mut text = say!(language, "{turn} ({})", "{turn}（{}）", effort(report, language));
    for (line, figure) in report.lines().iter().zip(figures) {
        let padding = " ".repeat(width - figure.width());
        text += &format!("\n{padding}{figure}  {}", MoveList(&line.moves));
    }
    text
}

fn json(report: &Report) -> Value {
    let line = |line: &Line| {
        let moves: Value = line.moves.iter().map(Point::to_string).collect();
        let chance = f64::from(line.score.chance_per_mille()) / 1000.0;
        let win_in = match line.score {
            Score::WinIn(moves) => Some(i16::from(moves)),
            Score::LossIn(moves) => Some(-i16::from(moves)),
            Score::Estimate(_) => None,
        };
        json!({ "moves": moves, "chance": chance, "win_in": win_in })
    };
    let lines: Value = report.lines().iter().map(line).collect();
    json!({ "lines": lines, "depth": report.depth(), "nodes": report.nodes() })
}
