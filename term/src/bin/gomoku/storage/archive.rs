//! Finished games, a file each, in the platform's data folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::FileError;
use super::autosave::{modified, unique};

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
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut games: Vec<_> =
        paths.filter(|path| path.extension() == Some("sgf".as_ref()) && path.is_file()).collect();
    games.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
    games
}
