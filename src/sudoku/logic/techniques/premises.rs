//! What a sentence must say about the cells of a sum or a constraint, so that a player can check it.

use crate::sudoku::board::part::Sets;
use crate::sudoku::board::{Candidate, Digit, DigitSet};
use crate::sudoku::logic::Premise;
use crate::sudoku::logic::scan::CellScan;
use alloc::vec::Vec;

impl CellScan<'_> {
    /// Whether the sets that some cells keep do as much as those in `before`: give the step's placement if
    /// it has one, or else lack the same candidates.
    pub(super) fn loses_as_much(
        &self,
        placement: Option<Candidate>,
        cells: &[usize],
        kept: &[DigitSet],
        before: &[DigitSet],
    ) -> bool {
        let at_stake = |cell: usize| match placement {
            Some(placed) if placed.cell == self.geometry.cell(cell) => self.rules.digits(),
            Some(_) => DigitSet::EMPTY,
            None => self.candidates[cell],
        };
        let mut sets = cells.iter().zip(kept).zip(before);
        sets.all(|((&cell, &kept), &before)| (kept & (at_stake(cell) - before)).is_empty())
    }

    /// Says as little about each cell as lets the step follow: nothing, a bound, or its candidates.
    pub(super) fn premises(
        &self,
        cells: &[usize],
        still_follows: &dyn Fn(&[DigitSet]) -> bool,
    ) -> Vec<Premise> {
        let mut sets = self.sets_of(cells);
        let (all, mut premises) = (self.rules.digits(), Vec::new());
        for (place, &cell) in cells.iter().enumerate().rev() {
            let (cell, set) = (self.geometry.cell(cell), sets[place]);
            let [least, most] = [set.least(), set.greatest()].map(|value| Digit::new(value as u8));
            let bounds = [
                (
                    all - DigitSet::within(1, set.least() - 1),
                    least.map(|digit| Premise::AtLeast(cell, digit)),
                ),
                (
                    DigitSet::within(1, set.greatest()),
                    most.map(|digit| Premise::AtMost(cell, digit)),
                ),
            ];
            let bounds = bounds.into_iter().filter(|_| set.has_several());
            let weakest = [(all, None)].into_iter().chain(bounds).find(|&(wider, _)| {
                sets[place] = wider;
                wider == set || still_follows(&sets)
            });
            let (wider, premise) = weakest.unwrap_or((set, Some(Premise::OneOf(cell, set))));
            sets[place] = wider;
            premises.extend(premise.filter(|premise| !premises.contains(premise)));
        }
        premises.reverse();
        premises
    }

    pub(super) fn sets_of(&self, cells: &[usize]) -> Sets {
        cells.iter().map(|&cell| self.held(cell)).collect()
    }
}
