//! The turns and reflections of a shape of stones.

use crate::color::Color;
use crate::point::Point;
use crate::position::Position;
use crate::symmetry::Symmetry;

pub(super) type Vector = [i16; 2];

pub(super) fn vector(point: Point) -> Vector {
    [point.column().into(), point.row().into()]
}

/// Where a point goes under each symmetry of the stones, about their own axes and not the board's.
pub(super) fn images(position: &Position, point: Point) -> impl Iterator<Item = Point> {
    // A symmetry keeps the stones' mean. Counted in parts of a cell, that mean is whole.
    let parts = position.occupied().len().max(1) as i16;
    let vectors = position.occupied().iter().map(vector);
    let mean = vectors.fold([0, 0], |[x, y], [right, up]| [x + right, y + up]);
    let map = move |symmetry: Symmetry, point| {
        let [x, y] = vector(point);
        let [x, y] = symmetry.vector([x * parts - mean[0], y * parts - mean[1]]);
        let whole = |value: i16| u8::try_from(value / parts).ok().filter(|_| value % parts == 0);
        Point::new(whole(x + mean[0])?, whole(y + mean[1])?)
    };
    let keeps = move |symmetry, color| {
        let stones = position.stones(color);
        stones.iter().all(|stone| map(symmetry, stone).is_some_and(|image| stones.contains(image)))
    };
    Symmetry::ALL
        .into_iter()
        .skip(1)
        .filter(move |&symmetry| Color::ALL.into_iter().all(|color| keeps(symmetry, color)))
        .filter_map(move |symmetry| map(symmetry, point))
}
