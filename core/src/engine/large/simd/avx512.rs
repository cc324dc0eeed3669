//! AVX-512 with VNNI, as in Ice Lake and Zen 4. A vector is one register.

#![allow(unsafe_code)]

use core::arch::x86_64::*;

use bytemuck::must_cast;

use super::Simd;
use super::avx2::Avx2;

cpufeatures::new!(cpuid, "avx512f", "avx512bw", "avx512vl", "avx512vnni");

/// What adds across a register is left to AVX2, which has the instructions for it.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        Avx2::detect().filter(|_| cpuid::get()).map(Self)
    }
}

/// Operations that are one instruction.
macro_rules! operations {
    ($($name:ident($($operand:ident),*): $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, $($operand: __m512i),*) -> __m512i {
            // SAFETY: as in `run`.
            unsafe { $intrinsic($($operand),*) }
        }
    )*};
}

impl Simd for Avx512 {
    type Vector = __m512i;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vnni")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx512`, after it has found these features.
        unsafe { run(work) }
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        self.0.prefetch(address);
    }

    operations! {
        add_i16(a, b): _mm512_add_epi16,
        sub_i16(a, b): _mm512_sub_epi16,
        saturating_add_i8(a, b): _mm512_adds_epi8,
        saturating_add_u8(a, b): _mm512_adds_epu8,
        saturating_add_i16(a, b): _mm512_adds_epi16,
        max_i8(a, b): _mm512_max_epi8,
        max_i16(a, b): _mm512_max_epi16,
        min_u16(a, b): _mm512_min_epu16,
        paired_products(unsigned, signed): _mm512_maddubs_epi16,
        add_word_products(sums, a, b): _mm512_dpwssd_epi32,
        add_byte_products(sums, small, signed): _mm512_dpbusd_epi32,
    }

    #[inline(always)]
    fn shift_u16(self, a: __m512i, bits: u32) -> __m512i {
        // SAFETY: as in `run`.
        unsafe { _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits as i32)) }
    }

    #[inline(always)]
    fn totals_i32(self, vectors: [__m512i; 4]) -> [i32; 4] {
        self.0.totals_i32(must_cast(vectors))
    }

    #[inline(always)]
    fn least_u16(self, vector: __m512i) -> u16 {
        self.0.least_u16(must_cast(vector))
    }
}
