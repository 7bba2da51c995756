//! The part of a working grid that has no sets of cells: the candidates by cell, and by house and digit. The two
//! always agree. Whatever needs only this is compiled once, and is as quick on the largest board.

use super::Technique;
use super::subsets::Masks;
use crate::bits::{has_one, ones};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::part::Condition;
use crate::sudoku::board::{
    Candidate, Cell, Digit, DigitSet, Geometry, Grid, House, HouseId, PencilMarks, PlaceTable,
    Places, Rules,
};
use crate::sudoku::search::Filter;
use crate::sudoku::search::sums::{ImpliedSum, Linear, implied_sums};
use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use once_cell::race::OnceBox;

/// The most cells left over that a player is asked to add up.
const MOST_LEFT_OVER: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct CellView {
    pub rules: Rules,
    pub geometry: Arc<Geometry>,
    /// The digit in each cell, or 0.
    pub placed: Vec<u8>,
    /// The candidates of each cell. A placed cell has none.
    pub candidates: Vec<DigitSet>,
    /// For each house, the places of each digit.
    pub house_places: Vec<Masks>,
    pub place_table: Arc<PlaceTable>,
    /// The digits that each house still lacks.
    pub missing: Vec<DigitSet>,
    pub clues: Vec<Clue>,
    pub is_jigsaw: bool,
    /// Made when innies and outies are first tried.
    implied_sums: OnceBox<Vec<ImpliedSum>>,
}

/// A part of a constraint, and the technique that works on it.
#[derive(Clone, Debug)]
pub(super) struct Clue {
    /// A place in [`Rules::constraints`].
    pub constraint: usize,
    pub technique: Technique,
    pub filter: Filter,
}

impl Clue {
    fn all(rules: &Rules, stop: &Stop<'_>) -> Result<Vec<Clue>, Interrupted> {
        let (mut clues, are_peers) = (Vec::new(), |a, b| rules.geometry().are_peers(a, b));
        for (constraint, (_, parts)) in rules.constraint_parts().enumerate() {
            for part in parts {
                stop.spend(200 * part.cells.len() as Nanos)?;
                let technique = match part.condition {
                    Condition::Allowed(_) => Technique::AllowedDigits,
                    Condition::Pairs(_) => Technique::PairConstraint,
                    Condition::Sums(_) => Technique::SumConstraint,
                    _ => Technique::PatternConstraint,
                };
                let filter = Filter::new(part, rules.geometry(), &are_peers, stop);
                clues.extend(filter.map(|filter| Clue {
                    constraint,
                    technique,
                    filter,
                }));
            }
        }
        stop.check().map(|()| clues)
    }
}

