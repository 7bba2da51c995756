//! How far a player gets with the techniques up to some level. No evidence is built, and sums and
//! constraints are swept all at once: none of their steps spoils another, so they stall in one place.

use super::reasoner::Reasoner;
use super::scan::Purpose;
use super::working_grid::WorkingGrid;
use super::{Level, Rating, Strategy, Technique};
use crate::interrupt::{Interrupted, Stop};
use crate::sudoku::board::{Grid, LARGE, SMALL};
use alloc::vec::Vec;

/// Singles are placed between the steps, and leave these nothing to do.
const PLACING: [Technique; 3] = [
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::LastInCage,
];

pub(crate) struct Progress {
    /// That of the hardest step, or `Extreme` if logic is stuck.
    pub level: Level,
    /// The candidates that were left when that level was first needed.
    pub left_at_level: usize,
    /// The candidates that are left in the end, and their cells.
    pub left: usize,
    pub open: Vec<usize>,
    /// Whether some step holds only if there is one solution.
    pub assumes_unique: bool,
    /// A measure of the work that no change of speed alters: harder searches count more.
    pub effort: u64,
}

impl Grid {
    /// The level of a proper puzzle.
    pub(crate) fn level_by(&self, solution: &Grid, stop: &Stop<'_>) -> Result<Level, Interrupted> {
        Ok(match self.progress(Level::Expert, solution, stop)?.level {
            Level::Easy if self.givens() >= Level::beginners_givens(self.cells().len()) => {
                Level::Beginner
            }
            level => level,
        })
    }

    /// It tries no forcing chain: where the other techniques are stuck, the level is known.
    pub(crate) fn progress(
        &self,
        ceiling: Level,
        solution: &Grid,
        stop: &Stop<'_>,
    ) -> Result<Progress, Interrupted> {
        let ceiling = ceiling.min(Level::Expert);
        match self.rules().geometry().is_small() {
            true => progress::<SMALL>(self, ceiling, solution.cells(), stop),
            false => progress::<LARGE>(self, ceiling, solution.cells(), stop),
        }
    }
}

fn progress<const W: usize>(
    puzzle: &Grid,
    ceiling: Level,
    solution: &[u8],
    stop: &Stop<'_>,
) -> Result<Progress, Interrupted> {
    let left = |working: &WorkingGrid<W>| {
        working
            .candidates
            .iter()
            .map(|set| set.len())
            .sum::<usize>()
    };
    let mut working = WorkingGrid::<W>::of_grid(puzzle, stop)?;
    let (mut level, mut left_at_level, mut assumes_unique) = (Level::Easy, left(&working), false);
    let mut effort = 0;
    working.place_singles(Rating::MAX, stop)?;
    if !working.open.is_empty() {
        let is_admitted = |own: Technique| own.level() <= ceiling && !PLACING.contains(&own);
        let mut reasoner = Reasoner::new(working, &Strategy::player(), &is_admitted);
        while !reasoner.working.open.is_empty() {
            let step = reasoner.next_step(Purpose::Sweeping, Some(solution), stop)?;
            let needed = step
                .as_ref()
                .map_or(Level::Extreme, |step| step.technique().level());
            effort += match needed.min(ceiling) {
                Level::Expert => 50,
                Level::Hard => 5,
                _ => 0,
            };
            if needed > level {
                (level, left_at_level) = (needed, left(&reasoner.working));
            }
            let Some(step) = step else { break };
            assumes_unique |= step.technique().family().rests_on_uniqueness();
            reasoner.working.apply(&step);
            reasoner.working.place_singles(Rating::MAX, stop)?;
        }
        working = reasoner.working;
    }
    let open = Vec::from_iter(working.open);
    // A wrong assumption of uniqueness can leave a cell with no candidate.
    let left = left(&working).max(open.len());
    Ok(Progress {
        level,
        left_at_level,
        left,
        open,
        assumes_unique,
        effort,
    })
}
