//! What can be wrong with a translation.

use crate::display::displayed_as;
use alloc::string::String;

/// The first fault in a translation. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PhrasebookError {
    /// The locale is no language tag.
    Locale(String),
    /// The text is not Fluent, or asks for what a phrasebook lacks, such as a function.
    Syntax { line: usize, reason: String },
    /// The library has no message with this id.
    UnknownId { line: usize, id: String },
    /// The file refers to a term that it does not have.
    MissingId { line: usize, id: String },
    /// The file has this id twice.
    RepeatedId { line: usize, id: String },
    /// A message uses an argument that it is not given.
    UnknownArgument {
        line: usize,
        id: String,
        argument: String,
    },
    /// A message leaves out one of its arguments, so a player would miss something.
    MissingArgument {
        line: usize,
        id: String,
        argument: String,
    },
}

impl core::error::Error for PhrasebookError {}

displayed_as! { PhrasebookError:
    Self::Locale(text) => ("{text:?} is not a language tag, such as de or pt-BR"),
    Self::Syntax { line, reason } => ("line {line}: {reason}"),
    Self::UnknownId { line, id } => ("line {line}: no message has the id `{id}`"),
    Self::MissingId { line, id } => ("line {line}: `{id}` is used, but is missing from the file"),
    Self::RepeatedId { line, id } => ("line {line}: `{id}` is given a second time"),
    Self::UnknownArgument { line, id, argument } => ("line {line}: `{id}` has no argument `${argument}`"),
    Self::MissingArgument { line, id, argument } => ("line {line}: `{id}` leaves out its argument `${argument}`"),
}
