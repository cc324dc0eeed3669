//! The computer's searches, handed out one at a time.

use core::ops::ControlFlow::{self, Break, Continue};

use gomoku256_core::controller::{Job, Request};
use gomoku256_core::opening::Action;

use super::Console;
use crate::CLUB;
use crate::opponent::Opponent;
use crate::paint::Skin;
use crate::scene::PROGRESS_STEPS;

/// A search that a [`Console`] wants. It borrows nothing, so it can go to another task or core.
#[derive(Debug)]
#[must_use = "the console hands out no other search until this one is answered"]
pub struct Search(Job);

/// What a [`Search`] found, for [`Console::answer`].
#[derive(Debug)]
#[must_use = "the console waits for this"]
pub struct Answer {
    job: Job,
    reply: Option<Action>,
}

impl Search {
    /// Searches until the level is done, or `watch` breaks. That is called every 32 nodes, and
    /// should break once [`Console::tick`] has.
    pub fn run(self, engine: &mut impl Opponent, watch: impl FnMut() -> ControlFlow<()>) -> Answer {
        Answer { reply: engine.reply(&self.0, watch), job: self.0 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Thinking {
    /// In place of the controller's own limit.
    chosen_ms: Option<u32>,
    state: State,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Idle,
    Running {
        request: Request,
        started: u32,
        limit_ms: u32,
    },
    /// The search that is out has been told to stop early. Its answer is no good, even if the same
    /// search is wanted again by the time it comes.
    Withdrawn,
}

impl Thinking {
    pub(super) const fn is_busy(&self) -> bool {
        !matches!(self.state, State::Idle)
    }
}

impl<S: Skin> Console<S> {
    /// Sets the most that the computer thinks for a move, which is 3,000 ms at first.
    /// On a clock it takes no more than that, nor than its time allows.
    pub const fn set_thinking_time(&mut self, millis: u32) {
        self.thinking.chosen_ms = Some(millis);
    }

    /// The search that is due, unless one is still out. Its time runs from `millis`.
    pub fn next_search(&mut self, millis: u32) -> Option<Search> {
        self.set_time(millis);
        let view = self.controller.view();
        let job = view.job().filter(|_| !self.thinking.is_busy())?;
        let limit_ms = match self.thinking.chosen_ms {
            Some(chosen) if CLUB && view.running_clock().is_some() => {
                chosen.min(view.time_to_think_ms())
            }
            chosen => chosen.unwrap_or(view.time_to_think_ms()),
        };
        self.thinking.state = State::Running { request: job.request(), started: millis, limit_ms };
        Some(Search(job))
    }

    /// Moves the clocks and the progress bar on, and says whether the search that is out should go on: not once
    /// its time is up, or a player has made it needless. Call it after input, and often meanwhile.
    pub fn tick(&mut self, millis: u32) -> ControlFlow<()> {
        self.set_time(millis);
        let State::Running { started, limit_ms, .. } = self.thinking.state else {
            return Break(());
        };
        let elapsed = millis.wrapping_sub(started);
        if elapsed >= limit_ms {
            return Break(());
        }
        let step = (elapsed / limit_ms.div_ceil(PROGRESS_STEPS.into())) as u8;
        if !S::IS_SLOW && self.activity.progress != step {
            self.activity.progress = step;
            self.needs_drawing = true;
        }
        Continue(())
    }

    /// Plays the move or shows the hint, unless it is no longer wanted.
    #[inline(never)]
    pub fn answer(&mut self, answer: Answer) {
        self.activity.progress = 0;
        if let State::Running { .. } = core::mem::take(&mut self.thinking.state) {
            let effect = self.controller.answer(&answer.job, answer.reply);
            self.follow(effect);
        }
    }

    pub(super) fn withdraw_needless_search(&mut self) {
        if let State::Running { request, .. } = self.thinking.state
            && (self.needs_saving || self.controller.view().request() != Some(request))
        {
            self.thinking.state = State::Withdrawn;
            self.activity.progress = 0;
        }
    }
}
