//! What the project's tuner needs to see of the engine. It changes with the engine, in any release.

use core::ops::ControlFlow;

use super::board::Board;
use super::board::journal::Journal;
use super::evaluator::{Evaluator, Situation};
use super::lines::Window;
use super::picker::{NO_HISTORY, Picker};
use super::search::{Noise, Reach, Search};
use super::shape::{Shape, Threat};
use super::table::{Slots, Table};
use super::watch::Watch;
use super::{Level, Progress, Slot};
use super::{evaluator, fours, network, pattern, picker, shape};
use crate::{Bitboard, ByColor, Color, Point, Position, Rule};

pub use super::margins::Margins;
pub use super::recent::{Recent, STEPS};

/// The large network's inputs and number formats.
pub mod large {
    pub use crate::engine::large::features::*;
    pub use crate::engine::large::grid::Grid;
    pub use crate::engine::large::points::*;
    pub use crate::engine::large::simd::{InstructionSet, Simd};
    pub use crate::engine::large::weights::*;
    pub use crate::engine::rays::*;
}

/// Numbers that describe a shape.
pub const CHANNELS: usize = network::CHANNELS;
/// Units of the hidden layer.
pub const HIDDEN: usize = network::HIDDEN;
/// The integer that stands for a weight of 1.0.
pub const WEIGHT_ONE: i32 = 1 << network::WEIGHT_BITS;
/// The scale of scores.
pub const SCORE_PER_LOGIT: i32 = super::score::SCORE_PER_LOGIT;
/// The scale of move ratings.
pub const RATING_PER_LOGIT: i32 = evaluator::RATING_PER_LOGIT;
/// How many shapes there are.
pub const SHAPES: usize = shape::SHAPES;

/// The longest run of fours that a [`Replay`] looks for.
const REPLAY_FOURS: u8 = 16;

/// The index of the shape with these four patterns, each below 12.
pub fn shape_index(patterns: [u8; 4]) -> usize {
    Shape::of(patterns.iter().fold(0, |nibbles, &pattern| nibbles << 4 | u16::from(pattern)))
        .index()
}

/// The patterns that Black and White would make between two rays, if any five wins.
pub fn patterns_between(rays: [usize; 2]) -> ByColor<u8> {
    let [behind, ahead] = rays.map(large::cells_of_ray);
    let cells = ahead.into_iter().rev().chain([0]).chain(behind).chain([0]);
    pattern::at(Window::from_cells(cells), ByColor::new(false, false))
}

/// Searches with the large network and the given margins.
pub fn search(
    position: &Position,
    rule: Rule,
    margins: Margins,
    nodes: u64,
    slots: &mut [Slot],
    salt: u32,
) -> Progress {
    let (board, table) = (&mut Replay::new(position, rule).0, &mut Table::new(Slots::Own(slots)));
    if let Some((point, score)) = super::root::forced_move(board, Reach::FULL.fours) {
        return Progress { best: Some(point), score: score as i16, ..Progress::default() };
    }
    let go_on = &mut |_: &Progress| ControlFlow::Continue(());
    let watch = &mut Watch::new(go_on, nodes);
    // A side with no defence left finds no move.
    watch.progress.best = super::root::move_at_a_glance(board, Reach::FULL.fours, None);
    let noise = Noise { size: Level::Max.skill().noise, salt };
    super::large::with(|large| {
        large.margins = margins;
        Search::new(large, board, table, watch, Reach::FULL, noise).deepen();
    });
    watch.progress
}

/// A game being replayed on the engine's board, to read the networks' inputs.
#[expect(missing_debug_implementations)]
pub struct Replay(Board);

impl Replay {
    /// Starts from a position.
    pub fn new(position: &Position, rule: Rule) -> Self {
        let mut board = Board::blank(position, rule);
        board.set_up(position);
        Self(board)
    }

    /// The board so far.
    pub fn position(&self) -> &Position {
        self.0.position()
    }

    /// Plays a legal move.
    pub fn play(&mut self, point: Point) {
        self.0.play_into(point, &mut Journal::default());
    }

    /// The index of the shape that `color` would make on a vacant point.
    pub fn shape(&self, point: Point, color: Color) -> usize {
        self.0.shape(point, color).index()
    }

    /// The points that the large network looks at.
    pub fn field(&self) -> Bitboard {
        large::field(&self.0)
    }

    /// What it sees of one of them.
    #[inline]
    pub fn features(&self, point: Point) -> large::Features {
        large::of_point(&self.0, point)
    }

    /// Its pair of patterns in each direction, as `color` sees it.
    #[inline]
    pub fn pairs(&self, point: Point, color: Color) -> [u8; 4] {
        self.0.pairs_at(point).map(|pair| pair.rotate_left(4 * color as u32))
    }

    /// As [`shape`](Self::shape), but told apart by whether the rule restricts `color`.
    #[inline]
    pub fn ruled_shape(&self, point: Point, color: Color) -> usize {
        large::ruled_shape(&self.0, point, color)
    }

    /// The built-in large network's score, and its rating of each of `moves`.
    pub fn large_evaluation(
        &self,
        moves: &Bitboard,
        recent: Recent,
        threatened: bool,
        mut rated: impl FnMut(Point, i16),
    ) -> i32 {
        super::large::with(|large| {
            let mut picker = Picker::new(*moves, Situation { recent, threatened });
            while let Some((point, rating)) = picker.next(large, &self.0, &NO_HISTORY) {
                rated(point, rating as i16);
            }
            large.evaluate(&self.0)
        })
    }

    /// The index of the rule and the side to move.
    pub fn setting(&self) -> usize {
        large::setting(&self.0)
    }

    /// The moves that the search would rate, and whether they answer a threat. `None` where it
    /// would neither rate nor evaluate, because the move is forced.
    pub fn choices(&mut self) -> Option<(Bitboard, bool)> {
        let five =
            Color::ALL.iter().any(|&color| !self.0.points_of(Threat::Five, color).is_empty());
        if five || fours::find_win(&mut self.0, REPLAY_FOURS).is_some() {
            return None;
        }
        let defences = fours::defences(&mut self.0, REPLAY_FOURS);
        Some((defences.unwrap_or_else(|| picker::candidates(&self.0, true)), defences.is_some()))
    }
}
