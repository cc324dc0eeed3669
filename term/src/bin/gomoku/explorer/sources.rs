//! Reads files and folders into an explorer, and one of their games again.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};

use gomoku256::formats::{Cause, Database, Encoding, NodeId, Options, ReadError, Reader, Tree};
use gomoku256_core::{Game, Rule, Size};

use super::games::{Found, Games, Origin};
use super::{Explorer, Lines};
use crate::storage::{self, FileError, folders};

/// Of all the files together, with each database as it is when unpacked.
pub(super) const MOST_BYTES: u64 = 1 << 30;
pub(super) const MOST_GAMES: usize = 10_000_000;
/// Of libraries and annotated games, which are kept whole.
pub(super) const MOST_NODES: usize = 32_000_000;
/// The watcher is called after so many games.
const GAMES_A_REPORT: u32 = 256;

/// What to read, and for which board. A file that names no size or rule is taken to have these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sources {
    pub(crate) paths: Vec<PathBuf>,
    /// With none, that of the first game.
    pub(crate) size: Option<Size>,
    /// With none, games of every rule count.
    pub(crate) rule: Option<Rule>,
    pub(crate) encoding: Option<Encoding>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub(crate) percent: u64,
    pub(crate) games: usize,
}

/// The sources are over one of the limits.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooMuch;

/// What the sources hold, and the explorer does not.
#[derive(Default)]
pub(crate) struct Omissions {
    /// Those that could not be read at all.
    pub(super) files: Vec<FileError>,
    pub(super) games: Vec<BadGames>,
    /// How many games, libraries and databases there are for each other size and rule's name.
    pub(super) boards: BTreeMap<(Size, &'static str), (Rule, usize)>,
}

/// The games of one file that break the rules or the syntax.
pub(super) struct BadGames {
    pub(super) path: PathBuf,
    pub(super) count: usize,
    pub(super) first: (usize, ReadError),
}

struct Loader<'a> {
    explorer: Explorer,
    size: Option<Size>,
    nodes: usize,
    /// Of the files that have been read, of all, and of all once they are unpacked.
    bytes: Bytes,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

struct Bytes {
    read: u64,
    all: u64,
    unpacked: u64,
}

/// Why reading ends early: with an error, or with none if it is cancelled.
type Stopped = ControlFlow<Option<TooMuch>>;

impl Sources {
    fn files(&self) -> Vec<(PathBuf, Option<String>)> {
        let stamped = |path: PathBuf| (path.clone(), folders::stamp(&path));
        folders::each_once(self.paths.iter().flat_map(|path| folders::source_files(path)))
            .map(stamped)
            .collect()
    }

    fn options(&self, size: Option<Size>) -> Options {
        let mut options = Options::default().with_encoding(self.encoding);
        options.usual_size = size;
        options.usual_rule = self.rule;
        options
    }
}

impl Explorer {
    /// `watch` can cancel, which gives `None`. What cannot be read is among the omissions.
    pub(crate) fn load(
        sources: &Sources,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Result<Self, TooMuch>> {
        let files = sources.files();
        let all = files.iter().map(|(path, _)| length(path)).sum();
        let explorer = Self {
            sources: sources.clone(),
            size: Size::default(),
            files,
            games: Games::default(),
            lines: Vec::new(),
            databases: Vec::new(),
            omissions: Omissions::default(),
        };
        let bytes = Bytes { read: 0, all, unpacked: all };
        let mut loader = Loader { explorer, size: sources.size, nodes: 0, bytes, watch };
        if let Break(stopped) =
            (0..loader.explorer.files.len()).try_for_each(|file| loader.read(file))
        {
            return stopped.map(Err);
        }
        Some(Ok(Self { size: loader.size.unwrap_or_default(), ..loader.explorer }))
    }

    /// Whether a file could not be read at all, or there are only invalid games. A few of those are
    /// usual in a collection.
    pub(crate) fn has_failed(&self) -> bool {
        !self.omissions.files.is_empty() || self.is_empty() && !self.omissions.games.is_empty()
    }

    /// Whether no file has come, gone or changed since.
    pub(crate) fn is_current(&self) -> bool {
        self.sources.files() == self.files
    }

    /// A game whole and turned to match, with the node of the position, and a name that says where
    /// it is from. `None` if its file has changed.
    pub(crate) fn open(&self, found: Found) -> Option<(Tree, NodeId, PathBuf)> {
        let summary = self.summary(found);
        let Origin { file, number, offset } = summary.origin;
        let (path, stamp) = &self.files[file as usize];
        let bytes = storage::read(path).ok().filter(|_| folders::stamp(path) == *stamp)?;
        let reader = Reader::new(&bytes, self.sources.options(Some(self.size)));
        let mut tree = reader.at_offset(offset as usize).next_tree()?.ok()?;
        tree.turn(found.symmetry);

        let line = Vec::from_iter(tree.main_line(NodeId::ROOT));
        let is_stop = |&&node: &&NodeId| {
            node == NodeId::ROOT || tree.mover(node).is_some() || tree.properties(node).has_setup()
        };
        let node = *line.iter().rev().filter(is_stop).nth(summary.rest.len())?;
        let mut name = path.clone().into_os_string();
        name.push(format!("#{number}"));
        Some((tree, node, name.into()))
    }
}

impl Loader<'_> {
    fn read(&mut self, file: usize) -> Stopped {
        self.report(0)?;
        let path = self.explorer.files[file].0.clone();
        match storage::read(&path) {
            Ok(bytes) if folders::is_database(&path) || Database::fits(&bytes) => {
                self.read_database(bytes, &path)?
            }
            Ok(bytes) => self.read_games(&bytes, file, &path)?,
            Err(error) => self.explorer.omissions.files.push(error),
        }
        self.bytes.read += length(&path);
        self.report(0)
    }

