//! Grids and pencil marks from text. Every character is a cell, spacing, ruling or an error.

use crate::sudoku::board::{Digit, DigitSet, Grid, PencilMarks, Rules};
use alloc::{string::String, vec::Vec};
use core::str::FromStr;

/// What is wrong with some text, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}, column {column}: {kind}")]
pub struct ParseError {
    line: usize,
    column: usize,
    kind: ParseErrorKind,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character is neither a digit of this grid nor a blank, or repeats in one cell's marks.
    #[error("unexpected character {0:?}")]
    StrayCharacter(char),
    /// Among spaced numbers, a word is not a digit of this grid.
    #[error("{0:?} is not a digit of this grid")]
    BadNumber(String),
    /// There are too few cells or too many.
    #[error("expected {expected} cells, found {found}")]
    WrongLength {
        /// The number of cells in the grid.
        expected: usize,
        /// The number in the text.
        found: usize,
    },
}

impl ParseError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The cause.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    fn at(text: &str, offset: usize, kind: ParseErrorKind) -> ParseError {
        let mut lines = text[..offset].split('\n');
        ParseError {
            line: lines.clone().count(),
            column: lines.next_back().map_or(0, |line| line.chars().count()) + 1,
            kind,
        }
    }
}

/// The runs of characters between spacing and ruling, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_ruling = |line: &str| line.contains("--") && line.chars().all(|c| "+-| \t".contains(c));
    text.lines()
        .filter(move |line| !is_ruling(line))
        .flat_map(|line| line.split(|c: char| c.is_whitespace() || c == '|'))
        .filter(|word| !word.is_empty())
        .map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

fn digit_at(rules: &Rules, text: &str, offset: usize, symbol: char) -> Result<Digit, ParseError> {
    let digit = symbol
        .to_digit(36)
        .and_then(|value| Digit::new(value as u8));
    let digit = digit.filter(|digit| digit.get() <= rules.size());
    digit.ok_or_else(|| ParseError::at(text, offset, ParseErrorKind::StrayCharacter(symbol)))
}

/// Fails at the first cell too many, or at the end of text that has too few.
fn check_length(
    rules: &Rules,
    text: &str,
    mut offsets: impl ExactSizeIterator<Item = usize>,
) -> Result<(), ParseError> {
    let (expected, found) = (rules.area(), offsets.len());
    if found == expected {
        return Ok(());
    }
    let offset = offsets.nth(expected).unwrap_or(text.trim_end().len());
    let kind = ParseErrorKind::WrongLength { expected, found };
    Err(ParseError::at(text, offset, kind))
}

/// The commonest text by far, read in vector code: 81 digits or dots, and nothing else.
#[inline]
fn plain_line(line: &[u8]) -> Option<Grid> {
    let mut cells: [u8; 81] = line.try_into().ok()?;
    let mut largest = 0;
    for cell in &mut cells {
        *cell = if *cell == b'.' {
            0
        } else {
            cell.wrapping_sub(b'0')
        };
        largest = largest.max(*cell);
    }
    (largest <= 9).then(|| Grid::classic(cells))
}

impl Grid {
    /// Reads a grid under these rules, as one line or as a block, with `.` or `0` for a blank.
    ///
    /// Digits above 9 are the letters from `A`, in either case, or numbers with spaces between.
    pub fn parse(rules: &Rules, text: &str) -> Result<Grid, ParseError> {
        if let Some(grid) = plain_line(text.as_bytes()).filter(|_| rules.is_classic()) {
            return Ok(grid);
        }
        let mut cells = Vec::with_capacity(rules.area());
        let has_dots = text.contains('.');
        // Only numbers with a space after each are so short a word, and so many words.
        let is_numbered = rules.size() > 9 && 2 * words(text).count() > rules.area();
        for (start, word) in words(text) {
            if is_numbered && word.len() > 1 {
                let number = word
                    .parse()
                    .ok()
                    .filter(|&number| number <= rules.size() && !word.starts_with('+'));
                let kind = || ParseErrorKind::BadNumber(word.chars().take(20).collect());
                cells.push((
                    start,
                    number.ok_or_else(|| ParseError::at(text, start, kind()))?,
                ));
                continue;
            }
            for (offset, symbol) in word.char_indices() {
                let value = match symbol {
                    '.' => 0,
                    // Beside dots, a zero on a large grid is a digit of some other alphabet.
                    '0' if rules.size() <= 9 || !has_dots => 0,
                    _ => digit_at(rules, text, start + offset, symbol)?.get(),
                };
                cells.push((start + offset, value));
            }
        }
        check_length(rules, text, cells.iter().map(|&(offset, _)| offset))?;
        let mut grid = Grid::empty(rules);
        for (cell, (_, value)) in grid.cells_mut().iter_mut().zip(cells) {
            *cell = value;
        }
        Ok(grid)
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    /// Reads a classic grid. See [`Grid::parse`].
    fn from_str(text: &str) -> Result<Grid, ParseError> {
        Grid::parse(&Rules::CLASSIC, text)
    }
}

impl PencilMarks {
    /// Reads pencil marks under these rules: a word for each cell, as they are printed.
    pub fn parse(rules: &Rules, text: &str) -> Result<PencilMarks, ParseError> {
        let words: Vec<_> = words(text).collect();
        check_length(rules, text, words.iter().map(|&(offset, _)| offset))?;
        let (mut placed, mut sets) = (Grid::empty(rules), Vec::new());
        for (cell, (start, word)) in placed.cells_mut().iter_mut().zip(words) {
            let bracketed = word
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'));
            let start = start + usize::from(bracketed.is_some());
            let mut set = DigitSet::EMPTY;
            for (offset, symbol) in bracketed.unwrap_or(word).char_indices() {
                if !set.insert(digit_at(rules, text, start + offset, symbol)?) {
                    let kind = ParseErrorKind::StrayCharacter(symbol);
                    return Err(ParseError::at(text, start + offset, kind));
                }
            }
            if word.len() == 1 {
                *cell = set.single().map_or(0, Digit::get);
            }
            sets.push(set);
        }
        Ok(PencilMarks::from_parts(placed, sets))
    }
}

impl FromStr for PencilMarks {
    type Err = ParseError;

    /// Reads the marks of a classic grid. See [`PencilMarks::parse`].
    fn from_str(text: &str) -> Result<PencilMarks, ParseError> {
        PencilMarks::parse(&Rules::CLASSIC, text)
    }
}
