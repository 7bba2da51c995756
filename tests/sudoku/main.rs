//! Sudoku, through the public API.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/sudoku.rs"]
mod oracle;
#[path = "../common/variants.rs"]
mod variant_rows;

mod batch;
mod board;
mod cases;
mod conformance;
mod counting;
mod elimination;
mod rated;
mod search;
mod text;
mod variant_cases;
mod variants;
mod worst_case;
