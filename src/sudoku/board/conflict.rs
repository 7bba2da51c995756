//! The rules that a grid visibly breaks.

use super::{Cell, Digit, DigitSet, Grid, House};
use alloc::vec::Vec;
use core::fmt;

/// A rule that the digits on a grid already break.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
}

impl Conflict {
    /// The cells to blame, in reading order.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Conflict::Repeat { cells, .. } => cells,
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Conflict::Repeat { house, digit, .. } => write!(f, "{digit} repeats in {house}:")?,
        }
        self.cells()
            .iter()
            .try_for_each(|cell| write!(f, " {cell}"))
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
        conflicts
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        !self.cells().contains(&0) && self.conflicts().is_empty()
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
