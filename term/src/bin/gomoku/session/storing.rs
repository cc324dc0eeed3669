//! What is kept without being asked for: the game in progress, the evening's score, finished games,
//! and the form's last choices.

use std::mem;
use std::path::{Path, PathBuf};

use gomoku256::formats::{Format, Options};

use super::resuming::read_stored;
use super::table::Table;
use super::{Handled, Notebook, Session};
use crate::cli::PlayArgs;
use crate::language::{Language, say};
use crate::storage::autosave::{self, Autosave};
use crate::storage::{FileError, Folders, archive, preferences};
use crate::wording::{files, printable};

/// The form's last choices, as a game with no moves.
const FORM: &str = "form.sgf";

pub(super) struct Store {
    autosave: Autosave,
    folders: Folders,
    /// Whether the latest save failed.
    has_failed: bool,
}

impl Session {
    /// Saves every change from now on. Unless told to start afresh, first offers what is unfinished.
    pub(crate) fn store_in(&mut self, folders: Folders, args: &PlayArgs) {
        let (is_offered, mut damaged) = (!args.new && args.load.is_none(), Vec::new());
        let read = |path: &Path, age| read_stored(path, age, is_offered, self.options);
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
        autosave.remove_leftovers(folders.archive.as_deref());
        let form = folders
            .state
            .as_ref()
            .filter(|_| !args.describes_game())
            .map(|folder| folder.join(FORM));
        self.store = Some(Store { autosave, folders, has_failed: false });
        self.recall_sources();
        if let Some(Ok(mut form)) = form.map(|path| Notebook::open(&path, Options::default())) {
            self.form_choices = Some(form.notebook.restore().form_choices());
        }

        stored.into_iter().filter(|_| is_offered).for_each(|stored| self.offer(stored, args));
    }

    /// Whether the game was played to its end here, and is in the archive.
    pub(super) fn is_archived(&self) -> bool {
        self.store.as_ref().is_some_and(|store| !store.has_failed)
            && self.game.notebook.was_played_on()
            && self.game.controller.game().outcome().is_some()
    }

    /// Whether nothing would be lost with this game: all of it is in the archive or in its file.
    /// A script is always asked, so that it can count on its questions.
    pub(super) fn is_kept(&self) -> bool {
        let notebook = &self.game.notebook;
        let has_notes_in_archive =
            self.is_archived() && notebook.is_archived_whole() && notebook.games().len() == 1;
        let is_in_file = notebook.has_file() && !notebook.has_unsaved_moves;
        self.is_at_terminal
            && (self.is_archived() || is_in_file)
            && (!notebook.has_unsaved_study || has_notes_in_archive)
    }

    /// The unfinished games that have been set aside, newest first.
    pub(crate) fn games_set_aside(&self) -> Vec<PathBuf> {
        self.state_folder().map(autosave::set_aside).unwrap_or_default()
    }

    /// Changes to the other language, for the next start too.
    pub(crate) fn switch_language(&mut self) -> Handled {
        self.language = self.language.pick(Language::Chinese, Language::English);
        if let Some(folder) = self.state_folder() {
            preferences::set_language(folder, self.language.pick("en", "zh"));
        }
        Ok(())
    }

    pub(super) fn state_folder(&self) -> Option<&Path> {
        self.store.as_ref()?.folders.state.as_deref()
    }

    /// Whether the game is not in the autosave.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.store.as_ref().is_some_and(|store| store.has_failed)
    }

    /// Where finished games are.
    pub(crate) fn archive(&self) -> Option<&Path> {
        self.store.as_ref()?.folders.archive.as_deref()
    }

    /// The archive as a list of paths to read, which is empty until a game is in it.
    pub(crate) fn existing_archive(&self) -> Vec<PathBuf> {
        self.store.as_ref().map(|store| store.folders.archive_unless(&[])).unwrap_or_default()
    }

    /// Autosaves the game, and archives a finished one. A run of failures gives one warning.
    pub(super) fn store(&mut self) {
        let Some(store) = &mut self.store else { return };
        let Table { notebook, controller, .. } = &mut self.game;
        let snapshot = notebook.snapshot(controller);
        let snapshot = snapshot.map_err(|error| FileError::Unfit("autosave.sgf".into(), error));
        // The archive comes first: an autosave of a finished game is not offered again.
        let archived = notebook.for_archive(controller).map_or(Ok(()), |(name, text)| {
            archive::store(store.folders.archive.as_deref(), name, &text)
        });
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
}
