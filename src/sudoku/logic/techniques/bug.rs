//! The bivalue universal grave: two candidates in every open cell, and two places for every digit
//! in each house that lacks it. Taking the other candidate everywhere turns one solution into
//! another.
//!
//! If the grid is such a grave but for a 7 in r5c5, which holds 2, 4 and 7, then r5c5 is 7.

use super::deadly::Deadly;

use crate::sort::SharedSort;
use crate::sudoku::board::{CellSet, DigitSet, HouseId, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Escape, Rating, Step, Technique};
use alloc::{vec, vec::Vec};

const LARGEST_SET: usize = 6;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn bug(&self) -> Option<Step> {
        // Taking the other candidate in every cell could break a cage or a constraint, so where one
        // has an open cell a grave need not have two solutions.
        let mut caged = self.geometry.cages().iter().flatten();
        if caged.any(|&cell| self.open.contains(cell))
            || self
                .open
                .into_iter()
                .any(|cell| self.geometry.is_constrained(cell))
        {
            return None;
        }
        let extras = self
            .bug_extras()
            .filter(|extras| self.is_grave_without(extras))?;
        let deadly = Deadly {
            technique: Technique::Bug,
            cells: self.open,
            digits: DigitSet::EMPTY,
            extras: extras
                .into_iter()
                .enumerate()
                .filter(|(_, set)| !set.is_empty())
                .collect(),
        };
        let rating = |above: usize| Technique::Bug.rating().plus(above);
        let mut houses = Vec::from_iter(self.geometry.houses_holding(deadly.roof()));
        houses.sort_shared_by_key(|&house| self.geometry.kind(house) == HouseKind::Column);
        let with_set = |size| {
            let in_house = |&house| {
                self.escape_by_naked_set(&deadly, rating(size), house, size, DigitSet::EMPTY)
            };
            houses
                .iter()
                .filter(|_| deadly.extra_digits().has_several())
                .find_map(in_house)
        };
        self.escape_in_one_cell(&deadly, rating(0))
            .or_else(|| self.escape_by_one_digit(&deadly, rating(1)))
            .or_else(|| self.bug_locked_digit(&deadly, rating(1), *houses.first()?))
            .or_else(|| (2..=LARGEST_SET).find_map(with_set))
    }

    /// The likely extras of each cell. Where a digit has other than two places in a house, it is an
    /// extra of the one among them that has more than two candidates.
    fn bug_extras(&self) -> Option<Vec<DigitSet>> {
        let full = self.open - self.holding(0..=2);
        let mut extras = vec![DigitSet::EMPTY; self.candidates.len()];
        let (mut irregular, mut suspects) = (DigitSet::EMPTY, CellSet::EMPTY);
        for house in self.geometry.house_ids() {
            for digit in self.missing[house] {
                let places = self.places_in(house, digit);
                if places.len() != 2 {
                    let fuller = Some(places & full).filter(|cells| !cells.is_empty())?;
                    fuller
                        .single()
                        .into_iter()
                        .for_each(|cell| extras[cell] |= digit.into());
                    irregular.insert(digit);
                    suspects |= fuller;
                }
            }
        }
        if !irregular.has_several() {
            suspects
                .into_iter()
                .for_each(|cell| extras[cell] = irregular);
        }
        Some(extras)
    }

    fn is_grave_without(&self, extras: &[DigitSet]) -> bool {
        let is_bivalue = |cell: usize| (self.candidates[cell] - extras[cell]).len() == 2;
        let has_two_places = |house: HouseId| {
            self.missing[house].iter().all(|digit| {
                let places = self.places_in(house, digit).into_iter();
                matches!(
                    places.filter(|&cell| !extras[cell].contains(digit)).count(),
                    0 | 2
                )
            })
        };
        self.open.into_iter().all(is_bivalue) && self.geometry.house_ids().all(has_two_places)
    }

    /// Type 4: of the two cells with extras, one is their common digit and the other an extra.
    fn bug_locked_digit(&self, deadly: &Deadly<W>, rating: Rating, house: HouseId) -> Option<Step> {
        let &[first, second] = &deadly.extras[..] else {
            return None;
        };
        let common = (self.candidates[first.0] & self.candidates[second.0]) - deadly.extra_digits();
        let digits = DigitSet::from(common.single()?);
        let lost = [first, second]
            .map(|(cell, extras)| (CellSet::of(cell), self.candidates[cell] - extras - digits));
        let helpers = (house, CellSet::EMPTY, digits);
        self.escape(deadly, Escape::LockedDigit, rating, &lost, Some(helpers))
    }
}
