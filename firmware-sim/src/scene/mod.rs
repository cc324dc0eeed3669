//! What is on the screen, as plain data. A picture depends on nothing else.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod activity;
mod club;
#[cfg(feature = "touch")]
mod keys;
mod row;
mod sheet;
mod status;
mod text;
mod words;

use gomoku256_core::controller::{Notice, View};
use gomoku256_core::opening::Refusal;
use gomoku256_core::{Bitboard, Color, Point, Position, Rule, Size};

use crate::CLUB;
pub(crate) use activity::{Activity, PROGRESS_STEPS};
pub(crate) use club::{Match, Seat, is_match};
#[cfg(feature = "touch")]
pub(crate) use keys::{Key, Keycap};
pub(crate) use row::{Row, RowKind};
pub(crate) use sheet::Sheet;
pub(crate) use status::Status;
pub(crate) use text::{Text, Tone};
pub use words::Language;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    position: Position,
    rule: Rule,
    forbidden: Bitboard,
    /// The winning line, the stones behind a foul, or the offer that a refused one mirrors.
    lit: Bitboard,
    lit_as: Mark,
    last_move: Option<Point>,
    is_over: bool,
    pub(crate) cursor: Point,
    pub(crate) cursor_is_hint: bool,
    pub(crate) status: Status,
    pub(crate) sheet: Sheet,
    club: [Option<Match>; CLUB as usize],
    #[cfg(feature = "touch")]
    has_crosshair: bool,
    #[cfg(feature = "touch")]
    keycaps: [Keycap; Key::ALL.len()],
}

/// What one point shows, apart from the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) stone: Option<Color>,
    pub(crate) mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    LastMove,
    Winning,
    Foul,
    Forbidden,
}

impl Scene {
    /// `before` spares the search for forbidden points while the board stays the same.
    #[inline(never)]
    pub(crate) fn new(view: View<'_>, activity: Activity, before: Option<&Self>) -> Self {
        let (mut position, rule) = (view.position(), view.settings().rule);
        let (to_move, is_hidden) = (position.to_move(), CLUB && view.is_hidden());
        if is_hidden {
            position = Position::new(position.size());
        }
        let is_over = view.outcome().is_some();
        let forbidden = match before {
            _ if is_hidden => Bitboard::EMPTY,
            Some(old) if old.position == position && (old.rule, old.is_over) == (rule, is_over) => {
                old.forbidden
            }
            _ => forbidden_points(view),
        };
        let (lit, lit_as) = lit_stones(view);
        Self {
            position,
            rule,
            forbidden,
            lit,
            lit_as,
            last_move: view.last_move().filter(|_| !is_hidden),
            is_over,
            cursor: view.cursor(),
            cursor_is_hint: matches!(view.notice(), Some(Notice::Hint(_))),
            status: Status::new(view, to_move, activity),
            sheet: Sheet::new(view, activity.language),
            club: core::array::from_fn(|_| Match::of(view, activity)),
            #[cfg(feature = "touch")]
            has_crosshair: activity.has_crosshair,
            #[cfg(feature = "touch")]
            keycaps: Key::ALL.map(|key| key.cap(view, activity)),
        }
    }

    pub(crate) const fn size(&self) -> Size {
        self.position.size()
    }

    /// Whether the board is in the same place, so that only changes need drawing.
    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        let margins = |scene: &Self| scene.club().map(|club| club.guide.is_some());
        self.size() == other.size() && margins(self) == margins(other)
    }

    pub(crate) fn club(&self) -> Option<&Match> {
        self.club.first()?.as_ref()
    }

    /// Whether an opening rule confines the next stone to an area with this point.
    pub(crate) fn is_shaded(&self, point: Point) -> bool {
        self.club().is_some_and(|club| club.allowed.contains(point))
    }

    pub(crate) fn is_offered(&self, point: Point) -> bool {
        self.club().is_some_and(|club| club.offers.contains(point))
    }

    /// The point that a finger has aimed at.
    pub(crate) fn crosshair(&self) -> Option<Point> {
        #[cfg(feature = "touch")]
        if self.has_crosshair {
            return Some(self.cursor);
        }
        None
    }

    #[cfg(feature = "touch")]
    pub(crate) const fn keycap(&self, key: Key) -> &Keycap {
        &self.keycaps[key as usize]
    }

    #[inline(never)]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        let mark = if self.lit.contains(point) {
            Some(self.lit_as)
        } else if self.forbidden.contains(point) {
            Some(Mark::Forbidden)
        } else {
            (self.last_move == Some(point)).then_some(Mark::LastMove)
        };
        Cell { stone: self.position.stone_at(point), mark }
    }

    /// The points whose [`cell`](Self::cell) or cursor may differ between two scenes.
    #[inline(never)]
    pub(crate) fn changes_from(&self, old: &Self) -> Bitboard {
        let mut changes = Bitboard::EMPTY;
        for (new, old) in self.layers().into_iter().zip(old.layers()) {
            changes |= *new ^ *old;
        }
        if let (Some(new), Some(old)) = (self.club(), old.club()) {
            changes |= (new.allowed ^ old.allowed) | (new.offers ^ old.offers);
        }
        for scene in [self, old] {
            if self.lit_as != old.lit_as {
                changes |= scene.lit;
            }
            if let Some(point) = scene.last_move.filter(|_| self.last_move != old.last_move) {
                changes.insert(point);
            }
            if self.cursor_differs(old) {
                changes.insert(scene.cursor);
            }
        }
        changes
    }

    pub(crate) fn cursor_differs(&self, old: &Self) -> bool {
        self.cursor != old.cursor || self.cursor_is_hint != old.cursor_is_hint
    }

    fn layers(&self) -> [&Bitboard; 4] {
        let stones = |color| self.position.stones(color);
        [stones(Color::Black), stones(Color::White), &self.forbidden, &self.lit]
    }
}

// These two are out of line, so that their working memory is not on the stack at the same time.
#[inline(never)]
fn forbidden_points(view: View<'_>) -> Bitboard {
    view.forbidden_points()
}

#[inline(never)]
fn lit_stones(view: View<'_>) -> (Bitboard, Mark) {
    if let (true, Some(Notice::Opening(Refusal::Symmetric(twin)))) = (CLUB, view.notice()) {
        return (twin.into(), Mark::Foul);
    }
    match view.winning_stones() {
        none if none.is_empty() => (view.foul_stones(), Mark::Foul),
        line => (line, Mark::Winning),
    }
}
