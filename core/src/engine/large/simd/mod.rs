//! The vector operations that the large network is written in, with a file for each instruction
//! set. The arithmetic is exact, so every set gives the same numbers.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};

/// The size of a vector in bytes, which is also that of a cache line.
pub(super) const VECTOR: usize = 64;

/// A vector in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [u8; VECTOR]);

/// Proof that the processor has an instruction set, and the way to use it.
///
/// An operation works on each lane by itself, unless it says otherwise. Its name ends in the type
/// of a lane. Sums wrap around, unless they are said to saturate.
pub trait Simd: Copy {
    /// 64 bytes, in as many registers as that takes.
    type Vector: Pod;

    /// Compiles `work` for this instruction set. Only what is inlined into it gains, so it and all
    /// that it calls are `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Asks for memory to be brought into the cache. Any address will do.
    fn prefetch(self, address: *const u8);

    /// The sum.
    fn add_i16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The difference.
    fn sub_i16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The sum, saturated.
    fn saturating_add_i8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The sum, saturated.
    fn saturating_add_u8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The sum, saturated.
    fn saturating_add_i16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The greater.
    fn max_i8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The greater.
    fn max_i16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The lesser.
    fn min_u16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts right by fewer than 16 bits.
    fn shift_u16(self, a: Self::Vector, bits: u32) -> Self::Vector;

    /// Multiplies `u8` by `i8`, and adds each two neighbouring products into a saturated `i16`.
    fn paired_products(self, unsigned: Self::Vector, signed: Self::Vector) -> Self::Vector;
    /// Multiplies `i16` by `i16`, and adds each two neighbouring products to an `i32` of `sums`.
    fn add_word_products(
        self,
        sums: Self::Vector,
        a: Self::Vector,
        b: Self::Vector,
    ) -> Self::Vector;
    /// Multiplies bytes from 0 to 127 by `i8`, and adds each four neighbouring products to an `i32`.
    #[inline(always)]
    fn add_byte_products(
        self,
        sums: Self::Vector,
        small: Self::Vector,
        signed: Self::Vector,
    ) -> Self::Vector {
        self.add_word_products(sums, self.paired_products(small, signed), self.splat_i16(1))
    }

    /// For each of four vectors, the sum of all its lanes.
    fn totals_i32(self, vectors: [Self::Vector; 4]) -> [i32; 4];
    /// The least of all lanes.
    fn least_u16(self, vector: Self::Vector) -> u16;

    /// The same number in every lane.
    #[inline(always)]
    fn splat_i16(self, number: i16) -> Self::Vector {
        bytemuck::must_cast([number; VECTOR / 2])
    }

    /// Zero in lanes of any type.
    #[inline(always)]
    fn zero(self) -> Self::Vector {
        Zeroable::zeroed()
    }

    /// One of the vectors that some numbers fill.
    #[inline(always)]
    fn load<T: Pod>(self, numbers: &T, index: usize) -> Self::Vector {
        bytemuck::pod_read_unaligned(&bytemuck::bytes_of(numbers)[index * VECTOR..][..VECTOR])
    }

    /// The opposite of [`load`](Self::load).
    #[inline(always)]
    fn store<T: Pod>(self, numbers: &mut T, index: usize, vector: Self::Vector) {
        bytemuck::bytes_of_mut(numbers)[index * VECTOR..][..VECTOR]
            .copy_from_slice(bytemuck::bytes_of(&vector));
    }
}

/// How many vectors a value fills.
pub(super) const fn vectors<T>() -> usize {
    assert!(size_of::<T>().is_multiple_of(VECTOR));
    size_of::<T>() / VECTOR
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum InstructionSet {
    /// With VNNI.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx512(avx512::Avx512),
    /// With BMI2.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(avx2::Avx2),
    /// Every 64-bit Arm processor has it.
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(neon::Neon),
    /// Whatever the compiler makes of plain loops.
    Portable(portable::Portable),
}

impl InstructionSet {
    const PORTABLE: Self = Self::Portable(portable::Portable);

    /// The fastest.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    /// All that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Self::Neon(neon::Neon)),
            Some(Self::PORTABLE),
        ];
        sets.into_iter().flatten()
    }

    /// As the manual calls it.
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512(_) => "avx512-vnni",
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon(_) => "neon",
            Self::Portable(_) => "portable",
        }
    }

    /// As [`Simd::prefetch`], from code that is compiled for no set in particular.
    #[inline(always)]
    pub(super) fn prefetch(self, address: *const u8) {
        match self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx512(simd) => simd.prefetch(address),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::Avx2(simd) => simd.prefetch(address),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon(simd) => simd.prefetch(address),
            Self::Portable(simd) => simd.prefetch(address),
        }
    }
}

/// Compiles some work for every instruction set, and runs it with the given one's [`Simd`]. It is a
/// macro because a closure cannot be generic. [`InstructionSet`] and [`Simd`] have to be in scope.
#[doc(hidden)]
#[cfg_attr(feature = "unstable-tuning", macro_export)]
macro_rules! with_simd {
    ($set:expr, |$simd:ident| $work:expr) => {
        match $set {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            InstructionSet::Avx512($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            InstructionSet::Avx2($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            InstructionSet::Neon($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            InstructionSet::Portable($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
        }
    };
}
pub(super) use with_simd;
