//! Lines that mix low, middle and high digits.

use super::checks::is_line;
use super::kind::{Flaw, Kind, Site, clue, named};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use super::thirds;
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::Part;
use alloc::{format, string::String, vec::Vec};

clue! {
    /// Cells one or two steps apart on a line are in different thirds of the digits: 123, 456 and 789
    /// on a 9x9 grid. The size must be a multiple of 3.
    pub struct EntropicLine {
        /// The cells, in order.
        pub line: Vec<Cell>,
    }
}

impl Kind for EntropicLine {
    fn name(&self) -> String {
        named("the entropic line", "from", &self.line)
    }

    fn law(&self) -> String {
        format!(
            "Any three successive digits on {} are a low, a middle and a high one",
            self.name()
        )
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)?;
        match site.size % 3 {
            0 => Ok(()),
            _ => Err(format!("{} digits cannot be cut into thirds", site.size)),
        }
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        thirds::parts(&self.line, site.size, |index| {
            3 * index / usize::from(site.size)
        })
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Shape::tagged_line(
            &self.line,
            Tint::Peach,
            "E",
            "entropic, with a low, a middle and a high digit in any three",
        )
    }
}
