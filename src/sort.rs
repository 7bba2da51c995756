//! A stable sort that is quick to compile.
//!
//! The standard sorts are compiled afresh for every type and order, at some 7 KB each, and the crate
//! has a hundred. Here all lists share one sort, which knows their items only by place. That is a few
//! times slower, so a long list in a hot loop takes the standard sort.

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
        sort(self.len(), &mut |action, a, b| match action {
            Action::Compare => compare(&self[a], &self[b]),
            Action::Swap => {
                self.swap(a, b);
                Ordering::Equal
            }
        });
    }
}

/// What to do with the items at two places. One closure does both, since both borrow the items.
enum Action {
    Compare,
    Swap,
}

#[inline(never)]
fn sort(length: usize, items: &mut dyn FnMut(Action, usize, usize) -> Ordering) {
    if length <= SHORT {
        for mut at in 1..length {
            while at > 0 && items(Action::Compare, at, at - 1).is_lt() {
                items(Action::Swap, at, at - 1);
                at -= 1;
            }
        }
        return;
    }
    let mut sources = sorted_places(length, &mut |a, b| items(Action::Compare, a, b));
    for at in 0..length {
        // An item whose place is already settled was swapped away from there.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
        items(Action::Swap, at, sources[at]);
    }
}

/// The places of so many items, in the order of the items.
#[inline(never)]
pub(crate) fn sorted_places(
    length: usize,
    compare: &mut dyn FnMut(usize, usize) -> Ordering,
) -> Vec<usize> {
    let mut places = Vec::from_iter(0..length);
    places.sort_by(|&a, &b| compare(a, b));
    places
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
