//! A dialog, as a card in the middle of the board.

use embedded_graphics::pixelcolor::Rgb565;

use super::{AMBER, BOLD, BRIGHT, Canvas, Card, FAINT, KEY, MEDIUM, Rect, Repaint, SLATE, shading};
use crate::scene::{Row, RowKind, Sheet};

pub(super) const PADDING: i32 = 5;

/// For a cursor or a mouse.
pub(super) fn list(sheet: &Sheet, table: Rect) -> Card<'_> {
    let (font, height) = match table.width.min(table.height) {
        ..160 => (&MEDIUM, 13),
        160..300 => (&BOLD, 21),
        _ => (&BOLD, 27),
    };
    let width = font.width_of(b"Freestyle ") + 2 * height;
    // The club's longer lists close up before they scroll.
    let fitting = (table.height - 2 * PADDING) / sheet.room_needed();
    let height = if sheet.room_needed() > Sheet::USUAL_ROWS as i32 {
        fitting.clamp(font.height + 3, height)
    } else {
        height
    };
    Card::list(sheet, table, Rect::new(0, 0, width, height), PADDING, font)
}

/// With `has_keys`, the rows that can be pressed stand out as keys.
pub(super) fn paint(canvas: &mut Canvas<Rgb565>, card: &Card<'_>, has_keys: bool) {
    if canvas.clip(card.area).is_none() {
        return;
    }
    fill_rounded(canvas, card.area, SLATE);
    if let Some(scroll) = card.scroll {
        let track = card.scroll_track();
        let (top, height) = scroll.thumb(track.height);
        canvas.fill(track, KEY);
        canvas.fill(track.band(top, height), BRIGHT);
    }
    for (row, area) in card.rows() {
        if canvas.clip(area).is_some() {
            let is_key = has_keys && row.kind != RowKind::Title;
            let (area, paper) = if is_key { (area.inset(2), KEY) } else { (area, SLATE) };
            paint_row(canvas, card, row, area, paper);
        }
    }
}

pub(super) fn paint_row(
    canvas: &mut Canvas<Rgb565>,
    card: &Card<'_>,
    row: &Row,
    area: Rect,
    paper: Rgb565,
) {
    let (paper, ink) = match (row.is_selected, row.is_enabled) {
        (true, true) => (AMBER, SLATE),
        (true, false) => (FAINT, SLATE),
        (false, false) => (paper, FAINT),
        (false, true) if row.kind == RowKind::Title => (paper, AMBER),
        (false, true) => (paper, BRIGHT),
    };
    fill_rounded(canvas, area, paper);
    let (font, text) = (card.font, row.text.bytes());
    let icon = (font.height - 1) | 1;
    let indent = if row.stone.is_some() { icon + 5 } else { 0 };
    let label = area.centered(font.width_of(text) + indent, font.height);
    canvas.text(label.x + indent, label.y, font, text, ink);
    let y = area.center().1;
    if let Some(color) = row.stone {
        shading::icon(canvas, (label.x + icon / 2, y), icon, color);
    }
    if matches!(row.kind, RowKind::Choice(_)) {
        // In a narrow place they keep clear of the text.
        let scale = area.height.min(area.width / 4);
        canvas.arrows(area, scale / 4, (font.height / 3).max(scale / 6), ink);
    }
}

pub(super) fn damage(old: Option<Card<'_>>, new: Option<Card<'_>>, repaint: &mut impl Repaint) {
    match (old, new) {
        (Some(old), Some(new)) if old.rows().map(|row| row.1).eq(new.rows().map(|row| row.1)) => {
            let changed = old.rows().zip(new.rows()).filter(|(old, new)| old != new);
            changed.for_each(|((_, area), _)| repaint.all_of(area));
            if old.scroll != new.scroll {
                repaint.all_of(new.scroll_track());
            }
        }
        (Some(old), Some(new)) => repaint.all_of(old.area.union(new.area)),
        (Some(card), None) | (None, Some(card)) => repaint.all_of(card.area),
        (None, None) => {}
    }
}

/// Whether [`fill_rounded`] of this area would cover the whole canvas.
pub(super) fn covers(area: Rect, canvas: &Canvas<Rgb565>) -> bool {
    canvas.clip(area.inset(2)) == Some(canvas.area())
}

pub(super) fn fill_rounded(canvas: &mut Canvas<Rgb565>, area: Rect, color: Rgb565) {
    if covers(area, canvas) {
        return canvas.clear(color);
    }
    canvas.fill(area.centered(area.width, area.height - 4), color);
    for (side, top) in [(1, 1), (2, 0)] {
        for top in [top, area.height - 1 - top] {
            canvas.fill(area.band(top, 1).centered(area.width - 2 * side, 1), color);
        }
    }
}
