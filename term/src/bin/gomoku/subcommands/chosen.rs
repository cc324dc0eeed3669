//! The one game of a file that `analyse` and `review` work on.

use std::num::NonZeroUsize;
use std::path::Path;

use gomoku256::formats::{Document, Reader, Tree};

use super::warn;
use crate::cli::BoardArgs;
use crate::failure::Failure;
use crate::language::{Language, say};
use crate::storage;
use crate::wording::{files, printable};

pub(super) struct Chosen {
    pub(super) document: Document,
    index: usize,
}

impl Chosen {
    /// Reads a file, and takes a game whose main line keeps the rules.
    pub(super) fn read(
        path: &Path,
        board: BoardArgs,
        game: Option<NonZeroUsize>,
        language: Language,
    ) -> Result<Self, Failure> {
        let bytes = storage::read(path)?;
        let reader = Reader::new(&bytes, board.options());
        files::encoding(path, reader.encoding(), language).inspect(|note| warn(note));
        let bad_game = |number, error: &_| files::bad_game(path, number, error, language);
        let document = Document::read(reader).map_err(|error| bad_game(None, &error))?;

        let (number, count) = (game.map_or(1, NonZeroUsize::get), document.games().len());
        let Some(tree) = document.games().get(number - 1) else {
            return Err(match document.damage() {
                Some(error) => bad_game(Some(count + 1), error),
                None => files::no_such_game(path, number, count, language),
            }
            .into());
        };
        let shown_number = (count > 1).then_some(number);
        if let Some(error) = tree.fault() {
            return Err(bad_game(shown_number, error).into());
        }
        files::about_game(path, shown_number, tree, language).for_each(|note| warn(&note));
        if game.is_none() && count > 1 {
            let name = printable(path);
            warn(&say!(
                language,
                "{name}: this is the first of {count} games; --game chooses another",
                "{name}：这是 {count} 局中的第一局；可用 --game 选择其他对局"
            ));
        }
        Ok(Self { document, index: number - 1 })
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.document.games()[self.index]
    }

    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        &mut self.document.games_mut()[self.index]
    }
}
