//! How an engine is started.

use std::fmt;
use std::str::FromStr;

/// A program and its arguments. Quotes keep spaces in a word, and no shell ever sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

/// Why a text is no [`CommandLine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandLineError {
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("no program is named")]
    Empty,
}

impl FromStr for CommandLine {
    type Err = CommandLineError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let text = if cfg!(windows) { &text.replace('\\', r"\\") } else { text };
        let mut words = shlex::split(text).ok_or(CommandLineError::OpenQuote)?.into_iter();
        let program = words.next().ok_or(CommandLineError::Empty)?;
        Ok(Self { program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.program)?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
    }
}
