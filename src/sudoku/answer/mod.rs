//! Judging a grid that a model or a person gives as a puzzle's solution.
//!
//! It is held against the givens and the rules, never against one solution. So any solution counts, and
//! nothing is searched.

mod rows;

use super::board::{Cell, Conflict, Digit, Grid};
use crate::interrupt::uninterrupted;
use crate::message::{Argument, Joint, Message, Say, displayed_as_said, message};
use crate::response::{Marker, final_answer};
use alloc::vec::Vec;
use rows::{Row, Rows};

/// The first fault in a response to a Sudoku. It has none of those listed before the one that it gets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerError {
    /// The response has no final answer, or that has no row of a grid.
    NoAnswer,
    /// The answer has too few rows or too many, or some row has the wrong number of cells.
    WrongShape {
        /// The size of the puzzle.
        size: u8,
        /// The number of cells in each row, as far as they were read.
        lengths: Vec<usize>,
    },
    /// Some cells are blank, or hold something that is no digit of the puzzle.
    #[non_exhaustive]
    Blanks {
        /// Those cells, in reading order. There is at least one.
        cells: Vec<Cell>,
    },
    /// A given has another digit in its place.
    GivenChanged {
        /// The first such cell.
        cell: Cell,
        /// Its digit in the puzzle.
        given: Digit,
        /// Its digit in the answer.
        found: Digit,
    },
    /// The digits break a rule.
    BrokenRule(Conflict),
    /// As `WrongShape`, on a board that is not one square.
    WrongRows {
        /// The number of cells in each row of the board.
        expected: Vec<usize>,
        /// The number in each row of the answer.
        lengths: Vec<usize>,
    },
}

impl core::error::Error for AnswerError {}

impl Say for AnswerError {
    fn message(&self) -> Message {
        match self {
            AnswerError::NoAnswer => message!(
                "answer-no-grid",
                "found no final answer: no <answer>, {boxed} or Answer: line has a grid, and the text does not end in one",
                boxed = Argument::text("\\boxed{}")
            ),
            AnswerError::WrongShape { size, lengths } => message!(
                "answer-shape",
                "expected {size} rows of {size} cells, but the rows have [{lengths}]",
                size = *size,
                lengths = Joint::Commas.of(lengths.iter().copied())
            ),
            AnswerError::WrongRows { expected, lengths } => message!(
                "answer-rows",
                "expected rows of [{expected}] cells, but they have [{lengths}]",
                expected = Joint::Commas.of(expected.iter().copied()),
                lengths = Joint::Commas.of(lengths.iter().copied())
            ),
            AnswerError::Blanks { cells } => message!(
                "answer-blanks",
                "no digit of this puzzle is in {count} of the cells, starting with {cell}",
                count = cells.len(),
                cell = cells[0]
            ),
            &AnswerError::GivenChanged { cell, given, found } => message!(
                "answer-given-changed",
                "{cell} was given as {given}, but holds {found}",
                cell,
                given,
                found
            ),
            AnswerError::BrokenRule(conflict) => conflict.message(),
        }
    }
}

displayed_as_said!(AnswerError);

impl Grid {
    /// Finds the final answer in a longer text, such as a model's response, and judges it as a solution
    /// of this puzzle. Any solution counts, under any rules.
    ///
    /// The answer is the last of `<answer>…</answer>`, `\boxed{…}` and a label such as `Answer:`. Failing
    /// those, it is a grid that ends the text, but for a few remarks. No earlier answer counts, even if it is right, and nor does
    /// anything within or before a `<think>` block. [The guide](crate::guide::training) lists the ways
    /// in which the grid may be written.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Rules};
    ///
    /// let puzzle = Grid::parse(&Rules::boxes(2, 2)?, "1... ..2. .3.. ...4")?;
    /// let solved = puzzle.check_response("Easy!\n<answer>1 2 4 3\n3 4 2 1\n4 3 1 2\n2 1 3 4</answer>")?;
    /// assert!(solved.is_solved());
    ///
    /// let fault = puzzle.check_response("Answer: [[1,2,4,3], [3,4,2,1], [4,3,1,2], [2,1,4,4]]").unwrap_err();
    /// assert_eq!(fault.to_string(), "4 repeats in box 4: r4c3 r4c4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first fault, in the order of [`AnswerError`]'s variants.
    pub fn check_response(&self, response: &str) -> Result<Grid, AnswerError> {
        let (rules, size) = (self.rules(), self.rules().size());
        let form = Rows {
            size,
            canvas: rules.canvas(),
        };
        let (marker, answer) = final_answer(response, &form);
        let mut rows = form.read(answer);
        if !rules.is_square() {
            form.drop_holes(&mut rows);
        }
        if rows.is_empty()
            || marker == Marker::None && rows.len() == 1 && rows[0].len() < size.into()
        {
            return Err(AnswerError::NoAnswer);
        } else if !form.are_whole(&rows) {
            let lengths = rows.iter().map(Row::len).collect();
            return Err(match rules.is_square() {
                true => AnswerError::WrongShape { size, lengths },
                false => AnswerError::WrongRows {
                    expected: form.lengths().map(|own| own.0).collect(),
                    lengths,
                },
            });
        }
        let entries = rows.iter().flatten().copied();
        let blanks = rules
            .cells()
            .zip(entries.clone())
            .filter(|(_, entry)| entry.is_none());
        let cells = Vec::from_iter(blanks.map(|(cell, _)| cell));
        if !cells.is_empty() {
            return Err(AnswerError::Blanks { cells });
        }
        let mut filled = self.clone();
        for ((cell, value), found) in rules.cells().zip(filled.cells_mut()).zip(entries.flatten()) {
            match Digit::new(*value) {
                Some(given) if given != found => {
                    return Err(AnswerError::GivenChanged { cell, given, found });
                }
                _ => *value = found.get(),
            }
        }
        match uninterrupted(|stop| filled.first_conflict(stop)) {
            Some(conflict) => Err(AnswerError::BrokenRule(conflict)),
            None => Ok(filled),
        }
    }
}
