//! What a player can do, and what is refused.

use super::Game;
use super::sheet::Changes;
use crate::message::{Message, Say, displayed_as_said, message};
use crate::sudoku::board::{Candidate, Cell, Digit};
use crate::sudoku::logic::Step;
use alloc::vec::Vec;

/// One thing that a player does in a [`Game`], and that one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Enters a digit, in place of any other, and strikes it from the notes of the cells that see it.
    Place(Candidate),
    /// Takes out a cell's digit, and gives back the notes that it struck. In a cell with no digit, it
    /// clears the notes.
    Erase(Cell),
    /// Writes a note, or rubs it out.
    ToggleNote(Candidate),
    /// Writes every candidate in every open cell: the digits that its peers allow, and that each cage
    /// and clue allows by itself. What a followed hint removed stays out.
    FillNotes,
    /// Carries out a hint. Where it removes a candidate from a cell with no notes, or with filled ones that
    /// lack the right digit, it writes the others.
    Follow(Step),
}

/// Why a [`Move`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveError {
    /// The grid has no such cell.
    OffGrid(Cell),
    /// The grid has no such digit.
    NoSuchDigit(Digit),
    /// The cell holds a given.
    Given(Cell),
    /// The cell holds a digit, and so takes no note.
    Filled(Cell),
    /// The step is untrue of this puzzle.
    WrongStep,
}

impl core::error::Error for MoveError {}

impl Say for MoveError {
    fn message(&self) -> Message {
        match *self {
            MoveError::OffGrid(cell) => message!("move-off-grid", "{cell} is off the grid", cell),
            MoveError::NoSuchDigit(digit) => {
                message!("move-no-digit", "this puzzle has no digit {digit}", digit)
            }
            MoveError::Given(cell) => {
                message!("move-given", "{cell} is given, and cannot be changed", cell)
            }
            MoveError::Filled(cell) => message!(
                "move-filled",
                "{cell} has a digit, and takes no notes",
                cell
            ),
            MoveError::WrongStep => {
                message!("move-wrong-step", "that step belongs to another puzzle")
            }
        }
    }
}

displayed_as_said!(MoveError);

/// A move as the history keeps it: what is done, without the reason.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::sudoku) enum Edit {
    Place(Candidate),
    Erase(Cell),
    Note(Candidate),
    Unnote(Candidate),
    FillNotes,
    /// The effects of a step, which are true.
    Deduce(Candidate),
    Eliminate(Vec<Candidate>),
}

impl Game {
    pub(super) fn edit_for(&self, play: Move) -> Edit {
        match play {
            Move::Place(entry) => Edit::Place(entry),
            Move::Erase(cell) => Edit::Erase(cell),
            Move::ToggleNote(note) if self.notes(note.cell).contains(note.digit) => {
                Edit::Unnote(note)
            }
            Move::ToggleNote(note) => Edit::Note(note),
            Move::FillNotes => Edit::FillNotes,
            Move::Follow(step) => match step.placement() {
                Some(placement) => Edit::Deduce(placement),
                None => Edit::Eliminate(step.eliminations().into()),
            },
        }
    }

    /// Changes the sheet, and gives what would change it back.
    pub(super) fn make(&mut self, edit: &Edit) -> Result<Changes, MoveError> {
        self.check(edit)?;
        let before = self.sheet.clone();
        match *edit {
            Edit::Place(entry) | Edit::Deduce(entry) => self.sheet.place(entry),
            Edit::Erase(cell) => self.sheet.erase(cell),
            Edit::Note(note) => self.sheet.note(note),
            Edit::Unnote(note) => self.sheet.unnote(note),
            Edit::FillNotes => self.sheet.fill_notes(),
            Edit::Eliminate(ref lost) => self.sheet.eliminate(lost, &self.solution),
        }
        Ok(self.sheet.way_back_to(&before))
    }

    fn check(&self, edit: &Edit) -> Result<(), MoveError> {
        let is_right = |own: &Candidate| self.solution.get(own.cell) == Some(own.digit);
        match *edit {
            Edit::Place(entry) => self.check_candidate(entry),
            Edit::Erase(cell) => self.check_cell(cell),
            Edit::Note(note) | Edit::Unnote(note) => {
                self.check_candidate(note)?;
                match self.board().get(note.cell) {
                    Some(_) => Err(MoveError::Filled(note.cell)),
                    None => Ok(()),
                }
            }
            Edit::FillNotes => Ok(()),
            Edit::Deduce(entry) if is_right(&entry) => self.check_candidate(entry),
            Edit::Eliminate(ref lost) if !lost.iter().any(is_right) => {
                lost.iter().try_for_each(|&own| self.check_candidate(own))
            }
            Edit::Deduce(_) | Edit::Eliminate(_) => Err(MoveError::WrongStep),
        }
    }

    fn check_candidate(&self, Candidate { cell, digit }: Candidate) -> Result<(), MoveError> {
        self.check_cell(cell)?;
        match self.puzzle.rules().digits().contains(digit) {
            true => Ok(()),
            false => Err(MoveError::NoSuchDigit(digit)),
        }
    }

    fn check_cell(&self, cell: Cell) -> Result<(), MoveError> {
        match (self.puzzle.rules().index_of(cell), self.puzzle.get(cell)) {
            (None, _) => Err(MoveError::OffGrid(cell)),
            (_, Some(_)) => Err(MoveError::Given(cell)),
            _ => Ok(()),
        }
    }
}
