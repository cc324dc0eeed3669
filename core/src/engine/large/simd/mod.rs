//! The choice of instruction set. The arithmetic is exact, so every choice gives the same numbers.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;

use core::array::from_fn;

use super::weights::POINT_BITS;
use crate::engine::batch::{self, Batch, NO_MOVES};

/// An instruction set that this processor has. The default is the one that the build assumes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simd {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    avx2: Option<avx2::Avx2>,
}

impl Simd {
    /// The fastest.
    pub fn detect() -> Self {
        Self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// Compiles plain loops for this instruction set. Only what is inlined into `work` gains, so it
    /// and all that it calls are `#[inline(always)]`. It is handed this set as a constant.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.run(
                #[inline(always)]
                || work(Self { avx2: Some(avx2) }),
            );
        }
        work(Self::default())
    }

    /// Asks for memory to be brought into the cache. Any address will do.
    #[inline(always)]
    pub(super) fn prefetch(self, _address: *const u8) {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            avx2.prefetch(_address);
        }
    }

    /// Adds up rows in order, with saturation, and replaces what is negative by zero.
    #[inline(always)]
    pub fn rectified_sum<const N: usize>(self, rows: [&[i8; N]; 6]) -> [i8; N] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.rectified_sum(rows);
        }
        rectified_sum(rows)
    }

    /// Adds up rows that have no negative number, with saturation.
    #[inline(always)]
    pub(super) fn saturated_sum(self, rows: [&[i8; 32]; 6]) -> [u8; 32] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.saturated_sum(rows);
        }
        saturated_sum(rows)
    }

    /// Adds two neighbouring products to each sum. Their sum saturates, and so does the result.
    #[inline(always)]
    pub(super) fn add_paired_products(
        self,
        sums: [i16; 16],
        left: [u8; 32],
        right: &[i8; 32],
    ) -> [i16; 16] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.add_paired_products(sums, left, right);
        }
        add_paired_products(sums, left, right)
    }

    /// Brings sums of products back to the scale of a point's numbers, and into their range.
    #[inline(always)]
    pub(super) fn narrowed(self, sums: [[i16; 16]; 2]) -> [i8; 32] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.narrowed(sums);
        }
        narrowed(sums)
    }

    /// Replaces one term of a sum. Neither term has a negative number.
    #[inline(always)]
    pub(super) fn exchange<const N: usize>(
        self,
        sums: &mut [i16; N],
        old: &[i8; N],
        new: &[i8; N],
    ) {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.exchange(sums, old, new);
        }
        exchange(sums, old, new);
    }

    /// As [`four_dots`](Self::four_dots). The `rights` have no negative number, and `left` no -128.
    #[inline(always)]
    pub(super) fn four_byte_dots<const N: usize>(
        self,
        left: &[i8; N],
        rights: [&[i8; N]; 4],
    ) -> [i32; 4] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.four_byte_dots(left, rights);
        }
        rights.map(|right| dot(left, right))
    }

    /// The eight greatest keys in falling order, filled up with `i16::MIN`. No other is there twice.
    #[inline(always)]
    pub(super) fn greatest(self, keys: &[[i16; 16]]) -> Batch {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.greatest(keys);
        }
        let mut batch = NO_MOVES;
        keys.as_flattened().iter().for_each(|&key| batch::insert(&mut batch, key));
        batch
    }

    /// Four dot products, which share the work of adding up across a vector.
    #[inline(always)]
    pub(super) fn four_dots<const N: usize>(
        self,
        left: &[i16; N],
        rights: [&[i16; N]; 4],
    ) -> [i32; 4] {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = self.avx2 {
            return avx2.four_dots(left, rights);
        }
        rights.map(|right| dot(left, right))
    }
}

#[inline(never)]
fn rectified_sum<const N: usize>(rows: [&[i8; N]; 6]) -> [i8; N] {
    let mut sums = [0; N];
    for (index, sum) in sums.iter_mut().enumerate() {
        *sum = rows.iter().fold(0, |sum: i8, row| sum.saturating_add(row[index])).max(0);
    }
    sums
}

#[inline(never)]
fn saturated_sum(rows: [&[i8; 32]; 6]) -> [u8; 32] {
    from_fn(|index| rows.iter().fold(0, |sum: u8, row| sum.saturating_add(row[index] as u8)))
}

#[inline(never)]
fn add_paired_products(sums: [i16; 16], left: [u8; 32], right: &[i8; 32]) -> [i16; 16] {
    let product = |index: usize| i16::from(left[index]) * i16::from(right[index]);
    from_fn(|sum| sums[sum].saturating_add(product(2 * sum).saturating_add(product(2 * sum + 1))))
}

#[inline(never)]
fn narrowed(sums: [[i16; 16]; 2]) -> [i8; 32] {
    from_fn(|index| (sums.as_flattened()[index] >> POINT_BITS).clamp(0, 127) as i8)
}

#[inline(never)]
fn exchange<const N: usize>(sums: &mut [i16; N], old: &[i8; N], new: &[i8; N]) {
    for (sum, (old, new)) in sums.iter_mut().zip(old.iter().zip(new)) {
        *sum += i16::from(new - old);
    }
}

#[inline]
fn dot<T: Copy + Into<i32>, const N: usize>(left: &[T; N], right: &[T; N]) -> i32 {
    let products = left.iter().zip(right).map(|(&left, &right)| left.into() * right.into());
    products.fold(0, i32::wrapping_add)
}
