//! The rules that a grid visibly breaks.

use super::part::{Condition, Part, Sets};
use super::{Cage, Cell, Constraint, Digit, DigitSet, Grid, House};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::pad::pad;
use crate::sort::SharedSort;
use alloc::{format, vec::Vec};
use core::fmt;

/// A rule that the digits on a grid already break.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub enum Conflict {
    /// A house holds a digit more than once.
    Repeat {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
        /// The cells of the house that hold it.
        cells: Vec<Cell>,
    },
    /// A cage holds a digit more than once.
    CageRepeat {
        /// The cage.
        cage: Cage,
        /// The digit.
        digit: Digit,
        /// The cells of the cage that hold it.
        cells: Vec<Cell>,
    },
    /// The digits in a cage miss its sum, or leave its blanks too much or too little to make.
    CageSum {
        /// The cage.
        cage: Cage,
        /// The cells of the cage that are filled.
        cells: Vec<Cell>,
    },
    /// Some digits break a constraint, whatever its blanks may come to hold.
    #[non_exhaustive]
    Constraint {
        /// The constraint.
        constraint: Constraint,
        /// Filled cells that together break it.
        cells: Vec<Cell>,
    },
}

impl Conflict {
    /// The cells to blame, in reading order.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Conflict::Repeat { cells, .. }
            | Conflict::CageRepeat { cells, .. }
            | Conflict::CageSum { cells, .. }
            | Conflict::Constraint { cells, .. } => cells,
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match self {
            Conflict::Repeat { house, digit, .. } => format!("{digit} repeats in {house}:"),
            Conflict::CageRepeat { cage, digit, .. } => format!("{digit} repeats in {cage}:"),
            Conflict::CageSum { cage, .. } => format!("{cage} cannot add up with:"),
            Conflict::Constraint { constraint, .. } => format!("{constraint} is broken by:"),
        };
        text.extend(self.cells().iter().map(|cell| format!(" {cell}")));
        pad(f, text)
    }
}

