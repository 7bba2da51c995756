//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle, under the name of its collection.
//!
//! The data is a puzzle as text. In the app's own export it is `version: 1` or `version: 2`, and then
//! `value|notes|editable|` for each cell. Notes are `1,5,` or `-` in the first, and a bit mask in the second.

use super::context::{Context, Found};
use super::lines::Lines;
use super::record::Record;
use super::scanner::Scanner;
use super::single::one_puzzle;
use crate::sudoku::board::{Digit, DigitSet, Grid, PencilMarks};
use crate::sudoku::text::error::{LONGEST, Spot};
use crate::sudoku::text::{ParseError, ParseErrorKind};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, format, vec::Vec};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, escape};
use std::io::{self, BufRead, Read};

pub fn starts(line: &str) -> bool {
    ["<?xml", "<opensudoku"]
        .iter()
        .any(|start| line.trim_start().starts_with(start))
}

pub fn other_xml(at: Spot) -> ParseError {
    at.syntax("this is another program's XML; only OpenSudoku's is read")
}

/// Decoded lines as a stream again, which knows its place and ends at an event that is too long.
struct Stream<R> {
    lines: Lines<R>,
    /// How much of the latest line has been taken. Its end counts as one byte more.
    taken: usize,
    at: Spot,
    bytes_in_event: usize,
}

impl<R: Read> BufRead for Stream<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken == self.lines.text.len() + usize::from(!self.lines.goes_on) {
            if !self.lines.advance()? {
                self.taken = usize::from(!self.lines.goes_on);
                return Ok(&[]);
            }
            self.taken = 0;
        }
        Ok(match &self.lines.text.as_bytes()[self.taken..] {
            _ if self.bytes_in_event > LONGEST => &[],
            [] => b"\n",
            rest => rest,
        })
    }

    fn consume(&mut self, count: usize) {
        let taken = self
            .lines
            .text
            .as_bytes()
            .get(self.taken..self.taken + count);
        self.at = self
            .at
            .after(&taken.map_or("\n".repeat(count).into(), String::from_utf8_lossy));
        self.taken += count;
        self.bytes_in_event += count;
    }
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

pub struct Xml<R> {
    reader: Reader<Stream<R>>,
    event: Vec<u8>,
    depth: usize,
    title: String,
    is_in_title: bool,
    /// Where the document's root is, while nothing has shown it to be OpenSudoku's.
    foreign_root: Option<Spot>,
    is_whole: bool,
}

/// The reader keeps the name of every open element.
const DEEPEST: usize = 32;

impl<R: Read> Xml<R> {
    /// Starts with the latest line.
    pub fn new(lines: Lines<R>) -> Self {
        let mut reader = Reader::from_reader(Stream {
            at: lines.at,
            lines,
            taken: 0,
            bytes_in_event: 0,
        });
        reader.config_mut().allow_dangling_amp = true;
        Xml {
            reader,
            event: Vec::new(),
            depth: 0,
            title: String::new(),
            is_in_title: false,
            foreign_root: None,
            is_whole: false,
        }
    }

    pub fn lines(&mut self) -> &mut Lines<R> {
        &mut self.reader.get_mut().lines
    }

    /// Takes in one event. False at the end of the document, or after a fault in the XML itself.
    pub fn advance(&mut self, scanner: &mut Scanner) -> io::Result<bool> {
        self.event.clear();
        self.reader.get_mut().bytes_in_event = 0;
        let at = self.reader.get_ref().at;
        let event = self.reader.read_event_into(&mut self.event);
        let malformed = |cause: &str| at.syntax(format!("malformed XML: {cause}"));
        let fault = match event {
            _ if self.reader.get_ref().bytes_in_event > LONGEST => {
                at.error(ParseErrorKind::TooLong)
            }
            Err(Error::Io(error)) => return Err(io::Error::new(error.kind(), error)),
            Err(error) => malformed(&error.to_string()),
            Ok(Event::Eof) if self.depth == 0 => return Ok(false),
            Ok(Event::Eof) => malformed("the file ends inside an element"),
            Ok(Event::Start(_)) if self.depth == DEEPEST => {
                malformed("elements are nested too deeply")
            }
            Ok(event) => {
                let opens = matches!(event, Event::Start(_));
                match event {
                    Event::Start(tag) | Event::Empty(tag) => {
                        if self.depth == 0 && !is_named(&tag, "opensudoku") {
                            self.foreign_root = Some(at);
                        }
                        self.depth += usize::from(opens);
                        (self.is_in_title, self.is_whole) =
                            (opens && is_named(&tag, "name"), self.depth == 0);
                        let data = is_named(&tag, "game").then(|| attribute(&tag, "data"));
                        if let Some(data) =
                            data.filter(|data| data.is_some() || self.foreign_root.is_none())
                        {
                            let found = game(&tag, data, at, &scanner.context);
                            scanner.interrupt(
                                found.map(|record| record.titled(Some(&unescaped(&self.title)))),
                            );
                            self.foreign_root = None;
                        } else if self.is_in_title || is_named(&tag, "folder") {
                            self.title = attribute(&tag, "name").unwrap_or_default().into();
                        }
                    }
                    Event::End(_) => {
                        (self.is_whole, self.depth, self.is_in_title) =
                            (self.depth <= 1, self.depth.saturating_sub(1), false)
                    }
                    // With no root yet, the declaration may stand above text in another format.
                    Event::Text(text) if self.depth == 0 => {
                        for (line, at) in text.lines().zip(at.and_lines_below()) {
                            scanner.feed(line, at, false);
                        }
                    }
                    _ if !self.is_in_title || self.title.len() > LONGEST => {}
                    Event::Text(text) => self.title += &text,
                    Event::CData(text) => self.title += &escape::escape(&text[..]),
                    Event::GeneralRef(name) => self.title += &format!("&{};", &name[..]),
                    _ => {}
                }
                return Ok(!self.is_whole);
            }
        };
        scanner.interrupt(Err(self.foreign_root.take().map_or(fault, other_xml)));
        Ok(false)
    }

