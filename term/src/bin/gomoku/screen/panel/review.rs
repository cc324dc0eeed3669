//! The review: a graph of Black's chances that takes clicks, the accuracies, and a move's verdict.

use std::ops::Range;

use gomoku256_core::Color;

use super::{ACCENT, Rows, WARNING, analysis};
use crate::coach::review::Mark;
use crate::language::say;
use crate::screen::canvas::{Canvas, Rect, Style, wrap};
use crate::screen::click::Click;
use crate::session::{Reviewed, Session};
use crate::theme::Paint;

/// Most verdicts fit these. A longer one takes rows from the move list.
const VERDICT_ROWS: usize = 3;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(super) fn draw(canvas: &mut Canvas, rows: &mut Rows, session: &Session) {
    let language = session.language;
    if let Some((done, all)) = session.review_progress() {
        let text = say!(language, " Reviewing: {}%", " 复盘中：{}%", 100 * done / all.max(1));
        rows.next().inspect(|&row| analysis::draw_shares(canvas, row, &text, done, all));
    }
    let Some(reviewed) = session.reviewed() else { return };
    let (review, number) = (&reviewed.review, reviewed.number_of(session.node()));
    rows.write(canvas, language.pick("Black's chance of winning", "黑方胜率"), Style::MUTED, 1);
    // An odd number of rows has one in the middle.
    if let Some(area) = rows.take(((canvas.area.height / 7).clamp(3, 7) | 1) + 1) {
        draw_graph(canvas, area, reviewed, number);
    }
    let words = match reviewed.move_at(session.node()) {
        Some(last) if reviewed.is_losing(last.number) => {
            review.why_lost(language).map(|why| (why, WARNING))
        }
        last => last.map(|last| (last.verdict(language), Style::PLAIN)),
    };
    let accuracy =
        |color| Some(format!("{} {:.0}%", language.side(color), review.accuracy[color]?));
    let accuracies = Vec::from_iter(Color::ALL.into_iter().filter_map(accuracy)).join(" ");
    // In a low window, why the game was lost matters more.
    if words.as_ref().is_none_or(|(text, _)| wrap(text, rows.0.width).len() < rows.0.height) {
        rows.write(
            canvas,
            &say!(language, "Accuracy: {accuracies}", "准确率：{accuracies}"),
            Style::MUTED,
            1,
        );
    }

    // The same rows for any verdict, so that the move list stays under the mouse.
    if let Some(area) = rows.take(rows.0.height.min(VERDICT_ROWS))
        && let Some((text, style)) = words.filter(|_| area.height > 1)
    {
        let area = Rect { height: area.height + rows.0.height, ..area };
        let written = Rows(area).write(canvas, &text, style, area.height);
        rows.take(written.height.saturating_sub(VERDICT_ROWS));
    }
}

/// Under the chances, a row for the marks and the move that is shown.
fn draw_graph(canvas: &mut Canvas, area: Rect, reviewed: &Reviewed, shown: Option<usize>) {
    let (moves, height, look) = (&reviewed.review.moves, area.height - 1, canvas.look);
    let gravity = |index: usize| match moves[index].mark {
        _ if reviewed.is_losing(index + 1) => Some((3, "x", WARNING.bold())),
        Some(Mark::Blunder | Mark::MissedWin) => Some((2, "?", WARNING.bold())),
        Some(Mark::Mistake) => Some((1, "?", ACCENT)),
        Some(Mark::Inaccuracy) => Some((0, "?", Style::MUTED)),
        None => None,
    };
    canvas.wheel_areas.push(area);
    for (row, label) in [(0, "100%"), ((height - 1) / 2, "50%"), (height - 1, "0%")] {
        canvas.text_before(area.right(), area.y + row, label, Style::MUTED);
    }
    let area = Rect { width: area.width - " 100%".len(), ..area };
    let mut last = None;
    for (column, x) in (area.x..area.right()).enumerate() {
        let span = span(column, area.width, moves.len());
        let gravest = span.clone().max_by_key(|&index| gravity(index).map(|(rank, ..)| rank));
        let index = gravest.unwrap_or(span.start);
        let is_shown = shown.is_some_and(|number| number > 0 && span.contains(&(number - 1)));

        let (dark, light) =
            if is_shown { (Paint::Accent, Paint::Wood) } else { (Paint::Label, Paint::Paper) };
        let (style, level) = (
            Style::ink(dark).on(light),
            (usize::from(moves[index].black_after) * height * 8 + 500) / 1000,
        );
        for (row, y) in (area.y..area.y + height).rev().enumerate() {
            match level.saturating_sub(8 * row).min(8) {
                eighths @ 1..8 if look.narrow && !look.theme.ascii => {
                    canvas.text(x, y, EIGHTHS[eighths], style)
                }
                eighths => canvas.text(x, y, " ", Style { reverse: eighths >= 4, ..style }),
            };
        }
        let is_first = last.replace(index) != Some(index);
        let sign = gravity(index).map(|(_, sign, style)| (sign, style));
        if let Some((sign, style)) = sign.or(is_shown.then_some(("^", ACCENT))).filter(|_| is_first)
        {
            canvas.text(
                x,
                area.y + height,
                sign,
                Style { reverse: is_shown && !look.theme.has_color(), ..style },
            );
        }
        canvas.buttons.push((Rect { x, width: 1, ..area }, Click::Node(reviewed.nodes[index + 1])));
    }
}

/// The moves that a column stands for: at least one.
fn span(column: usize, columns: usize, moves: usize) -> Range<usize> {
    let start = column * moves / columns;
    start..((column + 1) * moves / columns).max(start + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_has_a_column() {
        for moves in 1..=300 {
            let mut covered: Vec<_> = (0..30).flat_map(|column| span(column, 30, moves)).collect();
            covered.dedup();
            assert_eq!(covered, Vec::from_iter(0..moves));
        }
    }
}
