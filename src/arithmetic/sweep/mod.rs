//! Every target in a range that a hand can make, for many hands in a row.
//!
//! The values of a sub-multiset do not depend on the rest of the hand, so hands share their
//! tables. The whole hand never gets one: only its values within the range are visited.
//!
//! | Module | Job |
//! |---|---|
//! | `cache` | the tables kept, and a hand's view of them |
//! | `found` | the targets made so far |
//! | `whole` | the fast path: positive integers that fit in a machine word |
//! | `fraction` | the general path: any numbers under any rules |
//! | `window` | intervals by which the general path skips values |

mod cache;
mod found;
mod fraction;
mod whole;
mod window;

use super::problem::check_count;
use super::{Problem, ProblemError, Rules};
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
    whole: Cache<whole::Table>,
    narrow: Cache<fraction::Table<i128>>,
    big: Cache<fraction::Table<BigInt>>,
}

/// The most bytes of tables kept from one hand to the next.
const KEPT_BYTES: usize = 128 << 20;

impl Sweep {
    /// A sweep with no tables yet.
    pub fn new(rules: Rules) -> Sweep {
        Sweep {
            rules,
            whole: Cache::new(),
            narrow: Cache::new(),
            big: Cache::new(),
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
        check_count(numbers.len())?;
        let rules = self.rules;
        let mut numbers = SmallVec::<[i64; Problem::MAX_NUMBERS]>::from_slice(numbers);
        let (mut first, last) = (*targets.start(), *targets.end());
        if rules.positive_integers {
            if !rules.any_subset && numbers.iter().any(|&number| number <= 0) {
                return Ok(Vec::new());
            }
            numbers.retain(|number| *number > 0);
            first = first.max(1);
        }
        if targets.is_empty() || first > last || numbers.is_empty() {
            return Ok(Vec::new());
        }
        numbers.sort_unstable();

        let mut found = Found::new(first, last);
        if rules.positive_integers && whole::fits(&numbers) {
            whole::sweep(&mut self.whole, &numbers, rules, &mut found);
        } else if fraction::fits_i128(&numbers) {
            fraction::sweep(&mut self.narrow, &numbers, rules, &mut found);
        } else {
            fraction::sweep(&mut self.big, &numbers, rules, &mut found);
        }
        if self.kept_bytes() > KEPT_BYTES {
            *self = Sweep::new(rules);
        }
        Ok(found.into_sorted())
    }

    fn kept_bytes(&self) -> usize {
        self.whole.bytes() + self.narrow.bytes() + self.big.bytes()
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
