//! A node's comment, to read whole and to write.

use unicode_width::UnicodeWidthChar;

use super::{FAINT, TEXT, card};
use crate::app::text_field::{COMMENT_WIDTH as WIDTH, TextField};
use crate::screen::canvas::{Canvas, Rect, wrap};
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
    for line in text.split('\n').flat_map(|paragraph| broken(&format!("{paragraph} "))) {
        match caret.checked_sub(line.chars().count()) {
            Some(left) => caret = left,
            None => {
                place = place.or(Some((lines.len(), line.chars().take(caret).collect::<String>())))
            }
        }
        caret *= usize::from(place.is_none());
        lines.push((line, TEXT));
    }
    let (row, before) = place.unwrap_or_default();

    let over = Rect { x: over.right() - WIDTH - 5, width: WIDTH + 5, ..over };
    let height = over.height - 5;
    let room = card(canvas, over, language.pick("Comment", "注释"), WIDTH + 1, height + 3);
    let first = (row + 1).saturating_sub(height);
    for (y, (line, style)) in (room.y..).zip(lines.iter().skip(first).take(height)) {
        canvas.text(room.x, y, line, *style);
    }
    let y = room.y + row - first;
    canvas.caret = Some((canvas.text(room.x, y, &before, TEXT), y));
    let guide = language.pick(
        ["Enter keeps it, Esc cancels", "Ctrl-N starts a new line"],
        ["回车保存，Esc 取消", "Ctrl-N 换行"],
    );
    for (y, line) in (room.bottom() - 2..).zip(guide) {
        canvas.text(room.x, y, line, FAINT);
    }
}

/// A paragraph in lines that together have all its characters.
fn broken(paragraph: &str) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), paragraph);
    while !rest.is_empty() {
        let mut width = 0;
        let overflows = |&(_, glyph): &(usize, char)| {
            width += glyph.width_cjk().unwrap_or(0);
            width > WIDTH
        };
        let length = match rest.char_indices().find(overflows) {
            Some((at, glyph)) => {
                rest[..at].rfind(' ').filter(|_| glyph.is_ascii()).map_or(at, |space| space + 1)
            }
            None => rest.len(),
        };
        lines.push(rest[..length].to_owned());
        rest = &rest[length..];
    }
    lines
}
