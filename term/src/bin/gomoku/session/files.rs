//! Opening and saving the files that people name, and quitting.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gomoku256::formats::{Format, Loss, NodeId, Options};
use gomoku256::picture;
use gomoku256_core::record::MoveList;
use gomoku256_core::{Color, Turn};

use super::notebook::Opened;
use super::questions::Question;
use super::table::Table;
use super::{Handled, Notebook, Refused, Remark, Session};
use crate::coach::review::annotate;
use crate::handout::Handout;
use crate::language::{Language, say};
use crate::storage::{self, Existing, FileError, Kind, archive, casts_doubt, folders};
use crate::wording::{files, printable, record};

/// The screen waits for this, while the solver answers a handout's puzzles.
const SOLVING_TIME: Duration = Duration::from_secs(2);

/// What a saved picture has beside the position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras {
    pub(crate) numbers: bool,
    pub(crate) caption: bool,
}

impl Table {
    /// Opens a file at a game, counted from 1, or else at the first that is sound. The remarks are
    /// on what was read.
    pub(super) fn load(
        path: &Path,
        number: Option<usize>,
        options: Options,
        language: Language,
    ) -> Result<(Self, Vec<Remark>), Refused> {
        let Opened { mut notebook, session, encoding } = Notebook::open(path, options)
            .map_err(|error| Refused(files::error(&error, language)))?;
        let games = notebook.games();
        let first_sound =
            || games.iter().position(|game| game.fatal_fault().is_none()).unwrap_or(0);
        let index = number.map_or_else(
            || if session.is_empty() { first_sound() } else { notebook.index() },
            |number| number - 1,
        );
        let game = games
            .get(index)
            .ok_or_else(|| Refused(files::no_such_game(path, index + 1, games.len(), language)))?;
        let among_several = (games.len() > 1).then_some(index + 1);
        if let Some(fault) = game.fatal_fault() {
            return Err(Refused(files::bad_game(path, among_several, fault, language)));
        }

        let mut notes = Vec::from_iter(files::encoding(path, encoding, language).map(Remark::note));
        let lost =
            game.skipped().iter().copied().filter(|&loss| casts_doubt(loss) || loss == Loss::Title);
        notes.extend(files::skipped(path, &lost.collect(), language).map(Remark::note));
        let damage = notebook
            .document()
            .first_damage()
            .map(|(number, error)| files::bad_game(path, Some(number), error, language));
        notes.extend(
            files::about_game(path, among_several, game, language)
                .chain(damage)
                .map(Remark::warning),
        );
        let is_autosave = !session.is_empty() && index == notebook.index();
        notebook.turn_to(index);
        let mut table = Self::restored(notebook);
        if is_autosave {
            table.notebook.resume(&session, &mut table.controller);
        }
        Ok((table, notes))
    }
}

impl Session {
    /// Reads a file or a link, and asks before it takes the place of this game. A database has no
    /// games, and goes to the explorer.
    pub(crate) fn load(&mut self, path: &Path) -> Handled {
        if folders::is_database(path) {
            return self.add_source(path);
        }
        let (game, remarks) = Table::load(path, None, self.options_for(path)?, self.language)?;
        self.propose(game, remarks);
        Ok(())
    }

