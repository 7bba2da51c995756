//! The kernel that runs one puzzle in each of a vector's sixteen lanes.
//!
//! A *board* is a set of candidates for each cell. Each lane has a current one, and a stack of those
//! still untried. A round turns the sixteen current boards on their side into 81 vectors, one a cell,
//! narrows them all at once, and turns them back. Then each lane guesses, backs up, or takes the next
//! puzzle. In a [`pool`], the lanes share one hard puzzle instead.

mod batch;
mod board;
mod choose;
mod narrow;
mod pool;
mod round;
mod sets;
mod transpose;

pub(crate) use batch::solve_in_lanes;
pub(crate) use pool::finish_in_lanes;

/// The puzzles in flight at once.
const LANES: usize = 16;
