//! What one open bracket holds, and the grid that this makes when it closes.

use crate::sudoku::text::error::{Spot, side_of};
use crate::sudoku::text::read::cells::{Meaning, NULL, Word, good};
use crate::sudoku::text::read::context::{Context, Found};
use crate::sudoku::text::read::names::Role;
use crate::sudoku::text::read::range;
use crate::sudoku::text::read::record::Record;
use crate::sudoku::text::read::row::Row;
use crate::sudoku::text::read::span::{Span, is_spacing};
use alloc::{string::String, vec::Vec};

pub const NULLS: [&str; 5] = ["None", "null", "nan", "NaN", "nil"];
/// A list keeps no more cells than this. It is far too long for a grid well before.
const MOST_KEPT: usize = 2048;
/// The most characters of a bad value that an error quotes.
const MOST_QUOTED: usize = 20;

#[derive(Debug)]
pub struct Frame {
    pub at: Spot,
    /// Round brackets may be a call, such as `array(…)`, which only wraps its argument.
    pub is_round: bool,
    /// What its key says it is, or else that of the list it is in.
    pub role: Option<Role>,
    pub values: Vec<Word>,
    pub rows: Vec<Row>,
    kept: usize,
    /// How many puzzles there had been before it opened.
    pub puzzles_before: usize,
    /// `None` until a key shows it to be an object.
    pub object: Option<Object>,
}

#[derive(Debug, Default)]
pub struct Object {
    pub title: Option<String>,
    /// By its first puzzle, a later list is known to hold the solutions.
    pub first_puzzle: Option<Record>,
    /// The last grid named as a solution, and how many there were.
    pub solution: Option<Found>,
    pub solutions: usize,
    /// Why a short field named as a puzzle is none. Beside a real one it is an id or the like.
    pub stand_in: Option<Found>,
}

impl Frame {
    pub fn new(opener: char, at: Spot, role: Option<Role>, puzzles_before: usize) -> Frame {
        Frame {
            at,
            is_round: opener == '(',
            role,
            values: Vec::new(),
            rows: Vec::new(),
            kept: 0,
            puzzles_before,
            object: None,
        }
    }

    /// Keeps a short word or string, as one cell or as a row of them.
    pub fn keep_atom(&mut self, atom: Span<'_>, context: &Context) {
        if let Some(value) = context.value(atom) {
            self.keep_value(value);
        } else if NULLS.contains(&&atom.text()[..]) {
            self.keep_value(Meaning::Blank(NULL).at(atom.at));
        } else if atom.count(|symbol| context.is_cell(symbol) || symbol.is_ascii_uppercase())
            >= context.fewest_in_row().min(4)
        {
            let words = if context.size() > 9 {
                context.spaced(atom)
            } else {
                atom.words(is_spacing)
                    .flat_map(|word| context.characters(word))
                    .collect()
            };
            self.keep_row(Row::new(words, atom.end()));
        } else {
            let quoted = atom.part(0..atom.len().min(MOST_QUOTED)).text();
            self.keep_value(Meaning::Junk(quoted.into()).at(atom.at));
        }
    }

    pub fn keep_value(&mut self, value: Word) {
        if self.kept < MOST_KEPT {
            self.values.push(value);
        }
        self.kept = self.kept.saturating_add(1);
    }

    pub fn keep_row(&mut self, row: Row) {
        let has_room = self.kept < MOST_KEPT;
        self.kept = self.kept.saturating_add(row.words.len().max(1));
        self.rows.extend(has_room.then_some(row));
    }

    /// The grid that its rows or values were meant to be, if they were.
    pub fn grid(&self, end: Spot, context: &Context) -> Option<Found> {
        let (size, count) = (context.size(), self.rows.len());
        // Capitals may be the digits of another alphabet, which the grid's error will name.
        let is_capital = |word: &Word| matches!(word.meaning, Meaning::Stray('A'..='Y'));
        let is_cells = |words: &[Word]| {
            2 * good(words) >= count
                || (count == size && words.iter().all(|word| !word.is_bad() || is_capital(word)))
        };
        let is_square = count >= 4
            && self
                .rows
                .iter()
                .all(|row| row.words.len() == count && is_cells(&row.words));
        let cells: usize = self.rows.iter().map(|row| good(&row.words)).sum();
        let is_long = |row: &Row| good(&row.words) >= context.fewest_in_row();
        let width = self.rows.first().map_or(0, |row| row.words.len());
        let is_whole_grid = |row: &Row| row.words.len() == width && good(&row.words) == width;
        if width != size
            && !is_square
            && side_of(width).is_some()
            && self.rows.iter().all(is_whole_grid)
        {
            return Some(Err(self.rows[0].start().error(context.wrong_length(width))));
        } else if is_square && count != size {
            return Some(Err(self.rows[0].start().error(context.other_size(count))));
        } else if is_square || (cells > 2 * size && self.rows.iter().any(is_long)) {
            return Some(match self.values.iter().find(|value| !value.is_bad()) {
                Some(value) => Err(value.at.syntax("this value is in no row")),
                None => range::grid(&self.rows, context),
            });
        }
        let (cells, count) = (good(&self.values), self.values.len());
        let is_meant = cells > 2 * size && 3 * cells > count;
        is_meant.then(|| context.assemble(&self.values, end))
    }
}
