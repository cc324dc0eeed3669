//! The menu, the new-game form and the questions, each as a list of rows.

use gomoku256_core::Color;
use gomoku256_core::controller::{Dialog, Field, MenuItem, Preset, Question, Settings, View};
use gomoku256_core::opening::Opening;
use heapless::Vec;

use super::club::{SeatName, is_match};
use super::words::{Phrase, UNKNOWN};
use super::{Activity, Language, Row, RowKind, Text};
use crate::CLUB;

/// The rows of the open dialog or of the pause; none if there is neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet(Vec<Row, { Self::MAX_ROWS }, u8>);

/// The part of a [`Sheet`] that is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    first: usize,
    shown: usize,
    total: usize,
}

impl Scroll {
    /// The thumb of a scroll bar that is this many pixels long: how far down it starts, and its length.
    pub fn thumb(self, length: i32) -> (i32, i32) {
        let at = |row: usize| length * row as i32 / self.total as i32;
        (at(self.first), at(self.first + self.shown) - at(self.first))
    }
}

impl Sheet {
    /// The longest dialog's. A display that has no room for them all scrolls.
    pub(crate) const MAX_ROWS: usize = if CLUB { 11 } else { Self::USUAL_ROWS };
    /// The longest dialog's without the club.
    pub(crate) const USUAL_ROWS: usize = 7;

    #[inline(never)]
    pub(super) fn new(view: View<'_>, activity: Activity) -> Self {
        let (mut sheet, words) = (Self::default(), activity.language);
        match view.dialog() {
            Some(Dialog::Menu { selected, .. }) => {
                for (index, &item) in view.menu_items().iter().enumerate() {
                    let row =
                        Row::new(Text::new(words.menu_item(item)), RowKind::Button(index as u8));
                    sheet.push(Row { is_enabled: view.is_enabled(item), ..row }, item == selected);
                }
            }
            Some(Dialog::NewGame { settings, selected, .. }) => {
                sheet.push_plain(words.menu_item(MenuItem::NewGame), RowKind::Title, false);
                for (index, &field) in view.fields().iter().enumerate() {
                    let mut row = form_row(field, index as u8, settings, view, words);
                    if !activity.can_change(field == selected) {
                        row.kind = RowKind::Button(index as u8);
                    }
                    sheet.push(row, field == selected);
                }
            }
            Some(Dialog::Confirm { question, yes, .. }) => {
                // The result of a match's game is not discarded: it counts.
                let counts =
                    is_match(view) && view.outcome().is_some() && question == Question::Rematch;
                for line in if counts { words.next_game() } else { words.question(question) } {
                    sheet.push_plain(line, RowKind::Title, false);
                }
                sheet.push_plain(words.phrase(Phrase::Yes), RowKind::Answer(true), yes);
                sheet.push_plain(words.phrase(Phrase::No), RowKind::Answer(false), !yes);
            }
            None if CLUB && view.is_hidden() => {
                sheet.push_plain(words.phrase(Phrase::Paused), RowKind::Title, false);
                sheet.push_plain(words.phrase(Phrase::GoOn), RowKind::Button(0), true);
            }
            _ => {}
        }
        sheet
    }

    /// Whether there are any rows.
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// How many rows a layout should make room for.
    pub(crate) fn room_needed(&self) -> i32 {
        self.0.len().clamp(Self::USUAL_ROWS, Self::MAX_ROWS) as i32
    }

    /// At most this many rows, with the selected one as near to their middle as can be.
    #[inline(never)]
    pub fn window(&self, capacity: usize) -> &[Row] {
        let (first, hidden) = self.first_and_hidden(capacity);
        &self.0[first..self.0.len() - hidden + first]
    }

    /// Where the [`window`](Self::window) is among the rows, unless it holds them all.
    pub fn scroll(&self, capacity: usize) -> Option<Scroll> {
        let (first, hidden) = self.first_and_hidden(capacity);
        (hidden > 0).then_some(Scroll { first, shown: capacity, total: self.0.len() })
    }

    #[inline(always)]
    fn first_and_hidden(&self, capacity: usize) -> (usize, usize) {
        let selected = self.0.iter().take_while(|row| !row.is_selected).count();
        let hidden = self.0.len().saturating_sub(capacity);
        (selected.saturating_sub(capacity / 2).min(hidden), hidden)
    }

    /// All the rows.
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    #[inline(never)]
    fn push_plain(&mut self, text: &str, kind: RowKind, is_selected: bool) {
        self.push(Row::new(Text::new(text), kind), is_selected);
    }

    #[inline(never)]
    fn push(&mut self, row: Row, is_selected: bool) {
        let pushed = self.0.push(Row { is_selected, ..row });
        debug_assert!(pushed.is_ok(), "a dialog has too many rows");
    }
}

fn form_row(field: Field, index: u8, settings: Settings, view: View<'_>, words: Language) -> Row {
    let choice = |text| Row::new(text, RowKind::Choice(index));
    let button = |text| Row::new(Text::new(text), RowKind::Button(index));
    let side = settings.size.get().into();
    let terms = view.form_terms();
    match field {
        Field::Size => choice(Text::default().and_number(side).and("x").and_number(side)),
        Field::Rule => choice(words.rule(settings.rule)),
        // The opening rule decides the colours.
        Field::Player(color) if CLUB && terms.opening != Opening::Free => {
            let seat = if color == Color::Black { SeatName::First } else { SeatName::Second };
            let player = words.player(settings.players[color]);
            choice(Text::new(words.short_seat(seat)).and(" ").and_text(player))
        }
        Field::Player(color) => {
            Row { stone: Some(color), ..choice(words.player(settings.players[color])) }
        }
        Field::Start => button(words.phrase(Phrase::Start)),
        Field::Close => button(words.menu_item(MenuItem::Close)),
        Field::Preset if CLUB => choice(Text::new(words.preset(Preset::of(settings, terms)))),
        Field::Opening if CLUB => choice(Text::new(words.opening(terms.opening))),
        Field::Clock if CLUB => choice(words.time_control(terms.clock)),
        Field::Rematch if CLUB => choice(Text::new(words.opener(terms.alternate))),
        // A build without the club lists none of these, and no display can type a name.
        Field::Preset | Field::Opening | Field::Clock | Field::Rematch | Field::Name(_) => {
            button(UNKNOWN)
        }
        _ => button(UNKNOWN),
    }
}
