//! Sorting that can be stopped.
//!
//! Quicksort's partitioning cuts a long list into pieces, each short enough to give to the standard
//! sort. The order of equal items is not kept. A list that was stopped is left in any order.

use super::fraction::{Fraction, are_close};
use super::integer::Int;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::vec::Vec;
use core::cmp::Ordering;

/// A piece has as many items as can be compared once each in this time. Sorting it takes about a
/// dozen times as long.
const PIECE_NANOS: Nanos = 25_000;

/// The pivot is the median of this many evenly spaced items.
const SAMPLES: usize = 31;

/// An order, and what it costs.
struct Sorter<'a, F> {
    compare: F,
    /// The time of one comparison.
    nanos: Nanos,
    stop: &'a Stop<'a>,
}

impl<F> Sorter<'_, F> {
    /// Sorts the items and drops repeats. `merge` sees each repeat, and then the item kept for it.
    fn sort_distinct<T: Copy>(
        &self,
        items: &mut Vec<T>,
        mut merge: impl FnMut(&mut T, &mut T),
    ) -> Result<(), Interrupted>
    where
        F: Fn(&T, &T) -> Ordering,
    {
        self.sort(items)?;
        let mut kept = items.len().min(1);
        for start in (1..items.len()).step_by(self.piece()) {
            let piece = start..items.len().min(start + self.piece());
            self.spend(piece.len())?;
            for at in piece {
                let (before, rest) = items.split_at_mut(at);
                if (self.compare)(&rest[0], &before[kept - 1]).is_eq() {
                    merge(&mut rest[0], &mut before[kept - 1]);
                } else {
                    items.swap(kept, at);
                    kept += 1;
                }
            }
        }
        items.truncate(kept);
        Ok(())
    }

    fn sort<T>(&self, mut items: &mut [T]) -> Result<(), Interrupted>
    where
        F: Fn(&T, &T) -> Ordering,
    {
        while items.len() > self.piece() {
            let mut samples: [usize; SAMPLES] =
                core::array::from_fn(|at| at * (items.len() / SAMPLES));
            samples.sort_shared_by(|&a, &b| (self.compare)(&items[a], &items[b]));
            items.swap(0, samples[SAMPLES / 2]);

            let less = self.partition(items, Ordering::is_lt)?;
            if less == 0 {
                // The pivot is the least item. All its equals go at once, however many they are.
                let equal = self.partition(items, Ordering::is_le)?;
                items = &mut items[1 + equal..];
                continue;
            }
            items.swap(0, less);
            let (low, rest) = items.split_at_mut(less);
            let high = &mut rest[1..];
            // Recursing only into the shorter side bounds the depth.
            let (shorter, longer) = if low.len() < high.len() {
                (low, high)
            } else {
                (high, low)
            };
            self.sort(shorter)?;
            items = longer;
        }
        items.sort_unstable_by(&self.compare);
        self.spend(items.len() * (items.len() + 1).ilog2() as usize)
    }

    /// The first item is the pivot. Moves right behind it those that go first, and counts them.
    fn partition<T>(
        &self,
        items: &mut [T],
        goes_first: impl Fn(Ordering) -> bool,
    ) -> Result<usize, Interrupted>
    where
        F: Fn(&T, &T) -> Ordering,
    {
        let (pivot, rest) = items.split_at_mut(1);
        let mut count = 0;
        for start in (0..rest.len()).step_by(self.piece()) {
            let piece = start..rest.len().min(start + self.piece());
            self.spend(piece.len())?;
            for at in piece {
                // Swapping every item is quicker than a branch that cannot be predicted.
                let moves = goes_first((self.compare)(&rest[at], &pivot[0]));
                rest.swap(count, at);
                count += usize::from(moves);
            }
        }
        Ok(count)
    }

    fn piece(&self) -> usize {
        SAMPLES.max((PIECE_NANOS / self.nanos) as usize)
    }

    fn spend(&self, comparisons: usize) -> Result<(), Interrupted> {
        self.stop.spend(comparisons as Nanos * self.nanos)
    }
}

/// Sorts the integers, and drops repeats.
pub(super) fn sort_distinct(items: &mut Vec<i64>, stop: &Stop<'_>) -> Result<(), Interrupted> {
    let (compare, nanos) = (i64::cmp, 1);
    Sorter {
        compare,
        nanos,
        stop,
    }
    .sort_distinct(items, |_, _| ())
}

/// A value as a float, and its index.
type Estimate = (f64, usize);

/// The estimate and the first index of each distinct value, in exact order. The estimates ascend too.
pub(super) fn distinct_values<T, N: Int>(
    values: &[(T, Fraction<N>)],
    stop: &Stop<'_>,
) -> Result<Vec<Estimate>, Interrupted> {
    let mut estimates = Vec::with_capacity(values.len());
    for (at, (_, value)) in values.iter().enumerate() {
        stop.spend(N::NANOS)?;
        estimates.push((value.estimate(), at));
    }
    sort_estimates(
        &mut estimates,
        &|a, b| values[a].1.compare(&values[b].1),
        N::NANOS,
        stop,
    )?;
    Ok(estimates)
}

/// Only close estimates need the `exact` order, so one sort serves every kind of integer.
fn sort_estimates(
    estimates: &mut Vec<Estimate>,
    exact: &dyn Fn(usize, usize) -> Ordering,
    nanos: Nanos,
    stop: &Stop<'_>,
) -> Result<(), Interrupted> {
    let compare = |a: &Estimate, b: &Estimate| match are_close(a.0, b.0) {
        true => exact(a.1, b.1),
        false => a.0.total_cmp(&b.0),
    };
    // Of equal values the first is kept, so that the answer is the same everywhere.
    let keep_first = |repeat: &mut Estimate, kept: &mut Estimate| kept.1 = kept.1.min(repeat.1);
    Sorter {
        compare,
        nanos,
        stop,
    }
    .sort_distinct(estimates, keep_first)?;
    // An estimate that is raised to that of a lesser value is no worse than that one.
    let mut greatest = f64::MIN;
    for (estimate, _) in estimates {
        greatest = greatest.max(*estimate);
        *estimate = greatest;
    }
    Ok(())
}
