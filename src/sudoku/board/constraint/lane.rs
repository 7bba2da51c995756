//! Rows and columns, as a clue outside the grid sees them.

use super::checks::{Flaw, within};
#[cfg(feature = "picture")]
use super::shape::{At, Shape};
use crate::sudoku::board::Cell;
use alloc::{format, vec, vec::Vec};
use core::fmt;

clue! {
    /// A side of the grid.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum Edge {
        Top,
        Right,
        Bottom,
        Left,
    }

    /// A row or a column, seen from one of its ends. Prints as `above column 3`.
    #[derive(Copy)]
    pub struct Lane {
        /// Where the clue stands.
        pub edge: Edge,
        /// The row or column, counted from 0.
        pub index: u8,
    }
}

impl Lane {
    pub(super) fn check(self, size: u8) -> Result<(), Flaw> {
        within(
            "its row or column",
            u16::from(self.index) + 1,
            1..=size.into(),
        )
    }

    /// Its cells, from the clue inwards.
    pub(crate) fn cells(self, size: u8) -> Vec<Cell> {
        let cell = |depth| match self.edge {
            Edge::Top => Cell::new(depth, self.index),
            Edge::Right => Cell::new(self.index, size - 1 - depth),
            Edge::Bottom => Cell::new(size - 1 - depth, self.index),
            Edge::Left => Cell::new(self.index, depth),
        };
        (0..size).map(cell).collect()
    }

    /// A number at its end. The tag beside it tells it from other kinds of clue.
    #[cfg(feature = "picture")]
    pub(super) fn shapes(
        self,
        size: u8,
        number: u16,
        tag: &'static str,
        meaning: &str,
    ) -> Vec<Shape> {
        let cells = self.cells(size);
        let at = At::centre(cells[0]).towards(At::centre(cells[1]), -0.92);
        vec![
            Shape::Outside { at, number, tag },
            Shape::Key(format!("{tag}: {meaning}")),
        ]
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.edge {
            Edge::Top => "above column",
            Edge::Right => "right of row",
            Edge::Bottom => "below column",
            Edge::Left => "left of row",
        };
        crate::pad::pad(f, format_args!("{place} {}", u16::from(self.index) + 1))
    }
}
