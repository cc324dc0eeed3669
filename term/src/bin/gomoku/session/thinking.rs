//! What the session wants of the computer, and what becomes of the answers.

use gomoku256_core::Color;
use gomoku256_core::controller::{Command, Job, Notice, Player};
use gomoku256_core::engine::Progress;
use gomoku256_core::opening::Action;

use super::call::Call;
use super::clock::Stopwatch;
use super::mode::Mode;
use super::{Handled, Refused, Session};
use crate::cli::Guest;
use crate::coach::hint::Hint;
use crate::computer::{Finding, Pace, Work};
use crate::language::say;

impl Session {
    /// The work that is wanted now. An analysis only fills the time that nothing else needs.
    pub(crate) fn work(&self) -> Option<Work> {
        self.awaited_work().or_else(|| self.analysis_work())
    }

    /// The work that typed moves wait for.
    pub(crate) fn awaited_work(&self) -> Option<Work> {
        let Some(job) = self.job() else {
            return match &self.mode {
                Mode::Puzzle(puzzles) => puzzles.work().filter(|_| !self.is_held()),
                Mode::Play | Mode::Study(_) | Mode::Setup(_) => {
                    self.review_work().or_else(|| self.reading_work())
                }
            };
        };
        Some(match self.guest(self.view().actor()) {
            _ if job.is_in_opening() => Work::Move(job),
            _ if job.request().is_hint => Work::Hint(job),
            Some(guest) => Work::GuestMove(job, guest.clone(), Box::new(self.game().clone())),
            None => Work::Move(job),
        })
    }

    /// The move or the hint that is wanted for the position shown.
    pub(crate) fn job(&self) -> Option<Job> {
        self.board().job().filter(|_| !self.is_held())
    }

    /// Whether a dialog, a menu or the pause makes the computer wait.
    fn is_held(&self) -> bool {
        self.is_menu_open || !self.is_on_board()
    }

    /// Whether the computer is let think about its move in the game.
    pub(super) fn is_thinking(&self) -> bool {
        self.job().is_some_and(|job| !job.request().is_hint)
    }

    /// Starts the computer's clock afresh, since saving and drawing are not its thinking.
    pub(crate) fn begin_work(&mut self) -> Pace {
        if self.is_thinking() {
            self.stopwatch = Stopwatch::start();
        }
        Pace::of(self.board())
    }

    /// How far the awaited search has come.
    pub(crate) fn progress(&self) -> Option<&Progress> {
        let (work, progress) = self.progress.as_ref()?;
        (self.awaited_work().as_ref() == Some(work)).then_some(progress)
    }

    /// Takes a finding, unless its work is no longer wanted.
    pub(crate) fn take(&mut self, work: &Work, finding: Finding) {
        self.tick();
        if self.work().as_ref() == Some(work) {
            let handled = self.take_wanted(work, finding);
            self.report(handled);
        }
    }

    fn take_wanted(&mut self, work: &Work, finding: Finding) -> Handled {
        self.progress = None;
        match (work, finding) {
            (_, Finding::Progress(progress)) => self.progress = Some((work.clone(), progress)),
            (
                Work::Move(job) | Work::GuestMove(job, ..) | Work::Hint(job),
                Finding::Reply(reply),
            ) => self.take_reply(job, reply)?,
            (Work::GuestMove(job, guest, _), Finding::Trouble(trouble)) => {
                self.take_reply(job, None)?;
                return Err(Refused(say!(
                    self.language,
                    "Paused: {}. Enter starts it again.",
                    "已暂停：{}。按回车重新启动它。",
                    trouble.words(guest, self.language)
                )));
            }
            (Work::Hint(job), Finding::Hint(hint)) => {
                self.board_mut().answer(job, Some(Action::Place(hint.point)));
                self.show_hint(&hint);
            }
            (Work::Analysis(subject), Finding::Lines { report, is_last }) => {
                self.take_lines(*subject, *report, is_last)
            }
            (Work::Review(_), Finding::Reviewed { done, all }) => {
                self.take_review_progress(done, all)
            }
            (Work::Review(_), Finding::Review(review)) => self.take_review(*review),
            (Work::Read(_), Finding::Reading(progress)) => self.take_reading_progress(progress),
            (Work::Read(_), Finding::Read(read)) => self.take_explorer(read)?,
            (Work::Task(_), Finding::Task(task)) => self.take_task(task),
            (Work::Judge(..), Finding::Verdict(verdict)) => self.take_verdict(verdict)?,
            (Work::Solution(..), Finding::Solution(solution)) => self.take_solution(solution),
            (_, other) => debug_assert!(false, "{other:?} does not answer {work:?}"),
        }
        Ok(())
    }

    /// With no reply, the computer pauses, or gives up the hint.
    fn take_reply(&mut self, job: &Job, reply: Option<Action>) -> Handled {
        let who = self.language.seat(self.view(), self.view().actor());
        if self.board().notice() == Some(Notice::ComputersTurn) {
            self.remarks.clear();
        }
        self.control_board(Call::Reply(job, reply))?;
        let is_decision = |action: &Action| action.turn().is_none() && !job.request().is_hint;
        if let Some(decision) = reply.filter(is_decision) {
            let words = self.language.decision_by(&who, decision);
            self.note(words + self.language.pick(".", "。"));
        }
        Ok(())
    }

    pub(super) fn show_hint(&mut self, hint: &Hint) {
        let (point, why) = (hint.point, hint.why(self.language));
        self.board_mut().apply(Command::Aim(point));
        self.note(say!(self.language, "Hint: {point}. {why}", "提示：{point}。{why}"));
    }

    /// The engine that holds a colour. One that was renamed in the form is the first.
    fn guest(&self, color: Color) -> Option<&Guest> {
        let named = self.guests.iter().find(|guest| Some(&guest.name) == self.view().name(color));
        named
            .or(self.guests.first())
            .filter(|_| self.view().settings().players[color] == Player::External)
    }
}
