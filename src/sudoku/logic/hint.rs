//! Help for a player: first what is wrong, then what to do next. A mistake names only its cell,
//! so that it does not give the right digit away.

use super::tutor::Tutor;
use super::{Step, Strategy};
use crate::display::displayed_as;
use crate::interrupt::{Interrupted, Stop};
use crate::message::{Message, Say, displayed_as_said, message};
use crate::sudoku::board::{Cell, Digit, Grid, PencilMarks};
use crate::sudoku::search::SolveError;
use alloc::vec::Vec;

/// Something in a player's progress that rules out the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mistake {
    /// The digit entered here is not the solution's.
    WrongDigit(Cell),
    /// The solution's digit is struck from the notes here.
    MissingCandidate(Cell),
}

impl Say for Mistake {
    fn message(&self) -> Message {
        match self {
            Mistake::WrongDigit(cell) => {
                message!("wrong-digit", "The digit in {cell} is wrong.", cell)
            }
            Mistake::MissingCandidate(cell) => {
                message!(
                    "missing-candidate",
                    "The notes in {cell} lack the right digit.",
                    cell
                )
            }
        }
    }
}

/// What to tell a player. Made by [`Grid::hint`], and prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Hint {
    /// The first of [`Grid::mistakes`].
    Mistake(Mistake),
    /// The next deduction.
    Step(Step),
    /// Nothing is left to do.
    Solved,
    /// All is right so far, but no technique applies.
    Stuck,
}

impl Say for Hint {
    fn message(&self) -> Message {
        match self {
            Hint::Mistake(mistake) => mistake.message(),
            Hint::Step(step) => step.message(),
            Hint::Solved => message!("solved", "The puzzle is solved."),
            Hint::Stuck => message!("stuck", "All is right so far, but no technique applies."),
        }
    }
}

displayed_as_said!(Mistake, Hint);

/// Why a player's progress cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintError {
    /// The puzzle has no solution or several, or a [`Solver`](crate::sudoku::Solver) was stopped.
    Puzzle(SolveError),
    /// The progress is played under other rules than the puzzle.
    DifferentRules,
    /// The progress lacks one of the puzzle's givens, so it belongs to another puzzle.
    MissingGiven(Cell),
}

impl core::error::Error for HintError {}

displayed_as! { HintError:
    Self::Puzzle(error) => ("{error}"),
    Self::DifferentRules => ("the progress has other rules than the puzzle"),
    Self::MissingGiven(cell) => ("the progress lacks the puzzle's given in {cell}"),
}

impl From<SolveError> for HintError {
    fn from(error: SolveError) -> HintError {
        HintError::Puzzle(error)
    }
}

impl From<Interrupted> for HintError {
    fn from(interrupted: Interrupted) -> HintError {
        HintError::Puzzle(interrupted.into())
    }
}

impl Grid {
    /// Every wrong entry in a player's progress on this puzzle, then every cell whose notes lack
    /// the right digit, each in reading order.
    ///
    /// A candidate that a wrong entry forbids is not reported as missing. That would blame the
    /// player twice, and give the digit away.
    ///
    /// ```
    /// use puzzlery::sudoku::{Cell, Digit, Grid, Mistake};
    ///
    /// let puzzle: Grid =
    ///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// let (mut board, cell) = (puzzle.clone(), Cell::new(0, 1));
    /// board.set(cell, Digit::new(8))?;
    /// assert!(board.conflicts().is_empty());
    /// assert_eq!(puzzle.mistakes(&(&board).into())?, [Mistake::WrongDigit(cell)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the puzzle is not proper, or the progress is not on this puzzle.
    pub fn mistakes(&self, progress: &PencilMarks) -> Result<Vec<Mistake>, HintError> {
        Ok(self.judge(progress, &Stop::never())?.0)
    }

    /// The mistakes, and the solution.
    pub(crate) fn judge(
        &self,
        progress: &PencilMarks,
        stop: &Stop<'_>,
    ) -> Result<(Vec<Mistake>, Grid), HintError> {
        let (rules, board) = (self.rules(), progress.placed());
        if rules != progress.rules() {
            return Err(HintError::DifferentRules);
        }
        let is_lost = |&cell: &Cell| {
            self.get(cell)
                .is_some_and(|given| board.get(cell) != Some(given))
        };
        if let Some(cell) = rules.cells().find(is_lost) {
            return Err(HintError::MissingGiven(cell));
        }
        let solution = self.solve_or_stop(stop)?;
        let is_forbidden =
            |cell, digit: Digit| rules.peers(cell).any(|peer| board.get(peer) == Some(digit));
        let (mut wrong, mut missing) = (Vec::new(), Vec::new());
        for (cell, digit) in rules
            .cells()
            .filter_map(|cell| Some((cell, solution.get(cell)?)))
        {
            match board.get(cell) {
                _ if progress.candidates(cell).contains(digit) => {}
                Some(_) => wrong.push(Mistake::WrongDigit(cell)),
                None if is_forbidden(cell, digit) => {}
                None => missing.push(Mistake::MissingCandidate(cell)),
            }
        }
        wrong.append(&mut missing);
        Ok((wrong, solution))
    }

    /// The first mistake in a player's progress on this puzzle, or else the next step from there
    /// by [`Strategy::player`]. The step is never above the puzzle's [`level`](Grid::level), where
    /// `Beginner` counts as `Easy`. On a classic grid nested chains come last, so there is always one.
    ///
    /// A step removes only candidates that are still in the notes. It takes for granted that a
    /// placed digit is struck from its peers, whether or not the player has done so. For a player
    /// whose notes are missing or partial, ask [`Solver::next_digit`](crate::sudoku::Solver::next_digit).
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Hint, PencilMarks};
    ///
    /// let puzzle: Grid =
    ///     "000000208920004000000208071036000000000709000000000640860401000000900027209000000"
    ///         .parse()?;
    /// let mut progress = PencilMarks::from(&puzzle);
    /// while let Hint::Step(step) = puzzle.hint(&progress)? {
    ///     progress.apply(&step);
    /// }
    /// assert_eq!(puzzle.hint(&progress)?, Hint::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`mistakes`](Grid::mistakes).
    pub fn hint(&self, progress: &PencilMarks) -> Result<Hint, HintError> {
        self.hint_by(None, progress, &Stop::never())
    }

    pub(crate) fn hint_by(
        &self,
        strategy: Option<&Strategy>,
        progress: &PencilMarks,
        stop: &Stop<'_>,
    ) -> Result<Hint, HintError> {
        let (mistakes, solution) = self.judge(progress, stop)?;
        if let Some(&mistake) = mistakes.first() {
            return Ok(Hint::Mistake(mistake));
        } else if *progress.placed() == solution {
            return Ok(Hint::Solved);
        }
        let step = Tutor::new(self, &solution, strategy, progress).next(stop)?;
        Ok(step.map_or(Hint::Stuck, Hint::Step))
    }
}
