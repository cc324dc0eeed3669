//! The standings, with their cross-table.

use unicode_width::UnicodeWidthStr;

use super::{DISABLED, KEY, TEXT, card, tabs};
use crate::app::standings::StandingsView;
use crate::language::Language;
use crate::screen::canvas::{Canvas, Rect, Style};
use crate::theme::Paint;

const LEAST_WIDTH: usize = 52;
/// The pages' names, the heading and the guide, with a gap before each of the last two.
const OTHER_ROWS: usize = 5;

pub(super) fn draw(canvas: &mut Canvas, over: Rect, view: &StandingsView, language: Language) {
    let (page, pages) = (&view.pages[view.page], view.pages.iter());
    // The card keeps its size from page to page.
    let widest = pages.clone().map(|page| page.lines[0].width()).fold(LEAST_WIDTH, usize::max);
    let players = pages.clone().map(|page| page.lines.len() - 1).max().unwrap_or(0);
    let (width, height) = (widest.min(over.width - 4), (players + OTHER_ROWS).min(over.height - 2));
    let room = card(canvas, over, language.pick("Standings", "积分榜"), width, height);
    tabs(
        canvas,
        Rect::row(room.x, room.y, 12 * pages.len()),
        pages.map(|page| &*page.title),
        view.page,
    );

    canvas.text_within(Rect::row(room.x, room.y + 2, width), &page.lines[0], KEY);
    for (y, line) in (room.y + 3..room.bottom() - 2).zip(&page.lines[1 + view.skipped..]) {
        canvas.text_within(Rect::row(room.x, y, width), line, TEXT);
    }
    let guide = language.pick(
        "Column 1 has the points taken from player 1.",
        "第 1 列是从 1 号棋手那里得到的分数，依此类推。",
    );
    let (foot, style) = match page.faults.first() {
        Some(fault) => (fault.as_str(), Style::ink(Paint::Forbidden).on(Paint::Paper)),
        None => (if page.lines.len() > 1 { guide } else { "" }, DISABLED),
    };
    canvas.text_within(Rect::row(room.x, room.bottom() - 1, width), foot, style);
}
