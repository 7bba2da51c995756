//! Taking givens out of a solution, one orbit after another. The puzzle always has one solution.
//!
//! A given can go if no solution of the other givens has another digit in its cell. That takes one
//! search, with the digit forbidden. A given that must stay is never free to go later.

use super::GenerateError;
use super::classic::ClassicGivens;
use super::frozen::{FrozenSearch, Verdict};
use super::goal::Goal;
use super::oracle::Oracle;
use super::symmetry::Orbit;
use crate::interrupt::{Nanos, Stop};
use crate::sudoku::board::{Grid, PencilMarks};

pub(super) struct Carver<'a, 'stop> {
    pub solution: &'a Grid,
    /// Without it, a given stays unless a short search shows that it can go.
    pub oracle: Option<&'a mut Oracle<'stop>>,
    /// With it, a given also stays if the puzzle would be too hard without.
    pub goal: Option<&'a Goal>,
    pub stop: &'stop Stop<'stop>,
}

impl Carver<'_, '_> {
    pub fn carve(mut self, orbits: &[Orbit]) -> Result<Grid, GenerateError> {
        let mut puzzle = self.solution.clone();
        let mut classic = ClassicGivens::new(self.solution);
        for orbit in orbits {
            self.stop
                .spend(10 * (orbit.len() * puzzle.cells().len()) as Nanos)?;
            let mut can_go = true;
            for cell in orbit.iter().map(|&cell| usize::from(cell)) {
                puzzle.cells_mut()[cell] = 0;
                can_go = match (&mut classic, puzzle.as_classic()) {
                    (Some(givens), Some(cells)) => givens.remove(cell, cells),
                    _ => self.is_implied(&puzzle, cell)?,
                };
                if !can_go {
                    break;
                }
            }
            if can_go && let Some(goal) = self.goal {
                can_go = goal.grade(&puzzle, self.solution, self.stop)?.is_some();
            }
            if !can_go {
                for cell in orbit.iter().map(|&cell| usize::from(cell)) {
                    puzzle.cells_mut()[cell] = self.solution.cells()[cell];
                    classic.iter_mut().for_each(|givens| givens.restore(cell));
                }
            }
        }
        Ok(puzzle)
    }

    /// Whether the givens are known to leave a blank cell only its digit in the solution.
    fn is_implied(&mut self, puzzle: &Grid, cell: usize) -> Result<bool, GenerateError> {
        let rules = puzzle.rules();
        let (mut sets, answers) = (puzzle.to_sets(), self.solution.to_sets());
        sets[cell] -= answers[cell];
        if let Some(oracle) = &mut self.oracle {
            return Ok(oracle
                .solution(&PencilMarks::from_parts(puzzle.clone(), sets))?
                .is_none());
        } else if rules.geometry().has_constraints() {
            // The frozen search knows no constraints, but it can start from the peers that they make.
            let marks = PencilMarks::from(puzzle);
            sets.iter_mut()
                .zip(marks.sets())
                .for_each(|(set, &allowed)| *set &= allowed);
        }
        let guesses = match rules.size() {
            ..=12 => 20_000,
            13..=16 => 1_000,
            _ => 100,
        };
        let mut search = FrozenSearch::new(rules, None, self.stop);
        search.favoured = answers;
        Ok(matches!(search.run(sets, guesses)?, Verdict::Refuted))
    }
}
