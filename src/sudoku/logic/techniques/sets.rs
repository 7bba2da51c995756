//! Sets: in one house, some cells and as many digits that are bound to each other.
//!
//! If r1c1 and r1c5 both hold only 3 and 7, the rest of row 1 has neither: a *naked* pair. If 3 and
//! 7 fit only in those two cells, the cells have no other digit: a *hidden* pair. What a set leaves
//! of its house is a set of the other kind, so in the scale's order only the smaller is reported.
//!
//! A *locked* set is a naked one that lies in two houses, and clears both.
//!
//! A *direct* step removes nothing: it places a digit that a hidden set leaves one place.

use crate::sudoku::board::{DigitSet, HouseId, Places};
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::subsets::Subsets;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::{vec, vec::Vec};

impl CellScan<'_> {
    #[inline(never)]
    pub fn naked_set(&self, technique: Technique, size: usize) -> Option<Step> {
        let others = if self.skips_complements { size } else { 1 };
        self.houses_with(size + others).find_map(|house| {
            Subsets::locked(&self.digits_by_place(house), size).find_map(self.stop, |set| {
                let digits = DigitSet::from_bits(set.union);
                let step =
                    Step::removing(technique, self.candidates_at(house, !set.chosen, digits));
                self.explained_set(step, &[house], set.chosen, digits)
            })
        })
    }

    #[inline(never)]
    pub fn hidden_set(&self, technique: Technique, size: usize) -> Option<Step> {
        let others = if self.skips_complements { size + 1 } else { 1 };
        self.houses_with(size + others).find_map(|house| {
            Subsets::locked(&self.house_places[house], size).find_map(self.stop, |set| {
                let digits = DigitSet::from_bits(set.chosen);
                let victims = self.candidates_at(house, set.union, self.rules.digits() - digits);
                self.explained_set(
                    Step::removing(technique, victims),
                    &[house],
                    set.union,
                    digits,
                )
            })
        })
    }

    #[inline(never)]
    pub fn direct_hidden_set(&self, technique: Technique, size: usize) -> Option<Step> {
        self.houses_with(size + 1).find_map(|house| {
            Subsets::locked(&self.house_places[house], size).find_map(self.stop, |set| {
                self.missing[house].iter().find_map(|digit| {
                    let all = self.places_of(house, digit);
                    let cell = self
                        .single_at(house, all & !set.union)
                        .filter(|_| all & set.union != 0)?;
                    let step = Step::placing(technique, self.candidate(cell, digit));
                    self.explained_set(step, &[house], set.union, DigitSet::from_bits(set.chosen))
                })
            })
        })
    }

    #[inline(never)]
    pub fn locked_set(&self, technique: Technique, size: usize) -> Option<Step> {
        self.houses_with(size).find_map(|house| {
            Subsets::locked(&self.digits_by_place(house), size).find_map(self.stop, |set| {
                let (digits, crossings) = (
                    DigitSet::from_bits(set.union),
                    self.place_table.crossings(house),
                );
                crossings.iter().find_map(|crossing| {
                    let other = usize::from(crossing.other.house);
                    if other < house || set.chosen & !crossing.own != 0 {
                        return None;
                    }
                    let mut victims = self.candidates_at(house, !set.chosen, digits);
                    victims.append(&mut self.candidates_at(other, !crossing.other.place, digits));
                    self.explained_set(
                        Step::removing(technique, victims),
                        &[house, other],
                        set.chosen,
                        digits,
                    )
                })
            })
        })
    }

    fn houses_with(&self, vacancies: usize) -> impl Iterator<Item = HouseId> {
        let houses = self.geometry.house_ids();
        houses
            .filter(move |&house| self.fresh.may_touch(house) && self.vacancies(house) >= vacancies)
    }

    /// The places are in the first house.
    fn explained_set(
        &self,
        step: Step,
        houses: &[HouseId],
        places: Places,
        digits: DigitSet,
    ) -> Option<Step> {
        self.explained(step, || Evidence {
            houses: self.houses(houses),
            digits,
            groups: vec![self.listed(&Vec::from_iter(self.members_at(houses[0], places)))],
            candidates: self.candidates_at(houses[0], places, digits),
            ..Evidence::default()
        })
    }
}
