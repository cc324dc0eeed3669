//! Between a bitboard and its points.

use core::iter::FusedIterator;

use super::{Bitboard, WORD_BITS, WORDS, Word};
use crate::point::Point;

/// The points of a [`Bitboard`], row by row from a1.
#[derive(Clone, Debug)]
pub struct Points {
    words: [Word; WORDS],
    /// The word being read, and what is left of it.
    index: usize,
    left: Word,
}

impl Points {
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn new(set: &Bitboard) -> Self {
        Self { words: set.0, index: 0, left: set.0[0] }
    }

    /// Moves on to the next word, if there is one.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        self.left = 0;
        self.left = *self.words.get(self.index + 1)?;
        self.index += 1;
        Some(())
    }
}

impl Iterator for Points {
    type Item = Point;

    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn next(&mut self) -> Option<Point> {
        while self.left == 0 {
            self.refill()?;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(Point::from_index((self.index * WORD_BITS + bit) as u8))
    }

    /// Skips whole words, which makes picking a random point cheap.
    #[inline]
    fn nth(&mut self, mut skip: usize) -> Option<Point> {
        while let Some(rest) = skip.checked_sub(self.left.count_ones() as usize) {
            skip = rest;
            self.refill()?;
        }
        for _ in 0..skip {
            self.left &= self.left - 1;
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let later = self.words.iter().skip(self.index + 1);
        let count = later.fold(self.left.count_ones(), |count, word| count + word.count_ones());
        (count as usize, Some(count as usize))
    }
}

impl ExactSizeIterator for Points {}

impl FusedIterator for Points {}

impl IntoIterator for Bitboard {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl IntoIterator for &Bitboard {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl Extend<Point> for Bitboard {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(points);
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_come_in_order_however_they_are_skipped() {
        let mut random = fastrand::Rng::with_seed(1);
        for density in [0, 2, 30, 255] {
            let all = (0..=255).map(Point::from_index);
            let expected: Vec<_> = all.filter(|_| random.u8(..255) < density).collect();
            let set: Bitboard = expected.iter().copied().collect();
            assert_eq!(set.len(), expected.len());
            for skip in 0..=257 {
                let mut points = set.iter();
                assert_eq!(points.nth(skip), expected.get(skip).copied());
                let rest = expected.get(skip + 1..).unwrap_or_default();
                assert_eq!(points.len(), rest.len());
                assert_eq!(points.collect::<Vec<_>>(), rest);
            }
        }
    }
}
