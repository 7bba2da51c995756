//! Three classic puzzles.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod arithmetic;
pub mod quine;
pub mod sudoku;

pub use arithmetic::{Expr, solve_24};
pub use sudoku::Grid;
