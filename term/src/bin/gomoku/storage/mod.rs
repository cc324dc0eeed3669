//! Game files on disk: those that people name, the autosave and the archive.

pub(crate) mod archive;
pub(crate) mod autosave;
pub(crate) mod disk;
mod error;
pub(crate) mod folders;
pub(crate) mod preferences;
pub(crate) mod solved;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, io};

use gomoku256::formats::{self, Document, Export, Format, Loss};
use gomoku256::picture;

pub(crate) use disk::Existing;
pub(crate) use error::FileError;

/// What a file is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Game(Format),
    Picture(picture::Format),
    Handout,
}

impl Kind {
    /// What a file's extension asks for.
    pub(crate) fn of(path: &Path) -> Result<Self, FileError> {
        let picture = || picture::Format::from_extension(path).map(Self::Picture);
        let is_page =
            |own: &OsStr| own.eq_ignore_ascii_case("html") || own.eq_ignore_ascii_case("htm");
        let handout = path.extension().is_some_and(is_page).then_some(Self::Handout);
        let kind = Format::from_extension(path).map(Self::Game).or_else(picture).or(handout);
        kind.ok_or_else(|| FileError::UnknownExtension(path.into()))
    }
}

/// Where the program keeps its own files, as far as the platform says.
pub(crate) struct Folders {
    pub(crate) state: Option<PathBuf>,
    pub(crate) archive: Option<PathBuf>,
}

impl Folders {
    pub(crate) fn of_platform() -> Self {
        let folder = |variable, usual: Option<PathBuf>| {
            let chosen = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
            Some(chosen.or(usual)?.join("gomoku256"))
        };
        Self {
            state: folder("XDG_STATE_HOME", dirs::state_dir().or_else(dirs::data_local_dir)),
            archive: folder("XDG_DATA_HOME", dirs::data_dir()).map(|data| data.join("games")),
        }
    }

    /// The paths that were given, or with none the archive. Before the first game is finished there
    /// is no archive, which is no fault.
    pub(crate) fn archive_unless(&self, given: &[PathBuf]) -> Vec<PathBuf> {
        match given {
            [] => Vec::from_iter(self.archive.clone().filter(|folder| folder.exists())),
            given => given.into(),
        }
    }

    /// Whether the program has kept nothing here yet.
    pub(crate) fn are_unused(&self) -> bool {
        self.state.as_deref().is_some_and(|state| folders::entries(state).next().is_none())
    }
}

/// A path whose `~/` no shell has expanded.
pub(crate) fn with_home(name: &str) -> PathBuf {
    let rest = name.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
    match (rest, env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// A file's bytes; `-` is standard input, and a link is its own content.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    match path.to_str().filter(|text| formats::is_link(text) && !path.exists()) {
        Some(link) => Ok(link.into()),
        None => disk::read(path).map_err(|error| FileError::Read(path.into(), error)),
    }
}

/// What would be written to a file, so that its losses can be named first.
pub(crate) fn export(
    path: &Path,
    document: &Document,
    format: Format,
    existing: Existing,
) -> Result<Export, FileError> {
    let export = document.write(format).map_err(|error| FileError::Unfit(path.into(), error))?;
    check(path, existing)?;
    Ok(export)
}

/// Says in advance what would rule a write out.
pub(crate) fn check(path: &Path, existing: Existing) -> Result<(), FileError> {
    disk::inspect(path, existing).map(drop).map_err(|error| not_written(path, error, existing))
}

/// Writes a file, all or nothing.
pub(crate) fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    disk::write(path, bytes, existing).map_err(|error| not_written(path, error, existing))
}

/// Writes one of the program's own files, and its folder if need be.
fn keep(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // If this fails, so does the write, which says why.
    let _ = path.parent().map(std::fs::create_dir_all);
    write(path, bytes, Existing::Replace)
}

fn not_written(path: &Path, error: io::Error, existing: Existing) -> FileError {
    match error.kind() {
        io::ErrorKind::AlreadyExists if existing == Existing::Keep => {
            FileError::Exists(path.into())
        }
        _ => FileError::Write(path.into(), error),
    }
}

/// Whether the game that was read may not be the one that the file's writer meant.
pub(crate) fn casts_doubt(loss: Loss) -> bool {
    matches!(loss, Loss::StrayMoves | Loss::UnknownRule)
}
