//! Lines that read the same both ways.

use super::checks::is_line;
use super::kind::{Flaw, Kind, Site, clue, named};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::{PairTable, Part};
use alloc::{format, string::String, vec::Vec};

clue! {
    /// The digits on a line read the same backwards.
    pub struct Palindrome {
        /// The cells, in order.
        pub line: Vec<Cell>,
    }
}

impl Kind for Palindrome {
    fn name(&self) -> String {
        named("the palindrome", "from", &self.line)
    }

    fn law(&self) -> String {
        format!("The digits on {} read the same backwards", self.name())
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, _: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let mirrored = self.line.iter().zip(self.line.iter().rev());
        let pairs = mirrored.take(self.line.len() / 2).map(|(&a, &b)| [a, b]);
        let same = PairTable::new(site.size, |a, b| a == b);
        pairs.map(|pair| Part::pairs(&same, [pair])).collect()
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Shape::tagged_line(
            &self.line,
            Tint::Grey,
            "P",
            "palindrome, which reads the same backwards",
        )
    }
}
