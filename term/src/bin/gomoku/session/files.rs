//! Opening and saving the files that people name, and quitting.

use std::path::{Path, PathBuf};

use gomoku256::formats::{Format, Loss, NodeId, Options};
use gomoku256::picture;
use gomoku256_core::controller::Command;
use gomoku256_core::record::MoveList;
use gomoku256_core::{Color, Turn};

use super::questions::OwnQuestion;
use super::{Notebook, Remark, Session, Successor, Wish};
use crate::language::{Language, say};
use crate::storage::{self, Existing, FileError, Kind, archive, casts_doubt};
use crate::wording::{files, printable};

impl Successor {
    /// Opens a file at a game, counted from 1, or else at the first that is sound. The error is worded.
    pub(super) fn load(
        path: &Path,
        number: Option<usize>,
        options: Options,
        language: Language,
    ) -> Result<Self, String> {
        let (mut notebook, session, encoding) = Notebook::open(path, options, language)?;
        let games = notebook.games();
        let first_sound =
            || games.iter().position(|game| game.fatal_fault().is_none()).unwrap_or(0);
        let index = number.map_or_else(
            || if session.is_empty() { first_sound() } else { notebook.index() },
            |number| number - 1,
        );
        let game = games
            .get(index)
            .ok_or_else(|| files::no_such_game(path, index + 1, games.len(), language))?;
        let among_several = (games.len() > 1).then_some(index + 1);
        if let Some(fault) = game.fatal_fault() {
            return Err(files::bad_game(path, among_several, fault, language));
        }

        let mut notes = Vec::from_iter(encoding.map(Remark::note));
        let lost =
            game.skipped().iter().copied().filter(|&loss| casts_doubt(loss) || loss == Loss::Title);
        notes.extend(files::skipped(path, &lost.collect(), language).map(Remark::note));
        let damage = notebook
            .document()
            .damage()
            .map(|error| files::bad_game(path, Some(games.len() + 1), error, language));
        notes.extend(
            files::about_game(path, among_several, game, language)
                .chain(damage)
                .map(Remark::warning),
        );
        notebook.turn_to(index);
        Ok(Self { controller: notebook.restore(), notebook, notes })
    }
}

