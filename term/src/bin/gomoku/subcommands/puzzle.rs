//! `gomoku puzzle`.

use std::path::Path;
use std::process::ExitCode;

use gomoku256::formats::{Document, Reader};

use super::play;
use crate::cli::{BoardArgs, PlayArgs, PuzzleArgs};
use crate::coach::puzzle::{self, Puzzle};
use crate::computer::Computer;
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage;
use crate::wording::{files, printable};

/// `home` is the game that leaving the puzzles goes to.
pub(crate) fn puzzle(
    args: &PuzzleArgs,
    home: &PlayArgs,
    language: Language,
) -> Result<ExitCode, Failure> {
    let (puzzles, warnings) = match &args.file {
        Some(path) => read(path, args.board, language)?,
        None => (built_in(args.board, language)?, Vec::new()),
    };
    let mut session = play::session(home, language)?;
    session.begin_puzzles(puzzles, false)?;
    warnings.into_iter().for_each(|warning| session.warn(warning));
    play::show(session, Computer::new(home, language)?, args.look)
}

/// Those of the size and rule that are asked for. The error is worded.
fn built_in(board: BoardArgs, language: Language) -> Result<Vec<Puzzle>, String> {
    let mut puzzles = puzzle::built_in();
    puzzles.retain(|puzzle| {
        board.rule.is_none_or(|rule| rule == puzzle.rule)
            && board.size.is_none_or(|size| size == puzzle.position.size())
    });
    if puzzles.is_empty() {
        return Err(say!(
            language,
            "no built-in puzzle has that size and rule; leave --size out, and take freestyle or renju",
            "内置题库没有这种路数和规则的题；请去掉 --size，规则用 freestyle 或 renju"
        ));
    }
    Ok(puzzles)
}

/// A file's puzzles, and what is wrong with the rest of it.
fn read(
    path: &Path,
    board: BoardArgs,
    language: Language,
) -> Result<(Vec<Puzzle>, Vec<String>), Failure> {
    let bytes = storage::read(path)?;
    let reader = Reader::new(&bytes, board.options());
    let mut warnings = Vec::from_iter(files::encoding(path, reader.encoding(), language));
    let bad_game = |number, error: &_| files::bad_game(path, number, error, language);
    let document = Document::read(reader).map_err(|error| bad_game(None, &error))?;
    let (games, puzzles) = (document.games(), puzzle::of_document(&document));
    let faults = games.iter().zip(1..).filter_map(|(game, number)| Some((number, game.fault()?)));
    let first_fault =
        faults.chain(document.damage().map(|damage| (games.len() + 1, damage))).next();
    let fault = first_fault
        .map(|(number, fault)| bad_game((games.len() > 1 || number > 1).then_some(number), fault));
    if puzzles.is_empty() {
        let name = printable(path);
        return Err(fault
            .unwrap_or_else(|| {
                say!(
                    language,
                    "{name} has no position to play from: a puzzle needs stones, and no five yet",
                    "{name} 里没有可做的局面：题目要有棋子，且尚未连成五子"
                )
            })
            .into());
    }
    warnings.extend(fault);
    Ok((puzzles, warnings))
}
