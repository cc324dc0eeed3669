//! The language that was last chosen in the menu, as its name in a file beside the autosave.

use std::fs;
use std::path::Path;

use super::keep;

const FILE: &str = "language.txt";

pub(crate) fn language(folder: &Path) -> Option<String> {
    Some(fs::read_to_string(folder.join(FILE)).ok()?.trim_start_matches('\u{feff}').trim().into())
}

/// Nothing depends on it, so a failure is passed over.
pub(crate) fn set_language(folder: &Path, name: &str) {
    let _ = keep(&folder.join(FILE), format!("{name}\n").as_bytes());
}
