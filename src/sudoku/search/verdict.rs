//! What `solve` knows of a classic puzzle so far: no solution, just one, or more.

use super::SolveError;
use crate::sudoku::board::{ClassicCells, Grid};

/// It starts as [`SolveError::NoSolution`], and is final at [`SolveError::MultipleSolutions`].
pub(super) type Verdict = Result<Grid, SolveError>;

/// Notes a solution. Gives the cells to write it in, or `None` if it is the second.
#[inline(always)]
pub(super) fn record(verdict: &mut Verdict) -> Option<&mut [u8]> {
    *verdict = match verdict {
        Err(SolveError::NoSolution) => Ok(Grid::classic([0; 81])),
        _ => Err(SolveError::MultipleSolutions),
    };
    verdict.as_mut().ok().map(Grid::cells_mut)
}

/// Notes solutions until the verdict is final.
pub(super) fn record_all(verdict: &mut Verdict, solutions: impl Iterator<Item = ClassicCells>) {
    for solution in solutions {
        match record(verdict) {
            Some(cells) => cells.copy_from_slice(&solution),
            None => break,
        }
    }
}
