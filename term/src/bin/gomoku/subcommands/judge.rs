//! `gomoku judge`. Its lines are for programs to read, so they are the same in every language.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use gomoku256::formats::{Cause, Options, Reader};
use gomoku256_core::{Color, Foul, Outcome};

use super::warn;
use crate::cli::JudgeArgs;
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage::{self, casts_doubt, folders};
use crate::wording::{files, printable};

pub(crate) fn judge(args: &JudgeArgs, language: Language) -> Result<ExitCode, Failure> {
    let options = args.board.options();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut all_valid = true;
    let judged = args.files.iter().try_for_each(|path| {
        let files = folders::game_files(path);
        if files.is_empty() {
            all_valid = false;
            out.flush()?;
            let name = printable(path);
            warn(&say!(language, "{name} has no game file in it", "{name} 里没有棋谱文件"));
        }
        files
            .iter()
            .try_for_each(|path| judge_file(path, options, &mut all_valid, &mut out, language))
    });
    match judged.and_then(|()| out.flush()) {
        // A reader that has gone away does not make the games so far valid.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if all_valid { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

/// Clears `all_valid` at an invalid game. Flushes before a warning, to keep it beside its line.
fn judge_file(
    path: &Path,
    options: Options,
    all_valid: &mut bool,
    out: &mut impl Write,
    language: Language,
) -> io::Result<()> {
    let name = printable(path);
    let bytes = match storage::read(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            *all_valid = false;
            writeln!(out, "{name}\tinvalid\tunreadable\t0")?;
            out.flush()?;
            warn(&files::error(&error, language));
            return Ok(());
        }
    };
    let mut reader = Reader::new(&bytes, options);
    let mut warnings = Vec::from_iter(files::encoding(path, reader.encoding(), language));
    for number in 1.. {
        let Some(game) = reader.next() else { break };
        let among_several = (number > 1 || reader.has_more()).then_some(number);
        match game {
            Ok(mut record) => {
                let (outcome, moves) = (record.game.outcome(), record.game.moves().len());
                writeln!(out, "{name}\t{}\t{}\t{moves}", result(outcome), reason(outcome))?;
                record.skipped.retain(|&loss| casts_doubt(loss));
                warnings.extend(files::about_record(path, among_several, &record, language));
            }
            Err(error) => {
                *all_valid = false;
                let sound_moves = error.move_number.map_or(0, |number| number - 1);
                writeln!(out, "{name}\tinvalid\t{}\t{sound_moves}", fault(&error.cause))?;
                warnings.push(files::bad_game(path, among_several, &error, language));
            }
        }
        for warning in warnings.drain(..) {
            out.flush()?;
            warn(&warning);
        }
    }
    Ok(())
}

fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(Outcome::winner) {
        Some(Some(Color::Black)) => "black",
        Some(Some(Color::White)) => "white",
        Some(None) => "draw",
        None => "unfinished",
    }
}

fn reason(outcome: Option<Outcome>) -> &'static str {
    let Some(outcome) = outcome else { return "-" };
    match outcome {
        Outcome::Five { .. } => "five",
        Outcome::FullBoard => "full-board",
        Outcome::NoMove | Outcome::NoBlock => "no-move",
        Outcome::Passes => "passes",
        Outcome::Foul(foul) => match foul {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double-four",
            Foul::DoubleThree => "double-three",
        },
        Outcome::Resignation { .. } => "resign",
        Outcome::Recorded { .. } => "recorded",
        _ => "-",
    }
}

fn fault(cause: &Cause) -> &'static str {
    match cause {
        Cause::Occupied(_) => "occupied",
        Cause::OffBoard { .. } => "off-board",
        Cause::AfterEnd(_) => "after-end",
        Cause::OutOfTurn(_) => "pass",
        Cause::UnsupportedSize { .. } => "unsupported-size",
        Cause::TooLarge
        | Cause::UnpacksTooLarge
        | Cause::Database
        | Cause::NoDatabase
        | Cause::TooDeep
        | Cause::TooMany
        | Cause::Empty
        | Cause::NoGame
        | Cause::OtherGame(_)
        | Cause::Unclosed(_)
        | Cause::NotUnderstood(_)
        | Cause::LoneNumber
        | Cause::LateSetup
        | Cause::CutShort
        | Cause::Damaged => "unreadable",
        _ => "-",
    }
}
