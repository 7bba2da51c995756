//! Two groups of cells with the same digits.

use super::prelude::*;
use crate::message::{Message, message};

clue! {
    /// Two lists of cells hold the same digits, place by place.
    pub struct Clones {
        /// The first list.
        pub cells: Vec<Cell>,
        /// The copy of each of those.
        pub copies: Vec<Cell>,
    }
}

impl Kind for Clones {
    fn subject(&self) -> Subject<'_> {
        let name = named(&named("the clones", "at", &self.cells), "and", &self.copies);
        Subject::Other(name, [&self.cells[..], &self.copies].concat())
    }

    fn law(&self, name: &str) -> String {
        format!("The same digits fill {name}")
    }

    fn whereabouts(&self, _: u8) -> Option<Message> {
        let (cells, copies) = (&self.cells[..], &self.copies[..]);
        Some(message!(
            "cells-of-clones",
            "In order, {cells} match {copies}.",
            cells = cells,
            copies = copies
        ))
    }

    fn check(&self, _: &Site<'_>) -> Result<(), Flaw> {
        self.cells.first().ok_or("they have no cells")?;
        match [self.cells.len(), self.copies.len()] {
            [cells, copies] if cells == copies => Ok(()),
            [cells, copies] => Err(format!("one has {cells} cells and the other {copies}")),
        }
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let pairs = self.cells.iter().zip(&self.copies).map(|(&a, &b)| [a, b]);
        let same = PairTable::new(site.size, |a, b| a == b);
        pairs.map(|pair| Part::pairs(&same, [pair])).collect()
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        // The labels show which cells match, whether or not the copy is turned.
        let key = Shape::Key("C: clones, in which cells with the same label are equal".into());
        let pairs = self.cells.iter().zip(&self.copies);
        let shades = pairs.map(|(&a, &b)| Shape::Shade {
            cells: vec![a, b],
            tag: "C",
        });
        shades.chain([key]).collect()
    }
}
