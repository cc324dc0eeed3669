//! The explorer beside the game: its sources, whose games it counts, and its answer for the position shown.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gomoku256::formats::{NodeId, Tree};
use gomoku256_core::controller::{Controller, Settings};
use gomoku256_core::{ByColor, Position, Rule, Size};

use super::questions::Question;
use super::table::Table;
use super::{Handled, Notebook, Refused, Scope, Session};
use crate::computer::Work;
use crate::explorer::{Answer, Explorer, Found, Player, Progress, Sources, TooMuch};
use crate::language::say;
use crate::storage::preferences;
use crate::wording::printable;

#[derive(Default)]
pub(super) struct Exploring {
    is_on: bool,
    /// With none, the archive is explored.
    paths: Vec<PathBuf>,
    player: Option<Player>,
    /// What was last read. It is of use while it is what [`Session::sources`] asks for.
    loaded: Option<Explorer>,
    progress: Progress,
    /// The last answer, since every frame asks for it.
    answer: RefCell<Option<(Position, Rc<Answer>)>>,
}

impl Session {
    /// Whether the explorer is shown. It would give a puzzle away.
    pub(crate) fn is_exploring(&self) -> bool {
        self.exploring.is_on && self.puzzles().is_none() && !self.view().is_hidden()
    }

    /// The explorer, once it has read its sources.
    pub(crate) fn explorer(&self) -> Option<&Explorer> {
        let is_wanted =
            |loaded: &&Explorer| self.is_exploring() && loaded.sources == self.sources();
        self.exploring.loaded.as_ref().filter(is_wanted)
    }

    /// The explorer, or else why there is none.
    pub(crate) fn open_explorer(&self) -> Result<&Explorer, Refused> {
        self.explorer().ok_or_else(|| match self.is_exploring() {
            true => self.refusal("The explorer is still reading.", "开局库还在读取。"),
            false => {
                self.refusal("The explorer is off: b turns it on.", "开局库未打开，按 b 打开。")
            }
        })
    }

    /// What is known of the position shown.
    pub(crate) fn explored(&self) -> Option<Rc<Answer>> {
        let (explorer, position) = (self.explorer()?, self.board().position());
        let mut last = self.exploring.answer.borrow_mut();
        last.take_if(|(answered, _)| *answered != position);
        let answer = || (position, explorer.answer(&position, self.explored_player()).into());
        Some(last.get_or_insert_with(answer).1.clone())
    }

    pub(crate) fn source_paths(&self) -> &[PathBuf] {
        &self.exploring.paths
    }

    pub(crate) fn explored_player(&self) -> Option<&Player> {
        self.exploring.player.as_ref()
    }

    pub(crate) fn reading_progress(&self) -> Option<Progress> {
        (self.is_exploring() && self.explorer().is_none()).then_some(self.exploring.progress)
    }

    pub(crate) fn toggle_explorer(&mut self) -> Handled {
        match self.exploring.is_on {
            true => self.close_explorer(),
            false => self.ask_for_explorer(),
        }
        Ok(())
    }

    /// Makes a file or a folder a source, and shows the explorer.
    pub(crate) fn add_source(&mut self, path: &Path) -> Handled {
        // A pipe or a device could keep the explorer waiting for ever.
        let Some(path) =
            std::path::absolute(path).ok().filter(|path| path.is_file() || path.is_dir())
        else {
            let name = printable(path);
            return Err(Refused(say!(
                self.language,
                "{name} is no file or folder.",
                "{name} 不是文件或文件夹。"
            )));
        };
        if !self.exploring.paths.contains(&path) {
            self.exploring.paths.push(path);
            self.remember_sources();
        }
        self.ask_for_explorer();
        Ok(())
    }

    pub(crate) fn remove_source(&mut self, path: &Path) {
        self.exploring.paths.retain(|source| source != path);
        self.remember_sources();
    }

    /// Takes up the sources of the last run, before any of the command line's.
    pub(super) fn recall_sources(&mut self) {
        let mut paths = self.state_folder().map(preferences::sources).unwrap_or_default();
        paths.retain(|path| !self.exploring.paths.contains(path));
        self.exploring.paths.splice(..0, paths);
    }

    fn remember_sources(&self) {
        self.state_folder().inspect(|folder| preferences::set_sources(folder, self.source_paths()));
    }

