//! What kind of line this is.

use super::block::Row;
use super::cells::{EMPTY_FIELD, Meaning, Word};
use super::list::opens_list;
use super::span::{Span, is_spacing};
use super::{Context, Found};
use crate::sudoku::format::ParseErrorKind;
use alloc::{vec, vec::Vec};

/// The most cells that the first row of a block may lack or have wrong, and still be no title.
const MOST_FAULTS: usize = 2;

pub(super) enum Line {
    /// Nothing, or a ruling.
    Gap,
    Comment,
    Text,
    Puzzles(Vec<Found>),
    Rows(Vec<Row>),
    List,
}

impl Context {
    /// In the middle of a block, less is needed to count as a row.
    pub(super) fn classify(&self, line: Span<'_>, is_mid_block: bool) -> Line {
        let bare = line.trimmed(|symbol| " \t\"".contains(symbol));
        if bare.starts_with("//") || (bare.starts_with("#") && !self.is_row_of_marks(line)) {
            return Line::Comment;
        } else if opens_list(line) {
            return Line::List;
        }
        if let Some(words) = self.delimited(line) {
            return self.of_cells(words, line, is_mid_block);
        } else if self.is_ruling(line) {
            return Line::Gap;
        } else if let Some(puzzles) = self.inline_puzzles(line) {
            return Line::Puzzles(puzzles);
        }
        let words = self.spaced(line);
        match is_date(bare) && words.len() != self.size() {
            true => Line::Text,
            false => self.of_cells(words, line, is_mid_block),
        }
    }

    fn of_cells(&self, mut words: Vec<Word>, line: Span<'_>, is_mid_block: bool) -> Line {
        let (size, end) = (self.size(), line.trimmed(|symbol| symbol == ' ').end());
        let is_empty = |word: &Word| word.blank() == Some(EMPTY_FIELD);
        let bad = words.iter().filter(|word| word.is_bad()).count();
        let (good, filled) = (
            words.len() - bad,
            words.iter().filter(|word| !is_empty(word)).count(),
        );
        if filled == 0 && !(size..self.area()).contains(&words.len()) {
            return Line::Gap;
        }
        let is_mostly_cells = match is_mid_block {
            true => good > bad,
            false => {
                good + MOST_FAULTS >= size.max(5)
                    && bad <= MOST_FAULTS.max(good / 10)
                    && good > 2 * bad
            }
        };
        if !is_mostly_cells {
            return Line::Text;
        } else if filled <= 2 * size && words.len() < self.area() {
            return Line::Rows(vec![Row { words, end }]);
        } else if words.len() < self.area()
            && words.len().is_multiple_of(size)
            && self.area().is_multiple_of(words.len())
        {
            return Line::Rows(
                words
                    .chunks(size)
                    .map(|words| Row {
                        words: words.to_vec(),
                        end,
                    })
                    .collect(),
            );
        }
        if words.len() == self.area() + 1 {
            words.pop_if(|last| is_empty(last));
        }
        Line::Puzzles(vec![self.assemble(&words, end)])
    }

    /// The cells of a line in which each field is one value, and an empty field is a blank.
    fn delimited(&self, line: Span<'_>) -> Option<Vec<Word>> {
        let count = |delimiter| line.count(|symbol| symbol == delimiter);
        let delimiter = ['|', '\t', ';', ',']
            .into_iter()
            .max_by_key(|&delimiter| count(delimiter))?;
        if count(delimiter) + 1 + MOST_FAULTS < self.size().max(6) {
            return None;
        }
        let mut fields: Vec<Span<'_>> = line.fields(|symbol| symbol == delimiter).collect();
        if delimiter == '|' && fields.len() > self.size() {
            // A drawn table has borders, and may double the bar between boxes.
            let is_drawn = fields[1..fields.len() - 1]
                .iter()
                .filter(|field| field.is_empty())
                .count()
                < self.size() / 2;
            let is_border = |field: &Span<'_>| field.count(|symbol| symbol != ' ') == 0;
            if is_drawn
                && fields.len() > self.size() + 1
                && is_border(&fields[0])
                && is_border(&fields[fields.len() - 1])
            {
                fields = fields[1..fields.len() - 1]
                    .iter()
                    .copied()
                    .filter(|field| !field.is_empty())
                    .collect();
            }
        }
        fields
            .iter_mut()
            .for_each(|field| *field = field.trimmed(|symbol| " \t\"'".contains(symbol)));
        // Beside digits, a field or two such as `#N/A` are bad cells, and make no title.
        let digits = fields
            .iter()
            .filter(|field| matches!(field.symbols, &[symbol] if self.is_digit(symbol)))
            .count();
        let mut excused = if fields.len() == self.size() && delimiter != '|' {
            digits.saturating_sub(1).min(MOST_FAULTS)
        } else {
            0
        };
        let mut junk = |field: Span<'_>| {
            excused = excused
                .checked_sub(1)
                .filter(|_| field.len() <= 12 && self.cell(field).is_bad())?;
            Some(Word {
                at: field.at,
                meaning: Meaning::Bad(ParseErrorKind::BadNumber(field.text())),
            })
        };
        fields
            .into_iter()
            .map(|field| self.value(field).or_else(|| junk(field)))
            .collect()
    }

    /// The cells of any other line: a word each if most are set apart, else a character each.
    fn spaced(&self, line: Span<'_>) -> Vec<Word> {
        let words: Vec<Span<'_>> = line.words(is_spacing).collect();
        let characters: usize = words.iter().map(|word| word.len()).sum();
        let is_ascending = |word: &Span<'_>| {
            word.symbols.is_sorted_by(|a, b| a < b)
                && word.count(|symbol| self.is_digit(symbol)) == word.len()
        };
        let is_grouped = characters == self.area()
            && words.iter().all(|word| word.len() == words[0].len())
            && !(words.len() == self.size() && words.iter().all(is_ascending));
        let cells = if words.len() > 2 * self.size() {
            self.area()
        } else {
            self.size()
        };
        match 2 * words.len() > cells && !is_grouped {
            true => words.into_iter().map(|word| self.cell(word)).collect(),
            false => words
                .into_iter()
                .flat_map(|word| self.characters(word))
                .collect(),
        }
    }

    fn is_row_of_marks(&self, line: Span<'_>) -> bool {
        let words = line.words(is_spacing).map(|word| self.cell(word));
        words.clone().count() == self.size() && words.into_iter().all(|word| !word.is_bad())
    }

    /// Whether a line is only strokes. As many of one stroke as a row has cells may be blanks.
    fn is_ruling(&self, line: Span<'_>) -> bool {
        let marks = line.count(|symbol| !is_spacing(symbol));
        let is_row = ['-', '_', '*']
            .into_iter()
            .any(|mark| marks == self.size() && line.count(|symbol| symbol == mark) == marks);
        let strokes = line.count(|symbol| "-+_*~\\".contains(symbol));
        let corners = line.count(|symbol| symbol == '.');
        marks == strokes + corners
            && !is_row
            && (strokes > corners || corners == 0 || line.symbols.contains(&'='))
    }
}

/// Whether a line starts like `2024-03-08` or `8.3.2024`, whose characters are all cells.
fn is_date(line: Span<'_>) -> bool {
    let parts = line
        .fields(|symbol| !symbol.is_ascii_digit())
        .take(3)
        .map(Span::len);
    matches!(
        Vec::from_iter(parts)[..],
        [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]
    ) && line.count(|symbol| symbol == '0' || symbol == '2') > 1
        && line.len() < 30
}
