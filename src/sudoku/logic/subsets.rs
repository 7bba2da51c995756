//! The search for a few bit masks with few bits between them, on which sets, fish and wings stand.

use crate::bits::{has_several, ones};
use crate::interrupt::Stop;
use crate::sudoku::board::Digit;

/// A mask for each digit, or for each place in a house.
pub(super) type Masks = [u32; Digit::MAX as usize];

/// Three vectors of them, which are all that a grid of up to 12x12 has.
const FIRST_MASKS: usize = 12;

/// Some masks, as a bit for each, and their union.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub chosen: u32,
    pub union: u32,
}

/// The ways to choose `size` masks of two bits or more that, with `seed`, have `span` bits in all.
#[derive(Clone, Copy)]
pub(super) struct Subsets<'a> {
    pub masks: &'a Masks,
    pub size: usize,
    pub span: usize,
    pub seed: u32,
}

impl<'a> Subsets<'a> {
    /// Masks that have as many bits between them as they are many.
    pub fn locked(masks: &'a Masks, size: usize) -> Self {
        Subsets {
            masks,
            size,
            span: size,
            seed: 0,
        }
    }

    /// Visits them in the order of `chosen`, until one gives something or the search is stopped.
    pub fn find_map<T>(
        self,
        stop: &Stop<'_>,
        mut visit: impl FnMut(Subset) -> Option<T>,
    ) -> Option<T> {
        let start = Subset {
            chosen: 0,
            union: self.seed,
        };
        self.extend(start, self.eligible()?, self.size, stop, &mut visit)
    }

    /// The masks that could be chosen, if they are enough.
    fn eligible(&self) -> Option<u32> {
        // In this form it compiles to vector code.
        let fitting = |masks: &[u32]| {
            let mut fitting = 0_u32;
            for (index, &mask) in masks.iter().enumerate() {
                let fits = has_several(mask) & (mask.count_ones() <= self.span as u32);
                fitting |= if fits { 1 << index } else { 0 };
            }
            fitting
        };
        let (first, second) = self.masks.split_at(FIRST_MASKS);
        let mut eligible = fitting(first);
        if second.iter().fold(0, |any, mask| any | mask) != 0 {
            eligible |= fitting(second) << first.len();
        }
        (eligible.count_ones() as usize >= self.size).then_some(eligible)
    }

    fn extend<T>(
        &self,
        subset: Subset,
        eligible: u32,
        wanted: usize,
        stop: &Stop<'_>,
        visit: &mut dyn FnMut(Subset) -> Option<T>,
    ) -> Option<T> {
        stop.spend(40).ok()?;
        ones(eligible).skip(wanted - 1).find_map(|index| {
            let larger = Subset {
                chosen: subset.chosen | 1 << index,
                union: subset.union | self.masks[index],
            };
            match (larger.union.count_ones() as usize, wanted) {
                (span, 1) if span == self.span => visit(larger),
                (span, 2..) if span <= self.span => self.extend(
                    larger,
                    eligible & ((1 << index) - 1),
                    wanted - 1,
                    stop,
                    visit,
                ),
                _ => None,
            }
        })
    }
}