    /// The lines after a whole document, which may hold puzzles in any form.
    pub fn into_rest(self, scanner: &mut Scanner) -> Option<Lines<R>> {
        if let Some(root) = self.foreign_root {
            scanner.interrupt(Err(other_xml(root)));
        }
        let Stream {
            mut lines,
            taken,
            at,
            ..
        } = self.reader.into_inner();
        lines.put_back(taken, at);
        self.is_whole.then_some(lines)
    }
}

fn game(tag: &BytesStart<'_>, data: Option<Cow<'_, str>>, at: Spot, context: &Context) -> Found {
    let data = data.ok_or_else(|| at.syntax("this game has no data"))?;
    // The value is borrowed from the tag, so its address says where it starts.
    let offset = data.as_ptr().addr().wrapping_sub(tag.as_ptr().addr());
    let start = at.plus(1).after(tag.get(..offset).unwrap_or_default());
    let data = unescaped(&data);
    match data
        .trim()
        .strip_prefix("version:")
        .map(str::trim_start)
        .map(|rest| rest.split_once(char::is_whitespace).unwrap_or((rest, "")))
    {
        Some((version @ ("1" | "2"), cells)) => {
            played(cells.trim_start(), version == "2", start, context)
        }
        Some((version, _)) => Err(start.syntax(format!(
            "only versions 1 and 2 of OpenSudoku's games are read, not {version:.8}"
        ))),
        None => one_puzzle(context, &data, start),
    }
}

/// A game in progress. Its puzzle is the cells that are not editable.
fn played(cells: &str, has_masks: bool, at: Spot, context: &Context) -> Found {
    let (rules, fields) = (&context.rules, Vec::from_iter(cells.split_terminator('|')));
    let (cells, rest) = fields.as_chunks();
    if cells.len() != context.area() || !rest.is_empty() {
        return Err(at.error(context.wrong_length(fields.len().div_ceil(3))));
    }
    let (mut givens, mut board, mut notes) = (Grid::empty(rules), Grid::empty(rules), Vec::new());
    for (cell, &[value, noted, editable]) in rules.cells().zip(cells) {
        let digit = |text: &str| {
            Digit::new(text.parse().ok()?).filter(|&digit| rules.digits().contains(digit))
        };
        let mut read = || {
            let value = if value == "0" {
                None
            } else {
                Some(digit(value)?)
            };
            notes.push(match noted {
                "-" | "" => DigitSet::EMPTY,
                _ if has_masks => DigitSet::from_bits(
                    noted
                        .parse()
                        .ok()
                        .filter(|mask| mask >> rules.size() == 0)?,
                ),
                _ => noted
                    .split_terminator(',')
                    .map(digit)
                    .collect::<Option<_>>()?,
            });
            givens.set(cell, value.filter(|_| editable == "0")).ok()?;
            board
                .set(cell, value)
                .ok()
                .filter(|()| ["0", "1"].contains(&editable))
        };
        read().ok_or_else(|| {
            at.syntax(format!(
                "{cell} of this game is not a value, its notes, and 0 or 1"
            ))
        })?;
    }
    let is_begun = board != givens || notes.iter().any(|set| !set.is_empty());
    let marks = PencilMarks::from_notes(&board, &notes)
        .ok()
        .filter(|_| is_begun);
    Ok(Record::new(givens, at.line).with_marks(marks))
}

fn is_named(tag: &BytesStart<'_>, name: &str) -> bool {
    tag.local_name().as_ref().eq_ignore_ascii_case(name)
}

/// The value as it is written.
fn attribute<'a>(tag: &'a BytesStart<'_>, name: &str) -> Option<Cow<'a, str>> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.value)
}

fn unescaped(text: &str) -> String {
    escape::unescape(text).map_or_else(|_| text.into(), String::from)
}
