//! Solving a problem: all its solutions, the essential ones, or the nearest miss.

use super::search::{self, Search};
use super::{Expr, Problem, Rules, relatives};
use crate::interrupt::{Interrupted, Nanos, Stop, uninterrupted};
use alloc::{boxed::Box, vec::Vec};
use core::iter::FusedIterator;
use core::task::Poll;

/// The time to set up a search, or to decide four small numbers without one.
const SETUP_NANOS: Nanos = 500;

/// Finds every way to make 24 from the four cards, each used once, with `+ - * /` and brackets.
///
/// Values on the way may be fractions or negative. There is no unary minus, but any `i64` is a
/// card. The order of the cards does not matter.
///
/// It yields one expression for each *algebraically distinct* solution. Give each card its own
/// variable: two solutions are one if they are the same function, after any swap of equal cards.
/// So `(a - b) * (c - d)` and `(b - a) * (d - c)` count once, while `x * 1` and `x / 1` count
/// twice.
///
/// ```
/// use puzzlery::solve_24;
///
/// let solutions: Vec<String> = solve_24([1, 2, 1, 7]).map(|e| e.to_string()).collect();
/// assert_eq!(solutions, ["(1 + 2) * (1 + 7)"]);
/// assert_eq!(solve_24([1, 1, 1, 1]).next(), None);
/// ```
pub fn solve_24(cards: [i64; 4]) -> Solutions {
    Solutions {
        search: AnySearch::Plain(Search::new(&cards, 24, Rules::TWENTY_FOUR)),
    }
}

impl Problem {
    /// One expression for each algebraically distinct solution, as [`solve_24`] defines them.
    /// Where the rules let numbers be left out, those with the fewest come first.
    ///
    /// With powers, factorials, roots, concatenation or a fixed order, two solutions are distinct if they are
    /// written differently, by more than the order of the two operands of a `+` or `*`. A unary operator that
    /// changes nothing, as in `√1`, and a minus on a minus are left out.
    pub fn solutions(&self) -> Solutions {
        let (numbers, target, rules) = (self.numbers(), self.target(), self.rules());
        let search = match rules.are_plain() {
            true => AnySearch::Plain(Search::new(numbers, target, rules)),
            false => {
                AnySearch::Relatives(relatives::Search::new(numbers, &[], target, rules).into())
            }
        };
        Solutions { search }
    }

    /// Whether there is any solution. The answer is exact.
    pub fn is_solvable(&self) -> bool {
        uninterrupted(|stop| self.decide(stop))
    }

    /// [`is_solvable`](Problem::is_solvable), unless `stop` returns `true` first. That is asked at
    /// the start, and then every few milliseconds or sooner.
    pub fn is_solvable_until(&self, stop: impl FnMut() -> bool) -> Result<bool, Interrupted> {
        Stop::when(stop, |stop| self.decide(stop))
    }

    pub(super) fn decide(&self, stop: &Stop<'_>) -> Result<bool, Interrupted> {
        stop.spend(SETUP_NANOS)?;
        match search::decide_quickly(self.numbers(), self.target(), self.rules()) {
            Some(solvable) => Ok(solvable),
            None => Ok(self.solutions().next_until(stop)?.is_some()),
        }
    }

    /// The solution that a person would give: one of the least [`effort`](Expr::effort), however it is
    /// bracketed. It may go through every solution, of which seven or eight numbers can have millions.
    ///
    /// ```
    /// use puzzlery::arithmetic::Problem;
    ///
    /// let simplest = Problem::new(&[1, 3, 4, 8], 24)?.simplest().unwrap();
    /// assert_eq!(simplest.to_string(), "(1 + 3) * 4 + 8");
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    pub fn simplest(&self) -> Option<Expr> {
        uninterrupted(|stop| self.find_simplest(stop))
    }

    /// [`simplest`](Problem::simplest), unless `stop` returns `true` first. That is asked at the
    /// start, and then every few milliseconds or sooner.
    pub fn simplest_until(&self, stop: impl FnMut() -> bool) -> Result<Option<Expr>, Interrupted> {
        Stop::when(stop, |stop| self.find_simplest(stop))
    }

    pub(super) fn find_simplest(&self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        stop.spend(SETUP_NANOS)?;
        match search::decide_quickly(self.numbers(), self.target(), self.rules()) {
            Some(false) => Ok(None),
            _ => match &mut self.solutions().search {
                AnySearch::Plain(search) => search.simplest(stop),
                AnySearch::Relatives(search) => {
                    Ok(search.simplest(stop)?.map(|simplest| simplest.expr))
                }
            },
        }
    }

