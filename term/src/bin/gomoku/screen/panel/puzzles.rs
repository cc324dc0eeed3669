//! A puzzle: its question, what came of the last try, and the moves so far.

use super::{ACCENT, Rows, WARNING, analysis, moves};
use crate::app::App;
use crate::screen::canvas::{Canvas, Style};
use crate::session::Stage;

const RESULT_ROWS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, rows: &mut Rows, app: &App) {
    let session = &app.session;
    let (Some(puzzles), Some((title, question))) = (session.puzzles(), session.puzzle_question())
    else {
        return;
    };
    rows.write(canvas, &title, Style::PLAIN.bold(), 2);
    // In a low window, a long question gives way to the result only once there is one.
    let result = session.puzzle_result();
    let kept = if result.is_some() { RESULT_ROWS + 1 } else { 0 };
    rows.write(canvas, &question, Style::PLAIN, rows.0.height.saturating_sub(kept).max(2));
    rows.next();
    if let Some(result) = result {
        let style = match &puzzles.stage {
            stage if stage.has_failed() => WARNING,
            Stage::Judging(_) | Stage::Solving { .. } => Style::MUTED,
            _ => ACCENT,
        };
        rows.write(canvas, &result, style, RESULT_ROWS);
        rows.next();
    }
    if session.is_analysing() {
        analysis::draw(canvas, rows, app);
        rows.next();
    }
    moves::draw(canvas, rows.0, session);
}
