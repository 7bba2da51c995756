//! Backtracking: every solution of a grid, found by guessing where deduction stops.
//!
//! A search is deterministic. Its order depends neither on the processor nor on how its work is
//! cut into slices.

mod batch;

mod count;
mod error;
mod filter;
mod general;
mod level;
#[cfg(test)]
mod level_tests;
mod review;
mod single;
mod solutions;
mod solve;
pub(super) mod sums;
mod vector;
mod verdict;

pub use batch::solve_batch;
pub use error::SolveError;
pub use solutions::Solutions;

pub(super) use batch::solve_batch_or_stop;
pub(super) use filter::Filter;
pub(super) use solve::{carves_too_hard, has_solution_without};

use level::best_level;
