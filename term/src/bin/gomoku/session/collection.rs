//! The games of the open file: turning to another, and adding, naming and removing them.

use std::path::Path;

use gomoku256::formats::{Document, NodeId, Tree};
use gomoku256_core::Position;

use super::notebook::Opened;
use super::questions::Question;
use super::{Handled, News, Notebook, Refused, Remark, Session};
use crate::explorer::Found;
use crate::explorer::words::{games, grouped};
use crate::language::say;
use crate::wording::{files, printable};

/// What is added goes into the autosave at every move.
const MOST_NODES_ADDED: usize = 100_000;

impl Session {
    /// Turns to another of the file's games, counted from 0. This one keeps all its changes.
    pub(crate) fn turn_to_game(&mut self, index: usize) -> Handled {
        let (notebook, language) = (&self.game.notebook, self.language);
        let (games, path) = (notebook.games(), notebook.origin().unwrap_or("-".as_ref()));
        let game = games.get(index).ok_or_else(|| {
            Refused(files::no_such_game(path, index.saturating_add(1), games.len(), language))
        })?;
        let warnings = files::about_game(path, Some(index + 1), game, language);
        self.remarks.extend(warnings.map(Remark::warning));
        if !game.is_foreign() && index != notebook.index() {
            self.game.notebook.tidy(&self.game.controller);
            self.game.notebook.turn_to(index);
            self.take_up_other_game();
        }
        Ok(())
    }

    /// Adds an empty board of this game's size and rule.
    pub(crate) fn add_empty_game(&mut self) -> Handled {
        let tree = self.notebook().tree();
        self.add(Tree::new(tree.size(), tree.rule()).into(), false)
    }

    /// Adds a game that starts from the position shown.
    pub(crate) fn add_position(&mut self) -> Handled {
        let position = self.board().position();
        let (mut tree, empty) =
            (Tree::new(position.size(), self.game().rule()), Position::new(position.size()));
        if position == empty {
            return self.add_empty_game();
        }
        tree.properties_mut(NodeId::ROOT).set_position(&empty, &position);
        self.add(tree.into(), true)
    }

    /// Adds every game of another file, or a link's.
    pub(crate) fn add_file(&mut self, path: &Path) -> Handled {
        let (options, language) = (self.options_for(path)?, self.language);
        let Opened { notebook, encoding, .. } = Notebook::open(path, options)
            .map_err(|error| Refused(files::error(&error, language)))?;
        let document = notebook.into_document();
        let faults = (1..).zip(document.games());
        let mut faults = faults.filter_map(|(number, game)| Some((number, game.fatal_fault()?)));
        if let Some((number, error)) = faults.next().or(document.first_damage()) {
            return Err(Refused(files::bad_game(path, Some(number), error, language)));
        }
        if document.games().iter().map(Tree::len).sum::<usize>() > MOST_NODES_ADDED {
            let (name, most) = (printable(path), grouped(MOST_NODES_ADDED));
            return Err(Refused(say!(
                language,
                "{name} has over {most} moves. Make it a source of the explorer, and add single games from there.",
                "{name} 超过 {most} 手。请把它用作开局库的资料，再从那里逐局添加。"
            )));
        }
        self.remarks.extend(files::encoding(path, encoding, language).map(Remark::note));
        self.add(document, true)
    }

    /// Adds one of the explorer's games, turned to match.
    pub(crate) fn add_found(&mut self, found: Found) -> Handled {
        let (tree, ..) = self.read_found(found)?;
        self.add(tree.into(), true)
    }

    /// Names the game, or with no text no longer does.
    pub(crate) fn rename_game(&mut self, name: &str) -> Handled {
        let shown = self.node();
        self.edit(|notebook| notebook.rename(name.trim(), shown));
        Ok(())
    }

    pub(crate) fn ask_to_remove_game(&mut self) -> Handled {
        if self.game.notebook.neighbour().is_none() {
            return Err(self.refusal("This is the file's only game.", "这是文件里唯一的棋局。"));
        }
        self.ask(Question::Remove);
        Ok(())
    }

    pub(super) fn remove_game(&mut self) {
        self.game.notebook.remove_present();
        self.take_up_other_game();
    }

    /// Turns to the first of the added games. They may take the place of a board that nobody has used.
    fn add(&mut self, document: Document, replaces_blank: bool) -> Handled {
        let (added, language) = (games(document.games().len(), self.language), self.language);
        let is_replaced =
            replaces_blank && self.is_untouched() && !self.notebook().tree().is_annotated();
        let notebook = &mut self.game.notebook;
        let first =
            notebook.append(document).map_err(|cause| Refused(files::cause(&cause, language)))?;
        notebook.tidy(&self.game.controller);
        if is_replaced {
            notebook.remove_present()
        } else {
            notebook.turn_to(first)
        }
        self.take_up_other_game();
        let all = self.notebook().games().len();
        self.note(say!(
            language,
            "Added {added}: the file now has {all}. Save writes them all.",
            "已添加 {added}，文件里现有 {all} 局。保存时会全部写入。"
        ));
        Ok(())
    }

    fn take_up_other_game(&mut self) {
        self.game.restore();
        self.take_up_game();
        self.news.push(News::GameOpened);
        self.store();
    }
}
