//! A document as its difference from the file, so that a move in a large library is cheap to store.

use gomoku256_core::Symmetry;

use super::Document;
use crate::formats::{Cause, NodeId, Properties, ReadError, Tree, sgf};

/// A game's number in the file, or [`ADDED`].
const GAME: &str = "XGAME";
const ADDED: &str = "new";
/// The index of the symmetry by which the game has been turned.
const TURNED: &str = "XTURNED";
/// The numbers of the games that are gone. The first game that is written has it.
const REMOVED: &str = "XREMOVED";

impl Document {
    /// What has changed since the document was read, as SGF that [`patch`](Self::patch) takes.
    ///
    /// Each changed game has its number in `XGAME`. A node `XSAME[n]` stands for the file's node
    /// `n`, counted depth first, with all that follows it. A game that was added is written whole.
    pub fn changes(&mut self) -> String {
        let (mut text, count) = (String::new(), self.games.len());
        let mut removed = Vec::from_iter(self.removed.iter().map(|place| (place + 1).to_string()));
        for (index, game) in self.games.iter_mut().enumerate() {
            let place = self.kept.get(index);
            let is_last_chance = !removed.is_empty() && index + 1 == count;
            if place.is_some() && !game.has_changed(NodeId::ROOT) && !is_last_chance {
                continue;
            }
            let turned = Some(game.turned.index()).filter(|&index| index > 0);
            let root = game.properties_mut(NodeId::ROOT);
            root.set_text(GAME, &place.map_or(ADDED.into(), |place| (place + 1).to_string()));
            root.set(TURNED, turned.map(|index| index.to_string()));
            root.set(REMOVED, removed.drain(..));
            sgf::write(game, &mut text, |node| place.is_some() && !game.has_changed(node));
            remove_notes(game.properties_mut(NodeId::ROOT));
        }
        text
    }

    /// Makes the [`changes`](Self::changes) again, on a fresh reading of the same file.
    ///
    /// # Errors
    /// If they are not changes to this file.
    pub fn patch(&mut self, changes: &Self) -> Result<(), ReadError> {
        self.try_patch(changes).ok_or(Cause::Damaged.into())
    }

    fn try_patch(&mut self, changes: &Self) -> Option<()> {
        changes.games.iter().try_for_each(|changed| self.patch_game(changed))?;
        let removed = changes.games[0].properties(NodeId::ROOT).text(REMOVED).unwrap_or_default();
        // From the last, so that the others keep their places.
        removed.lines().rev().try_for_each(|number| self.remove(place(number)?).map(drop))
    }

    fn patch_game(&mut self, changed: &Tree) -> Option<()> {
        let root = changed.properties(NodeId::ROOT);
        let game = match root.text(GAME)? {
            number if number == ADDED => {
                self.games.push(changed.clone());
                self.games.last_mut()?
            }
            number => {
                let game = self.games.get_mut(place(&number)?)?;
                if let Some(index) = root.text(TURNED) {
                    game.turn(*Symmetry::ALL.get(index.parse::<usize>().ok()?)?);
                }
                game.graft(changed)?;
                game
            }
        };
        remove_notes(game.properties_mut(NodeId::ROOT));
        Some(())
    }
}

fn place(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn remove_notes(root: &mut Properties) {
    [GAME, TURNED, REMOVED].iter().for_each(|name| root.remove(name));
}