    /// Counts only one player's games, or with `None` everyone's.
    pub(crate) fn narrow_to(&mut self, player: Option<Player>) -> Handled {
        self.exploring.player = player;
        self.exploring.answer.take();
        self.ask_for_explorer();
        Ok(())
    }

    /// Opens a game at the position shown, in this game's place.
    pub(crate) fn open_found(&mut self, found: Found) -> Handled {
        let (tree, node, name) = self.read_found(found)?;
        self.propose(Table::restored(Notebook::excerpt(tree, node, name)), Vec::new());
        Ok(())
    }

    pub(super) fn read_found(&mut self, found: Found) -> Result<(Tree, NodeId, PathBuf), Refused> {
        self.open_explorer()?.open(found).ok_or_else(|| {
            self.exploring.loaded = None;
            self.refusal(
                "That game's file has changed, so the explorer reads it again.",
                "该棋局的文件已被改动，开局库将重新读取。",
            )
        })
    }

    pub(super) fn ask_for_explorer(&mut self) {
        match !self.exploring.is_on && self.is_contest() {
            true => self.ask(Question::Explore),
            false => self.show_explorer(),
        }
    }

    pub(super) fn show_explorer(&mut self) {
        self.exploring.is_on = true;
        self.exploring.loaded.take_if(|loaded| !loaded.is_current());
        self.revision += u64::from(self.explorer().is_some());
    }

    pub(super) fn close_explorer(&mut self) {
        self.exploring.is_on = false;
        self.exploring.progress = Progress::default();
    }

    /// For another game. One between two people has to ask again, and the archive may have grown.
    pub(super) fn renew_explorer(&mut self) {
        if self.is_contest() {
            self.close_explorer();
        } else if self.exploring.is_on {
            self.show_explorer();
        }
    }

    pub(super) fn reading_work(&self) -> Option<Work> {
        self.reading_progress().map(|_| Work::Read(self.sources()))
    }

    pub(super) fn take_reading_progress(&mut self, progress: Progress) {
        self.exploring.progress = progress;
    }

    pub(super) fn take_explorer(&mut self, read: Result<Box<Explorer>, TooMuch>) -> Handled {
        let language = self.language;
        let explorer = read.map_err(|error| {
            self.close_explorer();
            Refused(error.words(language))
        })?;
        match &Vec::from_iter(explorer.omissions.faults(language))[..] {
            [] => {}
            [only] => self.warn(only.clone()),
            [first, others @ ..] => self.warn(say!(
                language,
                "{first}. Other files with faults, which gomoku explore lists: {}.",
                "{first}。另有 {} 个文件有问题，可用 gomoku explore 查看。",
                others.len()
            )),
        }
        if let Some((size, rule, _)) =
            explorer.omissions.other_board().filter(|_| explorer.is_empty())
        {
            self.offer_board(size, rule);
        }
        self.exploring.loaded = Some(*explorer);
        self.exploring.progress = Progress::default();
        self.exploring.answer.take();
        self.revision += 1;
        Ok(())
    }

    /// An empty board that nobody has sat down at gives way to the one that the sources are for.
    fn offer_board(&mut self, size: Size, rule: Rule) {
        let (players, notebook) = (self.view().settings().players, self.notebook());
        let is_idle = self.is_untouched() && self.scope() == Scope::Play && !self.is_match();
        if is_idle
            && players == ByColor::default()
            && !notebook.has_unsaved_study
            && !self.source_paths().is_empty()
        {
            self.game = Table::new(Controller::new(Settings::new(size, rule, players)));
            self.take_up_game();
            let rule = self.language.rule(rule);
            self.note(say!(
                self.language,
                "The board is now {size}x{size} {rule}, as in the explorer's sources.",
                "棋盘已改为 {size}x{size} {rule}，与开局库的资料一致。"
            ));
        }
    }

    fn sources(&self) -> Sources {
        let Settings { size, rule, .. } = self.game.controller.settings();
        let (paths, encoding) = match self.source_paths() {
            // The archive is in UTF-8, whatever other files are in.
            [] => (self.existing_archive(), None),
            paths => (paths.into(), self.options.encoding),
        };
        Sources { paths, size: Some(size), rule: Some(rule), encoding }
    }
}
