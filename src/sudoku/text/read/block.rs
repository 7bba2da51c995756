//! Grids written a row to a line, plain or ruled. Counting rows and gaps tells them apart.
//!
//! Rows that are ruled evenly, and are a whole number of grids, are those grids whatever their
//! digits. Any others are parted at their widest gaps, so that a grid which is cut short borrows no
//! rows from the next. No grid is given while the rows that follow could still put it in doubt.

use super::cells::{EMPTY_FIELD, Word};
use super::context::{Context, Found};
use super::range::{self, is_sound};
use super::row::{BLANK_LINE, Gap, Row};
use crate::sort::SharedSort;
use crate::sudoku::text::error::side_of;
use alloc::{vec, vec::Vec};
use core::mem;

/// Of rows that never come to an end, no more are held than make so many grids.
const MOST_GRIDS: usize = 128;

#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    voids: usize,
    /// The gap below the last row, so far.
    gap: Gap,
}

impl Block {
    /// The last row, if a grid has surely been begun and not finished.
    pub fn unfinished(&self, context: &Context) -> Option<&Row> {
        let counts = [self.rows.len(), self.rows.len() - self.voids];
        self.rows
            .last()
            .filter(|_| counts.iter().all(|count| count % context.size() != 0))
    }

    pub fn push(&mut self, mut row: Row, context: &Context) -> Vec<Found> {
        let recent = || self.rows.iter().rev().take(context.size());
        let blank = || {
            recent()
                .filter(|row| !counts_from(0, &row.words, context))
                .find_map(Row::blank)
        };
        if row.void.is_some() && blank().is_some_and(|blank| row.void != Some(blank)) {
            return self.widen_gap(row.as_gap, context);
        }
        row.gap = mem::take(&mut self.gap);
        self.voids += usize::from(row.void.is_some());
        self.rows.push(row);
        if self.rows.len() < MOST_GRIDS * context.size() {
            return Vec::new();
        }
        let mut rows = without_rulings(mem::take(self).rows, context);
        let widest = widest_gap(&rows);
        let cuts = (1..rows.len()).filter(|&row| widest > 0 && rows[row].gap == widest);
        let found = match cuts.max_by_key(|row| row % context.size() == 0) {
            Some(cut) => grids(&Vec::from_iter(rows.drain(..cut)), context),
            None if rows.len() < MOST_GRIDS / 2 * context.size() => Vec::new(),
            None => range::take_first_grids(&mut rows, context),
        };
        self.rows = rows;
        self.voids = self.rows.iter().filter(|row| row.void.is_some()).count();
        found
    }

    /// Takes in a line between rows. Gives the grids above it, if they have surely ended.
    pub fn widen_gap(&mut self, gap: Gap, context: &Context) -> Vec<Found> {
        self.gap = self.gap.saturating_add(gap);
        let Some(last_grid) = self.rows.len().checked_sub(context.size()) else {
            return Vec::new();
        };
        let is_counted = self.voids == 0 && self.rows.len().is_multiple_of(context.size());
        let has_ended = match widest_gap(&self.rows[last_grid..]) {
            inner if inner < self.gap => {
                (is_counted || self.gap >= BLANK_LINE) && self.gap >= widest_gap(&self.rows)
            }
            // Bands and grids are parted alike, so only the end of the text could show a lost band.
            inner => {
                inner == self.gap
                    && is_counted
                    && last_grid == 0
                    && grids(&self.rows, context).iter().all(is_sound)
            }
        };
        if has_ended {
            self.end(context)
        } else {
            Vec::new()
        }
    }

    pub fn end(&mut self, context: &Context) -> Vec<Found> {
        grids(&without_rulings(mem::take(self).rows, context), context)
    }
}

/// Turns into gaps the void rows that differ from the others in their width, or in the mark for a blank.
fn without_rulings(rows: Vec<Row>, context: &Context) -> Vec<Row> {
    let solid = rows.iter().filter(|row| row.void.is_none()).count();
    if solid == rows.len() {
        return rows;
    }
    let mut blanks = Vec::from_iter(rows.iter().filter_map(Row::blank));
    blanks.sort_shared();
    let usual = blanks
        .chunk_by(char::eq)
        .max_by_key(|same| same.len())
        .map(|same| same[0]);
    // Full rows show no mark. If they are ruled and make whole grids, no row is missing.
    let is_whole = widest_gap(&rows) > 0 && solid.is_multiple_of(context.size());
    let blank = usual.or((!is_whole).then_some(EMPTY_FIELD));
    let width = rows
        .iter()
        .find(|row| row.void.is_none())
        .map(|row| row.words.len());
    let mut gap: Gap = 0;
    let kept = rows.into_iter().filter_map(|row| {
        gap = gap.saturating_add(row.gap);
        if row.void.is_some() && (row.void != blank || Some(row.words.len()) != width) {
            gap = gap.saturating_add(row.as_gap);
            return None;
        }
        Some(Row {
            gap: mem::take(&mut gap),
            ..row
        })
    });
    kept.collect()
}

