//! Every finding of one technique. It is that technique's own search, which is never satisfied.

use super::scan::{Listed, Purpose};
use super::{Step, Strategy, Technique};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::sort::SharedSort;
use crate::sudoku::board::PencilMarks;
use crate::sudoku::search::Solutions;
use alloc::vec::Vec;
use core::cell::RefCell;

impl PencilMarks {
    /// Every finding of a technique on these marks, one for each different effect, lowest rating first.
    /// Of the chains between two candidates, only the shortest counts. Of nested chains, only the first
    /// level that has any counts; they can take long, and [`Solver::steps`](crate::sudoku::Solver::steps) can be stopped.
    ///
    /// Each holds by itself, whether or not an easier step is left. Rectangles, unique loops and BUG
    /// hold only if the marks have one solution, so they are listed only then. Marks with a visible
    /// contradiction have no steps.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, PencilMarks, Technique};
    ///
    /// let puzzle: Grid =
    ///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// let singles = PencilMarks::from(&puzzle).steps(Technique::NakedSingle);
    /// assert!(singles.len() > 1 && singles.iter().all(|step| step.placement().is_some()));
    /// # Ok::<(), puzzlery::sudoku::ParseError>(())
    /// ```
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        uninterrupted(|stop| self.steps_or_stop(technique, stop))
    }

    pub(crate) fn steps_or_stop(
        &self,
        technique: Technique,
        stop: &Stop<'_>,
    ) -> Result<Vec<Step>, Interrupted> {
        let mut steps = self.steps_assuming_unique(technique, stop)?;
        if technique.family().rests_on_uniqueness()
            && !steps.is_empty()
            && Solutions::of_marks(self, stop)?.only(stop).is_err()
        {
            steps.clear();
        }
        stop.check().map(|()| steps)
    }

    pub(super) fn steps_assuming_unique(
        &self,
        technique: Technique,
        stop: &Stop<'_>,
    ) -> Result<Vec<Step>, Interrupted> {
        let (listed, alone) = (RefCell::new(Listed::new()), Strategy::of(&[technique]));
        let mut search = self
            .solve_by_elimination()
            .with_strategy(&alone)
            .assuming_unique();
        search.next_for(Purpose::Listing(&listed), stop)?;
        let mut steps = Vec::from_iter(listed.into_inner().into_values());
        steps.sort_shared_by_key(Step::rating);
        Ok(steps)
    }
}
