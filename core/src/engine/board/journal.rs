//! Moves as the large network plays them. They keep each vacant point's lines, and are undone from
//! a list of what they changed, which takes more stack than a small chip has.

use heapless::Vec;

use super::{Board, Cell};
use crate::bitboard::Bitboard;
use crate::color::{ByColor, Color};
use crate::direction::Direction;
use crate::engine::{pattern, rays};
use crate::point::Point;

/// What [`Board::revert`] needs.
#[derive(Default)]
pub(in crate::engine) struct Journal {
    fours: Bitboard,
    /// A stone reaches ten points on each of its lines.
    entries: Vec<Entry, 40>,
}

struct Entry {
    point: Point,
    direction: Direction,
    line: u16,
    cells: ByColor<Cell>,
}

impl Board {
    /// A vacant point's [`rays::line`] in each direction, unless [`play`](Self::play) has been
    /// used since the board was set up.
    #[inline(always)]
    pub(in crate::engine) fn lines_at(&self, point: Point) -> [u16; 4] {
        self.line_features[usize::from(point.index())]
    }

    /// The pattern that `color` would make on a vacant point in each direction, a nibble each.
    #[inline(always)]
    pub(in crate::engine) fn patterns(&self, point: Point, color: Color) -> u16 {
        self.cells[usize::from(point.index())][color].patterns
    }

    pub(super) fn read_lines(&mut self) {
        for point in self.lines.vacant() {
            self.line_features[usize::from(point.index())] = Direction::ALL
                .map(|direction| rays::line(self.lines.window(point, direction), direction));
        }
    }

    /// Plays into an empty journal. The small network's sums are of no use until it is reverted.
    #[inline(always)]
    pub(in crate::engine) fn play_into(&mut self, point: Point, journal: &mut Journal) {
        journal.fours = self.fours[self.to_move()];
        self.place(point);
        let exact = self.lines.exact();
        Direction::for_each(
            #[inline(always)]
            |direction| {
                for (point, window) in self.lines.around(point, direction) {
                    let cells = &mut self.cells[usize::from(point.index())];
                    let line =
                        &mut self.line_features[usize::from(point.index())][direction as usize];
                    let _ = journal.entries.push(Entry {
                        point,
                        direction,
                        line: *line,
                        cells: *cells,
                    });
                    *line = rays::line(window, direction);
                    let patterns = pattern::at(window, exact);
                    for color in Color::ALL {
                        cells[color].set(4 * direction as u32, patterns[color], None);
                    }
                }
            },
        );
    }

    /// Takes back the last move, which was played into `journal`.
    #[inline(always)]
    pub(in crate::engine) fn revert(&mut self, point: Point, journal: &Journal) {
        self.lines.take_back(point);
        self.toggle_hash(point);
        self.fours[self.lines.to_move()] = journal.fours;
        for &Entry { point, direction, line, cells } in &journal.entries {
            self.cells[usize::from(point.index())] = cells;
            self.line_features[usize::from(point.index())][direction as usize] = line;
        }
    }
}
