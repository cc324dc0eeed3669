//! From what a parser has reported to a tree.

use gomoku256_core::opening::Action;
use gomoku256_core::{Game, Point, Size, Symmetry};

use super::{Reading, Tree};
use crate::formats::builder::Builder;
use crate::formats::place::{Cell, Place};
use crate::formats::properties::{OFFER, letter};
use crate::formats::visitor::Visitor;
use crate::formats::{Cause, Doubt, Loss, MAX_NODES, NodeId, Options, ReadError};

impl Tree {
    pub(in crate::formats) fn from_visitor(
        mut visitor: Visitor,
        options: Options,
    ) -> Result<(Self, Game), ReadError> {
        let is_foreign = visitor.transcript.is_foreign();
        let replay = visitor.replay(options);
        let Visitor { transcript, builder, skipped, doubts, .. } = visitor;
        let Builder { mut nodes, properties, counts_from_top, is_library, encoding, .. } =
            builder.unwrap_or_default();
        if nodes.len() > MAX_NODES {
            return Err(Cause::TooMany.into());
        }
        for index in (1..nodes.len()).rev() {
            let Some(parent) = nodes[index].parent.map(NodeId::index) else { continue };
            nodes[index].next_sibling = nodes[parent].first_child.replace(NodeId::new(index));
        }
        nodes.shrink_to_fit();

        let (size, rule) = transcript.board(options);
        let is_rule_assumed = transcript.is_rule_assumed(options);
        let is_result_sure = !doubts.iter().any(|doubt| matches!(doubt, Doubt::Rule { .. }));
        let has_unknown_rule = transcript.skipped.contains(&Loss::UnknownRule);
        let reading = Reading {
            skipped,
            doubts,
            is_foreign,
            is_library,
            has_unknown_rule,
            encoding,
            ..Reading::default()
        };
        let turned = Symmetry::IDENTITY;
        let mut tree = Self { nodes, properties, size, rule, is_rule_assumed, reading, turned };
        let mut fault = replay.fault;
        if counts_from_top {
            let file_size = transcript.size.unwrap_or(size);
            let off_board = tree.name_points(file_size).err();
            fault = fault.or(off_board);
        }
        tree.reading.is_ruled_out = fault.as_ref().is_some_and(|fault| tree.is_on_trunk(fault));
        if !is_foreign {
            let root = tree.properties.entry(NodeId::ROOT).or_default();
            if options.rule.is_some() && options.rule != transcript.rule {
                root.remove("RU");
            }
            if fault.is_none() && is_result_sure && !is_library && root.text("RE").is_none() {
                root.set_outcome(replay.game.outcome());
            }
        }
        tree.reading.fault = fault.map(Box::new);
        Ok((tree, replay.game))
    }

    /// Whether a fault of the main line lies before the first variation.
    fn is_on_trunk(&self, fault: &ReadError) -> bool {
        let trunk = self.main_line(NodeId::ROOT).take_while(|&node| !self.has_later_sibling(node));
        let stones = trunk.filter(|&node| matches!(self.action(node), Some(Action::Place(_))));
        !self.has_variations() && !self.is_library()
            || fault.move_number.is_none_or(|number| number <= stones.count() && !self.is_library())
    }

    /// Turns rows that count from the top of the file's board into points of this tree's.
    fn name_points(&mut self, file_size: Size) -> Result<(), ReadError> {
        let size = self.size;
        let name =
            |cell: Point| Place::FromTop(cell).on(file_size).filter(|_| !self.reading.is_foreign);
        let mut off_board = None;
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let (Some(Action::Place(cell) | Action::Offer(cell)), color) =
                (node.action, node.color)
            else {
                continue;
            };
            let is_stone = node.action == Some(Action::Place(cell));
            node.action = name(cell).map(if is_stone { Action::Place } else { Action::Offer });
            off_board = off_board.or(name(cell).filter(|&point| !size.contains(point)));
            if node.action.is_none() {
                let name = if is_stone { letter(color) } else { OFFER };
                let properties = self.properties.entry(NodeId::new(index)).or_default();
                properties.push_front(name, &Cell(cell).to_string());
            }
        }
        if file_size != size && !self.reading.is_foreign {
            let kept = self
                .properties
                .values_mut()
                .map(|held| held.move_points(file_size, size, Symmetry::IDENTITY));
            self.reading.skipped.extend(kept.filter(|&is_whole| !is_whole).map(|_| Loss::Marks));
        }
        off_board.map_or(Ok(()), |point| {
            Err(Cause::OffBoard { written: point.to_string(), size }.into())
        })
    }
}
