//! The new-game form, and the start of a game.

use super::cycle::cycle;
use super::sheet::Sheet;
use super::{
    Controller, Dialog, Effect, Event, Field, Name, Player, Question, Score, Settings, Terms, View,
};
use crate::clock::TimeControl;
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::opening::Opening;
use crate::rules::Rule;
use crate::size::Size;

/// A kind of game that people know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 16x16 freestyle.
    Casual,
    /// 15x15, exactly five, Swap2.
    Gomoku,
    /// 15x15 renju, Taraguchi-10.
    Renju,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Casual, Self::Gomoku, Self::Renju];

    /// The preset that these choices amount to, if any.
    pub fn of(settings: Settings, terms: Terms) -> Option<Self> {
        let chosen = (settings.size, settings.rule, terms.opening);
        Self::ALL.iter().copied().find(|preset| preset.choices() == chosen)
    }

    fn choices(self) -> (Size, Rule, Opening) {
        let fifteen = Size::new(15).unwrap_or(Size::MAX);
        match self {
            Self::Casual => (Size::MAX, Rule::Freestyle, Opening::Free),
            Self::Gomoku => (fifteen, Rule::Standard, Opening::Swap2),
            Self::Renju => (fifteen, Rule::Renju, Opening::Taraguchi),
        }
    }
}

/// The form's choices that are not among its [`Settings`].
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    terms: Terms,
    /// The opener's first.
    names: ByColor<Option<Name>>,
}

impl Draft {
    /// Changes a row, and then the rows that would no longer go with it.
    fn adjust(&mut self, settings: &mut Settings, field: Field, forward: bool) {
        let (opening, terms) = (self.terms.opening, &mut self.terms);
        match field {
            Field::Preset => {
                let next =
                    Preset::of(*settings, *terms).map(|now| cycle(Preset::ALL, now, forward));
                let first = if forward { Preset::Casual } else { Preset::Renju };
                (settings.size, settings.rule, terms.opening) = next.unwrap_or(first).choices();
            }
            Field::Opening => {
                terms.opening = cycle(Opening::ALL, opening, forward);
                let least = terms.opening.least_size();
                let size = if settings.size.get() < least.get() { least } else { settings.size };
                (settings.size, settings.rule) =
                    terms.opening.required_board().unwrap_or((size, settings.rule));
            }
            Field::Clock => {
                let mut usual = TimeControl::USUAL.iter().copied();
                terms.clock = if forward {
                    usual.find(|&control| Some(control) > terms.clock)
                } else {
                    usual.rfind(|&control| terms.clock.is_none_or(|now| control < now))
                };
            }
            Field::Rematch => terms.alternate ^= true,
            Field::Size | Field::Rule if !opening.fits(settings.size, settings.rule) => {
                terms.opening = Opening::Free;
            }
            Field::Size | Field::Rule | Field::Player(_) | Field::Name(_) => {}
            Field::Start | Field::Close => {}
        }
        if (opening == Opening::Free) != (terms.opening == Opening::Free) {
            self.suggest_alternation();
        }
    }

    fn suggest_alternation(&mut self) {
        self.terms.alternate =
            self.terms.opening != Opening::Free || self.names != ByColor::default();
    }
}

impl Controller {
    /// Opens the form with these choices, where [`Command::NewGame`](super::Command::NewGame) takes
    /// the present game's. Black's player is the one that opens.
    pub fn open_form(&mut self, settings: Settings, terms: Terms) {
        self.fill_in(terms);
        self.dialog =
            self.rows.form.first().map(|&selected| Dialog::NewGame { settings, selected });
    }

    /// Starts a game with these choices, as the form does: it asks before it discards one.
    pub fn propose(&mut self, settings: Settings, terms: Terms) -> Option<Effect> {
        self.forget_events();
        self.fill_in(terms);
        self.ask_before_discarding(Question::NewGame(settings))
    }

    /// The present game's choices, as they would be made in the form.
    pub fn form_choices(&self) -> (Settings, Terms) {
        let mut settings = self.settings();
        if self.view().first_seat() == Color::White {
            settings.players.swap();
        }
        (settings, self.view().terms())
    }

    /// Names a seat in the open form: Black is the one that opens.
    pub fn name_in_form(&mut self, seat: Color, name: Option<Name>) {
        self.club.change(|club| {
            club.draft.names[seat] = name;
            club.draft.suggest_alternation();
        });
    }

    pub(super) fn open_form_as_played(&mut self) {
        let (settings, terms) = self.form_choices();
        self.open_form(settings, terms);
    }

    fn fill_in(&mut self, terms: Terms) {
        self.club.change(|club| {
            club.draft = Draft { terms, names: club.names.clone() };
            if club.first == Color::White {
                club.draft.names.swap();
            }
        });
    }

    /// Gives a row of the form its next or its previous value.
    pub(super) fn adjust(&mut self, settings: &mut Settings, field: Field, forward: bool) {
        match field {
            Field::Size if forward => {
                settings.size = Size::new(settings.size.get() + 1).unwrap_or(Size::MIN)
            }
            Field::Size => settings.size = Size::new(settings.size.get() - 1).unwrap_or(Size::MAX),
            Field::Rule => settings.rule = cycle(Rule::ALL, settings.rule, forward),
            Field::Player(color) => {
                settings.players[color] = cycle(Player::CHOICES, settings.players[color], forward)
            }
            Field::Preset | Field::Opening | Field::Clock | Field::Rematch | Field::Name(_) => {}
            Field::Start | Field::Close => {}
        }
        self.club.change(|club| club.draft.adjust(settings, field, forward));
    }

    /// Puts a new game in this one's place.
    pub(super) fn start(&mut self, settings: Settings, is_rematch: bool) -> Option<Effect> {
        self.earlier_games = if is_rematch { self.view().score() } else { Score::default() };
        self.game = Game::new(settings.size, settings.rule);
        self.cursor = settings.size.center();
        if self.has_engine {
            self.players = settings.players;
        }
        self.dialog = None;
        self.notice = None;
        self.wants_hint = false;

        let must_swap = self.club.change(|club| {
            let last = &club.sheet;
            // Nobody has had a turn at opening a game with no move.
            let alternates = last.terms.alternate && last.steps_done() > 0;
            let opener_is_white = last.protocol.opener() == Color::White;
            let terms = if is_rematch { last.terms } else { club.draft.terms };
            club.sheet = Sheet::new(terms, &self.game);
            if !is_rematch {
                club.names = club.draft.names.clone();
                club.first = Color::Black;
            }
            is_rematch && alternates != opener_is_white
        });
        if must_swap {
            self.swap_seats();
        }
        // The swap is part of the new game, and no change to the old one.
        self.forget_events();
        self.report(Event::Started { is_rematch });
        self.changed()
    }
}

impl<'a> View<'a> {
    /// The terms in the open form.
    pub fn form_terms(self) -> Terms {
        self.controller.club.read(|club| club.draft.terms)
    }

    /// A name in the open form: Black's is the opener's.
    pub fn form_name(self, seat: Color) -> Option<&'a Name> {
        self.controller.club.read(|club| club.draft.names[seat].as_ref())
    }
}
