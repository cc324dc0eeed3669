//! The keys.

use super::{KEY, TEXT, card};
use crate::commands;
use crate::language::say;
use crate::screen::board;
use crate::screen::canvas::{Canvas, Rect, Style, wrap};
use crate::session::Session;

/// With its frame.
const MOST_WIDTH: usize = 74;
const KEY_WIDTH: usize = 12;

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
    let title = language.pick("Help: any key closes it", "帮助：按任意键关闭");
    let room = card(canvas, canvas.area, title, width, rows + notes.len() + 1);
    for (index, (key, meaning)) in keys.iter().enumerate() {
        let (x, y) = (room.x + index / rows * (width / 2 + 1), room.y + index % rows);
        canvas.text(x, y, key, KEY);
        canvas.text_within(Rect::row(x + KEY_WIDTH, y, width / 2 - KEY_WIDTH - 1), meaning, TEXT);
    }
    for (y, line) in (room.y + rows + 1..).zip(&notes) {
        canvas.text(room.x, y, line, TEXT);
    }
}
