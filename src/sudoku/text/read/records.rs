//! The iterator over a file: each line goes to the scanner, a table or the XML reader.

use super::context::Context;
use super::garbled::Garbled;
use super::lines::Lines;
use super::opensudoku::{self, Xml};
use super::pairing::solves;
use super::record::Record;
use super::scanner::Scanner;
use super::single::one_puzzle;
use super::table::Table;
use crate::sudoku::board::Rules;
use crate::sudoku::text::error::Spot;
use crate::sudoku::text::{Alphabet, ParseError, ParseErrorKind};
use alloc::{boxed::Box, string::String};
use core::iter::FusedIterator;
use core::{fmt, mem};
use encoding_rs::Encoding;
use std::io::{self, Read};

/// Reads every puzzle in a file, whatever its format. It does its own buffering.
///
/// The file is in UTF-8, unless a byte-order mark, XML's declaration or [`with_encoding`](Records::with_encoding)
/// names another encoding.
///
/// Whatever looks like a puzzle and is not one gives an error, and reading goes on with the next.
/// Text with no puzzle at all gives one error.
///
/// ```
/// let file = "id,puzzle\n\
///     monday,200000690050003000170009405003025018000040000720380500502600041000500070067000003\n\
///     tuesday,4.3E+78\n";
/// let mut records = puzzlery::sudoku::read(file.as_bytes());
/// assert_eq!(records.next().unwrap()?.title(), Some("monday"));
/// assert!(records.next().unwrap().unwrap_err().to_string().starts_with("line 3, column 9: a spreadsheet"));
/// # Ok::<(), puzzlery::sudoku::ReadError>(())
/// ```
pub fn read<R: Read>(reader: R) -> Records<R> {
    Records {
        source: Source::Unread(reader, None),
        garbled: Garbled::default(),
        scanner: Box::new(Scanner::new(Context::default(), one_puzzle)),
        table: Table::default(),
        last_resort: None,
        has_given: false,
        given_early: None,
        has_pairs: false,
        failure: None,
        is_plain: false,
    }
}

/// Why a record could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The reader failed. Nothing more is read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is wrong. Reading goes on.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// [`with_encoding`](Records::with_encoding) was given this label.
    #[error("{0:?} is no known encoding; try one such as utf-8, utf-16le, gbk or windows-1252")]
    UnknownEncoding(String),
    /// [`with_encoding`](Records::with_encoding) was called after the first record was read.
    #[error("the encoding must be named before reading starts")]
    LateEncoding,
}

/// The puzzles of a file, read on demand. Made by [`read`].
#[must_use = "iterators are lazy"]
pub struct Records<R> {
    source: Source<R>,
    scanner: Box<Scanner>,
    table: Table,
    garbled: Garbled,
    /// The error for the first text, should there be nothing else to give.
    last_resort: Option<ParseError>,
    has_given: bool,
    /// A puzzle that was given before the next line had arrived, which may be its solution.
    given_early: Option<Record>,
    /// Whether a record has had a solution, so that the next line is worth waiting for.
    has_pairs: bool,
    /// An error of the reader, to give after the records that were whole before it.
    failure: Option<io::Error>,
    /// Whether a plain line would be the next record.
    is_plain: bool,
}

#[allow(clippy::large_enum_variant, reason = "a box would slow plain lines")]
enum Source<R> {
    Unread(R, Option<&'static Encoding>),
    Text(Lines<R>),
    Xml(Box<Xml<R>>),
    Ended,
}

impl<R: Read> Records<R> {
    /// Reads puzzles under these rules. Text holds none, so by default they are the classic ones.
    pub fn with_rules(mut self, rules: &Rules) -> Records<R> {
        (self.scanner.context.rules, self.is_plain) = (rules.clone(), false);
        self
    }

    /// Reads digits in this alphabet. Without it they are in [`Alphabet::FromOne`], and a grid that
    /// seems to be in another is refused with [`ParseErrorKind::OtherAlphabet`].
    pub fn with_alphabet(mut self, alphabet: Alphabet) -> Records<R> {
        (self.scanner.context.alphabet, self.is_plain) = (Some(alphabet), false);
        self
    }

    /// Reads a file in the encoding that has this label in the WHATWG's Encoding Standard, such as `gbk`,
    /// `windows-1252` or `utf-16le`. That overrides XML's declaration, but not a byte-order mark.
    ///
    /// ```
    /// let file = [&b"Caf\xe9\n"[..], &[b'.'; 81]].concat();
    /// let mut records = puzzlery::sudoku::read(&file[..]).with_encoding("windows-1252")?;
    /// assert_eq!(records.next().unwrap()?.title(), Some("Café"));
    /// # Ok::<(), puzzlery::sudoku::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no encoding has the label, or reading has begun.
    pub fn with_encoding(mut self, label: &str) -> Result<Records<R>, ReadError> {
        let Source::Unread(_, named) = &mut self.source else {
            return Err(ReadError::LateEncoding);
        };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        *named = Some(encoding.ok_or_else(|| ReadError::UnknownEncoding(label.into()))?);
        Ok(self)
    }

