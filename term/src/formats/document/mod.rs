//! A file's games, whole.

mod changes;

use std::collections::BTreeSet;

use gomoku256_core::Size;

use super::{
    Cause, Format, Loss, MAX_FILE_BYTES, MAX_GAMES, MAX_NODES, ReadError, Reader, Record, Tree,
    WriteError, moves, psq, renlib, sgf,
};

/// One or more games, each with its variations, comments and whatever else its file says of it.
///
/// ```
/// use gomoku256::formats::{Document, Format, NodeId, Options, Reader};
/// use gomoku256_core::opening::Action;
/// use gomoku256_core::Color;
///
/// let file = b"(;SZ[15]XX[kept];B[hh];W[hg])";
/// let mut document = Document::read(Reader::new(file, Options::default()))?;
/// let tree = &mut document.games_mut()[0];
/// let first = tree.children(NodeId::ROOT).next().expect("a move");
/// let reply = tree.add(first, Action::Place("i9".parse()?), Color::White);
/// tree.properties_mut(reply).set_text("C", "or this");
///
/// let sgf = String::from_utf8(document.write(Format::Sgf)?.bytes)?;
/// assert!(sgf.ends_with("XX[kept]\n;B[hh]\n(;W[hg])\n(;W[ig]C[or this]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    /// Never empty.
    games: Vec<Tree>,
    /// The places in the file of the games that came from it. Those that were added follow them.
    kept: Vec<usize>,
    /// The places in the file of the games that were removed.
    removed: BTreeSet<usize>,
    damage: Option<ReadError>,
}

/// A written file, and what it leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The same file as text. Empty for a library, which is not text.
    pub text: String,
    /// What the format cannot hold, and what reading had skipped.
    pub dropped: BTreeSet<Loss>,
}

impl From<Tree> for Document {
    fn from(game: Tree) -> Self {
        Self { games: vec![game], kept: vec![0], removed: BTreeSet::new(), damage: None }
    }
}

impl Document {
    /// Reads all the games that are left in a reader, up to any [`damage`](Self::damage).
    ///
    /// # Errors
    /// If not even the first can be read, or the file is over a limit.
    pub fn read(mut reader: Reader<'_>) -> Result<Self, ReadError> {
        let mut document = Self::from(reader.next_tree().ok_or(Cause::NoGame)??);
        let mut nodes = document.games[0].len();
        while let Some(game) = reader.next_tree() {
            match game {
                Ok(game) => {
                    nodes += game.len();
                    document.kept.push(document.games.len());
                    document.games.push(game);
                }
                Err(error) => document.damage = Some(error),
            }
            if document.games.len() > MAX_GAMES || nodes > MAX_NODES {
                return Err(Cause::TooMany.into());
            }
        }
        Ok(document)
    }

    /// The games. There is at least one.
    pub fn games(&self) -> &[Tree] {
        &self.games
    }

    /// The games, to change.
    pub fn games_mut(&mut self) -> &mut [Tree] {
        &mut self.games
    }

    /// Adds another document's games after these.
    ///
    /// # Errors
    /// If together they are over a limit, and so could not be read again. Nothing is added then.
    pub fn append(&mut self, mut other: Self) -> Result<(), Cause> {
        let games = || self.games.iter().chain(&other.games);
        if games().count() > MAX_GAMES || games().map(Tree::len).sum::<usize>() > MAX_NODES {
            return Err(Cause::TooMany);
        }
        self.games.append(&mut other.games);
        Ok(())
    }

    /// Takes a game out, unless there is no such game, or no other.
    pub fn remove(&mut self, index: usize) -> Option<Tree> {
        if index >= self.games.len() || self.games.len() == 1 {
            return None;
        }
        self.removed.extend((index < self.kept.len()).then(|| self.kept.remove(index)));
        Some(self.games.remove(index))
    }

    /// What ended the file after these games, if it was broken there.
    pub fn damage(&self) -> Option<&ReadError> {
        self.damage.as_ref()
    }

    /// The first place that could not be read, in some game or at the file's end, with the number
    /// of the game there, from 1.
    pub fn first_damage(&self) -> Option<(usize, &ReadError)> {
        let mut games = (1..).zip(&self.games);
        match games.find(|(_, game)| game.skipped().contains(&Loss::Damage)) {
            Some((number, game)) => Some((number, game.fault()?)),
            None => Some((self.games.len() + 1, self.damage()?)),
        }
    }

    /// All the games as one file. A library merges them into one tree.
    ///
    /// # Errors
    /// If the format would turn a game into another, or into none, or the file would be too large.
    pub fn write(&self, format: Format) -> Result<Export, WriteError> {
        let mut dropped: BTreeSet<_> = self.games.iter().flat_map(Tree::skipped).copied().collect();
        dropped.extend(self.damage.as_ref().map(|_| Loss::FurtherGames));
        let mut text = String::new();
        for game in &self.games {
            match format {
                Format::Sgf => sgf::write(game, &mut text, |_| false),
                Format::Psq => psq::write(&game.flatten(&mut dropped)?, &mut text, &mut dropped)?,
                Format::Moves => {
                    let line = game.flatten(&mut dropped)?;
                    dropped.extend((game.size() != Size::default()).then_some(Loss::Size));
                    moves::write(&line, self.games.len() > 1, &mut text)?;
                }
                Format::Lib => break,
            }
        }
        let library = (format == Format::Lib)
            .then(|| renlib::write(&self.games, &mut dropped))
            .transpose()?;
        if library.as_ref().map_or(text.len(), Vec::len) > MAX_FILE_BYTES {
            return Err(WriteError::TooLarge);
        }
        let bytes = library.unwrap_or_else(|| text.clone().into_bytes());
        Ok(Export { bytes, text, dropped })
    }
}

impl Record {
    /// The record as a file.
    ///
    /// # Errors
    /// If the format would turn it into another game, or into none. SGF never fails.
    pub fn write(&self, format: Format) -> Result<Export, WriteError> {
        let mut export = Document::from(Tree::from(self)).write(format)?;
        export.dropped.extend(&self.skipped);
        Ok(export)
    }
}
