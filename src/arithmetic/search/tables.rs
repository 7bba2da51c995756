//! The sorted distinct magnitudes of each small sub-multiset, built when first asked for.
//!
//! The descent walks the table of a split's smaller part, and asks whether the larger part makes
//! the value needed. The top two levels never get a table: it is cheaper to recurse on that one
//! value than to list them all. The level below is never the smaller part, so a Bloom filter does
//! for it.
//!
//! No question takes long. A table has at most four numbers, and under a thousand values. A filter
//! can have thirty thousand, so each question adds only some, and gets "maybe" until all are in.

use super::bloom::{BloomFilter, Natural};
use super::leaves::Leaves;
use super::up_to_four;
use crate::arithmetic::Rules;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Hand, Split, Subset};
use crate::arithmetic::operators::{BasicOp, Operators};
use crate::sort::SharedSort;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;
use smallvec::SmallVec;

/// Room for all the tables of four numbers.
const FIRST_CAPACITY: usize = 36;

/// Room for all the values of three numbers.
const FIRST_HASHES: usize = 75;

/// A question adds no further split to a filter once it has done this much work.
const FILTER_WORK: u64 = 1500;

/// The work of sorting one value into a table.
const SORTING_WORK: u64 = 3;

/// The size of the largest subsets that get a table or a filter. It covers the smaller part of any
/// split.
pub(super) fn largest_tabled(hand: &Hand) -> usize {
    match hand.all().len() {
        ..=3 => 1,
        4 => 2,
        5 => 3,
        6 | 7 => 4,
        _ => 5,
    }
}

/// `a - (b - c)` has a sum in its form, and `a / (b / c)` a product. Over magnitudes, adding a negative
/// value is a difference.
fn normal_operators(hand: &Hand, rules: Rules) -> Operators {
    let (own, has_negatives) = (rules.operators, hand.number(0) < 0 || rules.unary_minus);
    let own = own
        .with(BasicOp::Add, own.contains(BasicOp::Sub))
        .with(BasicOp::Mul, own.contains(BasicOp::Div));
    own.with(BasicOp::Sub, own.contains(BasicOp::Add) && has_negatives)
}

#[derive(Clone, Debug)]
enum Filter {
    /// The hashes of the values from each split, up to the one with this right part.
    Partial(Vec<u64>, Subset),
    Complete(BloomFilter),
}

#[derive(Clone, Debug)]
pub(super) struct Tables<N> {
    pub(super) leaves: Leaves<N>,
    pub(super) rules: Rules,
    /// Those that the normal form of a legal expression can have.
    pub(super) operators: Operators,
    largest: usize,
    /// All tables, end to end.
    values: Vec<Fraction<N>>,
    /// Where each subset's table lies in `values`, once it is built.
    spans: Vec<Option<Range<usize>>>,
    /// By subset, and empty until one is needed.
    filters: Vec<Filter>,
    /// The work that has yet to be charged, in values tried.
    work: u64,
}

impl<N: Natural> Tables<N> {
    pub(super) fn new(leaves: Leaves<N>, rules: Rules) -> Self {
        Tables {
            rules,
            operators: normal_operators(&leaves.hand, rules),
            largest: largest_tabled(&leaves.hand),
            leaves,
            values: Vec::new(),
            spans: Vec::new(),
            filters: Vec::new(),
            work: 0,
        }
    }

    /// The work done since the last call.
    pub(super) fn take_work(&mut self) -> u64 {
        mem::take(&mut self.work)
    }

    pub(super) fn value(&self, index: usize) -> &Fraction<N> {
        &self.values[index]
    }

    /// False only if the numbers of `set` cannot make `goal`.
    #[inline]
    pub(super) fn may_reach(&mut self, set: Subset, goal: &Fraction<N>) -> bool {
        if !self.rules.admit(goal) {
            return false;
        }
        let number = |position| self.leaves.at(position);
        match set.len() {
            1 => number(set.first()).compare(goal).is_eq(),
            2 => number(set.first()).combines_to(&number(set.last()), goal),
            _ => self.many_may_reach(set, goal),
        }
    }

