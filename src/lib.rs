#![doc = include_str!("guide/links.md")]
#![doc = include_str!("guide/gallery.md")]
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod arithmetic;
mod bits;
#[cfg(doc)]
pub mod guide;
mod interrupt;
mod pad;
pub mod quine;
mod random;
mod sort;
#[cfg(feature = "serde")]
mod stored;
pub mod sudoku;

pub use arithmetic::{Expr, solve_24};
pub use interrupt::Interrupted;
pub use sudoku::Grid;
