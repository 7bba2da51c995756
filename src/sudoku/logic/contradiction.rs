//! Pencil marks that visibly have no solution.

use super::working_grid::WorkingGrid;
use crate::message::{Message, Say, displayed_as_said, message};
use crate::sudoku::board::{Cell, Conflict, Digit, House, RegionNoun};

/// Why some pencil marks can have no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contradiction {
    /// The placed digits break a rule.
    Conflict(Conflict),
    /// An open cell has no candidate left.
    EmptyCell(Cell),
    /// A house lacks a digit and has no place left for it.
    #[non_exhaustive]
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
        #[doc(hidden)]
        noun: RegionNoun,
    },
}

impl core::error::Error for Contradiction {}

impl Say for Contradiction {
    fn message(&self) -> Message {
        match *self {
            Contradiction::Conflict(ref conflict) => conflict.message(),
            Contradiction::EmptyCell(cell) => {
                message!("empty-cell", "no digit fits in {cell}", cell)
            }
            Contradiction::NoPlace { house, digit, noun } => {
                message!(
                    "no-place",
                    "{digit} fits nowhere in {house}",
                    digit,
                    house = house.named(noun)
                )
            }
        }
    }
}

displayed_as_said!(Contradiction);

impl<const W: usize> WorkingGrid<W> {
    /// A cell without a digit, or a digit without a cell. There must have been none before the
    /// latest changes, since only those are looked at.
    pub(super) fn contradiction(&self) -> Option<Contradiction> {
        let mut open = (self.open & self.changes.cells).into_iter();
        if let Some(cell) = open.find(|&cell| self.candidates[cell].is_empty()) {
            return Some(Contradiction::EmptyCell(self.geometry.cell(cell)));
        }
        self.geometry.house_ids().find_map(|id| {
            let mut missing = (self.missing[id] & self.changes.digits).iter();
            let digit = missing.find(|&digit| self.places_of(id, digit) == 0)?;
            let (house, noun) = (self.geometry.houses()[id], self.rules.region_noun());
            Some(Contradiction::NoPlace { house, digit, noun })
        })
    }
}
