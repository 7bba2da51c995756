//! Why some rules cannot be built.

use super::{Cage, Cell, Constraint, Rules};
use crate::display::displayed_as;
use alloc::{boxed::Box, string::String};

/// Why some rules cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// The boxes make a grid that is too small or too large.
    BoxSize {
        /// The rows in a box.
        height: u8,
        /// The columns in a box.
        width: u8,
    },
    /// A Latin square is too small or too large.
    LatinSize(u8),
    /// The map of regions is not a square of a supported size.
    GridSize {
        /// The length of the map.
        cells: usize,
    },
    /// A region does not have one cell for each digit.
    RegionSize {
        /// The region, by the label that it was given.
        region: u8,
        /// The size of the grid.
        expected: u8,
        /// Its number of cells.
        found: usize,
    },
    /// An extra house does not have one cell for each digit.
    HouseSize {
        /// The size of the grid.
        expected: u8,
        /// Its number of cells.
        found: usize,
    },
    /// There would be more than [`Rules::MAX_EXTRA_HOUSES`].
    TooManyHouses,
    /// A cell is not on the grid.
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The size of the grid.
        size: u8,
    },
    /// A house or a cage names a cell twice.
    RepeatedCell(Cell),
    /// A cage has no cells, or more than there are digits.
    CageSize {
        /// The size of the grid.
        size: u8,
        /// Its number of cells.
        found: usize,
    },
    /// A cell is in a cage already.
    OverlappingCages {
        /// The cell.
        cell: Cell,
        /// The cage that holds it.
        cage: Cage,
    },
    /// No different digits add up to a cage's sum.
    ImpossibleSum {
        /// The cage.
        cage: Cage,
        /// The least sum of that many digits.
        least: u16,
        /// The greatest.
        most: u16,
    },
    /// A constraint is ill-formed, or does not fit this grid.
    #[non_exhaustive]
    BadConstraint {
        /// The constraint.
        constraint: Box<Constraint>,
        /// What is wrong with it, in words.
        flaw: String,
    },
    /// There would be more than [`Rules::MAX_CONSTRAINTS`].
    #[non_exhaustive]
    TooManyConstraints {
        /// The one that did not fit.
        constraint: Box<Constraint>,
    },
    /// An automaton cannot be made: it has too many states, or no grid has its size.
    #[non_exhaustive]
    BadAutomaton {
        /// Its name.
        name: String,
        /// What is wrong with it, in words.
        flaw: String,
    },
    /// A constraint holds others that are nested too deeply, or too many.
    #[non_exhaustive]
    TooNested {
        /// Which limit it passes, in words.
        flaw: String,
    },
    /// A relation cannot be made: its table would be too large, or it has no cells.
    #[non_exhaustive]
    BadRelation {
        /// Its name.
        name: String,
        /// What is wrong with it, in words.
        flaw: String,
    },
    /// A board that is not one square has no such cell.
    NoSuchCell(Cell),
    /// Grids cannot overlap so, or the board would be too large.
    #[non_exhaustive]
    BadBoard {
        /// What is wrong with it, in words.
        flaw: String,
    },
}

impl core::error::Error for RulesError {}

displayed_as! { RulesError:
    Self::BoxSize { height, width } => ("boxes of {height}x{width} do not make a grid from 4x4 to 25x25"),
    Self::LatinSize(size) => ("a Latin square has 3 to 25 digits, not {size}"),
    Self::GridSize { cells } => ("{cells} cells do not make a square grid from 4x4 to 25x25"),
    Self::RegionSize { region, expected, found } => ("region {region} has {found} cells, but needs {expected}"),
    Self::HouseSize { expected, found } => ("the house has {found} cells, but needs {expected}"),
    Self::TooManyHouses => ("a grid takes at most {} extra houses", Rules::MAX_EXTRA_HOUSES),
    Self::OffGrid { cell, size } => ("{cell} is off the {size}x{size} grid"),
    Self::RepeatedCell(cell) => ("{cell} is named twice"),
    Self::CageSize { size, found } => ("a cage has 1 to {size} cells, not {found}"),
    Self::OverlappingCages { cell, cage } => ("{cell} is already in {cage}"),
    Self::ImpossibleSum { cage, least, most } => (
        "no digits make {cage}: its cells add up to between {least} and {most}"
    ),
    Self::BadConstraint { constraint, flaw } => ("{constraint} is ill-formed: {flaw}"),
    Self::TooManyConstraints { constraint } => (
        "a grid takes at most {} constraints, and {constraint} is one more", Rules::MAX_CONSTRAINTS
    ),
    Self::BadAutomaton { name, flaw } => ("the automaton \"{name}\" is ill-formed: {flaw}"),
    Self::TooNested { flaw } => ("a constraint that holds others is too large: {flaw}"),
    Self::BadRelation { name, flaw } => ("the relation \"{name}\" is ill-formed: {flaw}"),
    Self::NoSuchCell(cell) => ("{cell} is not on the board"),
    Self::BadBoard { flaw } => ("there is no such board: {flaw}"),
}
