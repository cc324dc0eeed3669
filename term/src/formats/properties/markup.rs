//! What a node draws on the board, says of its move, or sets up.

use gomoku256_core::{Bitboard, Color, Point, Position, Size, Symmetry};

use super::list::{escape, unescape};
use super::{Properties, halves, letter, place};
use crate::formats::place::Cell;
use crate::formats::transcript::rectangle;

/// A sign on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `TR`.
    Triangle,
    /// `SQ`.
    Square,
    /// `CR`.
    Circle,
    /// `MA`.
    Cross,
    /// `SL`.
    Selected,
}

impl Mark {
    /// Every mark.
    pub const ALL: &[Self] =
        &[Self::Triangle, Self::Square, Self::Circle, Self::Cross, Self::Selected];

    const fn property(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
            Self::Selected => "SL",
        }
    }
}

/// A judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Annotation {
    /// `!`
    Good,
    /// `!!`
    VeryGood,
    /// `!?`
    Interesting,
    /// `?!`
    Doubtful,
    /// `?`
    Bad,
    /// `??`
    VeryBad,
}

impl Annotation {
    /// Every annotation.
    pub const ALL: &[Self] =
        &[Self::Good, Self::VeryGood, Self::Interesting, Self::Doubtful, Self::Bad, Self::VeryBad];

    /// Its sign, from `!!` to `??`.
    pub const fn sign(self) -> &'static str {
        self.spellings().0
    }

    const fn spellings(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Good => ("!", "TE", "1"),
            Self::VeryGood => ("!!", "TE", "2"),
            Self::Interesting => ("!?", "IT", ""),
            Self::Doubtful => ("?!", "DO", ""),
            Self::Bad => ("?", "BM", "1"),
            Self::VeryBad => ("??", "BM", "2"),
        }
    }
}

impl Properties {
    /// The game's comment, the node's title and its comment, as far as it has them.
    pub fn remarks(&self) -> Option<String> {
        let parts: Vec<_> = ["GC", "N", "C"].iter().filter_map(|name| self.text(name)).collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// Whether the node has a comment, a title or a label.
    pub fn has_notes(&self) -> bool {
        self.has_any_of(&["C", "N", "LB"])
    }

    /// The judgement of the node's move.
    pub fn annotation(&self) -> Option<Annotation> {
        Annotation::ALL.iter().copied().find(|annotation| {
            let (_, name, emphasis) = annotation.spellings();
            let fits = |value: &str| value == emphasis || value.is_empty() && emphasis == "1";
            self.values_of(name).any(|value| fits(value.trim()))
        })
    }

    /// Judges the node's move, or with `None` no longer does.
    pub fn set_annotation(&mut self, annotation: Option<Annotation>) {
        Annotation::ALL.iter().for_each(|old| self.remove(old.spellings().1));
        if let Some((_, name, emphasis)) = annotation.map(Annotation::spellings) {
            self.push(name, emphasis);
        }
    }

    /// The points that have a mark, on a board of this size.
    pub fn marked(&self, mark: Mark, size: Size) -> Bitboard {
        self.points(mark.property(), size)
    }

    /// Gives a point this mark and no other.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>, size: Size) {
        for &kind in Mark::ALL {
            let (old, added) = (self.marked(kind, size), (mark == Some(kind)).then_some(point));
            let new = (old - point.into()) | added.into_iter().collect();
            if new != old {
                self.set_points(kind.property(), new, size);
            }
        }
    }

    /// The labelled points, on a board of this size.
    pub fn labels(&self, size: Size) -> impl Iterator<Item = (Point, String)> {
        self.values_of("LB").filter_map(move |value| {
            let (cell, text) = value.split_once(':')?;
            Some((place(cell)?.on(size)?, unescape(text)))
        })
    }

    /// Labels a point, or with no text no longer does.
    pub fn set_label(&mut self, point: Point, text: &str, size: Size) {
        let is_other =
            |value: &&str| place(halves(value).0).and_then(|at| at.on(size)) != Some(point);
        let mut values: Vec<_> = self.values_of("LB").filter(is_other).map(str::to_owned).collect();
        let cell = Cell::of(point, size).filter(|_| !text.is_empty());
        values.extend(cell.map(|cell| format!("{cell}:{}", escape(text))));
        self.set("LB", values);
    }

    /// Whether the node adds or removes stones, or says whose turn it is.
    pub fn has_setup(&self) -> bool {
        self.entries().any(|entry| entry.key.is_setup())
    }

    /// Makes the node a setup that turns one position into another.
    pub fn set_position(&mut self, before: &Position, after: &Position) {
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            self.set_points(name, *after.stones(color) - *before.stones(color), after.size());
        }
        self.set_points("AE", before.occupied() - after.occupied(), after.size());
        self.set_text("PL", letter(after.to_move()));
    }

    /// Moves every point to its image on a board, which may have another size. Returns whether all fit.
    pub(in crate::formats) fn move_points(&mut self, from: Size, to: Size, by: Symmetry) -> bool {
        let moved = |cell: &str| Cell::of(by.point(place(cell)?.on(from)?, to), to);
        let (mut new, mut name, mut is_whole) = (Self::new(), "", true);
        for entry in self.entries() {
            let value = match entry.value.split_once(':') {
                Some((cell, text)) if entry.key.is("LB") => {
                    moved(cell).map(|cell| format!("{cell}:{text}"))
                }
                _ if !entry.key.has_points() || entry.value.is_empty() => {
                    Some(entry.value.to_owned())
                }
                Some((first, last)) => moved(first).zip(moved(last)).map(|(first, last)| {
                    let is_line = entry.key.is("AR") || entry.key.is("LN");
                    let [first, last] = if is_line { [first, last] } else { first.corners(last) };
                    format!("{first}:{last}")
                }),
                None => moved(entry.value).map(|cell| cell.to_string()),
            };
            name = if entry.name.is_empty() { name } else { entry.name };
            match value {
                Some(value) => new.push(std::mem::take(&mut name), &value),
                None => is_whole = false,
            }
        }
        *self = new;
        is_whole
    }

    fn points(&self, name: &str, size: Size) -> Bitboard {
        let corner = |cell| place(cell)?.on(size);
        let area = |(first, last)| Some(rectangle(corner(first)?, corner(last)?));
        self.values_of(name)
            .map(halves)
            .filter_map(area)
            .fold(Bitboard::EMPTY, |all, area| all | area)
    }

    fn set_points(&mut self, name: &str, points: Bitboard, size: Size) {
        let cells = points.iter().filter_map(|point| Cell::of(point, size));
        self.set(name, cells.map(|cell| cell.to_string()));
    }
}
