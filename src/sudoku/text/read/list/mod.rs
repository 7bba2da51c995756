//! Brackets, as JSON, Python, NumPy and C write them, over any number of lines or on one.
//!
//! A list of values is a row or a whole grid, and a list of rows is a grid. An object may name its
//! puzzle, solution and title. Grids are handed on as they end, so a list can be of any length.

mod frame;
mod tokens;

use super::cells::good;
use super::context::{Context, Found};
use super::fragment::is_cut_off;
use super::names::{Role, is_date};
use super::pairing::{Queue, is_other_puzzle, solves};
use super::row::Row;
use super::span::{Span, folded, is_among};
use crate::sudoku::text::ParseErrorKind;
use crate::sudoku::text::error::Spot;
use crate::sudoku::text::read::record::Record;
use alloc::vec::Vec;
use frame::{Frame, NULLS, Object};
use smallvec::SmallVec;
use tokens::{Atom, Token, Tokenizer};

const DEEPEST: usize = 32;
/// How many characters after a bracket show whether it starts a list.
const LOOKAHEAD: usize = 40;
/// A string is prose if more than one character in so many is no cell.
const PROSE: usize = 8;

/// Reads the one puzzle in a string, which may be in any other format.
pub type ReadField = fn(&Context, &str, Spot) -> Found;

/// Whether a line starts a list, as opposed to having brackets in a title, round pencil marks or
/// round a block of code.
pub fn opens(line: Span<'_>) -> bool {
    let is_value = |word: Span<'_>| {
        word.all(|symbol| is_among(symbol, "0123456789.-")) || NULLS.contains(&&word.text()[..])
    };
    (0..line.len())
        .filter(|&index| is_among(line.symbols[index], "[{("))
        .any(|index| {
            let before = line.part(0..index).trimmed_of(" \t");
            let rest = line
                .part(index + 1..line.len().min(index + LOOKAHEAD))
                .trimmed_of(" \t");
            let mut words = rest.words(|symbol| is_among(symbol, " ,\t")).map(is_value);
            match (
                line.symbols[index],
                rest.symbols.first(),
                words.next(),
                words.next(),
            ) {
                ('(', None | Some('"' | '\''), ..) => false,
                ('{', None, ..) => before.symbols.last().is_none_or(|&last| {
                    last != ')' && (!last.is_alphabetic() || before.symbols.contains(&']'))
                }),
                (_, None | Some('[' | '{' | '(' | '"' | '\''), ..)
                | (.., Some(true), Some(true)) => true,
                (.., Some(true), None) => rest.symbols.ends_with(&[',']),
                _ => rest.starts_with("np."),
            }
        })
}

pub enum Item {
    /// A record that nothing more belongs to.
    Whole(Found),
    /// The last of a list, whose solution may be in the next.
    Last(Record),
    /// A row that is in no list of rows.
    Row(Row),
}

#[derive(Debug)]
pub struct Lists {
    read_field: ReadField,
    tokenizer: Tokenizer,
    frames: Vec<Frame>,
    /// Brackets open beyond the deepest.
    ignored: usize,
    /// The key of the next value, and what its name says.
    key: Option<Option<Role>>,
    queue: Queue,
    puzzles: usize,
    rows: Vec<Row>,
    is_mid_line: bool,
}

impl Lists {
    pub fn new(read_field: ReadField) -> Lists {
        Lists {
            read_field,
            tokenizer: Tokenizer::default(),
            frames: Vec::new(),
            ignored: 0,
            key: None,
            queue: Queue::default(),
            puzzles: 0,
            rows: Vec::new(),
            is_mid_line: false,
        }
    }

    pub fn is_open(&self) -> bool {
        !self.frames.is_empty() || self.is_mid_line
    }

    /// Reads a line, or a piece of one that `goes_on`.
    pub fn feed(&mut self, text: &str, at: Spot, goes_on: bool, context: &Context) -> Vec<Item> {
        if !self.is_mid_line && self.starts_afresh(text) {
            self.abandon(context);
        }
        let mut tokens = Vec::new();
        for (index, symbol) in text.chars().enumerate() {
            self.tokenizer
                .push(symbol, at.plus(index), !self.frames.is_empty(), &mut tokens);
            if !tokens.is_empty() {
                tokens.drain(..).for_each(|token| self.take(token, context));
            }
        }
        self.is_mid_line = goes_on;
        if !goes_on {
            self.tokenizer.end_line();
        }
        if !self.is_open() {
            self.abandon(context);
        }
        self.items()
    }

    /// The puzzles still held, and an error if a bracket is open.
    pub fn finish(&mut self, context: &Context) -> Vec<Item> {
        self.tokenizer.end_line();
        self.abandon(context);
        self.items()
    }