    /// One expression for each solution that a player would call different.
    ///
    /// From any sum or product one may delete a term worth 0, a factor worth 1, or two equal
    /// numbers that cancel, so long as an added term or a numerator remains. Solutions that such
    /// deletions take to algebraically equal forms are one, transitively. Of each class this gives
    /// the first among [`solutions`](Problem::solutions).
    ///
    /// With powers, factorials, roots, concatenation or a fixed order, the classes are finer. Two solutions are
    /// one only if, after all such deletions, they differ in the order and brackets of their sums and products.
    ///
    /// It goes through every solution, and its memory grows with the answer. Seven or eight
    /// numbers can have millions, above all for a target of zero.
    ///
    /// ```
    /// use puzzlery::arithmetic::Problem;
    ///
    /// let problem = Problem::new(&[1, 4, 6], 24)?;
    /// assert_eq!(problem.solutions().count(), 2); // 4 * 6 * 1 and 4 * 6 / 1
    /// assert_eq!(problem.essential_solutions().len(), 1);
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    pub fn essential_solutions(&self) -> Vec<Expr> {
        uninterrupted(|stop| self.solutions().essential(stop))
    }

    /// [`essential_solutions`](Problem::essential_solutions), unless `stop` returns `true` first.
    /// That is asked at the start, and then every few milliseconds or sooner.
    ///
    /// A call that is stopped must free what it has gathered. That takes over 10 ms once it has seen
    /// about a million solutions, or has written out about 40,000 of them, which it does last.
    pub fn essential_solutions_until(
        &self,
        stop: impl FnMut() -> bool,
    ) -> Result<Vec<Expr>, Interrupted> {
        Stop::when(stop, |stop| self.solutions().essential(stop))
    }

    /// A legal expression whose value is nearest to the target and, of those, one with the fewest
    /// numbers. It is a solution if there is one, and may be worth a fraction if the rules allow.
    ///
    /// `None` means that no expression is legal, as when the rules ask for positive integers and a
    /// number that must be used is not one.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Problem, Rational, Rules};
    ///
    /// let problem = Problem::new(&[2, 5, 100], 204)?.with_rules(Rules::COUNTDOWN);
    /// assert_eq!(problem.closest().unwrap().eval()?, Rational::from_integer(205.into()));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn closest(&self) -> Option<Expr> {
        uninterrupted(|stop| self.find_closest(stop))
    }

    /// [`closest`](Problem::closest), unless `stop` returns `true` first. That is asked at the
    /// start, and then every few milliseconds or sooner. A stopped call gives no best so far.
    ///
    /// ```
    /// use puzzlery::arithmetic::Problem;
    /// use std::time::{Duration, Instant};
    ///
    /// let problem = Problem::new(&[11, 23, 137, 541, 839, 1223, 1583, 1999], i64::MAX)?;
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// match problem.closest_until(|| Instant::now() > deadline) {
    ///     Ok(closest) => println!("{closest:?}"),
    ///     Err(puzzlery::Interrupted) => println!("out of time"),
    /// }
    /// # Ok::<(), puzzlery::arithmetic::ProblemError>(())
    /// ```
    pub fn closest_until(&self, stop: impl FnMut() -> bool) -> Result<Option<Expr>, Interrupted> {
        Stop::when(stop, |stop| self.find_closest(stop))
    }

    fn find_closest(&self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        if let Some(solution) = self.solutions().next_until(stop)? {
            return Ok(Some(solution));
        }
        let closest = if self.rules().are_plain() {
            search::closest
        } else {
            relatives::closest
        };
        closest(self.numbers(), self.target(), self.rules(), stop)
    }
}

/// The distinct solutions of a hand, found on demand.
///
/// The order is the same on every platform, but may change between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Solutions {
    search: AnySearch,
}

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "the plain game must not wait for an allocation"
)]
enum AnySearch {
    Plain(Search),
    Relatives(Box<relatives::Search>),
}

impl Solutions {
    /// Like [`next`](Iterator::next), but gives up with `Pending` once about `work` values have
    /// been tried. The next call goes on from there, and any `work` above zero makes progress.
    /// Building tables counts as work too, so a call with little `work` takes a few milliseconds at
    /// most.
    ///
    /// ```
    /// use core::task::Poll;
    ///
    /// let mut solutions = puzzlery::solve_24([3, 3, 8, 8]);
    /// let first = loop {
    ///     match solutions.next_within(10) {
    ///         Poll::Ready(found) => break found,
    ///         Poll::Pending => { /* draw a frame, check a clock */ }
    ///     }
    /// };
    /// assert_eq!(first.unwrap().to_string(), "8 / (3 - 8 / 3)");
    /// ```
    pub fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        match &mut self.search {
            AnySearch::Plain(search) => search.next_within(work),
            AnySearch::Relatives(search) => search.next_within(work),
        }
    }

    fn next_until(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        match &mut self.search {
            AnySearch::Plain(search) => search.next_until(stop),
            AnySearch::Relatives(search) => search.next_until(stop),
        }
    }

    fn essential(&mut self, stop: &Stop<'_>) -> Result<Vec<Expr>, Interrupted> {
        match &mut self.search {
            AnySearch::Plain(search) => search.essential(stop),
            AnySearch::Relatives(search) => search.essential(stop),
        }
    }
}

impl Iterator for Solutions {
    type Item = Expr;

    fn next(&mut self) -> Option<Expr> {
        loop {
            if let Poll::Ready(found) = self.next_within(u64::MAX) {
                return found;
            }
        }
    }
}

impl FusedIterator for Solutions {}
