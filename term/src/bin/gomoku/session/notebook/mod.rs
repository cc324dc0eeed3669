//! The open document, whose present game's main line is always the game that is being played.

mod changes;
mod clocks;
mod recording;
mod restoring;
mod snapshot;

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};

use gomoku256::formats::{
    Cause, Document, Format, Loss, NodeId, Options, Properties, Record, Tree,
};
use gomoku256_core::Outcome;
use gomoku256_core::controller::Controller;

pub(super) use changes::{Change, Edited, Kind};
pub(super) use snapshot::Opened;

use crate::storage::autosave::Base;
use crate::storage::folders;
use changes::Changes;

pub(crate) struct Notebook {
    document: Document,
    /// The present game's place in the document.
    index: usize,
    /// The last setup on the main line, from which the controller's game starts.
    start: NodeId,
    /// The node of the controller's position.
    tip: NodeId,
    /// The nodes that were made by play. If they are taken back with nothing written on them, they go.
    played: BTreeSet<NodeId>,
    /// The result as the file words it, with where and how that game ended.
    stated: Option<(NodeId, Option<Outcome>, String)>,
    changes: Changes,
    origin: Option<PathBuf>,
    /// For one game that the explorer took out of its file, the position that was looked for.
    excerpt_at: Option<NodeId>,
    /// How that file stood when it was read or written.
    stamp: Option<String>,
    /// For a large file, its copy and how that is read.
    base: Option<(Base, Options)>,
    /// The game's name in the archive, once it has been played on.
    archive_name: Option<String>,
    /// Whether the present game has moves that no saved file has.
    pub(super) has_unsaved_moves: bool,
    /// Whether there are variations, notes, or moves in other games, that no saved file has.
    pub(super) has_unsaved_study: bool,
}

impl Notebook {
    /// The notebook of a game that starts now.
    pub(super) fn of(controller: &Controller) -> Self {
        let record = Record::new(controller.game().clone(), controller.settings().players);
        let mut notebook = Self::new(Tree::from(&record).into());
        notebook.record_terms(controller.view().terms());
        notebook.record_seats(controller);
        notebook
    }

    /// The notebook of one game out of a file. `name` is no file's, so that Save does not propose it.
    pub(super) fn excerpt(game: Tree, at: NodeId, name: PathBuf) -> Self {
        Self { origin: Some(name), excerpt_at: Some(at), ..Self::new(game.into()) }
    }

    fn new(document: Document) -> Self {
        Self {
            document,
            index: 0,
            start: NodeId::ROOT,
            tip: NodeId::ROOT,
            played: BTreeSet::new(),
            stated: None,
            changes: Changes::default(),
            origin: None,
            excerpt_at: None,
            stamp: None,
            base: None,
            archive_name: None,
            has_unsaved_moves: false,
            has_unsaved_study: false,
        }
    }

    pub(crate) fn games(&self) -> &[Tree] {
        self.document.games()
    }

    /// The present game's place among the [`games`](Self::games).
    pub(crate) const fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.games()[self.index]
    }

    pub(crate) const fn tip(&self) -> NodeId {
        self.tip
    }

    /// The file that it came from, or was last saved to.
    pub(crate) fn origin(&self) -> Option<&Path> {
        self.origin.as_deref()
    }

    /// Whether the games as they were opened are in a file.
    pub(super) fn has_file(&self) -> bool {
        self.origin().is_some_and(Path::is_file) || self.excerpt_at.is_some()
    }

    /// Where a reader starts on a game that has just been opened, if that is not its end.
    pub(crate) fn reading_start(&self) -> Option<NodeId> {
        let start = self.excerpt_at.or(self.tree().is_annotated().then_some(NodeId::ROOT));
        start.filter(|_| !self.was_played_on())
    }

    pub(super) fn archive_name(&self) -> Option<&str> {
        self.archive_name.as_deref()
    }

    pub(super) const fn was_played_on(&self) -> bool {
        self.archive_name.is_some()
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn into_document(self) -> Document {
        self.document
    }

    fn tree_mut(&mut self) -> &mut Tree {
        &mut self.document.games_mut()[self.index]
    }

    /// Turns to another game, for [`restore`](Self::restore) to set up.
    pub(super) fn turn_to(&mut self, index: usize) {
        self.has_unsaved_study |= mem::take(&mut self.has_unsaved_moves);
        self.index = index;
        self.archive_name = None;
        self.excerpt_at = None;
        self.changes = Changes::default();
        self.played.clear();
    }

    /// Adds games after the last, and gives the place of the first.
    pub(super) fn append(&mut self, games: Document) -> Result<usize, Cause> {
        let first = self.games().len();
        self.document.append(games)?;
        self.has_unsaved_study = true;
        Ok(first)
    }

    /// The next game that can be shown, or else the last before this one.
    pub(super) fn neighbour(&self) -> Option<usize> {
        let mut others = (self.index + 1..self.games().len()).chain((0..self.index).rev());
        others.find(|&index| !self.games()[index].is_foreign())
    }

    /// Takes the present game out, and turns to its [`neighbour`](Self::neighbour).
    pub(super) fn remove_present(&mut self) {
        if let Some(next) = self.neighbour() {
            self.document.remove(self.index);
            self.has_unsaved_study = true;
            self.turn_to(next - usize::from(next > self.index));
        }
    }

    pub(super) fn saved_as(&mut self, path: PathBuf) {
        self.stamp = folders::stamp(&path);
        self.origin = Some(path);
        self.has_unsaved_moves = false;
        self.has_unsaved_study = false;
    }

    /// Whether this is the open file, and another program has written it meanwhile.
    pub(super) fn has_changed_on_disk(&self, path: &Path) -> bool {
        self.is_origin(path) && self.stamp.is_some() && self.stamp != folders::stamp(path)
    }

    /// What could not be read of the open file, and would go if a save replaced it. The file is
    /// read again, since an autosave holds only what was understood.
    pub(super) fn unread_in(&self, path: &Path, options: Options) -> BTreeSet<Loss> {
        let opened = self.is_origin(path).then(|| Self::open(path, options).ok());
        let export = opened.flatten().and_then(|old| old.notebook.document.write(Format::Sgf).ok());
        export.map(|export| export.dropped).unwrap_or_default()
    }

    /// Whether the archive gets the present game with its variations and notes. A library's other
    /// lines are not that game's.
    pub(super) fn is_archived_whole(&self) -> bool {
        self.base.is_none() && !self.tree().is_library()
    }

    fn is_origin(&self, path: &Path) -> bool {
        let origin = self.origin.as_deref().and_then(|origin| origin.canonicalize().ok());
        origin.is_some() && origin == path.canonicalize().ok()
    }

    fn root(&self) -> &Properties {
        self.tree().properties(NodeId::ROOT)
    }

    fn root_mut(&mut self) -> &mut Properties {
        self.tree_mut().properties_mut(NodeId::ROOT)
    }
}
