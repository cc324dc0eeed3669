use bytemuck::must_cast;

use super::portable::Portable;
use super::{Block, InstructionSet, Simd, VECTOR};

/// Every operation's result.
#[inline(always)]
fn results<S: Simd>(simd: S, blocks: &[Block; 4]) -> ([Block; 12], [i32; 4], u16) {
    let [a, b, c, d] = must_cast(*blocks);
    let vectors = [
        simd.add_i16(a, b),
        simd.sub_i16(a, b),
        simd.saturating_add_i8(a, b),
        simd.saturating_add_u8(a, b),
        simd.saturating_add_i16(a, b),
        simd.max_i8(a, b),
        simd.max_i16(a, b),
        simd.min_u16(a, b),
        simd.shift_u16(a, u32::from(blocks[1].0[0] % 16)),
        simd.paired_products(a, b),
        simd.add_word_products(a, b, c),
        simd.add_byte_products(a, simd.max_i8(b, simd.zero()), c),
    ];
    (must_cast(vectors), simd.totals_i32([a, b, c, d]), simd.least_u16(a))
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[test]
fn arm_gets_neon() {
    assert_eq!(InstructionSet::best().name(), "neon");
}

#[test]
fn every_instruction_set_computes_what_the_plain_loops_do() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..500 {
        // Half of the rounds have only the bytes at which sums overflow.
        let mut byte = |_| match round % 2 {
            0 => random.u8(..),
            _ => [0, 1, 127, 128, 255][random.usize(..5)],
        };
        let blocks = [(); 4].map(|()| Block([(); VECTOR].map(&mut byte)));
        for set in InstructionSet::available() {
            let found = super::with_simd!(set, |simd| results(simd, &blocks));
            assert_eq!(found, results(Portable, &blocks), "{}", set.name());
        }
    }
}
