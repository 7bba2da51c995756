//! Neighbours that add up to 10 or to 5.

use super::checks::are_neighbours;
use super::kind::{Flaw, Kind, Marker, Site, clue};
#[cfg(feature = "picture")]
use super::shape::{At, Shape, Tint};
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::{PairTable, Part};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Two digits add up to 10, written X, or to 5, written V, whatever the size of the grid.
    #[derive(Copy)]
    pub struct Xv {
        /// Two neighbours.
        pub cells: [Cell; 2],
        /// 10 or 5.
        pub sum: u8,
    }
}

impl Xv {
    fn numeral(self) -> &'static str {
        match self.sum {
            10 => "X",
            5 => "V",
            _ => "X or V",
        }
    }
}

impl Kind for Xv {
    fn name(&self) -> String {
        format!(
            "the {} between {} and {}",
            self.numeral(),
            self.cells[0],
            self.cells[1]
        )
    }

    fn law(&self) -> String {
        format!("The digits at {} add up to {}", self.name(), self.sum)
    }

    fn cells(&self) -> Vec<Cell> {
        self.cells.into()
    }

    fn check(&self, _: &Site<'_>) -> Result<(), Flaw> {
        are_neighbours(self.cells)?;
        match self.sum {
            5 | 10 => Ok(()),
            sum => Err(format!("its sum must be 10 or 5, not {sum}")),
        }
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let table = PairTable::new(site.size, |a, b| a + b == self.sum);
        vec![Part::pairs(&table, [self.cells])]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let (at, label) = (At::among(&self.cells), self.numeral().into());
        vec![Shape::Dot {
            at,
            width: 0.36,
            fill: Tint::Paper,
            is_edged: false,
            label,
        }]
    }

    fn marker(&self) -> Option<Marker> {
        let [a, b] = self.cells;
        Some(Marker::Xv([a.min(b), a.max(b)]))
    }
}
