//! The JSON of f-puzzles, and the links in which setters pass it round.
//!
//! A rule that [`Rules`](super::Rules) cannot state is refused by name, and never dropped. Nor is a grid
//! given where a drawing or a colour may stand for one. Nothing is fetched.
//!
//! ```
//! use puzzlery::sudoku::fpuzzles::Puzzle;
//!
//! let puzzle: Puzzle = r#"{
//!     "size": 4, "title": "Warm", "antiknight": true,
//!     "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]],
//!     "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]
//! }"#.parse()?;
//! assert!(puzzle.grid()?.solve()?.is_solved());
//!
//! let link = puzzle.to_link()?;
//! assert!(link.starts_with("https://sudokupad.app/fpuzzlesN4Ig"));
//! assert_eq!(link.parse::<Puzzle>()?, puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod entry;
mod error;
mod link;
mod puzzle;
mod read;
mod signs;
mod write;

pub use error::Error;
pub use puzzle::Puzzle;
