//! What a clue is called and where it stands. Its name, its cells and the plain flaws follow from that.

use super::checks::{Flaw, are_neighbours, is_group, is_line};
use super::lane::Lane;
use crate::message::{Message, message};
use crate::sudoku::board::Cell;
use alloc::{format, string::String, vec, vec::Vec};

/// Each starts with a noun, such as `the thermometer`.
pub(crate) enum Subject<'a> {
    /// A rule for the whole grid.
    Rule(&'a str),
    /// The noun ends in its preposition.
    Cell(&'a str, Cell),
    /// Two neighbours.
    Pair(&'a str, [Cell; 2]),
    Line(&'a str, &'a [Cell]),
    /// Cells that are to hold different digits.
    Group(&'a str, &'a [Cell]),
    Lane(&'a str, Lane),
    /// A whole name, and its cells.
    Other(String, Vec<Cell>),
}

impl Subject<'_> {
    /// As in `the thermometer from r1c1`. An ill-formed clue has one too.
    pub fn name(self) -> String {
        match self {
            Subject::Rule(noun) => noun.into(),
            Subject::Cell(noun, cell) => format!("{noun} {cell}"),
            Subject::Pair(noun, [a, b]) => format!("{noun} between {a} and {b}"),
            Subject::Line(noun, cells) => named(noun, "from", cells),
            Subject::Group(noun, cells) => named(noun, "at", cells),
            Subject::Lane(noun, lane) => format!("{noun} {lane}"),
            Subject::Other(name, _) => name,
        }
    }

    /// The cells that it names.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Subject::Rule(_) | Subject::Lane(..) => Vec::new(),
            Subject::Cell(_, cell) => vec![cell],
            Subject::Pair(_, cells) => cells.into(),
            Subject::Line(_, cells) | Subject::Group(_, cells) => cells.into(),
            Subject::Other(_, cells) => cells,
        }
    }

    pub fn whereabouts(self) -> Option<Message> {
        match self {
            Subject::Rule(_) | Subject::Cell(..) | Subject::Pair(..) | Subject::Lane(..) => None,
            Subject::Line(_, cells) => Some(message!(
                "cells-of-line",
                "It runs through {cells}.",
                cells = cells
            )),
            Subject::Other(_, cells) if cells.len() < 2 => None,
            other => Some(message!(
                "cells-of-group",
                "Its cells are {cells}.",
                cells = &other.cells()[..]
            )),
        }
    }

    /// Its cells must be on the grid.
    pub fn check(self, size: u8) -> Result<(), Flaw> {
        match self {
            Subject::Pair(_, cells) => are_neighbours(cells),
            Subject::Line(_, cells) => is_line(cells),
            Subject::Group(_, cells) => is_group(cells, size),
            Subject::Lane(_, lane) => lane.check(size),
            Subject::Rule(_) | Subject::Cell(..) | Subject::Other(..) => Ok(()),
        }
    }
}

/// `the arrow` and `from` make `the arrow from r1c1`, if there is a first cell.
pub(super) fn named(noun: &str, preposition: &str, cells: &[Cell]) -> String {
    match cells.first() {
        Some(first) => format!("{noun} {preposition} {first}"),
        None => noun.into(),
    }
}
