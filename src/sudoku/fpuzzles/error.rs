//! Why a puzzle cannot be read or written.

use crate::sudoku::board::RulesError;
use alloc::{string::String, vec::Vec};

/// The most bytes of text, and the most characters that a payload may swell to.
pub(super) const LONGEST: usize = 1 << 20;

/// Why a [`Puzzle`](super::Puzzle) cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text, or the JSON that its payload holds, has more than 1 MiB.
    #[error("the puzzle is larger than 1 MiB")]
    TooLarge,
    /// The text is no f-puzzles JSON, payload or link, for the reason given.
    #[error("{0}")]
    NotAPuzzle(String),
    /// The puzzle has rules that cannot be stated. These are their keys.
    #[error("these rules are not supported: {}", .0.join(", "))]
    Unsupported(Vec<String>),
    /// The puzzle may have a rule that no key states. These are the signs, as in
    /// [`ignored`](super::Puzzle::ignored).
    #[error("some rule may not have been read: {}", .0.join("; "))]
    Unread(Vec<String>),
    /// The value of a key is not as the format has it, or its meaning is unsettled.
    #[error("in {key:?}: {flaw}")]
    #[non_exhaustive]
    Malformed {
        /// The key, such as `arrow`.
        key: String,
        /// What is wrong, in words.
        flaw: String,
    },
    /// The regions or a clue are ill-formed.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The format has no way to say the constraint of this name.
    #[error("f-puzzles cannot say {0}")]
    Unsayable(String),
}
