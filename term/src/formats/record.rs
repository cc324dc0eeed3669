//! A game's main line, with what a file keeps beside it.

use std::collections::BTreeSet;

use gomoku256_core::controller::Player;
use gomoku256_core::{ByColor, Color, Game, Position};

use super::{Doubt, Loss, NodeId, Tree};

/// A game, and who plays it.
///
/// ```
/// use gomoku256::formats::{Format, Record};
/// use gomoku256_core::{ByColor, Game};
///
/// let mut game = Game::default();
/// game.play("h8".parse()?)?;
/// assert_eq!(Record::new(game, ByColor::default()).write(Format::Moves)?.text, "h8\n");
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game. Undone moves are not written.
    pub game: Game,
    /// Who plays each side. Anyone but this program's computer player is a person.
    pub players: ByColor<Player>,
    /// Whether nothing stated the rule. It is then not written either.
    pub is_rule_assumed: bool,
    /// What the file held beyond this.
    pub skipped: BTreeSet<Loss>,
    /// The lines and moves that may have been misread.
    pub doubts: Vec<Doubt>,
}

impl Record {
    /// A record to write.
    pub const fn new(game: Game, players: ByColor<Player>) -> Self {
        Self { game, players, is_rule_assumed: false, skipped: BTreeSet::new(), doubts: Vec::new() }
    }
}

impl From<&Record> for Tree {
    fn from(Record { game, players, is_rule_assumed, .. }: &Record) -> Self {
        let start = game.position_after(0);
        let mut tree = Self::new(start.size(), game.rule());
        tree.is_rule_assumed = *is_rule_assumed;
        let root = tree.properties_mut(NodeId::ROOT);
        Color::ALL.into_iter().for_each(|color| root.set_seat(color, players[color], None));
        root.set_outcome(game.outcome());
        if start != Position::new(start.size()) {
            root.set_position(&Position::new(start.size()), &start);
        }
        let (mut last, mut color) = (NodeId::ROOT, start.to_move());
        for turn in game.turns() {
            last = tree.add(last, turn.into(), color);
            color = !color;
        }
        tree
    }
}
