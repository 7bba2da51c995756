//! The f-puzzles format and its links.

#[path = "../common/constraints.rs"]
mod clues;
#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "files")]
mod files;
mod links;
mod reading;
#[cfg(all(feature = "logic", feature = "picture"))]
mod real_puzzles;
mod signs;
mod writing;

use puzzlery::sudoku::fpuzzles::{Error, Puzzle};
use serde_json::{Value, json};

/// An empty grid with some more keys.
fn json_with(size: usize, keys: Value) -> String {
    let mut puzzle = json!({ "size": size, "grid": vec![vec![json!({}); size]; size] });
    puzzle
        .as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    puzzle.to_string()
}

fn read(size: usize, keys: Value) -> Result<Puzzle, Error> {
    json_with(size, keys).parse()
}
