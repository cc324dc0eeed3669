//! A tree's lines of play, replayed by the rules.

use std::collections::BTreeSet;

use gomoku256_core::opening::Action;
use gomoku256_core::{ByColor, Color, Game, Outcome, Position, Turn};

use super::{NodeId, Tree};
use crate::formats::error::Spot;
use crate::formats::place::Place;
use crate::formats::visitor::Visitor;
use crate::formats::{Loss, Options, ReadError, WriteError};

/// The game that a line of a [`Tree`] gives when it is played by the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replayed {
    /// The game up to there. It starts anew at a later setup, and after a move that breaks the rules.
    pub game: Game,
    /// The first move that breaks the rules.
    pub fault: Option<ReadError>,
}

/// A main line for a format that has nothing but turns from the empty board.
pub(in crate::formats) struct Flat {
    pub(in crate::formats) turns: Vec<Turn>,
    pub(in crate::formats) game: Game,
}

impl Tree {
    /// The play up to a node, without the stated result.
    pub fn line(&self, node: NodeId) -> Replayed {
        let mut visitor = self.report(self.path(node));
        visitor.transcript.result = None;
        let replay = visitor.transcript.replay(self.options());
        Replayed { game: replay.game, fault: replay.fault }
    }

    /// The main line, with the stated result unless the board has ended it.
    pub fn game(&self) -> Replayed {
        let replay = self.report(self.main_line(NodeId::ROOT)).transcript.replay(self.options());
        Replayed { game: replay.game, fault: replay.fault }
    }

    /// The main line as turns from the empty board. Adds what that leaves out to `dropped`.
    pub(in crate::formats) fn flatten(
        &self,
        dropped: &mut BTreeSet<Loss>,
    ) -> Result<Flat, WriteError> {
        let mut transcript = self.report(self.main_line(NodeId::ROOT)).transcript;
        let replay = transcript.replay(self.options());
        if replay.fault.is_some() {
            return Err(WriteError::Illegal);
        }
        let (game, start) = (&replay.game, replay.game.position_after(0));
        let losses = [
            (Loss::Variations, self.has_variations()),
            (Loss::Rule, self.rule != Default::default()),
            (Loss::Result, game.outcome().is_some_and(Outcome::is_declared)),
            (Loss::Players, transcript.players != ByColor::default()),
            (Loss::Setup, !start.occupied().is_empty()),
        ];
        dropped.extend(losses.into_iter().filter_map(|(loss, applies)| applies.then_some(loss)));
        dropped.append(&mut transcript.skipped);
        let mut turns = self.setup_as_turns(&start)?;
        turns.extend(game.turns());
        Ok(Flat { turns, game: replay.game })
    }

    /// A setup's stones in turn, if that is a game which reaches the same position.
    pub(in crate::formats) fn setup_as_turns(
        &self,
        start: &Position,
    ) -> Result<Vec<Turn>, WriteError> {
        let mut stones = ByColor::from_fn(|color: Color| start.stones(color).iter());
        let mut game = Game::new(self.size, self.rule);
        while let Some(point) = stones[game.position().to_move()].next() {
            game.play(point).map_err(|_| WriteError::Setup)?;
        }
        if game.position() == start { Ok(game.turns().collect()) } else { Err(WriteError::Setup) }
    }

    const fn options(&self) -> Options {
        Options::new(Some(self.size), Some(self.rule))
    }

    /// Tells a line to a visitor, as a parser would.
    fn report(&self, line: impl IntoIterator<Item = NodeId>) -> Visitor {
        let mut visitor = Visitor::default();
        for node in line {
            visitor.node();
            let properties = self.properties(node).values();
            properties.for_each(|(key, value)| visitor.report(key, "", value, Spot::Unknown));
            let mut play = |place| visitor.play(place, self.mover(node), "", Spot::Unknown);
            match self.action(node) {
                Some(Action::Place(point)) => play(Some(Place::Named(point))),
                Some(Action::Pass) => play(None),
                Some(decision) => visitor.decide(decision),
                None => {}
            }
        }
        visitor
    }
}
