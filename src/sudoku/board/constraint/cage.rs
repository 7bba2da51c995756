//! The cages of killer Sudoku.

use super::prelude::*;
use crate::pad::pad;
use crate::sort::SharedSort;
use core::fmt;

/// Cells whose digits all differ and add up to a sum. Prints as `the 15 cage at r1c1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    pub(in crate::sudoku::board) sum: u16,
    /// Sorted, and never empty.
    pub(in crate::sudoku::board) cells: Vec<Cell>,
}

impl Cage {
    /// What the digits add up to.
    pub fn sum(&self) -> u16 {
        self.sum
    }

    /// The cells, in reading order. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, self.subject().name())
    }
}

impl Kind for Cage {
    fn subject(&self) -> Subject<'_> {
        Subject::Other(
            format!("the {} cage at {}", self.sum, self.cells[0]),
            self.cells.clone(),
        )
    }

    fn law(&self, name: &str) -> String {
        format!("The digits in {name} differ and add up to {}", self.sum)
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_group(&self.cells, site.size)?;
        within(
            "its sum",
            self.sum,
            DigitSet::up_to(site.size).sums_of(self.cells.len()),
        )
    }

    fn parts(&self, _: &Site<'_>) -> Vec<Part> {
        vec![
            Part::distinct(&self.cells),
            Part::sum(self.cells.iter().copied(), self.sum),
        ]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let (cells, label) = (self.cells.clone(), format!("{}", self.sum));
        vec![Shape::Cage { cells, label }]
    }
}

clue! {
    /// A cage with no sum: its digits only differ.
    pub struct BlankCage {
        /// The cells, in any order.
        pub cells: Vec<Cell>,
    }
}

impl Kind for BlankCage {
    fn subject(&self) -> Subject<'_> {
        Subject::Group("the cage", &self.cells)
    }

    fn law(&self, name: &str) -> String {
        format!("The digits in {name} differ")
    }

    fn parts(&self, _: &Site<'_>) -> Vec<Part> {
        vec![Part::distinct(&self.cells)]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let (mut cells, label) = (self.cells.clone(), String::new());
        cells.sort_shared();
        vec![Shape::Cage { cells, label }]
    }
}
