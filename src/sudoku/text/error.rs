//! What is wrong with some text, and where.

use super::Alphabet;
use crate::sudoku::board::Digit;
use alloc::{boxed::Box, string::String};
use core::fmt::{self, Formatter};

/// The most bytes in a line or a record.
pub(super) const LONGEST: usize = 1 << 20;

/// What is wrong with some text, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {}, column {}: {}", self.line(), self.column(), self.kind())]
// Boxed, since a large error makes every `Result` of a grid slow to move.
pub struct ParseError(Box<(Spot, ParseErrorKind)>);

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character is neither a digit of this grid nor the puzzle's mark for a blank, or it
    /// repeats in one cell's pencil marks.
    #[error("unexpected character {0:?}")]
    StrayCharacter(char),
    /// Among spaced cells, a word is not a digit of this grid.
    #[error("{0:?} is not a digit of this grid")]
    BadNumber(String),
    /// There are too few cells or too many.
    #[error(fmt = wrong_length)]
    WrongLength {
        /// The number of cells in the grid.
        expected: usize,
        /// The number in the text.
        found: usize,
    },
    /// A row of a block has too few cells or too many.
    #[error("expected {expected} cells in this row, found {found}")]
    RowLength {
        /// The size of the grid.
        expected: usize,
        /// The number in the row.
        found: usize,
    },
    /// A block has too few rows or too many.
    #[error("expected {expected} rows, found {found} rows")]
    RowCount {
        /// The size of the grid.
        expected: usize,
        /// The number in the block.
        found: usize,
    },
    /// A field of a table is too short, in the way of a number that has lost its leading zeros.
    #[error(
        "expected {expected} cells, found {found}: a spreadsheet may have stripped leading zeros"
    )]
    LostZeros {
        /// The number of cells in the grid.
        expected: usize,
        /// The number in the text.
        found: usize,
    },
    /// The digits have become something like `4.3E+78`, or were rounded to fifteen places.
    #[error("a spreadsheet turned the digits into a number; save that column as text")]
    SpreadsheetNumber,
    /// Empty rows or columns lie round a range, and some of them belong to the puzzle.
    #[error("cannot tell which empty rows or columns belong to the puzzle; write 0 for a blank")]
    AmbiguousRange,
    /// A list or some XML is malformed, or in a form that is not read, as the text says.
    #[error("{0}")]
    Syntax(String),
    /// A line or a record has more than 1 MiB.
    #[error("the line or record is longer than 1 MiB")]
    TooLong,
    /// There is text, but nothing in it looks like a puzzle.
    #[error("found no puzzle")]
    NoPuzzle,
    /// One puzzle was expected, and here is a second.
    #[error("expected one puzzle, found a second")]
    SeveralPuzzles,
    /// There is a whole grid, but the rules are for another size.
    #[error(
        "found a {found}x{found} grid, with {found} cells in a row, but the rules are for {expected}x{expected}"
    )]
    #[non_exhaustive]
    OtherSize {
        /// The size that the rules have.
        expected: usize,
        /// The size of the grid in the text.
        found: usize,
    },
    /// No alphabet was named, and the text seems not to be in the default one.
    #[error(fmt = other_alphabet)]
    #[non_exhaustive]
    OtherAlphabet {
        /// The alphabet that it seems to be in.
        alphabet: Alphabet,
        /// The size of the grid.
        size: u8,
    },
    /// A line of a file is not valid text. The puzzles round it are still read, but not a title in it.
    #[error(
        "the text is not valid {encoding}; name the file's encoding, such as gbk, windows-1252 or utf-16le, with `with_encoding`"
    )]
    #[non_exhaustive]
    Encoding {
        /// The encoding that the file was read in.
        encoding: &'static str,
    },
    /// Something beside the grid states rules, as the text says, so the grid alone is not the puzzle.
    #[error("the text states rules that were not read: {0}")]
    UnreadRules(String),
}

/// The size of a grid with so many cells, if there is one.
pub(super) fn side_of(cells: usize) -> Option<usize> {
    (4..=Digit::MAX.into()).find(|side| side * side == cells)
}

fn wrong_length(expected: &usize, found: &usize, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "expected {expected} cells, found {found}")?;
    side_of(*found).map_or(Ok(()), |side| write!(f, ", as in a {side}x{side} grid"))
}

fn other_alphabet(alphabet: &Alphabet, size: &u8, f: &mut Formatter<'_>) -> fmt::Result {
    let symbol = |value| Digit::new(value).map_or('?', |digit| alphabet.symbol(digit));
    write!(f, "the digits seem to be written {}-", symbol(1))?;
    let last = symbol(*size);
    write!(f, "{last}; name the alphabet, which is then {alphabet}")
}

impl ParseError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.0.0.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> usize {
        self.0.0.column
    }

    /// The cause.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.0.1
    }
}

/// A line and a character in it, both counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    pub const START: Spot = Spot::line(1);

    pub const fn line(line: usize) -> Spot {
        Spot { line, column: 1 }
    }

    /// So many characters further on.
    pub fn plus(self, characters: usize) -> Spot {
        let column = self.column + characters;
        Spot { column, ..self }
    }

    /// This place, and then the start of each later line.
    pub fn and_lines_below(self) -> impl Iterator<Item = Spot> + Clone {
        core::iter::once(self).chain((self.line + 1..).map(Spot::line))
    }

    /// Where the text after `text` starts, if `text` starts here.
    pub fn after(self, text: &str) -> Spot {
        let below = |last| (Spot::line(self.line + text.matches('\n').count()), last);
        let (start, last) = (text.rsplit_once('\n')).map_or((self, text), |parts| below(parts.1));
        start.plus(last.chars().count())
    }

    pub fn syntax(self, message: impl Into<String>) -> ParseError {
        self.error(ParseErrorKind::Syntax(message.into()))
    }

    pub fn unread(self, rules: &str) -> ParseError {
        self.error(ParseErrorKind::UnreadRules(rules.into()))
    }

    pub fn error(self, kind: ParseErrorKind) -> ParseError {
        ParseError(Box::new((self, kind)))
    }
}
