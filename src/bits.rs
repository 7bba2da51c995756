//! Integers as small sets. Everything is inlined, since the vector kernels use it too.

use core::ops::BitAnd;

/// An unsigned integer, as the set of the positions of its one bits.
pub(crate) trait Mask: Copy + Eq + BitAnd<Output = Self> {
    const EMPTY: Self;
    fn lowest(self) -> usize;
    fn less_one(self) -> Self;
}

macro_rules! masks {
    ($($Integer:ty),+) => {$(
        impl Mask for $Integer {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn less_one(self) -> Self {
                self.wrapping_sub(1)
            }
        }
    )+};
}

masks!(u8, u16, u32, u64, u128, usize);

/// The positions of the one bits, lowest first.
#[inline(always)]
pub(crate) const fn ones<M: Mask>(mask: M) -> Ones<M> {
    Ones(mask)
}

/// Clears the lowest one bit, and gives its position.
#[inline(always)]
pub(crate) fn pop_lowest<M: Mask>(mask: &mut M) -> Option<usize> {
    if *mask == M::EMPTY {
        return None;
    }
    let lowest = mask.lowest();
    *mask = without_lowest(*mask);
    Some(lowest)
}

#[inline(always)]
pub(crate) fn without_lowest<M: Mask>(mask: M) -> M {
    mask & mask.less_one()
}

/// The part of a mask that is also `preferred`, or all of it if there is none.
#[inline(always)]
pub(crate) fn preferring<M: Mask>(mask: M, preferred: M) -> M {
    let part = mask & preferred;
    if part == M::EMPTY { mask } else { part }
}

/// Whether two bits or more are set. Counting them is slow where there is no instruction for it.
#[inline(always)]
pub(crate) fn has_several<M: Mask>(mask: M) -> bool {
    without_lowest(mask) != M::EMPTY
}

/// Whether exactly one bit is set, likewise without counting.
#[inline(always)]
pub(crate) fn has_one<M: Mask>(mask: M) -> bool {
    mask != M::EMPTY && !has_several(mask)
}

/// Whether exactly two bits are set. Unlike `has_one` it has no branch, for loops over many masks.
#[inline]
pub(crate) fn is_pair(mask: u32) -> bool {
    let rest = without_lowest(mask);
    (rest != 0) & (without_lowest(rest) == 0)
}

#[derive(Clone)]
pub(crate) struct Ones<M>(M);

impl<M: Mask> Iterator for Ones<M> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        pop_lowest(&mut self.0)
    }
}
