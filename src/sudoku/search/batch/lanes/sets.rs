//! Vectors of candidate sets, at whichever width suits the processor.

use fearless_simd::{prelude::*, u16x16};

/// A set of digits in each lane.
pub(super) trait Sets<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Sets<S> for V {}

/// Some cells, seen through a run of their lanes.
pub(super) struct View<'a, S: Simd> {
    pub cells: &'a mut [u16x16<S>],
    pub first_lane: usize,
}

impl<S: Simd> View<'_, S> {
    #[inline(always)]
    pub fn get<V: Sets<S>>(&self, triad: [usize; 3]) -> [V; 3] {
        let simd = self.cells[0].simd;
        let mut sets = [V::splat(simd, 0); 3];
        for i in 0..3 {
            sets[i] = V::from_slice(
                simd,
                &self.cells[triad[i]].as_slice()[self.first_lane..][..V::LEN],
            );
        }
        sets
    }

    #[inline(always)]
    pub fn set<V: Sets<S>>(&mut self, triad: [usize; 3], sets: [V; 3]) {
        for i in 0..3 {
            sets[i]
                .store_slice(&mut self.cells[triad[i]].as_mut_slice()[self.first_lane..][..V::LEN]);
        }
    }
}

/// Keeps the sets of one digit. `set ^ below` exceeds `below` only if no higher bit is left.
#[inline(always)]
pub(super) fn if_single<S: Simd, V: Sets<S>>(set: V) -> V {
    let below = set - 1;
    (set ^ below).saturating_sub(below)
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd, V: Sets<S>>(set: V) -> V {
    set & (set - 1)
}

/// Keeps `set` in the lanes where `test` is zero.
#[inline(always)]
pub(super) fn if_zero<S: Simd, V: Sets<S>>(set: V, test: V) -> V {
    test.simd_eq(0).select(set, V::splat(set.token(), 0))
}
