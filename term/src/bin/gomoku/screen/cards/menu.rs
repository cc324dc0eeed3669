//! The menu: a page for each group of commands.

use super::{DISABLED, FAINT, KEY, SELECTED, TEXT, card, row, tabs};
use crate::app::{Group, Menu};
use crate::commands;
use crate::language::Language;
use crate::screen::canvas::{Canvas, Rect};
use crate::screen::click::Click;
use crate::session::Session;

pub(super) const WIDTH: usize = 35;
/// The pages' names, the longest page, and the rows of every page, with a line between each two.
const HEIGHT: usize = 17;

pub(super) fn draw(canvas: &mut Canvas, over: Rect, menu: Menu, session: &Session) {
    let (language, rows) = (session.language, commands::menu(menu.group, session));
    let room = card(canvas, over, language.pick("Menu", "菜单"), WIDTH, HEIGHT);
    let names = Group::ALL.map(|group| name(group, language));
    tabs(canvas, Rect::row(room.x, room.y, WIDTH), names.into_iter(), menu.group as usize);
    for (index, command) in rows.iter().enumerate() {
        let y = match command.is_on_every_page() {
            true => room.bottom() - (rows.len() - index),
            false => room.y + 2 + index,
        };
        let (is_enabled, label) = (command.is_enabled(session), command.label(language));
        let is_plain = is_enabled || canvas.look.theme.has_color();
        let label = if is_plain { label.into() } else { format!("({label})") };
        let (style, key) = match is_enabled {
            _ if index == menu.row => (SELECTED, SELECTED),
            true => (TEXT, KEY),
            false => (DISABLED, DISABLED),
        };
        let area = Rect::row(room.x, y, room.width);
        row(canvas, area, Click::MenuRow(index), &label, style);
        canvas.text_before(area.right() - 1, y, &command.key_name().unwrap_or_default(), key);
    }
    let foot = rows.iter().filter(|command| command.is_on_every_page()).count();
    let rule = if canvas.look.narrow && !canvas.look.theme.ascii { "─" } else { "-" };
    for y in [room.y + 1, room.bottom() - foot - 1] {
        canvas.text(room.x, y, &rule.repeat(room.width), FAINT);
    }
}

fn name(group: Group, language: Language) -> &'static str {
    match group {
        Group::Game => language.pick("Game", "对局"),
        Group::Study => language.pick("Study", "研究"),
        Group::Explore => language.pick("Explore", "开局库"),
        Group::Learn => language.pick("Learn", "学习"),
        Group::File => language.pick("File", "文件"),
        Group::View => language.pick("View", "显示"),
    }
}
