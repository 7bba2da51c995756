//! The sorted distinct magnitudes of each small sub-multiset, built when first asked for.
//!
//! The descent walks the table of a split's smaller part, and asks whether the larger part makes
//! the value needed. The top two levels never get a table: it is cheaper to recurse on that one
//! value than to list them all. So no table holds more than some thousands of values.

use super::few;
use super::hand::{Hand, Subset};
use super::magnitude::{Magnitude, Natural};
use super::sketch::{self, Sketch};
use crate::arithmetic::rules::Rules;
use alloc::vec::Vec;
use core::ops::Range;
use smallvec::SmallVec;

/// Room for all the tables of four numbers.
const FIRST_CAPACITY: usize = 36;

/// The size of the largest subsets that get a table. It covers the smaller part of any split.
pub(super) fn largest_tabled(hand: &Hand) -> usize {
    match hand.all().len() {
        ..=3 => 1,
        4 => 2,
        5 => 3,
        6 | 7 => 4,
        _ => 5,
    }
}

/// A bound on every integer of the search, or `None` if it passes 128 bits.
///
/// A number `n` has weight `|n| + 1`. Checking a needed value involves the target and each number
/// once. Sorting a table compares two values of the same numbers, which involves them twice.
pub(super) fn integer_bound(hand: &Hand, target: i64) -> Option<u128> {
    let weight = |number: i64| u128::from(number.unsigned_abs()) + 1;
    let product = |weights: &[u128]| {
        weights
            .iter()
            .try_fold(1, |all: u128, &w| all.checked_mul(w))
    };
    let mut weights: SmallVec<[u128; 8]> = hand.numbers(hand.all()).map(weight).collect();
    weights.sort_unstable_by(|a, b| b.cmp(a));
    let checking = product(&weights)?.checked_mul(weight(target))?;
    let sorting = product(&weights[..largest_tabled(hand)])?.checked_pow(2)?;
    Some(checking.max(sorting))
}

#[derive(Clone, Debug)]
pub(super) struct Tables<N> {
    hand: Hand,
    rules: Rules,
    largest: usize,
    /// All tables, end to end.
    values: Vec<Magnitude<N>>,
    /// Where each subset's table lies in `values`, once it is built.
    spans: Vec<Option<Range<usize>>>,
    /// Whether the largest subsets get a sketch instead. They are never the smaller part.
    sketching: bool,
    sketches: Vec<Option<Sketch>>,
    /// How many values have gone into sketches.
    sketched: usize,
}

impl<N: Natural> Tables<N> {
    pub(super) fn new(hand: Hand, target: i64, rules: Rules) -> Self {
        let largest = largest_tabled(&hand);
        Tables {
            hand,
            rules,
            largest,
            values: Vec::new(),
            spans: Vec::new(),
            sketching: largest > hand.all().len() / 2
                && integer_bound(&hand, target).is_some_and(|bound| bound < sketch::LIMIT),
            sketches: Vec::new(),
            sketched: 0,
        }
    }

    /// How many values have been tabled so far.
    pub(super) fn size(&self) -> usize {
        self.values.len() + self.sketched
    }

    pub(super) fn value(&self, index: usize) -> &Magnitude<N> {
        &self.values[index]
    }

    /// False only if the numbers of `set` cannot make `goal`.
    #[inline]
    pub(super) fn may_reach(&mut self, set: Subset, goal: &Magnitude<N>) -> bool {
        if self.rules.positive_integers && !goal.is_positive_integer() {
            return false;
        }
        let number = |position| Magnitude::of(self.hand.number(position));
        match set.len() {
            1 => number(set.first()).compare(goal).is_eq(),
            2 => number(set.first()).combines_to(&number(set.last()), goal),
            _ => self.many_may_reach(set, goal),
        }
    }

    fn many_may_reach(&mut self, set: Subset, goal: &Magnitude<N>) -> bool {
        if set.len() > self.largest {
            return few::reaches(&self.hand, set, goal).unwrap_or(true);
        }
        if self.sketching && set.len() == self.largest {
            return self.sketch(set).may_hold(goal);
        }
        let span = self.span(set);
        self.values[span]
            .binary_search_by(|value| value.compare(goal))
            .is_ok()
    }

    /// The indices of the values that the numbers of `set` make.
    #[inline]
    pub(super) fn span(&mut self, set: Subset) -> Range<usize> {
        match self.spans.get(set.index()) {
            Some(Some(span)) => span.clone(),
            _ => self.build(set),
        }
    }

    fn sketch(&mut self, set: Subset) -> &Sketch {
        self.sketches.resize(self.hand.all().index() + 1, None);
        let sketch = self.sketches[set.index()].take().unwrap_or_else(|| {
            let made = self.combine(set);
            self.sketched += made.len();
            Sketch::of(&made)
        });
        self.sketches[set.index()].insert(sketch)
    }

    /// The values that the numbers of `set` make, in no order and with repeats.
    fn combine(&mut self, set: Subset) -> SmallVec<[Magnitude<N>; 8]> {
        let mut made = SmallVec::<[Magnitude<N>; 8]>::new();
        if set.len() == 1 {
            made.push(Magnitude::of(self.hand.number(set.first())));
        }
        for split in self
            .hand
            .splits(set)
            .filter(|split| split.left <= split.right)
        {
            let (lefts, rights) = (self.span(split.left), self.span(split.right));
            made.reserve(5 * lefts.len() * rights.len());
            for left in &self.values[lefts] {
                for right in &self.values[rights.clone()] {
                    made.extend(left.combinations(right).into_iter().flatten());
                }
            }
        }
        if self.rules.positive_integers {
            made.retain(|value| value.is_positive_integer());
        }
        made
    }

    fn build(&mut self, set: Subset) -> Range<usize> {
        let mut made = self.combine(set);
        made.sort_unstable_by(Magnitude::compare);
        made.dedup_by(|a, b| a.compare(b).is_eq());

        let span = self.values.len()..self.values.len() + made.len();
        self.values
            .reserve(FIRST_CAPACITY.saturating_sub(span.start));
        self.values.extend(made);
        self.spans.resize(self.hand.all().index() + 1, None);
        self.spans[set.index()] = Some(span.clone());
        span
    }
}
