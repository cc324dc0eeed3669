//! The eight orientations of a square board.

use crate::point::Point;
use crate::position::{Position, Setup};
use crate::{ByColor, Size};

const FLIPS_COLUMNS: u8 = 1;
const FLIPS_ROWS: u8 = 2;
/// Comes before the flips.
const TRANSPOSES: u8 = 4;

/// A rotation or a reflection that takes the board onto itself.
///
/// ```
/// use gomoku256_core::{Size, Symmetry};
///
/// let size = Size::new(15)?;
/// assert_eq!(Symmetry::ROTATION.point("h9".parse()?, size), "i8".parse()?);
/// assert_eq!(Symmetry::MIRROR.point("a1".parse()?, size), "o1".parse()?);
/// assert_eq!(Symmetry::MIRROR.then(Symmetry::MIRROR), Symmetry::IDENTITY);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self(0);
    /// A quarter turn clockwise.
    pub const ROTATION: Self = Self(TRANSPOSES | FLIPS_ROWS);
    /// Swaps left and right.
    pub const MIRROR: Self = Self(FLIPS_COLUMNS);
    /// All of them, with the identity first. The order is the same in every release.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The one that undoes it.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::find(|other| self.then(other) == Self::IDENTITY)
    }

    /// This one, and after it another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        // This vector has eight different images.
        Self::find(|both| both.vector([1, 2]) == next.vector(self.vector([1, 2])))
    }

    /// Where a point goes. One that is off the board stays where it is.
    pub fn point(self, point: Point, size: Size) -> Point {
        // In half cells from the middle, which on an even board lies between the lines.
        let last = i16::from(size.get()) - 1;
        let from_middle = [point.column(), point.row()].map(|line| 2 * i16::from(line) - last);
        let [column, row] = self.vector(from_middle).map(|half| ((half + last) / 2) as u8);
        Point::new(column, row).filter(|_| size.contains(point)).unwrap_or(point)
    }

    /// The position with each stone moved to its image.
    pub fn position(self, position: &Position) -> Position {
        let image = |point| self.point(point, position.size());
        let mut setup = Setup::from(*position);
        setup.stones = ByColor::from_fn(|color| position.stones(color).iter().map(image).collect());
        setup.try_into().unwrap_or(*position)
    }

    /// A vector's image about the origin.
    pub(crate) const fn vector(self, [x, y]: [i16; 2]) -> [i16; 2] {
        let [x, y] = if self.0 & TRANSPOSES == 0 { [x, y] } else { [y, x] };
        [
            if self.0 & FLIPS_COLUMNS == 0 { x } else { -x },
            if self.0 & FLIPS_ROWS == 0 { y } else { -y },
        ]
    }

    fn find(fits: impl Fn(Self) -> bool) -> Self {
        Self::ALL.into_iter().find(|&each| fits(each)).unwrap_or_default()
    }
}
