//! From the controller's events to the tree.

use std::iter;

use gomoku256::formats::{NodeId, Tree};
use gomoku256_core::clock::TimeControl;
use gomoku256_core::controller::{Controller, Ending, Event, Name, Terms, View};
use gomoku256_core::opening::{Action, Opening};
use gomoku256_core::{ByColor, Color};

use super::{Changes, Notebook, clocks};
use crate::storage::archive;

impl Notebook {
    /// Follows the controller's last events. What was undone stays, as the first variation.
    pub(in crate::session) fn record(&mut self, controller: &Controller) {
        let view = controller.view();
        let has_rule = view.terms().opening != Opening::Free;
        self.changes = Changes::default();
        self.open_main_line();
        let mut latest = None;
        for &event in controller.events() {
            match event {
                Event::Started { .. } => *self = Self::of(controller),
                Event::Acted { action, to_move } => {
                    latest = Some(self.go_forward(action, to_move, has_rule));
                }
                Event::TookBack => self.go_back(has_rule),
                Event::SeatsSwapped => self.record_seats(controller),
                Event::Ended(outcome) if outcome.is_declared() => {
                    latest = None;
                    self.end_main_line();
                    self.drop_taken_back(self.tip);
                }
                _ => {}
            }
        }
        self.end_main_line();
        if let Some(node) = latest.filter(|_| view.terms().clock.is_some()) {
            clocks::write(self.tree_mut().properties_mut(node), clocks::AFTER_MOVE, view);
        }
        self.record_result(view);
        self.has_unsaved_moves = true;
        self.archive_name.get_or_insert_with(archive::new_name);
    }

    /// Keeps an ending that is about to be taken back. A line with a comment is never dropped, so
    /// it becomes a variation when play goes another way.
    pub(in crate::session) fn keep_ending(&mut self, words: &str) {
        let (tip, tree) = (self.tip, self.tree_mut());
        let comment = tree.properties(tip).text("C").unwrap_or_default();
        if !comment.contains(words) {
            tree.properties_mut(tip).set_text("C", format!("{comment}\n{words}").trim_start());
        }
        if !self.is_archived_whole() {
            // The archive would not get that variation, so the next ending gets a file of its own.
            self.archive_name = None;
        }
    }

    /// Moves the tip to the node of an action, and past any notes that follow it. Returns that node.
    fn go_forward(&mut self, action: Action, color: Color, has_rule: bool) -> NodeId {
        let node = self.follow(self.last_step(has_rule), action, color, has_rule);
        let notes = idle_run(self.tree(), node, has_rule);
        self.tip = notes.filter(|&note| !self.tree().is_blank(note)).last().unwrap_or(node);
        node
    }

    fn go_back(&mut self, has_rule: bool) {
        self.tip = self.tree().parent(self.last_step(has_rule)).unwrap_or(self.start);
    }

    /// The node of the game's last action, or the start.
    fn last_step(&self, has_rule: bool) -> NodeId {
        let mut earlier = iter::successors(Some(self.tip), |&node| self.tree().parent(node));
        earlier.find(|&node| !is_idle(self.tree(), node, has_rule)).unwrap_or(self.start)
    }

    /// A file's own words for the result stay, as long as the game ends as it did there.
    fn record_result(&mut self, view: View) {
        let outcome = view.outcome();
        match (self.stated.clone(), view.ending()) {
            (Some((end, stated, text)), _) if (end, stated) == (self.tip, outcome) => {
                self.root_mut().set_text("RE", &text)
            }
            (_, Some(Ending::OutOfTime(Color::Black))) => self.root_mut().set_text("RE", "W+T"),
            (_, Some(Ending::OutOfTime(Color::White))) => self.root_mut().set_text("RE", "B+T"),
            _ => self.root_mut().set_outcome(outcome),
        }
    }

