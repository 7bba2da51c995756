//! The rows of a grid in an answer: plain, ruled, in a table, as lists or in LaTeX.
//!
//! A line is a row if all its words are cells, after any label. Other lines are passed over, and no cell
//! ever is. So the digits that are judged are exactly those of the rows, in their order. Prose that quotes a
//! row may correct it or offer another, so it counts as a row of blanks.

use crate::response::{Form, braced, is_fence, narrow};
use crate::sudoku::board::{Canvas, Cell, Digit};
use crate::sudoku::text::Alphabet;
use alloc::{string::String, vec::Vec};
use smallvec::{SmallVec, smallvec};

/// `None` is a blank, or a number that the puzzle has no digit for.
type Entry = Option<Digit>;
pub(super) type Row = SmallVec<[Entry; 32]>;

const BLANKS: [char; 6] = ['.', '_', '?', 'x', 'X', '0'];
/// No grid has more bytes than this for each cell, however it is set out.
const BYTES_PER_CELL: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub size: u8,
    pub canvas: &'a Canvas,
}

impl Form for Rows<'_> {
    /// Rulings and empty lines may lie between rows, but end a grid that is whole.
    fn height(&self, lines: &mut dyn Iterator<Item = &str>) -> usize {
        let (mut height, mut cells) = (0, 0);
        for (index, line) in lines.take(4 * self.area()).enumerate() {
            match self
                .of_line(line)
                .map(|rows| rows.iter().map(Row::len).sum())
            {
                Some(0) if cells < self.area() && !line.contains("```") => {}
                Some(more @ 1..) if cells <= self.area() => {
                    (height, cells) = (index + 1, cells + more)
                }
                _ if cells == 0
                    && (is_fence(line) || index == 0 && line.trim_end().ends_with(':')) => {}
                _ => break,
            }
        }
        height
    }

    fn is_like(&self, text: &str) -> bool {
        let cells: usize = self.read(text).iter().map(Row::len).sum();
        cells + usize::from(self.size) > self.area()
    }

    fn is_remark(&self, text: &str) -> bool {
        self.read(text).is_empty()
    }
}

impl Rows<'_> {
    fn area(self) -> usize {
        self.canvas.area()
    }

    /// The number of cells in each row of the board that has any, and which row that is.
    pub fn lengths(self) -> impl Iterator<Item = (usize, u8)> {
        (0..self.canvas.height)
            .map(move |row| (self.canvas.row_length(row), row))
            .filter(|own| own.0 > 0)
    }

    /// Takes out the blanks that only stand where a board has no cell.
    pub fn drop_holes(self, rows: &mut [Row]) {
        for (row, (_, number)) in rows
            .iter_mut()
            .zip(self.lengths())
            .filter(|own| own.0.len() == usize::from(self.canvas.width))
        {
            let mut places =
                (0..=u8::MAX).map(|column| self.canvas.index(Cell::new(number, column)));
            row.retain(|entry| places.next().flatten().is_some() || entry.is_some());
        }
    }

    /// Those of an answer, but no more than show that it is too long.
    pub fn read(self, answer: &str) -> Vec<Row> {
        let rows = answer.split(['\n', '\r']).filter_map(|line| {
            let blanks = || smallvec![smallvec![None; self.size.into()]];
            self.of_line(line)
                .or_else(|| self.quotes_row(&plain(line)).then(blanks))
        });
        let mut all = Vec::with_capacity(self.size.into());
        all.extend(rows.flatten().take(self.area() + 1));
        all
    }

    /// Whether they are a grid's rows, or all its cells on one line, or on a line each.
    pub fn are_whole(self, rows: &[Row]) -> bool {
        let fits = |length| {
            rows.len() * length == self.area() && rows.iter().all(|row| row.len() == length)
        };
        [self.area(), 1].into_iter().any(fits)
            || rows
                .iter()
                .map(Row::len)
                .eq(self.lengths().map(|own| own.0))
    }

    /// `None` if the line is prose. A ruling has no rows, and a list of lists has several.
    fn of_line(self, line: &str) -> Option<SmallVec<[Row; 1]>> {
        (line.len() <= BYTES_PER_CELL * self.area()).then_some(())?;
        let rows = plain(line);
        let rows = rows.split('\n').map(|row| self.row(row));
        rows.filter(|row| !row.as_ref().is_some_and(Row::is_empty))
            .collect()
    }

    /// Whether some words have a row's worth of digits together. In rising order they only list the digits.
    fn quotes_row(self, text: &str) -> bool {
        let words = text
            .split([' ', ':', ')', '.', '\n'])
            .filter(|word| !word.is_empty());
        let digits = Vec::from_iter(words.map(|word| self.cell(word).flatten()));
        let mut runs = digits.split(Option::is_none);
        runs.any(|run| run.len() >= self.size.into() && !run.is_sorted_by(|one, next| one < next))
    }

    /// A label, or a full stop at the end, is left out only if that leaves a whole row or grid.
    fn row(self, text: &str) -> Option<Row> {
        let is_whole = |cells: &Row| {
            [self.canvas.width.into(), self.area()].contains(&cells.len())
                || !self.canvas.is_square() && self.lengths().any(|own| own.0 == cells.len())
        };
        let text = text.trim();
        let (first, rest) = text.split_once(' ').unwrap_or_default();
        let is_label =
            first.ends_with(['.', ')']) || first.len() > 1 && first.starts_with(['r', 'R']);
        let named = text
            .rsplit_once(':')
            .filter(|(name, _)| !self.quotes_row(name));
        let unlabelled = (named.map(|(_, rest)| rest)).or(is_label.then_some(rest));
        // In a table, `Row 1` has no colon.
        let numbered = rest
            .trim_start()
            .split_once(' ')
            .filter(|_| first.eq_ignore_ascii_case("row"));
        let ways = [Some(text), unlabelled, numbered.map(|(_, rest)| rest)]
            .into_iter()
            .flatten();
        let mut ways = ways
            .flat_map(|way| [way.strip_suffix('.'), Some(way)])
            .flatten();
        let whole = ways.find_map(|way| self.cells(way).filter(is_whole));
        // Otherwise dots and underscores alone are an ellipsis or a ruling.
        whole.or_else(|| {
            self.cells(if text.contains(char::is_alphanumeric) {
                text
            } else {
                ""
            })
        })
    }

    /// A cell for each word or, if the words are runs of equal length, for each character.
    fn cells(self, text: &str) -> Option<Row> {
        let words = text.split([' ', ':', ')']).filter(|word| !word.is_empty());
        let (count, first) = (
            words.clone().count(),
            words.clone().next().map_or(0, str::len),
        );
        let is_run = first > 1 && words.clone().all(|word| word.len() == first);
        if is_run && (self.size <= 9 || [self.size.into(), self.area()].contains(&(count * first)))
        {
            let characters = words.flat_map(|word| word.split_inclusive(|_| true));
            return characters.map(|word| self.cell(word)).collect();
        }
        words.map(|word| self.cell(word)).collect()
    }

    /// `None` if the word is not meant as a cell.
    fn cell(self, word: &str) -> Option<Entry> {
        let digit = match *word.as_bytes() {
            [symbol] => Alphabet::FromOne.digit(symbol.into(), self.size.into()),
            [b'1'..=b'9', _] => word
                .parse()
                .ok()
                .filter(|&value| value <= self.size)
                .and_then(Digit::new),
            _ => None,
        };
        let is_blank = || {
            word.chars()
                .all(|symbol| BLANKS.contains(&symbol) || symbol.is_ascii_digit())
        };
        (digit.is_some() || is_blank()).then_some(digit)
    }
}

