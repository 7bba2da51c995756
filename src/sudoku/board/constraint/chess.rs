//! Cells a chess move apart, as peers. Only moves downwards are listed, since each pair counts once,
//! and only those that leave the row and the column.

use super::kind::{Kind, Site, clue};
#[cfg(feature = "picture")]
use super::shape::Shape;
use crate::sudoku::board::part::{Condition, Part};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Cells a knight's move apart differ.
    #[derive(Copy)]
    pub struct AntiKnight;

    /// Cells a king's move apart differ.
    #[derive(Copy)]
    pub struct AntiKing;
}

impl Kind for AntiKnight {
    fn name(&self) -> String {
        "the anti-knight rule".into()
    }

    fn law(&self) -> String {
        format!("By {}, cells a knight's move apart differ", self.name())
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let pairs = site.pairs_at(&[(1, -2), (1, 2), (2, -1), (2, 1)]);
        pairs
            .map(|pair| Part::new(pair, Condition::Distinct))
            .collect()
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Key(
            "Anti-knight: cells a knight's move apart differ".into(),
        )]
    }
}

impl Kind for AntiKing {
    fn name(&self) -> String {
        "the anti-king rule".into()
    }

    fn law(&self) -> String {
        format!("By {}, cells a king's move apart differ", self.name())
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        let pairs = site.pairs_at(&[(1, -1), (1, 1)]);
        pairs
            .map(|pair| Part::new(pair, Condition::Distinct))
            .collect()
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Key(
            "Anti-king: cells a king's move apart differ".into(),
        )]
    }
}
