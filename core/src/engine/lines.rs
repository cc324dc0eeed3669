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
    fn of(line: usize, shift: u32) -> Self {
        if cfg!(target_pointer_width = "64") {
            Self(line.rotate_right(shift.wrapping_sub(10)) as u32)
        } else {
            Self(!moved(!line as u32, 10, shift))
        }
    }

    #[cfg(not(feature = "large-network"))]
    #[inline(always)]
    pub(super) fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub(super) fn four_behind(self) -> usize {
        usize::from((self.0 >> 2) as u8)
    }

    #[inline(always)]
    pub(super) fn four_ahead(self) -> usize {
        usize::from((self.0 >> 12) as u8)
    }

    #[cfg(feature = "large-network")]
    #[inline(always)]
    pub(super) fn five_behind(self) -> usize {
        self.0 as usize % 1024
    }

    #[cfg(feature = "large-network")]
    #[inline(always)]
    pub(super) fn five_ahead(self) -> usize {
        (self.0 >> 12) as usize % 1024
    }

    /// Five cells in the opposite order, as those behind the centre are to those ahead of it.
    #[cfg(feature = "large-network")]
    pub(super) const fn mirrored(cells: usize) -> usize {
        let bits = (cells as u16).reverse_bits() as usize >> 6;
        (bits & 0x155) << 1 | bits >> 1 & 0x155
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

/// The 21 cells around a point on one line, in the low 42 bits.
#[cfg(feature = "large-network")]
#[derive(Clone, Copy)]
pub(super) struct Stretch(u64);

#[cfg(feature = "large-network")]
impl Stretch {
    /// Around the cell that is up to five steps from the centre.
    #[inline(always)]
    pub(super) fn window(self, steps: i8) -> Window {
        Window((self.0 >> (10 + 2 * steps)) as u32)
    }
}

/// A position under a rule, cheap to change and to question about fours.
pub(super) struct Lines {
    position: Position,
    rule: Rule,
    exact: ByColor<bool>,
    /// 16 rows, 16 columns, and 31 diagonals each way. The upper half of a 64-bit word is wall.
    cells: [usize; 94],
}

impl Lines {
    /// Nothing but wall, until [`open`](Self::open).
    #[inline(always)]
    pub(super) fn walled_up(size: Size, rule: Rule) -> Self {
        let exact =
            ByColor::new(rule.needs_exact_five(Color::Black), rule.needs_exact_five(Color::White));
        Self { position: Position::new(size), rule, exact, cells: [usize::MAX; 94] }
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
        self.cells[usize::from(point.row())] >> (2 * point.column()) & WALL as usize == 0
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

    /// The stretch around a point. Beyond the line's ends is wall.
    #[cfg(feature = "large-network")]
    #[inline(always)]
    pub(super) fn stretch(&self, point: Point, direction: Direction) -> Stretch {
        let (line, shift) = locate(point, direction);
        let walled = self.cells[line] as u64 | u64::MAX << 32;
        Stretch(walled.rotate_right(shift.wrapping_sub(20)))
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
        let mut vacant = !(cells | cells >> 1) as u32 & moved(reach, shift, 10);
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
        let mut windows = [Window(0); 4];
        Direction::for_each(|direction| {
            windows[direction as usize] = self.window(point, direction)
        });
        Spans::new(point, windows, color, self.exact[color])
    }

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn toggle(&mut self, point: Point, cell: u32) {
        Direction::for_each(|direction| {
            let (line, shift) = locate(point, direction);
            self.cells[line] ^= (cell as usize) << shift;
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
