//! What a setter asks of a grid. Each answer is a fact about its solutions, found by one search for
//! each candidate or given.

use super::{Solutions, SolveError};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::{Cell, DigitSet, Grid, PencilMarks};
use alloc::{vec, vec::Vec};

impl PencilMarks {
    pub(crate) fn true_candidates(&self, stop: &Stop<'_>) -> Result<PencilMarks, SolveError> {
        let mut possible = self.sets().to_vec();
        let mut seen = vec![DigitSet::EMPTY; self.sets().len()];
        let witness = |solution: Grid, seen: &mut [DigitSet]| {
            seen.iter_mut()
                .zip(solution.to_sets())
                .for_each(|(seen, set)| *seen |= set);
        };
        witness(
            Solutions::of_marks(self, stop)?
                .next_or_stop(stop)?
                .ok_or(SolveError::NoSolution)?,
            &mut seen,
        );
        for cell in 0..seen.len() {
            // One search asks for any digit that the cell has not been seen to hold.
            while possible[cell] != seen[cell] {
                let mut sets = possible.clone();
                sets[cell] -= seen[cell];
                match solution_within(self.placed(), sets, stop)? {
                    Some(solution) => witness(solution, &mut seen),
                    None => possible[cell] = seen[cell],
                }
            }
        }
        Ok(PencilMarks::from_parts(self.grid(), seen))
    }
}

impl Grid {
    pub(crate) fn redundant_clues(&self, stop: &Stop<'_>) -> Result<Vec<Cell>, SolveError> {
        self.solve_or_stop(stop)?;
        Ok(self.givens_that(false, stop)?)
    }

    pub(crate) fn suspect_clues(&self, stop: &Stop<'_>) -> Result<Vec<Cell>, Interrupted> {
        match Solutions::of_grid(self, stop)?.next_or_stop(stop)? {
            Some(_) => Ok(Vec::new()),
            None => self.givens_that(true, stop),
        }
    }

    /// The givens whose cell can, or cannot, take another digit in a solution of the rest.
    fn givens_that(&self, can_differ: bool, stop: &Stop<'_>) -> Result<Vec<Cell>, Interrupted> {
        let (mut cells, givens) = (Vec::new(), self.to_sets());
        for (index, cell) in self
            .rules()
            .cells()
            .enumerate()
            .filter(|&(_, cell)| self.get(cell).is_some())
        {
            let (mut rest, mut sets) = (self.clone(), givens.clone());
            rest.cells_mut()[index] = 0;
            sets[index] = self.rules().digits() - givens[index];
            if solution_within(&rest, sets, stop)?.is_some() == can_differ {
                cells.push(cell);
            }
        }
        Ok(cells)
    }
}

fn solution_within(
    grid: &Grid,
    sets: Vec<DigitSet>,
    stop: &Stop<'_>,
) -> Result<Option<Grid>, Interrupted> {
    stop.spend(30 * sets.len() as Nanos)?;
    Solutions::of_marks(&PencilMarks::from_parts(grid.clone(), sets), stop)?.next_or_stop(stop)
}
