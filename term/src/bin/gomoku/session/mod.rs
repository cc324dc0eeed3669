//! What both terminal front ends play on: a game, the mode that has the input, and their files.
//!
//! A command goes to the [`Mode`], then to a controller. The notebook records that controller's
//! events, and storage keeps the notebook.

mod analysis;
mod board;
mod call;
mod clock;
mod collection;
mod consent;
mod editing;
mod exploring;
mod files;
mod mode;
mod notebook;
mod play;
mod puzzles;
mod questions;
mod resuming;
mod review;
mod setup;
mod storing;
mod streak;
mod study;
mod suggestions;
mod table;
#[cfg(test)]
mod tests;
mod thinking;

use std::mem;
use std::path::Path;

use gomoku256::formats::Options;
use gomoku256_core::controller::{Controller, Settings, Terms, View};
use gomoku256_core::engine::Progress;
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Game};

pub(crate) use files::Extras;
pub(crate) use mode::Scope;
pub(crate) use notebook::Notebook;
pub(crate) use puzzles::Stage;
pub(crate) use review::Reviewed;
pub(crate) use study::{Branch, Seek};
pub(crate) use suggestions::Suggestion;
#[cfg(test)]
pub(crate) use tests::random_command;

use crate::cli::{Guest, PlayArgs};
use crate::computer::Work;
use crate::language::Language;
use crate::storage::folders;
use crate::storage::solved::Solved;
use clock::Stopwatch;
use exploring::Exploring;
use mode::Mode;
use questions::Prompt;
use storing::Store;
use streak::Streak;
use table::Table;

/// More remarks than these would crowd out the board.
const MOST_REMARKS_SHOWN: usize = 4;

pub(crate) struct Session {
    pub(crate) language: Language,
    /// What the command line says about reading files.
    options: Options,
    guests: Vec<Guest>,
    /// The game, which waits while the mode is not [`Mode::Play`].
    game: Table,
    mode: Mode,
    /// The session's own question. The controller asks those about the game's flow.
    prompt: Option<Prompt>,
    /// What the new-game form was last started with.
    form_choices: Option<(Settings, Terms)>,
    exploring: Exploring,
    solved: Solved,
    streak: Streak,
    /// `None` where nobody is at a terminal.
    store: Option<Store>,
    stopwatch: Stopwatch,
    /// Whether people are at a terminal to answer questions, and not a script.
    pub(crate) is_at_terminal: bool,
    /// Whether a front end's menu holds the computer back.
    pub(crate) is_menu_open: bool,
    /// How far the search for a piece of work has come.
    progress: Option<(Work, Progress)>,
    /// Counts the changes of the game, and of which game is shown.
    revision: u64,
    has_quit: bool,
    news: Vec<News>,
    remarks: Vec<Remark>,
}

/// What each front end shows in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// A file has just been opened at its first game.
    FileOpened,
    /// The same for one game of a file.
    GameOpened,
    ReviewReady,
    /// The program has not been used here before, so the lessons are offered.
    FirstStart,
}

/// Something to tell the player.
pub(crate) struct Remark {
    pub(crate) text: String,
    pub(crate) is_warning: bool,
}

/// Why a command was not carried out, in the player's language.
#[derive(Debug)]
pub(crate) struct Refused(pub(crate) String);

pub(crate) type Handled = Result<(), Refused>;

impl Remark {
    const fn warning(text: String) -> Self {
        Self { text, is_warning: true }
    }

    const fn note(text: String) -> Self {
        Self { text, is_warning: false }
    }
}

impl Session {
    /// The game that the command line asks for, not yet autosaved.
    pub(crate) fn new(args: &PlayArgs, language: Language) -> Result<Self, Refused> {
        let options = args.board.options();
        let database = args.load.as_ref().filter(|path| folders::is_database(path));
        let load = args.load.as_ref().filter(|_| database.is_none());
        let (mut game, remarks) = match load {
            Some(path) => Table::load(path, args.game.map(usize::from), options, language)?,
            None => {
                let (size, rule) = args.size_and_rule();
                let mut controller = Controller::new(Settings::new(size, rule, ByColor::default()));
                let opening = args.opening.unwrap_or_default();
                let alternate = args.names.is_some() || opening != Opening::Free;
                controller.enable_club(Terms::new(opening, args.clock, alternate));
                (Table::new(controller), Vec::new())
            }
        };
        if let Some(control) = args.clock.filter(|_| load.is_some()) {
            game.set_clock(control);
        }
        game.seat(args, game.controller.view().first_seat());
        let opened = if args.game.is_none() { News::FileOpened } else { News::GameOpened };
        let mut session = Self {
            language,
            options,
            guests: args.guests(),
            game,
            mode: Mode::Play,
            prompt: None,
            form_choices: None,
            exploring: Exploring::default(),
            solved: Solved::default(),
            streak: Streak::default(),
            store: None,
            stopwatch: Stopwatch::start(),
            is_at_terminal: false,
            is_menu_open: false,
            progress: None,
            revision: 0,
            has_quit: false,
            news: Vec::from_iter(load.is_some().then_some(opened)),
            remarks,
        };
        if let Some(path) = database {
            // To name it on the command line is consent enough.
            session.show_explorer();
            session.add_source(path)?;
        }
        Ok(session)
    }

    pub(crate) fn remember_puzzles_in(&mut self, folder: Option<&Path>) {
        self.solved = Solved::in_folder(folder);
    }

    /// The game, or the puzzle in its place: seats, clocks, result and dialogs. The position that
    /// is shown is [`board`](Self::board)'s.
    pub(crate) fn view(&self) -> View<'_> {
        self.table().controller.view()
    }

    pub(crate) fn game(&self) -> &Game {
        self.table().controller.game()
    }

    pub(crate) fn notebook(&self) -> &Notebook {
        &self.table().notebook
    }

    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) const fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn take_news(&mut self) -> Option<News> {
        self.news.pop()
    }

    pub(crate) fn latest_remarks(&self) -> &[Remark] {
        &self.remarks[self.remarks.len().saturating_sub(MOST_REMARKS_SHOWN)..]
    }

    pub(crate) fn take_remarks(&mut self) -> Vec<Remark> {
        mem::take(&mut self.remarks)
    }

    pub(crate) fn warn(&mut self, text: String) {
        self.remarks.push(Remark::warning(text));
    }

    pub(crate) fn note(&mut self, text: String) {
        self.remarks.push(Remark::note(text));
    }

    /// Tells the player why a command was refused, if it was. Returns whether it was carried out.
    pub(crate) fn report(&mut self, handled: Handled) -> bool {
        handled.map_err(|Refused(reason)| self.warn(reason)).is_ok()
    }

    fn say(&mut self, english: &str, chinese: &str) {
        self.note(self.language.pick(english, chinese).into());
    }

    pub(crate) fn refusal(&self, english: &str, chinese: &str) -> Refused {
        Refused(self.language.pick(english, chinese).into())
    }
}
