//! What most files of the reader use.

pub(super) use crate::sudoku::board::{Digit, DigitSet, Grid, PencilMarks, Rules};
pub(super) use crate::sudoku::text::error::{LONGEST, Spot, side_of};
pub(super) use crate::sudoku::text::{Alphabet, ParseError, ParseErrorKind as Cause};
pub(super) use crate::sudoku::text::{plain::PlainLine, strict::enclosed};
pub(super) use alloc::{borrow::Cow, boxed::Box, format, string::String, vec, vec::Vec};
pub(super) use core::mem;
