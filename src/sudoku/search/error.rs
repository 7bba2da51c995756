//! Why a grid has no one solution to give.

use crate::Interrupted;
use crate::message::{Message, Say, displayed_as_said, message};

/// Why a grid is not a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveError {
    /// No way to fill the blanks obeys the rules.
    NoSolution,
    /// Several ways do.
    MultipleSolutions,
    /// A [`Solver`](crate::sudoku::Solver) was stopped, so it is not known whether the puzzle is proper.
    Interrupted,
}

impl core::error::Error for SolveError {}

impl Say for SolveError {
    fn message(&self) -> Message {
        match self {
            SolveError::NoSolution => message!("no-solution", "the puzzle has no solution"),
            SolveError::MultipleSolutions => {
                message!("several-solutions", "the puzzle has more than one solution")
            }
            SolveError::Interrupted => Interrupted.message(),
        }
    }
}

displayed_as_said!(SolveError);

impl From<Interrupted> for SolveError {
    fn from(_: Interrupted) -> SolveError {
        SolveError::Interrupted
    }
}