impl Session {
    /// Reads a file or a link, and asks before it takes the place of this game.
    pub(crate) fn load(&mut self, path: &Path) {
        // A pipe or a device could keep the game waiting for ever.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            let name = printable(path);
            return self.warn(say!(
                self.language,
                "{name} is not a file: name a saved game.",
                "{name} 不是文件，请指定棋谱文件。"
            ));
        }
        match Successor::load(path, None, self.options, self.language) {
            Ok(successor) => self.propose(successor),
            Err(cause) => self.warn(cause),
        }
    }

    pub(super) fn propose(&mut self, successor: Successor) {
        self.leave_drill();
        self.successor = Some(successor);
        self.apply(Command::Discard);
    }

    /// The moves that lead to the position shown, as one line. The error is worded.
    pub(crate) fn move_list(&self) -> Result<String, String> {
        let game = self.notebook.tree().line(self.node()).game;
        let has_pass = game.turns().any(|turn| turn == Turn::Pass);
        if has_pass || self.is_editing() || !game.position_after(0).occupied().is_empty() {
            return Err(say!(
                self.language,
                "A move list cannot hold a setup or a pass. Save the game as SGF instead.",
                "着法列表无法表示摆子或停着，请保存为 SGF。"
            ));
        }
        Ok(MoveList(game.moves()).to_string())
    }

    /// Turns to another of the file's games, counted from 0. This one keeps all its changes.
    pub(crate) fn turn_to(&mut self, index: usize) {
        if self.drill.is_some() {
            return self.turn_to_exercise(index);
        }
        let (games, language) = (self.notebook.games(), self.language);
        let path = self.notebook.origin().unwrap_or("-".as_ref());
        let Some(game) = games.get(index) else {
            return self.warn(files::no_such_game(
                path,
                index.saturating_add(1),
                games.len(),
                language,
            ));
        };
        let (warnings, is_foreign) = (
            Vec::from_iter(files::about_game(path, Some(index + 1), game, language)),
            game.is_foreign(),
        );
        warnings.into_iter().for_each(|warning| self.warn(warning));
        if !is_foreign && index != self.notebook.index() {
            self.notebook.leave(&self.controller);
            self.notebook.turn_to(index);
            let controller = self.notebook.restore();
            self.seat(controller);
            self.store();
        }
    }

    /// A name for Save to start from: the open file's, or else the day's and the players'.
    pub(crate) fn proposed_name(&self) -> String {
        let is_archived =
            |path: &&Path| self.archive().is_some_and(|archive| path.starts_with(archive));
        let origin = self.notebook.origin().filter(|path| path.is_file() && !is_archived(path));
        if let Some(path) = origin {
            let near = std::env::current_dir()
                .ok()
                .and_then(|here| path.strip_prefix(here).ok())
                .unwrap_or(path);
            return near.with_extension("sgf").display().to_string();
        }
        let root = self.notebook.tree().properties(NodeId::ROOT);
        let names = Color::ALL.into_iter().filter_map(|color| self.view().name(color));
        let words = [root.text("DT").unwrap_or_else(archive::today)]
            .into_iter()
            .chain(names.map(ToString::to_string));
        let stem: String =
            words.collect::<Vec<_>>().join("-").replace(|c: char| !c.is_alphanumeric(), "-");
        let names = (1..).map(|number| {
            if number == 1 { format!("{stem}.sgf") } else { format!("{stem}-{number}.sgf") }
        });
        names.take(1000).find(|name| !Path::new(name).exists()).unwrap_or_default()
    }

    /// Saves the record, or a picture of the position shown, with or without move numbers.
    pub(crate) fn save(&mut self, path: PathBuf, numbers: bool) {
        self.write(path, numbers, Existing::Keep, false);
    }

    /// Quits, after a question if that would lose the game. To be told twice is answer enough.
    pub(crate) fn quit(&mut self) {
        if self.is_home_unsaved() {
            self.leave_drill();
        }
        self.close();
        let has_asked =
            matches!(self.asking, Some(OwnQuestion::QuitUnsaved)) && self.question().is_some();
        if self.is_unsaved()
            && !has_asked
            && (self.game().can_undo() || self.notebook.has_unsaved_study)
        {
            self.ask(OwnQuestion::QuitUnsaved);
        } else {
            self.wishes.push(Wish::Quit);
        }
    }

    /// Stores a running clock, as the program is about to end.
    pub(crate) fn close(&mut self) {
        self.tick();
        if self.view().running_clock().is_some() && self.game().can_undo() {
            self.store();
        }
    }

    /// Whether the open question only names what a save will lose. A script is not asked that.
    pub(crate) fn announced_loss(&self) -> Option<String> {
        let (OwnQuestion::Lose(path, _, losses), language) = (self.asking.as_ref()?, self.language)
        else {
            return None;
        };
        Some(files::dropped_from(path, losses, language))
    }

    pub(super) fn write(
        &mut self,
        path: PathBuf,
        numbers: bool,
        existing: Existing,
        may_lose: bool,
    ) {
        let (name, language) = (printable(&path), self.language);
        let format = match path.extension().map(|_| Kind::of(&path)) {
            None => Format::Sgf,
            Some(Ok(Kind::Game(format))) => format,
            Some(Ok(Kind::Picture(format))) => return self.draw(path, format, numbers, existing),
            Some(Err(mistake)) => return self.warn(files::error(&mistake, language)),
        };
        let export = self.notebook.as_saved(&self.controller, |document| {
            storage::export(&path, document, format, existing)
        });
        let losses = export.as_ref().ok().and_then(|export| files::list(&export.dropped, language));
        if let Some(losses) = losses.filter(|_| !may_lose) {
            return self.ask(OwnQuestion::Lose(path, existing, losses));
        }
        match export.and_then(|export| storage::write(&path, &export.bytes, existing)) {
            Ok(()) => {
                if format == Format::Sgf || !may_lose {
                    self.notebook.saved_as(path);
                }
                self.mark_saved();
                self.remarks.push(Remark::note(say!(language, "Saved {name}", "已保存 {name}")));
            }
            Err(FileError::Exists(_)) => self.ask(OwnQuestion::Replace(path, numbers)),
            Err(error) => self.warn(files::error(&error, language)),
        }
    }

    /// A picture does not keep the game, which is no more saved afterwards than before.
    fn draw(&mut self, path: PathBuf, format: picture::Format, numbers: bool, existing: Existing) {
        let (name, language) = (printable(&path), self.language);
        if self.view().is_hidden() {
            return self.say("The board is hidden during a pause.", "暂停时不显示棋盘。");
        }
        let diagram = self.diagram(numbers);
        match storage::write(&path, &diagram.draw(format), existing) {
            Ok(()) => {
                let warning = files::missing_glyph(&path, &diagram, format, language);
                self.remarks.push(Remark::note(say!(language, "Saved {name}", "已保存 {name}")));
                self.remarks.extend(warning.map(Remark::warning));
            }
            Err(FileError::Exists(_)) => self.ask(OwnQuestion::Replace(path, numbers)),
            Err(error) => self.warn(files::error(&error, language)),
        }
    }
}
