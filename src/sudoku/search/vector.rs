//! Shuffles that compile to one instruction for each vector that they give.

use fearless_simd::{prelude::*, u32x8};

/// Rearranges the four lanes of each half. Constant lanes make this one shuffle.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(a: u32x8<S>, [i, j, k, l]: [usize; 4]) -> u32x8<S> {
    let (lo, hi) = a.as_slice().split_at(4);
    [lo[i], lo[j], lo[k], lo[l], hi[i], hi[j], hi[k], hi[l]].simd_into(a.simd)
}

/// Interleaves the lanes of `a` and `b` within each half. Zipping the halves themselves would
/// compile to twice the instructions, at half the width.
#[inline(always)]
pub(super) fn zip<S: Simd, V: SimdSplit<S>>(a: V, b: V) -> (V, V)
where
    V::Split: SimdCombine<S, Combined = V>,
{
    let (first, second) = a.interleave(b);
    let ((low_0, high_0), (low_1, high_1)) = (first.split(), second.split());
    (low_0.combine(low_1), high_0.combine(high_1))
}

#[inline(always)]
pub(super) fn swap_halves<S: Simd>(a: u32x8<S>) -> u32x8<S> {
    let (low, high) = a.split();
    high.combine(low)
}
