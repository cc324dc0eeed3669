//! Finds the problems in a coach's file, in the ways that people save them.

use std::iter;

use gomoku256::formats::{Annotation, Document, NodeId, Tree};
use gomoku256_core::opening::Action;
use gomoku256_core::{Color, Game, Outcome, Point, Position, Setup};

use super::Puzzle;
use crate::wording::harmless;

/// A file with more is a database, and gives its first so many.
const MOST_PUZZLES: usize = 10_000;
/// A setup of no more stones than this, with moves after it, is the opening of a game.
const OPENING_STONES: usize = 5;
/// A position may be laid out a stone a node.
const MOST_NODES_OF_SETUP: usize = 256;
/// Holds a position's words in Chinese, beside its comment.
const CHINESE: &str = "XZH";

/// The positions that a file poses, in its order.
///
/// - A setup is a problem, and the moves after it are the answer.
/// - So is a move whose comment sets a task, such as "Black to play".
/// - A game with neither poses its last position or, if it ends in a five, the start of the
///   winner's last run of threats.
pub(crate) fn of_document(document: &Document) -> Vec<Puzzle> {
    let playable = |tree: &&Tree| !tree.is_foreign();
    document.games().iter().filter(playable).flat_map(of_game).take(MOST_PUZZLES).collect()
}

/// The problems of a record that is nothing else: each of its lines opens with one, and not with a move.
/// Named players who have gone on from a position have played a game, unless it sets a task.
pub(crate) fn in_place_of_game(tree: &Tree) -> Vec<(NodeId, Puzzle)> {
    let has_players = tree.properties(NodeId::ROOT).has_any_of(&["PB", "PW"]);
    let (mut puzzles, mut stack) = (Vec::new(), vec![(NodeId::ROOT, 0)]);
    while let Some((node, depth)) = stack.pop()
        && puzzles.len() < MOST_PUZZLES
    {
        if tree.mover(node).is_some() || depth > MOST_NODES_OF_SETUP {
            return Vec::new();
        } else if is_posed_setup(tree, node) {
            match pose(tree, node).filter(|_| !has_players || task(tree, node).is_some()) {
                Some(puzzle) => puzzles.push((node, puzzle)),
                None => return Vec::new(),
            }
        } else {
            stack.extend(
                Vec::from_iter(tree.children(node)).into_iter().rev().map(|next| (next, depth + 1)),
            );
        }
    }
    puzzles
}

fn of_game(tree: &Tree) -> Vec<Puzzle> {
    let (mut puzzles, mut stack) = (Vec::new(), vec![(NodeId::ROOT, false)]);
    while let Some((node, is_answer)) = stack.pop()
        && puzzles.len() < MOST_PUZZLES
    {
        let is_setup = is_posed_setup(tree, node);
        let is_asked = !is_answer && tree.mover(node).is_some() && task(tree, node).is_some();
        puzzles.extend((is_setup || is_asked).then(|| pose(tree, node)).flatten());
        let first = stack.len();
        stack.extend(tree.children(node).map(|child| (child, is_answer || is_setup)));
        stack[first..].reverse();
    }
    if puzzles.is_empty() {
        puzzles.extend(end_of_game(tree).and_then(|node| pose(tree, node)));
    }
    puzzles
}

fn is_posed_setup(tree: &Tree, node: NodeId) -> bool {
    let goes_on = |child| tree.properties(child).has_setup() && tree.action(child).is_none();
    if !tree.properties(node).has_setup() {
        return false;
    }
    // One position may be laid out over several nodes, of which only the last has words.
    let mut children = tree.children(node);
    let is_unfinished = children.next().is_some_and(goes_on)
        && children.next().is_none()
        && tree.properties(node).text("C").is_none();
    let stones = tree.line(node).game.position().occupied().len();
    let is_opening = stones <= OPENING_STONES
        && tree.main_line(node).filter_map(|node| tree.mover(node)).count() > stones
        && task(tree, node).is_none();
    !is_unfinished && !is_opening && stones > 0
}

