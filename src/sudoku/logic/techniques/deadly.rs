//! The ways out of a deadly pattern that unique loops and BUG have in common.
//!
//! Without its *extras*, such a pattern could be filled in two ways or none. A puzzle with one
//! solution therefore makes at least one extra true.

use crate::sudoku::board::{CellSet, DigitSet, HouseId};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::subsets::Subsets;
use crate::sudoku::logic::{Escape, Evidence, Rating, Step, Technique};
use alloc::{vec, vec::Vec};

pub(super) struct Deadly<const W: usize> {
    pub technique: Technique,
    pub cells: CellSet<W>,
    /// The two digits of a loop. None for a BUG.
    pub digits: DigitSet,
    /// The cells with extras, and what those are.
    pub extras: Vec<(usize, DigitSet)>,
}

/// The part of a house that takes part in an escape.
pub(super) type Helpers<const W: usize> = (HouseId, CellSet<W>, DigitSet);

impl<const W: usize> Deadly<W> {
    pub fn roof(&self) -> CellSet<W> {
        self.extras.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn extra_digits(&self) -> DigitSet {
        self.extras
            .iter()
            .fold(DigitSet::EMPTY, |all, &(_, set)| all | set)
    }
}

impl<const W: usize> Scan<'_, W> {
    /// Type 1.
    pub(super) fn escape_in_one_cell(&self, deadly: &Deadly<W>, rating: Rating) -> Option<Step> {
        let &[(cell, extras)] = &deadly.extras[..] else {
            return None;
        };
        let lost = [(CellSet::of(cell), self.candidates[cell] - extras)];
        self.escape(deadly, Escape::OneCell, rating, &lost, None)
    }

    /// Type 2.
    pub(super) fn escape_by_one_digit(&self, deadly: &Deadly<W>, rating: Rating) -> Option<Step> {
        let digit = deadly
            .extra_digits()
            .single()
            .filter(|_| deadly.extras.len() > 1)?;
        let lost = [(self.seeing_all(deadly.roof()), digit.into())];
        self.escape(deadly, Escape::OneDigit, rating, &lost, None)
    }

    /// Type 3: the extras act as one cell of a naked set of `size`. The set's other cells must hold
    /// all of its digits but the `optional` ones.
    pub(super) fn escape_by_naked_set(
        &self,
        deadly: &Deadly<W>,
        rating: Rating,
        house: HouseId,
        size: usize,
        optional: DigitSet,
    ) -> Option<Step> {
        let (roof, seed) = (deadly.roof(), deadly.extra_digits().bits());
        let mut masks = self.digits_by_place(house);
        for (mask, &cell) in masks.iter_mut().zip(self.geometry.members(house)) {
            *mask *= u32::from(!roof.contains(cell.into()));
        }
        Subsets {
            masks: &masks,
            size: size - 1,
            span: size,
            seed,
        }
        .find_map(self.stop, |set| {
            let cells = self.cells_at(house, set.chosen);
            let digits = DigitSet::from_bits(set.union);
            if self.digits_in(cells) | optional != digits {
                return None;
            }
            let lost = [(self.house(house) - roof - cells, digits)];
            let helpers = Some((house, cells, digits));
            self.escape(deadly, Escape::NakedSet, rating, &lost, helpers)
        })
    }

    /// The step in which some cells lose some digits, if they have any of them.
    pub(super) fn escape(
        &self,
        deadly: &Deadly<W>,
        escape: Escape,
        rating: Rating,
        lost: &[(CellSet<W>, DigitSet)],
        helpers: Option<Helpers<W>>,
    ) -> Option<Step> {
        let mut victims = Vec::new();
        for &(cells, digits) in lost {
            victims.append(&mut self.candidates_of(cells, digits));
        }
        let step = Step::removing(deadly.technique, victims).rated(rating);
        self.explained(step, || {
            let mut evidence = Evidence {
                digits: deadly.digits,
                groups: vec![self.cells(deadly.cells), self.cells(deadly.roof())],
                escape: Some(escape),
                ..Evidence::default()
            };
            for &(cell, set) in &deadly.extras {
                self.add_candidates(cell, set, &mut evidence.candidates);
            }
            if let Some((house, cells, digits)) = helpers {
                (evidence.houses, evidence.combinations) = (self.houses(&[house]), vec![digits]);
                evidence
                    .groups
                    .extend((!cells.is_empty()).then(|| self.cells(cells)));
            }
            evidence
        })
    }
}
