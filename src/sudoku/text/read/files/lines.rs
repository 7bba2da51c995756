//! Bytes to lines of text, with any ends. The encoding is the one that is named, and is never guessed.
//! A line over the limit comes in pieces, so that memory stays bounded. It reads only when it needs more,
//! so a line is given as soon as its end has arrived.

use super::super::{prelude::*, record::Record};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use quick_xml::{Reader, events::Event};
use std::io::{self, BufRead, BufReader, Chain, Cursor, ErrorKind, Read};

const CHUNK: usize = 64 << 10;
const DECLARATION: &[u8] = b"<?xml";
const LONGEST_DECLARATION: u64 = 256;

/// UTF-8 as it came, or another encoding as UTF-8 with U+FFFD for what was not valid.
type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub struct Lines<R> {
    reader: BufReader<Decoded<R>>,
    pub encoding: &'static Encoding,
    /// The latest line or piece, with a NUL for bad bytes. No text holds one, though UTF-16 that is read
    /// as UTF-8 is full of them.
    pub text: String,
    pub at: Spot,
    /// The byte that ended it, or `None` if its line goes on.
    pub end: Option<u8>,
}

impl<R: Read> Lines<R> {
    pub fn new(mut reader: R, named: Option<&'static Encoding>) -> io::Result<Box<Self>> {
        let (mut head, mut start) = (Vec::new(), reader.by_ref().take(DECLARATION.len() as u64));
        start.read_to_end(&mut head)?;
        if head == DECLARATION {
            let mut rest = BufReader::with_capacity(1, reader.by_ref()).take(LONGEST_DECLARATION);
            rest.read_until(b'>', &mut head)?;
        }
        let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        let encoding = marked.or(named).or(declared(&head)).unwrap_or(UTF_8);
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding((encoding != UTF_8).then_some(encoding))
            .bom_sniffing(false)
            .build(Cursor::new(head).chain(reader));
        Ok(Box::new(Lines {
            reader: BufReader::with_capacity(CHUNK, decoded),
            encoding,
            text: String::new(),
            at: Spot::line(0),
            end: Some(b'\n'),
        }))
    }

    /// What has arrived, and has yet to be given. An LF after a CR belongs to the line before.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        match (self.end, self.reader.buffer()) {
            (Some(b'\r'), [b'\n', rest @ ..]) | (_, rest) => rest,
        }
    }

    /// The record of the next line, if that is plain and the line after it is seen to be unrelated.
    #[inline(always)]
    pub fn take_plain(&mut self) -> Option<Record> {
        let (line, rest) = self.ahead().split_first_chunk::<81>()?;
        let ([b'\r', b'\n', next @ ..] | [b'\r' | b'\n', next @ ..]) = rest else {
            return None;
        };
        let line = (PlainLine::new(line)?.is_unsolved_by(next.first_chunk()?)).then_some(*line)?;
        self.reader.consume(self.reader.buffer().len() - next.len());
        (self.at.line, self.end) = (self.at.line + 1, Some(b'\n'));
        Some(Record::new(PlainLine(&line).grid(), self.at))
    }

    /// Moves to the next line or piece. False at the end.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.at = match self.end {
            Some(_) => Spot::line(self.at.line.saturating_add(1)),
            None => self.at.after(&self.text),
        };
        let mut bytes = Vec::new();
        self.end = loop {
            let has_arrived = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                arrived => arrived?.len(),
            };
            let ahead = self.ahead();
            let line_end = memchr::memchr2(b'\n', b'\r', ahead);
            // A piece ends before a byte that starts a character in UTF-8.
            let piece_end = || ahead.iter().position(|byte| !(0x80..0xc0).contains(byte));
            let is_long = bytes.len() > LONGEST;
            let length = if is_long { piece_end() } else { line_end }.unwrap_or(ahead.len());
            let end = ahead.get(length).copied().filter(|_| !is_long);
            bytes.extend(&ahead[..length]);
            let taken = has_arrived - ahead.len() + length + usize::from(end.is_some());
            self.reader.consume(taken);
            match (has_arrived, end, self.end.take()) {
                (0, _, _) if bytes.is_empty() => return Ok(false),
                (0, _, _) => break Some(b'\n'),
                _ if end.is_some() || is_long => break end,
                _ => {}
            }
        };
        self.text.clear();
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes());
        for chunk in unmarked.unwrap_or(&bytes).utf8_chunks() {
            self.text += chunk.valid();
            self.text.extend(chunk.invalid().first().map(|_| '\0'));
        }
        if self.encoding != UTF_8 {
            self.text = self.text.replace(char::REPLACEMENT_CHARACTER, "\0");
        }
        Ok(true)
    }
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(head).read_event() else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
}
