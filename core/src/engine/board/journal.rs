//! Moves as the large network plays them. They keep each vacant point's lines, and are undone from
//! a list of what they changed, which takes more stack than a small chip has.
//!
//! A branch that cannot be predicted costs more than a point's update, so a move updates all points
//! in its reach, vacant or not. Only the vacant ones are ever read.

use super::sight::Sight;
use super::{Board, Cell};
use crate::bitboard::Bitboard;
use crate::color::Color;
use crate::direction::Direction;
use crate::point::Point;

/// The steps to the points that a stone reaches on a line. The last two matter only where a five
/// has to be exact.
const STEPS: [i8; 10] = [-4, -3, -2, -1, 1, 2, 3, 4, -5, 5];

/// For each point and direction, the points at those steps. It stands in itself for those off the grid.
static REACHED: [[[Point; STEPS.len()]; 4]; 256] = {
    let (mut table, mut index) = ([[[Point::from_index(0); _]; 4]; 256], 0);
    while index < 256 * 4 * STEPS.len() {
        let (center, direction, step) = (index % 256, index / 256 % 4, index / 1024);
        let point = Point::from_index(center as u8);
        table[center][direction][step] = match point.along(Direction::ALL[direction], STEPS[step]) {
            Some(neighbor) => neighbor,
            None => point,
        };
        index += 1;
    }
    table
};

/// Calls `visit` with the index of each of the [`STEPS`] that matter. It is written out, so that
/// each is a constant.
#[inline(always)]
fn for_each_step(exact: bool, mut visit: impl FnMut(usize)) {
    macro_rules! visit {
        ($($step:literal)*) => { $(visit($step);)* };
    }
    visit!(0 1 2 3 4 5 6 7);
    if exact {
        visit!(8 9);
    }
}

/// What [`Board::revert`] needs.
#[derive(Default)]
pub(in crate::engine) struct Journal {
    fours: Bitboard,
    center: Cell,
    /// In the order of [`REACHED`].
    cells: [[Cell; STEPS.len()]; 4],
}

impl Board {
    /// A vacant point's line in each direction, unless [`play`](Self::play) has been used since the
    /// board was set up.
    #[inline(always)]
    pub(in crate::engine) fn lines_at(&self, point: Point) -> &[u16; 4] {
        &self.cells[usize::from(point.index())].lines
    }

    /// A vacant point's pair of patterns in each direction, with Black's in the high four bits.
    #[inline(always)]
    pub(in crate::engine) fn pairs_at(&self, point: Point) -> &[u8; 4] {
        &self.cells[usize::from(point.index())].pairs
    }

    pub(super) fn read_lines(&mut self) {
        for point in self.lines.vacant() {
            self.cells[usize::from(point.index())].lines = Direction::ALL.map(|direction| {
                Sight::of(self.lines.window(point, direction), self.lines.rule()).line(direction)
            });
        }
    }

    /// Plays into an empty journal. The small network's sums are of no use until it is reverted.
    #[inline(never)]
    pub(in crate::engine) fn play_into(&mut self, point: Point, journal: &mut Journal) {
        journal.fours = self.fours[self.to_move()];
        journal.center = self.cells[usize::from(point.index())];
        self.place(point);
        let (rule, exact) = (self.lines.rule(), self.lines.exact()[Color::Black]);
        Direction::for_each(
            #[inline(always)]
            |direction| {
                let (way, stretch) = (direction as usize, self.lines.stretch(point, direction));
                let reached = &REACHED[usize::from(point.index())][way];
                for_each_step(
                    exact,
                    #[inline(always)]
                    |step| {
                        let cell = &mut self.cells[usize::from(reached[step].index())];
                        let sight = Sight::of(stretch.window(STEPS[step]), rule);
                        journal.cells[way][step] = *cell;
                        cell.lines[way] = sight.line(direction);
                        cell.pairs[way] = sight.pair();
                    },
                );
            },
        );
    }

    /// Takes back the last move, which was played into `journal`.
    #[inline(never)]
    pub(in crate::engine) fn revert(&mut self, point: Point, journal: &Journal) {
        self.lines.take_back(point);
        self.toggle_hash(point);
        self.fours[self.lines.to_move()] = journal.fours;
        let exact = self.lines.exact()[Color::Black];
        for (reached, cells) in REACHED[usize::from(point.index())].iter().zip(&journal.cells) {
            for_each_step(exact, |step| {
                self.cells[usize::from(reached[step].index())] = cells[step]
            });
        }
        self.cells[usize::from(point.index())] = journal.center;
    }
}
