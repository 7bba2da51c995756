//! The pencil marks as techniques read them: by cell, and by digit. The two views always agree.

use super::{Evidence, Step};
use crate::sudoku::board::{
    Candidate, Cell, CellSet, Conflict, Digit, DigitSet, Geometry, House, HouseId, PencilMarks,
    Rules,
};
use alloc::{boxed::Box, vec, vec::Vec};

/// Why some pencil marks can have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// The placed digits break a rule.
    #[error("{0}")]
    Conflict(Conflict),
    /// An open cell has no candidate left.
    #[error("no digit fits in {0}")]
    EmptyCell(Cell),
    /// A house lacks a digit and has no place left for it.
    #[error("{digit} fits nowhere in {house}")]
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
}

pub(super) struct Position<'a, const W: usize> {
    pub rules: &'a Rules,
    pub geometry: &'a Geometry,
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
}

impl<'a, const W: usize> Position<'a, W> {
    pub fn new(marks: &'a PencilMarks) -> Self {
        let geometry = marks.rules().geometry();
        let mut position = Position {
            rules: marks.rules(),
            geometry,
            placed: marks.placed().cells().to_vec(),
            open: CellSet::EMPTY,
            candidates: marks.sets().to_vec(),
            places: [CellSet::EMPTY; Digit::MAX as usize],
            missing: vec![marks.rules().digits(); geometry.houses().len()],
        };
        for (cell, (&value, &set)) in marks.placed().cells().iter().zip(marks.sets()).enumerate() {
            if value == 0 {
                position.open.insert(cell);
                for digit in set {
                    position.places[digit.index()].insert(cell);
                }
            } else {
                position.candidates[cell] = DigitSet::EMPTY;
                for house in geometry.houses_of(cell) {
                    position.missing[house] -= set;
                }
            }
        }
        position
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
        cells.into_iter().fold(self.open, |seeing, cell| {
            seeing & self.geometry.peer_set(cell)
        })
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

    /// Finishes a step with its evidence, or gives `None` if the step does nothing.
    pub fn explained(&self, mut step: Step, evidence: impl FnOnce() -> Evidence) -> Option<Step> {
        if step.placement.is_none() && step.eliminations.is_empty() {
            return None;
        }
        step.eliminations.sort_unstable();
        step.eliminations.dedup();
        step.evidence = Some(Box::new(evidence()));
        Some(step)
    }

    /// A cell without a digit, or a digit without a cell.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let mut open = self.open.into_iter();
        if let Some(cell) = open.find(|&cell| self.candidates[cell].is_empty()) {
            return Some(Contradiction::EmptyCell(self.geometry.cell(cell)));
        }
        self.geometry.house_ids().find_map(|id| {
            let mut missing = self.missing[id].iter();
            let digit = missing.find(|&digit| self.places_in(id, digit).is_empty())?;
            let house = self.geometry.houses()[id];
            Some(Contradiction::NoPlace { house, digit })
        })
    }
}
