//! The position as the search sees it: a shape for each vacant point, kept up to date move by move.

#[cfg_attr(not(feature = "large-network"), path = "board/compact_cell.rs")]
mod cell;
#[cfg(feature = "large-network")]
pub(super) mod journal;
#[cfg(feature = "large-network")]
mod sight;

use super::lines::Lines;
use super::network::Accumulator;
use super::pattern::{self, Pattern};
use super::shape::{Shape, Threat};
use crate::bitboard::Bitboard;
use crate::color::ByColor;
use crate::color::Color::{self, Black, White};
use crate::direction::Direction;
use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;
use cell::Cell;

pub(super) struct Board {
    pub(super) lines: Lines,
    cells: [Cell; 256],
    /// Every point where a side has been able to make a four. Only a move of its own adds to them.
    fours: ByColor<Bitboard>,
    accumulators: ByColor<Accumulator>,
    hash: u64,
}

/// What [`Board::undo`] needs.
pub(super) struct Undo {
    point: Point,
    accumulators: ByColor<Accumulator>,
    fours: Bitboard,
}

impl Board {
    /// Call [`set_up`](Self::set_up) next. Building the board in place, in two steps, saves a small
    /// chip a second copy on the stack.
    #[inline(always)]
    pub(super) fn blank(position: &Position, rule: Rule) -> Self {
        Self {
            lines: Lines::walled_up(position.size(), rule),
            cells: [Cell::default(); 256],
            fours: ByColor::default(),
            accumulators: ByColor::default(),
            // The stones have the keys below 512: one for each point and colour.
            hash: mix(512 + rule as u64 * 32 + u64::from(position.size().get())),
        }
    }

    #[inline(never)]
    pub(super) fn set_up(&mut self, position: &Position) {
        self.lines.open();
        for point in self.lines.vacant() {
            let cell = &mut self.cells[usize::from(point.index())];
            for direction in Direction::ALL {
                let patterns = pattern::at(self.lines.window(point, direction), self.lines.exact());
                for color in Color::ALL {
                    cell.set(color, direction, patterns[color], None);
                }
            }
        }
        for color in Color::ALL {
            for point in position.stones(color) {
                self.give_turn(color);
                self.play(point);
            }
        }
        self.give_turn(position.to_move());
        #[cfg(feature = "large-network")]
        self.read_lines();
    }

    #[inline(always)]
    pub(super) fn position(&self) -> &Position {
        self.lines.position()
    }

    #[inline(always)]
    pub(super) fn to_move(&self) -> Color {
        self.lines.to_move()
    }

    /// What `color` would make on a vacant point.
    #[inline(always)]
    pub(super) fn shape(&self, point: Point, color: Color) -> Shape {
        self.cells[usize::from(point.index())].shape(color)
    }

    /// Where `color` would make a four or better, and some points where it no longer would.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn possible_fours(&self, color: Color) -> Bitboard {
        self.fours[color] - self.position().occupied()
    }

    /// Where `color` would make at least this threat, which is some kind of four or a five.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn points_of(&self, threat: Threat, color: Color) -> Bitboard {
        let points = self.possible_fours(color).iter();
        points.filter(|&point| self.shape(point, color).at_least(threat)).collect()
    }

    /// Where `color` would make a three or better.
    #[inline]
    pub(super) fn threes(&self, color: Color) -> Bitboard {
        let mut rows = [0; 16];
        for (row, cells) in rows.iter_mut().zip(self.cells.as_chunks::<16>().0) {
            for (column, cell) in cells.iter().enumerate() {
                *row |= u16::from(cell.shape(color).at_least(Threat::Three)) << column;
            }
        }
        Bitboard::from_rows(rows) & self.lines.vacant()
    }

    #[inline(always)]
    pub(super) fn accumulator(&self, color: Color) -> &Accumulator {
        &self.accumulators[color]
    }

    /// Identifies the stones, the side to move, the size and the rule.
    #[inline(always)]
    pub(super) fn hash(&self) -> u64 {
        self.hash ^ (self.to_move() as u64).wrapping_neg()
    }

    pub(super) fn play(&mut self, point: Point) -> Undo {
        let fours = self.fours[self.to_move()];
        let undo = Undo { point, accumulators: self.accumulators, fours };
        for color in Color::ALL {
            let shape = self.shape(point, color);
            self.accumulators[color].remove(shape);
        }
        self.place(point);
        self.refresh(point, true);
        undo
    }

    pub(super) fn undo(&mut self, undo: &Undo) {
        self.lines.take_back(undo.point);
        self.toggle_hash(undo.point);
        self.refresh(undo.point, false);
        self.accumulators = undo.accumulators;
        self.fours[self.lines.to_move()] = undo.fours;
    }

    /// Forgets what `color` could make in one direction. No move may be played after this.
    pub(super) fn overlook(&mut self, color: Color, direction: Direction) {
        for cell in &mut self.cells {
            cell.set(color, direction, Pattern::One as u8, None);
        }
    }

    /// The [`hash`](Self::hash) that a move would lead to.
    #[inline]
    pub(super) fn hash_after(&self, point: Point) -> u64 {
        !self.hash() ^ mix(u64::from(point.index()) * 2 + self.to_move() as u64)
    }

    /// Plays a move without updating its neighbours' shapes.
    #[inline(always)]
    fn place(&mut self, point: Point) {
        let mover = self.to_move();
        if self.shape(point, mover).at_least(Threat::Three) {
            let spans = self.lines.spans(point, mover);
            self.fours[mover].extend(spans.four_points() | spans.five_points());
        }
        self.toggle_hash(point);
        self.lines.place(point);
    }

    fn give_turn(&mut self, color: Color) {
        if self.to_move() != color {
            self.lines.pass();
        }
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn toggle_hash(&mut self, point: Point) {
        self.hash ^= mix(u64::from(point.index()) * 2 + self.to_move() as u64);
    }

    /// Recomputes the shapes that a change on `point` can reach.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn refresh(&mut self, point: Point, accumulate: bool) {
        let mut accumulators = self.accumulators;
        let exact = self.lines.exact();
        Direction::for_each(
            #[inline(always)]
            |direction| {
                for (neighbor, window) in self.lines.around(point, direction) {
                    let patterns = pattern::at(window, exact);
                    let cell = &mut self.cells[usize::from(neighbor.index())];
                    cell.set(
                        Black,
                        direction,
                        patterns[Black],
                        accumulate.then_some(&mut accumulators[Black]),
                    );
                    cell.set(
                        White,
                        direction,
                        patterns[White],
                        accumulate.then_some(&mut accumulators[White]),
                    );
                }
            },
        );
        self.accumulators = accumulators;
    }
}

