//! Grids written a row to a line, plain or ruled. Counting rows and gaps tells them apart. Rows that are
//! ruled evenly, and are a whole number of grids, are those grids whatever their digits. Any others are
//! parted at their widest gaps, so that a grid which is cut short borrows no rows from the next. No grid
//! is given while the rows that follow could still put it in doubt.

use super::{cells::EMPTY_FIELD, cells::Word, context::Context, prelude::*, queue::Queue, range};
use super::{record::Found, row::BLANK_LINE, row::Gap, row::RULING, row::Row, shape};

/// Of rows that never come to an end, no more are held than make so many grids.
const MOST_GRIDS: usize = 128;

#[derive(Default)]
pub struct Block {
    pub rows: Vec<Row>,
    /// The mark for a blank that its rows have shown, and how many of them are void.
    blank: Option<char>,
    voids: usize,
    /// The gap below the last row, so far.
    gap: Gap,
}

impl Block {
    /// How many rows at the top may be text.
    fn doubtful(&self) -> usize {
        self.rows.iter().take_while(|row| row.is_doubtful).count()
    }

    /// Whether a grid has surely been begun and not finished, whatever its void rows are.
    pub fn is_in_grid(&self, size: usize) -> bool {
        let counts = [0, self.doubtful(), self.voids].map(|others| self.rows.len() - others);
        counts.iter().all(|count| count % size > 0)
    }

    /// Whether a doubtful row is like the last, in a square that is not yet whole.
    pub fn is_continued_by(&self, row: &Row) -> bool {
        let titles = self.doubtful() % self.rows.len().max(1);
        let is_whole = (self.rows.len() - titles).is_multiple_of(row.width());
        self.rows.last().map(Row::width) == Some(row.width()) && !is_whole
    }

    pub fn push(&mut self, mut row: Row, context: &Context, queue: &mut Queue) {
        // A zero may be the number of a column. An empty field may be a margin, and is the least mark.
        let is_telling = !row.is_doubtful && row.void.is_none() && !counts_up(&row.words, context);
        let blank = row.words.iter().filter_map(Word::blank).max();
        row.gap = mem::take(&mut self.gap);
        if is_telling && blank > self.blank {
            (self.blank, self.voids) = (blank, 0);
            for earlier in mem::take(&mut self.rows) {
                self.add(earlier);
            }
        }
        self.add(row);
        if self.rows.len() >= MOST_GRIDS * context.size() {
            let (rows, widest) = (&self.rows, widest_gap(&self.rows));
            let cuts = (1..rows.len()).filter(|&row| widest > 0 && rows[row].gap == widest);
            let cut = cuts.max_by_key(|row| row % context.size() == 0);
            let cut = cut.unwrap_or_else(|| range::cut(rows, context));
            let rest = self.rows.split_off(cut);
            self.end(context, queue);
            rest.into_iter().for_each(|row| self.add(row));
        }
    }

    /// A void row with another mark than the blank is only a gap.
    fn add(&mut self, mut row: Row) {
        row.gap += mem::take(&mut self.gap);
        match (row.void, self.blank.is_some() && row.void != self.blank) {
            (Some(EMPTY_FIELD), true) => self.gap = row.gap + BLANK_LINE,
            (Some(_), true) => self.gap = row.gap + RULING,
            (void, _) => {
                self.voids += usize::from(void.is_some());
                self.rows.push(row);
            }
        }
    }

    /// Takes in a line between rows. Gives the grids above it, if they have surely ended.
    pub fn widen_gap(&mut self, gap: Gap, context: &Context, queue: &mut Queue) {
        self.gap = (self.gap + gap).min(LONGEST);
        let is_long = |row: &Row| self.rows.len() >= row.width().min(context.size());
        if self.rows.last().is_some_and(is_long) && self.gap > widest_gap(&self.rows).max(RULING) {
            self.end(context, queue);
        }
    }

