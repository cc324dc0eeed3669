//! How a command fails.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::language::{Language, say};
use crate::session::Refused;
use crate::storage::FileError;
use crate::wording::files;

/// Why a command stopped. Bad usage never gets this far: clap exits with status 2.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad input, already worded in the user's language.
    Message(String),
    File(FileError),
    /// An error on the terminal or a standard stream.
    Stream(io::Error),
}

impl Failure {
    /// Tells the user, and gives the exit status. A reader that has gone away is no failure.
    pub(crate) fn report(self, language: Language) -> ExitCode {
        let message = match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => {
                say!(language, "input or output failed: {error}", "输入或输出失败：{error}")
            }
            Self::File(error) => files::error(&error, language),
            Self::Message(message) => message,
        };
        // If standard error is closed too, the status is all that is left to say it with.
        let _ = writeln!(io::stderr(), "gomoku: {message}");
        #[cfg(windows)]
        crate::console::hold_open(language);
        ExitCode::FAILURE
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<Refused> for Failure {
    fn from(Refused(reason): Refused) -> Self {
        Self::Message(reason)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}
