//! From the tree to a controller.

use gomoku256::formats::NodeId;
use gomoku256_core::controller::{Controller, Name, Notice, Terms};
use gomoku256_core::opening::Opening;
use gomoku256_core::{ByColor, Color, Game, Position, Setup};

use super::recording::is_idle;
use super::{Notebook, clocks};

impl Notebook {
    /// A controller that has played the main line, as far as that is legal, and can redo what was undone.
    pub(in crate::session) fn restore(&mut self) -> Controller {
        let tree = self.tree();
        self.start = tree
            .main_line(NodeId::ROOT)
            .filter(|&node| tree.properties(node).has_setup())
            .last()
            .unwrap_or(NodeId::ROOT);
        let (root, start) = (self.root(), self.starting_game());
        let names = ByColor::from_fn(|color| root.name(color).as_deref().and_then(Name::lossy));
        let is_match = root.opening() != Opening::Free || names != ByColor::default();
        let alternate = root.text("XREMATCH").map_or(is_match, |kind| kind == "alternate");
        let line = || self.tree().main_line(self.start).skip(1);

        // A file's decisions need not be complete. The game is then still there, with no opening rule.
        let replayed = |opening| {
            let mut controller = Controller::with_game(start.clone(), ByColor::default());
            controller.enable_club(Terms::new(opening, clocks::read_control(root), alternate));
            let (steps, refusal) = self.replay(&mut controller, line());
            (controller, steps, refusal)
        };
        let (mut controller, steps, _) = match replayed(root.opening()) {
            (.., Some(Notice::Opening(_))) => replayed(Opening::Free),
            whole => whole,
        };
        let tip =
            steps.into_iter().rfind(|&node| !self.tree().is_blank(node)).unwrap_or(self.start);

        let main = self.tree().game();
        match main.game.outcome().filter(|outcome| outcome.is_declared() && main.fault.is_none()) {
            Some(outcome) => controller.replay_result(outcome),
            None => self.restore_undone(&mut controller, tip),
        }
        // A game that goes on from before its loss on time has the clocks of its last move.
        let has_time = |left: &ByColor<u32>| Color::ALL.iter().all(|&color| left[color] > 0);
        let now = clocks::read(root, clocks::NOW);
        now.filter(|left| has_time(left) || controller.game().outcome().is_some())
            .inspect(|&left| controller.set_clocks(left));
        let mut seats = controller.seats();
        seats.names = names;
        seats.players = ByColor::from_fn(|color| root.player(color));
        controller.set_seats(seats);
        self.stated = root.text("RE").map(|text| (tip, controller.game().outcome(), text));
        self.tip = tip;
        controller
    }

    /// The line that redo goes along: the first variation where a blank node ends the main line.
    pub(super) fn undone(&self, tip: NodeId) -> Option<NodeId> {
        let mut children = self.tree().children(tip);
        children.next().filter(|&first| self.tree().is_blank(first)).and(children.next())
    }

    fn restore_undone(&self, controller: &mut Controller, tip: NodeId) {
        let done = controller.actions().count();
        self.replay(
            controller,
            self.undone(tip).into_iter().flat_map(|undone| self.tree().main_line(undone)),
        );
        for _ in done..controller.actions().count() {
            controller.rewind();
        }
    }

    fn starting_game(&self) -> Game {
        let tree = self.tree();
        let position = *tree.line(self.start).game.position();
        let mut setup = Setup::from(position);
        setup.to_move = tree
            .main_line(self.start)
            .skip(1)
            .find_map(|node| tree.mover(node))
            .unwrap_or(setup.to_move);
        Game::from_position(Position::try_from(setup).unwrap_or(position), tree.rule())
    }

    /// Plays nodes until one is refused. Returns those that were played, and any reason given.
    fn replay(
        &self,
        controller: &mut Controller,
        line: impl Iterator<Item = NodeId>,
    ) -> (Vec<NodeId>, Option<Notice>) {
        let (tree, has_rule) = (self.tree(), controller.view().terms().opening != Opening::Free);
        let mut played = Vec::new();
        for node in line {
            if !is_idle(tree, node, has_rule) {
                let is_in_turn = tree
                    .mover(node)
                    .is_none_or(|mover| mover == controller.game().position().to_move());
                match tree
                    .action(node)
                    .filter(|_| is_in_turn)
                    .map(|action| controller.replay(action))
                {
                    Some(Ok(())) => {}
                    refused => return (played, refused.and_then(Result::err)),
                }
                clocks::read(tree.properties(node), clocks::AFTER_MOVE)
                    .inspect(|&left| controller.stamp_clocks(left));
            }
            played.push(node);
        }
        (played, None)
    }
}
