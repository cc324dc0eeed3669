//! The machine that walks an opening rule's table.

use super::steps::{self, Area, Detour, Step, Task};
use super::{Opening, symmetry};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::game::Turn;
use crate::point::Point;
use crate::position::Position;

/// One thing that a seat does, in the opening or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Puts the next stone on the board. Keeping an offered move is this too.
    Place(Point),
    /// Passes.
    Pass,
    /// Takes this colour.
    Choose(Color),
    /// Names the number of fifth moves.
    Name(u8),
    /// Offers a fifth move.
    Offer(Point),
}

impl Action {
    /// Its turn in the [`Game`](crate::Game). A decision has none.
    pub const fn turn(self) -> Option<Turn> {
        match self {
            Self::Place(point) => Some(Turn::Stone(point)),
            Self::Pass => Some(Turn::Pass),
            Self::Choose(_) | Self::Name(_) | Self::Offer(_) => None,
        }
    }

    /// The point that it names, if any.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Offer(point) => Some(point),
            Self::Pass | Self::Choose(_) | Self::Name(_) => None,
        }
    }
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Stone(point) => Self::Place(point),
            Turn::Pass => Self::Pass,
        }
    }
}

/// Why an opening rule does not allow an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The stone has to be within the central square with this side.
    #[error("the stone has to be within the central {0}x{0}")]
    NotWithin(u8),
    /// The stone has to be outside the central square with this side.
    #[error("the stone has to be outside the central {0}x{0}")]
    NotOutside(u8),
    /// The offer is a mirror image of this earlier one.
    #[error("the move is symmetric to {0}, which is already offered")]
    Symmetric(Point),
    /// The point is offered already.
    #[error("the move is already offered")]
    AlreadyOffered,
    /// Only an offered move can be kept.
    #[error("the move was not offered")]
    NotOffered,
    /// The number has to be from 1 up to this.
    #[error("the number has to be from 1 to {0}")]
    OutOfRange(u8),
    /// The rule asks for something else now, or the opening is over.
    #[error("the opening rule does not ask for that now")]
    NotAskedFor,
}

/// How far an opening has come. It knows the rule's steps, and leaves the stones to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Protocol {
    steps: &'static [Step],
    offers: Bitboard,
    wanted: u8,
    opener: Color,
}

impl Protocol {
    /// The most actions that an opening takes: Yamaguchi's, with 12 offers.
    pub(crate) const LONGEST: usize = 19;

    /// The start of an opening.
    pub const fn new(opening: Opening) -> Self {
        let (steps, wanted) = (steps::of(opening), steps::offers(opening));
        Self { steps, offers: Bitboard::EMPTY, wanted, opener: Color::Black }
    }

    /// What is asked for next, or `None` when the opening is over.
    pub fn task(&self) -> Option<Task> {
        Some(self.steps.first()?.1)
    }

    /// The colour that is held by the seat which has the task.
    pub fn actor(&self) -> Option<Color> {
        Some(self.steps.first()?.0)
    }

    /// The colour that the opener holds now.
    pub const fn opener(&self) -> Color {
        self.opener
    }

    /// The fifth moves on offer. It is empty again once one is kept.
    pub const fn offers(&self) -> Bitboard {
        self.offers
    }

    /// How many fifth moves are to be offered in all, as far as that is known yet.
    pub const fn offers_wanted(&self) -> u8 {
        self.wanted
    }

    /// How many stones the acting seat lays in a row, with the next one.
    pub fn stones_to_lay(&self) -> usize {
        let is_own_stone =
            |&&(color, task): &&Step| Some(color) == self.actor() && matches!(task, Task::Lay(_));
        self.steps.iter().take_while(is_own_stone).count()
    }

    /// [`stones_to_lay`](Self::stones_to_lay), if the other seat then chooses a colour.
    pub fn stones_before_choice(&self) -> Option<usize> {
        let stones = self.stones_to_lay();
        let mut later =
            self.steps[stones..].iter().skip_while(|(_, task)| matches!(task, Task::Name(_)));
        (stones > 0 && matches!(later.next(), Some((_, Task::Choose(_))))).then_some(stones)
    }

