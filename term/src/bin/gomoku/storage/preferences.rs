//! What was last chosen in the game, in text files beside the autosave. Nothing depends on them, so
//! a failure is passed over.

use std::fs;
use std::path::{Path, PathBuf};

use super::keep;

/// The language's name.
const LANGUAGE: &str = "language.txt";
/// The explorer's sources, a path on each line.
const SOURCES: &str = "sources.txt";

pub(crate) fn language(folder: &Path) -> Option<String> {
    lines(folder, LANGUAGE).into_iter().next()
}

pub(crate) fn set_language(folder: &Path, name: &str) {
    set_lines(folder, LANGUAGE, [name]);
}

pub(crate) fn sources(folder: &Path) -> Vec<PathBuf> {
    lines(folder, SOURCES).into_iter().map(PathBuf::from).collect()
}

/// A path that is no line of text is not remembered.
pub(crate) fn set_sources(folder: &Path, paths: &[PathBuf]) {
    let texts = paths.iter().filter_map(|path| path.to_str());
    set_lines(folder, SOURCES, texts.filter(|text| !text.contains('\n')));
}

fn lines(folder: &Path, file: &str) -> Vec<String> {
    let text = fs::read_to_string(folder.join(file)).unwrap_or_default();
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).map(Into::into).collect()
}

fn set_lines<'a>(folder: &Path, file: &str, lines: impl IntoIterator<Item = &'a str>) {
    let text = String::from_iter(lines.into_iter().flat_map(|line| [line, "\n"]));
    let _ = keep(&folder.join(file), text.as_bytes());
}
