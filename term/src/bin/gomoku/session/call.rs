//! The three things that a controller is told, and its notices in words.

use gomoku256_core::controller::{Command, Controller, Effect, Job, Notice};
use gomoku256_core::opening::Action;

use super::{Refused, Remark};
use crate::language::Language;

#[derive(Clone, Copy)]
pub(super) enum Call<'a> {
    Command(Command),
    Reply(&'a Job, Option<Action>),
    /// So many milliseconds have passed.
    Time(u32),
}

impl Call<'_> {
    /// The effect and any remark. A notice with no effect is a refusal.
    pub(super) fn make(
        self,
        controller: &mut Controller,
        language: Language,
    ) -> Result<(Option<Effect>, Option<Remark>), Refused> {
        // Only a command clears the last notice, which has been told already.
        let old = controller.view().notice();
        let (effect, told) = match self {
            Self::Command(command) => (controller.apply(command), None),
            Self::Reply(job, reply) => (controller.answer(job, reply), old),
            Self::Time(elapsed_ms) => (controller.pass_time(elapsed_ms), old),
        };
        let Some(notice) = controller.view().notice().filter(|&notice| Some(notice) != told) else {
            return Ok((effect, None));
        };
        let text = language.notice(notice, controller.view());
        let remark = match notice {
            Notice::TimeIsLow(_) => Remark::warning(text),
            Notice::Hint(_) | Notice::Advice(_) => Remark::note(text),
            _ if effect.is_some() => Remark::note(text),
            _ => return Err(Refused(text)),
        };
        Ok((effect, Some(remark)))
    }
}
