//! Rows gathered into grids.
//!
//! A *run* is some rows with no gap between them. Short runs join, as the bands of a grid do, until
//! they make a grid; rows that cannot are an error. No grid is given before its run has ended,
//! since one row too many would make it doubtful.

use super::cells::{EMPTY_FIELD, Word};
use super::{Context, Found};
use crate::sudoku::format::error::Spot;
use crate::sudoku::format::{ParseError, ParseErrorKind};
use alloc::{vec, vec::Vec};
use core::{cmp::Ordering, mem};

/// In a longer run, the first grids are given without waiting for its end. It is a whole number of
/// grids, with or without a spare row after each.
fn most_held(size: usize) -> usize {
    10 * size * (size + 1)
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub words: Vec<Word>,
    pub end: Spot,
}

impl Row {
    /// The row's one mark, if it could as well be a ruling or a spreadsheet's spare row.
    fn void_mark(&self) -> Option<char> {
        let mark = self
            .words
            .first()?
            .blank()
            .filter(|mark| !".0x".contains(*mark))?;
        self.words
            .iter()
            .all(|word| word.blank() == Some(mark))
            .then_some(mark)
    }

    fn is_void(&self) -> bool {
        self.void_mark().is_some()
    }

    /// The first mark for a blank among its first cells.
    fn blank(&self, size: usize) -> Option<char> {
        let marks = self.words.iter().filter_map(Word::blank);
        marks
            .clone()
            .find(|&mark| mark != EMPTY_FIELD)
            .or(marks.take(size).next())
    }

