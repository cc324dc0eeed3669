//! Where a dialog's rows are.

use super::font::Font;
use super::{Rect, Target};
use crate::scene::{Row, Scroll, Sheet};

pub(super) struct Card<'a> {
    rows: &'a [Row],
    pub(super) area: Rect,
    pub(super) font: &'static Font,
    places: [Rect; Sheet::MAX_ROWS],
    /// Set if some rows are out of view.
    pub(super) scroll: Option<Scroll>,
}

impl<'a> Card<'a> {
    /// One row below another, in the middle of `room`.
    pub(super) fn list(
        sheet: &'a Sheet,
        room: Rect,
        row: Rect,
        padding: i32,
        font: &'static Font,
    ) -> Self {
        let capacity = ((room.height - 2 * padding) / row.height) as usize;
        let (rows, scroll) = (sheet.window(capacity), sheet.scroll(capacity));
        let inside = room.centered(row.width, rows.len() as i32 * row.height);
        let places =
            core::array::from_fn(|index| inside.band(index as i32 * row.height, row.height));
        Self { rows, area: inside.inset(-padding), font, places, scroll }
    }

    /// Rows that fill an area: side by side if it is flat, and otherwise one below another.
    pub(super) fn spread(rows: &'a [Row], area: Rect, font: &'static Font) -> Self {
        let count = rows.len().max(1) as i32;
        let (width, height) = (area.width / count, area.height / count);
        let is_flat = area.width >= 4 * area.height;
        let places = core::array::from_fn(|index| match index as i32 {
            index if is_flat => Rect { x: area.x + index * width, width, ..area },
            index => area.band(index * height, height),
        });
        Self { rows, area, font, places, scroll: None }
    }

    /// Rows as large as `room` allows: a title takes half a line, and actions share one. In a long
    /// form, so do values.
    #[cfg(feature = "touch")]
    pub(super) fn for_fingers(
        sheet: &'a Sheet,
        room: Rect,
        padding: i32,
        font: &'static Font,
    ) -> Self {
        use crate::scene::RowKind;
        const MAX_WIDTH: i32 = 280;
        const MAX_HALF_LINE: i32 = 26;

        // First in halves of the card's width and of a line.
        let mut places = [Rect::default(); Sheet::MAX_ROWS];
        let (mut bottom, mut awaits_partner) = (0, false);
        for (index, row) in sheet.rows().iter().enumerate() {
            let is_half = match row.kind {
                RowKind::Title => false,
                RowKind::Choice(_) => sheet.rows().len() > Sheet::USUAL_ROWS,
                RowKind::Button(_) | RowKind::Answer(_) | RowKind::Pick(_) => true,
            };
            if is_half && awaits_partner {
                places[index - 1].width = 1;
                places[index] = Rect { x: 1, ..places[index - 1] };
            } else {
                places[index] =
                    Rect::new(0, bottom, 2, if row.kind == RowKind::Title { 1 } else { 2 });
            }
            bottom = places[index].bottom();
            awaits_partner = is_half && !awaits_partner;
        }
        let free = room.inset(padding + 2);
        let across = free.width.min(MAX_WIDTH) / 2;
        let down = (free.height / bottom.max(1)).min(MAX_HALF_LINE);
        let inside = room.centered(2 * across, bottom * down);
        let places = places.map(|Rect { x, y, width, height }| {
            Rect::new(inside.x + x * across, inside.y + y * down, width * across, height * down)
        });
        // Slivers of board around a large card would only look untidy, as would its round corners.
        let fills = inside.height * 5 > room.height * 4 && free.width <= MAX_WIDTH;
        Self {
            rows: sheet.rows(),
            area: if fills { room.inset(-2) } else { inside.inset(-padding) },
            font,
            places,
            scroll: None,
        }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (&Row, Rect)> + Clone {
        self.rows.iter().zip(self.places.iter().copied())
    }

    /// The two columns of pixels that are one to the right of the rows.
    pub(super) fn scroll_track(&self) -> Rect {
        let first = self.places[0];
        Rect::new(first.right() + 1, first.y, 2, self.rows.len() as i32 * first.height)
    }

    /// As [`target`](Self::target), but `None` outside the rows, for a card that is not a dialog.
    pub(super) fn row_at(&self, x: i32, y: i32) -> Option<Target> {
        Some(self.target(x, y)).filter(|&target| target != Target::Outside)
    }

    pub(super) fn target(&self, x: i32, y: i32) -> Target {
        Target::in_rows(self.rows, |index| self.places[index], x, y)
    }
}
