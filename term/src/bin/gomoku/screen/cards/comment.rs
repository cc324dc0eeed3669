//! A node's comment, to read whole and to write.

use super::{FAINT, TEXT, card};
use crate::app::text_field::{COMMENT_WIDTH as WIDTH, TextField};
use crate::screen::canvas::{Canvas, Rect, Style, break_lines, wrap};
use crate::session::Session;
use crate::wording::harmless;

/// Lies over the panel, so that the position stays in sight.
pub(super) fn draw(canvas: &mut Canvas, over: Rect, field: &TextField, session: &Session) {
    let language = session.language;
    let titles = ["GC", "N"].iter().filter_map(|name| session.properties().text(name));
    let mut lines: Vec<_> =
        titles.flat_map(|text| wrap(&harmless(&text), WIDTH)).map(|line| (line, FAINT)).collect();

    // The caret is found again by its count of characters, so lines break without dropping any.
    let (text, mut caret) = (harmless(field.text()), field.before_caret().chars().count());
    let mut place = None;
    // A space stands for each line's end, where the caret can be too.
    let text = text.replace('\n', " \n") + " ";
    for line in text.split('\n').flat_map(|paragraph| break_lines(paragraph, WIDTH)) {
        match caret.checked_sub(line.chars().count()) {
            Some(left) => caret = left,
            None => {
                place = place.or(Some((lines.len(), line.chars().take(caret).collect::<String>())))
            }
        }
        caret *= usize::from(place.is_none());
        lines.push((line.into(), TEXT));
    }
    let (row, before) = place.unwrap_or_default();

    canvas.fill(over, Style::PLAIN);
    let height = over.height - 5;
    let room = card(canvas, over, language.pick("Comment", "注释"), WIDTH + 1, height + 3);
    let first = (row + 1).saturating_sub(height);
    for (y, (line, style)) in (room.y..).zip(lines.iter().skip(first).take(height)) {
        canvas.text(room.x, y, line.trim_end(), *style);
    }
    let y = room.y + row - first;
    let spaces = before.len() - before.trim_end_matches(' ').len();
    let end = canvas.text(room.x, y, before.trim_end_matches(' '), TEXT) + spaces;
    canvas.caret = Some((end.min(room.right()), y));
    let guide = language.pick(
        ["Enter keeps it, Esc cancels", "Ctrl-N starts a new line"],
        ["回车保存，Esc 取消", "Ctrl-N 换行"],
    );
    for (y, line) in (room.bottom() - 2..).zip(guide) {
        canvas.text(room.x, y, line, FAINT);
    }
}
