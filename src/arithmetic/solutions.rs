//! Solving a problem: all its solutions, the essential ones, or the nearest miss.

use super::search::{self, Search};
use super::{Expr, Problem, Rules};
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::task::Poll;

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
        search: Search::new(&cards, 24, Rules::TWENTY_FOUR),
    }
}

impl Problem {
    /// One expression for each algebraically distinct solution, as [`solve_24`] defines them.
    /// Where the rules let numbers be left out, those with the fewest come first.
    pub fn solutions(&self) -> Solutions {
        Solutions {
            search: Search::new(self.numbers(), self.target(), self.rules()),
        }
    }

    /// Whether there is any solution. The answer is exact.
    pub fn is_solvable(&self) -> bool {
        search::decide_quickly(self.numbers(), self.target(), self.rules())
            .unwrap_or_else(|| self.solutions().next().is_some())
    }

    /// One expression for each solution that a player would call different.
    ///
    /// From any sum or product one may delete a term worth 0, a factor worth 1, or two equal
    /// numbers that cancel, so long as an added term or a numerator remains. Solutions that such
    /// deletions take to algebraically equal forms are one, transitively. Of each class this gives
    /// the first among [`solutions`](Problem::solutions).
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
        self.solutions().search.essential()
    }

    /// A legal expression whose value is nearest to the target and, of those, one with the fewest
    /// numbers. It is a solution if there is one, and may be worth a fraction if the rules allow.
    ///
    /// `None` means that no expression is legal: the rules ask for positive integers, and a number
    /// that must be used is not one.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Problem, Rational, Rules};
    ///
    /// let problem = Problem::new(&[2, 5, 100], 204)?.with_rules(Rules::COUNTDOWN);
    /// assert_eq!(problem.closest().unwrap().eval()?, Rational::from_integer(205.into()));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn closest(&self) -> Option<Expr> {
        let nearest = || search::nearest(self.numbers(), self.target(), self.rules());
        self.solutions().next().or_else(nearest)
    }
}

/// The algebraically distinct solutions of a hand, found on demand.
///
/// The order is the same on every platform, but may change between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Solutions {
    search: Search,
}

impl Solutions {
    /// Like [`next`](Iterator::next), but gives up with `Pending` once about `work` values have
    /// been tried. The next call goes on from there, and any `work` above zero makes progress.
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
        self.search.next_within(work)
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
