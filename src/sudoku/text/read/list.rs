//! Brackets, as JSON, Python, NumPy and C write them, over any number of lines or on one. A list of
//! values is a row or a whole grid, and a list of rows is a grid. An object gathers its grids as
//! [`Fields`]. Grids are handed on as they end, so a list can be of any length.

use super::{cells::Meaning, cells::Word, cells::tally, context::Context, fields::Fields};
use super::{leftovers::Leftovers, leftovers::data_in, line::Line, line::count, line::folded};
use super::{names::Role, prelude::*, queue::Queue, record::Found, record::is, row::Row, shape};
use super::{stated, tokens, tokens::NULLS, tokens::Token};

const DEEPEST: usize = 32;
/// A list keeps no more values or rows than this. It is far too long for a grid well before.
const MOST_KEPT: usize = 1024;
/// An object holds no more grids than this, to pair them.
const MOST_HELD: usize = 128;

/// What one open bracket holds.
#[derive(Default)]
struct Frame {
    at: Spot,
    opener: char,
    /// Where it opened in the source, unless that is too long ago.
    start: Option<usize>,
    key: String,
    /// What its key says it is, or else that of the list it is in.
    role: Option<Role>,
    is_object: bool,
    values: Vec<Word>,
    rows: Vec<Row>,
    /// How many small numbers and names of cells it holds, at any depth.
    data: usize,
}

