//! A file for each subcommand, and one for a game with none.

mod analyse;
mod chosen;
mod convert;
mod explore;
mod judge;
mod learn;
mod play;
mod puzzle;
mod review;
mod solve;
mod standings;
mod status;

use std::io::{self, Write};
use std::path::Path;

use gomoku256::formats::{NodeId, Tree};

pub(crate) use analyse::analyse;
pub(crate) use convert::convert;
pub(crate) use explore::explore;
pub(crate) use judge::judge;
pub(crate) use learn::learn;
pub(crate) use play::{chosen_language, play};
pub(crate) use puzzle::puzzle;
pub(crate) use review::review;
pub(crate) use solve::solve;
pub(crate) use standings::standings;

use crate::language::{Language, say};
use crate::wording::printable;

/// The exit status for options that make no sense, as clap has it.
const BAD_USAGE: u8 = 2;

/// Writes a line to standard error. If that is closed, there is nobody to tell.
fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("gomoku: {message}\n").as_bytes());
}

/// A game's main line up to `--move`. The error is worded.
fn up_to_move(path: &Path, game: &Tree, count: usize, language: Language) -> Result<Tree, String> {
    game.up_to_move(count).ok_or_else(|| {
        let (name, moves) = (printable(path), moves_in(game));
        say!(
            language,
            "{name}: there is no move {count}; the game has {moves}",
            "{name}：没有第 {count} 手；本局共 {moves} 手"
        )
    })
}

fn moves_in(game: &Tree) -> usize {
    game.main_line(NodeId::ROOT).filter_map(|node| game.mover(node)).count()
}