/// SplitMix64's output function: hash keys without 4 KiB of flash to hold them.
#[inline]
fn mix(value: u64) -> u64 {
    let value = (value + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::engine::evaluator::Evaluator;
    use crate::engine::small::Small;
    use crate::size::Size;

    /// Runs `check` after each move and each undo of a crowded random game, for every rule and size.
    pub(in crate::engine) fn wander(check: impl FnMut(&Board, Rule)) {
        wander_by(&Small, check);
    }

    /// As [`wander`], with the moves played as some evaluator does.
    pub(in crate::engine) fn wander_by<E: Evaluator>(
        evaluator: &E,
        mut check: impl FnMut(&Board, Rule),
    ) {
        let mut random = fastrand::Rng::with_seed(3);
        for (&rule, side) in
            Rule::ALL.iter().flat_map(|rule| (5..=16).map(move |side| (rule, side)))
        {
            let position = Position::new(Size::new(side).unwrap());
            let mut board = Board::blank(&position, rule);
            board.set_up(&position);
            let mut played = Vec::new();
            for _ in 0..2 * usize::from(side).pow(2) {
                let safe = |&point: &Point| {
                    !(*board.position().stones(board.to_move()) | point.into()).has_five()
                };
                let moves: Vec<_> = board.position().vacant().iter().filter(safe).collect();
                match random.choice(moves).filter(|_| random.u8(..4) > 0) {
                    Some(point) => played.push((point, evaluator.play(&mut board, point))),
                    None => played
                        .pop()
                        .iter()
                        .for_each(|(point, undo)| E::undo(&mut board, *point, undo)),
                }
                check(&board, rule);
            }
        }
    }

    #[test]
    fn playing_and_undoing_agree_with_setting_up_afresh() {
        wander(|board, rule| {
            let mut fresh = Board::blank(board.position(), rule);
            fresh.set_up(board.position());
            assert_eq!((board.hash(), board.accumulators), (fresh.hash(), fresh.accumulators));
            for color in Color::ALL {
                let is_four = |&point: &Point| board.shape(point, color).at_least(Threat::Four);
                let fours = board.position().vacant().iter().filter(is_four).collect();
                assert_eq!(board.points_of(Threat::Four, color), fours);
                for point in board.position().vacant() {
                    assert_eq!(board.shape(point, color), fresh.shape(point, color));
                }
            }
        });
    }

    #[test]
    fn shapes_and_spans_agree_with_the_rules_about_fives() {
        wander(|board, rule| {
            let color = board.to_move();
            for point in board.position().vacant() {
                let mut after = *board.position();
                after.place(point);
                let shape = board.shape(point, color);
                assert_eq!(shape.at_least(Threat::Five), rule.has_won(&after, color));
                if shape.at_least(Threat::Five) {
                    continue;
                }
                let fives = board.lines.spans(point, color).five_points();
                assert_eq!(shape.at_least(Threat::Four), fives.first().is_some());
                assert_eq!(shape.at_least(Threat::Unstoppable), fives.has_several());
                for five in fives {
                    let mut won = after;
                    won.pass();
                    won.place(five);
                    assert!(rule.has_won(&won, color));
                }
            }
        });
    }
}
