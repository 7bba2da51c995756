//! The iterator over a hand's solutions.

use super::search::Search;
use super::{Expr, Problem, Rules};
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
        self.solutions().next().is_some()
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
