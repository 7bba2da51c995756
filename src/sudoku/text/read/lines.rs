//! Lines with any ends. One over the limit comes in pieces, so that memory stays bounded.
//!
//! It reads only when it needs more, so a line is given as soon as its end has arrived.

use super::decode::{self, Decoded};
use crate::sudoku::text::error::{LONGEST, Spot};
use crate::sudoku::text::plain::PlainLine;
use crate::sudoku::text::{ParseError, ParseErrorKind};
use alloc::{borrow::Cow, string::String, vec::Vec};
use core::char::REPLACEMENT_CHARACTER;
use encoding_rs::{Encoding, UTF_8};
use std::io::{self, ErrorKind, Read};

const CHUNK: usize = 32 << 10;

pub struct Lines<R> {
    reader: Decoded<R>,
    encoding: &'static Encoding,
    /// An error for each line that was not valid in the encoding, until it is taken.
    pub garbled: Vec<ParseError>,
    /// The bytes from `start` on are still to be given.
    buffer: Vec<u8>,
    start: usize,
    /// The latest line or piece without its end, where it starts, and whether its line goes on.
    pub text: String,
    pub at: Spot,
    pub goes_on: bool,
    /// Whether the last line ended in CR, so that an LF may still belong to it.
    is_after_cr: bool,
    is_put_back: bool,
    is_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R, named: Option<&'static Encoding>) -> io::Result<Self> {
        let (reader, encoding) = decode::open(reader, named)?;
        Ok(Lines {
            reader,
            encoding,
            garbled: Vec::new(),
            buffer: Vec::new(),
            start: 0,
            text: String::new(),
            at: Spot::line(0),
            goes_on: false,
            is_after_cr: false,
            is_put_back: false,
            is_ended: false,
        })
    }

    /// Where the next line starts.
    #[inline]
    fn next_start(&self) -> usize {
        self.start + usize::from(self.is_after_cr && self.buffer.get(self.start) == Some(&b'\n'))
    }

    /// Whether all that has arrived has been given, so that asking for more may have to wait.
    pub fn is_drained(&self) -> bool {
        self.next_start() == self.buffer.len()
    }

    /// Whether the next line has arrived, and starts as a puzzle does and no solution or title can.
    pub fn starts_other_puzzle(&self) -> bool {
        let next = self.buffer[self.next_start()..].first_chunk();
        next.is_some_and(|next| PlainLine::BLANK.is_unsolved_by(next))
    }

    /// The next line and its number, if it is plain and the line after it is seen to be unrelated.
    #[inline]
    pub fn take_plain(&mut self) -> Option<(PlainLine<'_>, usize)> {
        let start = self.next_start();
        let (line, rest) = self.buffer.get(start..)?.split_at_checked(81)?;
        let (next, is_cr) = match rest {
            [b'\r', b'\n', next @ ..] | [b'\r', next @ ..] => (next, true),
            [b'\n', next @ ..] => (next, false),
            _ => return None,
        };
        let (line, next) = (PlainLine::new(line)?, next.first_chunk()?);
        line.is_unsolved_by(next).then(|| {
            (self.start, self.is_after_cr) = (start + 82, is_cr);
            self.at.line = self.at.line.saturating_add(1);
            (line, self.at.line)
        })
    }

    /// Makes the rest of the latest line, from byte `taken` at `at`, the next to be given.
    pub fn put_back(&mut self, taken: usize, at: Spot) {
        self.text.drain(..taken.min(self.text.len()));
        (self.at, self.is_put_back) = (at, true);
    }

    /// Moves to the next line or piece. False at the end.
    pub fn advance(&mut self) -> io::Result<bool> {
        if core::mem::take(&mut self.is_put_back) {
            return Ok(true);
        }
        let mut searched = 0;
        let end = loop {
            if self.start < self.buffer.len() {
                (self.start, self.is_after_cr) = (self.next_start(), false);
            }
            let rest = &self.buffer[self.start..self.buffer.len().min(self.start + LONGEST + 1)];
            match memchr::memchr3(b'\n', b'\r', 0, &rest[searched..]) {
                // No text holds a NUL, but UTF-16 read as UTF-8 is full of them. It becomes an invalid byte.
                Some(offset) if rest[searched + offset] == 0 => {
                    searched += offset;
                    self.buffer[self.start + searched] = 0xff;
                    continue;
                }
                Some(offset) => break searched + offset,
                None if rest.len() > LONGEST || self.is_ended => break rest.len(),
                None => searched = rest.len(),
            }
            self.fill()?;
        };
        let rest = &self.buffer[self.start..];
        if rest.is_empty() {
            self.text.clear();
            return Ok(false);
        }
        self.at = match self.goes_on {
            true => self.at.after(&self.text),
            false => Spot::line(self.at.line.saturating_add(1)),
        };
        self.goes_on = end > LONGEST;
        // A piece ends before a byte that starts a character in UTF-8.
        let is_start = |&index: &usize| !matches!(rest[index], 0x80..0xc0);
        let length = if self.goes_on {
            (LONGEST - 3..=LONGEST).rfind(is_start).unwrap_or(LONGEST)
        } else {
            end
        };
        let bytes = &rest[..length];
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let valid = str::from_utf8(bytes)
            .ok()
            .filter(|text| self.encoding == UTF_8 || !text.contains(REPLACEMENT_CHARACTER));
        self.text.clear();
        self.text += &valid.map_or_else(|| String::from_utf8_lossy(bytes), Cow::from);
        if valid.is_none() {
            let before = self.text.split(REPLACEMENT_CHARACTER).next().unwrap_or("");
            let encoding = self.encoding.name();
            self.garbled.push(
                self.at
                    .after(before)
                    .error(ParseErrorKind::Encoding { encoding }),
            );
        }
        self.is_after_cr = !self.goes_on && rest.get(end) == Some(&b'\r');
        self.start += length + usize::from(!self.goes_on && end < rest.len());
        Ok(true)
    }

    fn fill(&mut self) -> io::Result<()> {
        // What is left moves to the front, so that it ends on a boundary: copying is faster there.
        let (left, filled) = (self.buffer.len() - self.start, self.buffer.len());
        let kept = left.next_multiple_of(64).min(filled);
        if kept < filled {
            self.buffer.copy_within(self.start.., kept - left);
            self.start = kept - left;
        }
        // Bytes are read in place. Those that were there are overwritten, so few need zeroing.
        self.buffer.resize(kept + CHUNK, 0);
        let count = loop {
            match self.reader.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?.min(CHUNK),
            }
        };
        self.buffer.truncate(kept + count);
        self.is_ended = count == 0;
        Ok(())
    }
}
