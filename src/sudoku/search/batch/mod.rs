//! The two kernels for many classic grids, and the choice between them. Thousands go to the [`sliced`] kernel, with a
//! puzzle in each bit of a vector. Fewer, and whatever that leaves, go to the [`lanes`], with one in each 16 bits.
//!
//! Code that is generic over `Simd` is inlined or calls `vectorize`, as in the single kernel.

mod lanes;
mod sliced;

use super::verdict::Verdict;
use super::{SolveError, best_level};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::sudoku::board::Grid;
use alloc::vec::Vec;
use fearless_simd::{dispatch, prelude::*, u64x2, u64x4, u64x8};

pub(super) use lanes::{finish_in_lanes, solve_in_lanes};
#[cfg(test)]
pub(super) use sliced::Slice;
pub(super) use sliced::settle_most;

/// With fewer grids than this, the lanes are not full for long enough to pay for their set-up.
const SMALLEST_BATCH: usize = 48;

/// The sliced kernel pays once the grids would fill its bits so many times.
const FEWEST_FILLINGS: usize = 3;

/// A longer batch is cut into runs, so that preparing one never delays a stop by much.
const LONGEST_RUN: usize = 1 << 14;

/// [`Grid::solve`] on each grid, in order, but faster: up to 512 classic grids run at a time.
///
/// It gains from 48 grids, and most from several thousand. It uses one thread: for more, give each a chunk of that
/// size. [`Solver::solve_batch`](crate::sudoku::Solver::solve_batch) can be stopped.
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
    uninterrupted(|stop| solve_batch_or_stop(grids, stop))
}

pub(crate) fn solve_batch_or_stop(
    grids: &[Grid],
    stop: &Stop<'_>,
) -> Result<Vec<Verdict>, Interrupted> {
    let (level, mut all) = (best_level(), Vec::with_capacity(grids.len()));
    for grids in grids.chunks(LONGEST_RUN) {
        let settled = all.len();
        all.extend(grids.iter().map(|_| Err(SolveError::NoSolution)));
        let verdicts = &mut all[settled..];
        let unsettled = dispatch!(level, simd => slice_if_many(simd, grids, verdicts, stop))?;
        solve_in_lanes(level, grids, &unsettled, verdicts, stop)?;
    }
    Ok(all)
}

/// Runs the sliced kernel at the processor's own width, if that pays. Gives the places of the grids that are left.
#[inline(always)]
fn slice_if_many<S: Simd>(
    simd: S,
    grids: &[Grid],
    verdicts: &mut [Verdict],
    stop: &Stop<'_>,
) -> Result<Vec<usize>, Interrupted> {
    if simd.level().is_fallback() || grids.len() < FEWEST_FILLINGS * 64 * S::u64s::LEN {
        Ok(Vec::from_iter(0..grids.len()))
    } else if const { S::u64s::LEN == 8 } {
        settle_most::<u64x8<S>>(simd, grids, verdicts, stop)
    } else if const { S::u64s::LEN == 4 } {
        settle_most::<u64x4<S>>(simd, grids, verdicts, stop)
    } else {
        settle_most::<u64x2<S>>(simd, grids, verdicts, stop)
    }
}
