//! Lines that mix the remainders by 3.

use super::checks::is_line;
use super::kind::{Flaw, Kind, Site, clue, named};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use super::thirds;
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::Part;
use alloc::{format, string::String, vec::Vec};

clue! {
    /// Cells one or two steps apart on a line have different remainders when divided by 3.
    pub struct ModularLine {
        /// The cells, in order.
        pub line: Vec<Cell>,
    }
}

impl Kind for ModularLine {
    fn name(&self) -> String {
        named("the modular line", "from", &self.line)
    }

    fn law(&self) -> String {
        format!(
            "Any three successive digits on {} have different remainders by 3",
            self.name()
        )
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, _: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        thirds::parts(&self.line, site.size, |index| index % 3)
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Shape::tagged_line(
            &self.line,
            Tint::Teal,
            "M",
            "modular, with each remainder by 3 in any three",
        )
    }
}
