//! Aligned exclusion: try every way to fill two or three cells against the small cells that see them.
//!
//! Say r1c1 holds 1 and 2, r1c2 holds 3 and 4, and both see one cell with 1 and 3 and another with
//! 1 and 4. A 1 in r1c1 leaves one of those two empty, whichever digit r1c2 takes. So r1c1 is not 1.

use crate::interrupt::Nanos;
use crate::sudoku::board::part::Sets;
use crate::sudoku::board::{CellSet, Digit, DigitSet};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::{vec, vec::Vec};

/// The candidates of the cells that see all the aligned ones, and could be emptied by them.
type Excluders = Sets;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn aligned_pair(&self) -> Option<Step> {
        self.find_aligned(self.holding(2..=2), |pair, common| {
            self.exclude(Technique::AlignedPairExclusion, pair, common)
        })
    }

    #[inline(never)]
    pub fn aligned_triple(&self) -> Option<Step> {
        let small = self.holding(2..=3);
        self.find_aligned(small, |[first, second], common| {
            self.stop.spend(50 * W as Nanos).ok()?;
            // Three cells can only be a new finding if they, or the cells that see them all, have changed.
            let fresh = self.fresh.cells;
            let has_changed = fresh.contains(first) || fresh.contains(second);
            let is_due = |third| {
                has_changed || fresh.contains(third) || (common & fresh).meets(self.peers(third))
            };
            let eligible = if has_changed || common.meets(fresh) {
                small
            } else {
                small & fresh
            };
            let near_first = eligible & self.peers(first);
            let mut thirds = near_first
                .into_iter()
                .chain((eligible & self.peers(second)) - near_first)
                .filter(|&third| is_due(third));
            thirds.find_map(|third| {
                let cells = [first, second, third];
                // These three cells were already tried if one of the pair, being later than `third`,
                // could have served as the third of the other two.
                let was_third = |cell: usize| {
                    third < cell
                        && small.contains(cell)
                        && self.peers(cell).meets(cells.into_iter().collect())
                };
                let common = common & self.peers(third);
                if !common.has_several()
                    || third == first
                    || third == second
                    || was_third(first)
                    || was_third(second)
                {
                    return None;
                }
                self.exclude(Technique::AlignedTripleExclusion, cells, common)
            })
        })
    }

    /// Visits the pairs of cells that have several of the `small` cells as common peers.
    fn find_aligned(
        &self,
        small: CellSet<W>,
        visit: impl Fn([usize; 2], CellSet<W>) -> Option<Step>,
    ) -> Option<Step> {
        let is_eligible = |&cell: &usize| {
            self.candidates[cell].has_several() && (small & self.peers(cell)).has_several()
        };
        let cells: Vec<usize> = self.open.into_iter().filter(is_eligible).collect();
        cells.iter().enumerate().find_map(|(index, &second)| {
            self.stop.spend((2 * W * index) as Nanos).ok()?;
            cells[..index].iter().find_map(|&first| {
                let common = small & self.peers(first) & self.peers(second);
                common
                    .has_several()
                    .then(|| visit([first, second], common))?
            })
        })
    }

    fn exclude<const N: usize>(
        &self,
        technique: Technique,
        cells: [usize; N],
        common: CellSet<W>,
    ) -> Option<Step> {
        self.stop.spend(20 * W as Nanos).ok()?;
        let sets = cells.map(|cell| self.candidates[cell]);
        let held = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let at_risk = || {
            common
                .into_iter()
                .filter(|&cell| (self.candidates[cell] - held).is_empty())
        };
        let excluders: Excluders = at_risk().map(|cell| self.candidates[cell]).collect();
        if excluders.is_empty() {
            return None;
        }
        // A digit of the solution is sure to have its filling.
        let right = cells.map(|cell| self.solution.and_then(|digits| Digit::new(digits[cell])));
        let mut unsupported =
            core::array::from_fn(|place| sets[place] - right[place].into_iter().collect());
        self.fill_aligned(
            &cells,
            &excluders,
            &mut [DigitSet::EMPTY; N],
            0,
            &mut unsupported,
        );
        if unsupported == [DigitSet::EMPTY; N] {
            return None;
        }
        let mut victims = Vec::new();
        (0..N)
            .for_each(|place| self.add_candidates(cells[place], unsupported[place], &mut victims));
        self.explained(Step::removing(technique, victims), || {
            let (aligned, others) = (CellSet::from_iter(cells), CellSet::from_iter(at_risk()));
            Evidence {
                groups: vec![self.cells(aligned), self.cells(others)],
                candidates: self.all_candidates(aligned | others),
                ..Evidence::default()
            }
        })
    }

    /// Tries each digit in the cells from `next` on, and strikes those of every possible filling
    /// from `unsupported`.
    fn fill_aligned<const N: usize>(
        &self,
        cells: &[usize; N],
        excluders: &Excluders,
        chosen: &mut [DigitSet; N],
        next: usize,
        unsupported: &mut [DigitSet; N],
    ) {
        let (mut possible, mut used) = (self.candidates[cells[next]], DigitSet::EMPTY);
        for (&cell, &digit) in cells.iter().zip(&chosen[..next]) {
            used |= digit;
            if self.peers(cells[next]).contains(cell) {
                possible -= digit;
            }
        }
        for left in excluders
            .iter()
            .map(|&set| set - used)
            .filter(|left| !left.has_several())
        {
            possible -= left;
        }
        if next + 1 < N {
            for digit in possible {
                if *unsupported == [DigitSet::EMPTY; N] || !self.stop.allows(20) {
                    return;
                }
                chosen[next] = digit.into();
                self.fill_aligned(cells, excluders, chosen, next + 1, unsupported);
            }
        } else if !possible.is_empty() {
            chosen[next] = possible;
            unsupported
                .iter_mut()
                .zip(chosen)
                .for_each(|(set, digits)| *set -= *digits);
        }
    }
}
