//! The kernel for many classic grids, which runs one puzzle in each lane of a vector.
//!
//! A *board* is a set of candidates for each cell. Each lane has a current one, and a stack of those
//! still untried. A round turns the sixteen current boards on their side into 81 vectors, one a cell,
//! narrows them all at once, and turns them back. Then each lane guesses, backs up, or takes the next
//! puzzle. In a [`pool`], the lanes share one hard puzzle instead.
//!
//! Code that is generic over `Simd` is inlined or calls `vectorize`, as in the single kernel.

mod board;
mod choose;
mod lanes;
mod narrow;
mod pool;
mod round;
mod sets;
mod transpose;

use super::{SolveError, best_level};
use crate::sudoku::board::Grid;
use alloc::vec::Vec;

pub(super) use lanes::solve_in_lanes;
pub(super) use pool::finish_in_lanes;

/// The puzzles in flight at once.
const LANES: usize = 16;

/// With fewer grids than this, the lanes are not full for long enough to pay for their set-up.
const SMALLEST_BATCH: usize = 48;

/// [`Grid::solve`] on each grid, in order, but faster: classic grids run sixteen at a time.
///
/// It uses one thread. For more, give each thread chunks of a few thousand grids.
///
/// ```
/// use puzzlery::sudoku::{Grid, Rules, SolveError, solve_batch};
///
/// let puzzle: Grid =
///     "000000208920004000000208071036000000000709000000000640860401000000900027209000000"
///         .parse()?;
/// let results = solve_batch(&[puzzle.clone(), Grid::empty(&Rules::CLASSIC)]);
/// assert_eq!(results, [puzzle.solve(), Err(SolveError::MultipleSolutions)]);
/// # Ok::<(), puzzlery::sudoku::ParseError>(())
/// ```
pub fn solve_batch(grids: &[Grid]) -> Vec<Result<Grid, SolveError>> {
    if grids.len() < SMALLEST_BATCH {
        return grids.iter().map(Grid::solve).collect();
    }
    solve_in_lanes(best_level(), grids)
}
