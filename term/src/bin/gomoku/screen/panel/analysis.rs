//! Live analysis: a bar with the winning chance, and the best lines, which take clicks.

use gomoku256_core::Color;
use gomoku256_core::engine::Score;
use unicode_width::UnicodeWidthStr;

use super::{ACCENT, Rows};
use crate::app::App;
use crate::coach::review::percent;
use crate::language::{Language, say};
use crate::screen::canvas::{Canvas, Rect, Style};
use crate::screen::click::Click;
use crate::session::Suggestion;
use crate::theme::Paint;

const LINES: usize = 3;

/// It always takes the same rows, so that what is under it stays put while the search starts.
pub(super) fn draw(canvas: &mut Canvas, rows: &mut Rows, app: &App) {
    let (session, language) = (&app.session, app.session.language);
    let (lines, previewed) = (session.suggestions(), app.previewed_place());
    let Some(bar) = rows.next() else { return };
    match (lines.first().and_then(|best| best.score), session.analysis()) {
        (Some(score), Some(report)) => {
            let depth = say!(language, "depth {}", "深度 {}", report.depth());
            draw_bar(canvas, bar, score, session.board().position().to_move(), &depth, language);
        }
        _ => {
            let text = match session.board().outcome() {
                Some(outcome) if !outcome.is_declared() => {
                    language.pick("Step back to analyse.", "退回一手即可分析。")
                }
                _ => language.pick("Analysing...", "分析中..."),
            };
            canvas.text_within(bar, text, Style::MUTED);
        }
    }
    for place in 0..LINES {
        if let (Some(row), Some(line)) = (rows.next(), lines.get(place)) {
            draw_line(canvas, row, line, previewed == Some(place), language);
            canvas.buttons.push((row, Click::Line(place)));
        }
    }
}

/// Black's share from the left, with the leader's chance written on it.
fn draw_bar(
    canvas: &mut Canvas,
    row: Rect,
    score: Score,
    to_move: Color,
    note: &str,
    language: Language,
) {
    let own = score.chance_per_mille();
    let (leader, lead) = if own >= 500 { (to_move, own) } else { (!to_move, 1000 - own) };
    let side = language.side(leader);
    let text = match score {
        Score::WinIn(moves) | Score::LossIn(moves) => {
            say!(language, "{side} wins in {moves}", "{side} {moves} 步胜")
        }
        Score::Estimate(_) => format!("{side} {}", percent(lead)),
    };
    let [left, right] = if leader == Color::Black { [&text, note] } else { [note, &text] };
    let gap = " ".repeat(row.width.saturating_sub(left.width() + right.width() + 2));
    let black = if leader == Color::Black { lead } else { 1000 - lead };
    draw_shares(canvas, row, &format!(" {left}{gap}{right} "), usize::from(black), 1000);
}

/// A text on a ground that is dark for `part` of `whole` of its width.
pub(super) fn draw_shares(canvas: &mut Canvas, row: Rect, text: &str, part: usize, whole: usize) {
    let light = Style::ink(Paint::Black).on(Paint::Paper);
    canvas.fill(row, light);
    canvas.text(row.x, row.y, text, light);
    let width = (row.width * part + whole / 2) / whole.max(1);
    let dark = Style { reverse: true, ..Style::ink(Paint::Label).on(Paint::Paper) };
    canvas.restyle(Rect { width, ..row }, |style| *style = dark);
}

fn draw_line(
    canvas: &mut Canvas,
    row: Rect,
    line: &Suggestion,
    is_shown: bool,
    language: Language,
) {
    let lit = |style| if is_shown { Style { reverse: true, ..ACCENT } } else { style };
    let figure = match line.score {
        Some(Score::WinIn(moves)) => say!(language, "win {moves}", "{moves}步胜"),
        Some(Score::LossIn(moves)) => say!(language, "loss {moves}", "{moves}步负"),
        Some(score @ Score::Estimate(_)) => percent(score.chance_per_mille()),
        None => String::new(),
    };
    canvas.fill(row, lit(Style::PLAIN));
    canvas.text(row.x + 1, row.y, &line.moves[0].to_string(), lit(ACCENT));
    let mut x = canvas.text(row.x + 5, row.y, &figure, lit(Style::PLAIN)).max(row.x + 8);
    for point in line.moves[1..].iter().map(|point| format!(" {point}")) {
        if x + point.len() > row.right() {
            break;
        }
        x = canvas.text(x, row.y, &point, lit(Style::MUTED));
    }
}
