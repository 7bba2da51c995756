//! Hands each line to the format that owns it, and gives records the titles above them.

use super::block::Block;
use super::classify::Line;
use super::context::{Context, Found};
use super::fragment::{Due, Fragment};
use super::inline::Puzzles;
use super::list::{self, Item, Lists, ReadField};
use super::names::{Role, title_of_comment, title_of_text};
use super::pairing::Queue;
use super::record::Record;
use super::row::{BLANK_LINE, MOST_FAULTS, Row};
use super::span::{Span, folded, is_spacing, symbols};
use crate::sudoku::text::ParseErrorKind;
use crate::sudoku::text::error::{LONGEST, Spot};
use crate::sudoku::text::plain::PlainLine;
use alloc::{string::String, vec, vec::Vec};
use core::{cmp::Ordering, mem};

/// How much of a line that is too long is looked at, to see whether it starts a list.
const GLANCE: usize = 1024;

#[derive(Debug)]
pub struct Scanner {
    pub context: Context,
    pub queue: Queue,
    block: Block,
    lists: Lists,
    fragment: Option<Fragment>,
    /// Rows that stood beside code. Alone, such a row is only a list of the digits.
    coded_rows: Vec<Row>,
    /// Which of a dot and a zero the last line of cells had more of.
    blank: char,
    /// The latest text, for the next puzzle.
    title: Option<String>,
    /// Whether the last record had a title above it, if there has been one.
    was_titled: Option<bool>,
    /// The column of the puzzle on the last line, if that was a whole record with nothing above.
    last_column: Option<usize>,
    /// Whether the last record was on one line, so that nothing more is needed to know it whole.
    pub is_after_line: bool,
    /// Whether the rest of a line that was too long has yet to be passed over.
    is_skipping: bool,
}

impl Scanner {
    pub fn new(context: Context, read_field: ReadField) -> Scanner {
        Scanner {
            context,
            queue: Queue::default(),
            block: Block::default(),
            lists: Lists::new(read_field),
            fragment: None,
            coded_rows: Vec::new(),
            blank: '0',
            title: None,
            was_titled: None,
            last_column: None,
            is_after_line: false,
            is_skipping: false,
        }
    }

    /// Whether a format owns the next line.
    #[cfg(feature = "files")]
    pub fn is_in_record(&self) -> bool {
        self.lists.is_open() || self.is_skipping
    }

    /// Whether the next line, if it is plain, is a record with no title and needs no scanning.
    #[cfg(feature = "files")]
    pub fn awaits_plain_line(&self) -> bool {
        self.context.is_classic() && self.last_column == Some(1) && !self.is_in_record()
    }

    /// Reads a line, which holds no line end, or a piece of one that `goes_on`.
    pub fn feed(&mut self, text: &str, at: Spot, goes_on: bool) {
        let last_column = self.last_column.take();
        let is_too_long = goes_on || text.len() > LONGEST;
        let glance = || Vec::from_iter(text.trim_start().chars().take(GLANCE).map(folded));
        if self.is_skipping {
            self.is_skipping = goes_on;
        } else if self.lists.is_open() || (is_too_long && list::opens(Span::new(&glance(), at))) {
            self.feed_list(text, at, goes_on, false);
        } else if is_too_long {
            self.is_skipping = goes_on;
            self.interrupt(Err(at.error(ParseErrorKind::TooLong)));
        } else if let Some(plain) = PlainLine::new(text.as_bytes())
            && self.context.is_classic()
            && !self.context.is_field
        {
            let (found, column) = (vec![Ok(Record::new(plain.grid(), at.line))], at.column);
            self.note_blank(text);
            self.accept_line(Puzzles { found, column });
        } else {
            self.feed_line(Span::new(&symbols(text), at), text, last_column);
        }
    }

    fn feed_line(&mut self, line: Span<'_>, text: &str, last_column: Option<usize>) {
        let kind = Line::of(
            line,
            text,
            self.block.unfinished(&self.context),
            &self.context,
        );
        if self.follow_fragment(&kind, line, last_column) {
            return;
        }
        if let Line::Rows(_) | Line::Puzzles(_) = kind {
            self.note_blank(text);
        }
        match kind {
            Line::Gap(gap) => self.add_to_block(|block, context| block.widen_gap(gap, context)),
            Line::Rows(rows) => self.add_rows(rows),
            Line::Puzzles(puzzles) => self.accept_line(puzzles),
            Line::List => {
                let is_beside_code = !line.trimmed(is_spacing).starts_with("[");
                self.feed_list(text, line.at, false, is_beside_code);
            }
            Line::Comment => {
                self.add_to_block(|block, context| block.widen_gap(BLANK_LINE, context));
                self.title = title_of_comment(text, self.title.take());
            }
            Line::Text => {
                self.end_block();
                match last_column.and_then(|column| Fragment::after_id(line, column, &self.context))
                {
                    Some(error) => self.interrupt(Err(error)),
                    None => self.title = title_of_text(text).or(self.title.take()),
                }
            }
        }
    }

    fn note_blank(&mut self, cells: &str) {
        let count = |mark| cells.bytes().filter(|&byte| byte == mark).count();
        match count(b'.').cmp(&count(b'0')) {
            Ordering::Greater => self.blank = '.',
            Ordering::Less => self.blank = '0',
            Ordering::Equal => {}
        }
    }

