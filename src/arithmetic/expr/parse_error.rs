//! What can be wrong with the text of an expression.

use super::Expr;
use crate::message::{Argument, Message, Say, displayed_as_said, message};
use alloc::format;

/// Why text is not an expression. Every `offset` counts bytes from the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseError {
    /// A character that cannot stand where it does.
    UnexpectedCharacter {
        /// The character.
        found: char,
        /// Where it is.
        offset: usize,
    },
    /// The text ends where a number should follow.
    UnexpectedEnd {
        /// The length of the text.
        offset: usize,
    },
    /// A bracket is opened and never closed.
    UnclosedBracket {
        /// Where it opens.
        offset: usize,
    },
    /// A number does not fit an `i64`.
    NumberTooLarge {
        /// Where it starts.
        offset: usize,
    },
    /// The tree, or the nesting of brackets, is deeper than [`Expr::MAX_DEPTH`].
    TooDeep {
        /// The operator or bracket that passes the limit.
        offset: usize,
    },
    /// An answer is too long to be checked. Parsing an [`Expr`] has no such limit.
    TooLong {
        /// The most bytes allowed for this hand.
        limit: usize,
    },
    /// An answer's numbers can be matched with the hand in too many ways to try. That takes concatenation or a
    /// fixed order, and a contrived hand.
    TooManyReadings,
}

impl core::error::Error for ParseError {}

impl Say for ParseError {
    fn message(&self) -> Message {
        match *self {
            ParseError::UnexpectedCharacter { found, offset } => {
                let found = Argument::Text(format!("{found:?}"));
                message!(
                    "syntax-character",
                    "unexpected {found} at byte {offset}",
                    found,
                    offset
                )
            }
            ParseError::UnexpectedEnd { offset } => {
                message!(
                    "syntax-end",
                    "expected a number at byte {offset}, where the text ends",
                    offset
                )
            }
            ParseError::UnclosedBracket { offset } => {
                message!(
                    "syntax-bracket",
                    "the bracket at byte {offset} is never closed",
                    offset
                )
            }
            ParseError::NumberTooLarge { offset } => {
                message!(
                    "syntax-number",
                    "the number at byte {offset} does not fit 64 bits",
                    offset
                )
            }
            ParseError::TooDeep { offset } => {
                let limit = Expr::MAX_DEPTH;
                message!(
                    "syntax-depth",
                    "more than {limit} levels deep at byte {offset}",
                    limit,
                    offset
                )
            }
            ParseError::TooManyReadings => message!(
                "syntax-readings",
                "the answer's numbers match the hand in too many ways to check"
            ),
            ParseError::TooLong { limit } => {
                message!(
                    "syntax-length",
                    "the answer is longer than {limit} bytes",
                    limit
                )
            }
        }
    }
}

displayed_as_said!(ParseError);
