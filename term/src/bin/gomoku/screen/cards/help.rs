//! The keys, and what the game's words mean.

use super::{KEY, TEXT, card};
use crate::coach::glossary::{self, PAGES};
use crate::commands;
use crate::language::{Language, say};
use crate::screen::board;
use crate::screen::canvas::{Canvas, Rect, Style, wrap};
use crate::session::Session;

/// With its frame.
const MOST_WIDTH: usize = 74;
const KEY_WIDTH: usize = 12;
const TERM_WIDTH: usize = 14;

/// Lists the keys of the mode that the player is in.
pub(super) fn draw(canvas: &mut Canvas, session: &Session) {
    let (view, language) = (session.view(), session.language);
    let keys = commands::key_help(session.mode_scope(), language);
    canvas.fill(canvas.area, Style::PLAIN);
    let (width, rows) = (canvas.area.width.min(MOST_WIDTH) - 4, keys.len().div_ceil(2));
    let (goal, forbidden) =
        (language.goal(view.settings().rule), board::forbidden_glyph(canvas.look.theme));
    let notes = say!(
        language,
        "{goal}\nA click plays too. {forbidden} is a forbidden point. Every move is saved.",
        "{goal}\n也可以用鼠标落子。{forbidden} 是禁手点。每一手都会自动保存。"
    );
    let notes = wrap(&notes, width);
    let title = language.pick(
        "Help: Tab explains the terms, other keys close it",
        "帮助：按 Tab 看术语，按其他键关闭",
    );
    // In a low window the gap goes first, and then the notes.
    let height = (rows + notes.len() + 1).min(canvas.area.height - 2).max(rows);
    let room = card(canvas, canvas.area, title, width, height);
    for (index, (key, meaning)) in keys.iter().enumerate() {
        let (x, y) = (room.x + index / rows * (width / 2 + 1), room.y + index % rows);
        canvas.text(x, y, key, KEY);
        canvas.text_within(Rect::row(x + KEY_WIDTH, y, width / 2 - KEY_WIDTH - 1), meaning, TEXT);
    }
    for (y, line) in ((room.y + rows).max(room.bottom() - notes.len())..room.bottom()).zip(&notes) {
        canvas.text(room.x, y, line, TEXT);
    }
}

pub(super) fn draw_glossary(canvas: &mut Canvas, page: usize, language: Language) {
    canvas.fill(canvas.area, Style::PLAIN);
    let width = canvas.area.width.min(MOST_WIDTH) - 4;
    let mut lines = Vec::new();
    for (term, meaning) in glossary::page(page, language) {
        let terms = [term].into_iter().chain(std::iter::repeat(""));
        lines.extend(terms.zip(wrap(meaning, width - TERM_WIDTH)));
    }
    let (number, count) = (page + 1, PAGES.len());
    let title = match number < count {
        true => say!(
            language,
            "Terms {number}/{count}: Tab for more, other keys close it",
            "术语 {number}/{count}：按 Tab 翻页，按其他键关闭"
        ),
        false => say!(
            language,
            "Terms {number}/{count}: any key closes it",
            "术语 {number}/{count}：按任意键关闭"
        ),
    };
    let room = card(canvas, canvas.area, &title, width, lines.len().min(canvas.area.height - 2));
    for (y, (term, line)) in (room.y..room.bottom()).zip(&lines) {
        canvas.text(room.x, y, term, KEY);
        canvas.text(room.x + TERM_WIDTH, y, line, TEXT);
    }
}
