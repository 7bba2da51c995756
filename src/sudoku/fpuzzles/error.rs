//! Why a puzzle cannot be read or written.

use crate::display::displayed_as;
use crate::sudoku::board::RulesError;
use alloc::{string::String, vec::Vec};

/// The most bytes of text, and the most characters that a payload may swell to.
pub(super) const LONGEST: usize = 1 << 20;

/// Why a [`Puzzle`](super::Puzzle) cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The text, or the JSON that its payload holds, has more than 1 MiB.
    TooLarge,
    /// The text is no f-puzzles JSON, payload or link, for the reason given.
    NotAPuzzle(String),
    /// The puzzle has rules that cannot be stated. These are their keys.
    Unsupported(Vec<String>),
    /// The puzzle may have a rule that no key states. These are the signs, as in
    /// [`ignored`](super::Puzzle::ignored).
    Unread(Vec<String>),
    /// The value of a key is not as the format has it, or its meaning is unsettled.
    #[non_exhaustive]
    Malformed {
        /// The key, such as `arrow`.
        key: String,
        /// What is wrong, in words.
        flaw: String,
    },
    /// The regions or a clue are ill-formed.
    Rules(RulesError),
    /// The format has no way to say the constraint of this name.
    Unsayable(String),
}

impl core::error::Error for Error {}

displayed_as! { Error:
    Self::TooLarge => ("the puzzle is larger than 1 MiB"),
    Self::NotAPuzzle(text) => ("{text}"),
    Self::Unsupported(rules) => ("these rules are not supported: {}", rules.join(", ")),
    Self::Unread(rules) => ("some rule may not have been read: {}", rules.join("; ")),
    Self::Malformed { key, flaw } => ("in {key:?}: {flaw}"),
    Self::Rules(error) => ("{error}"),
    Self::Unsayable(text) => ("f-puzzles cannot say {text}"),
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Error {
        Error::Rules(error)
    }
}