    /// Gives the grids of all the rows. Doubtful ones at the top are text, unless they make a square.
    pub fn end(&mut self, context: &Context, queue: &mut Queue) {
        let (doubtful, Block { rows, blank, .. }) = (self.doubtful(), mem::take(self));
        let Some(first) = rows.first() else { return };
        let (size, width) = (context.size(), first.width());
        let even = rows.iter().take_while(|row| row.width() == width).count();
        let titles = match width == size {
            // A number alone among empty fields is a title too, unless those are the blanks.
            true if blank > Some(EMPTY_FIELD) && first.empties() + 1 == size => 1,
            true if first.words.iter().all(Word::is_good) => doubtful.min(rows.len() % size),
            true if doubtful >= size || (doubtful > 1 && rows.len() == size) => 0,
            false if even >= width && width >= 4 => 0,
            _ => doubtful,
        };
        if let Some(row) = rows[..titles].iter().find(|row| row.is_cut_off) {
            queue.push(Err(row.end.error(context.wrong_length(row.width()))));
        }
        (grids(&rows[titles..], context).into_iter()).for_each(|found| queue.push(found));
    }
}

fn widest_gap(rows: &[Row]) -> Gap {
    rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0)
}

fn grids(rows: &[Row], context: &Context) -> Vec<Found> {
    let (size, widest) = (context.size(), widest_gap(rows));
    let touching = |rows: &[Row]| range::grids(rows, context);
    let is_ruled = rows.chunks(size).any(|grid| widest_gap(grid) > 0);
    if let Some(unlabelled) = without_labels(rows, context) {
        return grids(&unlabelled, context);
    } else if let Some(error) = shape::other_size(rows, context) {
        return vec![Err(error)];
    } else if widest == 0 {
        return touching(rows);
    } else if is_ruled && range::is_evenly_ruled(rows.iter().map(|row| row.gap), context) {
        return rows.chunks(size).flat_map(touching).collect();
    }
    // Short parts are bands or rows. Each joins those before it if that comes nearer to one grid.
    let parts = |rows| <[Row]>::chunk_by(rows, |_, next| next.gap < widest);
    let is_nearer = |count, part: &[Row]| part.len() < size && 2 * count + part.len() < 2 * size;
    let (mut found, mut rest) = (Vec::new(), rows);
    while let Some(first) = parts(rest).next() {
        let (mut count, mut later) = (first.len(), parts(rest).skip(1));
        while let Some(part) = later.next().filter(|part| is_nearer(count, part)) {
            count += part.len();
        }
        let joined = rest.split_off(..count).unwrap_or_default();
        let read = (count > first.len()).then(|| touching(joined));
        match read.filter(|read| read.iter().all(|one| one.is_err() || range::is_sound(one))) {
            Some(read) => found.extend(read),
            None => found.extend(parts(joined).flat_map(|part| grids(part, context))),
        }
    }
    found
}

/// One grid less the numbers of its columns, and of its rows too, as pandas and forums write them.
fn without_labels(rows: &[Row], context: &Context) -> Option<Vec<Row>> {
    let (size, (header, below)) = (context.size(), rows.split_first()?);
    let is_numbered = counts_up(&header.words, context);
    let mut below = (below.len() == size && is_numbered).then(|| below.to_vec())?;
    below.iter_mut().for_each(|row| row.walls = 0);
    let wide = below.iter_mut().filter(|row| row.width() == size + 1);
    let index = Vec::from_iter(wide.map(|row| row.words.remove(0)));
    // The same numbers can be a first row, so something must show that they are not.
    let is_header = header.words[0].number().is_none() || below[0].gap > 0;
    (counts_up(&index, context) || (index.is_empty() && is_header)).then_some(below)
}

/// Whether some words, less any empty ones, are a number for each row or column in order.
fn counts_up(words: &[Word], context: &Context) -> bool {
    let filled = words.iter().filter(|word| !word.is_empty());
    let numbers = filled.map(|word| word.number().unwrap_or(0));
    (0..2).any(|first| numbers.clone().eq(first..first + context.rules.size()))
}
