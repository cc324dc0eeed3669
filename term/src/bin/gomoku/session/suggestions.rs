//! The lines of play that the computer offers from the position shown.

use gomoku256_core::Point;
use gomoku256_core::engine::{Line, Score};

use super::{Session, Stage};
use crate::coach::puzzle::Solution;

pub(crate) struct Suggestion {
    /// Both sides' moves, from the side to move. Never empty.
    pub(crate) moves: Vec<Point>,
    /// For the side to move.
    pub(crate) score: Option<Score>,
}

impl Session {
    /// An analysis's lines, best first, or else the review's.
    pub(crate) fn suggestions(&self) -> Vec<Suggestion> {
        if self.is_analysing() {
            let lines = self.analysis().map_or(&[][..], |report| report.lines());
            let suggestion =
                |line: &Line| Suggestion { moves: line.moves.to_vec(), score: Some(line.score) };
            return lines.iter().map(suggestion).collect();
        }
        let moves = self.reviewed_line().filter(|moves| !moves.is_empty() && !self.is_setting_up());
        Vec::from_iter(moves.map(|moves| Suggestion { moves: moves.to_vec(), score: None }))
    }

    /// A puzzle's refutation or solution, while the position that it starts from is shown.
    pub(crate) fn puzzle_line(&self) -> Option<&[Point]> {
        match &self.puzzles().filter(|_| !self.is_studying())?.stage {
            Stage::Refuted(line, _) | Stage::Revealed(Solution { line, .. }) => Some(line),
            _ => None,
        }
    }

    fn reviewed_line(&self) -> Option<&[Point]> {
        let reviewed = self.reviewed()?;
        let punishment = reviewed.move_at(self.node()).and_then(|last| last.punishment.as_ref());
        match punishment {
            Some(proof) => Some(&proof.line),
            None => Some(&reviewed.review.moves.get(reviewed.number_of(self.node())?)?.best_line),
        }
    }
}
