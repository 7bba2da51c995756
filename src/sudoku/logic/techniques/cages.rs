//! Killer cages.
//!
//! **Last in cage.** If a 9 cage has a 4 and one open cell, that cell is a 5.
//!
//! **Cage combinations.** Two cells that add up to 4 hold 1 and 3, since 2 and 2 would repeat. So
//! they lose every other digit, and any cell that sees both loses 1 and 3.
//!
//! **Innies and outies.** A row adds up to 45. If cages worth 38 fill all of it but one cell, that
//! cell is a 7. If cages worth 49 fill it and one cell more, the cell outside is a 4.
//!
//! The rating scale has no cages, so the ratings of these are our own estimates.

use crate::interrupt::Nanos;
use crate::sudoku::board::part::{Sets, keep_combinations};
use crate::sudoku::board::{Cage, Digit, DigitSet};
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use crate::sudoku::search::sums::{self, ImpliedSum};
use alloc::{vec, vec::Vec};

/// What some different digits with a known sum can be.
struct Fit {
    kept: Sets,
    needed: DigitSet,
    /// `None` if they are too many to list.
    combinations: Option<Vec<DigitSet>>,
}

impl CellScan<'_> {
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
        self.narrow_or_point(step, &open, fit.needed, &|digits| {
            let used = DigitSet::from_iter(
                cells
                    .iter()
                    .filter_map(|&cell| Digit::new(self.placed[cell])),
            );
            let still_follows = |wider: &[DigitSet]| {
                let other = self.fit(wider.iter().map(|&set| set - used).collect(), rest);
                other.is_some_and(|other| {
                    other.combinations == fit.combinations
                        && self.loses_as_much(&open, &other.kept, &fit.kept)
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

    pub fn innies_and_outies(&self, technique: Technique) -> Option<Step> {
        let sums = self.implied_sums(self.stop).ok()?.iter();
        let sums = sums.filter(|sum| sum.houses.len() == 1 || technique != Technique::HouseSum);
        let sums = sums.filter(|sum| self.is_fresh(&sum.inside) || self.is_fresh(&sum.outside));
        let open = |sum: &ImpliedSum| self.open_among(&sum.inside) + self.open_among(&sum.outside);
        let effort = |sum: &&ImpliedSum| (open(sum), sum.taken.len());
        self.first_or_easiest(sums, effort, |sum| self.narrow_leftover(technique, sum))
    }

    fn narrow_leftover(&self, technique: Technique, sum: &ImpliedSum) -> Option<Step> {
        self.stop.spend(500).ok()?;
        let cells = [&sum.inside[..], &sum.outside].concat();
        let narrowed = |sets: &[DigitSet]| {
            let mut sets = Sets::from_slice(sets);
            sums::narrow_by_totals(&mut sets, sum.inside.len(), sum.total, self.rules.size());
            sets
        };
        let kept = narrowed(&self.sets_of(&cells));
        self.explained(self.narrowing(technique, &cells, &kept), || Evidence {
            houses: self.houses(&sum.houses),
            groups: vec![self.listed(&sum.inside), self.listed(&sum.outside)],
            sum: Some(sum.total),
            cages: sum
                .taken
                .iter()
                .map(|&place| self.rules.cages()[place].clone())
                .collect(),
            premises: self.premises(&cells, &|wider| {
                self.loses_as_much(&cells, &narrowed(wider), &kept)
            }),
            ..Evidence::default()
        })
    }

    /// A step that narrows some cells. Failing that, one that removes each digit that they need from
    /// any cell that sees all its places among them. The evidence is told which digits those are.
    pub(super) fn narrow_or_point(
        &self,
        narrowing: Step,
        cells: &[usize],
        needed: DigitSet,
        evidence: &dyn Fn(DigitSet) -> Evidence,
    ) -> Option<Step> {
        let technique = narrowing.technique();
        if let Some(step) = self.explained(narrowing, || evidence(DigitSet::EMPTY)) {
            return Some(step);
        }
        let (mut lost, mut digits) = (Vec::new(), DigitSet::EMPTY);
        for digit in needed {
            let places = cells
                .iter()
                .filter(|&&cell| self.candidates[cell].contains(digit));
            let seeing = places
                .map(|&cell| self.geometry.peers(cell))
                .reduce(|all, peers| all & peers);
            let seeing = seeing.unwrap_or_else(|| (0..self.placed.len()).collect());
            let mut victims = self.candidates_among(seeing.words(), digit.into());
            if !victims.is_empty() {
                digits.insert(digit);
            }
            lost.append(&mut victims);
        }
        self.explained(Step::removing(technique, lost), || evidence(digits))
    }

    /// The open cells among these, and the sum of the others.
    fn split_placed(&self, cells: &[usize]) -> (Vec<usize>, u16) {
        let open = cells.iter().copied().filter(|&cell| self.placed[cell] == 0);
        let placed = cells.iter().map(|&cell| u16::from(self.placed[cell]));
        (open.collect(), placed.sum())
    }

    /// The step that leaves these cells only these sets.
    pub(super) fn narrowing(
        &self,
        technique: Technique,
        cells: &[usize],
        kept: &[DigitSet],
    ) -> Step {
        let mut lost = Vec::new();
        for (&cell, &kept) in cells.iter().zip(kept) {
            self.add_candidates(cell, self.candidates[cell] - kept, &mut lost);
        }
        Step::removing(technique, lost)
    }
}
