//! Digits that rise along a line.

use super::checks::{is_group, is_line};
use super::kind::{Flaw, Kind, Site, clue, named, steps};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::{PairTable, Part};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Digits rise strictly from the bulb. A branch is another thermometer, from the same bulb.
    pub struct Thermometer {
        /// The cells, starting with the bulb.
        pub line: Vec<Cell>,
    }
}

impl Kind for Thermometer {
    fn name(&self) -> String {
        named("the thermometer", "from", &self.line)
    }

    fn law(&self) -> String {
        format!("Digits rise along {}", self.name())
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)?;
        is_group(&self.line, site.size)
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let rises = PairTable::new(site.size, |lower, higher| lower < higher);
        vec![
            Part::pairs(&rises, steps(&self.line)),
            Part::distinct(&self.line),
        ]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![
            Shape::stroke(&self.line[..1], 0.72, Tint::Grey),
            Shape::stroke(&self.line, 0.28, Tint::Grey),
        ]
    }
}
