//! Facts from the solvers. How fast they find one decides only whether the work limit runs out.

use super::GenerateError;
use crate::sudoku::board::PencilMarks;
use core::task::Poll;

/// Guesses are counted in lots of this many.
const LOT: u64 = 1024;

pub(super) struct Oracle {
    guesses_left: u64,
}

impl Oracle {
    pub fn new(guesses_left: u64) -> Oracle {
        Oracle { guesses_left }
    }

    pub fn is_solvable(&mut self, marks: &PencilMarks) -> Result<bool, GenerateError> {
        let mut solutions = marks.solve_all_backtracking();
        loop {
            if let Poll::Ready(solution) = solutions.next_within(LOT) {
                return Ok(solution.is_some());
            }
            self.guesses_left = self
                .guesses_left
                .checked_sub(LOT)
                .ok_or(GenerateError::TooHard)?;
        }
    }
}
