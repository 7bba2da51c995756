//! CSV with a header that names a column of puzzles. The scanner would find most such puzzles by itself.
//! The header adds what each field is, and that a row with no puzzle is an error. Lines that are no rows
//! go to the scanner.

use super::super::line::{Line, count_of, delimiter};
use super::super::{context::Context, fields::Fields, names::Role, prelude::*, scanner::Scanner};
use csv_core::{ReadFieldResult::Field, Reader, ReaderBuilder, Terminator};

/// A quote that is open for more lines than this was a slip, and must not swallow the records below.
const MOST_LINES: usize = 64;
/// The bytes of a field that holds one cell, such as `12.0`.
const LONGEST_CELL: usize = 4;

/// Where each field starts in its record, and its text.
type Split = Vec<(usize, String)>;

#[derive(Default)]
pub struct Table {
    /// The reader for its delimiter, its names, and the column of its puzzles.
    pub header: Option<(Reader, Split, usize)>,
    /// The lines of a record whose quote is still open, and where they start.
    pending: String,
    at: Spot,
}

impl Table {
    pub fn feed(&mut self, line: [&str; 2], at: Spot, context: &Context, scanner: &mut Scanner) {
        let is_free = !scanner.is_in_record() && !line[1].is_empty();
        if let Some(header) = header(line[0]).filter(|_| is_free && self.pending.is_empty()) {
            scanner.end_block(context);
            return (self.header, scanner.queue.title) = (Some(header), None);
        }
        let Some((reader, names, puzzle)) = self.header.as_mut().filter(|_| is_free) else {
            self.finish(context, scanner);
            return scanner.feed(line, at, context);
        };
        self.at = if self.pending.is_empty() { at } else { self.at };
        self.pending.extend(line);
        let is_slip = at.line - self.at.line + 1 >= MOST_LINES || self.pending.len() > LONGEST;
        match split(reader, &self.pending) {
            Some(values) if is_row(&values, names.len(), *puzzle, context) => {
                let (mut fields, record) = (Fields::default(), mem::take(&mut self.pending));
                let (mut at, mut passed) = (self.at, 0);
                for ((_, name), (start, text)) in names.iter().zip(&values) {
                    (at, passed) = (at.after(record.get(passed..*start).unwrap_or("")), *start);
                    fields.take(name, Role::of_name(name), &Line::new(text, at, context));
                }
                scanner.end_block(context);
                scanner.queue.push_whole(fields.finish());
            }
            None if !is_slip && !self.pending.starts_with(['#', '\n']) => {}
            _ => self.finish(context, scanner),
        }
    }

    /// Passes on the lines that turned out to be no record.
    pub fn finish(&mut self, context: &Context, scanner: &mut Scanner) {
        scanner.feed_lines(&mem::take(&mut self.pending), self.at, context);
    }
}

/// `None` if a quote is still open at the end of the record, which is a line feed.
fn split(reader: &mut Reader, record: &str) -> Option<Split> {
    let (mut fields, mut read, mut text) = (Vec::new(), 0, vec![0; record.len() + 1]);
    reader.reset();
    while let rest @ [first, ..] = &record.as_bytes()[read..]
        && let (Field { record_end }, taken, given) = reader.read_field(rest, &mut text)
    {
        let start = read + usize::from(*first == b'"');
        fields.push((start, str::from_utf8(&text[..given]).ok()?.into()));
        read += taken;
        if record_end {
            return Some(fields);
        }
    }
    None
}

fn numerals(text: &str) -> usize {
    count_of(text, ".0123456789")
}

fn header(line: &str) -> Option<(Reader, Split, usize)> {
    let is_puzzle = |name: &str| name.len() < 20 && Role::of_name(name) == Some(Role::Puzzle);
    let is_other = || line.starts_with("# ") || line.starts_with("#!") || line.contains(['{', '[']);
    // Most lines are ruled out here, without a CSV reader being built.
    let has_name =
        line.bytes().max() > Some(b'9') && line.split(['|', '\t', ';', ',']).any(is_puzzle);
    (has_name && !is_other()).then_some(())?;
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter(line).1.as_bytes()[0]);
    let mut reader = builder.terminator(Terminator::Any(b'\n')).build();
    let names = split(&mut reader, &format!("{line}\n"))?;
    let puzzle = names.iter().position(|(_, name)| is_puzzle(name))?;
    // `Sudoku, hard` is more likely a title.
    let known = names.iter().filter_map(|(_, name)| Role::of_name(name));
    let are_names = names.len() > 1 && names.iter().all(|it| numerals(&it.1) < LONGEST_CELL);
    (are_names && (known.count() > 1 || !line.contains(", "))).then_some((reader, names, puzzle))
}

/// Whether a record belongs to the table, and is not a note, a comment or a row of a block.
fn is_row(fields: &Split, width: usize, puzzle: usize, context: &Context) -> bool {
    let (size, texts) = (context.size(), fields.iter().map(|field| field.1.trim()));
    let (id, count) = (&fields[0].1, fields.len());
    let cells = texts.clone().nth(puzzle).unwrap_or("");
    let is_of_cells = count >= size && texts.clone().all(|text| text.len() <= LONGEST_CELL);
    let is_filled = texts.clone().filter(|text| !text.is_empty()).count() > 1;
    let is_whole = count == width && (is_filled || texts.map(numerals).max() > Some(2 * size));
    let is_cut_short = count == puzzle + 1 && puzzle > 0 && 2 * numerals(cells) > cells.len();
    // A record that starts with `#` needs an id such as `#2`, or cells where the puzzle belongs.
    let has_id = puzzle > 0 && (numerals(id) > 0 && !id.contains(' ') || numerals(cells) > size);
    !is_of_cells && (has_id || !id.starts_with('#')) && (is_whole || is_cut_short)
}
