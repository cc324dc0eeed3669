//! `gomoku review`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use gomoku256::formats::{Export, Format, NodeId};
use gomoku256_core::Color;
use gomoku256_core::record::MoveList;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::chosen::Chosen;
use super::status::StatusLine;
use super::warn;
use crate::cli::ReviewArgs;
use crate::coach::review::{Mark, Review, ReviewedMove, annotate, default_budget, percent};
use crate::coach::{self, Budget};
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage::{self, Existing, FileError, disk};
use crate::wording::files;

pub(crate) fn review(args: &ReviewArgs, language: Language) -> Result<ExitCode, Failure> {
    let mut chosen = Chosen::read(&args.file, args.board, args.game, language)?;
    let out = args.out.as_deref().map(|path| Out::new(path, args.force, language));
    // Nobody should wait for a review to learn that it cannot be saved.
    out.iter().try_for_each(|out| out.export(&chosen).map(drop))?;

    let game = chosen.tree().game().game;
    let budget = args.seconds.map_or_else(|| default_budget(&game), Budget::Time);
    let mut status = StatusLine::new();
    let review = coach::review::review(&game, budget, &mut coach::empty_table(), |done, of| {
        status.update(|| say!(language, "position {done} of {of}", "第 {done} 个局面，共 {of} 个"));
        ControlFlow::Continue(())
    });
    drop(status);
    let Some(review) = review else { return Ok(ExitCode::FAILURE) };

    let saved = out.as_ref().map_or(Ok(()), |out| out.write(&mut chosen, &review));
    if !out.is_some_and(|out| disk::is_standard_stream(out.path)) {
        let text = if args.json { json(&review).to_string() } else { text(&review, language) };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(saved.map(|()| ExitCode::SUCCESS)?)
}

/// Where the annotated file goes.
struct Out<'a> {
    path: &'a Path,
    existing: Existing,
    language: Language,
}

impl<'a> Out<'a> {
    const fn new(path: &'a Path, force: bool, language: Language) -> Self {
        Self { path, existing: if force { Existing::Replace } else { Existing::Keep }, language }
    }

    fn export(&self, chosen: &Chosen) -> Result<Export, FileError> {
        let format = Format::from_extension(self.path).unwrap_or(Format::Sgf);
        storage::export(self.path, &chosen.document, format, self.existing)
    }

    fn write(&self, chosen: &mut Chosen, review: &Review) -> Result<(), FileError> {
        let path: Vec<_> = chosen.tree().main_line(NodeId::ROOT).collect();
        annotate(chosen.tree_mut(), &path, review, self.language);
        let export = self.export(chosen)?;
        files::dropped(self.path, &export.dropped, self.language).inspect(|note| warn(note));
        storage::write(self.path, &export.bytes, self.existing)
    }
}

fn text(review: &Review, language: Language) -> String {
    if review.moves.is_empty() {
        return say!(language, "There are no moves to review.", "没有可复盘的着法。");
    }
    let mut lines = vec![say!(language, "Move          Black", "着法       黑方胜率")];
    lines.extend(review.moves.iter().map(|each| row(each, language)));
    lines.push(String::new());
    lines.extend(Color::ALL.into_iter().filter_map(|color| review.summary(color, language)));
    lines.extend(review.why_lost(language));
    let punishment = review.losing_move.as_ref().map(|losing| &losing.punishment.line);
    lines.extend(
        punishment
            .filter(|line| !line.is_empty())
            .map(|line| say!(language, "The forced line: {}", "必胜着法：{}", MoveList(line))),
    );
    lines.join("\n")
}

fn row(each: &ReviewedMove, language: Language) -> String {
    let stone = match each.color {
        Color::Black => language.pick("B", "黑"),
        Color::White => language.pick("W", "白"),
    };
    let sign = each.mark.map_or("", |mark| mark.annotation().sign());
    let played = format!("{:3} {stone} {}{sign}", each.number, each.played(language));
    let padding = " ".repeat(14_usize.saturating_sub(played.width()));
    let mut row = format!("{played}{padding}{:>5}", percent(each.black_after));
    if each.mark.is_some() {
        row += &format!("  {}", each.verdict(language));
    }
    if let Some(proof) = each.missed_win().filter(|proof| proof.win_in > 1) {
        row += &format!("\n{:21}{}", "", MoveList(&proof.line));
    }
    row
}

fn json(review: &Review) -> Value {
    let moves = review.moves.iter().map(|each| {
        json!({
            "number": each.number,
            "point": each.played(Language::English),
            "black_chance": f64::from(each.black_after) / 1000.0,
            "best": each.best().map(|point| point.to_string()),
            "mark": each.mark.map(Mark::name),
        })
    });
    let [black, white] = Color::ALL
        .map(|color| review.accuracy[color].map(|accuracy| (accuracy * 10.0).round() / 10.0));
    json!({
        "moves": moves.collect::<Value>(),
        "losing_move": review.losing_move.as_ref().map(|losing| losing.number),
        "held": review.losing_move.as_ref().and_then(|losing| Some(losing.held_by?.to_string())),
        "accuracy": { "black": black, "white": white },
    })
}
