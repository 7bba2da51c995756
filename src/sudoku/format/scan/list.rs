//! Brackets, as Python, NumPy, JSON and C write them, over any number of lines.
//!
//! A list of values is a row, or a whole grid. A list of rows is a grid. An object may name its
//! puzzle, solution and title. A list of grids holds none of them, so it can be of any length.

use super::block::Row;
use super::cells::{Meaning, Word};
use super::names::Role;
use super::span::{Span, is_spacing};
use super::{Context, Found};
use crate::sudoku::format::ParseErrorKind;
use crate::sudoku::format::error::Spot;
use crate::sudoku::format::record::Record;
use alloc::{string::String, vec::Vec};

const DEEPEST: usize = 32;
/// A list keeps no more values or rows than this. It is far too long well before.
const MOST_KEPT: usize = 2048;

pub(super) enum Item {
    /// A row that is in no list of rows.
    Row(Row),
    Found(Found),
}

/// Whether a line starts a list, as opposed to having brackets in a title or round pencil marks.
pub(super) fn opens_list(line: Span<'_>) -> bool {
    (0..line.len())
        .filter(|&index| "[{(".contains(line.symbols[index]))
        .any(|index| {
            let rest = line
                .part(index + 1..line.len().min(index + 40))
                .trimmed(|symbol| " \t".contains(symbol));
            let is_value = |word: Span<'_>| {
                is_null(word)
                    || word.count(|symbol| symbol.is_ascii_digit() || symbol == '.') == word.len()
            };
            let values = rest
                .words(|symbol| " ,\t".contains(symbol))
                .take_while(|&word| is_value(word))
                .count();
            match (line.symbols[index], rest.symbols.first()) {
                ('(', None | Some('"' | '\'')) => false,
                (_, None | Some('[' | '{' | '(' | '"' | '\'')) => true,
                _ => {
                    values >= 2
                        || rest.starts_with("np.")
                        || (values == 1 && rest.symbols.last() == Some(&','))
                }
            }
        })
}

fn is_null(word: Span<'_>) -> bool {
    ["None", "null", "nan", "NaN", "nil"]
        .iter()
        .any(|null| word.len() == null.len() && word.starts_with(null))
}

/// A bracket that is open.
#[derive(Clone, Debug)]
struct Frame {
    at: Spot,
    opener: char,
    /// What its key says it is, or else that of the list it is in.
    role: Option<Role>,
    values: Vec<Word>,
    rows: Vec<Row>,
    is_object: bool,
    is_spoilt: bool,
    puzzle: Option<Record>,
    solution: Option<Record>,
    title: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    frames: Vec<Frame>,
    /// Brackets open beyond the deepest.
    ignored: usize,
    /// The key of the next value, and what its name says.
    key: Option<Option<Role>>,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Reads a line, given both folded and as it was written.
    pub fn feed(&mut self, line: Span<'_>, written: &str, context: &Context) -> Vec<Item> {
        let written: Vec<char> = written.chars().collect();
        let (mut items, mut index) = (Vec::new(), 0);
        while let Some(&symbol) = line.symbols.get(index) {
            let rest = line.part(index..line.len());
            let mut length = 1;
            match symbol {
                '#' => break,
                '/' if rest.starts_with("//") => break,
                '[' | '{' | '(' => self.open(symbol, rest.at, &mut items),
                ']' | '}' | ')' => self.close(rest.at, context, &mut items),
                ',' => self.key = None,
                // Outside brackets a quote may enclose the list, as in a field of a table.
                '"' | '\'' if !self.is_open() => {}
                _ if is_spacing(symbol) && !"\"'".contains(symbol) => {}
                _ => {
                    let atom;
                    (atom, length) = atom_at(rest);
                    let is_quoted = atom.at != rest.at;
                    let text = || {
                        written[index + usize::from(is_quoted)..][..atom.len()]
                            .iter()
                            .collect()
                    };
                    match rest.symbols[length..].iter().find(|&&next| next != ' ') {
                        Some(':' | '=') => self.name(&atom.text()),
                        Some('(') if !is_quoted => {}
                        _ => self.value(atom, text, context, &mut items),
                    }
                }
            }
            index += length;
        }
        items
    }

    /// The puzzles still held, and an error if a bracket is open.
    pub fn finish(&mut self) -> Vec<Found> {
        let unclosed = self.frames.last().map(|frame| {
            frame.at.error(ParseErrorKind::Syntax(
                "this bracket is never closed".into(),
            ))
        });
        let held = self
            .frames
            .drain(..)
            .filter_map(|frame| frame.puzzle)
            .map(Ok);
        held.chain(unclosed.map(Err)).collect()
    }

    fn name(&mut self, key: &str) {
        self.key = Some(Role::of_name(key));
        if let Some(frame) = self.frames.last_mut() {
            frame.is_object = true;
        }
    }

    fn role(&mut self) -> Option<Role> {
        self.key
            .take()
            .flatten()
            .or(self.frames.last().and_then(|frame| frame.role))
    }

    fn open(&mut self, opener: char, at: Spot, items: &mut Vec<Item>) {
        if self.frames.len() == DEEPEST {
            if self.ignored == 0 {
                items.push(Item::Found(Err(at.error(ParseErrorKind::Syntax(
                    "the brackets are nested too deeply".into(),
                )))));
            }
            self.ignored += 1;
            return;
        }
        let (role, values, rows) = (self.role(), Vec::new(), Vec::new());
        self.frames.push(Frame {
            at,
            opener,
            role,
            values,
            rows,
            is_object: false,
            is_spoilt: false,
            puzzle: None,
            solution: None,
            title: None,
        });
    }

