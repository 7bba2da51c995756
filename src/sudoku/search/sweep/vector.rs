//! Shuffles that move whole words, each of which compiles to one instruction.

use fearless_simd::{prelude::*, u32x8, u64x4};

/// Rearranges the four lanes of each half. Constant lanes make this one shuffle.
#[inline(always)]
pub(super) fn shuffle<S: Simd>(a: u32x8<S>, [i, j, k, l]: [usize; 4]) -> u32x8<S> {
    let (lo, hi) = a.as_slice().split_at(4);
    [lo[i], lo[j], lo[k], lo[l], hi[i], hi[j], hi[k], hi[l]].simd_into(a.simd)
}

/// Interleaves the lanes of `a` and `b` within each half.
#[inline(always)]
pub(super) fn zip<S: Simd>(a: u32x8<S>, b: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    (
        a0.zip_low(b0).combine(a1.zip_low(b1)),
        a0.zip_high(b0).combine(a1.zip_high(b1)),
    )
}

/// Like [`zip`], two lanes at a time.
#[inline(always)]
pub(super) fn zip_pairs<S: Simd>(a: u32x8<S>, b: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    let (a, b): (u64x4<S>, u64x4<S>) = (a.bitcast(), b.bitcast());
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    (
        a0.zip_low(b0).combine(a1.zip_low(b1)).bitcast(),
        a0.zip_high(b0).combine(a1.zip_high(b1)).bitcast(),
    )
}

#[inline(always)]
pub(super) fn swap_halves<S: Simd>(a: u32x8<S>) -> u32x8<S> {
    let (low, high) = a.split();
    high.combine(low)
}
