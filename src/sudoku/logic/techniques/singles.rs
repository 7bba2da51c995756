//! Singles: a cell with one digit left, or a digit with one cell left in a house.
//!
//! If row 1 reads `1234.6789`, its blank is a 5 for both reasons.

use crate::bits::ones;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::{CellSet, Digit, HouseId, HouseKind};
use crate::sudoku::logic::scan::{CellScan, Scan};
use crate::sudoku::logic::working_grid::WorkingGrid;
use crate::sudoku::logic::{Evidence, Rating, Step, Technique};
use alloc::vec::Vec;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn hidden_single(&self) -> Option<Step> {
        let houses = self.geometry.house_ids();
        let nearly_full = houses.clone().filter(|&id| self.missing[id].len() == 1);
        let effort = |&house: &HouseId| (self.hidden_rating(house), self.vacancies(house));
        self.first_or_easiest(nearly_full.chain(houses), effort, |house| {
            self.hidden_in(house)
        })
    }

    fn hidden_in(&self, house: HouseId) -> Option<Step> {
        self.missing[house].iter().find_map(|digit| {
            let cell = self.single_at(house, self.places_of(house, digit))?;
            let step = Step::placing(Technique::HiddenSingle, self.candidate(cell, digit));
            self.explained(step.rated(self.hidden_rating(house)), || {
                let others = (self.house(house) & self.open) - CellSet::of(cell);
                let (blockers, unblocked) = self.blockers(others, digit);
                Evidence {
                    houses: self.houses(&[house]),
                    blockers: self.cells(blockers),
                    groups: Vec::from_iter((!unblocked.is_empty()).then(|| self.cells(unblocked))),
                    ..Evidence::default()
                }
            })
        })
    }

    /// A few cells that hold a digit and see all of these that any does, and those that none sees.
    fn blockers(&self, mut cells: CellSet<W>, digit: Digit) -> (CellSet<W>, CellSet<W>) {
        let near = cells
            .into_iter()
            .fold(CellSet::EMPTY, |all, cell| all | self.peers(cell));
        let holders = (near - self.open)
            .into_iter()
            .filter(|&cell| self.placed[cell] == digit.get());
        let (holders, mut blockers) = (CellSet::<W>::from_iter(holders), CellSet::EMPTY);
        while let Some(widest) = holders
            .into_iter()
            .filter(|&holder| self.peers(holder).meets(cells))
            .max_by_key(|&holder| (self.peers(holder) & cells).len())
        {
            blockers.insert(widest);
            cells -= self.peers(widest);
        }
        (blockers, cells)
    }
}

impl CellScan<'_> {
    #[inline(never)]
    pub fn naked_single(&self) -> Option<Step> {
        let sets = self.candidates.iter().enumerate();
        let singles = sets.filter_map(|(cell, set)| Some((cell, set.single()?)));
        let houses = |cell| self.geometry.houses_of(cell);
        let effort =
            |&(cell, _): &(usize, Digit)| houses(cell).map(|house| self.vacancies(house)).min();
        self.first_or_easiest(singles, effort, |(cell, digit)| {
            let step = Step::placing(Technique::NakedSingle, self.candidate(cell, digit));
            self.explained(step, Evidence::default)
        })
    }
}

impl<const W: usize> WorkingGrid<W> {
    /// A house's last open cell is the easiest to see, then a single in a region, then any other.
    fn hidden_rating(&self, house: HouseId) -> Rating {
        Technique::HiddenSingle
            .rating()
            .plus(match self.geometry.kind(house) {
                _ if !self.missing[house].has_several() => 0,
                HouseKind::Region => 2,
                _ => 5,
            })
    }

    /// Places singles rated up to `ceiling` until none is left, with no step for each. In a puzzle
    /// with a solution no placement spoils another, so their order does not change where this ends.
    pub fn place_singles(&mut self, ceiling: Rating, stop: &Stop<'_>) -> Result<(), Interrupted> {
        loop {
            stop.spend(10 * self.placed.len() as Nanos)?;
            let open = self.open;
            // Naked singles are the cheapest to find.
            if ceiling >= Technique::NakedSingle.rating() {
                for cell in self.open {
                    if let Some(digit) = self.candidates[cell].single() {
                        self.place(cell, digit);
                    }
                }
            }
            for bit in ones(self.unswept & self.geometry.all_house_bits()) {
                self.unswept &= !(1 << bit);
                for house in self.geometry.houses_of_bit(bit) {
                    if self.hidden_rating(house) <= ceiling {
                        self.place_hidden_in(house)
                    } else {
                        self.unswept |= 1 << bit
                    }
                }
            }
            if self.open == open {
                return Ok(());
            }
        }
    }

    fn place_hidden_in(&mut self, house: HouseId) {
        for digit in self.missing[house] {
            if let Some(cell) = self.single_at(house, self.places_of(house, digit)) {
                self.place(cell, digit);
            }
        }
    }
}
