//! A round: one step of narrowing for each of sixteen boards.

use super::LANES;
use super::board::Board;
use super::narrow::{Findings, narrow};
use super::transpose::{CellLanes, gather, scatter};
use crate::bits::ones;
use fearless_simd::{prelude::*, u16x16};

/// Room for the boards on their side, kept from one round to the next.
pub(super) struct Rounds<S: Simd>(CellLanes<S>);

impl<S: Simd> Rounds<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Rounds([u16x16::splat(simd, 0); 81])
    }

    /// Narrows each board in place. It is not inlined, so that its callers share one copy.
    #[inline(never)]
    pub fn narrow(&mut self, boards: &mut [Board; LANES]) -> Findings {
        self.0[0].simd.vectorize(
            #[inline(always)]
            || {
                gather(boards, &mut self.0);
                let found = narrow(&mut self.0);
                scatter(&self.0, boards);
                found
            },
        )
    }
}

/// The lanes whose bits are set. The remainder changes nothing, but spares the bounds checks.
#[inline(always)]
pub(super) fn each(lanes: u32) -> impl Iterator<Item = usize> {
    ones(lanes).map(|lane| lane % LANES)
}
