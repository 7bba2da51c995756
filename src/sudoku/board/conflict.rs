//! The rules that a grid visibly breaks.

use super::part::Part;
use super::{Cage, Cell, Constraint, Digit, DigitSet, Grid, House, RegionNoun};
use crate::interrupt::{Interrupted, Nanos, Stop, uninterrupted};
use crate::message::{Argument, Joint, Message, Say, displayed_as_said, message};
use crate::sort::SharedSort;
use alloc::vec::Vec;

/// A rule that the digits on a grid already break.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub enum Conflict {
    /// A house holds a digit more than once.
    #[non_exhaustive]
    Repeat {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
        /// The cells of the house that hold it.
        cells: Vec<Cell>,
        #[doc(hidden)]
        #[cfg_attr(feature = "serde", serde(skip))]
        noun: RegionNoun,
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

impl Say for Conflict {
    fn message(&self) -> Message {
        let cells = Joint::Symbol(" ").of(self.cells());
        let repeat = |digit: Digit, place: Message, cells: Argument| {
            message!(
                "conflict-repeat",
                "{digit} repeats in {place}: {cells}",
                digit,
                place,
                cells
            )
        };
        match self {
            Conflict::Repeat {
                house, digit, noun, ..
            } => repeat(*digit, house.named(*noun), cells),
            Conflict::CageRepeat { cage, digit, .. } => repeat(*digit, cage.message(), cells),
            Conflict::CageSum { cage, .. } => {
                message!(
                    "conflict-sum",
                    "{cage} cannot add up with: {cells}",
                    cage,
                    cells
                )
            }
            Conflict::Constraint { constraint, .. } => {
                message!(
                    "conflict-clue",
                    "{constraint} is broken by: {cells}",
                    constraint,
                    cells
                )
            }
        }
    }
}

displayed_as_said!(Conflict);

impl Grid {
    /// Every rule that the digits already break. A grid with none may still have no solution.
    ///
    /// A constraint has a conflict for each group of cells that breaks it. The time stays linear in
    /// its length, so where a long line is broken in many ways, the last group takes all the rest.
    ///
    /// ```
    /// let grid: puzzlery::Grid = format!("1..1{}", ".".repeat(77)).parse()?;
    /// assert_eq!(grid.conflicts()[0].to_string(), "1 repeats in row 1: r1c1 r1c4");
    /// # Ok::<(), puzzlery::sudoku::ParseError>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        self.conflicts_while(&Stop::never()).collect()
    }

    pub(crate) fn first_conflict(&self, stop: &Stop<'_>) -> Result<Option<Conflict>, Interrupted> {
        let conflict = self.conflicts_while(stop).next();
        stop.check().map(|()| conflict)
    }

    /// It may leave some out once it is stopped.
    fn conflicts_while(&self, stop: &Stop<'_>) -> impl Iterator<Item = Conflict> {
        let (rules, geometry) = (self.rules(), self.rules().geometry());
        let in_houses = geometry.house_ids().flat_map(move |id| {
            let members = geometry.members(id).iter().map(|&cell| cell.into());
            self.repeats(members)
                .map(move |(digit, cells)| Conflict::Repeat {
                    house: geometry.houses()[id],
                    digit,
                    cells,
                    noun: rules.region_noun(),
                })
        });
        let cages = rules.cages().iter().zip(geometry.cages());
        let in_cages = cages.flat_map(|(cage, members)| {
            let repeats = self.repeats(members.iter().copied()).map(|(digit, cells)| {
                let cage = cage.clone();
                Conflict::CageRepeat { cage, digit, cells }
            });
            repeats.chain(self.wrong_sum(cage))
        });
        let cost = |parts: &[Part]| {
            parts
                .iter()
                .map(|part| 200 * part.cells.len() as Nanos)
                .sum::<Nanos>()
        };
        let constraints = rules
            .constraint_parts()
            .take_while(move |(_, parts)| stop.allows(100 + cost(parts)));
        let in_constraints = constraints.flat_map(|(constraint, parts)| {
            let mut breaches =
                Vec::from_iter(parts.iter().flat_map(|part| self.breaches(part, stop)));
            breaches.sort_shared();
            breaches.dedup();
            breaches.into_iter().map(|cells| {
                let constraint = constraint.clone();
                Conflict::Constraint { constraint, cells }
            })
        });
        in_houses.chain(in_cages).chain(in_constraints)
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
        Ok(!self.cells().contains(&0) && self.first_conflict(stop)?.is_none())
    }

    /// Each digit that stands in several of these cells, and where.
    pub(super) fn repeats(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = (Digit, Vec<Cell>)> {
        let mut seen = DigitSet::EMPTY;
        let digits = cells.clone().filter_map(|at| Digit::new(self.cells()[at]));
        let repeated: DigitSet = digits.filter(|&digit| !seen.insert(digit)).collect();
        repeated.iter().map(move |digit| {
            let holders = cells.clone().filter(|&at| self.cells()[at] == digit.get());
            (digit, holders.map(|at| self.rules().cell(at)).collect())
        })
    }
}
