//! One of the computer's lines, laid over the board.

use gomoku256_core::{Point, Position};

use super::{App, Overlay};
use crate::session::Handled;

/// It holds a copy of the line, so that what is added is what was seen, however the search goes on.
pub(crate) struct Preview {
    /// The preview ends when another position is shown.
    pub(crate) from: Position,
    pub(crate) moves: Vec<Point>,
}

impl App {
    pub(crate) fn preview(&self) -> Option<&Preview> {
        if let Some(Overlay::Preview(preview)) = &self.overlay { Some(preview) } else { None }
    }

    /// Which of the suggestions is on the board.
    pub(crate) fn previewed_place(&self) -> Option<usize> {
        let first = self.preview()?.moves.first();
        self.session.suggestions().iter().position(|line| line.moves.first() == first)
    }

    /// Shows the next of the computer's lines, or after the last none.
    pub(crate) fn preview_next(&mut self) -> Handled {
        self.preview_line(self.previewed_place().map_or(0, |place| place + 1))
    }

    pub(crate) fn preview_line(&mut self, place: usize) -> Handled {
        let (lines, from) = (self.session.suggestions(), self.session.board().position());
        if lines.is_empty() {
            return Err(self.session.refusal(
                "There is no line to show here. Press i for an analysis.",
                "这里没有可预览的变化。按 i 开始分析。",
            ));
        }
        let line = lines.into_iter().nth(place);
        self.overlay = line.map(|line| Overlay::Preview(Preview { from, moves: line.moves }));
        Ok(())
    }

    /// Adds the line as a variation. A position that is being set up has no record to add it to.
    pub(crate) fn add_preview(&mut self) -> Handled {
        match self.overlay.take() {
            Some(Overlay::Preview(line)) if !self.session.is_setting_up() => {
                self.session.add_line(&line.moves)
            }
            _ => Ok(()),
        }
    }
}
