//! Why a puzzle cannot be read or written.

use crate::display::displayed_as;
use alloc::{boxed::Box, string::String, vec::Vec};

/// The most bytes of text.
pub(super) const LONGEST: usize = 1 << 20;

/// What is wrong with one item.
pub(super) type Flaw = Box<dyn core::error::Error>;

/// Why text cannot be read, or a grid cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The text has more than 1 MiB.
    TooLarge,
    /// The text is no list of items and no link to one, for the reason given.
    NotAPuzzle(String),
    /// The puzzle has rules that cannot be stated. These are their names.
    Unsupported(Vec<String>),
    /// An item is ill-formed, or passes a limit.
    #[non_exhaustive]
    Malformed {
        /// Which item it is, from 1.
        number: usize,
        /// The start of its text.
        item: String,
        /// What is wrong, in words.
        flaw: String,
    },
    /// The format has no way to say this.
    Unsayable(String),
}

impl core::error::Error for Error {}

displayed_as! { Error:
    Self::TooLarge => ("the puzzle is larger than 1 MiB"),
    Self::NotAPuzzle(text) => ("{text}"),
    Self::Unsupported(rules) => ("these rules are not supported: {}", rules.join(", ")),
    Self::Malformed { number, item, flaw } => ("in item {number}, {item}: {flaw}"),
    Self::Unsayable(text) => ("Interactive Sudoku Solver cannot say {text}"),
}
