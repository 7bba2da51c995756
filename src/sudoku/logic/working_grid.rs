//! The pencil marks as techniques read them: by cell, and by digit. The two views always agree.

use super::changes::Changes;
use super::subsets::Masks;
use super::{Step, Technique};
use crate::bits::ones;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::part::Condition;
use crate::sudoku::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, House, HouseId, PencilMarks, Rules,
    SMALL,
};
use crate::sudoku::search::Filter;
use crate::sudoku::search::sums::{ImpliedSum, Linear, implied_sums};
use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use core::{mem, ops::RangeInclusive};
use once_cell::race::OnceBox;

/// The most cells left over that a player is asked to add up.
const MOST_LEFT_OVER: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct WorkingGrid<const W: usize> {
    pub rules: Rules,
    pub geometry: Arc<Geometry>,
    /// The digit in each cell, or 0.
    pub placed: Vec<u8>,
    /// The cells not yet placed.
    pub open: CellSet<W>,
    /// The candidates of each cell. A placed cell has none.
    pub candidates: Vec<DigitSet>,
    /// The open cells that may hold each digit.
    places: [CellSet<W>; Digit::MAX as usize],
    /// The digits that each house still lacks.
    pub missing: Vec<DigitSet>,
    /// The candidates lost since the last search for a step. At first, everything counts.
    pub changes: Changes<W>,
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
                let filter = Filter::new(part, rules.geometry(), are_peers, stop);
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

impl<const W: usize> WorkingGrid<W> {
    pub fn of_marks(marks: &PencilMarks, stop: &Stop<'_>) -> Result<Self, Interrupted> {
        let mut working = WorkingGrid::blank(marks.placed(), stop)?;
        working.admit(|cell| marks.sets()[cell]);
        Ok(working)
    }

    /// With every candidate that no placed peer forbids.
    pub fn of_grid(grid: &Grid, stop: &Stop<'_>) -> Result<Self, Interrupted> {
        if !grid.rules().is_classic() {
            return WorkingGrid::of_marks(&grid.into(), stop);
        }
        // Where houses make all the peers, this is quicker.
        let mut working = WorkingGrid::blank(grid, stop)?;
        let mut sets = vec![grid.rules().digits(); grid.cells().len()];
        for cell in working.open {
            let houses = working.geometry.houses_of(cell);
            houses.for_each(|house| sets[cell] &= working.missing[house]);
        }
        working.admit(|cell| sets[cell]);
        Ok(working)
    }

    /// The placed digits, and no candidates yet.
    fn blank(grid: &Grid, stop: &Stop<'_>) -> Result<Self, Interrupted> {
        let (rules, geometry) = (grid.rules(), grid.rules().geometry());
        let mut working = WorkingGrid {
            rules: rules.clone(),
            geometry: rules.shared_geometry(),
            placed: grid.cells().to_vec(),
            open: CellSet::EMPTY,
            candidates: vec![DigitSet::EMPTY; grid.cells().len()],
            places: [CellSet::EMPTY; Digit::MAX as usize],
            missing: vec![rules.digits(); geometry.houses().len()],
            changes: Changes::NONE,
            clues: Clue::all(rules, stop)?,
            is_jigsaw: !rules.is_classic() && rules.box_size().is_none(),
            implied_sums: OnceBox::new(),
        };
        for (cell, &value) in grid.cells().iter().enumerate() {
            match Digit::new(value) {
                Some(digit) => working.fill_houses(cell, digit),
                None => working.open.insert(cell),
            }
        }
        Ok(working)
    }

    fn admit(&mut self, candidates: impl Fn(usize) -> DigitSet) {
        self.changes.add(self.open, self.rules.digits());
        for cell in self.open {
            self.candidates[cell] = candidates(cell);
            for digit in self.candidates[cell] {
                self.places[digit.index()].insert(cell);
            }
        }
    }

    fn fill_houses(&mut self, cell: usize, digit: Digit) {
        for house in self.geometry.houses_of(cell) {
            self.missing[house].remove(digit);
        }
    }

    pub fn place(&mut self, cell: usize, digit: Digit) {
        let peers = self.places(digit) & self.peers(cell);
        self.changes
            .add(peers | CellSet::of(cell), self.candidates[cell]);
        for held in mem::take(&mut self.candidates[cell]) {
            self.places[held.index()].remove(cell);
        }
        for peer in peers {
            self.candidates[peer].remove(digit);
        }
        self.places[digit.index()] -= peers;
        self.open.remove(cell);
        self.placed[cell] = digit.get();
        self.fill_houses(cell, digit);
    }

    /// Carries out a step that was found in this position.
    pub fn apply(&mut self, step: &Step) {
        let size = self.geometry.size();
        let index = |cell: Cell| usize::from(cell.row()) * size + usize::from(cell.column());
        for &Candidate { cell, digit } in step.eliminations() {
            self.candidates[index(cell)].remove(digit);
            self.places[digit.index()].remove(index(cell));
            self.changes.add(CellSet::of(index(cell)), digit.into());
        }
        if let Some(Candidate { cell, digit }) = step.placement() {
            self.place(index(cell), digit);
        }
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
    pub fn open_among<'a>(&self, cells: impl IntoIterator<Item = &'a usize>) -> usize {
        cells
            .into_iter()
            .filter(|&&cell| self.open.contains(cell))
            .count()
    }

    pub fn peers(&self, cell: usize) -> CellSet<W> {
        self.geometry.peer_set(cell)
    }

    /// The number of open cells in a house.
    pub fn vacancies(&self, house: HouseId) -> usize {
        self.missing[house].len()
    }

    /// The open cells with so many candidates.
    pub fn holding(&self, counts: RangeInclusive<usize>) -> CellSet<W> {
        let open = self.open.into_iter();
        open.filter(|&cell| counts.contains(&self.candidates[cell].len()))
            .collect()
    }

    /// Every digit that one of these cells may hold.
    pub fn digits_in(&self, cells: CellSet<W>) -> DigitSet {
        let sets = cells.into_iter().map(|cell| self.candidates[cell]);
        sets.fold(DigitSet::EMPTY, |all, set| all | set)
    }

    /// The candidates of each cell of a house, less the `skipped` cells.
    pub fn digits_by_place(&self, house: HouseId, skipped: CellSet<W>) -> Masks {
        let mut masks = Masks::default();
        for (mask, &cell) in masks.iter_mut().zip(self.geometry.members(house)) {
            if !skipped.contains(cell.into()) {
                *mask = self.candidates[usize::from(cell)].bits();
            }
        }
        masks
    }

    /// The places in a house of each digit.
    pub fn places_by_digit(&self, house: HouseId) -> Masks {
        let mut masks = Masks::default();
        // A constant length and no branch let this compile to vector code.
        let digits = if W == SMALL { 12 } else { masks.len() };
        for (place, &cell) in self.geometry.members(house).iter().enumerate() {
            let (set, bit) = (self.candidates[usize::from(cell)].bits(), 1 << place);
            for (index, mask) in masks[..digits].iter_mut().enumerate() {
                *mask |= if set & 1 << index != 0 { bit } else { 0 };
            }
        }
        masks
    }

    /// The cells at some places in a house.
    pub fn cells_at(&self, house: HouseId, places: u32) -> CellSet<W> {
        let members = self.geometry.members(house);
        ones(places)
            .map(|place| usize::from(members[place]))
            .collect()
    }

    pub fn house(&self, house: HouseId) -> CellSet<W> {
        self.geometry.house_set(house)
    }

    pub fn places_in(&self, house: HouseId, digit: Digit) -> CellSet<W> {
        self.places[digit.index()] & self.house(house)
    }

    pub fn candidate(&self, cell: usize, digit: Digit) -> Candidate {
        let cell = self.geometry.cell(cell);
        Candidate { cell, digit }
    }

    /// The open cells that may hold a digit.
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    /// The open cells that see every one of these.
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells
            .into_iter()
            .fold(self.open, |seeing, cell| seeing & self.peers(cell))
    }

    /// Whichever of these digits these cells may hold.
    pub fn candidates_of(
        &self,
        cells: CellSet<W>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        cells.into_iter().flat_map(move |cell| {
            (self.candidates[cell] & digits)
                .iter()
                .map(move |digit| self.candidate(cell, digit))
        })
    }

    /// Every candidate of these cells.
    pub fn all_candidates(&self, cells: CellSet<W>) -> Vec<Candidate> {
        self.candidates_of(cells, self.rules.digits()).collect()
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        cells
            .into_iter()
            .map(|cell| self.geometry.cell(cell))
            .collect()
    }

    pub fn houses(&self, houses: impl IntoIterator<Item = HouseId>) -> Vec<House> {
        houses
            .into_iter()
            .map(|house| self.geometry.houses()[house])
            .collect()
    }
}