    /// Takes in one line, or one XML event.
    fn advance(&mut self) -> io::Result<()> {
        let has_more = match &mut self.source {
            Source::Text(lines) => lines.advance()? && self.take_line(),
            Source::Xml(xml) => xml.advance(&mut self.scanner)?,
            _ => false,
        };
        match &mut self.source {
            Source::Text(lines) => self.garbled.take(&mut lines.garbled),
            Source::Xml(xml) => self.garbled.take(&mut xml.lines().garbled),
            _ => {}
        }
        if !has_more {
            self.table.finish(&mut self.scanner);
            self.source = match mem::replace(&mut self.source, Source::Ended) {
                Source::Unread(reader, named) => Source::Text(Lines::new(reader, named)?),
                Source::Text(lines)
                    if opensudoku::starts(&lines.text) && !self.scanner.is_in_record() =>
                {
                    Source::Xml(Box::new(Xml::new(lines)))
                }
                Source::Xml(xml) => xml
                    .into_rest(&mut self.scanner)
                    .map_or(Source::Ended, Source::Text),
                _ => Source::Ended,
            };
            if let Source::Ended = self.source {
                self.scanner.finish();
            }
        }
        Ok(())
    }

    /// False if the line starts an XML document.
    fn take_line(&mut self) -> bool {
        let Source::Text(lines) = &self.source else {
            return false;
        };
        let (text, at) = (lines.text.trim_start(), lines.at);
        if self.last_resort.is_none() && !text.is_empty() {
            let is_markup =
                text.starts_with('<') && text.contains('>') && !opensudoku::starts(text);
            let at = Spot::line(at.line);
            self.last_resort = Some(if is_markup {
                opensudoku::other_xml(at)
            } else {
                at.error(ParseErrorKind::NoPuzzle)
            });
        }
        if self.scanner.is_in_record() || (lines.goes_on && !opensudoku::starts(text)) {
            self.table.finish(&mut self.scanner);
            self.scanner.feed(&lines.text, at, lines.goes_on);
        } else if opensudoku::starts(text) {
            return false;
        } else {
            self.table.feed(&lines.text, at, &mut self.scanner);
        }
        true
    }

    /// Gives the puzzle held, unless a line that may be its solution has arrived or is likely to.
    fn release_if_unrelated(&mut self) {
        let (Source::Text(lines), queue) = (&self.source, &mut self.scanner.queue) else {
            return;
        };
        let Some(held) = queue.held.as_ref().filter(|_| self.scanner.is_after_line) else {
            return;
        };
        if held.solution().is_some() || lines.starts_other_puzzle() {
            queue.release();
        } else if lines.is_drained() && !self.has_pairs {
            self.given_early = Some(held.clone());
            queue.release();
        }
    }

    fn next_by_scanning(&mut self) -> Option<Result<Record, ReadError>> {
        let found = loop {
            let given_early = self.given_early.take();
            while self.scanner.queue.ready.is_empty() && !matches!(self.source, Source::Ended) {
                if let Err(error) = self.advance() {
                    // What was being read is cut short, and must not pass for whole.
                    (self.source, self.failure, self.has_given) =
                        (Source::Ended, Some(error), true);
                    self.scanner.queue.release();
                }
                self.release_if_unrelated();
                let is_ended = matches!(self.source, Source::Ended);
                self.garbled
                    .merge_into(&mut self.scanner.queue.ready, is_ended);
            }
            match (self.scanner.queue.ready.pop_front(), given_early) {
                (Some(Ok(next)), Some(puzzle)) if solves(&next.grid, &puzzle) => {
                    (self.has_pairs, self.given_early) = (true, None)
                }
                (found, _) => break found,
            }
        };
        self.has_pairs |= matches!(&found, Some(Ok(record)) if record.solution().is_some());
        let queue = &self.scanner.queue;
        let is_idle = queue.ready.is_empty() && queue.held.is_none() && self.given_early.is_none();
        self.is_plain = is_idle
            && self.garbled.is_empty()
            && self.scanner.awaits_plain_line()
            && self.table.is_absent();
        let last_resort = self.last_resort.as_ref().filter(|_| !self.has_given);
        self.has_given = true;
        let found = found
            .or_else(|| last_resort.cloned().map(Err))
            .map(|found| Ok(found?));
        found.or_else(|| Some(Err(self.failure.take()?.into())))
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Source::Text(lines) = &mut self.source
            && self.is_plain
            && let Some((line, number)) = lines.take_plain()
        {
            return Some(Ok(Record::new(line.grid(), number)));
        }
        self.next_by_scanning()
    }
}

impl<R: Read> FusedIterator for Records<R> {}

impl<R> fmt::Debug for Records<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records")
            .field("rules", &self.scanner.context.rules)
            .finish_non_exhaustive()
    }
}