    fn items(&mut self) -> Vec<Item> {
        let held = self
            .frames
            .is_empty()
            .then(|| self.queue.held.take())
            .flatten();
        let whole = self.queue.ready.drain(..).map(Item::Whole);
        let rows = self.rows.drain(..).map(Item::Row);
        whole.chain(held.map(Item::Last)).chain(rows).collect()
    }

    /// Whether a line starts a new record after one that was cut short, as in JSON Lines.
    fn starts_afresh(&self, line: &str) -> bool {
        let (text, outermost) = (line.trim_start(), self.frames.first());
        let is_outside = outermost.is_some_and(|frame| line.len() - text.len() < frame.at.column);
        let lacks_key = self.key.is_none()
            && matches!(&self.frames[..], [only] if only.object.is_some() && !only.is_round);
        is_outside && text.starts_with(['[', '{']) && (self.tokenizer.is_after_atom() || lacks_key)
    }

    /// Ends whatever is open.
    fn abandon(&mut self, context: &Context) {
        let (mut tokens, errors) = (Vec::new(), self.queue.ready.len());
        self.tokenizer.flush(&mut tokens);
        tokens
            .into_iter()
            .for_each(|token| self.take(token, context));
        let has_error = self.queue.ready.iter().skip(errors).any(Result::is_err);
        if let Some(frame) = self.frames.last().filter(|_| !has_error) {
            self.queue
                .push_whole(Err(frame.at.syntax("this bracket is never closed")));
        }
        (self.frames, self.tokenizer, self.ignored, self.key) = Default::default();
    }

    fn take(&mut self, token: Token, context: &Context) {
        match token {
            Token::Open(_, at) if self.frames.len() == DEEPEST => {
                if self.ignored == 0 {
                    self.queue
                        .push_whole(Err(at.syntax("the brackets are nested too deeply")));
                }
                self.ignored += 1;
            }
            Token::Open(opener, at) => {
                let role = self.role();
                self.frames.push(Frame::new(opener, at, role, self.puzzles));
            }
            Token::Close(_) if self.ignored > 0 => self.ignored -= 1,
            Token::Close(end) => self.close(end, context),
            Token::Comma => self.key = None,
            Token::Key(name) => {
                self.key = Some(Role::of_name(&name));
                if let Some(frame) = self.frames.last_mut() {
                    frame.object.get_or_insert_default();
                }
            }
            Token::Value(atom) => self.value(atom, context),
            Token::TooLong(at) => self
                .queue
                .push_whole(Err(at.error(ParseErrorKind::TooLong))),
        }
    }

    /// Uses up the key, for the role of the value after it.
    fn role(&mut self) -> Option<Role> {
        self.key
            .take()
            .flatten()
            .or(self.frames.last().and_then(|frame| frame.role))
    }

    fn value(&mut self, atom: Atom, context: &Context) {
        let mut symbols = SmallVec::<[char; 8]>::with_capacity(atom.text.len());
        symbols.extend(atom.text.chars().map(folded));
        let text = Span::new(&symbols, atom.at).trimmed_of(" ");
        let (key, role, read_field) = (self.key, self.role(), self.read_field);
        // A list within a string within a string is not looked into, so this recurses only once.
        let puzzle = || {
            (!context.is_field || !opens(text))
                .then(|| read_field(&context.for_field(), &atom.text, atom.at))
        };
        let is_long = text.len() > (context.area() / 2).max(2 * context.size());
        let follows_puzzle = self
            .frames
            .last()
            .is_some_and(|list| list.puzzles_before < self.puzzles);
        let is_puzzle = match key {
            Some(role) => is_long && role != Some(Role::Title),
            None => is_long || (follows_puzzle && atom.is_quoted && is_cut_off(text, context)),
        };
        if is_puzzle {
            let is_meant = |found: &Found| {
                found.is_ok() || key.flatten().is_some() || !is_prose(text, context)
            };
            if let Some(found) = puzzle().filter(is_meant) {
                self.deliver(found, role);
            }
        } else if let Some(frame) = self.frames.last_mut().filter(|_| self.ignored == 0) {
            let is_variable = atom.is_name() && !NULLS.contains(&&atom.text[..]);
            match (key, &mut frame.object) {
                (None, _) => frame.keep_atom(text, context),
                (Some(Some(Role::Title)), Some(object)) if object.title.is_none() => {
                    object.title = Some(atom.text)
                }
                (Some(Some(Role::Puzzle)), Some(object)) if !is_variable => {
                    object.stand_in = puzzle().filter(Result::is_err)
                }
                _ => {}
            }
        }
    }

