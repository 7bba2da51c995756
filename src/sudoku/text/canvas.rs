//! The cells of a board that is not one square, in text: a row on each line, or all on one.
//!
//! Where a row has no cell there may be nothing, spaces, or a mark in each such place. The number of
//! marks on the line tells which.

use super::error::Spot;
use super::strict::{Word, is_ruling};
use super::{ParseError, ParseErrorKind};
use crate::sudoku::board::{Canvas, Cell};
use alloc::vec::Vec;
use core::ops::Range;

/// The marks for a blank, which may also stand where there is no cell.
const BLANKS: [&str; 9] = ["", "·", "□", "_", "-", "*", "?", "x", "X"];

pub(super) const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

pub(super) fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | ',' | ';' | '"' | '>')
}

/// The rows of a board that have been read so far.
#[derive(Clone, Default)]
pub(super) struct Rows {
    next: u8,
}

impl Rows {
    pub fn count(&self) -> u8 {
        self.next
    }

    pub fn are_whole(&self, canvas: &Canvas) -> bool {
        self.next == canvas.height
    }

    /// The cells on a line, if it is the next row, all the rows, or a gap between two.
    pub fn take<'a>(&mut self, canvas: &Canvas, line: &'a str, at: Spot) -> Option<Vec<Word<'a>>> {
        let ways = marks(line, at);
        if line
            .chars()
            .all(|symbol| is_spacing(symbol) && !FIELD_ENDS.contains(&symbol))
            || is_ruling(line.trim_matches(|symbol| symbol != '|' && is_spacing(symbol)))
        {
            return Some(Vec::new());
        }
        let row = (self.next..canvas.height).find(|&row| canvas.row_length(row) > 0)?;
        let spans = [row..row + 1, self.next..canvas.height]
            .into_iter()
            .take(1 + usize::from(self.next == 0));
        let mut tries = spans.flat_map(|rows| ways.iter().map(move |marks| (rows.clone(), marks)));
        let cells;
        (cells, self.next) = tries
            .find_map(|(rows, marks)| Some((fitted(canvas, rows.clone(), marks)?, rows.end)))?;
        Some(cells)
    }
}

pub(super) fn cells<'a>(canvas: &Canvas, text: &'a str) -> Result<Vec<Word<'a>>, ParseError> {
    let (mut rows, mut cells) = (Rows::default(), Vec::new());
    for (line, at) in text.lines().zip(Spot::START.and_lines_below()) {
        let fault = |row| {
            let (expected, found) = (canvas.row_length(row), marks(line, at)[1].len());
            at.error(match found > canvas.width.into() || expected == 0 {
                true => ParseErrorKind::WrongLength {
                    expected: canvas.area(),
                    found: cells.len() + found,
                },
                false => ParseErrorKind::RowLength { expected, found },
            })
        };
        let own = rows
            .take(canvas, line, at)
            .ok_or_else(|| fault(rows.next))?;
        cells.extend(own);
    }
    match (canvas.area(), cells.len()) {
        (expected, found) if expected == found => Ok(cells),
        (expected, found) => Err(Spot::START
            .after(text.trim_end())
            .error(ParseErrorKind::WrongLength { expected, found })),
    }
}

/// The words or fields of a line, and then its characters.
fn marks(line: &str, at: Spot) -> [Vec<Word<'_>>; 2] {
    let spot = |word: &str| at.plus(word.as_ptr().addr() - line.as_ptr().addr());
    let words = match line.contains(FIELD_ENDS) {
        true => Vec::from_iter(
            line.split(FIELD_ENDS)
                .map(|field| field.trim_matches(is_spacing)),
        ),
        false => Vec::from_iter(line.split(is_spacing).filter(|word| !word.is_empty())),
    };
    let characters = line.matches(|symbol| !is_spacing(symbol)).collect();
    [words, characters].map(|marks| {
        let blanked = |mark| (spot(mark), if BLANKS.contains(&mark) { "." } else { mark });
        marks.into_iter().map(blanked).collect()
    })
}

/// The marks that are the cells of some rows, if they are as many as those cells or those places.
fn fitted<'a>(canvas: &Canvas, rows: Range<u8>, marks: &[Word<'a>]) -> Option<Vec<Word<'a>>> {
    let places = rows.flat_map(|row| (0..canvas.width).map(move |column| Cell::new(row, column)));
    let are_cells = Vec::from_iter(places.map(|cell| canvas.index(cell).is_some()));
    let last = are_cells.iter().rposition(|&is_cell| is_cell)?;
    if marks.len() == are_cells.iter().filter(|&&is_cell| is_cell).count() {
        return marks.iter().all(|mark| mark.1 != "#").then(|| marks.into());
    }
    let (cells, holes): (Vec<_>, Vec<_>) = marks.iter().zip(&are_cells).partition(|own| *own.1);
    let is_framed = [last + 1, are_cells.len()].contains(&marks.len())
        && holes
            .iter()
            .all(|(mark, _)| [".", "0", "#"].contains(&mark.1));
    is_framed.then(|| cells.into_iter().map(|(&mark, _)| mark).collect())
}