    /// How to read a file that the player has named, unless it is no file.
    pub(super) fn options_for(&self, path: &Path) -> Result<Options, Refused> {
        // A pipe or a device could keep the game waiting for ever.
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            let name = printable(path);
            return Err(Refused(say!(
                self.language,
                "{name} is not a file: name a saved game.",
                "{name} 不是文件，请指定棋谱文件。"
            )));
        }
        // The archive is in UTF-8, whatever other files are in.
        let is_archived = self.archive().is_some_and(|archive| path.starts_with(archive));
        Ok(self.options.with_encoding(self.options.encoding.filter(|_| !is_archived)))
    }

    /// Whether the file is one empty board.
    pub(super) fn is_untouched(&self) -> bool {
        let is_one_node = self.notebook().tree().len() == 1 && self.notebook().games().len() == 1;
        is_one_node && self.game().position().occupied().is_empty()
    }

    /// Puts another game in this one's place, after a question if that would lose anything.
    pub(super) fn propose(&mut self, game: Table, remarks: Vec<Remark>) {
        self.leave_puzzles();
        self.prompt = None;
        if self.is_untouched() || self.is_kept() {
            self.replace_game(game, remarks);
        } else {
            self.ask(Question::Discard(Box::new(game), remarks));
        }
    }

    /// The moves that lead to the position shown, as one line.
    pub(crate) fn move_list(&self) -> Result<String, Refused> {
        let game = self.notebook().tree().line(self.node()).game;
        let has_pass = game.turns().any(|turn| turn == Turn::Pass);
        if has_pass || !game.position_after(0).occupied().is_empty() {
            return Err(self.refusal(
                "A move list cannot hold a setup or a pass. Save the game as SGF instead.",
                "着法列表无法表示摆子或停着，请保存为 SGF。",
            ));
        }
        Ok(MoveList(game.moves()).to_string())
    }

    /// A name for Save to start from: the open file's, or else the day's and the players'.
    pub(crate) fn proposed_name(&self) -> String {
        let is_archived =
            |path: &&Path| self.archive().is_some_and(|archive| path.starts_with(archive));
        let origin = self.notebook().origin().filter(|path| path.is_file() && !is_archived(path));
        if let Some(path) = origin {
            let near = std::env::current_dir()
                .ok()
                .and_then(|here| path.strip_prefix(here).ok())
                .unwrap_or(path);
            return near.with_extension("sgf").display().to_string();
        }
        let root = self.notebook().tree().properties(NodeId::ROOT);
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

    /// Saves the record, a handout of it, or a picture of the position shown.
    pub(crate) fn save(&mut self, path: PathBuf, extras: Extras) -> Handled {
        self.write(path, extras, Existing::Keep, false)
    }

    /// Quits, after a question if that would lose the game. To be told twice is answer enough.
    pub(crate) fn quit(&mut self) -> Handled {
        let has_asked = matches!(self.asked(), Some(Question::QuitUnsaved | Question::QuitSetup));
        self.store_running_clock();
        let Table { controller, notebook, .. } = &self.game;
        let has_work = controller.game().can_undo() || notebook.has_unsaved_study;
        if has_asked {
            self.has_quit = true;
        } else if self.has_unsaved_setup() {
            self.ask(Question::QuitSetup);
        } else if self.is_unsaved() && has_work {
            self.leave_puzzles();
            self.ask(Question::QuitUnsaved);
        } else {
            self.has_quit = true;
        }
        Ok(())
    }

    /// `may_lose` says that the player has agreed to what the format leaves out.
    pub(super) fn write(
        &mut self,
        path: PathBuf,
        extras: Extras,
        existing: Existing,
        may_lose: bool,
    ) -> Handled {
        let kind = path.extension().map_or(Ok(Kind::Game(Format::Sgf)), |_| Kind::of(&path));
        let written = match kind {
            Ok(Kind::Game(format)) => self.write_record(&path, format, existing, may_lose),
            Ok(Kind::Picture(_) | Kind::Handout) if self.view().is_hidden() => {
                return Err(
                    self.refusal("The board is hidden during a pause.", "暂停时不显示棋盘。")
                );
            }
            Ok(Kind::Picture(format)) => self.write_picture(&path, format, extras, existing),
            Ok(Kind::Handout) => match storage::check(&path, existing) {
                Ok(()) => {
                    let handout = self.handout(&path)?;
                    self.remarks.extend(handout.warning(self.language).map(Remark::warning));
                    storage::write(&path, handout.html.as_bytes(), existing)
                        .map(|()| self.note_saved(&path))
                }
                Err(error) => Err(error),
            },
            Err(error) => Err(error),
        };
        match written {
            Ok(()) => {}
            Err(FileError::Exists(path)) => self.ask(Question::Replace { path, extras }),
            Err(error) => return Err(Refused(files::error(&error, self.language))),
        }
        Ok(())
    }

    fn write_record(
        &mut self,
        path: &Path,
        format: Format,
        existing: Existing,
        may_lose: bool,
    ) -> Result<(), FileError> {
        let options = self.options;
        let Table { notebook, controller, .. } = self.table_mut();
        let mut export = notebook
            .as_saved(controller, |document| storage::export(path, document, format, existing))?;
        export.dropped.extend(notebook.unread_in(path, options));
        if let Some(losses) = files::list(&export.dropped, self.language).filter(|_| !may_lose) {
            self.ask(Question::Lose { path: path.into(), existing, losses });
            return Ok(());
        }
        storage::write(path, &export.bytes, existing)?;
        if format == Format::Sgf || !may_lose {
            self.table_mut().notebook.saved_as(path.into());
            if self.puzzles().is_none() {
                self.mark_saved();
            }
        }
        self.note_saved(path);
        Ok(())
    }

    /// A picture does not keep the game, which is no more saved afterwards than before.
    fn write_picture(
        &mut self,
        path: &Path,
        format: picture::Format,
        extras: Extras,
        existing: Existing,
    ) -> Result<(), FileError> {
        let mut diagram = self.diagram(extras.numbers);
        if extras.caption && !self.is_setting_up() {
            diagram.caption = record::caption(self.notebook().tree(), self.node(), self.language);
        }
        storage::write(path, &diagram.draw(format), existing)?;
        self.note_saved(path);
        let warning = files::missing_glyph(path, &diagram, format, self.language);
        self.remarks.extend(warning.map(Remark::warning));
        Ok(())
    }

    /// All the file's games, with the marks of a review that has been made of this one.
    fn handout(&mut self, path: &Path) -> Result<Handout, Refused> {
        let language = self.language;
        let Table { notebook, controller, review, .. } = self.table_mut();
        let (index, line) = (notebook.index(), notebook.tree().path(notebook.tip()));
        let handout = notebook.as_saved(controller, |document| {
            let mut games = Vec::from_iter(document.games());
            let reviewed = review.done().map(|done| {
                let mut game = games[index].clone();
                annotate(&mut game, &line, &done.review, language);
                game
            });
            games[index] = reviewed.as_ref().unwrap_or(games[index]);
            Handout::of(&games, path, SOLVING_TIME, language)
        });
        handout.map_err(|error| Refused(error.words(language)))
    }

    fn note_saved(&mut self, path: &Path) {
        self.note(say!(self.language, "Saved {}", "已保存 {}", printable(path)));
    }
}
