//! A bitboard's points as a slice, for loops that cannot afford to guess where each word ends.

use super::Bitboard;
use crate::point::Point;

/// The places of a byte's set bits, a byte each from the lowest.
static PLACES: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1_usize);
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

pub(crate) struct PointList {
    /// Eight are written at a time, so there is room for eight more than a board has.
    points: [Point; 256 + 8],
    count: usize,
}

impl PointList {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { points: [Point::from_index(0); _], count: 0 }
    }

    /// Lists the points of `set` in order, with no branch that depends on them.
    #[inline(always)]
    pub(crate) fn fill(&mut self, set: &Bitboard) -> &[Point] {
        let (mut count, mut first) = (0, 0_u64);
        for bytes in bytemuck::must_cast_ref::<_, [[u8; 8]; 4]>(&set.0) {
            unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
                let points = (PLACES[usize::from(bytes[index])] + first).to_le_bytes();
                self.points[count % 256..][..8].copy_from_slice(&points.map(Point::from_index));
                count += bytes[index].count_ones() as usize;
                first = first.wrapping_add(u64::from_le_bytes([8; 8]));
            });
        }
        self.count = count;
        self.points()
    }

    #[inline(always)]
    pub(crate) fn points(&self) -> &[Point] {
        &self.points[..self.count]
    }

    /// The points in groups. The last is filled up with any others.
    #[inline(always)]
    pub(crate) fn groups<const N: usize>(&self) -> impl Iterator<Item = &[Point; N]> {
        self.points[..256].as_chunks().0.iter().take(self.count.div_ceil(N))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_the_points_of_its_last_set_in_order() {
        let (mut random, mut list) = (fastrand::Rng::with_seed(1), PointList::new());
        for density in [255, 0, 2, 30, 128] {
            let all = (0..=255).map(Point::from_index);
            let points: Vec<_> = all.filter(|_| random.u8(..255) < density).collect();
            assert_eq!(list.fill(&points.iter().copied().collect()), points);
        }
    }
}
