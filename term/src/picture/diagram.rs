//! Everything that a picture of a position shows.

use gomoku256_core::{Bitboard, Color, Point, Position};

use super::Caption;
use crate::formats::{Mark, NodeId, Tree};

/// A position, and all that is drawn on it. Whatever lies off the board is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The board's size and its stones.
    pub position: Position,
    /// The move numbers that are written on stones. A point's last one counts.
    pub numbers: Vec<(Point, usize)>,
    /// The point that the player is at.
    pub cursor: Option<Point>,
    /// The stone that was played last.
    pub last_move: Option<Point>,
    /// The stones that won.
    pub winning: Bitboard,
    /// The stones that make a refused move a foul.
    pub fouls: Bitboard,
    /// The points that the side to move may not play.
    pub forbidden: Bitboard,
    /// The stones of open threes.
    pub threes: Bitboard,
    /// The stones of fours.
    pub fours: Bitboard,
    /// Where an opening rule lets the next stone go, if it limits that.
    pub allowed: Option<Bitboard>,
    /// The fifth moves on offer.
    pub offers: Bitboard,
    /// A record's triangles, squares and other signs.
    pub marks: Vec<(Point, Mark)>,
    /// A record's texts on points.
    pub labels: Vec<(Point, String)>,
    /// The ways in which the record goes on.
    pub variations: Vec<Variation>,
    /// An analysis's best moves, best first, each with a short figure such as `62` or `W7`.
    pub candidates: Vec<(Point, String)>,
    /// A line that has not been played. Its stones are see-through, and numbered from 1.
    pub preview: Vec<(Point, Color)>,
    /// What a review says of the last move.
    pub verdict: Option<Verdict>,
    /// Only a picture file has it.
    pub caption: Caption,
}

/// A next move of the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Where it is played.
    pub point: Point,
    /// What it is called, unless the point has a label.
    pub letter: char,
    /// Whether the rules refuse it.
    pub breaks_rule: bool,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
    /// `W?`: there was a forced win, and this move is not it.
    MissedWin,
}

impl Verdict {
    /// Its sign, of one or two ASCII characters.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
            Self::MissedWin => "W?",
        }
    }
}

impl Diagram {
    /// The stones, and nothing else.
    pub const fn new(position: Position) -> Self {
        Self {
            position,
            numbers: Vec::new(),
            cursor: None,
            last_move: None,
            winning: Bitboard::EMPTY,
            fouls: Bitboard::EMPTY,
            forbidden: Bitboard::EMPTY,
            threes: Bitboard::EMPTY,
            fours: Bitboard::EMPTY,
            allowed: None,
            offers: Bitboard::EMPTY,
            marks: Vec::new(),
            labels: Vec::new(),
            variations: Vec::new(),
            candidates: Vec::new(),
            preview: Vec::new(),
            verdict: None,
            caption: Caption { heading: String::new(), text: String::new() },
        }
    }

    /// What a record holds at a node: stones, numbers, last move, five, offers, marks and labels.
    pub fn of_node(tree: &Tree, node: NodeId) -> Self {
        let (game, path, size) = (tree.line(node).game, tree.path(node), tree.size());
        let point_of = |&node: &NodeId| tree.action(node)?.point();
        let turns = path.iter().filter(|&&node| tree.mover(node).is_some());
        let numbers: Vec<_> =
            turns.zip(1..).filter_map(|(node, number)| Some((point_of(node)?, number))).collect();
        let since_last_turn = path.iter().rev().take_while(|&&node| tree.mover(node).is_none());
        let properties = tree.properties(node);
        let marked = |&mark| properties.marked(mark, size).iter().map(move |point| (point, mark));
        Self {
            last_move: numbers.last().map(|&(point, _)| point),
            numbers,
            winning: game.winning_stones(),
            offers: since_last_turn.filter_map(point_of).collect(),
            marks: Mark::ALL.iter().flat_map(marked).collect(),
            labels: properties.labels(size).collect(),
            ..Self::new(*game.position())
        }
    }
}
