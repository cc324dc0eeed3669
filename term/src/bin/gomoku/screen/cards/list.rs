//! A list of files or games, under its filter.

use unicode_width::UnicodeWidthStr;

use super::{FAINT, KEY, NOTE, SELECTED, TEXT, card};
use crate::app::list::{List, Target};
use crate::language::say;
use crate::screen::canvas::{Canvas, Rect, shortened};
use crate::screen::click::Click;
use crate::session::Session;
use crate::wording::printable;

const DETAIL: usize = 20;

pub(super) fn draw(canvas: &mut Canvas, over: Rect, list: &List, session: &Session) {
    let (language, has_puzzles) = (session.language, session.puzzles().is_some());
    let (width, (matching, all)) = (over.width.min(90) - 4, list.counts());
    let title = match &list.folder {
        Some(folder) if folder.as_os_str().is_empty() => say!(language, "Open", "打开"),
        Some(folder) => say!(language, "Open: {}", "打开：{}", printable(folder)),
        None if has_puzzles => {
            say!(language, "Puzzles: {matching} of {all}", "题目：{matching} / {all}")
        }
        None => say!(language, "Games: {matching} of {all}", "棋局：{matching} / {all}"),
    };
    let room =
        card(canvas, over, &shortened(&title, width - 2, ".."), width, over.height.min(32) - 2);
    let guide = match list.folder {
        Some(_) => language
            .pick("type to filter, or give a path or a link", "输入文字筛选，或给出路径、链接"),
        None if has_puzzles => {
            language.pick("type a number or a rule to filter", "输入编号或规则来筛选")
        }
        None => {
            language.pick("type a name, a date or a result to filter", "输入姓名、日期或结果来筛选")
        }
    };
    let start = canvas.text(room.x, room.y, "> ", KEY);
    canvas.text_field(Rect::row(start, room.y, room.right() - start), &list.filter, TEXT);
    if list.filter.text().is_empty() {
        canvas.text(start + 1, room.y, guide, FAINT);
    }
    if matching == 0 {
        canvas.text(
            room.x + 1,
            room.y + 2,
            language.pick("Nothing matches.", "没有匹配的条目。"),
            NOTE,
        );
    }

    // A list of files has up to four headings among its rows.
    let rows = room.height - if list.folder.is_some() { 6 } else { 2 };
    let first = (list.selected + rows / 2 + 1).min(matching).saturating_sub(rows);
    let (mut y, mut section) = (room.y + 2, "");
    for (place, entry) in (first..first + rows).map_while(|place| Some((place, list.get(place)?))) {
        let heading = match entry.target {
            Target::File(_) => language.pick("Files", "文件"),
            Target::SetAside(_) => language.pick("Unfinished games", "未下完的对局"),
            Target::Archived(_) => language.pick("Finished games", "已下完的对局"),
            Target::Folder(_) => language.pick("Folders", "文件夹"),
            Target::Game(_) | Target::Puzzle(_) => "",
        };
        if std::mem::replace(&mut section, heading) != heading {
            canvas.text(room.x, y, heading, FAINT);
            y += 1;
        }
        let (area, style) = (
            Rect::row(room.x, y, room.width),
            if place == list.selected { SELECTED } else { TEXT },
        );
        let detail = if entry.detail.width() > 0 { DETAIL } else { 0 };
        canvas.fill(area, style);
        canvas.text_within(Rect::row(area.x + 1, y, area.width - detail - 2), &entry.name, style);
        canvas.text_within(Rect::row(area.right() - detail, y, detail), &entry.detail, style);
        canvas.buttons.push((area, Click::Entry(place)));
        y += 1;
    }
}
