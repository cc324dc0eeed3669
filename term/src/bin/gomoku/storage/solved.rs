//! The puzzles that have been solved: an id a line, the latest last.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{FileError, keep};

#[derive(Default)]
pub(crate) struct Solved {
    file: Option<PathBuf>,
    solved: Vec<String>,
}

impl Solved {
    pub(crate) fn in_folder(folder: Option<&Path>) -> Self {
        Self { file: folder.map(|folder| folder.join("puzzles.txt")), solved: Vec::new() }
    }

    /// What cannot be read is reported at the first write, which it also holds back.
    pub(crate) fn refresh(&mut self) {
        let _ = self.read();
    }

    /// When a puzzle was solved, as a number that only grows.
    pub(crate) fn solved_at(&self, id: &str) -> Option<usize> {
        self.solved.iter().rposition(|solved| solved == id)
    }

    pub(crate) fn add(&mut self, id: &str) -> Result<(), FileError> {
        // Another copy of the program may have added its own.
        let read = self.read();
        self.solved.retain(|solved| solved != id);
        self.solved.push(id.into());
        let Some(file) = &self.file else { return Ok(()) };
        read.map_err(|error| FileError::Read(file.clone(), error))?;
        keep(file, (self.solved.join("\n") + "\n").as_bytes())
    }

    fn read(&mut self) -> std::io::Result<()> {
        match self.file.as_ref().map(fs::read) {
            Some(Ok(bytes)) => {
                let text = String::from_utf8_lossy(&bytes);
                self.solved = text
                    .trim_start_matches('\u{feff}')
                    .split_whitespace()
                    .map(Into::into)
                    .collect();
            }
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(error),
            Some(Err(_)) | None => {}
        }
        Ok(())
    }
}
