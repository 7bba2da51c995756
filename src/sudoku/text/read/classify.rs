//! What a line is, and so which format owns it.

use super::{cells::Meaning, cells::Word, cells::tally, line::FOREIGN, line::Line, line::count};
use super::{line::count_of, line::is_spacing, line::words, names::is_date, prelude::*};
use super::{record::Found, row::BLANK_LINE, row::Gap, row::RULING, row::Row, tokens::opens_list};

/// What rulings and the frames round titles are drawn with.
const STROKES: &str = "-+_*~\\";
/// The most cells in a row of any grid.
const WIDEST: usize = Digit::MAX as usize;

pub enum Kind<'t> {
    Gap(Gap),
    Comment,
    Text,
    /// The start of a list.
    List,
    /// A row, and the part of the line that may be a title.
    Row(Row, &'t str),
    Puzzles(Vec<Found>),
}

impl Line<'_> {
    /// Within a grid, it takes less to show that a line is a row.
    pub fn kind(&self, is_in_grid: bool) -> Kind<'_> {
        let (text, columns) = (&self.text[..], (0..self.context.area()).map(Ok));
        if PlainLine::new(text.as_bytes()).is_some() && self.context.is_classic() {
            Kind::Puzzles(vec![self.puzzle(text)])
        } else if self.is_comment(text.trim_start_matches([' ', '\t', '"'])) {
            Kind::Comment
        } else if opens_list(text) {
            self.bracketed().unwrap_or(Kind::List)
        } else if text.starts_with("0,1,") && words(text).map(str::parse).eq(columns) {
            // This is how pandas heads a table with a column for each cell.
            Kind::Gap(BLANK_LINE)
        } else if let Some(cells) = self.placed(text) {
            self.counted(cells, is_in_grid, true)
        } else if let Some(kind) = self.gap().or_else(|| self.whole()) {
            kind
        } else if let Some(kind) = self.labelled() {
            kind
        } else if self.is_title(is_in_grid) {
            Kind::Text
        } else {
            self.counted(self.spaced(text), is_in_grid, false)
        }
    }

    /// Plain cells come before a code, since `3x3:` may be only their title.
    fn whole(&self) -> Option<Kind<'_>> {
        let found = self.hodoku().map(|found| vec![found]);
        Some(Kind::Puzzles(match found.or_else(|| self.puzzles()) {
            Some(found) if found[0].is_ok() => found,
            failed => self.stated().map(|found| vec![found]).or(failed)?,
        }))
    }

    /// Counting makes some cells a row or a whole grid, if they are not just text.
    fn counted(&self, mut cells: Vec<Word>, is_in_grid: bool, is_placed: bool) -> Kind<'_> {
        let (size, area, text) = (self.context.size(), self.context.area(), &self.text[..]);
        let (width, good) = (cells.len(), tally(&cells, Word::is_good));
        let filled = width - tally(&cells, Word::is_empty);
        let is_small = |cell: &Word| matches!(cell.meaning, Meaning::Stray('a'..));
        let has_capital = || text.contains(char::is_uppercase);
        let is_word = cells.iter().any(is_small) && (width < size || has_capital());
        let has_few_faults = width - good <= 2.max(good / 10) && 3 * good > 2 * width;
        let is_sure = (good >= self.context.fewest_in_row() && has_few_faults)
            || (is_in_grid && 2 * good > width && !is_word);
        // Cells of another size or alphabet, and the labels of a map, are set out evenly too.
        let lengths = || words(text).map(|word| word.len().max(2));
        let is_even = || is_placed || lengths().min() == lengths().max();
        let is_cells = is_sure || !is_word && cells.iter().all(Word::is_any_cell) && is_even();
        let end = self.end(text.trim_end_matches(' '));
        if filled == 0 && (width >= area || (width < size && is_in_grid)) {
            Kind::Gap(BLANK_LINE)
        } else if is_cells && width < area && filled <= WIDEST {
            let mut row = Row::new(cells, end);
            row.walls = if is_placed { 0 } else { self.walls(&row.words) };
            row.is_cut_off = !is_sure && good == width && is_cut_off(text.trim());
            row.is_doubtful = !is_sure;
            Kind::Row(row, text)
        } else if is_sure || (is_cells && width == area && lengths().count() > 1) {
            cells.pop_if(|last| width == area + 1 && last.is_empty());
            Kind::Puzzles(vec![self.context.assemble(&cells, end)])
        } else {
            Kind::Text
        }
    }

    /// One row in brackets, as Python prints it. Beside code it may be only a list of the digits.
    fn bracketed(&self) -> Option<Kind<'_>> {
        let (label, rest) = self.text.split_once(['[', '{', '('])?;
        let (cells, end) = rest.split_once([']', '}', ')'])?;
        let is_alone = !end.contains(char::is_alphanumeric) && !cells.contains(':');
        is_alone.then(|| self.row_after(label, cells))?
    }

    /// One row after a label, as in `Answer: 5 3 4 …` or `Puzzle 5 3 . …`.
    fn labelled(&self) -> Option<Kind<'_>> {
        let text = self.text.trim_start();
        let (word, after) = text.split_at(text.find(is_spacing)?);
        match text.rsplit_once([':', '=']) {
            Some((label, rest)) if self.letters(label) > 0 => self.row_after(label, rest.trim()),
            _ => (self.letters(word) > 1).then(|| self.row_after(word, after))?,
        }
    }

    fn row_after<'t>(&self, label: &'t str, text: &str) -> Option<Kind<'t>> {
        let cells = self.placed(text).unwrap_or_else(|| self.spaced(text));
        let values = tally(&cells, |cell| cell.number().is_some() || cell.is_blank());
        let mut row = Row::new(cells, self.end(text));
        row.is_doubtful = words(label).next().is_some();
        // A label in a spreadsheet stands in the margin.
        let width = self.context.size() + usize::from(text.starts_with([',', ';', '\t']));
        let is_row = row.width() == width && values == width && row.empties() + 1 < width;
        is_row.then_some(Kind::Row(row, label))
    }

    /// How many letters some text has that are no cells.
    fn letters(&self, text: &str) -> usize {
        let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == FOREIGN;
        count(text, |mark| is_letter(mark) && !self.context.is_cell(mark))
    }

    /// A `#` or `%` may also flag a cell's pencil marks, or start the id of a puzzle on the same line.
    fn is_comment(&self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix(['#', '%']) else {
            return text.starts_with("//");
        };
        let cells = Vec::from_iter(words(text).map(|word| self.cell(word)));
        let is_marks = cells.len() == self.context.size() && cells.iter().all(Word::is_good);
        let word = (rest.split_once(is_spacing)).filter(|(id, _)| id.contains(char::is_numeric));
        let (id, rest) = match rest.split_once([',', ';', '\t']) {
            // In a remark, a space would follow the comma.
            Some((id, rest)) if !rest.starts_with(' ') => (id, rest),
            _ => word.unwrap_or_default(),
        };
        let has_puzzle = |part| self.tokens(part).iter().any(|token| self.is_close(token));
        !is_marks && (id.is_empty() || has_puzzle(id) || !has_puzzle(rest))
    }

    /// The gap that a line is, if it is empty or only strokes. A row's worth of one stroke may be blanks.
    fn gap(&self) -> Option<Kind<'_>> {
        let uses = |marks| count_of(&self.text, marks);
        let marks = count(&self.text, |symbol| !is_spacing(symbol));
        if marks == 0 || marks > uses(STROKES) + uses(".") {
            let gap = if uses("=|") > 0 { RULING } else { BLANK_LINE };
            return (marks == 0).then_some(Kind::Gap(gap));
        }
        let is_row = marks == self.context.size() && ["-", "_", "*"].map(uses).contains(&marks);
        (!is_row && (uses(STROKES) > uses(".") || uses("=") > 0)).then_some(Kind::Gap(RULING))
    }

    /// Whether a line is no row, though it may be mostly cells: a checksum, a date, the one field of a
    /// spreadsheet's row, a line that starts with a word, or one that is framed, like `--- 12 ---`.
    fn is_title(&self, is_in_grid: bool) -> bool {
        let text = self.text.trim_matches([' ', '\t', '"', ',', ';']);
        let cells = count(text, |symbol| !is_spacing(symbol));
        if cells > WIDEST {
            return [32, 40, 64].contains(&cells) && text.bytes().all(|it| it.is_ascii_hexdigit());
        }
        let fields = |text| count_of(text, ",;\t");
        let is_lone_field = fields(text) < 2 && fields(&self.text) > fields(text) + 2;
        // No row has both zeros and other blanks, as a date in this century has.
        let has_one_blank = !text.contains('0') || !text.contains(['.', '-']);
        let may_be_row = cells == self.context.size() && has_one_blank;
        let (first, rest) = text.split_once(is_spacing).unwrap_or_default();
        let is_framed = count_of(first, STROKES) == first.len().max(2) && rest.ends_with(first);
        let is_heading = self.letters(first) > 1 && !text.contains('|') || is_framed && !may_be_row;
        (is_heading && !is_in_grid) || (!may_be_row && (is_lone_field || is_date(text)))
    }
}

/// Whether a few cells are no number, such as `4.2` or `1.`, and no ellipsis.
fn is_cut_off(text: &str) -> bool {
    let blanks = ["..", ". ", " .", "__", "**", ",,"];
    let has_blanks = blanks.iter().any(|blanks| text.contains(blanks));
    text.contains(char::is_numeric) && (has_blanks || text.starts_with(['.', ',']))
}
