//! What is kept without being asked for: the game in progress, the evening's score, finished games,
//! and the form's last choices.

use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gomoku256::formats::{Format, Options, Properties};
use gomoku256_core::controller::{Command, Controller, Score, Terms};
use gomoku256_core::{ByColor, Color};

use super::{Notebook, Session, Successor};
use crate::cli::PlayArgs;
use crate::language::{Language, say};
use crate::storage::autosave::{Autosave, Stored};
use crate::storage::{FileError, Folders, archive};
use crate::wording::files;

/// How long after its last game a match is still the same evening's.
const EVENING: Duration = Duration::from_secs(12 * 3600);
/// The form's last choices, as a game with no moves.
const FORM: &str = "form.sgf";

pub(super) struct Keeper {
    autosave: Autosave,
    archive: Option<PathBuf>,
    /// Whether the latest save failed.
    has_failed: bool,
}

impl Session {
    /// Saves every change from now on. Unless told to start afresh, first offers what is unfinished.
    pub(crate) fn keep_in(&mut self, folders: Folders, args: &PlayArgs) {
        let (language, mut warnings) = (self.language, Vec::new());
        let is_offered = !args.new && args.load.is_none();
        let read = |path: &Path, age| read_stored(path, age, is_offered, language);
        let (autosave, stored) = Autosave::open(folders.state.as_deref(), read, &mut warnings);
        for kept in warnings.iter().map(|path| crate::wording::printable(path)) {
            self.warn(say!(
                language,
                "The autosave is damaged. It is set aside as {kept}",
                "自动存档已损坏，已保留为 {kept}"
            ));
        }
        self.keeper = Some(Keeper { autosave, archive: folders.archive, has_failed: false });

        let form = folders.state.filter(|_| !args.describes_game()).map(|folder| folder.join(FORM));
        if let Some(Ok((mut notebook, ..))) =
            form.map(|path| Notebook::open(&path, Options::default(), language))
        {
            let last = notebook.restore();
            self.controller.set_form_choices(Some((last.settings(), last.view().terms())));
        }

        let Some(Successor { notebook, controller, .. }) = stored else { return };
        let is_unfinished = is_unfinished(&notebook, &controller);
        if !is_offered {
            self.keeper
                .iter_mut()
                .filter(|_| is_unfinished)
                .for_each(|keeper| keeper.autosave.supersede());
        } else if is_unfinished || !self.go_on_with_match(&controller) {
            let (notebook, notes) = (mem::replace(&mut self.notebook, notebook), Vec::new());
            self.successor =
                Some(Successor { notebook, controller: self.controller.clone(), notes });
            self.seat(controller);
            self.controller.offer_resume();
        }
    }

    /// Whether the game is not in the autosave.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.keeper.as_ref().is_some_and(|keeper| keeper.has_failed)
    }

    /// Where finished games are.
    pub(crate) fn archive(&self) -> Option<&Path> {
        self.keeper.as_ref()?.archive.as_deref()
    }

    /// Autosaves the game, and archives a finished one. A run of failures gives one warning.
    pub(super) fn store(&mut self) {
        let (Some(keeper), language) = (&mut self.keeper, self.language) else { return };
        let snapshot = self.notebook.snapshot(&self.controller);
        let snapshot = snapshot.map_err(|error| FileError::Unfit("autosave.sgf".into(), error));
        // The archive comes first: an autosave of a finished game is not offered again.
        let archived = self
            .notebook
            .for_archive(&self.controller)
            .map_or(Ok(()), |(name, text)| archive::store(keeper.archive.as_deref(), name, &text));
        let stored =
            snapshot.and_then(|text| keeper.autosave.store(&text, self.notebook.base_mut()));
        let failure = stored.and(archived).err();
        let is_first = !mem::replace(&mut keeper.has_failed, failure.is_some());
        if let Some(error) = failure.filter(|_| is_first) {
            let cause = files::error(&error, language);
            self.warn(say!(
                language,
                "Autosave failed, but play goes on: {cause}",
                "自动保存失败，对局可以继续：{cause}"
            ));
        }
    }

    /// Says that a file has the game now, whatever became of the autosave.
    pub(super) fn mark_saved(&mut self) {
        self.store();
        self.keeper.iter_mut().for_each(|keeper| keeper.has_failed = false);
    }

    /// Keeps the stored game aside, if it is unfinished, since another is about to be stored.
    pub(super) fn pass_over(&mut self) {
        if let Some(keeper) =
            self.keeper.as_mut().filter(|_| is_unfinished(&self.notebook, &self.controller))
        {
            keeper.autosave.supersede();
        }
    }

    /// Keeps the stored game aside, if it has variations or notes that are nowhere else.
    pub(super) fn keep_study(&mut self) {
        if let Some(keeper) = self.keeper.as_mut().filter(|_| self.notebook.has_unsaved_study) {
            keeper.autosave.supersede();
        }
    }

    pub(super) fn remember_form(&mut self) {
        let text = self.notebook.as_saved(&self.controller, |document| document.write(Format::Sgf));
        if let (Some(keeper), Ok(export)) = (&self.keeper, text) {
            keeper.autosave.note(FORM, &export.bytes);
        }
    }

    /// Carries a match's score into this game, if the command line names the same two people.
    fn go_on_with_match(&mut self, last: &Controller) -> bool {
        let mut next = last.clone();
        if next.game().outcome().is_some() {
            next.apply(Command::Rematch);
            next.apply(Command::Answer(true));
        }
        let (mut seats, mut given) = (next.seats(), self.controller.seats());
        if given.names != seats.names {
            given.names.swap();
            given.players.swap();
        }
        if given.names != seats.names || given.names[Color::Black].is_none() {
            return false;
        }
        seats.players = given.players;
        self.controller.set_seats(seats);
        self.notebook.record_seats(&self.controller);
        true
    }
}

fn read_stored(
    path: &Path,
    age: Duration,
    is_offered: bool,
    language: Language,
) -> Stored<Successor> {
    let is_needed = |root: &Properties| {
        is_offered && (root.text("RE").is_none() || root.text("XSTUDIED").is_some())
    };
    let Ok((mut notebook, session, _)) =
        Notebook::open_if(path, Options::default(), language, is_needed)
    else {
        return Stored::Damaged;
    };
    let is_first_format = session.is_empty();
    if notebook.document().damage().is_some() && notebook.base_mut().is_none()
        || is_first_format && notebook.tree().fault().is_some()
    {
        return Stored::Damaged;
    }
    let mut controller = notebook.restore();
    notebook.resume(&session, &mut controller);
    let (seats, view) = (controller.seats(), controller.view());
    let is_match = seats.names != ByColor::default()
        || view.terms() != Terms::default()
        || seats.earlier_games != Score::default();
    let is_played = notebook.origin().is_none() || seats.earlier_games != Score::default();
    let goes_on = is_match && is_played && view.score() != Score::default() && age < EVENING;
    if goes_on || is_unfinished(&notebook, &controller) {
        Stored::Wanted(Successor { notebook, controller, notes: Vec::new() })
    } else {
        Stored::Finished
    }
}

/// Whether there is something that would be lost if it were overwritten.
fn is_unfinished(notebook: &Notebook, controller: &Controller) -> bool {
    let has_begun =
        notebook.tree().len() > 1 || !controller.game().position().occupied().is_empty();
    notebook.has_unsaved_study || has_begun && controller.game().outcome().is_none()
}
