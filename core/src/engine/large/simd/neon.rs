//! NEON, which every 64-bit Arm processor has. A vector is four registers.

#![allow(unsafe_code)]

use core::arch::aarch64::*;

use bytemuck::{Pod, must_cast};

use super::Simd;

type Vector = [int16x8_t; 4];

#[derive(Clone, Copy, Debug)]
pub struct Neon;

/// One operation on each of the four pairs of registers.
#[inline(always)]
fn each<T: Pod, U: Pod>(a: Vector, b: Vector, operation: impl Fn(T, T) -> U) -> Vector {
    let (a, b): ([T; 4], [T; 4]) = (must_cast(a), must_cast(b));
    let at = |index: usize| operation(a[index], b[index]);
    must_cast([at(0), at(1), at(2), at(3)])
}

/// Operations that are one instruction for each register.
macro_rules! operations {
    ($($name:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, a: Vector, b: Vector) -> Vector {
            // SAFETY: this module is built only where NEON is enabled.
            each(a, b, |a, b| unsafe { $intrinsic(a, b) })
        }
    )*};
}

impl Simd for Neon {
    type Vector = Vector;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn prefetch(self, address: *const u8) {
        // SAFETY: nothing is read, so no address can fault.
        unsafe {
            core::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
        }
    }

    operations! {
        add_i16: vaddq_s16,
        sub_i16: vsubq_s16,
        saturating_add_i8: vqaddq_s8,
        saturating_add_u8: vqaddq_u8,
        saturating_add_i16: vqaddq_s16,
        max_i8: vmaxq_s8,
        max_i16: vmaxq_s16,
        min_u16: vminq_u16,
    }

    #[inline(always)]
    fn shift_u16(self, a: Vector, bits: u32) -> Vector {
        // SAFETY: this module is built only where NEON is enabled.
        each(a, a, |a, _| unsafe { vshlq_u16(a, vdupq_n_s16(-(bits as i16))) })
    }

    /// No instruction multiplies unsigned bytes by signed ones, so each byte is widened in place.
    #[inline(always)]
    fn paired_products(self, unsigned: Vector, signed: Vector) -> Vector {
        // SAFETY: this module is built only where NEON is enabled.
        each(unsigned, signed, |unsigned, signed| unsafe {
            let even = vandq_s16(unsigned, vdupq_n_s16(0xFF));
            let odd = must_cast(vshrq_n_u16::<8>(must_cast(unsigned)));
            vqaddq_s16(
                vmulq_s16(even, vshrq_n_s16::<8>(vshlq_n_s16::<8>(signed))),
                vmulq_s16(odd, vshrq_n_s16::<8>(signed)),
            )
        })
    }

    #[inline(always)]
    fn add_word_products(self, sums: Vector, a: Vector, b: Vector) -> Vector {
        // SAFETY: this module is built only where NEON is enabled.
        unsafe {
            let pairs = each(a, b, |a, b| {
                vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b))
            });
            each(sums, pairs, |sums, pairs| vaddq_s32(sums, pairs))
        }
    }

    #[inline(always)]
    fn add_byte_products(self, sums: Vector, small: Vector, signed: Vector) -> Vector {
        // SAFETY: this module is built only where NEON is enabled.
        unsafe {
            let pairs = each(small, signed, |a, b| {
                vpaddq_s16(vmull_s8(vget_low_s8(a), vget_low_s8(b)), vmull_high_s8(a, b))
            });
            each(sums, pairs, |sums: int16x8_t, pairs| vpadalq_s16(must_cast(sums), pairs))
        }
    }

    #[inline(always)]
    fn totals_i32(self, vectors: [Vector; 4]) -> [i32; 4] {
        // SAFETY: this module is built only where NEON is enabled.
        unsafe {
            let [a, b, c, d] = vectors.map(|vector| {
                let [a, b, c, d] = must_cast(vector);
                vaddq_s32(vaddq_s32(a, b), vaddq_s32(c, d))
            });
            must_cast(vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)))
        }
    }

    #[inline(always)]
    fn least_u16(self, vector: Vector) -> u16 {
        let [a, b, c, d] = must_cast(vector);
        // SAFETY: this module is built only where NEON is enabled.
        unsafe { vminvq_u16(vminq_u16(vminq_u16(a, b), vminq_u16(c, d))) }
    }
}
