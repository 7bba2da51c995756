//! What is known about some text before it is read.

use super::record::Record;
use crate::sudoku::board::{Digit, Rules};
use crate::sudoku::text::{Alphabet, ParseError, ParseErrorKind};

/// The marks for a blank.
pub const BLANKS: [char; 7] = ['.', '0', '_', '-', '*', 'x', 'X'];

pub type Found = Result<Record, ParseError>;

#[derive(Clone, Debug, Default)]
pub struct Context {
    pub rules: Rules,
    /// `None` is the default alphabet, but refuses text that seems to be in another.
    pub alphabet: Option<Alphabet>,
    /// Whether `12` on a large grid is two candidates, where it could also be one digit.
    pub prefers_marks: bool,
    /// Whether the text should hold one puzzle, and not a collection.
    pub is_single: bool,
    /// Whether the text is a field of a table or a string in a list.
    pub is_field: bool,
}

impl Context {
    pub fn size(&self) -> usize {
        self.rules.size().into()
    }

    pub fn area(&self) -> usize {
        self.rules.area()
    }

    /// Whether 81 digits or dots are a grid as they stand.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.rules.is_classic() && self.alphabet.unwrap_or_default() == Alphabet::FromOne
    }

    pub fn for_field(&self) -> Context {
        Context {
            is_field: true,
            ..self.clone()
        }
    }

    pub fn digit(&self, symbol: char) -> Option<Digit> {
        self.alphabet.unwrap_or_default().digit(symbol, self.size())
    }

    pub fn is_digit(&self, symbol: char) -> bool {
        self.digit(symbol).is_some()
    }

    pub fn is_cell(&self, symbol: char) -> bool {
        self.is_digit(symbol) || BLANKS.contains(&symbol)
    }

    pub fn wrong_length(&self, found: usize) -> ParseErrorKind {
        let expected = self.area();
        ParseErrorKind::WrongLength { expected, found }
    }

    pub fn other_size(&self, found: usize) -> ParseErrorKind {
        let expected = self.size();
        ParseErrorKind::OtherSize { expected, found }
    }
}

/// Whether a character could be a cell of some grid, in some alphabet. Words are in lower case.
pub fn is_any_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol.is_ascii_uppercase() || BLANKS.contains(&symbol)
}