/// The side that a node's words set a task for.
fn task(tree: &Tree, node: NodeId) -> Option<Color> {
    let words = tree.properties(node).remarks()?.to_lowercase();
    let place = |(color, english, chinese)| {
        let tasks = [" to play", " to move", " to win", " plays and wins"];
        let phrases = tasks.map(|task| format!("{english}{task}")).into_iter();
        let phrases = phrases.chain(["先", "方先", "棋先"].map(|task| format!("{chinese}{task}")));
        // 先手 is the initiative, which is a remark and no task.
        let found = phrases.filter_map(|phrase| {
            words.find(&phrase).filter(|at| !words[at + phrase.len()..].starts_with('手'))
        });
        Some((found.min()?, color))
    };
    let sides = [(Color::Black, "black", "黑"), (Color::White, "white", "白")];
    sides.into_iter().filter_map(place).min().map(|(_, color)| color)
}

fn end_of_game(tree: &Tree) -> Option<NodeId> {
    let last = tree.main_line(NodeId::ROOT).last()?;
    let mut game = tree.line(last).game;
    let Some(Outcome::Five { winner }) = game.outcome() else { return Some(last) };
    let threatens = |game: &Game| {
        let threats = game.rule().threats(game.position(), winner);
        !(threats.fours | threats.open_threes).is_empty()
    };
    let mut taken_back = usize::from(game.undo());
    while game.undo() && threatens(&game) && game.undo() {
        taken_back += 2;
    }
    let moves = tree.path(last).into_iter().filter(|&node| tree.mover(node).is_some());
    tree.parent(moves.rev().nth(taken_back.checked_sub(1)?)?)
}

fn pose(tree: &Tree, node: NodeId) -> Option<Puzzle> {
    let line = tree.line(node);
    let mut setup = Setup::from(*line.game.position());
    let moves = answer(tree, node);
    // Without `PL`, the reader has only guessed from the stones whose turn it is.
    let properties = tree.properties(node);
    if properties.has_setup() && properties.text("PL").is_none() {
        let first_mover = moves.first().map(|&(_, color)| color);
        setup.to_move = first_mover.or_else(|| task(tree, node)).unwrap_or(setup.to_move);
    }
    let (position, rule) = (Position::try_from(setup).ok()?, tree.rule());
    let mut game = Game::from_position(position, rule);
    if line.fault.is_some() || game.outcome().is_some() || position.occupied().is_empty() {
        return None;
    }
    let is_played = |&(point, color): &(Point, Color)| {
        game.position().to_move() == color && game.play(point).is_ok()
    };
    let answer = moves.into_iter().take_while(is_played).map(|(point, _)| point).collect();
    let (text, chinese_text) =
        (text(tree, node), properties.text(CHINESE).as_deref().map(harmless));
    Some(Puzzle { position, rule, text, chinese_text, step: None, difficulty: None, answer })
}

/// The main line after a node, past any first tries that are marked as bad.
fn answer(tree: &Tree, node: NodeId) -> Vec<(Point, Color)> {
    let is_bad = |&child: &NodeId| {
        let bad = [Annotation::Doubtful, Annotation::Bad, Annotation::VeryBad];
        tree.properties(child).annotation().is_some_and(|given| bad.contains(&given))
    };
    let next = |&node: &NodeId| {
        let mut children = tree.children(node);
        children.clone().find(|child| !is_bad(child) && !tree.is_blank(*child)).or(children.next())
    };
    let nodes = iter::successors(next(&node).filter(|first| !is_bad(first)), next);
    let nodes = nodes.take_while(|&node| !tree.properties(node).has_setup());
    let stone = |node| match tree.action(node)? {
        Action::Place(point) => Some((point, tree.mover(node)?)),
        _ => None,
    };
    nodes.filter_map(stone).collect()
}

/// The game's name and comment, and the words at the position.
fn text(tree: &Tree, node: NodeId) -> String {
    let root = tree.properties(NodeId::ROOT);
    let is_only_words =
        |&child: &NodeId| tree.action(child).is_none() && !tree.properties(child).has_setup();
    let below = tree.children(node).next().filter(is_only_words);
    let nodes = [Some(NodeId::ROOT), Some(node).filter(|&node| node != NodeId::ROOT), below];
    let remarks = nodes.into_iter().flatten().filter_map(|node| tree.properties(node).remarks());
    harmless(&root.text("GN").into_iter().chain(remarks).collect::<Vec<_>>().join("\n"))
}
