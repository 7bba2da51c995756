//! The lazy iterator over solutions.

use super::{best_level, single};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::sudoku::board::{Grid, PencilMarks, Searcher};
use alloc::boxed::Box;
use core::iter::FusedIterator;
use core::task::Poll;

/// Every solution of a puzzle, each exactly once, found on demand.
///
/// The order is the same on every processor, but may change between releases.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions(Engine);

#[derive(Clone, Debug)]
enum Engine {
    Classic(single::Search),
    General(Box<dyn Searcher>),
}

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
    #[inline]
    pub fn next_within(&mut self, work: u64) -> Poll<Option<Grid>> {
        match &mut self.0 {
            Engine::Classic(search) => search
                .next_within(work)
                .map(|cells| cells.map(Grid::classic)),
            Engine::General(search) => uninterrupted(|stop| search.next_within(work, stop)),
        }
    }

    pub(crate) fn of_grid(grid: &Grid, stop: &Stop<'_>) -> Result<Solutions, Interrupted> {
        Ok(Solutions(match grid.as_classic() {
            Some(cells) => Engine::Classic(single::Search::of_cells(best_level(), cells)),
            None => Engine::General(grid.rules().searcher(grid.to_sets(), stop)?),
        }))
    }

    pub(crate) fn of_marks(marks: &PencilMarks, stop: &Stop<'_>) -> Result<Solutions, Interrupted> {
        let (rules, sets) = (marks.rules(), marks.sets());
        Ok(Solutions(match rules.is_classic() {
            true => Engine::Classic(single::Search::of_sets(best_level(), sets)),
            false => Engine::General(rules.searcher(sets.to_vec(), stop)?),
        }))
    }

    /// `next_within`, where even one guess can be too long to wait for. A search that was stopped
    /// must not go on.
    pub(crate) fn next_within_or_stop(
        &mut self,
        work: u64,
        stop: &Stop<'_>,
    ) -> Result<Poll<Option<Grid>>, Interrupted> {
        match &mut self.0 {
            Engine::Classic(_) => Ok(self.next_within(work)),
            Engine::General(search) => search.next_within(work, stop),
        }
    }

    pub(super) fn next_or_stop(&mut self, stop: &Stop<'_>) -> Result<Option<Grid>, Interrupted> {
        match &mut self.0 {
            Engine::Classic(search) => Ok(search.next_or_stop(stop)?.map(Grid::classic)),
            Engine::General(search) => loop {
                if let Poll::Ready(solution) = search.next_within(u64::MAX, stop)? {
                    return Ok(solution);
                }
            },
        }
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        if let Engine::Classic(search) = &mut self.0
            && let Some(cells) = search.next_listed()
        {
            return Some(Grid::classic(cells));
        }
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
        uninterrupted(|stop| Solutions::of_grid(self, stop))
    }
}

impl PencilMarks {
    /// Every solution that keeps the placed digits and takes a candidate in each other cell.
    ///
    /// ```
    /// # use puzzlery::sudoku::{PencilMarks, Rules};
    /// let marks = PencilMarks::parse(&Rules::boxes(2, 2)?, "12 12 3 4  3 4 12 12  12 12 4 3  4 3 12 12")?;
    /// assert_eq!(marks.solve_all_backtracking().count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_all_backtracking(&self) -> Solutions {
        uninterrupted(|stop| Solutions::of_marks(self, stop))
    }
}