    fn value(
        &mut self,
        atom: Span<'_>,
        text: impl Fn() -> String,
        context: &Context,
        items: &mut Vec<Item>,
    ) {
        let (is_keyed, role) = (self.key.is_some(), self.role());
        let is_long = atom.len() > (context.area() / 2).max(2 * context.size())
            || (role == Some(Role::Puzzle) && is_keyed && !self.frames.is_empty());
        // A string within a string is not looked into, so this recurses only once.
        if is_long
            && !(context.is_field && opens_list(atom))
            && (role != Some(Role::Title) || !is_keyed)
        {
            let found = context
                .for_field()
                .one_puzzle(&text().replace("\\r", "").replace("\\n", "\n"), atom.at);
            let is_prose = 8 * atom.count(|symbol| !context.is_cell(symbol) && !is_spacing(symbol))
                > atom.len();
            if found.is_ok() || !is_prose || (is_keyed && role.is_some()) {
                self.deliver(found, role, items);
            }
            return;
        }
        let Some(frame) = self.frames.last_mut().filter(|_| self.ignored == 0) else {
            return;
        };
        if is_keyed {
            frame.title = frame
                .title
                .take()
                .or_else(|| (role == Some(Role::Title)).then(text));
        } else if let Some(word) = context.value(atom) {
            keep(&mut frame.values, word);
        } else if is_null(atom) {
            keep(
                &mut frame.values,
                Word {
                    at: atom.at,
                    meaning: Meaning::Blank('0'),
                },
            );
        } else if atom.count(|symbol| context.is_cell(symbol)) + 2 >= context.size().max(5) {
            let words = atom
                .words(is_spacing)
                .flat_map(|word| context.characters(word))
                .take(MOST_KEPT)
                .collect();
            keep(
                &mut frame.rows,
                Row {
                    words,
                    end: atom.end(),
                },
            );
        } else {
            let meaning = Meaning::Bad(ParseErrorKind::BadNumber(
                atom.text().chars().take(20).collect(),
            ));
            keep(
                &mut frame.values,
                Word {
                    at: atom.at,
                    meaning,
                },
            );
        }
    }

    fn close(&mut self, end: Spot, context: &Context, items: &mut Vec<Item>) {
        self.key = None;
        if self.ignored > 0 {
            self.ignored -= 1;
            return;
        }
        let Some(Frame {
            opener,
            role,
            mut values,
            rows,
            puzzle,
            solution,
            title,
            is_spoilt,
            ..
        }) = self.frames.pop()
        else {
            return;
        };
        match (puzzle, solution) {
            _ if is_spoilt => {}
            (Some(mut puzzle), solution) => {
                if let Some(solution) = solution {
                    puzzle.extras().solution = Some(solution.grid);
                }
                items.push(Item::Found(Ok(puzzle.titled(title.as_deref()))));
            }
            (None, solution) => items.extend(solution.map(|alone| Item::Found(Ok(alone)))),
        }

        let size = context.size();
        let good = |words: &[Word]| words.iter().filter(|word| !word.is_bad()).count();
        let parent = self
            .frames
            .last_mut()
            .filter(|parent| !parent.is_object || parent.opener == '(');
        if rows.iter().map(|row| good(&row.words)).sum::<usize>() > 2 * size {
            let stray = values.first().map(|word| {
                word.at
                    .error(ParseErrorKind::Syntax("this value is in no row".into()))
            });
            self.deliver(
                stray.map_or_else(|| context.grid_of(&rows), Err),
                role,
                items,
            );
        } else if good(&values) > 2 * size {
            self.deliver(context.assemble(&values, end), role, items);
        } else if let Some(parent) = parent {
            match values.len() {
                // Such as `np.int64(5)`.
                1 if opener == '(' => keep(&mut parent.values, values.remove(0)),
                1.. => keep(&mut parent.rows, Row { words: values, end }),
                0 => {}
            }
        } else if self.frames.is_empty() && 2 * good(&values) > size {
            items.push(Item::Row(Row { words: values, end }));
        }
    }

    /// Hands a puzzle to the object that it is a field of, or else gives it out.
    fn deliver(&mut self, found: Found, role: Option<Role>, items: &mut Vec<Item>) {
        let owner = self
            .frames
            .iter_mut()
            .rev()
            .find(|frame| frame.opener != '(');
        let given_out = match (owner.filter(|frame| frame.is_object), found) {
            (Some(object), Ok(record)) if role == Some(Role::Solution) => {
                object.solution.replace(record).map(Ok)
            }
            (Some(object), Ok(record)) => object.puzzle.replace(record).map(Ok),
            (Some(object), Err(error)) => {
                // The rest of a bad record must not pass for a puzzle.
                object.is_spoilt = true;
                Some(Err(error))
            }
            (None, Ok(record)) if role == Some(Role::Solution) => {
                Some(Ok(record.titled(Some("solution"))))
            }
            (None, found) => Some(found),
        };
        items.extend(given_out.map(Item::Found));
    }
}

fn keep<T>(list: &mut Vec<T>, item: T) {
    if list.len() < MOST_KEPT {
        list.push(item);
    }
}

/// The word or the inside of the string that some text starts with, and its length with any quotes.
fn atom_at(text: Span<'_>) -> (Span<'_>, usize) {
    let quote = text.symbols[0];
    if quote != '"' && quote != '\'' {
        let end = text
            .symbols
            .iter()
            .position(|&symbol| is_spacing(symbol) || "[]{}()".contains(symbol));
        return (
            text.part(0..end.unwrap_or(text.len())),
            end.unwrap_or(text.len()),
        );
    }
    let mut end = 1;
    while end < text.len() && text.symbols[end] != quote {
        end += 1 + usize::from(text.symbols[end] == '\\');
    }
    (text.part(1..end.min(text.len())), (end + 1).min(text.len()))
}
