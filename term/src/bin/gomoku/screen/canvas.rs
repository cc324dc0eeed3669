//! A frame in memory: styled cells, and the places that answer a click.

use gomoku256::picture::Diagram;
use gomoku256::picture::terminal::Placement;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::click::Click;
use crate::app::text_field::TextField;
use crate::theme::{Paint, Theme};
pub(super) use crate::wording::wrapping::{break_lines, wrap};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) theme: Theme,
    /// Whether ● ○ · and box lines are known to take one cell. If not, each is given two.
    pub(super) narrow: bool,
}

/// What is known of a terminal that shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pixels {
    /// A cell's width and height.
    pub(super) cell: (usize, usize),
    /// Whether the mouse reports pixels instead of cells.
    pub(super) fine_mouse: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) ink: Paint,
    pub(super) ground: Paint,
    pub(super) bold: bool,
    pub(super) reverse: bool,
    pub(super) underline: bool,
}

impl Style {
    pub(super) const PLAIN: Self = Self::ink(Paint::Plain);
    pub(super) const MUTED: Self = Self::ink(Paint::Muted);

    pub(super) const fn ink(ink: Paint) -> Self {
        Self { ink, ground: Paint::Plain, bold: false, reverse: false, underline: false }
    }

    pub(super) const fn on(self, ground: Paint) -> Self {
        Self { ground, ..self }
    }

    pub(super) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    /// `None` under the right half of a wide glyph.
    pub(super) glyph: Option<char>,
    pub(super) style: Style,
}

impl Cell {
    pub(super) const BLANK: Self = Self { glyph: Some(' '), style: Style::PLAIN };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Rect {
    pub(super) const fn row(x: usize, y: usize, width: usize) -> Self {
        Self { x, y, width, height: 1 }
    }

    pub(super) const fn right(self) -> usize {
        self.x + self.width
    }

    pub(super) const fn bottom(self) -> usize {
        self.y + self.height
    }

    /// A rectangle of that size in the middle of this one.
    pub(super) const fn centered(self, width: usize, height: usize) -> Self {
        let x = self.x + self.width.saturating_sub(width) / 2;
        Self { x, y: self.y + self.height.saturating_sub(height) / 2, width, height }
    }

    pub(super) fn covers(self, x: usize, y: usize) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

/// Whatever is drawn outside the canvas is dropped.
#[derive(Clone, Debug)]
pub(super) struct Canvas {
    pub(super) look: Look,
    pub(super) pixels: Option<Pixels>,
    /// The board, if it is a picture. It shows in those of its cells that nothing is drawn over.
    pub(super) picture: Option<(Placement, Diagram)>,
    pub(super) area: Rect,
    pub(super) rows: Vec<Vec<Cell>>,
    /// Where the terminal's own cursor shows, if anywhere.
    pub(super) caret: Option<(usize, usize)>,
    pub(super) buttons: Vec<(Rect, Click)>,
    /// Where the wheel goes through the moves.
    pub(super) wheel_areas: Vec<Rect>,
    /// Whether the frame only says that the window cannot hold the game.
    pub(super) too_small: bool,
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize, look: Look) -> Self {
        let (area, rows) =
            (Rect { x: 0, y: 0, width, height }, vec![vec![Cell::BLANK; width]; height]);
        Self {
            look,
            pixels: None,
            picture: None,
            area,
            rows,
            caret: None,
            buttons: Vec::new(),
            wheel_areas: Vec::new(),
            too_small: false,
        }
    }

    /// Writes a line of text, and returns the column after it.
    ///
    /// A glyph of doubtful width takes up the space that follows it, so the layout is the same
    /// whichever way the terminal draws it. Control characters are left out.
    pub(super) fn text(&mut self, mut x: usize, y: usize, text: &str, style: Style) -> usize {
        let mut glyphs = text.chars().filter(|glyph| glyph.width().unwrap_or(0) > 0).peekable();
        while let Some(glyph) = glyphs.next() {
            let doubtful = !self.look.narrow && is_ambiguous(glyph);
            let wide = doubtful || glyph.width() > Some(1);
            if doubtful {
                glyphs.next_if_eq(&' ');
            }
            if x + usize::from(wide) < self.area.width && y < self.area.height {
                self.put(x, y, Cell { glyph: Some(glyph), style });
                if wide {
                    self.put(x + 1, y, Cell { glyph: Some(' '), style });
                    self.rows[y][x + 1].glyph = None;
                }
            }
            x += 1 + usize::from(wide);
        }
        x
    }

    /// Writes text that ends just before column `right`.
    pub(super) fn text_before(&mut self, right: usize, y: usize, text: &str, style: Style) {
        self.text(right.saturating_sub(text.width()), y, text, style);
    }

    /// Writes as much of a text as fits a width, and returns the column after it.
    pub(super) fn text_within(&mut self, area: Rect, text: &str, style: Style) -> usize {
        self.text(area.x, area.y, &shortened(text, area.width, ".."), style)
    }

    /// Draws a line of typing, scrolled so that the caret shows. Returns the column after it.
    pub(super) fn text_field(&mut self, area: Rect, field: &TextField, style: Style) -> usize {
        let (text, before) = (field.text(), field.before_caret());
        let mut width = 0;
        let overflows = |&(_, glyph): &(usize, char)| {
            width += glyph.width_cjk().unwrap_or(0);
            width >= area.width
        };
        let hidden = before.char_indices().rev().find(overflows);
        let first = hidden.map_or(0, |(at, glyph)| at + glyph.len_utf8());
        let style = Style { reverse: field.is_proposed, ..style };
        let caret = self.text(area.x, area.y, &before[first..], style);
        self.caret = Some((caret, area.y));
        let rest = Rect::row(caret, area.y, area.right().saturating_sub(caret));
        self.text_within(rest, &text[before.len()..], style)
    }

    /// Sets a cell, and blanks the other half of a wide glyph that it cuts.
    fn put(&mut self, x: usize, y: usize, cell: Cell) {
        let row = &mut self.rows[y];
        if row[x].glyph.is_none() {
            row[x - 1].glyph = Some(' ');
        }
        if let Some(next) = row.get_mut(x + 1) {
            next.glyph.get_or_insert(' ');
        }
        row[x] = cell;
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        for y in area.y..area.bottom() {
            self.text(area.x, y, &" ".repeat(area.width), style);
        }
    }

    pub(super) fn restyle(&mut self, area: Rect, change: impl Fn(&mut Style)) {
        for (x, y) in area.cells() {
            if let Some(cell) = self.rows.get_mut(y).and_then(|row| row.get_mut(x)) {
                change(&mut cell.style);
            }
        }
    }

    /// The topmost button over a cell.
    pub(super) fn button_at(&self, x: usize, y: usize) -> Option<Click> {
        self.buttons.iter().rev().find(|(area, _)| area.covers(x, y)).map(|&(_, click)| click)
    }
}

/// Whether terminals disagree on the glyph's width.
pub(super) fn is_ambiguous(glyph: char) -> bool {
    glyph.width() != glyph.width_cjk()
}

/// The start of a text that fits a width, with `more` at its end if it is cut.
pub(super) fn shortened(text: &str, width: usize, more: &str) -> String {
    let start = |width: usize| {
        let mut used = 0;
        text.chars().take_while(move |glyph| {
            used += glyph.width_cjk().unwrap_or(0);
            used <= width
        })
    };
    if start(width).count() == text.chars().count() {
        return text.into();
    }
    start(width.saturating_sub(more.len())).chain(more.chars()).collect()
}
