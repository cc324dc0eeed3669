//! Writes plain FF\[4\], in UTF-8.

use gomoku256_core::opening::Action;
use gomoku256_core::{Point, Size};

use crate::formats::place::Cell;
use crate::formats::properties::{Entry, NUMBER, OFFER, PROGRAM, TAKE, escape, letter};
use crate::formats::tree::Visit;
use crate::formats::{NodeId, Properties, Tree};

const NODES_PER_LINE: usize = 12;

/// Adds a game to `text`. A node that `is_same` is written as a reference, without what follows it.
pub(in crate::formats) fn write(tree: &Tree, text: &mut String, is_same: impl Fn(NodeId) -> bool) {
    let is_variation = |node| {
        tree.has_later_sibling(node)
            || tree.parent(node).is_some_and(|parent| tree.children(parent).next() != Some(node))
    };
    // Other programs stop at a node with no move, so a decision joins the node before it.
    let can_join = |node| {
        let follows_action = tree.parent(node).is_some_and(|parent| tree.action(parent).is_some());
        follows_action && !is_variation(node) && !is_same(node)
    };
    // The names of the decisions in the node that is being written.
    let (mut on_line, mut decided) = (0, Vec::new());
    for visit in tree.walk(NodeId::ROOT, &is_same) {
        let node = match visit {
            Visit::Enter(NodeId::ROOT) => {
                write_root(tree, text);
                continue;
            }
            Visit::Enter(node) => node,
            Visit::Leave(NodeId::ROOT) => break,
            Visit::Leave(node) => {
                text.extend(is_variation(node).then_some(')'));
                continue;
            }
        };
        let decision = tree.action(node).and_then(|action| spell_decision(action, tree.size()));
        // A node has each name once, so the values of one name have to follow each other.
        let joins = decision.as_ref().is_some_and(|(name, _)| {
            can_join(node) && (decided.last() == Some(name) || !decided.contains(name))
        });
        if !joins {
            if is_variation(node) {
                text.push_str("\n(");
                on_line = 0;
            } else if on_line % NODES_PER_LINE == 0 {
                text.push('\n');
            }
            on_line += 1;
            text.push(';');
            decided.clear();
        }
        match decision {
            _ if is_same(node) => write_value("XSAME", &node.index().to_string(), text),
            Some((name, value)) => {
                let is_further = decided.last() == Some(&name);
                write_decision(
                    if is_further { "" } else { name },
                    value,
                    tree.properties(node),
                    text,
                );
                decided.extend((!is_further).then_some(name));
            }
            None => write_node(tree, node, text),
        }
    }
    text.push_str(")\n");
}

fn write_root(tree: &Tree, text: &mut String) {
    let root = tree.properties(NodeId::ROOT);
    let is_replaced =
        |entry: &Entry| if tree.is_foreign() { entry.key.is("CA") } else { entry.key.is_header() };
    if tree.is_foreign() {
        text.push_str("(;CA[UTF-8]");
    } else {
        let (version, size) = (env!("CARGO_PKG_VERSION"), tree.size());
        text.push_str(&format!("(;GM[4]FF[4]CA[UTF-8]AP[{PROGRAM}:{version}]SZ[{size}]"));
        if root.values_of("RU").next().is_none() && !tree.is_rule_assumed() {
            write_value("RU", tree.rule().name(), text);
        }
    }
    for Entry { key, name, value } in root.entries().filter(|entry| !is_replaced(entry)) {
        text.extend((key.is_setup() && !name.is_empty()).then_some('\n'));
        write_value(name, value, text);
    }
}

fn write_node(tree: &Tree, node: NodeId, text: &mut String) {
    if let Some((action, color)) = tree.action(node).zip(tree.mover(node)) {
        text.extend([letter(color), "["]);
        match action.point() {
            Some(point) => text.extend(letters(point, tree.size())),
            // RenLib stops at the other form of a pass. On a board too large for us, tt is a point.
            None => text.push_str(if tree.is_foreign() { "" } else { "tt" }),
        }
        text.push(']');
    }
    text.push_str(tree.properties(node).as_sgf());
}

/// A decision's property and value. `None` for a stone or a pass.
fn spell_decision(action: Action, size: Size) -> Option<(&'static str, String)> {
    match action {
        Action::Choose(color) => Some((TAKE, letter(color).into())),
        Action::Name(count) => Some((NUMBER, count.to_string())),
        Action::Offer(point) => Some((OFFER, letters(point, size).iter().collect())),
        _ => None,
    }
}

/// The decision's own properties go into its value, where none is taken for the move's.
fn write_decision(name: &str, mut value: String, own: &Properties, text: &mut String) {
    if !own.is_empty() {
        value.extend([":", &escape(own.as_sgf())]);
    }
    write_value(name, &value, text);
}

/// A point that is off the board stays off it.
fn letters(point: Point, size: Size) -> [char; 2] {
    Cell::of(point, size).map_or(['z'; 2], |cell| cell.letters())
}

fn write_value(name: &str, value: &str, text: &mut String) {
    text.extend([name, "[", value, "]"]);
}
