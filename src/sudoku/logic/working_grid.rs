//! The pencil marks as techniques read them: by cell, and by digit. The two views always agree.

use super::Step;
use super::cell_view::CellView;
use super::changes::Changes;
use crate::interrupt::{Interrupted, Stop};
use crate::sudoku::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseBits, HouseId, PencilMarks, Places,
};
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::ops::{Deref, RangeInclusive};

#[derive(Clone, Debug)]
pub(super) struct WorkingGrid<const W: usize> {
    by_cell: CellView,
    /// The cells not yet placed.
    pub open: CellSet<W>,
    /// The open cells that may hold each digit.
    places: [CellSet<W>; Digit::MAX as usize],
    /// The candidates lost since the last search for a step. At first, everything counts.
    pub changes: Changes<W>,
    /// The houses that have lost one since singles were last placed in bulk.
    pub unswept: HouseBits,
}

impl<const W: usize> WorkingGrid<W> {
    pub fn of_marks(marks: &PencilMarks, stop: &Stop<'_>) -> Result<Self, Interrupted> {
        CellView::new(marks.placed(), Some(marks.sets()), stop).map(Self::new)
    }

    /// With every candidate that no placed peer forbids.
    pub fn of_grid(grid: &Grid, stop: &Stop<'_>) -> Result<Self, Interrupted> {
        match grid.rules().is_classic() {
            true => CellView::new(grid, None, stop).map(Self::new),
            false => WorkingGrid::of_marks(&grid.into(), stop),
        }
    }

    fn new(by_cell: CellView) -> Self {
        let (mut open, mut places) = (CellSet::EMPTY, [CellSet::EMPTY; Digit::MAX as usize]);
        for cell in (0..by_cell.placed.len()).filter(|&cell| by_cell.placed[cell] == 0) {
            open.insert(cell);
            for digit in by_cell.candidates[cell] {
                places[digit.index()].insert(cell);
            }
        }
        let changes = Changes::everything(open, by_cell.rules.digits());
        WorkingGrid {
            by_cell,
            open,
            places,
            changes,
            unswept: HouseBits::MAX,
        }
    }

    pub fn place(&mut self, cell: usize, digit: Digit) {
        for held in self.candidates[cell] {
            self.strike(cell, held);
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.strike(peer, digit);
        }
        self.open.remove(cell);
        self.by_cell.fill(cell, digit);
    }

    #[inline]
    fn strike(&mut self, cell: usize, digit: Digit) {
        self.by_cell.strike(cell, digit);
        self.places[digit.index()].remove(cell);
        self.changes.cells.insert(cell);
        self.changes.houses |= self.geometry.house_bits()[cell];
        self.unswept |= self.geometry.house_bits()[cell];
        self.changes.digits.insert(digit);
    }

    /// Carries out a step that was found in this position.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in step.eliminations() {
            self.strike(self.geometry.place(cell), digit);
        }
        if let Some(Candidate { cell, digit }) = step.placement() {
            self.place(self.geometry.place(cell), digit);
        }
    }

    pub fn peers(&self, cell: usize) -> CellSet<W> {
        self.geometry.peer_set(cell)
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

    /// The cells at some places in a house.
    pub fn cells_at(&self, house: HouseId, places: Places) -> CellSet<W> {
        self.members_at(house, places).collect()
    }

    pub fn house(&self, house: HouseId) -> CellSet<W> {
        self.geometry.house_set(house)
    }

    pub fn places_in(&self, house: HouseId, digit: Digit) -> CellSet<W> {
        self.places[digit.index()] & self.house(house)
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
    #[inline]
    pub fn candidates_of(&self, cells: CellSet<W>, digits: DigitSet) -> Vec<Candidate> {
        self.candidates_among(cells.words(), digits)
    }

    /// Every candidate of these cells.
    pub fn all_candidates(&self, cells: CellSet<W>) -> Vec<Candidate> {
        self.candidates_of(cells, self.rules.digits())
    }

    #[inline(never)]
    pub fn cells(&self, cells: CellSet<W>) -> Vec<Cell> {
        cells
            .into_iter()
            .map(|cell| self.geometry.cell(cell))
            .collect()
    }
}

impl<const W: usize> Deref for WorkingGrid<W> {
    type Target = CellView;

    fn deref(&self) -> &CellView {
        &self.by_cell
    }
}

impl<const W: usize> Borrow<CellView> for WorkingGrid<W> {
    fn borrow(&self) -> &CellView {
        self
    }
}
