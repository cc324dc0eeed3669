//! Writes a review into a game's tree.

use gomoku256::formats::{NodeId, Properties, Tree};
use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Point};

use super::{Mark, Review};
use crate::language::Language;
use crate::wording::record::SIGNATURE;

/// Holds the sign of a judgement that a review has given. Any other is a person's, and stays.
const OWN_JUDGEMENT: &str = "XREVIEW";

/// Adds marks, comments and variations, and keeps all that people have written.
///
/// `path` leads to the game's last move, as [`Tree::path`] or [`Tree::main_line`] gives it.
pub(crate) fn annotate(tree: &mut Tree, path: &[NodeId], review: &Review, language: Language) {
    let summaries = Color::ALL.into_iter().filter_map(|color| review.summary(color, language));
    let overview: Vec<_> = summaries.chain(review.why_lost(language)).collect();
    write(tree, NodeId::ROOT, &overview, None);

    // From the end, since the game starts anew at a setup.
    let nodes: Vec<_> = path.iter().filter(|&&node| tree.mover(node).is_some()).rev().collect();
    for (&node, reviewed) in nodes.into_iter().zip(review.moves.iter().rev()) {
        let losing = review.losing_move.as_ref().filter(|losing| losing.number == reviewed.number);
        let comment = match losing {
            Some(_) => review.why_lost(language),
            None => reviewed.mark.map(|_| reviewed.verdict(language)),
        };
        write(tree, node, comment.as_slice(), reviewed.mark);
        if let Some(parent) = tree.parent(node).filter(|_| reviewed.mark.is_some()) {
            branch(tree, path, parent, &reviewed.best_line, reviewed.color);
        }
        if let Some(losing) = losing {
            branch(tree, path, node, &losing.punishment.line, !reviewed.color);
        }
    }
}

fn write(tree: &mut Tree, node: NodeId, sentences: &[String], mark: Option<Mark>) {
    let mut properties = tree.properties(node).clone();
    comment(&mut properties, sentences);
    judge(&mut properties, mark);
    if properties != *tree.properties(node) {
        *tree.properties_mut(node) = properties;
    }
}

fn comment(properties: &mut Properties, sentences: &[String]) {
    let old = properties.text("C").unwrap_or_default();
    if !sentences.is_empty() || old.contains(SIGNATURE) {
        let kept = old.lines().filter(|line| !line.starts_with(SIGNATURE)).map(str::to_owned);
        let added = sentences.iter().map(|sentence| format!("{SIGNATURE}{sentence}"));
        properties.set_text("C", &kept.chain(added).collect::<Vec<_>>().join("\n"));
    }
}

fn judge(properties: &mut Properties, mark: Option<Mark>) {
    let (old, new) = (properties.annotation(), mark.map(Mark::annotation));
    let is_own = |sign| properties.text(OWN_JUDGEMENT).is_some_and(|own| own == sign);
    if old != new && old.is_none_or(|old| is_own(old.sign())) {
        properties.set_annotation(new);
        properties.set_text(OWN_JUDGEMENT, new.map_or("", |new| new.sign()));
    }
}

/// Adds a line from where it leaves the game, unless a variation already starts there that way.
fn branch(tree: &mut Tree, path: &[NodeId], mut node: NodeId, line: &[Point], mut color: Color) {
    for action in line.iter().copied().map(Action::Place) {
        let known = tree.children(node).find(|&child| tree.action(child) == Some(action));
        node = match known {
            Some(child) if path.contains(&child) => child,
            Some(_) => return,
            None => {
                // A blank first child keeps the variation from lengthening the game.
                if path.contains(&node) && tree.children(node).next().is_none() {
                    tree.add_blank(node);
                }
                tree.add(node, action, color)
            }
        };
        color = !color;
    }
}
