//! A *slice* is a vector with one bit for each puzzle. A number is an array of slices, its lowest bit first.

use alloc::{boxed::Box, vec::Vec};
use fearless_simd::{prelude::*, u64x2, u64x4, u64x8};

pub(in crate::sudoku::search) trait Slice:
    SimdInt<Self::Simd, Element = u64>
{
    type Simd: Simd;

    const BITS: usize = 64 * Self::LEN;

    #[inline(always)]
    fn none(simd: Self::Simd) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.as_slice()
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    #[inline(always)]
    fn is_none(self) -> bool {
        self.as_slice().iter().fold(0, |all, word| all | word) == 0
    }

    /// `yes` in the bits that are set, and `no` in the others.
    #[inline(always)]
    fn blend(self, yes: Self, no: Self) -> Self {
        self & yes | !self & no
    }
}

impl<S: Simd> Slice for u64x2<S> {
    type Simd = S;
}

impl<S: Simd> Slice for u64x4<S> {
    type Simd = S;
}

impl<S: Simd> Slice for u64x8<S> {
    type Simd = S;
}

/// Where at least two of three are set.
#[inline(always)]
pub(super) fn several<V: Slice>([a, b, c]: [V; 3]) -> V {
    a & b | c & (a | b)
}

/// An array that is too large to pass through the stack.
#[inline(never)]
pub(super) fn boxed<T: Copy, const N: usize>(item: T) -> Box<[T; N]> {
    // Copying compiles far sooner than the derived `clone` of a large item.
    Vec::from_iter((0..N).map(|_| item))
        .try_into()
        .unwrap_or_else(|_| unreachable!("it has N items"))
}
