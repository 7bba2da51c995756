//! Rows gathered into grids.
//!
//! A *run* is some rows with no gap between them. Short runs join, as the bands of a grid do, until
//! they make a grid; rows that cannot are an error. No grid is given before its run has ended,
//! since one row too many would make it doubtful.

use super::cells::{EMPTY_FIELD, Word};
use super::{Context, Found};
use crate::sudoku::format::error::Spot;
use alloc::vec::Vec;
use core::mem;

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
    pub fn void_mark(&self) -> Option<char> {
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

    pub fn is_void(&self) -> bool {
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

    pub fn start(&self) -> Spot {
        self.words.first().map_or(self.end, |word| word.at)
    }
}

/// The mark for a blank that the first rows with digits use.
pub(super) fn blank_of<'a>(rows: impl Iterator<Item = &'a Row>, size: usize) -> Option<char> {
    rows.filter(|row| !row.is_void())
        .find_map(|row| row.blank(size))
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
        let blank = blank_of(self.joined.iter().chain(&self.run).rev().take(size), size);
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
        let blank = blank_of(self.joined.iter(), size);
        let counted = self
            .joined
            .iter()
            .filter(|row| !row.is_void() || row.void_mark() == blank);
        if solid(&self.joined) >= size || counted.count() == size {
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
