//! Some numbers, a target and the rules. A problem always holds one to eight numbers.

use super::Rules;
use crate::Interrupted;
use crate::display::displayed_as;
use crate::sort::SharedSort;
use smallvec::SmallVec;

/// Some numbers to combine, a target to make, and the [`Rules`] to make it by.
///
/// ```
/// use puzzlery::arithmetic::{Problem, Rules};
///
/// let problem = Problem::new(&[1, 3, 7, 10, 25, 50], 765)?.with_rules(Rules::COUNTDOWN);
/// assert_eq!(problem.solutions().count(), 22);
/// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    numbers: SmallVec<[i64; Problem::MAX_NUMBERS]>,
    target: i64,
    rules: Rules,
}

/// Why some numbers do not make a [`Problem`], or a [`Sweep`](super::Sweep) of them has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemError {
    /// There is nothing to combine.
    NoNumbers,
    /// There are more than [`Problem::MAX_NUMBERS`].
    TooManyNumbers {
        /// How many were given.
        found: usize,
    },
    /// The caller stopped [`Sweep::reachable_until`](super::Sweep::reachable_until).
    Interrupted,
}

impl core::error::Error for ProblemError {}

displayed_as! { ProblemError:
    Self::NoNumbers => ("a problem needs at least one number"),
    Self::TooManyNumbers { found } => ("a problem takes at most {} numbers, found {found}", Problem::MAX_NUMBERS),
    Self::Interrupted => ("{Interrupted}"),
}

impl From<Interrupted> for ProblemError {
    fn from(_: Interrupted) -> ProblemError {
        ProblemError::Interrupted
    }
}

impl Problem {
    /// The most numbers in a problem. Each further one multiplies the work by about fifty.
    pub const MAX_NUMBERS: usize = 8;

    /// A problem under [`Rules::TWENTY_FOUR`].
    #[inline]
    pub fn new(numbers: &[i64], target: i64) -> Result<Problem, ProblemError> {
        check_count(numbers.len())?;
        Ok(Problem {
            numbers: SmallVec::from_slice(numbers),
            target,
            rules: Rules::TWENTY_FOUR,
        })
    }

    /// Sets the rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Problem {
        Problem { rules, ..self }
    }

    /// The same problem with its numbers in ascending order, which is equal for any order of them.
    /// Where the rules fix the order, another would be another problem, so it stays.
    #[must_use]
    pub fn sorted(&self) -> Problem {
        let mut sorted = self.clone();
        if !self.rules.fixed_order {
            sorted.numbers.sort_shared();
        }
        sorted
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    /// The value to make.
    pub fn target(&self) -> i64 {
        self.target
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }
}

pub(super) fn check_count(found: usize) -> Result<(), ProblemError> {
    match found {
        0 => Err(ProblemError::NoNumbers),
        1..=Problem::MAX_NUMBERS => Ok(()),
        _ => Err(ProblemError::TooManyNumbers { found }),
    }
}