/// A line with a space for all that only parts cells, and a line feed wherever a row ends.
fn plain(line: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(line.len()), line);
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        match narrow(symbol) {
            '\\' => {
                let (after, ends_row) = after_command(rest);
                plain.push(if ends_row { '\n' } else { ' ' });
                rest = after;
            }
            ']' | ';' => plain.push('\n'),
            ':' | '=' => plain += ": ",
            '<' if rest.starts_with("br") => {
                plain.push('\n');
                rest = &rest["br".len()..];
            }
            // A `-1` is a blank, and no 1.
            '-' if rest.starts_with(char::is_numeric) && !plain.ends_with(char::is_numeric) => {
                plain.push('0')
            }
            '·' | '□' | '。' => plain.push('.'),
            mark @ ('.' | '_' | '?' | ')') => plain.push(mark),
            other => plain.push(if other.is_alphanumeric() { other } else { ' ' }),
        }
    }
    plain
}

/// What follows a command of LaTeX or an escape, and whether that ends a row.
fn after_command(text: &str) -> (&str, bool) {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    match &text[..text.len() - rest.len()] {
        "" if text.starts_with('\\') => (after_spacing(&text[1..]), true),
        "n" | "newline" => (rest, true),
        "begin" if rest.starts_with("{array}") || rest.starts_with("{tabular}") => {
            (after_argument(after_argument(rest)), false)
        }
        "begin" | "end" | "cline" | "color" | "textcolor" => (after_argument(rest), false),
        _ => (rest, false),
    }
}

/// What follows any argument in braces, which is a name or a pattern of columns.
fn after_argument(text: &str) -> &str {
    let argument = text.strip_prefix('{').map(braced);
    argument.map_or(text, |inside| {
        inside.map_or("", |inside| &text[inside.len() + 2..])
    })
}

/// What follows any space between rows, such as `[2pt]`.
fn after_spacing(text: &str) -> &str {
    let length = text
        .strip_prefix('[')
        .map(|rest| rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.'));
    let after = |unit| length?.strip_prefix(unit);
    ["pt]", "ex]", "em]", "mm]"]
        .into_iter()
        .find_map(after)
        .unwrap_or(text)
}
