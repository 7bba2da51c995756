//! Sums over cells: the cages, the further sums that they imply, and the digits that fit them.
//!
//! The general search and elimination both stand on this. It rules a digit out only if no solution
//! has it.

mod combinations;
mod equation;
mod implied;
mod linear;
mod totals;

pub(crate) use combinations::combinations;
pub(crate) use equation::{Equation, fullest_house};
pub(crate) use implied::{ImpliedSum, implied_sums};
pub(crate) use linear::Linear;
pub(crate) use totals::{narrow_by_bounds, narrow_by_totals};
