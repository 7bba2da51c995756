//! Lines that hold a run of digits.

use super::checks::{is_group, is_line};
use super::kind::{Flaw, Kind, Site, clue, named};
#[cfg(feature = "picture")]
use super::shape::{Shape, Tint};
use crate::interrupt::Nanos;
use crate::sudoku::board::part::{Part, keep_combinations};
use crate::sudoku::board::{Cell, DigitSet};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// A line holds consecutive digits, once each, in any order. A cell that it visits twice counts once.
    pub struct Renban {
        /// The cells, in order.
        pub line: Vec<Cell>,
    }
}

impl Kind for Renban {
    fn name(&self) -> String {
        named("the renban line", "from", &self.line)
    }

    fn law(&self) -> String {
        format!(
            "The digits on {} are consecutive, in any order",
            self.name()
        )
    }

    fn cells(&self) -> Vec<Cell> {
        self.line.clone()
    }

    fn check(&self, site: &Site<'_>) -> Result<(), Flaw> {
        is_line(&self.line)?;
        is_group(&Part::distinct(&self.line).cells, site.size)
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let (distinct, size) = (Part::distinct(&self.line), i32::from(site.size));
        let count = distinct.cells.len() as i32;
        let runs = move || (count..=size).map(move |top| DigitSet::within(top - count + 1, top));
        let cost = 10 * (size * count) as Nanos;
        vec![
            Part::function(&distinct.cells, cost, move |sets| {
                keep_combinations(sets, runs())
            }),
            distinct,
        ]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        Shape::tagged_line(
            &self.line,
            Tint::Pink,
            "R",
            "renban, whose digits are consecutive, in any order",
        )
    }
}