    /// Starts, extends or ends a fragment. Says whether the line extended one, and so is used up.
    fn follow_fragment(&mut self, kind: &Line, line: Span<'_>, last_column: Option<usize>) -> bool {
        let may_start = matches!(kind, Line::Text | Line::Gap(BLANK_LINE));
        let is_wide = |open: &Fragment| open.is_wider_than(&self.context);
        let is_unread = match kind {
            Line::Puzzles(puzzles) => puzzles.found.iter().all(Result::is_err),
            other => matches!(other, Line::Rows(_)),
        };
        let may_extend = is_unread && self.fragment.as_ref().is_some_and(is_wide);
        let due = match self.was_titled {
            _ if self.context.is_single => Due::Title,
            _ if last_column == Some(line.at.column) => Due::Puzzle,
            Some(was_titled) if !was_titled || self.title.is_some() => Due::LikelyPuzzle,
            _ => Due::Title,
        };
        let next =
            (may_start || may_extend).then(|| Fragment::of(line, due, self.blank, &self.context));
        match (&mut self.fragment, next.flatten()) {
            (Some(open), Some(next)) if open.takes(&next) => {
                open.add(next);
                return true;
            }
            (_, None) if matches!(kind, Line::Gap(_)) => {}
            (_, next) => {
                self.end_fragment(false);
                self.fragment = next.filter(|_| may_start);
            }
        }
        false
    }

    fn end_fragment(&mut self, is_last: bool) {
        if let Some(error) = self
            .fragment
            .take()
            .and_then(|fragment| fragment.error(is_last, &self.context))
        {
            self.interrupt(Err(error));
        }
    }

    fn feed_list(&mut self, text: &str, at: Spot, goes_on: bool, is_beside_code: bool) {
        let items = self.lists.feed(text, at, goes_on, &self.context);
        self.accept_items(items, is_beside_code);
    }

    fn accept_items(&mut self, items: Vec<Item>, is_beside_code: bool) {
        for item in items {
            match item {
                Item::Row(row)
                    if is_beside_code && self.block.unfinished(&self.context).is_none() =>
                {
                    self.coded_rows.push(row);
                    if self.coded_rows.len() > MOST_FAULTS {
                        self.add_rows(Vec::new());
                    }
                }
                Item::Row(row) => self.add_rows(vec![row]),
                Item::Whole(found) => {
                    self.end_block();
                    self.queue.release();
                    self.accept(found, true);
                    self.queue.release();
                }
                Item::Last(record) => {
                    self.end_block();
                    self.accept(Ok(record), true);
                }
            }
        }
    }

    /// Adds some rows to the block, after the rows beside code if those are just above.
    fn add_rows(&mut self, rows: Vec<Row>) {
        let mut coded = mem::take(&mut self.coded_rows);
        if rows
            .first()
            .zip(coded.last())
            .is_some_and(|(row, last)| row.end.line != last.end.line + 1)
        {
            coded.clear();
        }
        for row in coded.into_iter().chain(rows) {
            self.add_to_block(|block, context| block.push(row, context));
        }
    }

    fn add_to_block(&mut self, add: impl FnOnce(&mut Block, &Context) -> Vec<Found>) {
        for found in add(&mut self.block, &self.context) {
            self.accept(found, true);
        }
    }

    fn end_block(&mut self) {
        self.coded_rows.clear();
        self.add_to_block(Block::end);
    }

    fn accept_line(&mut self, puzzles: Puzzles) {
        self.end_fragment(false);
        self.end_block();
        let is_alone = self.title.is_none();
        for found in puzzles.found {
            self.accept(found, false);
        }
        (self.last_column, self.is_after_line) = (is_alone.then_some(puzzles.column), true);
    }

    /// Gives a puzzle its title. With none, or the same as the one before, it may belong to that one.
    fn accept(&mut self, found: Found, may_follow_solution: bool) {
        let above = self.title.take();
        (self.was_titled, self.is_after_line) = (Some(above.is_some()), false);
        let title = above
            .as_deref()
            .or(found.as_ref().ok().and_then(Record::title));
        let held_title = self.queue.held.as_ref().and_then(Record::title);
        let own_title = title.filter(|_| title != held_title);
        let role = own_title.map(|title| Role::of_heading(title).unwrap_or(Role::Title));
        let found = found.map(|record| record.titled(above.as_deref()));
        match role.is_none() && may_follow_solution {
            true => self.queue.push_either_way(found, None),
            false => self.queue.push(found, role),
        };
    }

    /// Ends any block that is being read, and forgets any title.
    pub fn break_off(&mut self) {
        self.end_fragment(false);
        self.end_block();
        self.queue.release();
        (self.title, self.last_column) = (None, None);
    }

    /// Breaks off, for something that was found by other means.
    pub fn interrupt(&mut self, found: Found) {
        self.break_off();
        if found.is_ok() {
            self.was_titled = Some(false);
        }
        self.queue.push_whole(found);
    }

    pub fn finish(&mut self) {
        self.end_block();
        self.end_fragment(true);
        let items = self.lists.finish(&self.context);
        self.accept_items(items, true);
        self.queue.release();
    }
}
