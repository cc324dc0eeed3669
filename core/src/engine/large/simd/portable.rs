//! Plain loops, for any processor. The other instruction sets are tested against them.

use bytemuck::{Pod, must_cast, must_cast_ref};

use super::{Block, Simd, VECTOR};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// One operation on each of `N` pairs of lanes.
#[inline(always)]
fn each<T: Pod, const N: usize>(a: &Block, b: &Block, operation: impl Fn(T, T) -> T) -> Block {
    let (a, b): (&[T; N], &[T; N]) = (must_cast_ref(a), must_cast_ref(b));
    must_cast::<[T; N], _>(core::array::from_fn(|lane| operation(a[lane], b[lane])))
}

/// None is inlined, since the compiler turns a loop into vectors only while it stands alone.
macro_rules! operations {
    ($($name:ident: $lane:ty = $operation:expr,)*) => {$(
        #[inline(never)]
        fn $name(self, a: Block, b: Block) -> Block {
            each::<$lane, { VECTOR / size_of::<$lane>() }>(&a, &b, $operation)
        }
    )*};
}

impl Simd for Portable {
    type Vector = Block;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn prefetch(self, _: *const u8) {}

    operations! {
        add_i16: i16 = i16::wrapping_add,
        sub_i16: i16 = i16::wrapping_sub,
        saturating_add_i8: i8 = i8::saturating_add,
        saturating_add_u8: u8 = u8::saturating_add,
        saturating_add_i16: i16 = i16::saturating_add,
        max_i8: i8 = i8::max,
        max_i16: i16 = i16::max,
        min_u16: u16 = u16::min,
        paired_products: i16 = |unsigned, signed| {
            let even = (unsigned & 0xFF) * (signed << 8 >> 8);
            even.saturating_add((unsigned as u16 >> 8) as i16 * (signed >> 8))
        },
    }

    #[inline(never)]
    fn shift_u16(self, a: Block, bits: u32) -> Block {
        each::<u16, { VECTOR / 2 }>(&a, &a, |a, _| a >> bits)
    }

    #[inline(never)]
    fn add_word_products(self, sums: Block, a: Block, b: Block) -> Block {
        let (a, b): (&[i16; VECTOR / 2], &[i16; VECTOR / 2]) =
            (must_cast_ref(&a), must_cast_ref(&b));
        let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
        let mut sums: [i32; VECTOR / 4] = must_cast(sums);
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product(2 * lane).wrapping_add(product(2 * lane + 1)));
        }
        must_cast(sums)
    }

    #[inline(never)]
    fn totals_i32(self, vectors: [Block; 4]) -> [i32; 4] {
        must_cast::<_, [[i32; VECTOR / 4]; 4]>(vectors)
            .map(|lanes| lanes.into_iter().fold(0, i32::wrapping_add))
    }

    #[inline(never)]
    fn least_u16(self, vector: Block) -> u16 {
        must_cast::<_, [u16; VECTOR / 2]>(vector).into_iter().fold(u16::MAX, u16::min)
    }
}
