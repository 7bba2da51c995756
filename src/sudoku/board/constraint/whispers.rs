//! Lines whose digits jump.

use super::checks::{is_line, within};
use super::kind::{Flaw, Kind, Site, clue, named, steps};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::{PairTable, Part};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Digits that follow each other on a line differ by at least a gap.
    pub struct Whispers {
        /// The cells, in order.
        pub line: Vec<Cell>,
        /// On a 9x9 grid, 5 for German whispers and 4 for Dutch.
        pub gap: u8,
    }
}

impl Kind for Whispers {
    fn name(&self) -> String {
        named("the whispers line", "from", &self.line)
    }

    fn law(&self) -> String {
        format!(
            "Successive digits on {} differ by at least {}",
            self.name(),
            self.gap
        )
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)?;
        within("its gap", self.gap, 1..=site.size - 1)
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let table = PairTable::new(site.size, |a, b| a.abs_diff(b) >= self.gap);
        vec![Part::pairs(&table, steps(&self.line))]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        let meaning = format!(
            "whispers, whose successive digits differ by at least {}",
            self.gap
        );
        Shape::tagged_line(&self.line, Tint::Green, &format!("W{}", self.gap), &meaning)
    }
}
