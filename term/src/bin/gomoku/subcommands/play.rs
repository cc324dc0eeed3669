//! Starts a game in the front end that suits the terminal.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::ValueEnum;

use crate::cli::{LookArgs, PlayArgs};
use crate::computer::Computer;
use crate::failure::Failure;
use crate::language::Language;
use crate::session::Session;
use crate::storage::{Folders, preferences};
use crate::theme::{self, Depth, Theme};
use crate::{line, screen};

pub(crate) fn play(args: &PlayArgs, language: Language) -> Result<ExitCode, Failure> {
    let computer = Computer::new(args, language)?;
    let is_first_start = is_interactive() && Folders::of_platform().are_unused();
    let mut session = session(args, language)?;
    if is_first_start {
        session.offer_lessons();
    }
    show(session, computer, args.look)
}

/// A game that is kept, if a person is at the terminal.
pub(super) fn session(args: &PlayArgs, language: Language) -> Result<Session, Failure> {
    let (mut session, folders) = (Session::new(args, language)?, Folders::of_platform());
    session.is_at_terminal = is_interactive();
    session.remember_puzzles_in(folders.state.as_deref());
    if is_interactive() {
        session.store_in(folders, args);
    }
    Ok(session)
}

pub(super) fn show(
    session: Session,
    computer: Computer,
    look: LookArgs,
) -> Result<ExitCode, Failure> {
    let depth = if io::stdout().is_terminal() { Depth::of_terminal() } else { Depth::Monochrome };
    let theme = Theme { depth, ascii: look.ascii };
    if is_interactive() && !look.plain && !theme::is_dumb_terminal() {
        return Ok(screen::run(session, computer, theme, look.graphics)?);
    }
    let theme =
        Theme { depth: if theme::has_sequences() { depth } else { Depth::Monochrome }, ..theme };
    line::run(session, computer, theme, is_interactive())?;
    Ok(ExitCode::SUCCESS)
}

/// The language that was last chosen in the menu. A script gets the same on every run.
pub(crate) fn chosen_language() -> Option<Language> {
    let folder = Folders::of_platform().state.filter(|_| is_interactive())?;
    Language::from_str(&preferences::language(&folder)?, true).ok()
}

fn is_interactive() -> bool {
    io::stdout().is_terminal() && io::stdin().is_terminal()
}