fn widest_gap(rows: &[Row]) -> Gap {
    rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0)
}

fn grids(rows: &[Row], context: &Context) -> Vec<Found> {
    let (size, widest) = (context.size(), widest_gap(rows));
    if let Some(unlabelled) = without_labels(rows, context) {
        return grids(&unlabelled, context);
    } else if let Some(error) = other_size(rows, context) {
        return vec![error];
    } else if widest == 0 {
        return range::grids(rows, context);
    }
    let is_ruled_within = rows.chunks(size).any(|grid| widest_gap(grid) > 0);
    if is_ruled_within && context.is_evenly_ruled(rows.iter().map(|row| row.gap)) {
        let filled = rows
            .chunks(size)
            .filter(|grid| grid.iter().any(|row| row.void.is_none() || row.gap > 0));
        return filled.map(|grid| range::grid(grid, context)).collect();
    }

    // Short parts are bands or rows. Each joins those before it if that comes nearer to one grid.
    let mut parts = rows.chunk_by(|_, next| next.gap < widest).peekable();
    let mut found = Vec::new();
    let mut rest = rows;
    while let Some(first) = parts.next() {
        let mut count = first.len();
        while let Some(part) = parts.next_if(|part| {
            part.len() < size && (count + part.len()).abs_diff(size) < count.abs_diff(size)
        }) {
            count += part.len();
        }
        let joined = rest.split_off(..count).unwrap_or_default();
        if count == first.len() {
            found.extend(grids(first, context));
            continue;
        }
        let read = range::grids(joined, context);
        match read.iter().all(|found| found.is_err() || is_sound(found)) {
            true => found.extend(read),
            false => found.extend(
                joined
                    .chunk_by(|_, next| next.gap < widest)
                    .flat_map(|part| grids(part, context)),
            ),
        }
    }
    found
}

/// The error for rows that are all as long as those of some other grid, and as many.
fn other_size(rows: &[Row], context: &Context) -> Option<Found> {
    let width = rows.first()?.words.len();
    let untitled = || rows.iter().filter(|row| row.lone_number().is_none());
    let is_margin = |column: usize| untitled().all(|row| row.words[column].is_empty());
    let is_even =
        width != context.size() && width >= 4 && rows.iter().all(|row| row.words.len() == width);
    if !is_even || (width > context.size() && (is_margin(0) || is_margin(width - 1))) {
        return None;
    }
    let kind = match rows.len().is_multiple_of(width) {
        true => context.other_size(width),
        false => side_of(width).map(|_| context.wrong_length(width))?,
    };
    Some(Err(rows[0].start().error(kind)))
}

/// The rows below numbered columns, and beside any numbered rows, as pandas and forums write them.
fn without_labels(rows: &[Row], context: &Context) -> Option<Vec<Row>> {
    let (size, (header, below)) = (context.size(), rows.split_first()?);
    let first = [0, 1]
        .into_iter()
        .find(|&first| counts_from(first, &header.words, context))?;
    let index = Vec::from_iter(
        below
            .iter()
            .filter(|row| row.words.len() == size + 1)
            .map(|row| row.words[0].clone()),
    );
    let has_index = below.len() == size && counts_from(first, &index, context);
    // The same numbers can be a first row, so something else must show that they are not.
    let is_header = match first {
        0 if rows.len() == size => {
            let found = range::grid(rows, context);
            found.is_ok() && !is_sound(&found) && widest_gap(rows) == 0
        }
        0 => rows.len() % size == 1 || below.iter().find_map(Row::blank) == Some(EMPTY_FIELD),
        _ => rows.len() % size == 1 && below.first().is_some_and(|row| row.gap > 0),
    };
    let unlabelled = |row: &Row| Row {
        gap: row.gap,
        as_gap: row.as_gap,
        ..Row::new(row.words[has_index.into()..].into(), row.end)
    };
    (has_index || is_header).then(|| below.iter().map(unlabelled).collect())
}

/// Whether some words, less any empty ones, are a number for each row or column in order.
fn counts_from(first: u8, words: &[Word], context: &Context) -> bool {
    let filled = words.iter().filter(|word| !word.is_empty());
    let numbers = filled.map(|word| word.number().or((word.blank() == Some('0')).then_some(0)));
    numbers.eq((first..first + context.rules.size()).map(Some))
}
