//! Live analysis of whatever position is shown.

use gomoku256_core::Bitboard;
use gomoku256_core::engine::Report;
use gomoku256_core::opening;

use super::questions::Question;
use super::{Handled, Session};
use crate::computer::{Subject, Work};

#[derive(Default)]
pub(super) struct Analysis {
    pub(super) is_on: bool,
    found: Option<Found>,
}

struct Found {
    subject: Subject,
    report: Report,
    is_last: bool,
}

impl Session {
    pub(crate) fn is_analysing(&self) -> bool {
        self.table().analysis.is_on
    }

    pub(crate) fn toggle_analysis(&mut self) -> Handled {
        if !self.is_analysing() && self.is_contest() {
            self.ask(Question::Analyse);
        } else {
            self.set_analysis(!self.is_analysing());
        }
        Ok(())
    }

    pub(super) fn set_analysis(&mut self, is_on: bool) {
        self.table_mut().analysis = Analysis { is_on, found: None };
    }

    /// The best moves of the position shown, and never of an earlier one.
    pub(crate) fn analysis(&self) -> Option<&Report> {
        self.found().map(|found| &found.report)
    }

    /// A new game between two people has to ask again.
    pub(super) fn end_analysis_of_contest(&mut self) {
        self.set_analysis(self.is_analysing() && !self.is_contest());
    }

    pub(super) fn analysis_work(&self) -> Option<Work> {
        let is_done = self.found().is_some_and(|found| found.is_last);
        self.subject().filter(|_| !is_done).map(Work::Analysis)
    }

    pub(super) fn take_lines(&mut self, subject: Subject, report: Report, is_last: bool) {
        // After an interruption the search starts again, and its first rounds know less.
        if is_last || self.analysis().is_none_or(|old| old.depth() <= report.depth()) {
            self.table_mut().analysis.found = Some(Found { subject, report, is_last });
        }
    }

    fn found(&self) -> Option<&Found> {
        self.table().analysis.found.as_ref().filter(|found| Some(found.subject) == self.subject())
    }

    fn subject(&self) -> Option<Subject> {
        let view = self.board();
        let is_keeping =
            view.protocol().and_then(|protocol| protocol.task()) == Some(opening::Task::Keep);
        let moves = if is_keeping { Some(view.offers()) } else { view.allowed_points() };
        let is_over = view.outcome().is_some_and(|outcome| !outcome.is_declared());
        (self.is_analysing() && !is_over && !self.view().is_hidden()).then(|| Subject {
            position: view.position(),
            rule: view.settings().rule,
            moves: moves.unwrap_or(!Bitboard::EMPTY),
        })
    }
}
