//! What a match adds to the screen: seats, clocks, and what an opening rule asks for.

mod words;

use gomoku256_core::clock::Clock;
use gomoku256_core::controller::{Choice, Player, Terms, View};
use gomoku256_core::opening::Task;
use gomoku256_core::{Bitboard, Color};
use heapless::Vec;

use super::{Activity, Language, Row, RowKind, Text, Tone};
use crate::CLUB;

/// A named opening stays in the status up to this move.
const LAST_NAMED_MOVE: usize = 8;

/// What a match adds to the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The first seat, and the second.
    pub seats: [Seat; 2],
    /// The points that an opening rule confines the next stone to, if it does.
    pub allowed: Bitboard,
    /// The fifth moves on offer.
    pub offers: Bitboard,
    /// A line on what happens next, as long as an opening lasts.
    pub guide: Option<&'static str>,
    pub(crate) choices: Vec<Row, 3, u8>,
    pub(super) selected_choice: Option<Choice>,
}

/// One of the two who play a match, whichever colour they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Who it is.
    pub name: SeatName,
    /// The colour that it holds now.
    pub color: Color,
    /// How many games it has won.
    pub wins: Text,
    /// Empty if the game is not timed.
    pub clock: Text,
    /// Whether its time is nearly out.
    pub is_low: bool,
    /// Whether it is to act.
    pub has_turn: bool,
}

/// What a [`Seat`] is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatName {
    /// Player 1.
    First,
    /// Player 2.
    Second,
    /// The computer, in either seat.
    Computer,
}

/// Under no terms, a seat is its colour, and the screen is as it is without the club.
pub(crate) fn is_match(view: View<'_>) -> bool {
    CLUB && view.terms() != Terms::default()
}

impl Match {
    /// What an opening rule has a person choose now. They go beside the board, which whoever
    /// chooses has to see.
    pub fn choices(&self) -> &[Row] {
        &self.choices
    }

    pub(super) fn of(view: View<'_>, activity: Activity) -> Option<Self> {
        let (first, words) = (view.first_seat(), activity.language);
        is_match(view).then(|| {
            let if_shown = |points| if view.is_hidden() { Bitboard::EMPTY } else { points };
            let allowed = view.allowed_points().unwrap_or(Bitboard::EMPTY);
            Self {
                seats: [first, !first].map(|color| Seat::new(view, color, activity)),
                allowed: if_shown(allowed),
                offers: if_shown(view.offers()),
                guide: view.protocol().map(|protocol| words.guide(&protocol)),
                choices: choices(view, words),
                selected_choice: view.selected_choice(),
            }
        })
    }
}

impl Seat {
    fn new(view: View<'_>, color: Color, activity: Activity) -> Self {
        let is_rough = activity.is_slow.contains(&true) && view.running_clock() == Some(color);
        Self {
            name: SeatName::holding(view, color),
            color,
            wins: Text::default().and_number(view.score().wins[color].min(999).into()),
            clock: view.clock(color).map_or(Text::default(), |clock| reading(clock, is_rough)),
            is_low: view.clock(color).is_some_and(|clock| clock.is_low),
            has_turn: view.outcome().is_none() && view.actor() == color,
        }
    }
}

impl SeatName {
    /// The seat that is to act, or that has won.
    pub(super) fn in_headline(view: View<'_>) -> Option<Self> {
        if !is_match(view) {
            return None;
        }
        let color = view.outcome().map_or(Some(view.actor()), |outcome| outcome.winner())?;
        Some(Self::holding(view, color))
    }

    fn holding(view: View<'_>, color: Color) -> Self {
        match view.settings().players[color] == Player::Human {
            true if color == view.first_seat() => Self::First,
            true => Self::Second,
            false => Self::Computer,
        }
    }
}

/// `4:07`. A rough reading, `<5:00`, changes once a minute, and in the last every ten seconds.
fn reading(clock: Clock, is_rough: bool) -> Text {
    let (sign, step) = match clock.seconds() {
        _ if !is_rough => ("", 1),
        ..=60 => ("<", 10),
        _ => ("<", 60),
    };
    let seconds = clock.seconds().next_multiple_of(step) as usize;
    let minutes = Text::new(sign).and_number(seconds / 60).and(":");
    minutes.and_number(seconds % 60 / 10).and_number(seconds % 10)
}

/// Numbers are too many for a row each, so they share one with arrows.
fn choices(view: View<'_>, words: Language) -> Vec<Row, 3, u8> {
    let row = |choice, kind| Row::new(words.choice(choice), kind);
    match view.selected_choice().filter(|_| view.dialog().is_none() && !view.is_hidden()) {
        None => Vec::new(),
        Some(number @ Choice::Number(_)) => Vec::from_array([
            Row { is_selected: true, ..row(number, RowKind::Choice(0)) },
            Row::new(Text::new(words.accept()), RowKind::Button(0)),
        ]),
        Some(selected) => (view.choices().zip(0..3))
            .map(|(choice, index)| Row {
                stone: if let Choice::Color(color) = choice { Some(color) } else { None },
                is_selected: choice == selected,
                ..row(choice, RowKind::Pick(index))
            })
            .collect(),
    }
}

/// The colour of the next stone, unless an opening asks for something else first.
pub(super) fn side_to_show(view: View<'_>, to_move: Color) -> Color {
    match view.protocol().filter(|_| CLUB).and_then(|protocol| protocol.task()) {
        None | Some(Task::Lay(_)) => to_move,
        Some(_) => view.actor(),
    }
}

/// What the status says in place of the move's number, or of a result's plain reason.
pub(super) fn detail(view: View<'_>, activity: Activity) -> Option<(Text, Tone)> {
    let words = activity.language;
    if !activity.shows_club.contains(&true) {
        return None;
    }
    if view.outcome().is_some() {
        return Some((Text::new(words.ending(view.ending()?)), Tone::Good));
    }
    if view.is_hidden() {
        return Some((Text::default(), Tone::Quiet));
    }
    let named = view.named_opening().filter(|_| view.moves().len() <= LAST_NAMED_MOVE);
    let named = named.map(|opening| (words.named_opening(opening), Tone::Quiet));
    let (position, last) = (view.position(), view.last_move());
    match view.protocol() {
        // The choices speak for themselves.
        Some(protocol) if matches!(protocol.task(), Some(Task::Choose(_))) && named.is_some() => {
            named
        }
        Some(protocol) => Some((words.task(&protocol), Tone::Good)),
        None if last.is_some_and(|last| position.stones(position.to_move()).contains(last)) => {
            Some((Text::new(words.passed(!position.to_move())), Tone::Good))
        }
        None => named,
    }
}
