//! Finished games, a file each, in the platform's data folder.

use std::path::{Path, PathBuf};

use gomoku256::formats::{NodeId, Options, Reader, Tree};
use gomoku256_core::Color;
use gomoku256_core::controller::Name;

use super::autosave::unique;
use super::{FileError, folders};

/// So many of the latest games are read for their players' names.
const GAMES_FOR_NAMES: usize = 200;

/// A name for a game that starts now. A game that ends again after an undo keeps its file.
pub(crate) fn new_name() -> String {
    format!("{}-{:04x}", chrono::Local::now().format("%Y-%m-%d-%H%M%S"), unique() as u16)
}

/// Whether a name could come from [`new_name`], and so leads to no other file.
pub(crate) fn is_name(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

pub(crate) fn today() -> String {
    chrono::Local::now().format("%Y-%m-%d").to_string()
}

pub(crate) fn store(folder: Option<&Path>, name: &str, sgf: &[u8]) -> Result<(), FileError> {
    super::keep(&folder.ok_or(FileError::NoPlace)?.join(name).with_extension("sgf"), sgf)
}

/// The games, newest first.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    folders::newest_first(folders::entries(folder).filter(|path| folders::is_game_file(path)))
}

/// A stored file's first game, if it can be read.
pub(crate) fn read(path: &Path) -> Option<Tree> {
    Reader::new(&super::read(path).ok()?, Options::default()).next_tree()?.ok()
}

/// The names that have been played under, the latest first.
pub(crate) fn names(folder: &Path) -> Vec<Name> {
    let mut names = Vec::new();
    for game in list(folder).iter().take(GAMES_FOR_NAMES).filter_map(|path| read(path)) {
        for color in Color::ALL {
            let name = game.properties(NodeId::ROOT).name(color).as_deref().and_then(Name::lossy);
            names.extend(name.filter(|name| !names.contains(name)));
        }
    }
    names
}
