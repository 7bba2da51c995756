//! Finding puzzles in text. Whatever looks like a puzzle gives a record or an error, and no record
//! is a grid that was not written.
//!
//! A record's first line picks its format, which owns the text until the record ends. Counting
//! decides the shape of a grid. Where it cannot, in `range`, a reading is taken only if it is the
//! only one. Nothing holds more than a few records, so memory does not grow with the file.

// What the formats stand on.
mod cells;
mod context;
mod names;
mod pairing;
mod record;
mod row;
mod span;

// The formats.
mod block;
mod fragment;
mod hodoku;
mod inline;
mod list;
mod range;
mod sukaku;

// What picks one.
mod classify;
mod scanner;
mod single;

pub(super) use single::{one_grid, one_set_of_marks};

// Files, and the two formats that only they can be in.
#[cfg(feature = "files")]
mod decode;
#[cfg(feature = "files")]
mod garbled;
#[cfg(feature = "files")]
mod lines;
#[cfg(feature = "files")]
mod opensudoku;
#[cfg(feature = "files")]
mod records;
#[cfg(feature = "files")]
mod table;

#[cfg(feature = "files")]
pub use {
    record::Record,
    records::{ReadError, Records, read},
};
