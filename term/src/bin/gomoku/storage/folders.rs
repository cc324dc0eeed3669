//! What folders hold.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use glob::MatchOptions;

/// Those of the formats that are read.
const EXTENSIONS: [&str; 11] =
    ["sgf", "lib", "psq", "txt", "moves", "pos", "sav", "rif", "xml", "pgn", "json"];

/// All that is in a folder, in no order. One that cannot be read is empty.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn is_game_file(path: &Path) -> bool {
    let is_known =
        |own: &std::ffi::OsStr| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known));
    path.extension().is_some_and(is_known) && path.is_file()
}

pub(crate) fn is_database(path: &Path) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case("db"))
}

/// Whether the explorer reads it.
pub(crate) fn is_source(path: &Path) -> bool {
    is_game_file(path) || is_database(path) && path.is_file()
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;

        const HIDDEN: u32 = 2;
        if path.metadata().is_ok_and(|metadata| metadata.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The files that a `FILE|FOLDER` of the command line stands for, which may have wildcards.
/// Anything else is given as it is, so that reading it says what is wrong.
pub(crate) fn game_files(path: &Path) -> Vec<PathBuf> {
    files(path, is_game_file)
}

/// The same, with a folder's databases.
pub(crate) fn source_files(path: &Path) -> Vec<PathBuf> {
    files(path, is_source)
}

/// Without the files that have come before, by whatever path.
pub(crate) fn each_once(paths: impl Iterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    let mut seen = BTreeSet::new();
    paths.filter(move |path| seen.insert(path.canonicalize().unwrap_or(path.clone())))
}

fn files(path: &Path, is_read: fn(&Path) -> bool) -> Vec<PathBuf> {
    let matches = if path.exists() { None } else { matching(path) };
    matches
        .unwrap_or_else(|| vec![path.into()])
        .iter()
        .flat_map(|path| within(path, is_read))
        .collect()
}

/// What `*` and `?` match, if anything. Windows' shells leave that to the program.
fn matching(path: &Path) -> Option<Vec<PathBuf>> {
    // A bracket is part of a name, and `**` is no more than `*`.
    let mut pattern = Vec::from_iter(path.to_str()?.replace('[', "[[]").chars());
    pattern.dedup_by(|this, before| [*this, *before] == ['*'; 2]);
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    let found = glob::glob_with(&String::from_iter(pattern), options).ok()?;
    Some(Vec::from_iter(found.flatten())).filter(|found| !found.is_empty())
}

/// The files to read in a folder and in the folders within it, or else the path itself.
fn within(path: &Path, is_read: fn(&Path) -> bool) -> Vec<PathBuf> {
    if fs::read_dir(path).is_err() {
        return vec![path.into()];
    }
    // A link to a folder could lead in a circle.
    let is_wanted = |path: &PathBuf| is_read(path) || path.is_dir() && !path.is_symlink();
    let mut inside =
        Vec::from_iter(entries(path).filter(|path| !is_hidden(path)).filter(is_wanted));
    inside.sort();
    inside.iter().flat_map(|path| within(path, is_read)).collect()
}

pub(crate) fn newest_first(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(paths);
    paths.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
    paths
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// A text that changes when the file is written.
pub(crate) fn stamp(path: &Path) -> Option<String> {
    let since_1970 = modified(path)?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    Some(format!("{}:{}", path.metadata().ok()?.len(), since_1970.as_nanos()))
}
