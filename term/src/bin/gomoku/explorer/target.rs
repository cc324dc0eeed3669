//! The position that is asked for, ready to be matched in every orientation at once.

use std::array;

use gomoku256_core::{ByColor, Color, Point, Position, Symmetry};

pub(super) struct Target {
    pub(super) position: Position,
    pub(super) stones: usize,
    /// For a stone on each point, the symmetries that take it to a stone of its colour here.
    fits: ByColor<[Fit; 256]>,
    representatives: [Point; 256],
}

/// The symmetries, a bit each, under which some stones all belong to the target.
#[derive(Clone, Copy)]
pub(super) struct Fit(u8);

impl Fit {
    /// That of no stones.
    pub(super) const ALL: Self = Self(u8::MAX);

    /// Any one of them. Once all the target's stones are there, each gives the same rows.
    pub(super) fn symmetry(self) -> Symmetry {
        Symmetry::ALL[self.0.trailing_zeros() as usize]
    }
}

impl Target {
    pub(super) fn new(position: &Position) -> Self {
        let (size, point) = (position.size(), |index| Point::from_index(index as u8));
        let fit = |color, point| {
            let fits = |each: &Symmetry| position.stones(color).contains(each.point(point, size));
            Fit(Symmetry::ALL.into_iter().filter(fits).map(|each| 1 << each.index()).sum())
        };
        let own = Symmetry::ALL.into_iter().filter(|each| each.position(position) == *position);
        let own = Vec::from_iter(own);
        // The highest, and then the rightmost, as books show the openings.
        let representative = |point| {
            let images = own.iter().map(|each| each.point(point, size));
            images.max_by_key(|image| (image.row(), image.column())).unwrap_or(point)
        };
        Self {
            position: *position,
            stones: position.occupied().len(),
            fits: ByColor::from_fn(|color| array::from_fn(|index| fit(color, point(index)))),
            representatives: array::from_fn(|index| representative(point(index))),
        }
    }

    /// What is left of a fit after one more stone. `None` if no line from here leads to the target.
    pub(super) fn add(&self, fit: Fit, color: Color, point: Point) -> Option<Fit> {
        let left = fit.0 & self.fits[color][usize::from(point.index())].0;
        (left != 0).then_some(Fit(left))
    }

    /// The one point that stands for all those which a symmetric position makes equal.
    pub(super) fn representative(&self, point: Point) -> Point {
        self.representatives[usize::from(point.index())]
    }

    /// A source's point as the asker sees it.
    pub(super) fn image(&self, fit: Fit, point: Point) -> Point {
        self.representative(fit.symmetry().point(point, self.position.size()))
    }
}