    fn many_may_reach(&mut self, set: Subset, goal: &Fraction<N>) -> bool {
        if set.len() > self.largest {
            let reached = up_to_four::reaches(&self.leaves, set, goal);
            self.work += reached.map_or(0, |_| up_to_four::work(set.len()));
            return reached.unwrap_or(true);
        }
        if set.len() == self.largest {
            let Some(Filter::Complete(filter)) = self.filters.get(set.index()) else {
                return self
                    .extend_filter(set)
                    .is_none_or(|filter| filter.may_hold(hash(goal)));
            };
            return filter.may_hold(hash(goal));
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

    /// Adds some more splits to a filter, and gives the filter if they were the last.
    #[cold]
    fn extend_filter(&mut self, set: Subset) -> Option<&BloomFilter> {
        let empty = || Filter::Partial(Vec::new(), Subset::default());
        self.filters
            .resize_with(self.leaves.hand.all().index() + 1, empty);
        let mut filter = mem::replace(&mut self.filters[set.index()], empty());
        let enough = self.work + FILTER_WORK;
        while let Filter::Partial(hashes, done) = &mut filter {
            let Some(split) = self.leaves.hand.next_split(set, *done) else {
                filter = Filter::Complete(BloomFilter::of(hashes));
                break;
            };
            // Building the parts' tables may be all the work that this question can take.
            let parts = self.parts(split);
            if self.work >= enough {
                break;
            }
            *done = split.right;
            hashes.reserve(FIRST_HASHES.saturating_sub(hashes.len()));
            self.combine(parts, |value| hashes.push(hash(&value)));
        }
        self.filters[set.index()] = filter;
        match &self.filters[set.index()] {
            Filter::Partial(..) => None,
            Filter::Complete(filter) => Some(filter),
        }
    }

    /// The tables of a split's parts. Of a split and its mirror image, one gets empty tables.
    fn parts(&mut self, split: Split) -> [Range<usize>; 2] {
        if split.left > split.right {
            return [0..0, 0..0];
        }
        [self.span(split.left), self.span(split.right)]
    }

    /// Visits the legal values that one operation makes of two tables, with repeats.
    #[inline]
    fn combine(&mut self, [lefts, rights]: [Range<usize>; 2], mut visit: impl FnMut(Fraction<N>)) {
        self.work += (5 * lefts.len() * rights.len()) as u64;
        for left in &self.values[lefts] {
            for right in &self.values[rights.clone()] {
                // Spelt out, since a loop over the five is not unrolled.
                let mut offer = |op, value: Option<Fraction<N>>| {
                    if let Some(value) = value.filter(|_| self.operators.contains(op))
                        && self.rules.admit(&value)
                    {
                        visit(value);
                    }
                };
                let [product, sum, difference, quotient, inverse] = left.combinations(right);
                offer(BasicOp::Mul, product);
                offer(BasicOp::Add, sum);
                offer(BasicOp::Sub, difference);
                offer(BasicOp::Div, quotient);
                offer(BasicOp::Div, inverse);
            }
        }
    }

    fn build(&mut self, set: Subset) -> Range<usize> {
        let mut made = SmallVec::<[Fraction<N>; 8]>::new();
        if set.len() == 1 {
            let number = self.leaves.at(set.first());
            made.extend(self.rules.admit(&number).then_some(number));
        }
        for split in self.leaves.hand.splits(set) {
            let parts = self.parts(split);
            self.combine(parts, |value| made.push(value));
        }
        self.work += SORTING_WORK * made.len() as u64;
        match N::IS_WORD {
            true => made.sort_unstable_by(Fraction::compare),
            false => made.sort_shared_by(Fraction::compare),
        }
        made.dedup_by(|a, b| a.compare(b).is_eq());

        let span = self.values.len()..self.values.len() + made.len();
        self.values
            .reserve(FIRST_CAPACITY.saturating_sub(span.start));
        self.values.extend(made);
        self.spans.resize(self.leaves.hand.all().index() + 1, None);
        self.spans[set.index()] = Some(span.clone());
        span
    }
}

#[inline]
fn hash<N: Natural>(value: &Fraction<N>) -> u64 {
    N::hash_quotient(&value.numer, &value.denom)
}
