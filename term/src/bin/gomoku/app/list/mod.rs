//! Files, games and the like to choose from, narrowed by typing.

mod explorer;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use crossterm::event::KeyCode;
use gomoku256::formats::{NodeId, Tree, is_link};
use gomoku256_core::Turn;

use super::fields::file_name;
use super::text_field::TextField;
use crate::coach::exercise::Exercise;
use crate::explorer::{Found, Player};
use crate::language::{Language, say};
use crate::session::Session;
use crate::storage::{archive, folders};
use crate::wording::{one_line, printable, record};

const PAGE: usize = 10;

pub(crate) struct List {
    pub(crate) kind: Kind,
    pub(crate) filter: TextField,
    entries: Vec<Entry>,
    /// The places of the entries that the filter lets through.
    matching: Vec<usize>,
    /// A place in `matching`.
    pub(crate) selected: usize,
}

/// What is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Folder(PathBuf, Errand),
    /// Those of the open file.
    Games,
    Puzzles,
    /// These three are the explorer's.
    Moves,
    Found,
    Players,
}

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Open,
    /// To add its games to the open file.
    Add,
    /// As a source for the explorer.
    Explore,
}

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) detail: String,
    pub(crate) target: Target,
    searched: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    File(PathBuf),
    /// An unfinished game that was left for another.
    SetAside(PathBuf),
    Archived(PathBuf),
    Folder(PathBuf),
    Game(usize),
    Puzzle(usize),
    /// A source that is in use, to drop.
    Source(PathBuf),
    Turn(Turn),
    Found(Found),
    Player(Option<Player>),
}

impl List {
    /// A folder's files, and the folders to go on to. Between them are the unfinished and the
    /// finished games from the newest. For the explorer, its sources come first instead.
    pub(crate) fn of_files(folder: PathBuf, errand: Errand, session: &Session) -> Self {
        let found = folders::entries(&folder.join(".")).filter(|path| !folders::is_hidden(path));
        let mut names =
            Vec::from_iter(found.filter_map(|path| path.file_name().map(PathBuf::from)));
        names.sort_by_cached_key(|name| name.to_string_lossy().to_lowercase());
        let is_read =
            if errand == Errand::Add { folders::is_game_file } else { folders::is_source };
        let files = names.iter().filter(|name| is_read(&folder.join(name))).map(|name| {
            Entry::new(printable(name), String::new(), Target::File(folder.join(name)))
        });
        let mut entries = match errand {
            Errand::Open | Errand::Add => files.chain(Entry::of_stored_games(session)).collect(),
            Errand::Explore => Vec::from_iter(Entry::of_sources(&folder, session).chain(files)),
        };
        let parent = [PathBuf::from("..")];
        let folders =
            names.iter().chain(&parent).filter(|name| folder.join(name).is_dir()).map(|name| {
                let path = folder.join(name);
                let path = if *name == parent[0] {
                    dunce::canonicalize(&path).unwrap_or(path)
                } else {
                    path
                };
                Entry::new(format!("{}/", printable(name)), String::new(), Target::Folder(path))
            });
        entries.extend(folders);
        // A hasty Enter drops no source.
        let first =
            entries.iter().take_while(|entry| matches!(entry.target, Target::Source(_))).count();
        Self::new(Kind::Folder(folder, errand), entries, first)
    }

    pub(crate) fn of_puzzles(session: &Session) -> Self {
        let (language, puzzles) = (session.language, session.puzzles());
        let entry = |(index, exercise): (usize, &Exercise)| {
            let name = format!("{:3}  {}", index + 1, exercise.summary(language));
            let solved = session.is_solved(exercise).then(|| language.pick("solved", "已解出"));
            Entry::new(name, solved.unwrap_or_default().into(), Target::Puzzle(index))
        };
        let exercises = puzzles.iter().flat_map(|puzzles| &puzzles.exercises);
        let selected = puzzles.map_or(0, |puzzles| puzzles.index);
        Self::new(Kind::Puzzles, exercises.enumerate().map(entry).collect(), selected)
    }

    pub(crate) fn of_games(session: &Session) -> Self {
        let games = session.notebook().games();
        let digits = games.len().to_string().len();
        let entries = games.iter().enumerate().map(|(index, game)| {
            let (players, detail) = describe(game, "", session.language);
            Entry::new(format!("{:digits$}  {players}", index + 1), detail, Target::Game(index))
        });
        Self::new(Kind::Games, entries.collect(), session.notebook().index())
    }

    fn new(kind: Kind, entries: Vec<Entry>, selected: usize) -> Self {
        Self {
            kind,
            filter: TextField::default(),
            matching: (0..entries.len()).collect(),
            entries,
            selected,
        }
    }

    /// How many entries match, and how many there are.
    pub(crate) fn counts(&self) -> (usize, usize) {
        (self.matching.len(), self.entries.len())
    }

    pub(crate) fn get(&self, place: usize) -> Option<&Entry> {
        self.matching.get(place).map(|&index| &self.entries[index])
    }