impl Grid {
    /// Every rule that the digits already break. A grid with none may still have no solution.
    ///
    /// ```
    /// let grid: puzzlery::Grid = format!("1..1{}", ".".repeat(77)).parse()?;
    /// assert_eq!(grid.conflicts()[0].to_string(), "1 repeats in row 1: r1c1 r1c4");
    /// # Ok::<(), puzzlery::sudoku::ParseError>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        uninterrupted(|stop| self.conflicts_or_stop(stop))
    }

    pub(crate) fn conflicts_or_stop(&self, stop: &Stop<'_>) -> Result<Vec<Conflict>, Interrupted> {
        let geometry = self.rules().geometry();
        let mut conflicts = Vec::new();
        for (id, &house) in geometry.houses().iter().enumerate() {
            let members = geometry.members(id).iter().map(|&cell| cell.into());
            conflicts.extend(
                self.repeats(members)
                    .map(|(digit, cells)| Conflict::Repeat {
                        house,
                        digit,
                        cells,
                    }),
            );
        }
        for (cage, members) in self.rules().cages().iter().zip(geometry.cages()) {
            conflicts.extend(self.repeats(members.iter().copied()).map(|(digit, cells)| {
                let cage = cage.clone();
                Conflict::CageRepeat { cage, digit, cells }
            }));
            conflicts.extend(self.wrong_sum(cage));
        }
        for (constraint, parts) in self.rules().constraint_parts() {
            let mut breaches = Vec::new();
            for part in &parts {
                breaches.extend(self.breaches(part, stop));
                stop.spend(part.cost())?;
            }
            breaches.sort_shared();
            breaches.dedup();
            conflicts.extend(breaches.into_iter().map(|cells| {
                let constraint = constraint.clone();
                Conflict::Constraint { constraint, cells }
            }));
        }
        Ok(conflicts)
    }

    /// The repeats and the pairs that break a part, and any breaches among its other cells.
    fn breaches(&self, part: &Part, stop: &Stop<'_>) -> Vec<Vec<Cell>> {
        let mut breaches = Vec::new();
        match &part.condition {
            Condition::House(_) => return breaches,
            Condition::Distinct => {
                let cells = part
                    .cells
                    .iter()
                    .map(|cell| cell.place(self.rules().size()));
                breaches.extend(self.repeats(cells).map(|(_, cells)| cells));
            }
            Condition::Pairs(pairs) => {
                let cells = pairs
                    .places
                    .iter()
                    .map(|pair| pair.map(|at| part.cells[usize::from(at)]));
                let is_broken = |&[a, b]: &[Cell; 2]| {
                    let digits = self.get(a).zip(self.get(b));
                    digits.is_some_and(|(a, b)| !pairs.table.0[0][a.index()].contains(b))
                };
                breaches.extend(cells.filter(is_broken).map(Vec::from));
            }
            _ => {}
        }
        breaches.iter_mut().for_each(|cells| cells.sort_shared());
        let mut filled = Vec::from_iter(
            part.cells
                .iter()
                .copied()
                .filter(|&cell| self.get(cell).is_some()),
        );
        filled.sort_shared();
        filled.dedup();
        filled.retain(|cell| !breaches.iter().any(|cells| cells.contains(cell)));
        breaches.extend(self.least_breaches(part, filled, stop));
        breaches
    }

    /// Groups of these cells, in order, that break a part and would not with any one of them blank.
    fn least_breaches(
        &self,
        part: &Part,
        mut filled: Vec<Cell>,
        stop: &Stop<'_>,
    ) -> Vec<Vec<Cell>> {
        let mut breaches = Vec::new();
        let is_broken = |filled: &[Cell]| {
            let digit = |&cell: &Cell| {
                self.get(cell)
                    .filter(|_| filled.binary_search(&cell).is_ok())
            };
            let sets = part
                .cells
                .iter()
                .map(|cell| digit(cell).map_or(self.rules().digits(), DigitSet::from));
            stop.allows(part.cost()) && part.is_broken_by(&Sets::from_iter(sets))
        };
        while !filled.is_empty() && is_broken(&filled) {
            let mut blamed = filled.clone();
            for place in (0..filled.len()).rev() {
                let cell = blamed.remove(place);
                if blamed.is_empty() || !is_broken(&blamed) {
                    blamed.insert(place, cell);
                }
            }
            filled.retain(|cell| !blamed.contains(cell));
            breaches.push(blamed);
        }
        breaches
    }

    fn wrong_sum(&self, cage: &Cage) -> Option<Conflict> {
        let digits = || cage.cells().iter().filter_map(|&cell| self.get(cell));
        let placed: u16 = digits().map(|digit| u16::from(digit.get())).sum();
        let unused = self.rules().digits() - digits().collect();
        let blanks = unused.sums_of(cage.cells().len() - digits().count());
        if cage
            .sum()
            .checked_sub(placed)
            .is_some_and(|rest| blanks.contains(&rest))
        {
            return None;
        }
        let filled = cage
            .cells()
            .iter()
            .filter(|&&cell| self.get(cell).is_some());
        Some(Conflict::CageSum {
            cage: cage.clone(),
            cells: filled.copied().collect(),
        })
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        uninterrupted(|stop| self.is_solved_or_stop(stop))
    }

    pub(crate) fn is_solved_or_stop(&self, stop: &Stop<'_>) -> Result<bool, Interrupted> {
        Ok(!self.cells().contains(&0) && self.conflicts_or_stop(stop)?.is_empty())
    }

    /// Each digit that stands in several of these cells, and where.
    fn repeats(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (Digit, Vec<Cell>)> {
        let mut seen = DigitSet::EMPTY;
        let digits = cells.clone().filter_map(|at| Digit::new(self.cells()[at]));
        let repeated: DigitSet = digits.filter(|&digit| !seen.insert(digit)).collect();
        repeated.iter().map(move |digit| {
            let holders = cells.clone().filter(|&at| self.cells()[at] == digit.get());
            let size = self.rules().size();
            (digit, holders.map(|at| Cell::at(at, size)).collect())
        })
    }
}