    fn read_games(&mut self, bytes: &[u8], file: usize, path: &Path) -> Stopped {
        let mut reader = Reader::new(bytes, self.explorer.sources.options(self.size));
        let (mut bad, mut has_game) = (None::<BadGames>, false);
        for number in 1.. {
            let origin = Origin { file: file as u32, number, offset: reader.offset() as u32 };
            let Some(read) = reader.next_tree_and_game() else { break };
            let fault = read.as_ref().map_or_else(Some, |(tree, _)| tree.fatal_fault());
            if let Some(error) = fault {
                has_game |= error.move_number.is_some()
                    || matches!(error.cause, Cause::UnsupportedSize { .. });
                let first = || (number as usize, error.clone());
                bad.get_or_insert_with(|| BadGames {
                    path: path.into(),
                    count: 0,
                    first: first(),
                })
                .count += 1;
            } else if let Ok((tree, game)) = read {
                has_game = true;
                self.add(tree, &game, origin);
            }
            if number % GAMES_A_REPORT == 0 {
                self.report(reader.offset().min(bytes.len()))?;
            }
        }
        let omissions = &mut self.explorer.omissions;
        match bad {
            Some(bad) if has_game => omissions.games.push(bad),
            Some(bad) => omissions.files.push(FileError::NoGame(bad.path, bad.first.1)),
            None => {}
        }
        Continue(())
    }

    fn add(&mut self, tree: Tree, game: &Game, origin: Origin) {
        let size = *self.size.get_or_insert(tree.size());
        // A library names no rule.
        let rule = self.explorer.sources.rule.filter(|_| !tree.is_library());
        if tree.size() != size || rule.is_some_and(|rule| rule != tree.rule()) {
            return self.explorer.omissions.add_board(tree.size(), tree.rule());
        }
        if !tree.is_library() && tree.fault().is_none() {
            self.explorer.games.add(&tree, game, origin);
        }
        if Lines::are_in(&tree) {
            self.nodes += tree.len();
            self.explorer.lines.push(Lines::new(tree));
        }
    }

    fn read_database(&mut self, bytes: Vec<u8>, path: &Path) -> Stopped {
        let (options, packed) = (self.explorer.sources.options(None), bytes.len());
        let database = match Database::read(bytes, options, || self.report(0).map_break(drop)) {
            Ok(Some(database)) => database,
            Ok(None) => return Break(None),
            Err(error) => {
                self.explorer.omissions.files.push(FileError::NoGame(path.into(), error));
                return Continue(());
            }
        };
        let fits = |&(size, rule, _): &(Size, Rule, usize)| {
            self.size.is_none_or(|own| own == size)
                && self.explorer.sources.rule.is_none_or(|own| own == rule)
        };
        let best = database.boards().max_by_key(|board| (fits(board), board.2));
        match best {
            Some(board @ (size, rule, _)) if fits(&board) => {
                self.size = Some(size);
                self.bytes.unpacked += database.unpacked_len().saturating_sub(packed) as u64;
                self.explorer.databases.push((database, rule));
            }
            Some((size, rule, _)) => self.explorer.omissions.add_board(size, rule),
            None => {}
        }
        Continue(())
    }

    /// Checks the limits and tells the watcher, so many bytes into a file.
    fn report(&mut self, offset: usize) -> Stopped {
        let games = self.explorer.games.len();
        if self.bytes.unpacked > MOST_BYTES || games > MOST_GAMES || self.nodes > MOST_NODES {
            return Break(Some(TooMuch));
        }
        let percent = (100 * (self.bytes.read + offset as u64) / self.bytes.all.max(1)).min(100);
        (self.watch)(Progress { percent, games }).map_break(|()| None)
    }
}

impl Omissions {
    fn add_board(&mut self, size: Size, rule: Rule) {
        self.boards.entry((size, rule.name())).or_insert((rule, 0)).1 += 1;
    }
}

fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}
