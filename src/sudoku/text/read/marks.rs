//! Other programs' lines of pencil marks. Sukaku has a character for each candidate of each cell, which
//! is its digit or a blank. A line of HoDoKu's library is `:technique:digits:cells:deleted candidates:…`,
//! where `512` is a 5 in r1c2.

use super::{cells::Meaning, cells::Word, line::Line, line::words, prelude::*, record::Found};
use crate::sudoku::board::{Candidate, Cell};

impl Line<'_> {
    /// The cells of some of a Sukaku, if it has exactly so many.
    pub fn sukaku(&self, text: &str, count: usize) -> Option<Vec<Word>> {
        let (size, mut cells) = (self.context.size(), Vec::new());
        for mut word in words((text.len() >= count * size).then_some(text)?) {
            while !word.is_empty() {
                cells.push(self.candidates(word.get(..size)?));
                word = &word[size..];
            }
        }
        (cells.len() == count).then_some(cells)
    }

    fn candidates(&self, cell: &str) -> Word {
        let mut set = DigitSet::EMPTY;
        for (index, symbol) in cell.char_indices() {
            match self.context.digit(symbol) {
                Some(digit) if digit == Digit::at(index) => set |= digit.into(),
                None if matches!(symbol, '.' | '0') => {}
                _ => return self.stray(&cell[index..]),
            }
        }
        let marks = Meaning::Marks(set, None);
        self.word(cell, set.single().map_or(marks, Meaning::Given))
    }

    /// `None` if the line is not from HoDoKu's library. The step that it names is not carried out.
    pub fn hodoku(&self) -> Option<Found> {
        let text = self.text.trim_start_matches([' ', '\t', '"']);
        let mut fields = text.strip_prefix(':')?.split(':');
        fields.next()?.get(..4)?.parse::<u16>().ok()?;
        let (cells, deleted) = (fields.nth(1)?, fields.next().unwrap_or(""));
        let (row, end) = (Vec::from_iter(self.characters(cells)), self.end(cells));
        Some(self.context.assemble(&row, end).and_then(|mut record| {
            let grid = record.grid.clone();
            for word in words(deleted) {
                let digits = Vec::from_iter(word.chars().map(|it| self.context.digit(it)));
                let [Some(digit), Some(row), Some(column)] = digits[..] else {
                    let message = format!("{word:?} is not a digit, a row and a column");
                    return Err(self.start(word).syntax(message));
                };
                let cell = Cell::new(row.get() - 1, column.get() - 1);
                let marks = record.extras().marks.get_or_insert_with(|| (&grid).into());
                marks.remove(Candidate { cell, digit });
            }
            Ok(record)
        }))
    }
}
