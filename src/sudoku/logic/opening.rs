//! How hard it is to make a start. Raters call the two ratings *pearl* and *diamond*, or EP and ED.

use super::scan::Purpose;
use super::{Rating, Strategy};
use crate::interrupt::{Interrupted, Stop};
use crate::sudoku::board::Grid;
use crate::sudoku::search::SolveError;

/// The ratings of a puzzle's first steps. Made by [`Solver::opening`](crate::sudoku::Solver::opening).
///
/// Each is 0.0 for a full grid, and `None` if logic is stuck too soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    first_step: Option<Rating>,
    first_placement: Option<Rating>,
}

impl Opening {
    /// The rating of the first step: Sudoku Explainer's ED.
    pub fn first_step(&self) -> Option<Rating> {
        self.first_step
    }

    /// The rating of the hardest step up to and including the first that places a digit: its EP.
    pub fn first_placement(&self) -> Option<Rating> {
        self.first_placement
    }
}

impl Grid {
    pub(crate) fn opening_or_stop(
        &self,
        strategy: Option<&Strategy>,
        stop: &Stop<'_>,
    ) -> Result<Opening, SolveError> {
        let solution = self.solve_or_stop(stop)?;
        let mut opening = Opening {
            first_step: None,
            first_placement: None,
        };
        for strategy in self.raters(strategy) {
            if opening.first_placement.is_none() {
                opening = self.opening_by(&strategy, solution.clone(), stop)?;
            }
        }
        Ok(opening)
    }

    fn opening_by(
        &self,
        strategy: &Strategy,
        solution: Grid,
        stop: &Stop<'_>,
    ) -> Result<Opening, Interrupted> {
        let if_full = self
            .is_solved_or_stop(stop)?
            .then_some(Rating::from_tenths(0));
        let (mut first_step, mut hardest) = (if_full, None);
        let mut steps = self
            .solve_by_elimination()
            .with_strategy(strategy)
            .knowing(solution);
        while let Some(step) = steps.next_for(Purpose::Grading, stop)? {
            first_step = first_step.or(Some(step.rating()));
            hardest = hardest.max(Some(step.rating()));
            if step.placement().is_some() {
                return Ok(Opening {
                    first_step,
                    first_placement: hardest,
                });
            }
        }
        Ok(Opening {
            first_step,
            first_placement: if_full,
        })
    }
}
