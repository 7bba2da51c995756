//! Sums over cells: the cages, the further sums that they imply, and the digits that fit them.
//!
//! The general search and elimination both stand on this. It rules a digit out only if no solution
//! has it.

mod combinations;
mod implied;
mod totals;

pub(crate) use combinations::{combinations, support};
pub(crate) use implied::{ImpliedSum, implied_sums};
pub(crate) use totals::{narrow_by_bounds, narrow_by_totals};

use crate::sudoku::board::DigitSet;

/// A set of digits for each cell of a sum.
pub(crate) type Sets = smallvec::SmallVec<[DigitSet; 12]>;
