//! A *selection* is the numbers that stand in a tree: those dealt, less any that are left out, after any joining.
//!
//! Joining comes first, so the rest of the search never meets it. No selection is given twice, though 1 and 11
//! join to 111 either way round, and so no expression is found twice.

use crate::arithmetic::{Problem, Rules, growth};
use crate::bits::ones;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::{collections::BTreeSet, vec::Vec};
use smallvec::SmallVec;

/// The time to make a selection, and see whether it is new.
const OFFER_NANOS: Nanos = 400;

/// In ascending order, unless the rules fix theirs.
pub(super) type Numbers = SmallVec<[i64; Problem::MAX_NUMBERS]>;

#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub numbers: Numbers,
    /// The first two numbers that were joined for it.
    pub join: Option<[i64; 2]>,
}

/// Those that use the fewest dealt numbers come first, and among them the shortest, which are quickest to search.
#[derive(Clone, Debug)]
pub(super) struct Selections {
    rules: Rules,
    dealt: Numbers,
    /// How many of those the waiting selections use.
    used: usize,
    /// The longest are first.
    waiting: Vec<Selection>,
    /// How many of the waiting have had all their joins made.
    joined: usize,
    seen: BTreeSet<Numbers>,
}

impl Selections {
    pub fn new(dealt: &[i64], rules: Rules) -> Selections {
        Selections {
            rules,
            dealt: dealt.into(),
            used: if rules.any_subset { 0 } else { dealt.len() - 1 },
            waiting: Vec::new(),
            joined: 0,
            seen: BTreeSet::new(),
        }
    }

    /// A call that is stopped has still done some of the work.
    pub fn next(&mut self, stop: &Stop<'_>) -> Result<Option<Selection>, Interrupted> {
        while self.waiting.is_empty() && self.used < self.dealt.len() {
            (self.used, self.joined) = (self.used + 1, 0);
            for places in 1..1_u16 << self.dealt.len() {
                if places.count_ones() as usize == self.used {
                    self.offer(ones(places).map(|place| self.dealt[place]).collect(), None);
                }
            }
        }
        while let Some(selection) = self.waiting.get(self.joined).cloned() {
            self.joined += 1;
            self.offer_joins(&selection);
            stop.spend(OFFER_NANOS * selection.numbers.len().pow(2) as Nanos)?;
        }
        Ok(self.waiting.pop())
    }

    fn offer_joins(&mut self, selection: &Selection) {
        let numbers = &selection.numbers;
        for left in 0..numbers.len() {
            for right in 0..numbers.len() {
                let pair = [numbers[left], numbers[right]];
                let may_meet = if self.rules.fixed_order {
                    right == left + 1
                } else {
                    right != left
                };
                if let (true, Ok(joined)) = (may_meet, self.rules.join(pair)) {
                    let mut numbers = numbers.clone();
                    numbers[left] = joined;
                    numbers.remove(right);
                    self.offer(numbers, selection.join.or(Some(pair)));
                }
            }
        }
    }

    fn offer(&mut self, mut numbers: Numbers, join: Option<[i64; 2]>) {
        if !self.rules.fixed_order {
            numbers.sort_shared();
        }
        if self.seen.insert(numbers.clone()) {
            growth::reserve(&mut self.waiting, 1);
            self.waiting.push(Selection { numbers, join });
        }
    }
}