    fn start(&self) -> Spot {
        self.words.first().map_or(self.end, |word| word.at)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Blocks {
    /// Earlier runs that are not yet a grid.
    joined: Vec<Row>,
    /// How many runs those were.
    runs: usize,
    run: Vec<Row>,
}

impl Blocks {
    #[cfg(feature = "files")]
    pub fn is_empty(&self) -> bool {
        self.joined.is_empty() && self.run.is_empty()
    }

    /// Whether a grid has surely been begun and not finished.
    pub fn is_partial(&self, context: &Context) -> bool {
        let rows = || self.joined.iter().chain(&self.run);
        let counts = [rows().count(), rows().filter(|row| !row.is_void()).count()];
        counts
            .iter()
            .all(|count| !count.is_multiple_of(context.size()))
    }

    pub fn push(&mut self, row: Row, context: &Context, done: &mut Vec<Found>) {
        let size = context.size();
        let latest = self.joined.iter().chain(&self.run).rev().take(size);
        let blank = latest
            .filter(|row| !row.is_void())
            .find_map(|row| row.blank(size));
        if row
            .void_mark()
            .zip(blank)
            .is_some_and(|(mark, blank)| mark != blank)
        {
            return self.gap(context, done);
        }
        self.run.push(row);
        if self.run.len() > most_held(size) {
            // Cut where a grid surely ends, if there is such a place.
            let solid = |rows: &[Row]| rows.iter().all(|row| !row.is_void());
            let cut = (size..self.run.len())
                .rfind(|&cut| self.run[cut].is_void() && solid(&self.run[cut - size..cut]));
            let rest = self.run.split_off(cut.unwrap_or(most_held(size)));
            self.gap(context, done);
            self.run = rest;
        }
    }

    pub fn gap(&mut self, context: &Context, done: &mut Vec<Found>) {
        if self.run.is_empty() {
            return;
        }
        let size = context.size();
        let solid = |rows: &[Row]| rows.iter().filter(|row| !row.is_void()).count();
        let (before, new) = (solid(&self.joined), solid(&self.run));
        // The last band of a grid with a row too many must not start the next grid.
        let bands = context
            .rules
            .box_size()
            .map_or(0, |(_, width)| width.into());
        let is_last_band = self.runs + 1 == bands && new <= size / bands + 1;
        if (before + new > size && !is_last_band) || self.joined.len() > most_held(size) {
            self.settle(context, done);
        }
        self.joined.append(&mut self.run);
        self.runs += 1;
        if solid(&self.joined) >= size || self.joined.len() == size {
            self.settle(context, done);
        }
    }

    pub fn end(&mut self, context: &Context, done: &mut Vec<Found>) {
        self.gap(context, done);
        self.settle(context, done);
    }

    fn settle(&mut self, context: &Context, done: &mut Vec<Found>) {
        self.runs = 0;
        done.extend(context.grids(mem::take(&mut self.joined)));
    }
}

impl Context {
    /// The grids that some rows make, or one error if they make none.
    fn grids(&self, mut rows: Vec<Row>) -> Vec<Found> {
        let size = self.size();
        let blank = rows
            .iter()
            .filter(|row| !row.is_void())
            .find_map(|row| row.blank(size));
        rows.retain(|row| !row.is_void() || row.void_mark() == blank);
        let solid: Vec<usize> = (0..rows.len())
            .filter(|&index| !rows[index].is_void())
            .collect();
        let (Some(&first), Some(&last)) = (solid.first(), solid.last()) else {
            return Vec::new();
        };

        // Void rows may be spacers, one after each grid, or else belong to the grids.
        let count = |start: usize| (last - start) / (size + 1) + 1;
        let is_spaced_from = |&start: &usize| {
            let mut spacers = rows.iter().skip(start + size).step_by(size + 1);
            start + count(start) * (size + 1) <= rows.len() + 1 && spacers.all(Row::is_void)
        };
        let starts: Vec<usize> = (first.saturating_sub(size - 1)..=first)
            .filter(is_spaced_from)
            .collect();
        let is_whole_without = solid.len().is_multiple_of(size);
        let is_double_spaced =
            is_whole_without && solid.windows(2).all(|pair| pair[1] > pair[0] + 1);
        match starts[..] {
            [start] if !is_double_spaced => {
                let grids = rows[start..].chunks(size + 1).take(count(start));
                return grids.map(|rows| self.grid_of(&rows[..size])).collect();
            }
            _ if is_whole_without => rows.retain(|row| !row.is_void()),
            [_, _, ..] => return vec![Err(rows[0].start().error(ParseErrorKind::AmbiguousRange))],
            _ => {}
        }
        match rows.len().is_multiple_of(size) {
            true => rows.chunks(size).map(|rows| self.grid_of(rows)).collect(),
            false => vec![self.grid_of(&rows)],
        }
    }

    /// The grid of exactly these rows.
    pub(super) fn grid_of(&self, rows: &[Row]) -> Found {
        let size = self.size();
        let start = self.first_column(rows)?;
        let mut words = Vec::with_capacity(self.area());
        for row in rows {
            let spare = row
                .words
                .iter()
                .skip(start + size)
                .all(|word| word.blank() == Some(EMPTY_FIELD));
            if let Some(fault) = row.words.iter().find_map(Word::fault) {
                return Err(fault);
            } else if row.words.len() < start + size
                || !spare
                || row.words.len() != rows[0].words.len()
            {
                // Beside a row of the right length, a first row with spare fields is the odd one.
                let odd = if row.words.len() == size {
                    &rows[0]
                } else {
                    row
                };
                let (at, found) = (
                    odd.words.get(size).map_or(odd.end, |extra| extra.at),
                    odd.words.len(),
                );
                return Err(at.error(ParseErrorKind::RowLength {
                    expected: size,
                    found,
                }));
            }
            words.extend_from_slice(&row.words[start..start + size]);
        }
        match rows {
            [first, ..] if rows.len() != size => {
                Err(first.start().error(ParseErrorKind::RowCount {
                    expected: size,
                    found: rows.len(),
                }))
            }
            _ => self.assemble(&words, Spot::START),
        }
    }

    /// How many empty columns of a spreadsheet lie left of the puzzle.
    fn first_column(&self, rows: &[Row]) -> Result<usize, ParseError> {
        let width = rows.first().map_or(0, |row| row.words.len());
        if width <= self.size() || rows.iter().any(|row| row.words.len() != width) {
            return Ok(0);
        }
        let is_empty = |column: &usize| {
            rows.iter()
                .all(|row| row.words[*column].blank() == Some(EMPTY_FIELD))
        };
        let (before, after) = (
            (0..width).take_while(is_empty).count(),
            (0..width).rev().take_while(is_empty).count(),
        );
        // Of the empty columns, `spare` are not the puzzle's. There must be one way to choose them.
        let spare = width - self.size();
        match spare.saturating_sub(after).cmp(&spare.min(before)) {
            Ordering::Less => Err(rows[0].start().error(ParseErrorKind::AmbiguousRange)),
            Ordering::Equal => Ok(spare.min(before)),
            Ordering::Greater => Ok(0),
        }
    }
}
