//! A stable sort that is quick to compile.
//!
//! The standard sorts are compiled afresh for every type and order, at some 7 KB each, and the crate
//! has a hundred. Here short lists are sorted by insertion, and all long ones share one sort of their
//! indices. That is a few times slower, so a long list in a hot loop takes the standard sort.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length the standard sorts use insertion too.
const SHORT: usize = 20;

pub(crate) trait SharedSort<T> {
    fn sort_shared_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn sort_shared_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.sort_shared_by(|a, b| key(a).cmp(&key(b)));
    }

    fn sort_shared(&mut self)
    where
        T: Ord,
    {
        self.sort_shared_by(T::cmp);
    }
}

impl<T> SharedSort<T> for [T] {
    fn sort_shared_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let partners = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            for (at, partner) in partners.into_iter().enumerate() {
                self.swap(at, partner);
            }
            return;
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for at in 0..length {
        // An item whose place is already settled was swapped away from there.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut items = Vec::from_iter((0..length).map(|at| (random.u8(..16), at)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.sort_shared_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