    pub(in crate::session) fn record_seats(&mut self, controller: &Controller) {
        let seats = controller.seats();
        for color in Color::ALL {
            // A file's name may be longer than a seat's, and is left alone while the seat has it.
            let written = self.root().name(color);
            let is_same = written.as_deref().and_then(Name::lossy) == seats.names[color];
            if !is_same || self.root().player(color) != seats.players[color] {
                let name = if is_same {
                    written
                } else {
                    seats.names[color].as_ref().map(Name::to_string)
                };
                self.root_mut().set_seat(color, seats.players[color], name.as_deref());
            }
        }
        let terms = controller.view().terms();
        let is_match = terms.opening != Opening::Free || seats.names != ByColor::default();
        if terms.alternate != is_match {
            self.root_mut()
                .set_text("XREMATCH", if terms.alternate { "alternate" } else { "same" });
        }
        if is_match && self.origin.is_none() && self.root().text("DT").is_none() {
            self.root_mut().set_text("DT", &archive::today());
        }
    }

    pub(super) fn record_terms(&mut self, terms: Terms) {
        self.root_mut().set_opening(terms.opening);
        self.set_clock(terms.clock);
    }

    /// Gives both seats full clocks.
    pub(in crate::session) fn set_clock(&mut self, control: Option<TimeControl>) {
        if let Some(control) = control {
            clocks::write_control(self.root_mut(), control);
        }
    }

    /// Takes away the blank node that ends the main line, if there is one.
    fn open_main_line(&mut self) {
        let (tip, tree) = (self.tip, self.tree_mut());
        let first = tree.children(tip).next();
        first.filter(|&child| tree.is_blank(child)).map(|marker| tree.detach(marker));
    }

    /// Has a blank node first after the tip, if and only if the main line would otherwise run on.
    pub(super) fn end_main_line(&mut self) {
        let (tip, tree) = (self.tip, self.tree_mut());
        match Vec::from_iter(tree.children(tip).take(2))[..] {
            [only] if tree.is_blank(only) => drop(tree.detach(only)),
            [first, ..] if !tree.is_blank(first) => {
                let marker = tree.add_blank(tip);
                tree.attach(marker, 0);
            }
            _ => {}
        }
    }

    /// Whether a variation was only played and taken back, so that it is no part of the record.
    pub(in crate::session) fn is_taken_back(&self, line: NodeId) -> bool {
        let tree = self.tree();
        let is_bare = |node| {
            self.played.contains(&node)
                && !tree.properties(node).has_other_than(&clocks::AFTER_MOVE)
        };
        self.played.contains(&line)
            && tree.descendants(line).all(|node| is_bare(node) || tree.is_blank(node))
    }

    /// The node after `last` with this action, which becomes the main line. It is made if need be.
    fn follow(&mut self, last: NodeId, action: Action, color: Color, has_rule: bool) -> NodeId {
        let tree = self.tree();
        let found = [last].into_iter().chain(idle_run(tree, last, has_rule)).find_map(|fork| {
            tree.children(fork).find_map(|child| {
                let node = tree.main_line(child).find(|&node| !is_idle(tree, node, has_rule))?;
                let is_same = tree.action(node) == Some(action)
                    && tree.mover(node).is_none_or(|mover| mover == color);
                (is_same && !tree.properties(node).has_setup()).then_some((fork, child, node))
            })
        });
        let (fork, child, node) = found.unwrap_or_else(|| {
            let fork = idle_run(self.tree(), last, has_rule).last().unwrap_or(last);
            let node = self.tree_mut().add(fork, action, color);
            self.played.insert(node);
            (fork, node, node)
        });
        if self.tree().children(fork).next() != Some(child) {
            self.tree_mut().attach(child, 0);
            self.drop_taken_back(fork);
        }
        node
    }

    /// The taken-back lines among a node's variations.
    pub(super) fn taken_back_at(&self, fork: NodeId) -> Vec<NodeId> {
        self.tree().children(fork).skip(1).filter(|&child| self.is_taken_back(child)).collect()
    }

    fn drop_taken_back(&mut self, fork: NodeId) {
        for child in self.taken_back_at(fork) {
            self.tree_mut().detach(child);
        }
    }
}

/// Whether a node is no step of the controller's game. Without an opening rule, decisions are none.
pub(super) fn is_idle(tree: &Tree, node: NodeId, has_rule: bool) -> bool {
    let is_step = tree.action(node).is_some_and(|action| has_rule || action.turn().is_some());
    !is_step && !tree.properties(node).has_setup()
}

/// The idle nodes that continue the main line after a node.
fn idle_run(tree: &Tree, after: NodeId, has_rule: bool) -> impl Iterator<Item = NodeId> {
    tree.main_line(after).skip(1).take_while(move |&node| is_idle(tree, node, has_rule))
}
