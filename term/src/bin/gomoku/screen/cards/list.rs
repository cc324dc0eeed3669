//! A list of files or games, under its filter.

use unicode_width::UnicodeWidthStr;

use super::{FAINT, KEY, NOTE, SELECTED, TEXT, card};
use crate::app::list::{Errand, Kind, List, Target};
use crate::explorer::words::grouped;
use crate::language::{Language, say};
use crate::screen::canvas::{Canvas, Rect, shortened};
use crate::screen::click::Click;
use crate::wording::printable;

const DETAIL: usize = 20;

pub(super) fn draw(canvas: &mut Canvas, over: Rect, list: &List, language: Language) {
    let (width, (matching, _)) = (over.width.min(90) - 4, list.counts());
    let (title, guide) = title_and_guide(list, language);
    let room =
        card(canvas, over, &shortened(&title, width - 2, ".."), width, over.height.min(32) - 2);
    let start = canvas.text(room.x, room.y, "> ", KEY);
    canvas.text_field(Rect::row(start, room.y, room.right() - start), &list.filter, TEXT);
    if list.filter.text().is_empty() {
        canvas.text(start + 1, room.y, guide, FAINT);
    }
    if list.kind == Kind::Moves && list.get(0).is_some_and(|first| !first.detail.is_empty()) {
        let headings = language.pick("  Games  B%  =%  W%", "   局数 黑% 和% 白%");
        canvas.text(room.right() - DETAIL, room.y + 1, headings, FAINT);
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
    let rows = room.height - if matches!(list.kind, Kind::Folder(..)) { 6 } else { 2 };
    let first = (list.selected + rows / 2 + 1).min(matching).saturating_sub(rows);
    let (mut y, mut section) = (room.y + 2, "");
    for (place, entry) in (first..first + rows).map_while(|place| Some((place, list.get(place)?))) {
        let heading = match entry.target {
            Target::File(_) => language.pick("Files", "文件"),
            Target::SetAside(_) => language.pick("Unfinished games", "未下完的对局"),
            Target::Archived(_) => language.pick("Finished games", "已下完的对局"),
            Target::Folder(_) => language.pick("Folders", "文件夹"),
            Target::Source(_) => {
                language.pick("In use: Enter drops one", "正在使用：按回车即不再使用")
            }
            Target::Game(_)
            | Target::Puzzle(_)
            | Target::Turn(_)
            | Target::Found(_)
            | Target::Player(_) => "",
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

/// The guide stands in the empty filter.
fn title_and_guide(list: &List, language: Language) -> (String, &'static str) {
    let for_games =
        language.pick("type to filter, or give a path or a link", "输入文字筛选，或给出路径、链接");
    let (name, guide) = match list.kind {
        Kind::Folder(_, Errand::Open) => (language.pick("Open", "打开"), for_games),
        Kind::Folder(_, Errand::Add) => (language.pick("Add games from", "添加棋局"), for_games),
        Kind::Folder(_, Errand::Explore) => (
            language.pick("The explorer's sources", "开局库的资料"),
            language.pick(
                "Enter adds a file; type to filter, or give a path",
                "回车添加文件；可输入文字筛选，或给出路径",
            ),
        ),
        Kind::Puzzles => (
            language.pick("Puzzles", "题目"),
            language.pick("type a number or a rule to filter", "输入编号或规则来筛选"),
        ),
        Kind::Games => (
            language.pick("Games", "棋局"),
            language
                .pick("type a name, a date or a result to filter", "输入姓名、日期或结果来筛选"),
        ),
        Kind::Found => (
            language.pick("Games that got here", "走到这里的棋局"),
            language.pick(
                "type to filter; Enter opens a game, Tab adds it to this file",
                "输入文字筛选；回车打开，Tab 添加到本文件",
            ),
        ),
        Kind::Moves => (
            language.pick("Known moves", "已知着法"),
            language.pick("type to filter; Enter plays the move", "输入文字筛选；回车落子"),
        ),
        Kind::Players => {
            (language.pick("Whose games", "看谁的棋局"), language.pick("type a name", "输入姓名"))
        }
    };
    let (matching, all) = list.counts();
    let (matching, all) = (grouped(matching), grouped(all));
    let title = match &list.kind {
        Kind::Folder(folder, _) if !folder.as_os_str().is_empty() => {
            say!(language, "{name}: {}", "{name}：{}", printable(folder))
        }
        Kind::Folder(..) | Kind::Players => name.into(),
        Kind::Puzzles | Kind::Games | Kind::Found | Kind::Moves => {
            say!(language, "{name}: {matching} of {all}", "{name}：{matching} / {all}")
        }
    };
    (title, guide)
}
