//! A whole puzzle in one token, with an id, a rating or a solution beside it.

use super::cells::{Meaning, Word};
use super::names::Role;
use super::span::{Span, is_spacing};
use super::{Context, Found};
use crate::sudoku::board::{Digit, DigitSet, Grid};
use crate::sudoku::format::ParseErrorKind;
use crate::sudoku::format::record::Record;
use alloc::{string::String, vec, vec::Vec};

/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_DIGITS: usize = 15;

/// The commonest text by far, read in vector code: 81 digits or dots, and nothing else.
#[inline]
pub(in crate::sudoku::format) fn plain_line(line: &[u8]) -> Option<Grid> {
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

fn ends_token(symbol: char) -> bool {
    is_spacing(symbol) || "()[]{}<".contains(symbol)
}

impl Context {
    /// `None` if no token of the line is long enough, and enough like cells, to be a puzzle.
    pub(super) fn inline_puzzles(&self, line: Span<'_>) -> Option<Vec<Found>> {
        let tokens = line.words(ends_token);
        if let Some(number) = tokens.clone().find(|&token| self.is_scientific(token)) {
            return Some(vec![Err(number
                .at
                .error(ParseErrorKind::SpreadsheetNumber))]);
        }
        // Beside a token of about the right length, a much shorter one is an id.
        let is_close = |token: &Span<'_>| {
            token.len() + self.size() >= self.area() && self.is_puzzle_like(*token, 3)
        };
        let has_close = tokens.clone().any(|token| is_close(&token));
        let is_puzzle =
            |token: &Span<'_>| is_close(token) || (!has_close && self.is_puzzle_like(*token, 10));
        let (puzzles, others): (Vec<_>, Vec<_>) = tokens.partition(is_puzzle);
        let first = puzzles.first()?;
        if others.is_empty()
            && self.area().is_multiple_of(first.len())
            && !has_close
            && puzzles.iter().all(|part| part.len() == first.len())
        {
            // One puzzle in equal parts, or some rows of one.
            return None;
        }

        let is_in_table = self.is_field || line.count(|symbol| ",;\t".contains(symbol)) > 0;
        let records: Result<Vec<Record>, _> = puzzles
            .iter()
            .map(|&token| self.token_puzzle(token, is_in_table))
            .collect();
        let mut records = match records {
            Ok(records) => records,
            Err(error) => return Some(vec![Err(error)]),
        };
        if let [first, second] = &records[..]
            && (first.is_full() || second.is_full())
        {
            let solution = records.remove(usize::from(second.is_full()));
            records[0].extras().solution = Some(solution.grid);
        }
        let is_label = |token: &String| Role::of_name(token) != Some(Role::Puzzle);
        let title = others
            .iter()
            .map(|token| token.text())
            .filter(is_label)
            .collect::<Vec<_>>()
            .join(" ");
        let title = Some(&title[..]).filter(|_| records.len() == 1);
        Some(
            records
                .into_iter()
                .map(|record| Ok(record.titled(title)))
                .collect(),
        )
    }

    /// Whether a token is longer than two rows, and has at most one stray in so many characters.
    fn is_puzzle_like(&self, token: Span<'_>, one_in: usize) -> bool {
        let strays = token.count(|symbol| !self.is_cell(symbol));
        let is_leader = token.len() != self.area()
            && token.count(|symbol| symbol == '0' || self.is_digit(symbol)) == 0;
        let is_hash = token.count(|symbol| symbol.is_ascii_hexdigit()) == token.len()
            && token.len() != self.area()
            && strays > 2;
        token.len() > 2 * self.size() && strays * one_in <= token.len() && !is_leader && !is_hash
    }

    /// Whether a token is like `4.3E+78`, with about as many digits as a grid has cells.
    fn is_scientific(&self, token: Span<'_>) -> bool {
        let Some(index) = token
            .symbols
            .iter()
            .position(|symbol| matches!(symbol, 'e' | 'E'))
        else {
            return false;
        };
        let (mantissa, exponent) = (token.part(0..index), token.part(index + 1..token.len()));
        let is_exponent = |power: usize| (self.area() / 2..=self.area()).contains(&power);
        mantissa.text().parse::<f64>().is_ok()
            && (exponent.starts_with("+")
                || (mantissa.count(|symbol| symbol == '.') == 1 && self.size() <= 9))
            && exponent.text().parse().is_ok_and(is_exponent)
    }

    fn token_puzzle(&self, token: Span<'_>, is_in_table: bool) -> Found {
        if token.len() == self.area() * self.size() {
            return self.sukaku(token);
        }
        let is_number = is_in_table && token.count(|symbol| symbol.is_ascii_digit()) == token.len();
        let significant = token.trimmed(|symbol| symbol == '0');
        if is_number
            && token.len() > 2 * SPREADSHEET_DIGITS
            && (self.size() + 1..=SPREADSHEET_DIGITS).contains(&significant.len())
            && significant.at == token.at
        {
            return Err(token.at.error(ParseErrorKind::SpreadsheetNumber));
        } else if is_number
            && token.len() < self.area()
            && !token.starts_with("0")
            && token.symbols.contains(&'0')
        {
            return Err(token.at.error(ParseErrorKind::LostZeros {
                expected: self.area(),
                found: token.len(),
            }));
        }
        self.assemble(&Vec::from_iter(self.characters(token)), token.end())
    }

    /// A character for each candidate of each cell: its digit, or a blank.
    fn sukaku(&self, token: Span<'_>) -> Found {
        let mut words = Vec::new();
        for start in (0..token.len()).step_by(self.size()) {
            let (cell, mut set) = (token.part(start..start + self.size()), DigitSet::EMPTY);
            for (index, word) in self.characters(cell).enumerate() {
                match word.meaning {
                    Meaning::Given(digit) if digit == Digit::at(index) => set |= digit.into(),
                    Meaning::Blank('.' | '0') => {}
                    _ => {
                        return Err(word
                            .at
                            .error(ParseErrorKind::StrayCharacter(cell.symbols[index])));
                    }
                }
            }
            words.push(Word {
                at: cell.at,
                meaning: set
                    .single()
                    .map_or(Meaning::Marks(set, None), Meaning::Given),
            });
        }
        self.assemble(&words, token.end())
    }
}
