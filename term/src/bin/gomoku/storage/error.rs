//! Why a file was not read or written. `wording::files` puts it into words.

use std::io;
use std::path::PathBuf;

use gomoku256::formats::{ReadError, WriteError};

#[derive(Debug)]
pub(crate) enum FileError {
    Read(PathBuf, io::Error),
    /// The file is as it was.
    Write(PathBuf, io::Error),
    /// Ask, and write again with [`Existing::Replace`](super::Existing::Replace).
    Exists(PathBuf),
    /// The file was read, but holds no game.
    NoGame(PathBuf, ReadError),
    /// The format cannot hold the game.
    Unfit(PathBuf, WriteError),
    UnknownExtension(PathBuf),
    /// The platform names no folder for the program's own files, or every autosave slot is taken.
    NoPlace,
}
