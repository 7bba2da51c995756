//! CSV with a header that names a column of puzzles.
//!
//! The scanner would find most such puzzles by itself. The header adds which field is the title or
//! the solution, and that a row with no puzzle is an error. Lines that are no rows go to the scanner.

use super::context::{Context, Found};
use super::names::{Role, is_date};
use super::pairing::{is_other_puzzle, solves};
use super::record::Record;
use super::scanner::Scanner;
use super::single::one_puzzle;
use super::span::{Span, symbols};
use crate::sudoku::text::error::{LONGEST, Spot};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Range;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

/// A quote that is open for more lines than this was a slip, and must not swallow the records below.
const MOST_LINES: usize = 64;

/// The bytes of a field that holds one cell, such as `12.0`.
const LONGEST_CELL: usize = 4;
/// A longer field of a header does not name the puzzles.
const LONGEST_NAME: usize = 20;

fn is_numeral(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'.'
}

#[derive(Default)]
pub struct Table {
    header: Option<Box<Header>>,
    /// The lines of a record whose quote is still open, and the number of the first.
    pending: String,
    pending_line: usize,
}

struct Header {
    splitter: Splitter,
    width: usize,
    puzzle: usize,
    solution: Option<usize>,
    title: Option<usize>,
}

struct Splitter {
    reader: Reader,
    unquoted: Vec<u8>,
    /// Where each field starts in the record, and where it lies in `unquoted`.
    fields: Vec<(usize, Range<usize>)>,
}

impl Splitter {
    fn new(delimiter: u8) -> Splitter {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .terminator(Terminator::Any(b'\n'))
            .build();
        Splitter {
            reader,
            unquoted: Vec::new(),
            fields: Vec::new(),
        }
    }

    /// Splits a record that ends in a line feed. False if a quote is still open there.
    fn split(&mut self, record: &str) -> bool {
        self.reader.reset();
        self.fields.clear();
        self.unquoted.resize(record.len() + 1, 0);
        let (mut read, mut written) = (0, 0);
        while read < record.len() {
            let (result, taken, given) = self
                .reader
                .read_field(&record.as_bytes()[read..], &mut self.unquoted[written..]);
            let ReadFieldResult::Field { record_end } = result else {
                break;
            };
            let is_quoted = record.as_bytes()[read] == b'"';
            self.fields
                .push((read + usize::from(is_quoted), written..written + given));
            (read, written) = (read + taken, written + given);
            if record_end {
                return true;
            }
        }
        false
    }

    fn text(&self, column: usize) -> &str {
        let bytes = self
            .fields
            .get(column)
            .map(|(_, range)| &self.unquoted[range.clone()]);
        bytes
            .and_then(|bytes| str::from_utf8(bytes).ok())
            .unwrap_or("")
    }

    fn column_of(&self, role: Role) -> Option<usize> {
        (0..self.fields.len()).find(|&column| Role::of_name(self.text(column)) == Some(role))
    }
}

impl Header {
    fn of(line: &str) -> Option<Header> {
        let count = |delimiter: u8| line.bytes().filter(|&byte| byte == delimiter).count();
        // Most lines are ruled out here, without a CSV reader being built.
        let mut names = line.split(['|', '\t', ';', ',']);
        if line.starts_with("# ")
            || line.starts_with("#!")
            || memchr::memchr2(b'{', b'[', line.as_bytes()).is_some()
            || !names
                .any(|name| name.len() < LONGEST_NAME && Role::of_name(name) == Some(Role::Puzzle))
        {
            return None;
        }
        let delimiter = b"|\t;,"
            .iter()
            .copied()
            .max_by_key(|&delimiter| count(delimiter))?;
        let mut splitter = Splitter::new(delimiter);
        splitter.split(&alloc::format!("{line}\n"));
        let is_name = |column| {
            splitter
                .text(column)
                .bytes()
                .filter(|&byte| is_numeral(byte))
                .count()
                < LONGEST_CELL
        };
        if splitter.fields.len() < 2 || !(0..splitter.fields.len()).all(is_name) {
            return None;
        }
        let [solution, title] = [Role::Solution, Role::Title].map(|role| splitter.column_of(role));
        // `Sudoku, hard` is more likely a title.
        let is_prose = solution.or(title).is_none() && line.contains(", ");
        Some(Header {
            width: splitter.fields.len(),
            puzzle: splitter.column_of(Role::Puzzle).filter(|_| !is_prose)?,
            solution,
            title,
            splitter,
        })
    }