    /// What Enter opens: a path or a link that is typed out, or else the selected entry.
    pub(crate) fn choice(&self, session: &Session) -> Option<Target> {
        let text = self.filter.text();
        let selected = self.get(self.selected).map(|entry| entry.target.clone());
        let (Kind::Folder(folder, _), Ok(name)) = (&self.kind, file_name(text, session)) else {
            return selected;
        };
        match folder.join(&name) {
            _ if is_link(text) => Some(Target::File(name)),
            path if path.is_dir() => Some(Target::Folder(path)),
            path if path.exists() => Some(Target::File(path)),
            path => selected.or(Some(Target::File(path))),
        }
    }

    pub(crate) fn key(&mut self, key: KeyCode) {
        let kind = |place| self.get(place).map(|entry| std::mem::discriminant(&entry.target));
        let selected = match key {
            KeyCode::Up => self.selected.saturating_sub(1),
            KeyCode::Down => self.selected + 1,
            KeyCode::PageUp => self.selected.saturating_sub(PAGE),
            KeyCode::PageDown => self.selected + PAGE,
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            KeyCode::Tab => (self.selected..self.matching.len())
                .find(|&place| kind(place) != kind(self.selected))
                .unwrap_or(0),
            _ => return self.edit(|filter| filter.key(key)),
        };
        self.selected = selected.min(self.matching.len().saturating_sub(1));
    }

    /// Changes the filter, whose every word an entry has to hold.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut TextField)) {
        let before = self.filter.text().to_owned();
        change(&mut self.filter);
        if self.filter.text() != before {
            let filter = self.filter.text().to_lowercase();
            let matches = |&index: &usize| {
                filter.split_whitespace().all(|word| self.entries[index].searched.contains(word))
            };
            self.matching = (0..self.entries.len()).filter(matches).collect();
            self.selected = 0;
        }
    }
}

impl Entry {
    fn new(name: String, detail: String, target: Target) -> Self {
        Self { searched: format!("{name} {detail}").to_lowercase(), name, detail, target }
    }

    fn of_stored_games(session: &Session) -> impl Iterator<Item = Self> {
        let stored =
            |path, target: fn(PathBuf) -> Target| Self::of_stored(path, target, session.language);
        let set_aside =
            session.games_set_aside().into_iter().map(move |path| stored(path, Target::SetAside));
        let archived = session.archive().map(archive::list).unwrap_or_default();
        set_aside.chain(archived.into_iter().map(move |path| stored(path, Target::Archived)))
    }

    /// The explorer's sources, and then what could be one beside a single file.
    fn of_sources(folder: &Path, session: &Session) -> impl Iterator<Item = Self> {
        let language = session.language;
        let in_use = session.source_paths().iter().map(|path| {
            let name = printable(path.file_name().map_or(path, Path::new));
            let place = path.parent().map(printable).unwrap_or_default();
            Self::new(format!("{name}  ({place})"), String::new(), Target::Source(path.clone()))
        });
        let whole = |name, path| Self::new(name, String::new(), Target::File(path));
        let here = whole(say!(language, "[all of this folder]", "[整个文件夹]"), folder.join("."));
        let archive = session.existing_archive().into_iter();
        in_use.chain([here]).chain(archive.map(move |path| {
            whole(say!(language, "[your finished games]", "[已下完的对局]"), path)
        }))
    }

    fn of_stored(path: PathBuf, target: fn(PathBuf) -> Target, language: Language) -> Self {
        let written = folders::modified(&path).map(DateTime::<Local>::from);
        let date = written.map(|time| time.date_naive().to_string()).unwrap_or_default();
        let (players, detail) = match archive::read(&path) {
            Some(game) => describe(&game, &date, language),
            None => (printable(path.file_name().map_or(&path, Path::new)), date),
        };
        Self::new(players, detail, target(path))
    }
}

/// A game's players, and its date and result. `undated` stands in for a date that it lacks.
fn describe(game: &Tree, undated: &str, language: Language) -> (String, String) {
    let root = game.properties(NodeId::ROOT);
    let opening = || {
        let moves = game.main_line(NodeId::ROOT).filter(|&node| game.mover(node).is_some());
        let first = moves
            .filter_map(|node| game.action(node))
            .take(6)
            .map(|action| language.action(action));
        Vec::from_iter(first).join(" ")
    };
    let title = record::title(game, language).unwrap_or_else(opening);
    let result = match game.fatal_fault() {
        Some(_) => say!(language, "invalid", "无效"),
        None => root.text("RE").unwrap_or_default(),
    };
    (title, date_and_result(root.text("DT").as_deref().unwrap_or(undated), &result, language))
}

/// `result` is as SGF writes it.
fn date_and_result(date: &str, result: &str, language: Language) -> String {
    let result = if result == "0" { language.pick("draw", "和棋") } else { result };
    format!("{:10.12}  {:.7}", one_line(date), one_line(result))
}
