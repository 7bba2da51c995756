//! Sudoku, through the public API.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/sudoku.rs"]
mod oracle;

mod batch;
mod board;
mod cases;
mod conformance;
mod counting;
mod elimination;
mod search;
mod text;
mod worst_case;
