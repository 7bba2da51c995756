//! Singles: a cell with one digit left, or a digit with one cell left in a house.
//!
//! If row 1 reads `1234.6789`, its blank is a 5 for both reasons.

use super::position::Position;
use super::{Evidence, Rating, Step, Technique};
use crate::sudoku::board::{Digit, House, HouseId};
use alloc::vec;

const LAST_CELL: Rating = Rating::from_tenths(10);
const HIDDEN_IN_REGION: Rating = Rating::from_tenths(12);
const HIDDEN_IN_LINE: Rating = Rating::from_tenths(15);
const NAKED: Rating = Rating::from_tenths(23);

impl<const W: usize> Position<'_, W> {
    pub(super) fn hidden_single(&self) -> Option<Step> {
        let houses = self.geometry.house_ids();
        let nearly_full = houses.clone().filter(|&id| self.missing[id].len() == 1);
        let (id, digit, cell) = nearly_full
            .chain(houses)
            .find_map(|id| self.hidden_in(id))?;
        let house = self.geometry.houses()[id];
        let rating = match house {
            _ if self.missing[id].len() == 1 => LAST_CELL,
            House::Region(_) => HIDDEN_IN_REGION,
            _ => HIDDEN_IN_LINE,
        };
        let step = Step::placing(Technique::HiddenSingle, rating, self.candidate(cell, digit));
        self.explained(step, || Evidence {
            houses: vec![house],
            ..Evidence::default()
        })
    }

    fn hidden_in(&self, house: HouseId) -> Option<(HouseId, Digit, usize)> {
        let mut missing = self.missing[house].iter();
        missing.find_map(|digit| Some((house, digit, self.places_in(house, digit).single()?)))
    }

    pub(super) fn naked_single(&self) -> Option<Step> {
        self.open.into_iter().find_map(|cell| {
            let digit = self.candidates[cell].single()?;
            Some(Step::placing(
                Technique::NakedSingle,
                NAKED,
                self.candidate(cell, digit),
            ))
        })
    }
}
