//! AVX2, for x86-64 processors since 2013. A vector is two registers.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use bytemuck::must_cast;

use super::Simd;

cpufeatures::new!(cpuid, "avx2", "bmi1", "bmi2", "popcnt");

type Vector = [__m256i; 2];

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        cpuid::get().then_some(Self(()))
    }
}

/// Operations that are one instruction for each register.
macro_rules! operations {
    ($($name:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, a: Vector, b: Vector) -> Vector {
            // SAFETY: as in `run`.
            unsafe { [$intrinsic(a[0], b[0]), $intrinsic(a[1], b[1])] }
        }
    )*};
}

impl Simd for Avx2 {
    type Vector = Vector;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, after it has found these features.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: as in `run`. Nothing is read, so no address can fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    operations! {
        add_i16: _mm256_add_epi16,
        sub_i16: _mm256_sub_epi16,
        saturating_add_i8: _mm256_adds_epi8,
        saturating_add_u8: _mm256_adds_epu8,
        saturating_add_i16: _mm256_adds_epi16,
        max_i8: _mm256_max_epi8,
        max_i16: _mm256_max_epi16,
        min_u16: _mm256_min_epu16,
        paired_products: _mm256_maddubs_epi16,
    }

    #[inline(always)]
    fn shift_u16(self, [low, high]: Vector, bits: u32) -> Vector {
        // SAFETY: as in `run`.
        unsafe {
            let bits = _mm_cvtsi32_si128(bits as i32);
            [_mm256_srl_epi16(low, bits), _mm256_srl_epi16(high, bits)]
        }
    }

    #[inline(always)]
    fn add_word_products(self, sums: Vector, a: Vector, b: Vector) -> Vector {
        // SAFETY: as in `run`.
        unsafe {
            [
                _mm256_add_epi32(sums[0], _mm256_madd_epi16(a[0], b[0])),
                _mm256_add_epi32(sums[1], _mm256_madd_epi16(a[1], b[1])),
            ]
        }
    }

    #[inline(always)]
    fn totals_i32(self, [a, b, c, d]: [Vector; 4]) -> [i32; 4] {
        // SAFETY: as in `run`.
        unsafe {
            let (a, b) = (_mm256_add_epi32(a[0], a[1]), _mm256_add_epi32(b[0], b[1]));
            let (c, d) = (_mm256_add_epi32(c[0], c[1]), _mm256_add_epi32(d[0], d[1]));
            let [low, high] =
                must_cast(_mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d)));
            must_cast(_mm_add_epi32(low, high))
        }
    }

    #[inline(always)]
    fn least_u16(self, [low, high]: Vector) -> u16 {
        // SAFETY: as in `run`.
        unsafe {
            let [low, high] = must_cast(_mm256_min_epu16(low, high));
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        }
    }
}
