//! The board: cells, digits, rules, grids and pencil marks. Nothing here guesses.

mod blame;
mod boards;
mod canvas;
mod cell;
mod cell_set;
mod conflict;
pub mod constraint;
mod describe;
mod digit;
mod geometry;
mod grid;
mod house;
mod iterators;
mod layout;
mod longhand;
mod marks;
pub(super) mod part;
mod places;
mod rules;
mod rules_error;
mod searcher;
mod variants;

pub use cell::{Candidate, Cell};
pub use conflict::Conflict;
pub use constraint::{Cage, Constraint};
pub use digit::{Digit, DigitSet, Digits};
pub use grid::{Grid, GridError};
pub use house::House;
pub use iterators::{Cells, Houses};
pub use marks::PencilMarks;
pub use rules::Rules;
pub use rules_error::RulesError;

pub(crate) use canvas::{Canvas, MOST_CELLS};
pub(crate) use cell_set::{CellSet, LARGE, SMALL, at_width};
pub(crate) use geometry::{Geometry, HouseBits, HouseId, HouseKind};
pub(crate) use grid::ClassicCells;
pub(crate) use house::RegionNoun;
#[cfg(any(feature = "files", feature = "fpuzzles", feature = "iss"))]
pub(crate) use layout::Layout;
pub(crate) use places::{PlaceTable, Places};
pub(crate) use searcher::Searcher;
