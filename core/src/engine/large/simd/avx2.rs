//! AVX2, for x86-64 processors since 2013.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use bytemuck::must_cast;

use crate::engine::large::weights::POINT_BITS;

cpufeatures::new!(cpuid, "avx2", "bmi1", "bmi2", "popcnt");

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        cpuid::get().then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, after it has found these features.
        unsafe { run(work) }
    }

    #[inline(always)]
    pub(super) fn prefetch(self, address: *const u8) {
        // SAFETY: as in `run`. Nothing is read, so no address can fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    #[inline(always)]
    pub(super) fn rectified_sum<const N: usize>(self, rows: [&[i8; N]; 6]) -> [i8; N] {
        // SAFETY: as in `run`.
        unsafe { rectified_sum(rows) }
    }

    #[inline(always)]
    pub(super) fn saturated_sum(self, rows: [&[i8; 32]; 6]) -> [u8; 32] {
        // SAFETY: as in `run`.
        unsafe { saturated_sum(rows) }
    }

    #[inline(always)]
    pub(super) fn add_paired_products(
        self,
        sums: [i16; 16],
        left: [u8; 32],
        right: &[i8; 32],
    ) -> [i16; 16] {
        // SAFETY: as in `run`.
        unsafe { add_paired_products(sums, left, right) }
    }

    #[inline(always)]
    pub(super) fn narrowed(self, sums: [[i16; 16]; 2]) -> [i8; 32] {
        // SAFETY: as in `run`.
        unsafe { narrowed(sums) }
    }

    #[inline(always)]
    pub(super) fn exchange<const N: usize>(
        self,
        sums: &mut [i16; N],
        old: &[i8; N],
        new: &[i8; N],
    ) {
        // SAFETY: as in `run`.
        unsafe { exchange(sums, old, new) }
    }

    #[inline(always)]
    pub(super) fn four_byte_dots<const N: usize>(
        self,
        left: &[i8; N],
        rights: [&[i8; N]; 4],
    ) -> [i32; 4] {
        // SAFETY: as in `run`.
        unsafe { four_byte_dots(left, rights) }
    }

    #[inline(always)]
    pub(super) fn greatest(self, keys: &[[i16; 16]]) -> [i16; 8] {
        // SAFETY: as in `run`.
        unsafe { greatest(keys) }
    }

    #[inline(always)]
    pub(super) fn four_dots<const N: usize>(
        self,
        left: &[i16; N],
        rights: [&[i16; N]; 4],
    ) -> [i32; 4] {
        // SAFETY: as in `run`.
        unsafe { four_dots(left, rights) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn rectified_sum<const N: usize>(rows: [&[i8; N]; 6]) -> [i8; N] {
    const { assert!(N.is_multiple_of(32)) };
    let (zero, mut sums) = (_mm256_setzero_si256(), [0; N]);
    for (index, chunk) in sums.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let mut sum = zero;
        for row in rows {
            sum = _mm256_adds_epi8(sum, must_cast(row.as_chunks::<32>().0[index]));
        }
        *chunk = must_cast(_mm256_max_epi8(sum, zero));
    }
    sums
}

#[inline]
#[target_feature(enable = "avx2")]
fn saturated_sum([first, rest @ ..]: [&[i8; 32]; 6]) -> [u8; 32] {
    let mut sum = must_cast(*first);
    for &row in rest {
        sum = _mm256_adds_epu8(sum, must_cast(row));
    }
    must_cast(sum)
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_paired_products(sums: [i16; 16], left: [u8; 32], right: &[i8; 32]) -> [i16; 16] {
    let pairs = _mm256_maddubs_epi16(must_cast(left), must_cast(*right));
    must_cast(_mm256_adds_epi16(must_cast(sums), pairs))
}

#[inline]
#[target_feature(enable = "avx2")]
fn narrowed([low, high]: [[i16; 16]; 2]) -> [i8; 32] {
    let scaled = |sums| _mm256_srai_epi16::<{ POINT_BITS as i32 }>(must_cast(sums));
    let bytes = _mm256_packs_epi16(scaled(low), scaled(high));
    // Packing takes eight from each side in turn.
    let ordered = _mm256_permute4x64_epi64::<0b11_01_10_00>(bytes);
    must_cast(_mm256_max_epi8(ordered, _mm256_setzero_si256()))
}

#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const N: usize>(sums: &mut [i16; N], old: &[i8; N], new: &[i8; N]) {
    const { assert!(N.is_multiple_of(32)) };
    let terms = old.as_chunks::<32>().0.iter().zip(new.as_chunks::<32>().0);
    for (sums, (&old, &new)) in sums.as_chunks_mut::<32>().0.iter_mut().zip(terms) {
        let change = _mm256_sub_epi8(must_cast(new), must_cast(old));
        let [low, high] = must_cast(*sums);
        *sums = must_cast([
            _mm256_add_epi16(low, _mm256_cvtepi8_epi16(_mm256_castsi256_si128(change))),
            _mm256_add_epi16(high, _mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(change))),
        ]);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn four_byte_dots<const N: usize>(left: &[i8; N], rights: [&[i8; N]; 4]) -> [i32; 4] {
    const { assert!(N.is_multiple_of(32)) };
    let mut sums = [_mm256_setzero_si256(); 4];
    for (sum, right) in sums.iter_mut().zip(rights) {
        for (&left, &right) in left.as_chunks::<32>().0.iter().zip(right.as_chunks::<32>().0) {
            let pairs = _mm256_maddubs_epi16(must_cast(right), must_cast(left));
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    totals(sums)
}

#[inline]
#[target_feature(enable = "avx2")]
fn four_dots<const N: usize>(left: &[i16; N], rights: [&[i16; N]; 4]) -> [i32; 4] {
    const { assert!(N.is_multiple_of(16)) };
    let mut sums = [_mm256_setzero_si256(); 4];
    for (sum, right) in sums.iter_mut().zip(rights) {
        for (&left, &right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(must_cast(left), must_cast(right)));
        }
    }
    totals(sums)
}

#[inline]
#[target_feature(enable = "avx2")]
fn totals([a, b, c, d]: [__m256i; 4]) -> [i32; 4] {
    let halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    must_cast(_mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves)))
}

/// Each pass finds the key with the least unsigned distance below a ceiling, and then lowers the
/// ceiling. The distance of a key that was already taken wraps around, so it is not found again.
#[inline]
#[target_feature(enable = "avx2")]
fn greatest(keys: &[[i16; 16]]) -> [i16; 8] {
    let (mut batch, mut ceiling) = ([i16::MIN; 8], i16::MAX);
    for slot in &mut batch {
        let mut gaps = _mm256_set1_epi16(ceiling.wrapping_sub(i16::MIN));
        for &keys in keys {
            gaps = _mm256_min_epu16(
                gaps,
                _mm256_sub_epi16(_mm256_set1_epi16(ceiling), must_cast(keys)),
            );
        }
        let gaps = _mm_min_epu16(_mm256_castsi256_si128(gaps), _mm256_extracti128_si256::<1>(gaps));
        *slot = ceiling.wrapping_sub(_mm_cvtsi128_si32(_mm_minpos_epu16(gaps)) as i16);
        ceiling = slot.saturating_sub(1);
    }
    batch
}
