//! The numbers of a problem, and their sub-multisets.
//!
//! The numbers are sorted, and a subset is a set of positions. Of equal numbers a subset always
//! holds the first ones, so each sub-multiset has exactly one bit pattern.

use super::fraction::weight;
use crate::bits::ones;
use crate::sort::SharedSort;
use core::iter;

/// The most numbers that a hand holds.
pub(super) const MAX_NUMBERS: usize = 8;

/// A sub-multiset of a hand. One that holds a larger number is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Subset(u8);

/// The size and the last position of each subset. The descent asks at every step, and baseline x86-64 has no quick
/// instruction for either.
const SIZES_AND_LASTS: [[u8; 2]; 256] = {
    let (mut table, mut bits) = ([[0; 2]; 256], 1);
    while bits < table.len() {
        table[bits] = [bits.count_ones() as u8, bits.ilog2() as u8];
        bits += 1;
    }
    table
};

impl Subset {
    pub(super) fn len(self) -> usize {
        SIZES_AND_LASTS[self.index()][0].into()
    }

    /// The position of the largest number.
    pub(super) fn last(self) -> usize {
        // The remainder changes nothing, but spares its users a check of bounds.
        usize::from(SIZES_AND_LASTS[self.index()][1]) % MAX_NUMBERS
    }

    /// A dense index, at most that of the whole hand.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The position of the smallest number.
    pub(super) fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }
}

/// A subset cut into two parts, neither empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Split {
    pub(super) left: Subset,
    pub(super) right: Subset,
}

/// One to eight numbers, in ascending order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    numbers: [i64; MAX_NUMBERS],
    all: Subset,
    /// The positions whose number equals the one before.
    repeats: u8,
}

impl Hand {
    pub(super) fn new(given: &[i64]) -> Hand {
        let mut numbers = [0; MAX_NUMBERS];
        let sorted = &mut numbers[..given.len()];
        sorted.copy_from_slice(given);
        sorted.sort_shared();
        let repeats = (1..given.len())
            .filter(|&position| sorted[position] == sorted[position - 1])
            .fold(0, |bits, position| bits | 1 << position);
        Hand {
            numbers,
            all: Subset(u8::MAX >> (MAX_NUMBERS - given.len())),
            repeats,
        }
    }

    pub(super) fn all(&self) -> Subset {
        self.all
    }

    pub(super) fn number(&self, position: usize) -> i64 {
        self.numbers[position]
    }

    pub(super) fn numbers(&self, set: Subset) -> impl Iterator<Item = i64> {
        ones(set.0).map(|position| self.number(position))
    }

    /// The weights of the numbers, the greatest first. They come off the two ends.
    pub(super) fn weights(&self) -> impl Iterator<Item = u128> + Clone {
        let mut rest = &self.numbers[..self.all.len()];
        iter::from_fn(
            move || match rest.first()?.unsigned_abs() > rest.last()?.unsigned_abs() {
                true => rest.split_off_first().copied(),
                false => rest.split_off_last().copied(),
            },
        )
        .map(weight)
    }

    /// Whether `part` holds a number as large as any in `set`.
    pub(super) fn has_largest(&self, part: Subset, set: Subset) -> bool {
        self.number(part.last()) == self.number(set.last())
    }

    /// The split of `set` that follows the one whose right part is `previous`. The first split
    /// follows the empty subset.
    #[inline]
    pub(super) fn next_split(&self, set: Subset, previous: Subset) -> Option<Split> {
        let mut right = previous.0;
        loop {
            right = right.wrapping_sub(set.0) & set.0;
            if right == set.0 {
                return None;
            }
            if self.skips_equal(right) == 0 {
                return Some(Split {
                    left: self.canonical(set.0 ^ right),
                    right: Subset(right),
                });
            }
        }
    }

    pub(super) fn splits(self, set: Subset) -> impl Iterator<Item = Split> {
        let first = self.next_split(set, Subset::default());
        iter::successors(first, move |split| self.next_split(set, split.right))
    }

    /// Each way to cut `set` in two, the larger part first.
    pub(super) fn parts(self, set: Subset) -> impl Iterator<Item = (Subset, Subset)> {
        let parts = self.splits(set).map(|split| (split.left, split.right));
        parts.filter(|&(a, b)| (a.len(), a) >= (b.len(), b))
    }

    /// Every subset, the smallest first.
    pub(super) fn subsets(self) -> impl Iterator<Item = Subset> {
        self.usable(true)
    }

    /// The subsets that a solution may use, the smallest first.
    pub(super) fn usable(self, any_subset: bool) -> impl Iterator<Item = Subset> {
        let first = self.first_usable(any_subset);
        iter::successors(Some(first), move |&set| self.next_by_size(set))
    }

    pub(super) fn first_usable(&self, any_subset: bool) -> Subset {
        if any_subset { Subset(1) } else { self.all }
    }

    /// The subset after `set`, when they are ordered by size first.
    pub(super) fn next_by_size(&self, set: Subset) -> Option<Subset> {
        if set == self.all {
            return None;
        }
        let same_size = (set.0 + 1..=self.all.0)
            .map(Subset)
            .find(|next| next.len() == set.len() && self.skips_equal(next.0) == 0);
        same_size.or(Some(Subset(u8::MAX >> (MAX_NUMBERS - set.len() - 1))))
    }

    /// The positions taken although the equal number before them is not.
    fn skips_equal(&self, bits: u8) -> u8 {
        bits & self.repeats & !(bits << 1)
    }

    /// The same numbers, with the first of any equal ones taken.
    fn canonical(&self, mut bits: u8) -> Subset {
        loop {
            match self.skips_equal(bits) {
                0 => return Subset(bits),
                skipping => bits ^= skipping | skipping >> 1,
            }
        }
    }
}
