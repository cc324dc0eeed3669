//! The one seam of the `club` feature.
//!
//! The controller has a single path of play, on which a casual game is a game with the default
//! terms. Whatever only a match needs is kept in a [`ClubOnly`]. Without the feature that holds
//! nothing and reads as the default, so the compiler drops the code for any other value.

use heapless::Vec;

use super::choices::Selection;
use super::form::Draft;
use super::sheet::Sheet;
use super::{Event, Name, Terms};
use crate::CLUB;
use crate::color::{ByColor, Color};
use crate::game::Game;

/// An undo can go back through a whole opening, and report swaps on the way.
const MOST_EVENTS: usize = 32;

/// What a match needs beyond a casual game.
#[derive(Clone, Debug)]
pub(super) struct Club {
    pub(super) sheet: Sheet,
    pub(super) names: ByColor<Option<Name>>,
    /// The colour of the seat that opened the match.
    pub(super) first: Color,
    pub(super) selection: Selection,
    pub(super) is_paused: bool,
    /// The time on the running clock that no save has covered.
    pub(super) unsaved_ms: u32,
    pub(super) draft: Draft,
    pub(super) events: Vec<Event, MOST_EVENTS>,
}

impl Club {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            sheet: Sheet::new(Terms::default(), game),
            names: ByColor::default(),
            first: Color::Black,
            selection: Selection::default(),
            is_paused: false,
            unsaved_ms: 0,
            draft: Draft::default(),
            events: Vec::new(),
        }
    }

    pub(super) fn report(&mut self, event: Event) {
        let pushed = self.events.push(event);
        debug_assert!(pushed.is_ok(), "one command gave more than {MOST_EVENTS} events");
    }
}

/// A value that exists only with the `club` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ClubOnly<T>([T; CLUB as usize]);

impl<T> ClubOnly<T> {
    #[inline(always)]
    pub(super) fn new(make: impl Fn() -> T) -> Self {
        Self(core::array::from_fn(|_| make()))
    }

    /// Without the feature, the answer is the default.
    #[inline(always)]
    pub(super) fn read<'a, R: Default>(&'a self, read: impl FnOnce(&'a T) -> R) -> R {
        self.0.first().map(read).unwrap_or_default()
    }

    /// Without the feature, nothing happens and the answer is the default.
    #[inline(always)]
    pub(super) fn change<R: Default>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.0.first_mut().map(change).unwrap_or_default()
    }
}
