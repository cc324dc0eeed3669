//! The eight cells around a point on one line, as the number that the large network knows them by.

/// The ways to fill four cells on one side of a point: each is vacant, Black or White, up to a wall.
/// Those are four cells before any wall, or three, two, one or none.
pub const RAYS: usize = 81 + 27 + 9 + 3 + 1;
/// Two opposite rays, in no order.
pub const LINES: usize = RAYS * (RAYS + 1) / 2;

/// A ray's four cells, nearest first: 0 if vacant, 1 for Black, 2 for White and 3 for a wall.
#[cfg(feature = "unstable-tuning")]
pub const fn cells_of_ray(ray: usize) -> [u8; 4] {
    let (mut cells, mut rest, mut cell) = ([3; 4], ray, 0);
    while rest > 0 {
        cells[cell] = ((rest - 1) % 3) as u8;
        rest = (rest - 1) / 3;
        cell += 1;
    }
    cells
}

/// From cells of two bits each, with the nearest lowest.
pub(super) const fn ray_of_cells(cells: usize, count: u32) -> usize {
    if count == 0 || cells % 4 == 3 {
        0
    } else {
        1 + cells % 4 + 3 * ray_of_cells(cells / 4, count - 1)
    }
}

/// The line of two opposite rays, below [`LINES`].
pub const fn line_of_rays(one: usize, other: usize) -> usize {
    let (low, high) = if one < other { (one, other) } else { (other, one) };
    high * (high + 1) / 2 + low
}

/// The same ray with the colours of its stones exchanged.
#[cfg(feature = "unstable-tuning")]
pub const fn recolored(ray: usize) -> usize {
    if ray == 0 { 0 } else { 1 + [0, 2, 1][(ray - 1) % 3] + 3 * recolored((ray - 1) / 3) }
}
