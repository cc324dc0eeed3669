//! The game flow that every front end shares: a [`Command`] goes in, a [`View`] comes out.
//!
//! A front end maps its input to commands, draws the view, and stores the game when told to. The
//! controller never searches: when the view holds a [`Job`], the front end runs it and hands the
//! reply to [`Controller::answer`].
//!
//! The `club` feature adds opening rules, clocks, named seats and passes, which start at
//! `Controller::enable_club`. It also adds `Controller::events`, which says what a command did.
//!
//! ```
//! use gomoku256_core::controller::{Arrow, Command, Controller, Effect, Settings};
//!
//! let mut controller = Controller::new(Settings::default());
//! controller.apply(Command::Step(Arrow::Right));
//! assert_eq!(controller.apply(Command::Select), Some(Effect::Save));
//! assert_eq!(controller.view().last_move(), "i8".parse().ok());
//! ```

mod choices;
mod clocks;
mod club;
mod command;
mod cycle;
mod dialog;
mod event;
mod form;
mod history;
mod job;
mod menus;
mod notice;
mod play;
mod seats;
mod settings;
mod sheet;
#[cfg(test)]
mod tests;
mod view;

pub use command::{Arrow, Choice, Command};
pub use dialog::{Dialog, Field, MenuItem, Question, Rows};
pub use event::{Effect, Ending, Event};
pub use form::Preset;
pub use job::{Job, Request};
pub use notice::Notice;
pub use seats::{Name, NameError, Score, Seats};
pub use settings::{Player, Settings, Terms};
pub use view::View;

use crate::color::ByColor;
use crate::game::Game;
use crate::point::Point;
use club::{Club, ClubOnly};

/// A game, and the state of the people playing it: cursor, open dialog, score.
#[derive(Clone, Debug)]
pub struct Controller {
    game: Game,
    players: ByColor<Player>,
    cursor: Point,
    dialog: Option<Dialog>,
    rows: &'static Rows,
    notice: Option<Notice>,
    /// The games before this one. The view adds the present game, since undo can reopen it.
    earlier_games: Score,
    computer_paused: bool,
    wants_hint: bool,
    has_engine: bool,
    club: ClubOnly<Club>,
}

impl Controller {
    /// Starts a new game.
    pub fn new(settings: Settings) -> Self {
        Self::with_game(Game::new(settings.size, settings.rule), settings.players)
    }

    /// Goes on with a stored game.
    pub fn with_game(game: Game, players: ByColor<Player>) -> Self {
        Self {
            cursor: game.position().size().center(),
            club: ClubOnly::new(|| Club::new(&game)),
            game,
            players,
            dialog: None,
            rows: &Rows::ALL,
            notice: None,
            earlier_games: Score::default(),
            computer_paused: false,
            wants_hint: false,
            has_engine: true,
        }
    }

    /// For a front end with no engine: people play both sides, and there are no hints.
    pub fn disable_engine(&mut self) {
        self.has_engine = false;
        self.wants_hint = false;
        self.players = ByColor::default();
    }

    /// Gives the menu and the form the rows that this front end wants. At first they have all.
    pub const fn set_rows(&mut self, rows: &'static Rows) {
        self.rows = rows;
    }

    /// The game to store.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The size, rule and players of the present game.
    pub const fn settings(&self) -> Settings {
        Settings {
            size: self.game.position().size(),
            rule: self.game.rule(),
            players: self.players,
        }
    }

    /// What to draw.
    pub const fn view(&self) -> View<'_> {
        View { controller: self }
    }

    /// Carries out a command, and says what is left for the front end to do.
    pub fn apply(&mut self, command: Command) -> Option<Effect> {
        self.forget_events();
        self.notice = None;
        // Looking around the board leaves a hint search running; anything else withdraws it.
        self.wants_hint &= matches!(command, Command::Step(_) | Command::Aim(_));
        match self.dialog {
            Some(dialog) => self.apply_in_dialog(dialog, command),
            None => self.apply_on_board(command),
        }
    }

    fn forget_events(&mut self) {
        self.club.change(|club| club.events.clear());
    }

    #[inline(always)]
    fn report(&mut self, event: Event) {
        self.club.change(|club| club.report(event));
    }
}

#[cfg(feature = "club")]
impl Controller {
    /// Plays under these terms, from full clocks.
    ///
    /// The opening rule is left out unless it fits the game, and the board is still empty.
    ///
    /// ```
    /// use gomoku256_core::controller::{Choice, Command, Controller, Settings, Terms};
    /// use gomoku256_core::{Color, opening::Opening};
    ///
    /// let mut controller = Controller::new(Settings::default());
    /// controller.enable_club(Terms::new(Opening::Swap, "5+3".parse().ok(), true));
    /// for point in ["h8", "h9", "b2"] {
    ///     controller.apply(Command::Play(point.parse()?));
    /// }
    /// controller.pass_time(10_000);
    /// controller.apply(Command::Choose(Choice::Color(Color::Black)));
    /// assert_eq!(controller.view().clock(Color::Black).unwrap().to_string(), "4:53");
    /// # Ok::<(), gomoku256_core::ParsePointError>(())
    /// ```
    pub fn enable_club(&mut self, terms: Terms) {
        self.club.change(|club| club.sheet = sheet::Sheet::new(terms, &self.game));
    }

    /// What the last [`apply`](Self::apply), [`answer`](Self::answer) or
    /// [`pass_time`](Self::pass_time) did to the game, in order.
    ///
    /// ```
    /// use gomoku256_core::controller::{Command, Controller, Event, Settings};
    /// use gomoku256_core::{Color, opening::Action};
    ///
    /// let (mut controller, h8) = (Controller::new(Settings::default()), "h8".parse()?);
    /// controller.apply(Command::Play(h8));
    /// let played = Event::Acted { action: Action::Place(h8), to_move: Color::Black };
    /// assert_eq!(controller.events(), [played]);
    /// controller.apply(Command::Undo);
    /// assert_eq!(controller.events(), [Event::TookBack]);
    /// # Ok::<(), gomoku256_core::ParsePointError>(())
    /// ```
    pub fn events(&self) -> &[Event] {
        self.club.read(|club| club.events.as_slice())
    }
}
