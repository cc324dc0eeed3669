//! What is kept without being asked for: the game in progress, the evening's score, finished games,
//! and the form's last choices.

use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gomoku256::formats::{Format, Options, Properties};
use gomoku256_core::controller::{Command, Controller, Score, Terms};
use gomoku256_core::{ByColor, Color};

use super::notebook::Opened;
use super::questions::Question;
use super::table::Table;
use super::{Notebook, Session};
use crate::cli::PlayArgs;
use crate::language::say;
use crate::storage::autosave::{Autosave, Stored};
use crate::storage::{FileError, Folders, archive};
use crate::wording::{files, printable};

/// How long after its last game a match is still the same evening's.
const EVENING: Duration = Duration::from_secs(12 * 3600);
/// The form's last choices, as a game with no moves.
const FORM: &str = "form.sgf";

pub(super) struct Store {
    autosave: Autosave,
    archive: Option<PathBuf>,
    /// Whether the latest save failed.
    has_failed: bool,
}

impl Session {
    /// Saves every change from now on. Unless told to start afresh, first offers what is unfinished.
    pub(crate) fn store_in(&mut self, folders: Folders, args: &PlayArgs) {
        let (is_offered, mut damaged) = (!args.new && args.load.is_none(), Vec::new());
        let read = |path: &Path, age| read_stored(path, age, is_offered);
        let (mut autosave, stored) = Autosave::open(folders.state.as_deref(), read, &mut damaged);
        for kept in damaged.iter().map(|path| printable(path)) {
            self.warn(say!(
                self.language,
                "The autosave is damaged. It is set aside as {kept}",
                "自动存档已损坏，已保留为 {kept}"
            ));
        }
        if !is_offered && stored.as_ref().is_some_and(Table::is_unfinished) {
            autosave.set_aside();
        }
        self.store = Some(Store { autosave, archive: folders.archive, has_failed: false });

        let form = folders.state.filter(|_| !args.describes_game()).map(|folder| folder.join(FORM));
        if let Some(Ok(mut form)) = form.map(|path| Notebook::open(&path, Options::default())) {
            self.form_choices = Some(form.notebook.restore().form_choices());
        }

        if let Some(stored) = stored.filter(|_| is_offered)
            && (stored.is_unfinished() || !self.go_on_with_match(&stored.controller))
        {
            let fresh = mem::replace(&mut self.game, stored);
            self.take_up_game();
            self.ask(Question::Resume(Box::new(fresh)));
        }
    }

    /// Whether the game is not in the autosave.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.store.as_ref().is_some_and(|store| store.has_failed)
    }

    /// Where finished games are.
    pub(crate) fn archive(&self) -> Option<&Path> {
        self.store.as_ref()?.archive.as_deref()
    }

    /// Autosaves the game, and archives a finished one. A run of failures gives one warning.
    pub(super) fn store(&mut self) {
        let Some(store) = &mut self.store else { return };
        let Table { notebook, controller, .. } = &mut self.game;
        let snapshot = notebook.snapshot(controller);
        let snapshot = snapshot.map_err(|error| FileError::Unfit("autosave.sgf".into(), error));
        // The archive comes first: an autosave of a finished game is not offered again.
        let archived = notebook
            .for_archive(controller)
            .map_or(Ok(()), |(name, text)| archive::store(store.archive.as_deref(), name, &text));
        let stored = snapshot.and_then(|text| store.autosave.store(&text, notebook.base_mut()));
        let failure = stored.and(archived).err();
        let is_first = !mem::replace(&mut store.has_failed, failure.is_some());
        if let Some(error) = failure.filter(|_| is_first) {
            let cause = files::error(&error, self.language);
            self.warn(say!(
                self.language,
                "Autosave failed, but play goes on: {cause}",
                "自动保存失败，对局可以继续：{cause}"
            ));
        }
    }

    /// Says that a file has the game now, whatever became of the autosave.
    pub(super) fn mark_saved(&mut self) {
        self.store();
        self.store.iter_mut().for_each(|store| store.has_failed = false);
    }

    /// Keeps the stored game under another name if it is unfinished, as another is about to be stored.
    pub(super) fn set_unfinished_aside(&mut self) {
        if let Some(store) = self.store.as_mut().filter(|_| self.game.is_unfinished()) {
            store.autosave.set_aside();
        }
    }

    /// The same, if it has variations or notes that are nowhere else.
    pub(super) fn set_study_aside(&mut self) {
        if let Some(store) = self.store.as_mut().filter(|_| self.game.notebook.has_unsaved_study) {
            store.autosave.set_aside();
        }
    }

    /// Takes the game that has just started as the form's choices, for the next time.
    pub(super) fn remember_form(&mut self) {
        let Table { notebook, controller, .. } = &mut self.game;
        self.form_choices = Some(controller.form_choices());
        let text = notebook.as_saved(controller, |document| document.write(Format::Sgf));
        if let (Some(store), Ok(export)) = (&self.store, text) {
            store.autosave.note(FORM, &export.bytes);
        }
    }

    /// Carries a match's score into this game, if the command line names the same two people.
    fn go_on_with_match(&mut self, last: &Controller) -> bool {
        let mut next = last.clone();
        if next.game().outcome().is_some() {
            next.apply(Command::Rematch);
            next.apply(Command::Answer(true));
        }
        let (mut seats, mut given) = (next.seats(), self.game.controller.seats());
        if given.names != seats.names {
            given.names.swap();
            given.players.swap();
        }
        if given.names != seats.names || given.names[Color::Black].is_none() {
            return false;
        }
        seats.players = given.players;
        self.game.controller.set_seats(seats);
        self.game.notebook.record_seats(&self.game.controller);
        true
    }
}

fn read_stored(path: &Path, age: Duration, is_offered: bool) -> Stored<Table> {
    let is_needed = |root: &Properties| {
        is_offered && (root.text("RE").is_none() || root.text("XSTUDIED").is_some())
    };
    let Ok(Opened { mut notebook, session, .. }) =
        Notebook::open_if(path, Options::default(), is_needed)
    else {
        return Stored::Damaged;
    };
    let is_first_format = session.is_empty();
    if notebook.document().damage().is_some() && notebook.base_mut().is_none()
        || is_first_format && notebook.tree().fault().is_some()
    {
        return Stored::Damaged;
    }
    let mut table = Table::restored(notebook);
    table.notebook.resume(&session, &mut table.controller);

    let (seats, view) = (table.controller.seats(), table.controller.view());
    let is_match = seats.names != ByColor::default()
        || view.terms() != Terms::default()
        || seats.earlier_games != Score::default();
    let is_played = table.notebook.origin().is_none() || seats.earlier_games != Score::default();
    let goes_on = is_match && is_played && view.score() != Score::default() && age < EVENING;
    if goes_on || table.is_unfinished() { Stored::Wanted(table) } else { Stored::Finished }
}