    /// Whether the record just split belongs to the table, and is not a note or a row of a block.
    fn is_row(&self, context: &Context) -> bool {
        let (fields, size) = (&self.splitter.fields, usize::from(context.rules.size()));
        let filled = (0..fields.len())
            .filter(|&column| !self.splitter.text(column).trim().is_empty())
            .count();
        let is_of_cells =
            fields.len() >= size && fields.iter().all(|(_, range)| range.len() <= LONGEST_CELL);
        let holds_grid = |column| self.splitter.text(column).len() >= size * size;
        let is_whole = fields.len() == self.width
            && (filled > 1 || holds_grid(self.puzzle) || self.solution.is_some_and(holds_grid));
        // The scanner would take so few cells for a title.
        let puzzle = self.splitter.text(self.puzzle);
        let is_cut_short = fields.len() == self.puzzle + 1
            && self.puzzle > 0
            && (1..=2 * size).contains(&puzzle.len())
            && puzzle.bytes().all(is_numeral);
        !is_of_cells && (is_whole || is_cut_short)
    }

    /// Whether a record that starts with `#` is no comment: it starts with an id such as `#2`, or it
    /// has cells where the puzzle belongs.
    fn has_hash_id(&self, context: &Context) -> bool {
        let (id, field) = (self.splitter.text(0), self.splitter.text(self.puzzle));
        let is_id = id.contains(char::is_numeric) && !id.contains(' ');
        let cells = field.matches(|symbol| context.is_cell(symbol)).count();
        self.puzzle > 0 && (is_id || cells > (field.len() / 3).max(context.size()))
    }

    /// The row's record. Any further puzzles in the row go to `extras`.
    fn record(
        &self,
        text: &str,
        line: usize,
        context: &Context,
        extras: &mut Vec<Record>,
    ) -> Found {
        let grid_in = |column: usize| {
            let start =
                Spot::line(line).after(text.get(..self.splitter.fields[column].0).unwrap_or(""));
            one_puzzle(&context.for_field(), self.splitter.text(column), start)
        };
        // A column named like `Puzzle #` may only number the puzzles in another.
        let is_id =
            (1..usize::from(context.rules.size())).contains(&self.splitter.text(self.puzzle).len());
        let mut others = (0..self.splitter.fields.len())
            .filter(|&column| is_id && Some(column) != self.solution);
        let mut record = grid_in(self.puzzle).or_else(|error| {
            let is_puzzle = |record: &Record| !record.is_full();
            others
                .find_map(|column| grid_in(column).ok().filter(is_puzzle))
                .ok_or(error)
        })?;
        let is_stated = |&column: &usize| states_grid(self.splitter.text(column), context);
        if let Some(column) = self.solution.filter(is_stated) {
            record.extras().solution = Some(grid_in(column)?.grid);
        }
        let title = self.title.map(|column| self.splitter.text(column));
        let is_unread = |&column: &usize| {
            ![Some(self.puzzle), self.solution].contains(&Some(column))
                && self.splitter.text(column).len() >= context.area()
        };
        for other in (0..self.width).filter(is_unread).flat_map(grid_in) {
            if solves(&other.grid, &record) {
                record.extras().solution = Some(other.grid);
            } else if is_other_puzzle(&other, &record) {
                extras.push(other.titled(title));
            }
        }
        Ok(record.titled(title))
    }
}

/// A column named like `solutions` or `solved` may also hold "none", a count or a date.
fn states_grid(field: &str, context: &Context) -> bool {
    let is_count = field.len() <= context.size() && field.parse::<u64>().is_ok();
    let is_dated = || is_date(Span::new(&symbols(field), Spot::START));
    let has_digits = field.matches(char::is_numeric).nth(2).is_some();
    has_digits && (field.len() >= context.area() || !(is_count || is_dated()))
}

impl Table {
    #[inline]
    pub fn is_absent(&self) -> bool {
        self.header.is_none()
    }

    pub fn feed(&mut self, line: &str, at: Spot, scanner: &mut Scanner) {
        if self.pending.is_empty() {
            if let Some(header) = Header::of(line) {
                self.header = Some(Box::new(header));
                return scanner.break_off();
            }
            self.pending_line = at.line;
        }
        let is_passed_on = self.pending.is_empty() && line.is_empty();
        let Some(header) = self.header.as_mut().filter(|_| !is_passed_on) else {
            return scanner.feed(line, at, false);
        };
        self.pending.extend([line, "\n"]);
        let is_whole = header.splitter.split(&self.pending);
        let may_be_comment = self.pending.starts_with('#');
        if is_whole
            && header.is_row(&scanner.context)
            && (!may_be_comment || header.has_hash_id(&scanner.context))
        {
            let mut extras = Vec::new();
            let found = header.record(
                &self.pending,
                self.pending_line,
                &scanner.context,
                &mut extras,
            );
            scanner.interrupt(found);
            extras
                .into_iter()
                .for_each(|extra| scanner.interrupt(Ok(extra)));
            self.pending.clear();
        } else if is_whole
            || may_be_comment
            || at.line - self.pending_line + 1 >= MOST_LINES
            || self.pending.len() > LONGEST
        {
            self.finish(scanner);
        }
    }

    /// Passes on the lines that turned out to be no record.
    pub fn finish(&mut self, scanner: &mut Scanner) {
        for (number, line) in (self.pending_line..).zip(self.pending.lines()) {
            scanner.feed(line, Spot::line(number), false);
        }
        self.pending.clear();
    }
}
