//! A value for each point, with a margin so that a point's neighbours need no test for the edge.

use core::ops::{Index, IndexMut};

use crate::direction::Direction;
use crate::point::Point;

/// How many steps along a line a neighbour can be.
const REACH: usize = 3;
/// One margin serves both the end of a row and the start of the next.
const STRIDE: usize = 16 + REACH;
/// How far in memory a neighbour can be.
const SPAN: usize = REACH * (STRIDE + 1);

/// The margin keeps the value that the grid was filled with.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid<T>([T; 16 * STRIDE + 2 * SPAN]);

impl<T: Copy> Grid<T> {
    /// The same value everywhere.
    pub const fn filled(value: T) -> Self {
        Self([value; _])
    }

    /// The values within three steps of a point on one of its four lines.
    #[inline(always)]
    pub fn neighbors(&self, point: Point, direction: usize) -> [&T; 2 * REACH] {
        let (columns, rows) = Direction::ALL[direction].step();
        let step = (isize::from(rows) * STRIDE as isize + isize::from(columns)).unsigned_abs();
        let (center, cells) = (index(point), &self.0);
        [
            &cells[center - 3 * step],
            &cells[center - 2 * step],
            &cells[center - step],
            &cells[center + step],
            &cells[center + 2 * step],
            &cells[center + 3 * step],
        ]
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.0[index(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[index(point)]
    }
}

#[inline(always)]
fn index(point: Point) -> usize {
    SPAN + usize::from(point.index()) + usize::from(point.row()) * (STRIDE - 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbors_end_at_the_edge() {
        let (points, mut grid) = ((0..=255).map(Point::from_index), Grid::filled(None));
        points.clone().for_each(|point| grid[point] = Some(point));
        for (point, direction) in points.flat_map(|point| Direction::ALL.map(|way| (point, way))) {
            let mut found = grid.neighbors(point, direction as usize).map(|&point| point);
            let mut expected = [-3, -2, -1, 1, 2, 3].map(|steps| point.along(direction, steps));
            found.sort_by_key(|point| point.map(Point::index));
            expected.sort_by_key(|point| point.map(Point::index));
            assert_eq!(found, expected);
        }
    }
}
