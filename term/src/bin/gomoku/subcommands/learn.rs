//! `gomoku learn`.

use std::process::ExitCode;

use super::play;
use crate::cli::{LearnArgs, PlayArgs};
use crate::computer::Computer;
use crate::failure::Failure;
use crate::language::Language;

/// `home` is the game that leaving the lessons goes to.
pub(crate) fn learn(
    args: &LearnArgs,
    home: &PlayArgs,
    language: Language,
) -> Result<ExitCode, Failure> {
    let mut session = play::session(home, language)?;
    session.begin_lessons(args.lesson.map(usize::from), false)?;
    play::show(session, Computer::new(home, language)?, args.look)
}
