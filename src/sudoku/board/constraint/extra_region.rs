//! Shaded cells that differ.

use super::checks::is_group;
use super::kind::{Flaw, Kind, Site, clue, named};
#[cfg(feature = "picture")]
use super::shape::Shape;
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::Part;
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Shaded cells whose digits differ. With a cell for each digit they are a house, as from
    /// [`Rules::with_house`](crate::sudoku::Rules::with_house), while the limit on those allows.
    pub struct ExtraRegion {
        /// The cells, in any order.
        pub cells: Vec<Cell>,
    }
}

impl Kind for ExtraRegion {
    fn name(&self) -> String {
        named("the extra region", "at", &self.cells)
    }

    fn law(&self) -> String {
        format!("The digits in {} differ", self.name())
    }

    fn cells(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_group(&self.cells, site.size)
    }

    fn parts(&self, _: &Site<'_>) -> Vec<Part> {
        vec![Part::distinct(&self.cells)]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let (cells, tag) = (self.cells.clone(), "D");
        vec![
            Shape::Shade { cells, tag },
            Shape::Key("D: the digits of each region differ".into()),
        ]
    }
}
