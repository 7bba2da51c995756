//! The iterator over a file. Plain lines are read here, and any others by its formats.

use super::super::{context::Context, prelude::*, record::Record};
use super::{formats::Formats, lines::Lines};
use crate::display::displayed_as;

use core::{fmt, iter::FusedIterator};
use encoding_rs::Encoding;
use std::io::{self, Read};

/// Reads every puzzle in a file, whatever its format. It does its own buffering.
///
/// The file is in UTF-8, unless a byte-order mark, XML's declaration or [`with_encoding`](Records::with_encoding)
/// names another encoding.
///
/// Whatever looks like a puzzle and is not one gives an error, and reading goes on with the next.
/// Text with no puzzle at all gives one error. Text that states rules is read with them, or refused.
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
        context: Context::new(&Rules::CLASSIC, None, false),
        formats: Box::default(),
        is_plain: false,
    }
}

/// Why a record could not be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The reader failed. Nothing more is read.
    Io(io::Error),
    /// The text is wrong. Reading goes on.
    Parse(ParseError),
    /// [`with_encoding`](Records::with_encoding) was given this label.
    UnknownEncoding(String),
    /// [`with_encoding`](Records::with_encoding) was called after the first record was read.
    LateEncoding,
}

impl core::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match self {
            ReadError::Io(error) => error.source(),
            _ => None,
        }
    }
}

displayed_as! { ReadError:
    Self::Io(error) => ("{error}"),
    Self::Parse(error) => ("{error}"),
    Self::UnknownEncoding(text) => (
        "{text:?} is no known encoding; try one such as utf-8, utf-16le, gbk or windows-1252"
    ),
    Self::LateEncoding => ("the encoding must be named before reading starts"),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> ReadError {
        ReadError::Parse(error)
    }
}

/// The puzzles of a file, read on demand. Made by [`read`].
#[must_use = "iterators are lazy"]
pub struct Records<R> {
    source: Source<R>,
    context: Context,
    formats: Box<Formats>,
    /// Whether a plain line would be the next record.
    is_plain: bool,
}

enum Source<R> {
    Unread(R, Option<&'static Encoding>),
    Text(Box<Lines<R>>),
    /// With an error of the reader, to give after the records that were whole before it.
    Ended(Option<io::Error>),
}

impl<R: Read> Records<R> {
    /// Reads puzzles under these rules, where their text states none. By default they are the classic ones.
    pub fn with_rules(mut self, rules: &Rules) -> Records<R> {
        (self.context.rules, self.is_plain) = (rules.clone(), false);
        self
    }

    /// Reads digits in this alphabet. Without it they are in [`Alphabet::FromOne`], and a grid that
    /// seems to be in another is refused with [`OtherAlphabet`](Cause::OtherAlphabet).
    pub fn with_alphabet(mut self, alphabet: Alphabet) -> Records<R> {
        (self.context.alphabet, self.is_plain) = (Some(alphabet), false);
        self
    }

    /// Reads a file in the encoding that has this label in the WHATWG's Encoding Standard, such as `gbk`,
    /// `windows-1252` or `utf-16le`. That overrides XML's declaration, but not a byte-order mark.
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

    /// Takes in one line.
    fn advance(&mut self) -> io::Result<()> {
        let (formats, context) = (&mut self.formats, &self.context);
        if let Source::Text(lines) = &mut self.source
            && lines.advance()?
        {
            let line = [&lines.text[..], lines.end.map_or("", |_| "\n")];
            if formats.feed(line, lines.at, context) {
                formats.note_bad_bytes(&lines.text, lines.at, lines.encoding.name());
                formats.release_if_whole(lines.at.line, lines.ahead());
                return Ok(());
            }
        }
        match mem::replace(&mut self.source, Source::Ended(None)) {
            Source::Unread(bytes, named) => self.source = Source::Text(Lines::new(bytes, named)?),
            _ => formats.finish(context),
        }
        Ok(())
    }

    /// The box keeps this path's record apart from a plain line's, which can then stay in registers.
    #[inline(never)]
    fn next_by_scanning(&mut self) -> Option<Box<Result<Record, ReadError>>> {
        loop {
            if let Some(found) = self.formats.pop() {
                self.is_plain = self.formats.awaits_plain_line() && self.context.is_classic();
                return Some(Box::new(found.map_err(ReadError::Parse)));
            } else if let Source::Ended(failure) = &mut self.source {
                return Some(Box::new(Err(failure.take()?.into())));
            } else if let Err(error) = self.advance() {
                // What was being read is cut short, and must not pass for whole.
                self.source = Source::Ended(Some(error));
                self.formats.scanner.queue.release();
            }
        }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, ReadError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let (Source::Text(lines), true) = (&mut self.source, self.is_plain)
            && let Some(record) = lines.take_plain()
        {
            return Some(Ok(record));
        }
        self.next_by_scanning().map(|boxed| *boxed)
    }
}

impl<R: Read> FusedIterator for Records<R> {}

impl<R> fmt::Debug for Records<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}
