//! The lazy iterator over solutions.

use super::{best_level, sweep};
use crate::sudoku::board::{Grid, PencilMarks};
use core::iter::FusedIterator;
use core::task::Poll;

/// Every solution of a puzzle, each exactly once, found on demand.
///
/// The order is the same on every processor, but may change between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions(sweep::Search);

impl Solutions {
    /// Like `next`, but gives [`Poll::Pending`] once about `work` guesses are spent. The next call
    /// goes on from there. Every call makes progress, even with no work allowed.
    ///
    /// ```
    /// use core::task::Poll;
    /// use puzzlery::sudoku::{Grid, Rules};
    ///
    /// let mut solutions = Grid::empty(&Rules::CLASSIC).solve_all_backtracking();
    /// let first = loop {
    ///     match solutions.next_within(10) {
    ///         Poll::Ready(solution) => break solution,
    ///         Poll::Pending => { /* draw a frame, or check for a cancel */ }
    ///     }
    /// };
    /// assert!(first.is_some_and(|grid| grid.is_solved()));
    /// ```
    pub fn next_within(&mut self, work: u64) -> Poll<Option<Grid>> {
        let found = self.0.next_within(work);
        found.map(|cells| cells.map(Grid::classic))
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        loop {
            if let Poll::Ready(solution) = self.next_within(u64::MAX) {
                return solution;
            }
        }
    }
}

impl FusedIterator for Solutions {}

impl Grid {
    /// Every solution, by guessing where deduction stops.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Rules};
    ///
    /// let some: Vec<Grid> = Grid::empty(&Rules::CLASSIC).solve_all_backtracking().take(3).collect();
    /// assert!(some.iter().all(Grid::is_solved));
    /// ```
    pub fn solve_all_backtracking(&self) -> Solutions {
        Solutions(sweep::Search::of_cells(best_level(), self.as_classic()))
    }
}

impl PencilMarks {
    /// Every solution that keeps the placed digits and takes a candidate in each other cell.
    pub fn solve_all_backtracking(&self) -> Solutions {
        Solutions(sweep::Search::of_sets(best_level(), self.sets()))
    }
}
