//! Odd and even cells.

use super::kind::{Kind, Site, clue};
#[cfg(feature = "picture")]
use super::shape::Shape;
use crate::sudoku::board::part::Part;
use crate::sudoku::board::{Cell, DigitSet};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// A cell holds an odd digit. It is drawn as a grey disc.
    #[derive(Copy)]
    pub struct Odd {
        /// The cell.
        pub cell: Cell,
    }

    /// A cell holds an even digit. It is drawn as a grey square.
    #[derive(Copy)]
    pub struct Even {
        /// The cell.
        pub cell: Cell,
    }
}

const ODD: DigitSet = DigitSet::from_bits(0x155_5555);

impl Kind for Odd {
    fn name(&self) -> String {
        format!("the grey circle in {}", self.cell)
    }

    fn law(&self) -> String {
        format!("The digit on {} is odd", self.name())
    }

    fn cells(&self) -> Vec<Cell> {
        vec![self.cell]
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        vec![Part::allowed(self.cell, DigitSet::up_to(site.size) & ODD)]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Veil {
            cell: self.cell,
            is_round: true,
        }]
    }
}

impl Kind for Even {
    fn name(&self) -> String {
        format!("the grey square in {}", self.cell)
    }

    fn law(&self) -> String {
        format!("The digit on {} is even", self.name())
    }

    fn cells(&self) -> Vec<Cell> {
        vec![self.cell]
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        vec![Part::allowed(self.cell, DigitSet::up_to(site.size) - ODD)]
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Veil {
            cell: self.cell,
            is_round: false,
        }]
    }
}
