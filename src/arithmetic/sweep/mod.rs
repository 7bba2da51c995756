//! Every target in a range that a hand can make, for many hands in a row.
//!
//! The values of a sub-multiset do not depend on the rest of the hand, so hands share their
//! tables. The whole hand never gets one: only its values within the range are visited.
//!
//! | Module | Job |
//! |---|---|
//! | `cache` | the tables kept, and a hand's view of them |
//! | `found` | the targets made so far |
//! | `positive` | the fast path: every operator, and positive integers that fit in a machine word |
//! | `general` | the general path: any numbers, with any of the four operators |
//!
//! Wider rules go to [`relatives`].

mod cache;
mod found;
mod general;
mod positive;

use super::hand::Hand;
use super::operators::Operators;
use super::problem::check_count;
use super::relatives::{self, Groups};
use super::{Problem, ProblemError, Rules};
use crate::interrupt::{Interrupted, Stop};
use alloc::vec::Vec;
use cache::Cache;
use core::fmt;
use core::ops::RangeInclusive;
use found::Found;
use num_bigint::BigInt;
use smallvec::SmallVec;

/// Finds all the targets that a hand can make, and keeps its tables for the next hand.
///
/// It keeps up to 128 MiB of tables, and starts afresh when a hand leaves more. While it works, a
/// hand of eight numbers can take up to 400 MB more, besides the list of targets found.
///
/// ```
/// use puzzlery::arithmetic::{Rules, Sweep};
///
/// let mut sweep = Sweep::new(Rules::COUNTDOWN);
/// assert_eq!(sweep.reachable(&[2, 6], 1..=10)?, [2, 3, 4, 6, 8]);
/// assert_eq!(sweep.reachable(&[10, 10, 25, 50, 75, 100], 100..=999)?.len(), 707);
/// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
/// ```
#[derive(Clone)]
pub struct Sweep {
    rules: Rules,
    positive: Cache<positive::Table>,
    narrow: Cache<general::Table<i128>>,
    big: Cache<general::Table<BigInt>>,
    /// For rules that are not plain. It trims itself.
    relatives: Option<Groups>,
    /// The targets of the call under way, or of the last one if it was stopped.
    targets: Vec<i64>,
}

/// The most bytes of tables kept from one hand to the next.
const KEPT_BYTES: usize = 128 << 20;

impl Sweep {
    /// A sweep with no tables yet.
    pub fn new(rules: Rules) -> Sweep {
        Sweep {
            rules,
            positive: Cache::new(),
            narrow: Cache::new(),
            big: Cache::new(),
            relatives: (!rules.are_plain()).then(|| Groups::new(rules, &[])),
            targets: Vec::new(),
        }
    }

    /// The `targets` for which `numbers` make a solvable [`Problem`], in ascending order.
    ///
    /// The answer is exact. An empty or reversed range has no targets. However wide the range,
    /// the work is bounded by the expressions that the numbers have. Eight different numbers have
    /// over a billion, so they are slow over more than a few thousand targets if fractions are
    /// allowed, and can be slow over any range if they are huge.
    ///
    /// # Errors
    ///
    /// If there are no numbers, or more than [`Problem::MAX_NUMBERS`].
    pub fn reachable(
        &mut self,
        numbers: &[i64],
        targets: RangeInclusive<i64>,
    ) -> Result<Vec<i64>, ProblemError> {
        self.sweep(numbers, targets, &Stop::never())
    }

    /// [`reachable`](Sweep::reachable), unless `stop` returns `true` first. That is asked at the
    /// start, and then about every millisecond or sooner.
    ///
    /// A sweep that was stopped gives right answers to later calls. In order to return at once, it
    /// holds on to its working memory until the next call, or until it is dropped.
    ///
    /// # Errors
    ///
    /// Those of `reachable`, and [`ProblemError::Interrupted`].
    pub fn reachable_until(
        &mut self,
        numbers: &[i64],
        targets: RangeInclusive<i64>,
        stop: impl FnMut() -> bool,
    ) -> Result<Vec<i64>, ProblemError> {
        Stop::when(stop, |stop| self.sweep(numbers, targets, stop))
    }

    fn sweep(
        &mut self,
        numbers: &[i64],
        targets: RangeInclusive<i64>,
        stop: &Stop<'_>,
    ) -> Result<Vec<i64>, ProblemError> {
        check_count(numbers.len())?;
        if targets.is_empty() {
            return Ok(Vec::new());
        } else if let Some(groups) = &mut self.relatives {
            let mut found = Found::new(*targets.start(), *targets.end(), &mut self.targets, stop);
            relatives::sweep(groups, numbers, targets, stop, &mut |target| {
                found.insert(target)
            })?;
            found.finish()?;
            return Ok(core::mem::take(&mut self.targets));
        }
        let rules = self.rules;
        let mut numbers = SmallVec::<[i64; Problem::MAX_NUMBERS]>::from_slice(numbers);
        let (mut first, last) = (*targets.start(), *targets.end());
        if !rules.any_subset && !numbers.iter().all(|&number| rules.admit_number(number)) {
            return Ok(Vec::new());
        }
        numbers.retain(|number| rules.admit_number(*number));
        if rules.are_integral() {
            first = first.max(rules.positive_integers.into());
        }
        if first > last || numbers.is_empty() {
            return Ok(Vec::new());
        }
        let hand = Hand::new(&numbers);

        // The last call may have been stopped before it could trim.
        self.trim(stop)?;
        let mut found = Found::new(first, last, &mut self.targets, stop);
        if rules.positive_integers && rules.operators == Operators::ALL && positive::fits(&hand) {
            positive::sweep(&mut self.positive, hand, rules, &mut found, stop)?;
        } else if general::fits_i128(&hand) {
            general::sweep(&mut self.narrow, hand, rules, &mut found, stop)?;
        } else {
            general::sweep(&mut self.big, hand, rules, &mut found, stop)?;
        }
        found.finish()?;
        self.trim(stop)?;
        Ok(core::mem::take(&mut self.targets))
    }

    /// Drops all tables if they take too much memory.
    fn trim(&mut self, stop: &Stop<'_>) -> Result<(), Interrupted> {
        self.drop_evicted(stop)?;
        if self.kept_bytes() > KEPT_BYTES {
            self.positive.evict();
            self.narrow.evict();
            self.big.evict();
            self.drop_evicted(stop)?;
        }
        Ok(())
    }

    fn drop_evicted(&mut self, stop: &Stop<'_>) -> Result<(), Interrupted> {
        self.positive.drop_evicted(stop)?;
        self.narrow.drop_evicted(stop)?;
        self.big.drop_evicted(stop)
    }

    fn kept_bytes(&self) -> usize {
        self.positive.bytes() + self.narrow.bytes() + self.big.bytes()
    }
}

impl fmt::Debug for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sweep")
            .field("rules", &self.rules)
            .field("kept_bytes", &self.kept_bytes())
            .finish()
    }
}
