//! The stones again, stored line by line, so that a line through a point is one load.

use super::spans::Spans;
use crate::bitboard::Bitboard;
use crate::color::{ByColor, Color};
use crate::direction::Direction;
use crate::point::Point;
use crate::position::Position;
use crate::rules::Rule;
use crate::size::Size;

/// A cell is two bits: 0 if vacant, 1 for Black, 2 for White, and both for a wall.
const WALL: u32 = 3;

/// The 11 cells around a point on one line, in the low 22 bits.
#[derive(Clone, Copy)]
pub(super) struct Window(u32);

impl Window {
    /// Around the cell at bit `shift` of a line. Beyond the line's ends is wall.
    #[inline(always)]
    fn of(line: u32, shift: u32) -> Self {
        Self(!moved(!line, 10, shift))
    }

    #[inline(always)]
    pub(super) fn four_behind(self) -> usize {
        usize::from((self.0 >> 2) as u8)
    }

    #[inline(always)]
    pub(super) fn four_ahead(self) -> usize {
        usize::from((self.0 >> 12) as u8)
    }

    #[inline(always)]
    pub(super) fn holds(self, steps: i32, color: Color) -> bool {
        self.0 >> (10 + 2 * steps) & WALL == 1 << color as u32
    }

    /// From the furthest cell ahead to the furthest behind.
    #[cfg(any(test, feature = "unstable-tuning"))]
    pub(super) fn from_cells(cells: impl Iterator<Item = u8>) -> Self {
        Self(cells.fold(0, |bits, cell| bits << 2 | u32::from(cell)))
    }

    #[cfg(test)]
    pub(super) fn from_picture(picture: &str) -> Self {
        let cell = |symbol| u8::from(symbol == 'X') + 2 * u8::from(symbol == 'O');
        Self::from_cells(picture.chars().rev().map(cell))
    }
}

/// A position under a rule, cheap to change and to question about fours.
pub(super) struct Lines {
    position: Position,
    rule: Rule,
    exact: ByColor<bool>,
    /// 16 rows, 16 columns, and 31 diagonals each way.
    cells: [u32; 94],
}

impl Lines {
    /// Nothing but wall, until [`open`](Self::open).
    #[inline(always)]
    pub(super) fn walled_up(size: Size, rule: Rule) -> Self {
        let exact =
            ByColor::new(rule.needs_exact_five(Color::Black), rule.needs_exact_five(Color::White));
        Self { position: Position::new(size), rule, exact, cells: [u32::MAX; 94] }
    }

    /// Makes room for an empty board.
    pub(super) fn open(&mut self) {
        for point in self.vacant() {
            self.toggle(point, WALL);
        }
    }

    #[inline(always)]
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// A small chip keeps one copy of this.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn vacant(&self) -> Bitboard {
        self.position.vacant()
    }

    #[inline(always)]
    pub(super) fn rule(&self) -> Rule {
        self.rule
    }

    /// Which sides need exactly five.
    #[inline(always)]
    pub(super) fn exact(&self) -> ByColor<bool> {
        self.exact
    }

    #[inline(always)]
    pub(super) fn to_move(&self) -> Color {
        self.position.to_move()
    }

    #[inline(always)]
    pub(super) fn is_vacant(&self, point: Point) -> bool {
        self.cells[usize::from(point.row())] >> (2 * point.column()) & WALL == 0
    }

    /// Whether the rule forbids `color` a vacant point.
    #[inline]
    pub(super) fn forbids(&self, color: Color, point: Point) -> bool {
        self.rule.restricts(color) && self.rule.foul(&self.position, point).is_some()
    }

    /// Whether every vacant point is forbidden to the side to move, which is a draw unless it faces a four.
    #[inline]
    pub(super) fn is_stalemate(&self) -> bool {
        self.rule.restricts(self.to_move()) && !self.rule.has_move(&self.position)
    }

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn place(&mut self, point: Point) {
        self.toggle(point, 1 << self.to_move() as u32);
        self.position.place(point);
    }

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn take_back(&mut self, point: Point) {
        self.position.take_back(point);
        self.toggle(point, 1 << self.to_move() as u32);
    }

    #[inline(always)]
    pub(super) fn pass(&mut self) {
        self.position.pass();
    }

    /// The window around a point.
    #[inline(always)]
    pub(super) fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, shift) = locate(point, direction);
        Window::of(self.cells[line], shift)
    }

    /// The vacant points of one line whose pattern depends on `point`, each with its window.
    #[inline(always)]
    pub(super) fn around(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = (Point, Window)> + use<> {
        let (line, shift) = locate(point, direction);
        let cells = self.cells[line];
        let reach = if self.exact[Color::Black] { 0x15_5155 } else { 0x05_5154 };
        let mut vacant = !(cells | cells >> 1) & moved(reach, shift, 10);
        let stride = direction.stride() as u8;
        let first = point.index().wrapping_sub(stride.wrapping_mul(shift as u8 / 2));
        core::iter::from_fn(move || {
            let shift = (vacant != 0).then(|| vacant.trailing_zeros())?;
            vacant &= vacant - 1;
            let index = first.wrapping_add(stride.wrapping_mul(shift as u8 / 2));
            Some((Point::from_index(index), Window::of(cells, shift)))
        })
    }

    /// The spans through `point`, as they are with a stone of `color` on it.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline)]
    pub(super) fn spans(&self, point: Point, color: Color) -> Spans {
        let mut windows = [0; 4];
        Direction::for_each(|direction| {
            windows[direction as usize] = self.window(point, direction).0
        });
        Spans::new(point, windows, color, self.exact[color])
    }

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn toggle(&mut self, point: Point, cell: u32) {
        Direction::for_each(|direction| {
            let (line, shift) = locate(point, direction);
            self.cells[line] ^= cell << shift;
        });
    }
}

/// Shifts left and then right, and loses no bit in between.
#[inline(always)]
fn moved(bits: u32, left: u32, right: u32) -> u32 {
    if cfg!(target_pointer_width = "64") {
        (u64::from(bits) << left >> right) as u32
    } else if left > right {
        bits << (left - right)
    } else {
        bits >> (right - left)
    }
}

/// A point's line, and the first bit of its cell there.
#[inline(always)]
fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (usize::from(point.column()), usize::from(point.row()));
    let (line, place) = match direction {
        Direction::Horizontal => (row, column),
        Direction::Vertical => (16 + column, row),
        Direction::Rising => (47 + column - row, column),
        Direction::Falling => (63 + column + row, column),
    };
    (line, 2 * place as u32)
}
