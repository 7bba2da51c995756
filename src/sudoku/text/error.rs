//! What is wrong with some text, and where.

use super::Alphabet;
use crate::display::displayed_as;
use crate::sudoku::board::Digit;
use alloc::{boxed::Box, format, string::String};

/// The most bytes in a line or a record.
pub(super) const LONGEST: usize = 1 << 20;

/// What is wrong with some text, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
// Boxed, since a large error makes every `Result` of a grid slow to move.
pub struct ParseError(Box<(Spot, ParseErrorKind)>);

impl core::error::Error for ParseError {}

displayed_as! { ParseError:
    own => ("line {}, column {}: {}", own.line(), own.column(), own.kind()),
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character is neither a digit of this grid nor the puzzle's mark for a blank, or it
    /// repeats in one cell's pencil marks.
    StrayCharacter(char),
    /// Among spaced cells, a word is not a digit of this grid.
    BadNumber(String),
    /// There are too few cells or too many.
    WrongLength {
        /// The number of cells in the grid.
        expected: usize,
        /// The number in the text.
        found: usize,
    },
    /// A row of a block has too few cells or too many.
    RowLength {
        /// The size of the grid.
        expected: usize,
        /// The number in the row.
        found: usize,
    },
    /// A block has too few rows or too many.
    RowCount {
        /// The size of the grid.
        expected: usize,
        /// The number in the block.
        found: usize,
    },
    /// A field of a table is too short, in the way of a number that has lost its leading zeros.
    LostZeros {
        /// The number of cells in the grid.
        expected: usize,
        /// The number in the text.
        found: usize,
    },
    /// The digits have become something like `4.3E+78`, or were rounded to fifteen places.
    SpreadsheetNumber,
    /// Empty rows or columns lie round a range, and some of them belong to the puzzle.
    AmbiguousRange,
    /// A list or some XML is malformed, or in a form that is not read, as the text says.
    Syntax(String),
    /// A line or a record has more than 1 MiB.
    TooLong,
    /// There is text, but nothing in it looks like a puzzle.
    NoPuzzle,
    /// One puzzle was expected, and here is a second.
    SeveralPuzzles,
    /// There is a whole grid, but the rules are for another size.
    #[non_exhaustive]
    OtherSize {
        /// The size that the rules have.
        expected: usize,
        /// The size of the grid in the text.
        found: usize,
    },
    /// No alphabet was named, and the text seems not to be in the default one.
    #[non_exhaustive]
    OtherAlphabet {
        /// The alphabet that it seems to be in.
        alphabet: Alphabet,
        /// The size of the grid.
        size: u8,
    },
    /// A line of a file is not valid text. The puzzles round it are still read, but not a title in it.
    #[non_exhaustive]
    Encoding {
        /// The encoding that the file was read in.
        encoding: &'static str,
    },
    /// Something beside the grid states rules, as the text says, so the grid alone is not the puzzle.
    UnreadRules(String),
}

impl core::error::Error for ParseErrorKind {}

displayed_as! { ParseErrorKind:
    Self::StrayCharacter(character) => ("unexpected character {character:?}"),
    Self::BadNumber(text) => ("{text:?} is not a digit of this grid"),
    Self::WrongLength { expected, found } => ("expected {expected} cells, found {found}{}", as_in(*found)),
    Self::RowLength { expected, found } => ("expected {expected} cells in this row, found {found}"),
    Self::RowCount { expected, found } => ("expected {expected} rows, found {found} rows"),
    Self::LostZeros { expected, found } => (
        "expected {expected} cells, found {found}: a spreadsheet may have stripped leading zeros"
    ),
    Self::SpreadsheetNumber => ("a spreadsheet turned the digits into a number; save that column as text"),
    Self::AmbiguousRange => ("cannot tell which empty rows or columns belong to the puzzle; write 0 for a blank"),
    Self::Syntax(text) => ("{text}"),
    Self::TooLong => ("the line or record is longer than 1 MiB"),
    Self::NoPuzzle => ("found no puzzle"),
    Self::SeveralPuzzles => ("expected one puzzle, found a second"),
    Self::OtherSize { expected, found } => (
        "found a {found}x{found} grid, with {found} cells in a row, but the rules are for {expected}x{expected}"
    ),
    Self::OtherAlphabet { alphabet, size } => (
        "the digits seem to be written {}; name the alphabet, which is then {alphabet}",
        first_to_last(*alphabet, *size)
    ),
    Self::Encoding { encoding } => (
        "the text is not valid {encoding}; name the file's encoding, such as gbk, windows-1252 or utf-16le, with `with_encoding`"
    ),
    Self::UnreadRules(text) => ("the text states rules that were not read: {text}"),
}

/// The size of a grid with so many cells, if there is one.
pub(super) fn side_of(cells: usize) -> Option<usize> {
    (4..=Digit::MAX.into()).find(|side| side * side == cells)
}

/// Names the grid that has so many cells, if there is one.
fn as_in(cells: usize) -> String {
    side_of(cells).map_or(String::new(), |side| {
        format!(", as in a {side}x{side} grid")
    })
}

fn first_to_last(alphabet: Alphabet, size: u8) -> String {
    let symbol = |value| Digit::new(value).map_or('?', |digit| alphabet.symbol(digit));
    format!("{}-{}", symbol(1), symbol(size))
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
