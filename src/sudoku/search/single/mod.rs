//! The kernel for one classic grid, which applies every rule to the whole grid at once.
//!
//! A *band* is three rows and a *stack* is three columns. A *word* holds the places left for one
//! digit in one band, as bit `9 * row + column`. The 27 words fit in four vectors. A *pass*
//! narrows all of them in straight-line code, and the search guesses only when a pass solves
//! no cell. A board with many solutions goes to a [`listing`].
//!
//! Everything generic over `Simd` is `#[inline(always)]`, so that it is compiled with the
//! instruction set chosen at the enclosing `dispatch!`, or else enters it again with `vectorize`.

mod board;
mod cells;
mod choose;
mod easy;
mod listing;
mod look_ahead;
mod narrow;
mod path;
mod search;
mod templates;
mod turns;
mod words;

pub(super) use easy::carves_too_hard;
pub(super) use path::PATIENCE;
pub(super) use search::{Search, has_solution_without, solve_unless_hard};
