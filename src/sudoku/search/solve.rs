//! Solving a proper puzzle: finding its solution, and proving that there is no other.

use super::verdict::Verdict;
use super::{Solutions, SolveError, batch, best_level, single};
use crate::interrupt::Stop;
use crate::sudoku::board::{ClassicCells, Grid};
use fearless_simd::Level;

impl Grid {
    /// The solution, proven to be the only one.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Rules, SolveError};
    ///
    /// let puzzle: Grid =
    ///     "000000208920004000000208071036000000000709000000000640860401000000900027209000000"
    ///         .parse()?;
    /// assert!(puzzle.solve()?.is_solved());
    /// assert_eq!(Grid::empty(&Rules::CLASSIC).solve(), Err(SolveError::MultipleSolutions));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A classic grid takes milliseconds at most. Under other rules there is no such bound, and a
    /// [`Solver`](crate::sudoku::Solver) can be stopped.
    pub fn solve(&self) -> Result<Grid, SolveError> {
        if let Some(cells) = self.as_classic() {
            return solve_classic(best_level(), cells);
        }
        self.solve_or_stop(&Stop::never())
    }

    pub(crate) fn solve_or_stop(&self, stop: &Stop<'_>) -> Result<Grid, SolveError> {
        Solutions::of_grid(self, stop)?.only(stop)
    }
}

impl Solutions {
    pub(crate) fn only(mut self, stop: &Stop<'_>) -> Result<Grid, SolveError> {
        let first = self.next_or_stop(stop)?.ok_or(SolveError::NoSolution)?;
        match self.next_or_stop(stop)? {
            None => Ok(first),
            Some(_) => Err(SolveError::MultipleSolutions),
        }
    }
}

/// The single kernel is quick to start, and the lanes are quicker once there is work for them all.
#[inline]
pub(super) fn solve_classic(level: Level, cells: &ClassicCells) -> Verdict {
    let mut verdict = Err(SolveError::NoSolution);
    if let Some(rest) = single::solve_unless_hard(level, cells, &mut verdict) {
        batch::finish_in_lanes(level, *rest, &mut verdict);
    }
    verdict
}

/// Whether a classic grid has a solution with another digit than `value` in a blank cell.
pub(crate) fn has_solution_without(cells: &ClassicCells, cell: usize, value: u8) -> bool {
    single::has_solution_without(best_level(), cells, cell, value)
}

/// True only if taking out each group of cells in turn, if it can go, leaves no easy puzzle.
pub(crate) fn carves_too_hard(solution: &ClassicCells, groups: &[impl AsRef<[u16]>]) -> bool {
    single::carves_too_hard(best_level(), solution, groups)
}