    fn close(&mut self, end: Spot, context: &Context) {
        self.key = None;
        let Some(mut frame) = self.frames.pop() else {
            return;
        };
        if let Some(object) = frame.object.take() {
            self.close_object(object, &frame);
        }
        if let Some(found) = frame.grid(end, context) {
            return self.deliver(found, frame.role);
        }
        let is_outermost = self.frames.is_empty();
        let list = self
            .frames
            .last_mut()
            .filter(|parent| parent.object.is_none() || parent.is_round);
        match (list, frame.values.len(), frame.rows.pop()) {
            (Some(list), 1, None) if frame.is_round => list.keep_value(frame.values.remove(0)),
            (Some(list), 0, Some(row)) if frame.is_round && frame.rows.is_empty() => {
                list.keep_row(row)
            }
            (Some(list), 1.., _) => list.keep_row(Row::new(frame.values, end)),
            (None, ..) if is_outermost && good(&frame.values) >= context.fewest_in_row() => {
                self.rows.push(Row::new(frame.values, end));
            }
            _ => {}
        }
    }

    /// Gives an object's one puzzle its title and solution. A solution never passes for the puzzle.
    fn close_object(&mut self, object: Object, frame: &Frame) {
        let puzzles = self.puzzles - frame.puzzles_before;
        let solution = object.solution.filter(|_| object.solutions == 1);
        match (puzzles, self.queue.held.take_if(|_| puzzles == 1), solution) {
            (_, Some(_), Some(Err(error))) => self.queue.push_whole(Err(error)),
            (_, Some(mut puzzle), solution) => {
                if let Some(Ok(solution)) = solution {
                    puzzle.extras().solution = Some(solution.grid);
                }
                self.queue.held = Some(puzzle.titled(object.title.as_deref()));
            }
            (0, _, solution) => {
                let alone =
                    solution.map(|found| found.and(Err(frame.at.error(ParseErrorKind::NoPuzzle))));
                let stand_in = object
                    .stand_in
                    .filter(|_| frame.role != Some(Role::Solution));
                if let Some(error) = stand_in.or(alone) {
                    self.deliver(error, None);
                }
            }
            _ => {}
        }
        // Within another object it may be only a part of the record.
        let is_outermost = self.frames.iter().all(|outer| outer.object.is_none());
        if puzzles > 0 && !frame.is_round && is_outermost {
            self.queue.release();
        }
    }

    /// What a grid is, where its digits show better than its key.
    fn true_role(&mut self, grid: &Record, role: Option<Role>) -> Option<Role> {
        if role == Some(Role::Solution) {
            let is_puzzle = match &self.queue.held {
                _ if grid.grid.cells().iter().all(|&value| value == 0) => false,
                Some(held) => is_other_puzzle(grid, held),
                None => !grid.is_full(),
            };
            return role.filter(|_| !is_puzzle);
        }
        let [
            ..,
            Frame {
                object: Some(object),
                ..
            },
            list,
        ] = &mut self.frames[..]
        else {
            return role;
        };
        let first = object.first_puzzle.get_or_insert_with(|| grid.clone());
        let starts_list = list.object.is_none() && list.puzzles_before == self.puzzles;
        if starts_list && solves(&grid.grid, first) {
            list.role = Some(Role::Solution);
            return list.role;
        }
        role
    }

    /// Hands on a grid. One that is named as a solution goes to the object that so names it.
    fn deliver(&mut self, found: Found, role: Option<Role>) {
        let role = found
            .as_ref()
            .map_or(role, |grid| self.true_role(grid, role));
        let is_nested = !self.frames.is_empty();
        let mut owners = self
            .frames
            .iter_mut()
            .rev()
            .filter(|frame| frame.role != role && !frame.is_round);
        match (role, owners.find_map(|frame| frame.object.as_mut())) {
            (Some(Role::Solution), Some(object)) => {
                object.solutions += 1;
                if let Some(error) = object.solution.replace(found).filter(Result::is_err) {
                    self.queue.push_whole(error);
                }
            }
            // A list of solutions cannot be paired without holding every puzzle.
            (Some(Role::Solution), None) if is_nested && found.is_ok() => {}
            (Some(Role::Solution), None) => {
                let found = found.map(|alone| alone.titled(Some("solution")));
                self.puzzles += usize::from(!self.queue.push(found, role));
            }
            _ => {
                let state = role.filter(|&role| role == Role::State);
                self.puzzles += usize::from(!self.queue.push_either_way(found, state));
            }
        }
    }
}

fn is_prose(text: Span<'_>, context: &Context) -> bool {
    let strays = text.unspaced().filter(|&symbol| !context.is_cell(symbol));
    PROSE * strays.count() > text.len() || is_date(text) || text.count(char::is_alphanumeric) == 0
}
