//! The keys, and what the game's words mean.

use super::{KEY, TEXT, card};
use crate::coach::glossary::{self, PAGES};
use crate::commands;
use crate::language::{Language, say};
use crate::screen::board;
use crate::screen::canvas::{Canvas, Rect, Style, wrap};
use crate::session::{Scope, Session};

/// With its frame.
const MOST_WIDTH: usize = 74;
const KEY_WIDTH: usize = 12;
const TERM_WIDTH: usize = 14;

/// Lists the keys of the mode that the player is in.
pub(super) fn draw(canvas: &mut Canvas, session: &Session) {
    let (view, language) = (session.view(), session.language);
    let keys = commands::key_help(session.mode_scope(), false, language);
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
        "Help: Tab for more keys and the terms, other keys close it",
        "帮助：按 Tab 看更多按键和术语，按其他键关闭",
    );
    // In a low window the gap goes first, and then the notes.
    let height = (rows + notes.len() + 1).min(canvas.area.height - 2).max(rows);
    let room = card(canvas, canvas.area, title, width, height);
    draw_keys(canvas, room, &keys);
    for (y, line) in ((room.y + rows).max(room.bottom() - notes.len())..room.bottom()).zip(&notes) {
        canvas.text(room.x, y, line, TEXT);
    }
}

/// The keys of the explorer, which are the same wherever there is a game.
pub(super) fn draw_more_keys(canvas: &mut Canvas, language: Language) {
    let keys = commands::key_help(Scope::Study, true, language);
    canvas.fill(canvas.area, Style::PLAIN);
    let (width, rows) = (canvas.area.width.min(MOST_WIDTH) - 4, keys.len().div_ceil(2));
    let notes = language.pick(
        "The explorer shows what was played next in the position on the board, and how those games ended: \
         Black's wins are dark, and White's light. It reads your finished games, or any games, libraries \
         and databases that you give it.\n\nThe menu's File page adds, renames and removes the games of a file.",
        "开局库列出当前局面的后续着法和那些棋局的结果：深色是黑胜，浅色是白胜。\
         它读取你已下完的对局，也可以读取你指定的棋谱、棋谱库和数据库。\n\n在菜单的「文件」页可以添加、重命名和删除文件里的棋局。",
    );
    let notes = wrap(notes, width);
    let title = language.pick(
        "More keys: Tab explains the terms, other keys close it",
        "更多按键：按 Tab 看术语，按其他键关闭",
    );
    let room = card(canvas, canvas.area, title, width, rows + 1 + notes.len());
    draw_keys(canvas, room, &keys);
    for (y, line) in (room.y + rows + 1..).zip(&notes) {
        canvas.text(room.x, y, line, TEXT);
    }
}

/// In two columns.
fn draw_keys(canvas: &mut Canvas, room: Rect, keys: &[(String, &str)]) {
    let (rows, column) = (keys.len().div_ceil(2), room.width / 2);
    for (index, (key, meaning)) in keys.iter().enumerate() {
        let (x, y) = (room.x + index / rows * (column + 1), room.y + index % rows);
        canvas.text(x, y, key, KEY);
        canvas.text_within(Rect::row(x + KEY_WIDTH, y, column - KEY_WIDTH - 1), meaning, TEXT);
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
