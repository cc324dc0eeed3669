//! The move list, and the ways on from the position shown. Both take clicks.

use gomoku256::formats::{Annotation, NodeId};
use gomoku256_core::opening;
use unicode_width::UnicodeWidthStr;

use super::{ACCENT, Rows, WARNING};
use crate::language::say;
use crate::screen::canvas::{Canvas, Rect, Style, shortened};
use crate::screen::click::Click;
use crate::screen::{board, diagram, signs};
use crate::session::{Branch, Session};

/// A move, or on a row of its own a decision or a setup.
struct Item {
    node: NodeId,
    /// Its place on the line.
    place: usize,
    number: Option<usize>,
    text: String,
    row: usize,
}

/// Two moves a row, scrolled so that the one on the board shows.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (tree, line, theme) = (session.notebook().tree(), session.line(), canvas.look.theme);
    let shown = line.iter().take_while(|&&node| node != session.node()).count();
    canvas.wheel_areas.push(area);
    let items = items(&line, session);
    let present = items.iter().rfind(|item| item.place <= shown);
    let row_count = items.last().map_or(0, |last| last.row + 1);
    let first = (present.map_or(0, |item| item.row) + area.height / 2 + 1)
        .min(row_count)
        .saturating_sub(area.height);

    for item in items.iter().filter(|item| (first..first + area.height).contains(&item.row)) {
        let style = match present.map(|present| item.place.cmp(&present.place)) {
            Some(std::cmp::Ordering::Less) if item.number.is_some() => Style::PLAIN,
            Some(std::cmp::Ordering::Equal) => ACCENT,
            _ => Style::MUTED,
        };
        let y = area.y + item.row - first;
        let (Some(number), Some(color)) = (item.number, tree.mover(item.node)) else {
            canvas.text_within(Rect::row(area.x + 4, y, area.width - 4), &item.text, style);
            canvas.buttons.push((Rect::row(area.x, y, area.width), Click::Node(item.node)));
            continue;
        };
        let cell = Rect::row(area.x + (number - 1) % 2 * (area.width / 2), y, area.width / 2);
        canvas.text_before(cell.x + 3, y, &number.to_string(), Style::MUTED);
        canvas.text(
            cell.x + 4,
            y,
            &format!(" {} ", theme.solid_stone(color)),
            board::glyph_style(color, theme),
        );
        let properties = tree.properties(item.node);
        let mark = session.reviewed().and_then(|reviewed| reviewed.move_at(item.node)?.mark);
        let sign = mark.map(|mark| diagram::verdict(mark).sign());
        let sign = sign.or(properties.annotation().map(Annotation::sign)).unwrap_or_default();
        let end = canvas.text(cell.x + 8, y, &format!("{}{sign}", item.text), style);
        let has_others =
            tree.parent(item.node).is_some_and(|parent| session.continuations(parent).len() > 1);
        let flags = [(has_others, "+"), (properties.remarks().is_some(), "\"")];
        let flags: String =
            flags.into_iter().filter_map(|(applies, flag)| applies.then_some(flag)).collect();
        canvas.text(end, y, &shortened(&flags, cell.right().saturating_sub(end), ""), ACCENT);
        canvas.buttons.push((cell, Click::Node(item.node)));
    }
}

fn items(line: &[NodeId], session: &Session) -> Vec<Item> {
    let (tree, language) = (session.notebook().tree(), session.language);
    let (mut items, mut turns, mut offers) = (Vec::<Item>::new(), 0, Vec::new());
    for (place, &node) in line.iter().enumerate().skip(1) {
        let text = match tree.action(node) {
            Some(opening::Action::Offer(point)) => {
                if !offers.is_empty() {
                    items.pop();
                }
                offers.push(point);
                language.offers(offers.iter().copied().take(32))
            }
            Some(action) => {
                offers.clear();
                if action.turn().is_some() {
                    language.action(action)
                } else {
                    session.decision(node, action)
                }
            }
            None if tree.properties(node).has_setup() => say!(language, "setup", "摆子"),
            None => continue,
        };
        let number = tree.mover(node).map(|_| turns + 1);
        turns = number.unwrap_or(turns);
        let shares_row =
            |last: &Item| last.number.is_some() && number.is_some_and(|number| number % 2 == 0);
        let row = items.last().map_or(0, |last| last.row + usize::from(!shares_row(last)));
        items.push(Item { node, place, number, text, row });
    }
    items
}

/// Each under the letter or the label that it has on the board, on up to two rows.
pub(super) fn draw_branches(
    canvas: &mut Canvas,
    rows: &mut Rows,
    branches: &[Branch],
    session: &Session,
) {
    let (language, size) = (session.language, session.view().settings().size);
    let (mut row, mut rows_used) = (None::<Rect>, 0);
    for (index, branch) in branches.iter().enumerate() {
        let point = branch.action.and_then(opening::Action::point);
        let label =
            session.properties().labels(size).find(|&(labelled, _)| Some(labelled) == point);
        let label = label
            .map_or(signs::branch_letter(index).into(), |(_, text)| shortened(text.trim(), 3, ""));
        let text = branch.action.map_or("..".into(), |action| language.action(action));
        let text = if branch.breaks_rule { format!("({text})") } else { text };
        let width = label.width_cjk() + 1 + text.width() + 2;
        if row.is_none_or(|row| row.width < width + if rows_used == 2 { 3 } else { 0 }) {
            if let Some(row) = row.filter(|_| rows_used == 2) {
                canvas.text_within(row, &format!("+{}", branches.len() - index), Style::MUTED);
                return;
            }
            row = rows.next();
            rows_used += 1;
        }
        let Some(free) = &mut row else { return };
        let end = canvas.text(free.x, free.y, &label, ACCENT);
        canvas.text(
            end + 1,
            free.y,
            &text,
            if branch.breaks_rule { WARNING } else { Style::PLAIN },
        );
        canvas.buttons.push((Rect { width, ..*free }, Click::Node(branch.node)));
        free.x += width;
        free.width = free.width.saturating_sub(width);
    }
}