impl CellView {
    /// Without `sets`, an open cell has the digits that its houses lack.
    pub fn new(
        grid: &Grid,
        sets: Option<&[DigitSet]>,
        stop: &Stop<'_>,
    ) -> Result<CellView, Interrupted> {
        let (rules, geometry, values) = (grid.rules(), grid.rules().geometry(), grid.cells());
        let mut view = CellView {
            rules: rules.clone(),
            geometry: rules.shared_geometry(),
            placed: values.to_vec(),
            candidates: vec![DigitSet::EMPTY; values.len()],
            house_places: Vec::new(),
            place_table: geometry.place_table(),
            missing: vec![rules.digits(); geometry.houses().len()],
            clues: Clue::all(rules, stop)?,
            is_jigsaw: !rules.region_noun().is_box,
            implied_sums: OnceBox::new(),
        };
        for (cell, &value) in values.iter().enumerate() {
            if let Some(digit) = Digit::new(value) {
                view.fill(cell, digit);
            }
        }
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            let lacking = || {
                geometry
                    .houses_of(cell)
                    .fold(rules.digits(), |set, house| set & view.missing[house])
            };
            view.candidates[cell] = sets.map_or_else(lacking, |sets| sets[cell]);
        }
        view.house_places = geometry
            .house_ids()
            .map(|house| view.places_by_digit(house))
            .collect();
        Ok(view)
    }

    fn places_by_digit(&self, house: HouseId) -> Masks {
        let mut masks = Masks::default();
        for (place, &cell) in self.geometry.members(house).iter().enumerate() {
            let (set, bit) = (self.candidates[usize::from(cell)].bits(), 1 << place);
            // A constant length and no branch let this compile to vector code.
            for (index, mask) in masks.iter_mut().enumerate() {
                *mask |= if set & 1 << index != 0 { bit } else { 0 };
            }
        }
        masks
    }

    #[inline]
    pub fn fill(&mut self, cell: usize, digit: Digit) {
        self.placed[cell] = digit.get();
        for house in self.geometry.houses_of(cell) {
            self.missing[house].remove(digit);
        }
    }

    #[inline(always)]
    pub fn strike(&mut self, cell: usize, digit: Digit) {
        self.candidates[cell].remove(digit);
        for own in self.place_table.memberships(cell) {
            self.house_places[usize::from(own.house)][digit.index()] &= !own.place;
        }
    }

    /// Where a digit may stand in a house.
    #[inline]
    pub fn places_of(&self, house: HouseId, digit: Digit) -> Places {
        self.house_places[house][digit.index()]
    }

    /// The cell at some places in a house, if they are exactly one.
    #[inline]
    pub fn single_at(&self, house: HouseId, places: Places) -> Option<usize> {
        has_one(places).then(|| self.members_at(house, places).next())?
    }

    #[inline]
    pub fn members_at(&self, house: HouseId, places: Places) -> impl Iterator<Item = usize> {
        let members = self.geometry.members(house);
        ones(places).map(|place| members[place].into())
    }

    /// The candidates of each cell of a house.
    pub fn digits_by_place(&self, house: HouseId) -> Masks {
        let mut masks = Masks::default();
        for (mask, &cell) in masks.iter_mut().zip(self.geometry.members(house)) {
            *mask = self.candidates[usize::from(cell)].bits();
        }
        masks
    }

    pub fn implied_sums(&self, stop: &Stop<'_>) -> Result<&[ImpliedSum], Interrupted> {
        let sums = self.implied_sums.get_or_try_init(|| {
            let cages = self.rules.cages().iter().zip(self.geometry.cages());
            let known = Vec::from_iter(
                cages.map(|(cage, cells)| Linear::of_cells(cells, cage.sum().into())),
            );
            let sums = implied_sums(&self.geometry, &known, MOST_LEFT_OVER, stop);
            stop.check().map(|()| Box::new(sums))
        });
        sums.map(Vec::as_slice)
    }

    pub fn to_marks(&self) -> PencilMarks {
        let mut board = Grid::empty(&self.rules);
        board.cells_mut().copy_from_slice(&self.placed);
        PencilMarks::from_parts(board, self.candidates.clone())
    }

    /// The digit placed in a cell, or else its candidates.
    pub fn held(&self, cell: usize) -> DigitSet {
        Digit::new(self.placed[cell]).map_or(self.candidates[cell], DigitSet::from)
    }

    /// How many of these cells are open.
    pub fn open_among(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.placed[cell] == 0).count()
    }

    pub fn candidates_left(&self) -> usize {
        self.candidates.iter().map(|set| set.len()).sum()
    }

    /// The number of open cells in a house.
    pub fn vacancies(&self, house: HouseId) -> usize {
        self.missing[house].len()
    }

    pub fn candidate(&self, cell: usize, digit: Digit) -> Candidate {
        let cell = self.geometry.cell(cell);
        Candidate { cell, digit }
    }

    /// Whichever of these digits the cells of a set, given as its words, may hold.
    #[inline(never)]
    pub fn candidates_among(&self, words: &[u64], digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for (index, &word) in words.iter().enumerate() {
            for cell in ones(word).map(|bit| 64 * index + bit) {
                self.add_candidates(cell, digits, &mut found);
            }
        }
        found
    }

    /// Whichever of these digits may stand at some places in a house, in reading order.
    #[inline(never)]
    pub fn candidates_at(
        &self,
        house: HouseId,
        places: Places,
        digits: DigitSet,
    ) -> Vec<Candidate> {
        let held = digits
            .iter()
            .fold(0, |all, digit| all | self.places_of(house, digit));
        let mut found = Vec::new();
        for cell in self.members_at(house, places & held) {
            self.add_candidates(cell, digits, &mut found);
        }
        found
    }

    /// Adds whichever of these digits a cell may hold.
    #[inline]
    pub fn add_candidates(&self, cell: usize, digits: DigitSet, found: &mut Vec<Candidate>) {
        for digit in self.candidates[cell] & digits {
            found.push(self.candidate(cell, digit));
        }
    }

    #[inline(never)]
    pub fn listed(&self, cells: &[usize]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.geometry.cell(cell)).collect()
    }

    /// In reading order, and each once.
    pub fn cells_of_filter(&self, filter: &Filter) -> Vec<Cell> {
        let mut cells = self.listed(&filter.cells);
        cells.sort_shared();
        cells.dedup();
        cells
    }

    #[inline(never)]
    pub fn houses(&self, houses: &[HouseId]) -> Vec<House> {
        houses
            .iter()
            .map(|&house| self.geometry.houses()[house])
            .collect()
    }
}
