//! Writes plain FF\[4\], in UTF-8.

use gomoku256_core::opening::Action;

use crate::formats::place::Cell;
use crate::formats::properties::{Entry, NUMBER, OFFER, PROGRAM, TAKE, letter};
use crate::formats::tree::Visit;
use crate::formats::{NodeId, Tree};

const NODES_PER_LINE: usize = 12;

/// Adds a game to `text`. A node that `is_same` is written as a reference, without what follows it.
pub(in crate::formats) fn write(tree: &Tree, text: &mut String, is_same: impl Fn(NodeId) -> bool) {
    let is_variation = |node| {
        tree.has_later_sibling(node)
            || tree.parent(node).is_some_and(|parent| tree.children(parent).next() != Some(node))
    };
    let mut on_line = 0;
    for visit in tree.walk(NodeId::ROOT, &is_same) {
        match visit {
            Visit::Enter(NodeId::ROOT) => write_root(tree, text),
            Visit::Leave(NodeId::ROOT) => text.push_str(")\n"),
            Visit::Enter(node) => {
                if is_variation(node) {
                    text.push_str("\n(");
                    on_line = 0;
                } else if on_line % NODES_PER_LINE == 0 {
                    text.push('\n');
                }
                on_line += 1;
                text.push(';');
                if is_same(node) {
                    write_value("XSAME", &node.index().to_string(), text);
                } else {
                    write_node(tree, node, text);
                }
            }
            Visit::Leave(node) => text.extend(is_variation(node).then_some(')')),
        }
    }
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
    let mut write_point = |name, point| {
        // A point that is off the board stays off it.
        let [column, row] = Cell::of(point, tree.size()).map_or(['z'; 2], |cell| cell.letters());
        text.push_str(name);
        text.extend(['[', column, row, ']']);
    };
    match (tree.action(node), tree.mover(node)) {
        (Some(Action::Place(point)), Some(color)) => write_point(letter(color), point),
        (Some(Action::Offer(point)), _) => write_point(OFFER, point),
        (Some(Action::Pass), Some(color)) => write_value(letter(color), "", text),
        (Some(Action::Choose(color)), _) => write_value(TAKE, letter(color), text),
        (Some(Action::Name(count)), _) => write_value(NUMBER, &count.to_string(), text),
        (action, _) => debug_assert_eq!(action, None, "an action with no spelling"),
    }
    for entry in tree.properties(node).entries() {
        write_value(entry.name, entry.value, text);
    }
}

fn write_value(name: &str, value: &str, text: &mut String) {
    text.extend([name, "[", value, "]"]);
}
