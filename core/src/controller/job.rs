//! A search that can run apart from the controller: later, on a thread, or on another core.

use core::ops::ControlFlow;

use super::club::ClubOnly;
use super::{Choice, Controller, Effect, Notice, View};
use crate::engine::{Engine, Level, Progress, Slot};
use crate::opening::strategy::Strategist;
use crate::opening::{Action, Protocol};
use crate::position::Position;
use crate::rules::Rule;

/// The longest that the computer thinks, however much time it has.
const TIME_LIMIT_MS: u32 = 3000;

/// A search that the controller is waiting for. [`View::job`] has it ready to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// How well to play.
    pub level: Level,
    /// Whether the move is advice for a person rather than the computer's own.
    pub is_hint: bool,
}

/// A [`Request`] with all that its search needs. Jobs that ask the same question are equal, so a
/// search is still wanted as long as [`View::job`] equals its job.
///
/// ```
/// use core::ops::ControlFlow;
/// use gomoku256_core::controller::{Command, Controller, Notice, Settings};
/// use gomoku256_core::engine::Slot;
///
/// let mut controller = Controller::new(Settings::default());
/// controller.apply(Command::Hint);
/// let job = controller.view().job().expect("a hint is wanted");
/// let reply = job.run(&mut [Slot::EMPTY; 512], 7, |_| ControlFlow::Continue(()));
/// controller.answer(&job, reply);
/// assert_eq!(controller.view().notice(), Some(Notice::Hint("h8".parse()?)));
/// # Ok::<(), gomoku256_core::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    request: Request,
    position: Position,
    rule: Rule,
    protocol: ClubOnly<Option<Protocol>>,
}

impl Job {
    /// The level, and whether it is for a hint.
    pub const fn request(&self) -> Request {
        self.request
    }

    /// The board to search.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The rule to search it under.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether an opening rule has a say, so that [`Engine::choose`] alone cannot answer.
    pub fn is_in_opening(&self) -> bool {
        self.protocol.read(Option::is_some)
    }

    /// Searches, as [`Engine::choose`] does with that table, seed and watch.
    pub fn run(
        &self,
        table: &mut [Slot],
        seed: u64,
        watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Option<Action> {
        self.run_on(&mut Engine::new(table, seed), watch)
    }

    /// Searches with an engine that is kept from one job to the next.
    #[inline]
    pub fn run_on(
        &self,
        engine: &mut Engine<'_>,
        mut watch: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Option<Action> {
        let level = self.request.level;
        match self.protocol.read(Option::as_ref) {
            Some(protocol) => Strategist::new(engine, self.rule, level, &mut watch)
                .decide(&self.position, protocol),
            None => engine.choose(&self.position, self.rule, level, watch).map(Action::Place),
        }
    }
}

impl View<'_> {
    /// The search that is wanted now. A dialog or a pause holds it back.
    pub fn request(self) -> Option<Request> {
        let controller = self.controller;
        if self.dialog().is_some() || self.is_hidden() {
            return None;
        }
        match controller.players[self.actor()].level() {
            Some(level) if self.outcome().is_none() => {
                (!controller.computer_paused).then_some(Request { level, is_hint: false })
            }
            _ => controller.wants_hint.then_some(Request { level: Level::Hard, is_hint: true }),
        }
    }

    /// The [`request`](Self::request), ready to run.
    pub fn job(self) -> Option<Job> {
        let (request, position, rule) = (self.request()?, self.position(), self.settings().rule);
        Some(Job { request, position, rule, protocol: ClubOnly::new(|| self.protocol()) })
    }

    /// How long a search that starts now may take: 3 s, or less if the clock needs it.
    pub fn time_to_think_ms(self) -> u32 {
        match (self.terms().clock, self.running_clock().and_then(|color| self.clock(color))) {
            (Some(control), Some(clock)) => control.budget_ms(clock.left_ms).min(TIME_LIMIT_MS),
            _ => TIME_LIMIT_MS,
        }
    }
}

impl Controller {
    /// Takes a job's reply: plays it, or shows it as the hint. A job that is no longer wanted is
    /// dropped. With no reply, the computer pauses, or the hint is given up.
    pub fn answer(&mut self, job: &Job, reply: Option<Action>) -> Option<Effect> {
        self.forget_events();
        if self.view().job() != Some(*job) {
            return None;
        }
        self.wants_hint = false;
        if job.request.is_hint {
            self.advise(reply?);
            return None;
        }
        // A person's six needs its remark to outlive a quick reply. Any other is stale now.
        let follows_person = self.is_human(!self.actor());
        self.notice.take_if(|notice| !(follows_person && *notice == Notice::OverlineDoesNotWin));
        let effect = reply.and_then(|action| self.act(action));
        self.computer_paused = effect.is_none();
        effect
    }

    fn advise(&mut self, action: Action) {
        let choice = match action {
            Action::Place(point) | Action::Offer(point) => {
                self.aim(point);
                self.notice = Some(Notice::Hint(point));
                return;
            }
            Action::Choose(color) => Choice::Color(color),
            Action::Name(count) => Choice::Number(count),
            Action::Pass => return,
        };
        self.select_choice(choice);
        self.notice = Some(Notice::Advice(choice));
    }
}