#[derive(Default)]
pub struct Lists {
    /// The text of the open brackets, of which so much has been read, up to `at`.
    source: String,
    read: usize,
    at: Spot,
    /// What the next token waits for, and how the last one began.
    awaited: &'static str,
    previous: char,
    frames: Vec<Frame>,
    /// Brackets open beyond the deepest.
    ignored: usize,
    key: String,
    /// One for each frame that is an object.
    objects: Vec<Fields>,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty() || !self.source.is_empty()
    }

    /// Reads a line with its end, or a piece of one.
    pub fn feed(&mut self, text: [&str; 2], at: Spot, context: &Context, queue: &mut Queue) {
        if self.starts_afresh(text[0]) {
            self.finish(context, queue);
        }
        self.at = if self.source.is_empty() { at } else { self.at };
        self.source.extend(text);
        if self.awaited == "\n" || (text[0].contains(self.awaited) && !text[0].trim().is_empty()) {
            self.take_tokens(context, queue);
        }
        if self.source.len() - self.read > LONGEST + 8 {
            // Only the opening of the token is kept, so that its end is still known.
            let opening = self.source[self.read..].chars().take(3).map(char::len_utf8);
            let dropped = self.source.split_off(self.read + opening.sum::<usize>());
            queue.push(Err(self.at.error(Cause::TooLong)));
            self.at = self.at.after(&dropped);
        }
        let mut starts = self.frames.iter().filter_map(|frame| frame.start);
        let old = starts.find(|start| self.read - start <= LONGEST);
        let old = old.unwrap_or(self.read);
        for frame in &mut self.frames {
            frame.start = frame.start.and_then(|start| start.checked_sub(old));
        }
        (self.read, _) = (self.read - old, self.source.drain(..old));
        if self.frames.is_empty() && !text[1].is_empty() {
            self.finish(context, queue);
        }
    }

    /// Whether a line starts a new record after one that was cut short, as in JSON Lines.
    fn starts_afresh(&self, line: &str) -> bool {
        let is_outside = |frame: &Frame| line.len() - line.trim_start().len() < frame.at.column;
        let is_after_value = || self.awaited.is_empty() && self.source[self.read..].trim() != "";
        let lacks_key = self.frames.len() == 1 && self.frames[0].is_object && self.key.is_empty();
        let opens = self.source.ends_with('\n') && line.trim_start().starts_with(['[', '{']);
        opens && (lacks_key || is_after_value()) && self.frames.first().is_some_and(is_outside)
    }

    /// Ends whatever is open, with an error if that is a bracket.
    pub fn finish(&mut self, context: &Context, queue: &mut Queue) {
        self.source += "\n,";
        self.take_tokens(context, queue);
        let mut found = Vec::from_iter(self.objects.iter_mut().flat_map(Fields::finish));
        if let (Some(open), None | Some(Ok(_))) = (self.frames.last(), found.last()) {
            found.push(Err(open.at.syntax("this bracket is never closed")));
        }
        queue.push_whole(found);
        *self = Lists::default();
    }

    fn take_tokens(&mut self, context: &Context, queue: &mut Queue) {
        let source = mem::take(&mut self.source);
        self.awaited = loop {
            let (rest, at, depth) = (&source[self.read..], self.at, self.frames.len());
            let (token, length) = match tokens::first(rest, self.previous, depth > 0) {
                Ok(token) => token,
                Err(awaited) => break awaited,
            };
            (self.read, self.at) = (self.read + length, at.after(&rest[..length]));
            match token {
                Token::Mark(' ' | '\t') => continue,
                Token::Mark(opener @ ('(' | '[' | '{')) => self.open(opener, at, length, queue),
                Token::Mark(')' | ']' | '}') if self.ignored > 0 => self.ignored -= 1,
                Token::Mark(')' | ']' | '}') => self.close(at, &source, context, queue),
                Token::Mark(',' | ';') => self.key.clear(),
                Token::Mark(_) => {}
                Token::Remark => self.leftovers(queue).note(&rest[..length], at),
                Token::Key(key) => {
                    self.key.replace_range(.., &key);
                    if let Some(frame @ Frame { opener: '{', .. }) = self.frames.last_mut()
                        && !mem::replace(&mut frame.is_object, true)
                    {
                        self.objects.push(Fields::default());
                    }
                }
                Token::Value(text, by) => self.take(&Line::new(&text, at.plus(by), context), queue),
            }
            self.previous = rest.chars().next().map_or(' ', folded);
        };
        self.source = source;
    }

    fn leftovers<'a>(&'a mut self, queue: &'a mut Queue) -> &'a mut Leftovers {
        let object = self.objects.last_mut();
        object.map_or(&mut queue.leftovers, |object| &mut object.leftovers)
    }

    fn role(&self) -> Option<Role> {
        Role::of_name(&self.key).or(self.frames.last().and_then(|frame| frame.role))
    }

    fn open(&mut self, opener: char, at: Spot, length: usize, queue: &mut Queue) {
        if self.frames.len() == DEEPEST {
            self.ignored += 1;
            let error = at.syntax("the brackets are nested too deeply");
            return queue.push_whole((self.ignored == 1).then_some(Err(error)));
        }
        let mut frame = Frame::default();
        (frame.at, frame.opener, frame.start) = (at, opener, Some(self.read - length));
        (frame.role, frame.key) = (self.role(), mem::take(&mut self.key));
        self.frames.push(frame);
    }

    fn take(&mut self, line: &Line<'_>, queue: &mut Queue) {
        let (text, context) = (line.text.trim(), line.context);
        if text.len() > LONGEST {
            return queue.push(Err(line.at.error(Cause::TooLong)));
        } else if !self.key.is_empty() && self.frames.last().is_some_and(|frame| frame.is_object) {
            let (role, last) = (self.role(), self.objects.len() - 1);
            return self.objects[last].take(&self.key, role, line);
        } else if text.len() > 5 {
            match line.field(false) {
                Some(found) => return self.deliver(found, self.role(), queue),
                None => self.leftovers(queue).note(line.written, line.at),
            }
        }
        let Some(frame) = self.frames.last_mut().filter(|_| self.key.is_empty()) else {
            return;
        };
        frame.data += if text.len() <= 5 { data_in(text) } else { 0 };
        let cells = || count(text, |mark| context.is_cell(mark) || mark.is_uppercase());
        match line.value(text) {
            _ if frame.values.len() + frame.rows.len() + text.len() > MOST_KEPT => {}
            Some(value) => frame.values.push(value),
            None if NULLS.contains(&text) => {
                frame.values.push(line.word(text, Meaning::Blank('0')))
            }
            None if cells() < context.fewest_in_row().min(4) => frame.values.push(line.junk(text)),
            None => frame.rows.push(Row::new(line.spaced(text), line.end(text))),
        }
    }

    fn close(&mut self, end: Spot, source: &str, context: &Context, queue: &mut Queue) {
        self.key.clear();
        let Some(mut frame) = self.frames.pop() else {
            return;
        };
        let (at, start) = (frame.at, frame.start.unwrap_or(self.read));
        let text = &source[start..self.read];
        if let Some(mut object) = self.objects.pop_if(|_| frame.is_object) {
            if let Some(found) = stated::in_json(text, at, context) {
                return self.hand_on(vec![found], queue);
            }
            self.hand_on(object.finish(), queue);
            // It may be a part of the object round it. Otherwise a solution alone is a puzzle lost.
            if let Some(solution) = object.found.pop().filter(|_| !object.has_puzzles) {
                let lost = Err(at.error(Cause::NoPuzzle));
                let is_part = frame.role == Some(Role::Solution);
                self.deliver(if is_part { solution } else { lost }, frame.role, queue);
            } else if !object.has_puzzles {
                self.leftovers(queue).raise(object.leftovers.sign);
                frame.data += object.leftovers.data;
            }
        }
        let (grid, key) = (frame.grid(end, context), mem::take(&mut frame.key));
        let is_empty = frame.start.is_some() && !text.contains(char::is_alphanumeric);
        let is_map = grid.iter().any(|grid| is(Role::Map, grid));
        if !key.is_empty() && !is_map && !is_empty {
            let bracket = if frame.is_object { "{" } else { "[" };
            self.leftovers(queue).note_field(&key, bracket, at);
        }
        let list = self.frames.last_mut().filter(|list| !list.is_object);
        match (grid, list, frame.values.len(), frame.rows.len()) {
            (Some(found), ..) => self.deliver(found, frame.role, queue),
            (_, Some(list), values, rows) if list.values.len() + list.rows.len() < MOST_KEPT => {
                list.data += frame.data;
                // Round brackets may be a call, such as `array(…)`, which only wraps its argument.
                match (frame.opener, values, rows) {
                    ('(', 1, 0) => list.values.append(&mut frame.values),
                    ('(', 0, 1) => list.rows.append(&mut frame.rows),
                    (_, 0, _) => {}
                    _ => list.rows.push(Row::new(frame.values, end)),
                }
            }
            _ => self.leftovers(queue).note_data(frame.data, at),
        }
    }

    /// Passes an object's records to the object round it, if there is one.
    fn hand_on(&mut self, mut found: Vec<Found>, queue: &mut Queue) {
        let Some(mut outer) = self.objects.pop() else {
            return queue.push_whole(found);
        };
        outer.found.append(&mut found);
        if outer.found.len() > MOST_HELD {
            self.hand_on(outer.finish(), queue);
            outer.found.clear();
        }
        self.objects.push(outer);
    }

    fn deliver(&mut self, mut found: Found, role: Option<Role>, queue: &mut Queue) {
        found.iter_mut().for_each(|grid| grid.name(role));
        // A list of solutions cannot be paired without holding every puzzle.
        let is_listed = role == Some(Role::Solution) && !self.frames.is_empty();
        if !self.objects.is_empty() {
            self.hand_on(vec![found], queue);
        } else if !is_listed || !found.as_ref().is_ok_and(|grid| grid.is_full()) {
            queue.push(found);
        }
    }
}

impl Frame {
    /// The grid that its rows or values were meant to be, if they were.
    fn grid(&self, end: Spot, context: &Context) -> Option<Found> {
        let (size, rows, values) = (context.size(), &self.rows, &self.values);
        let is_cell = |word: &Word| !matches!(word.meaning, Meaning::Junk(_));
        let is_even = |row: &Row| row.width() == rows.len() && row.words.iter().all(is_cell);
        let is_square = rows.len() >= 4 && rows.iter().all(is_even);
        let cells = rows.iter().map(|row| tally(&row.words, Word::is_good));
        let is_long = cells.clone().max() >= Some(context.fewest_in_row());
        if is_square || (is_long && cells.sum::<usize>() > 2 * size) {
            let loose = values.iter().find(|value| value.is_good());
            let loose = loose.map(|value| value.at.syntax("this value is in no row"));
            let error = shape::other_size(rows, context).or(loose);
            return Some(error.map_or_else(|| shape::grid(rows, 0, context), Err));
        }
        let (cells, is_whole) = (tally(values, Word::is_good), values.len() == context.area());
        let is_meant = cells > 2 * size && 3 * cells > values.len();
        (is_meant || is_whole && values.iter().all(is_cell)).then(|| context.assemble(values, end))
    }
}
