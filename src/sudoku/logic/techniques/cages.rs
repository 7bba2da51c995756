//! One killer cage at a time.
//!
//! **Last in cage.** If a 9 cage has a 4 and one open cell, that cell is a 5.
//!
//! **Cage combinations.** Two cells that add up to 4 hold 1 and 3, since 2 and 2 would repeat. So
//! they lose every other digit, and any cell that sees both loses 1 and 3.
//!
//! The rating scale has no cages, so the ratings of these are our own estimates.

use crate::interrupt::Nanos;
use crate::sudoku::board::part::{Sets, keep_combinations};
use crate::sudoku::board::{Cage, Digit, DigitSet};
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use crate::sudoku::search::sums;
use alloc::{vec, vec::Vec};

/// What some different digits with a known sum can be.
struct Fit {
    kept: Sets,
    needed: DigitSet,
    /// `None` if they are too many to list.
    combinations: Option<Vec<DigitSet>>,
}

impl CellScan<'_> {
    #[inline(never)]
    pub fn last_in_cage(&self) -> Option<Step> {
        let cages = self.rules.cages().iter().zip(self.geometry.cages());
        let nearly_full = cages.filter(|(_, cells)| self.open_among(cells) == 1);
        self.first_or_easiest(
            nearly_full,
            |(_, cells)| cells.len(),
            |(cage, cells)| {
                let (open, placed) = self.split_placed(cells);
                let rest = i32::from(cage.sum()) - i32::from(placed);
                let digit = (DigitSet::within(rest, rest) & self.candidates[open[0]]).first()?;
                let step = Step::placing(Technique::LastInCage, self.candidate(open[0], digit));
                self.explained(step, || Evidence {
                    cage: Some(cage.clone()),
                    sum: Some(rest),
                    ..Evidence::default()
                })
            },
        )
    }

    #[inline(never)]
    pub fn cage_combination(&self) -> Option<Step> {
        let cages = self.rules.cages().iter().zip(self.geometry.cages());
        let cages = cages.filter(|(_, cells)| self.is_fresh(cells));
        let effort = |(_, cells): &(&Cage, &Vec<usize>)| self.open_among(cells);
        self.first_or_easiest(cages, effort, |(cage, cells)| self.narrow_cage(cage, cells))
    }

    fn narrow_cage(&self, cage: &Cage, cells: &[usize]) -> Option<Step> {
        let (open, placed) = self.split_placed(cells);
        let rest = cage.sum().checked_sub(placed)?;
        let fit = self.fit(self.sets_of(&open), rest)?;
        let step = self.narrowing(Technique::CageCombination, &open, &fit.kept);
        self.narrow_or_point(step, &open, fit.needed, &|placed, digits| {
            let used = DigitSet::from_iter(
                cells
                    .iter()
                    .filter_map(|&cell| Digit::new(self.placed[cell])),
            );
            let still_follows = |wider: &[DigitSet]| {
                let other = self.fit(wider.iter().map(|&set| set - used).collect(), rest);
                other.is_some_and(|other| {
                    other.combinations == fit.combinations
                        && self.loses_as_much(placed, &open, &other.kept, &fit.kept)
                })
            };
            Evidence {
                groups: vec![self.listed(&open)],
                digits,
                cage: Some(cage.clone()),
                sum: Some(rest.into()),
                premises: self.premises(&open, &still_follows),
                combinations: fit.combinations.clone().unwrap_or_default(),
                ..Evidence::default()
            }
        })
    }

    /// `None` if the call is stopped.
    fn fit(&self, mut sets: Sets, sum: u16) -> Option<Fit> {
        let held = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let mut needed = DigitSet::EMPTY;
        let mut combinations = sums::combinations(held, sets.len(), sum, self.stop);
        match &mut combinations {
            Some(combinations) => {
                self.stop
                    .spend((30 * combinations.len() * sets.len()) as Nanos)
                    .ok()?;
                combinations.retain(|&one| keep_combinations(&mut sets.clone(), [one]).is_some());
                // If none fits, the cells are left with nothing.
                needed = keep_combinations(&mut sets, combinations.iter().copied()).unwrap_or(held);
            }
            None => sums::narrow_by_bounds(&mut sets, sum),
        }
        Some(Fit {
            kept: sets,
            needed,
            combinations,
        })
    }

    /// The open cells among these, and the sum of the others.
    fn split_placed(&self, cells: &[usize]) -> (Vec<usize>, u16) {
        let open = cells.iter().copied().filter(|&cell| self.placed[cell] == 0);
        let placed = cells.iter().map(|&cell| u16::from(self.placed[cell]));
        (open.collect(), placed.sum())
    }
}
