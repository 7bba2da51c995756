//! Options for the long calls. The work itself is that of `Grid`'s methods, in `search` and `logic`.

#[cfg(feature = "logic")]
mod logic;

use super::board::{Cell, Grid, PencilMarks};
use super::search::{SolveError, solve_batch, solve_batch_or_stop};
use crate::interrupt::{Interrupted, Stop};
use alloc::{sync::Arc, vec::Vec};
use core::fmt;

/// The long calls of [`Grid`], with a strategy or a way to stop them. With nothing set, each
/// method gives what `Grid`'s of that name gives.
///
/// ```
/// use puzzlery::sudoku::{Grid, Rules, Solver};
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let solver = Solver::new().until(move || Instant::now() >= deadline);
/// let empty = Grid::empty(&Rules::CLASSIC.with_diagonals());
/// assert_eq!(solver.count_solutions(&empty, u64::MAX), Err(puzzlery::Interrupted));
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    #[cfg(feature = "logic")]
    strategy: Option<super::logic::Strategy>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Solver {
    /// A solver that never stops early, and leaves each method its own strategy.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Makes each call give up once `stop` returns `true`, in place of any earlier `stop`.
    ///
    /// It is asked when a call starts, and then every millisecond or sooner in an optimised build.
    /// A stopped call always ends in an `Interrupted` error, never in another answer.
    pub fn until(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Solver {
        self.stop = Some(Arc::new(stop));
        self
    }

    /// As [`Grid::solve`].
    ///
    /// # Errors
    ///
    /// If the grid has no solution or several, or the call is stopped.
    pub fn solve(&self, grid: &Grid) -> Result<Grid, SolveError> {
        match &self.stop {
            Some(stop) => Stop::when(&**stop, |stop| grid.solve_or_stop(stop)),
            None => grid.solve(),
        }
    }

    /// As [`solve_batch`].
    ///
    /// # Errors
    ///
    /// If the call is stopped. No grid then has a result.
    pub fn solve_batch(
        &self,
        grids: &[Grid],
    ) -> Result<Vec<Result<Grid, SolveError>>, Interrupted> {
        match &self.stop {
            Some(stop) => Stop::when(&**stop, |stop| solve_batch_or_stop(grids, stop)),
            None => Ok(solve_batch(grids)),
        }
    }

    /// As [`Grid::count_solutions`].
    ///
    /// # Errors
    ///
    /// If the call is stopped.
    pub fn count_solutions(&self, grid: &Grid, limit: u64) -> Result<u64, Interrupted> {
        self.run(|stop| grid.count_or_stop(limit, stop))
    }

    /// The givens, and in each other cell the digits that it holds in some solution.
    ///
    /// # Errors
    ///
    /// If the grid has no solution, or the call is stopped.
    pub fn true_candidates(&self, grid: &Grid) -> Result<PencilMarks, SolveError> {
        self.run(|stop| PencilMarks::from(grid).true_candidates(stop))
    }

    /// The givens without any one of which the puzzle still has one solution, in reading order.
    ///
    /// # Errors
    ///
    /// If the puzzle has no solution or several, or the call is stopped.
    pub fn redundant_clues(&self, puzzle: &Grid) -> Result<Vec<Cell>, SolveError> {
        self.run(|stop| puzzle.redundant_clues(stop))
    }

    /// For a grid with no solution, the givens without any one of which it has some, in reading
    /// order. One mistyped given is always among them. A grid that has a solution has no suspects.
    ///
    /// ```
    /// use puzzlery::sudoku::{Cell, Grid, Solver};
    ///
    /// let mistyped: Grid =
    ///     "280000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// assert!(Solver::new().suspect_clues(&mistyped)?.contains(&Cell::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the call is stopped.
    pub fn suspect_clues(&self, grid: &Grid) -> Result<Vec<Cell>, Interrupted> {
        self.run(|stop| grid.suspect_clues(stop))
    }

    fn run<T, E: From<Interrupted>>(
        &self,
        work: impl FnOnce(&Stop<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        Stop::when(|| self.stop.as_ref().is_some_and(|stop| stop()), work)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        #[cfg(feature = "logic")]
        fields.field("strategy", &self.strategy);
        fields
            .field("can_be_stopped", &self.stop.is_some())
            .finish()
    }
}
