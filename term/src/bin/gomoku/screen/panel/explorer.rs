//! The explorer: the position's games, and a row for each next move with a bar of its results.

use crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::analysis::draw_shares;
use super::{ACCENT, Rows};
use crate::explorer::words::grouped;
use crate::explorer::{Answer, Explorer, Move, Results};
use crate::language::{Language, say};
use crate::screen::canvas::{Canvas, Rect, Style};
use crate::screen::click::Click;
use crate::session::Session;
use crate::theme::Paint;
use crate::wording::{harmless, one_line};

const MOST_MOVES: usize = 12;
const MOST_COMMENT_LINES: usize = 3;
/// What is left to the record's own moves and comment.
const RECORD_ROWS: usize = 3;
/// The columns before a row's label.
const NAME_WIDTH: usize = 5;

pub(super) fn draw(canvas: &mut Canvas, rows: &mut Rows, session: &Session) {
    let language = session.language;
    let (Some(explorer), Some(answer)) = (session.explorer(), session.explored()) else {
        if let Some((progress, row)) = session.reading_progress().zip(rows.next()) {
            let text = format!(" {}", progress.words(language));
            draw_shares(canvas, row, &text, progress.percent as usize, 100);
        }
        return;
    };
    if explorer.is_empty() {
        rows.write(canvas, &why_empty(explorer, session), Style::PLAIN, 6);
        return;
    }
    let rest = &mut Rows(Rect { height: rows.0.height.saturating_sub(RECORD_ROWS), ..rows.0 });
    if let Some(player) = session.explored_player() {
        let row = rest.write(canvas, &format!("@ {}", player.words(language)), ACCENT, 1);
        canvas.buttons.push((row, Click::Key(KeyCode::Char('@'))));
    }
    let bar_width = rest.0.width / 2;
    if let Some(row) = rest.next() {
        canvas.text_within(row, &answer.headline(language), Style::PLAIN.bold());
        draw_bar(canvas, right_end(row, bar_width), answer.results);
        canvas.buttons.push((row, Click::Key(KeyCode::Char('c'))));
    }

    let pointed = answer.moves.iter().find(|each| each.point() == Some(session.board().cursor()));
    let own = session.properties().remarks();
    let about_position = answer.comments.iter().find(|&comment| Some(comment) != own.as_ref());
    let about_move = pointed.and_then(|each| Some((each.name(language), each.comment.as_ref()?)));
    // The rows do not shift as the cursor goes over the moves.
    let has_comments =
        about_position.is_some() || answer.moves.iter().any(|each| each.comment.is_some());
    let comment_lines = if has_comments { (rest.0.height / 3).min(MOST_COMMENT_LINES) } else { 0 };
    let room = (rest.0.height - comment_lines).min(MOST_MOVES);
    draw_moves(canvas, rest, &answer, pointed, room, language);
    let comment =
        about_move.map(|(name, comment)| format!("{name}: {comment}")).or(about_position.cloned());
    if let Some(comment) = comment.filter(|_| comment_lines > 0) {
        let start: String =
            harmless(&comment).chars().take(rest.0.width * (MOST_MOVES + 1)).collect();
        rest.write(canvas, &start, Style::PLAIN, rest.0.height);
    }
    rows.take(rest.0.y - rows.0.y);
}

/// As many as fit, of which the last gives way to the one under the cursor.
fn draw_moves(
    canvas: &mut Canvas,
    rows: &mut Rows,
    answer: &Answer,
    pointed: Option<&Move>,
    room: usize,
    language: Language,
) {
    let count = if answer.moves.len() > room { room.saturating_sub(1) } else { room };
    let mut shown = Vec::from_iter(answer.moves.iter().take(count));
    if let Some((pointed, last)) =
        pointed.filter(|each| !shown.contains(each)).zip(shown.last_mut())
    {
        *last = pointed;
    }
    for &each in &shown {
        let Some(row) = rows.next() else { return };
        draw_move(canvas, row, each, pointed == Some(each), language);
        canvas.buttons.extend(each.point().map(|point| (row, Click::Point(point))));
    }
    let hidden = answer.moves.len() - shown.len();
    if let Some(row) = (hidden > 0 && room > 0).then(|| rows.next()).flatten() {
        let end = canvas.text(row.x + 1, row.y, ";", ACCENT);
        canvas.text(
            end + 1,
            row.y,
            &say!(language, "{hidden} more", "另有 {hidden} 种"),
            Style::MUTED,
        );
        canvas.buttons.push((row, Click::Key(KeyCode::Char(';'))));
    }
}

fn draw_move(canvas: &mut Canvas, row: Rect, each: &Move, is_pointed: bool, language: Language) {
    let name = format!(" {:3} ", each.name(language));
    let start = canvas.text(row.x, row.y, &name, Style { reverse: is_pointed, ..ACCENT });
    let mut right = row.right();
    if each.results.games > 0 {
        let (bar, games) = (right_end(row, row.width / 2), grouped(each.results.games));
        draw_bar(canvas, bar, each.results);
        canvas.text_before(bar.x - 1, row.y, &games, Style::PLAIN);
        right = bar.x - 2 - games.len();
    }
    let tag = each.tag(language).unwrap_or_default();
    let start = start.max(row.x + NAME_WIDTH);
    let area = |from: usize| Rect::row(from, row.y, right.saturating_sub(from));
    if area(start).width < tag.width().min(3) {
        return;
    }
    let end = canvas.text_within(area(start), &tag, Style::PLAIN.bold());
    let start = end + usize::from(!tag.is_empty());
    if let Some(comment) = each.comment.as_ref().filter(|_| area(start).width > 8) {
        canvas.text_within(area(start), &one_line(comment), Style::MUTED);
    }
}

/// Black's wins, the draws and White's wins, each with its percentage where that fits.
fn draw_bar(canvas: &mut Canvas, bar: Rect, results: Results) {
    let Some((widths, percents)) = results.shares(bar.width).zip(results.shares(100)) else {
        return;
    };
    let is_plain = !canvas.look.theme.has_color();
    let styles = [
        Style { reverse: is_plain, ..Style::ink(Paint::White).on(Paint::OffBlack) },
        Style::ink(Paint::Black).on(Paint::Wood),
        Style { underline: is_plain, ..Style::ink(Paint::Black).on(Paint::Paper) },
    ];
    let mut x = bar.x;
    for ((width, percent), style) in widths.into_iter().zip(percents).zip(styles) {
        let (part, text) = (Rect::row(x, bar.y, width), format!("{percent}%"));
        canvas.fill(part, style);
        if text.len() <= width {
            canvas.text(part.centered(text.len(), 1).x, bar.y, &text, style);
        }
        x += width;
    }
}

const fn right_end(row: Rect, width: usize) -> Rect {
    Rect::row(row.right() - width, row.y, width)
}

fn why_empty(explorer: &Explorer, session: &Session) -> String {
    let language = session.language;
    match (explorer.omissions.other_board(), session.source_paths()) {
        (Some((size, rule, _)), [_, ..]) => say!(
            language,
            "The explorer's sources are for {size}x{size} {}. Start a game on that board with n.",
            "开局库的资料属于 {size}x{size} {}。请按 n 用这种棋盘开一局。",
            language.rule(rule)
        ),
        (_, []) => say!(
            language,
            "You have finished no game on this board yet. & gives the explorer files to read.",
            "你还没有在这种棋盘上下完的对局。按 & 为开局库选择文件。"
        ),
        (None, _) => say!(
            language,
            "The explorer's sources hold no games. & chooses others.",
            "开局库的资料里没有棋局。按 & 另选。"
        ),
    }
}
