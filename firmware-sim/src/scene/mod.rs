//! What is on the screen, as plain data. A picture depends on nothing else.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod activity;
mod club;
mod crosshair;
#[cfg(feature = "touch")]
mod keys;
mod row;
mod sheet;
mod status;
mod text;
mod words;

use gomoku256_core::controller::{Choice, Dialog, Notice, Terms, View};
use gomoku256_core::opening::Refusal;
use gomoku256_core::{Bitboard, Color, Point, Position, Rule, Size};

use crate::CLUB;
pub(crate) use activity::{Activity, PROGRESS_STEPS};
#[cfg(feature = "knob")]
pub(crate) use activity::{Stage, is_on_board};
pub(crate) use club::is_match;
pub use club::{Match, Seat, SeatName};
pub use crosshair::Crosshair;
#[cfg(feature = "touch")]
pub use keys::Key;
#[cfg(feature = "touch")]
pub(crate) use keys::Keycap;
pub use row::{Row, RowKind};
pub use sheet::{Scroll, Sheet};
pub use status::Status;
pub use text::{Text, Tone};
pub use words::Language;

/// Whether anything can aim a crosshair.
pub(crate) const AIMS: bool = cfg!(any(feature = "touch", feature = "knob"));

/// All that the screen shows at one moment.
#[derive(Clone, Debug)]
pub struct Scene {
    position: Position,
    rule: Rule,
    forbidden: Bitboard,
    /// The winning line, the stones behind a foul, or the offer that a refused one mirrors.
    lit: Bitboard,
    lit_as: Mark,
    last_move: Option<Point>,
    is_over: bool,
    /// The point that Select plays.
    pub cursor: Point,
    /// Whether the cursor is where a hint put it.
    pub cursor_is_hint: bool,
    /// The words beside the board.
    pub status: Status,
    /// The open dialog's rows.
    pub sheet: Sheet,
    club: [Option<Match>; CLUB as usize],
    dialog: Option<Dialog>,
    form_terms: [Terms; CLUB as usize],
    crosshair: [Option<Crosshair>; AIMS as usize],
    #[cfg(feature = "touch")]
    has_loupe: bool,
    #[cfg(feature = "touch")]
    keycaps: [Keycap; Key::ALL.len()],
}

/// What one point shows, apart from the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// The stone on it.
    pub stone: Option<Color>,
    /// What sets it apart.
    pub mark: Option<Mark>,
}

impl Cell {
    /// Whether it has neither a stone nor a mark.
    pub const fn is_blank(self) -> bool {
        self.stone.is_none() && self.mark.is_none()
    }
}

/// Why a point stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It was played last.
    LastMove,
    /// It is in the winning line.
    Winning,
    /// It is one of the stones that make a refused move a foul.
    Foul,
    /// Black may not play it.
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
            sheet: Sheet::new(view, activity),
            club: core::array::from_fn(|_| Match::of(view, activity)),
            dialog: view.dialog(),
            form_terms: core::array::from_fn(|_| view.form_terms()),
            crosshair: core::array::from_fn(|_| activity.crosshair(view)),
            #[cfg(feature = "touch")]
            has_loupe: activity.has_loupe,
            #[cfg(feature = "touch")]
            keycaps: Key::ALL.map(|key| key.cap(view, activity)),
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.position.size()
    }

    /// Whether the board is in the same place, so that only changes need drawing.
    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        let margins = |scene: &Self| scene.club().map(|club| club.guide.is_some());
        self.size() == other.size() && margins(self) == margins(other)
    }

    /// The seats, the clocks and the opening, if the game is a match.
    pub fn club(&self) -> Option<&Match> {
        self.club.first()?.as_ref()
    }

    /// Whether an opening rule confines the next stone to an area with this point.
    pub fn is_shaded(&self, point: Point) -> bool {
        self.club().is_some_and(|club| club.allowed.contains(point))
    }

    /// Whether a fifth move is on offer at this point.
    pub fn is_offered(&self, point: Point) -> bool {
        self.club().is_some_and(|club| club.offers.contains(point))
    }

    /// The lines that show where a finger or a knob is aiming.
    pub fn crosshair(&self) -> Option<Crosshair> {
        *self.crosshair.first()?
    }

    /// The points that the crosshair has left or reached, or crosses in another way.
    pub fn crosshair_changes_from(&self, old: &Self) -> Bitboard {
        let moved = [self, old].into_iter().filter(|_| self.crosshair() != old.crosshair());
        let lines = moved.filter_map(Self::crosshair).map(|lines| lines.points(self.size()));
        lines.fold(Bitboard::EMPTY, |all, points| all | points)
    }

    /// The point under a finger that is on the board, where a skin should magnify.
    #[cfg(feature = "touch")]
    pub fn point_under_finger(&self) -> Option<Point> {
        (self.has_loupe && self.crosshair().is_some()).then_some(self.cursor)
    }

    /// Whether any points are marked as [`Winning`](Mark::Winning).
    pub fn has_winning_line(&self) -> bool {
        self.lit_as == Mark::Winning
    }

    /// Where to look: the middle of the winning line while the cursor is on that, or else the cursor.
    #[inline(never)]
    pub fn focus(&self) -> Point {
        let mut line = self.lit.iter();
        let third = [line.next(), line.next(), line.next()][2];
        third.filter(|_| self.cell(self.cursor).mark == Some(Mark::Winning)).unwrap_or(self.cursor)
    }

    /// The open dialog as values, for a skin that has no room for the [`sheet`](Self::sheet)'s words.
    pub const fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// The opening rule and the clock that the new-game form shows.
    pub fn form_terms(&self) -> Terms {
        self.form_terms.first().copied().unwrap_or_default()
    }

    /// Of an opening's [choices](Match::choices), the one that Select takes, as a value.
    pub fn selected_choice(&self) -> Option<Choice> {
        self.club()?.selected_choice
    }

    #[cfg(feature = "touch")]
    pub(crate) const fn keycap(&self, key: Key) -> &Keycap {
        &self.keycaps[key as usize]
    }

    /// What a point shows. During a pause, the board is empty.
    #[inline(never)]
    pub fn cell(&self, point: Point) -> Cell {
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
    pub fn changes_from(&self, old: &Self) -> Bitboard {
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
