//! Each line of a file goes to a table, the XML reader or the scanner. This also decides when a record
//! is given, so that whoever sends one puzzle down a pipe and waits gets an answer.

use super::super::record::{Found, Record};
use super::super::{context::Context, pairing::solves, prelude::*, queue::HELD, scanner::Scanner};
use super::{opensudoku, opensudoku::Xml, table::Table};

#[derive(Default)]
pub struct Formats {
    pub scanner: Scanner,
    table: Table,
    xml: Option<Xml>,
    /// The error for the first text, should there be nothing else to give.
    last_resort: Option<ParseError>,
    given: usize,
    /// A puzzle that was given before the next line had arrived, which may be its solution.
    given_early: Option<Record>,
}

impl Formats {
    /// Takes in a line and its end, or a piece of one. False if nothing more can be read.
    pub fn feed(&mut self, line: [&str; 2], at: Spot, context: &Context) -> bool {
        let (text, scanner) = (line[0].trim_start(), &mut self.scanner);
        if self.last_resort.is_none() && !text.is_empty() {
            let is_markup = text.starts_with('<') && text.contains('>');
            let other = (is_markup && !opensudoku::starts(text)).then(|| opensudoku::other(at));
            self.last_resort = other.or(Some(at.error(Cause::NoPuzzle)));
        }
        if self.xml.is_none() && !scanner.is_in_record() && opensudoku::starts(text) {
            scanner.end_block(context);
            self.xml.get_or_insert_default().at = at;
        }
        let Some(xml) = &mut self.xml else {
            self.table.feed(line, at, context, scanner);
            return true;
        };
        match xml.feed(line, context, &mut scanner.queue) {
            Ok(()) if !xml.has_ended => return true,
            Ok(()) => scanner.feed_lines(&xml.pending, xml.at, context),
            Err(error) => scanner.queue.push(Err(error)),
        }
        self.xml.take().is_some_and(|xml| xml.has_ended)
    }

    /// Bad bytes are an error of their own, before any puzzle on their line.
    pub fn note_bad_bytes(&mut self, text: &str, at: Spot, encoding: &'static str) {
        if let (Some((valid, _)), found) = (text.split_once('\0'), &mut self.scanner.queue.found) {
            let line = |one: &Found| one.as_ref().map_or_else(ParseError::line, Record::line);
            let error = at.after(valid).error(Cause::Encoding { encoding });
            found.insert(found.partition_point(|one| line(one) < at.line), Err(error));
        }
    }

    /// Lets the records go after a line that ends one, unless a line that may change them has arrived
    /// or is likely to. Once the first lines were no Samurai, plain lines need not wait for each other.
    pub fn release_if_whole(&mut self, line: usize, ahead: &[u8]) {
        let queue = &mut self.scanner.queue;
        let is_other = |next| PlainLine::BLANK.is_unsolved_by(next);
        let last = queue.found.back().and_then(|last| last.as_ref().ok());
        let is_whole = !queue.is_open || last.is_none_or(|last| last.line == line);
        let open = last.filter(|last| queue.is_open && last.solution().is_none());
        let is_past_start = self.given + queue.found.len() >= HELD && !queue.has_parts;
        if ahead.is_empty() && (open.is_none() || is_whole && !queue.has_parts) {
            self.given_early = open.cloned().or(self.given_early.take());
            queue.release();
        } else if is_whole && is_past_start && ahead.first_chunk().is_some_and(is_other) {
            queue.release();
        }
    }

    pub fn finish(&mut self, context: &Context) {
        if self.xml.is_some() {
            self.feed(["", ""], Spot::START, context);
        }
        self.table.finish(context, &mut self.scanner);
        self.scanner.finish(context);
        let queue = &mut self.scanner.queue;
        if self.given + queue.found.len() == 0 {
            let sign = queue.leftovers.sign.take().map(|sign| sign.error);
            queue.push_whole(sign.or(self.last_resort.take()).map(Err));
            queue.release();
        }
    }

    pub fn pop(&mut self) -> Option<Found> {
        let found = self.scanner.queue.pop()?;
        let is_later = |early: &mut Record| !found.as_ref().is_ok_and(|one| one.line <= early.line);
        if let (Some(early), Ok(next)) = (self.given_early.take_if(is_later), &found)
            && solves(next, &early)
        {
            self.scanner.queue.has_parts = true;
            return self.pop();
        }
        self.given += 1;
        Some(found)
    }

    /// Whether the next line, if it is plain, is a record with no title and needs no scanning.
    pub fn awaits_plain_line(&self) -> bool {
        let (scanner, queue) = (&self.scanner, &self.scanner.queue);
        let is_idle = queue.found.is_empty() && !queue.has_parts && queue.leftovers.sign.is_none();
        let is_idle = is_idle && self.given_early.is_none();
        is_idle && scanner.is_after_puzzle && self.table.header.is_none()
    }
}
