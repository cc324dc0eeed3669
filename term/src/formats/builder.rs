//! The nodes that a parser reports.

use std::collections::{BTreeMap, HashSet};

use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point};

use super::node::{Node, NodeId};
use super::place::{Cell, Place};
use super::properties::{Key, Properties, escape, letter};
use super::{Encoding, MAX_NODES};

/// Nodes get only their parents here. They are linked, and their points named, at the end.
#[derive(Debug)]
pub(super) struct Builder {
    pub(super) nodes: Vec<Node>,
    pub(super) properties: BTreeMap<NodeId, Properties>,
    present: NodeId,
    /// The node that stands for the file's present one, if decisions there have become nodes after it.
    host: Option<NodeId>,
    /// Whether the present node has a move that is kept as a property.
    has_raw_move: bool,
    /// Whether the file's first node has not ended, so that properties are the root's.
    is_in_first_node: bool,
    /// The property that was added last, and its node.
    last_key: Option<(NodeId, Key)>,
    /// Who plays next, if the format does not say.
    turn: Color,
    /// Where each open variation began.
    forks: Vec<(NodeId, Color)>,
    pub(super) counts_from_top: bool,
    labelled: HashSet<NodeId>,
    pub(super) is_library: bool,
    pub(super) encoding: Option<Encoding>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            nodes: vec![Node::EMPTY],
            properties: BTreeMap::new(),
            present: NodeId::ROOT,
            host: None,
            has_raw_move: false,
            is_in_first_node: false,
            last_key: None,
            turn: Color::Black,
            forks: Vec::new(),
            counts_from_top: false,
            labelled: HashSet::new(),
            is_library: false,
            encoding: None,
        }
    }
}

impl Builder {
    /// Says that this is SGF: its root may hold moves, and its rows count from the top.
    pub(super) fn begin_sgf(&mut self) {
        self.is_in_first_node = true;
        self.counts_from_top = true;
    }

    pub(super) fn node(&mut self) {
        self.is_in_first_node = false;
        self.push();
    }

    pub(super) fn open_variation(&mut self) {
        self.forks.push((self.present, self.turn));
    }

    pub(super) fn close_variation(&mut self) {
        (self.present, self.turn) = self.forks.pop().unwrap_or((self.present, self.turn));
        self.host = None;
        // Whatever follows starts a node of its own.
        self.has_raw_move = true;
    }

    pub(super) fn play(&mut self, place: Option<Place>, color: Option<Color>) {
        let color = color.unwrap_or(self.turn);
        self.turn = !color;
        self.counts_from_top |= matches!(place, Some(Place::FromTop(_)));
        match place {
            Some(Place::Named(point) | Place::FromTop(point)) => {
                self.act(Action::Place(point), color)
            }
            None => self.act(Action::Pass, color),
            Some(Place::Outside) => self.keep_raw_move(Some(color), "zz"),
        }
    }

    pub(super) fn decide(&mut self, decision: Action, own: Properties) {
        let host = self.host.unwrap_or(self.present);
        self.act(decision, Color::Black);
        self.host = Some(host);
        if !own.is_empty() {
            self.properties.entry(self.present).or_default().append(&own);
        }
    }

    /// Keeps an SGF move that is on no board of ours as it was written.
    pub(super) fn keep_raw_move(&mut self, color: Option<Color>, value: &str) {
        let color = color.unwrap_or(self.turn);
        self.make_room();
        self.properties.entry(self.present).or_default().push(letter(color), value);
        self.has_raw_move = true;
        self.turn = !color;
    }

    pub(super) fn property(&mut self, key: Key, name: &str, value: &str) {
        let is_the_roots = self.is_in_first_node || self.forks.is_empty() && key.describes_game();
        let node = if is_the_roots { NodeId::ROOT } else { self.host.unwrap_or(self.present) };
        let properties = self.properties.entry(node).or_default();
        // A further value may follow one that became a move, and so left no name behind.
        let is_further = name.is_empty() && self.last_key == Some((node, key));
        properties.push(if name.is_empty() && !is_further { key.as_str() } else { name }, value);
        self.last_key = Some((node, key));
    }

    /// Labels a point, counted from the top, in the present position.
    pub(super) fn label(&mut self, cell: Point, text: &str) {
        // A library gives a node its labels after all else, so these values stay together.
        let name = if self.labelled.insert(self.present) { "LB" } else { "" };
        let value = format!("{}:{}", Cell(cell), escape(text));
        self.properties.entry(self.present).or_default().push(name, &value);
    }

    /// Uses up a node's number. An autosave names a library's nodes by the numbers of their records.
    pub(super) fn skip_number(&mut self) {
        self.nodes.extend((self.nodes.len() <= MAX_NODES).then_some(Node::EMPTY));
    }

    fn act(&mut self, action: Action, color: Color) {
        self.make_room();
        let node = &mut self.nodes[self.present.index()];
        node.action = Some(action);
        node.color = color;
    }

    /// Starts a new node if the present one cannot take an action.
    fn make_room(&mut self) {
        let is_taken = self.has_raw_move || self.nodes[self.present.index()].action.is_some();
        if is_taken || self.present == NodeId::ROOT {
            self.push();
        }
    }

    fn push(&mut self) {
        if self.nodes.len() <= MAX_NODES {
            self.nodes.push(Node { parent: Some(self.present), ..Node::EMPTY });
            self.present = NodeId::new(self.nodes.len() - 1);
            self.has_raw_move = false;
            self.host = None;
        }
    }
}
