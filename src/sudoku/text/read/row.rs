//! The cells of one line: a field each, a place each between walls, a word each, or a character each.

use super::{cells::EMPTY_FIELD, cells::Word, cells::tally, line::Line, line::delimiter};
use super::{line::words, prelude::*};

/// How strongly some lines part the rows above them from those below.
pub type Gap = usize;
pub const RULING: Gap = 1;
pub const BLANK_LINE: Gap = 2;

#[derive(Clone, Default)]
pub struct Row {
    pub words: Vec<Word>,
    pub end: Spot,
    /// What lies between it and the row above.
    pub gap: Gap,
    /// The one mark of a row that could as well be a ruling or a spreadsheet's spare row.
    pub void: Option<char>,
    /// A bit for each cell that has a bar drawn before it.
    pub walls: u32,
    /// Whether it is text, unless the rows below need it: it has a label, or is unlike this grid's rows.
    pub is_doubtful: bool,
    /// Whether, as text, it is a puzzle that was cut off in its first cells.
    pub is_cut_off: bool,
}

impl Row {
    pub fn new(words: Vec<Word>, end: Spot) -> Row {
        let mut row = Row::default();
        let first = words.first().and_then(Word::blank);
        let is_void = matches!(first, Some('-' | '_' | '*' | EMPTY_FIELD));
        row.void = first.filter(|_| is_void && words.iter().all(|word| word.blank() == first));
        Row { words, end, ..row }
    }

    pub fn start(&self) -> Spot {
        self.words.first().map_or(self.end, |word| word.at)
    }

    pub fn width(&self) -> usize {
        self.words.len()
    }

    pub fn empties(&self) -> usize {
        tally(&self.words, Word::is_empty)
    }
}

impl Line<'_> {
    /// The cells of a line that has a place for each, so that an empty place is a blank.
    pub fn placed(&self, text: &str) -> Option<Vec<Word>> {
        match self.delimited(text) {
            Some(fields) if fields.len() >= self.context.size() => Some(fields),
            fields => self.walled(text).or(fields.filter(|_| !text.contains('|'))),
        }
    }

    /// The cells of a line in which each field is one value.
    fn delimited(&self, text: &str) -> Option<Vec<Word>> {
        let (_, delimiter) = Some(delimiter(text)).filter(|uses| uses.0 >= 3)?;
        let mut fields = Vec::from_iter(text.split(delimiter));
        // A drawn table has borders, and may double the bar between boxes.
        let inner = enclosed(text.trim_matches([' ', '>']), '|', '|').unwrap_or("");
        let drawn = inner.split('|').filter(|field| !field.is_empty());
        if drawn.clone().count() == self.context.size() {
            fields = drawn.collect();
        }
        // A number may be a larger grid's digit, and `#N/A` is a spreadsheet's bad cell.
        let is_number = |field: &str| field.len() == 2 && field.parse::<u8>().is_ok();
        let is_error = |field: &str| field.starts_with('#') && !field.contains(char::is_lowercase);
        let cell = |field: &str| match field.trim_matches([' ', '\t', '"', '\'', '>']) {
            field if self.value(field).is_some() => Some(self.cell(field)),
            bad => (delimiter != "|" && (is_number(bad) || is_error(bad))).then(|| self.junk(bad)),
        };
        fields.into_iter().map(cell).collect()
    }

    /// The cells of a line with a wall between boxes and a space for a blank.
    fn walled(&self, text: &str) -> Option<Vec<Word>> {
        let (stacks, cells) = self.context.rules.box_size()?;
        let (stacks, cells) = (usize::from(stacks), usize::from(cells));
        let mut boxes = Vec::from_iter(text.split(['|', '!']));
        if boxes.len() == stacks + 2 && boxes[0].trim().len() + boxes.pop()?.trim().len() == 0 {
            boxes.remove(0);
        }
        let width = boxes.get(usize::from(stacks > 2))?.len();
        let (pitch, mut row) = ((width + 1) / cells, Vec::new());
        // The outer boxes may lack the spaces at the ends of the line.
        let is_even = |text: &&str| text.len().abs_diff(width) <= 1;
        let are_even = boxes.iter().rev().skip(1).all(is_even);
        (stacks > 1 && boxes.len() == stacks && pitch > 0 && are_even).then_some(())?;
        for mut rest in boxes {
            for _ in 0..cells {
                let place;
                (place, rest) = rest.split_at(pitch.min(rest.len()));
                row.push(self.value(place.trim()).filter(Word::is_any_cell)?);
            }
            rest.trim().is_empty().then_some(())?;
        }
        let is_marked = |word: &Word| !matches!(word.blank(), None | Some('0' | EMPTY_FIELD));
        (row.iter().any(Word::is_empty) && !row.iter().any(is_marked)).then_some(row)
    }

    /// The cells of any other line: a word each if most are set apart, else a character each.
    pub fn spaced(&self, text: &str) -> Vec<Word> {
        let (size, area) = (self.context.size(), self.context.area());
        let (words, sukaku) = (Vec::from_iter(words(text)), self.sukaku(text, size));
        if let Some(row) = sukaku.filter(|row| words.len() > 1 && row.iter().all(Word::is_good)) {
            return row;
        }
        let is_apart = 2 * words.len() > if words.len() > 2 * size { area } else { size };
        // The words may be a puzzle's rows or other equal parts, of which one may be damaged.
        let is_part = |word: &&&str| word.len() > 1 && word.len() * words.len() == area;
        let is_marks = |word: &str| word.as_bytes().is_sorted() && self.cell(word).is_good();
        let parts = words.iter().filter(is_part).filter(|word| !is_marks(word));
        match is_apart && 2 * parts.count() <= words.len() {
            true => words.iter().map(|word| self.cell(word)).collect(),
            false => words.iter().flat_map(|run| self.characters(run)).collect(),
        }
    }

    /// The [`Row::walls`] of some cells of this line.
    pub fn walls(&self, cells: &[Word]) -> u32 {
        let before = |bar| cells.partition_point(|cell| cell.at.column < self.start(bar).column);
        let bit = |cell| u32::from(0 < cell && cell < cells.len()) << (cell % 32);
        (self.text.matches('|')).fold(0, |walls, bar| walls | bit(before(bar)))
    }
}
