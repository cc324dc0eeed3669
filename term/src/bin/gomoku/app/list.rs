//! Files or games to choose from, narrowed by typing.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use crossterm::event::KeyCode;
use gomoku256::formats::{NodeId, Tree, is_link};
use gomoku256_core::Color;
use gomoku256_core::controller::Player;

use super::fields::file_name;
use super::text_field::TextField;
use crate::coach::exercise::Exercise;
use crate::language::{Language, say};
use crate::session::Session;
use crate::storage::{archive, folders};
use crate::wording::harmless;
use crate::wording::printable;

const PAGE: usize = 10;

pub(crate) struct List {
    /// The folder that is listed, or `None` for the games of the open file.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) filter: TextField,
    entries: Vec<Entry>,
    /// The places of the entries that the filter lets through.
    matching: Vec<usize>,
    /// A place in `matching`.
    pub(crate) selected: usize,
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
}

impl List {
    /// A folder's game files, the unfinished and the finished games from the newest, and the
    /// folders to go on to.
    pub(crate) fn of_files(folder: PathBuf, session: &Session) -> Self {
        let found = folders::entries(&folder.join(".")).filter(|path| !folders::is_hidden(path));
        let mut names =
            Vec::from_iter(found.filter_map(|path| path.file_name().map(PathBuf::from)));
        names.sort_by_cached_key(|name| name.to_string_lossy().to_lowercase());
        let files =
            names.iter().filter(|name| folders::is_game_file(&folder.join(name))).map(|name| {
                Entry::new(printable(name), String::new(), Target::File(folder.join(name)))
            });
        let stored =
            |path, target: fn(PathBuf) -> Target| Entry::of_stored(path, target, session.language);
        let set_aside =
            session.games_set_aside().into_iter().map(|path| stored(path, Target::SetAside));
        let archived = session.archive().map(archive::list).unwrap_or_default();
        let archived = archived.into_iter().map(|path| stored(path, Target::Archived));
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
        let entries = files.chain(set_aside).chain(archived).chain(folders).collect();
        Self::new(Some(folder), entries, 0)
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
        Self::new(None, exercises.enumerate().map(entry).collect(), selected)
    }

    pub(crate) fn of_games(session: &Session) -> Self {
        let games = session.notebook().games();
        let digits = games.len().to_string().len();
        let entries = games.iter().enumerate().map(|(index, game)| {
            let (players, detail) = describe(game, "", session.language);
            Entry::new(format!("{:digits$}  {players}", index + 1), detail, Target::Game(index))
        });
        Self::new(None, entries.collect(), session.notebook().index())
    }

    fn new(folder: Option<PathBuf>, entries: Vec<Entry>, selected: usize) -> Self {
        Self {
            folder,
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
        let (Some(folder), Ok(name)) = (&self.folder, file_name(text, session)) else {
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
    let [black, white] = Color::ALL.map(|color| match root.player(color) {
        Player::Human => root.name(color),
        computer => root.name(color).or(Some(language.player(computer))),
    });
    let opening = || {
        let moves = game.main_line(NodeId::ROOT).filter(|&node| game.mover(node).is_some());
        let first = moves
            .filter_map(|node| game.action(node))
            .take(6)
            .map(|action| language.action(action));
        root.text("GN").unwrap_or_else(|| first.collect::<Vec<_>>().join(" "))
    };
    let players = match (black, white) {
        (None, None) => opening(),
        (black, white) => {
            let side = |color| language.side(color).to_owned();
            format!(
                "{} - {}",
                black.unwrap_or_else(|| side(Color::Black)),
                white.unwrap_or_else(|| side(Color::White))
            )
        }
    };
    let result = match root.text("RE").unwrap_or_default() {
        _ if game.fatal_fault().is_some() => say!(language, "invalid", "无效"),
        draw if draw == "0" => say!(language, "draw", "和棋"),
        result => result,
    };
    let one_line = |text: String| harmless(&text).replace('\n', " ");
    let date: String = root.text("DT").unwrap_or(undated.into()).chars().take(12).collect();
    (one_line(players), one_line(format!("{date:10}  {result:.7}")))
}
