//! What an opening rule asks for: the points that it allows, and its choices that are not points.

use super::{Arrow, Choice, Controller, Effect, View};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::opening::{Action, Area, Protocol, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Selection {
    /// The place of the selected choice.
    At(usize),
    /// The detour is chosen, and the cursor is back on the board for its first stone.
    Detour,
}

impl Default for Selection {
    fn default() -> Self {
        Self::At(0)
    }
}

impl View<'_> {
    /// The opening, while it is going on. A detour counts once it is chosen.
    pub fn protocol(self) -> Option<Protocol> {
        let protocol = self.controller.club.read(|club| club.sheet.protocol_under_way())?;
        let protocol = if self.controller.is_on_detour() { protocol.detoured() } else { protocol };
        self.outcome().is_none().then_some(protocol)
    }

    /// Who took each of the opening's actions so far, by the colour that the seat holds now.
    pub fn opening_actors(self) -> impl Iterator<Item = Color> {
        self.controller.club.read(|club| Some(club.sheet.actors())).into_iter().flatten()
    }

    /// The points that an opening rule confines the next stone to.
    pub fn allowed_points(self) -> Option<Bitboard> {
        match self.protocol()?.task()? {
            Task::Lay(Area::Anywhere) | Task::Choose(_) | Task::Name(_) => None,
            Task::Lay(area) => Some(area.points(self.settings().size)),
            Task::Offer | Task::Keep => None,
        }
    }

    /// The fifth moves on offer.
    pub fn offers(self) -> Bitboard {
        self.protocol().map_or(Bitboard::EMPTY, |protocol| protocol.offers())
    }

    /// What a person can choose now in place of a point. While there are any, arrows go through them.
    pub fn choices(self) -> impl Iterator<Item = Choice> + Clone + use<> {
        let protocol = self.protocol().filter(|_| !self.controller.computer_to_move());
        let (colors, detour, most) = match protocol.and_then(|protocol| protocol.task()) {
            Some(Task::Choose(detour)) => (&Color::ALL[..], detour, 0),
            Some(Task::Name(most)) => (&[][..], None, most),
            Some(Task::Lay(_) | Task::Offer | Task::Keep) | None => (&[][..], None, 0),
        };
        let colors = colors.iter().copied().map(Choice::Color);
        colors.chain(detour.map(Choice::Detour)).chain((1..=most).map(Choice::Number))
    }

    /// The one of the [`choices`](Self::choices) that Select takes.
    #[inline]
    pub fn selected_choice(self) -> Option<Choice> {
        self.controller.club.read(|club| match club.selection {
            Selection::At(index) => self.choices().nth(index),
            Selection::Detour => None,
        })
    }
}

impl Controller {
    pub(super) fn select(&mut self, selection: Selection) {
        self.club.change(|club| club.selection = selection);
    }

    pub(super) fn is_on_detour(&self) -> bool {
        self.club.read(|club| club.selection == Selection::Detour)
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Option<Effect> {
        match choice {
            Choice::Color(color) => self.act_by_hand(Action::Choose(color)),
            Choice::Number(count) => self.act_by_hand(Action::Name(count)),
            Choice::Detour(_) => {
                if self.place_of(choice).is_some() {
                    self.select(Selection::Detour);
                }
                None
            }
        }
    }

    fn place_of(&self, choice: Choice) -> Option<usize> {
        self.club.read(|_| self.view().choices().position(|offered| offered == choice))
    }

    /// Selects one of the view's choices without taking it, as arrows do.
    pub fn select_choice(&mut self, choice: Choice) {
        if let Some(index) = self.place_of(choice) {
            self.select(Selection::At(index));
        }
    }

    pub(super) fn step_selection(&mut self, selected: Choice, arrow: Arrow) {
        let (count, index) = (self.view().choices().count(), self.place_of(selected).unwrap_or(0));
        let step = if matches!(arrow, Arrow::Right | Arrow::Down) { 1 } else { count - 1 };
        self.select(Selection::At((index + step) % count));
    }
}