    /// What choosing a point means now: an offer, or a stone.
    pub fn action_at(&self, point: Point) -> Action {
        if self.detoured().task() == Some(Task::Offer) {
            Action::Offer(point)
        } else {
            Action::Place(point)
        }
    }

    /// Takes the next action. A point where a colour could be chosen takes the detour.
    ///
    /// `position` is the board before the action. Whether a point is vacant is for the game to say.
    ///
    /// # Errors
    /// If the rule does not allow it. Nothing changes.
    pub fn take(&mut self, position: &Position, action: Action) -> Result<(), Refusal> {
        self.check(position, action)?;
        self.advance(action);
        Ok(())
    }

    pub(crate) fn check(&self, position: &Position, action: Action) -> Result<(), Refusal> {
        match (self.for_action(action).task(), action) {
            (None, Action::Place(_) | Action::Pass)
            | (Some(Task::Choose(_)), Action::Choose(_)) => Ok(()),
            (Some(Task::Lay(area)), Action::Place(point)) => match area {
                _ if area.contains(position.size(), point) => Ok(()),
                Area::Within(side) => Err(Refusal::NotWithin(side)),
                Area::Outside(side) => Err(Refusal::NotOutside(side)),
                Area::Anywhere => Ok(()),
            },
            (Some(Task::Name(most)), Action::Name(count)) => {
                (1..=most).contains(&count).then_some(()).ok_or(Refusal::OutOfRange(most))
            }
            (Some(Task::Offer), Action::Offer(point)) if self.offers.contains(point) => {
                Err(Refusal::AlreadyOffered)
            }
            (Some(Task::Offer), Action::Offer(point)) => symmetry::images(position, point)
                .find(|&image| self.offers.contains(image))
                .map_or(Ok(()), |twin| Err(Refusal::Symmetric(twin))),
            (Some(Task::Keep), Action::Place(point)) => {
                self.offers.contains(point).then_some(()).ok_or(Refusal::NotOffered)
            }
            _ => Err(Refusal::NotAskedFor),
        }
    }

    /// Takes an action that has passed [`check`](Self::check).
    pub(crate) fn advance(&mut self, action: Action) {
        *self = self.for_action(action);
        let Some((&(actor, _), rest)) = self.steps.split_first() else { return };
        match action {
            Action::Choose(color) if color != actor => self.opener = !self.opener,
            Action::Name(count) => self.wanted = count,
            Action::Offer(point) => {
                self.offers.insert(point);
                if self.offers.len() < self.wanted.into() {
                    return;
                }
            }
            Action::Place(_) => self.offers = Bitboard::EMPTY,
            Action::Choose(_) | Action::Pass => {}
        }
        self.steps = rest;
    }

    /// The protocol once the detour that is open now has been taken.
    pub(crate) fn detoured(&self) -> Self {
        match self.task() {
            Some(Task::Choose(Some(detour))) => Self { steps: detour.steps(), ..*self },
            _ => *self,
        }
    }

    /// A protocol that asks for one more offer beside these.
    pub(super) const fn offering(offers: Bitboard) -> Self {
        Self { steps: Detour::TenOffers.steps(), offers, wanted: u8::MAX, opener: Color::Black }
    }

    /// The tasks after the present one.
    pub(super) fn later_tasks(&self) -> impl Iterator<Item = Task> {
        self.steps.iter().skip(1).map(|&(_, task)| task)
    }

    /// How many actions the opener takes before the other seat's first.
    #[inline]
    pub(crate) fn opening_turn(opening: Opening) -> usize {
        steps::of(opening).iter().take_while(|(color, _)| *color == Color::Black).count().max(1)
    }

    fn for_action(&self, action: Action) -> Self {
        if action.point().is_some() { self.detoured() } else { *self }
    }
}
