//! Positions in which one technique is the next thing to find.

use super::deep::deep_puzzle;
use super::goal::Goal;
use super::{GenerateError, Generator, Obstacle};
use crate::interrupt::Stop;
use crate::sudoku::board::{Candidate, Grid, PencilMarks};
use crate::sudoku::logic::{Level, Step, Strategy, Technique};

/// An attempt ends at the technique, so it costs less than grading. And a hidden quad takes thousands.
const EXTRA_ATTEMPTS: u64 = 4;

/// A position for a lesson. Made by [`Generator::practice`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Practice {
    puzzle: Grid,
    marks: PencilMarks,
    step: Step,
}

impl Practice {
    /// The puzzle, which has one solution.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The digits and notes so far. They hold no mistake.
    pub fn marks(&self) -> &PencilMarks {
        &self.marks
    }

    /// The step to find.
    pub fn step(&self) -> &Step {
        &self.step
    }
}

impl Generator {
    /// A position in which a technique is the next thing to find: nothing applies that
    /// [`Strategy::player`] tries before it. For a technique that
    /// the strategy lacks, nothing of a lower level applies.
    ///
    /// The puzzle meets the other settings, and may need harder steps elsewhere. The notes may
    /// already lack wrong candidates that only such steps remove.
    ///
    /// Puzzles that need dynamic chains plus are too rare to be made on demand. Where no other setting
    /// forbids it, those are random equivalents of 20 that the crate keeps.
    ///
    /// ```
    /// use puzzlery::sudoku::{Generator, Hint, Technique};
    ///
    /// let practice = Generator::new(1).practice(Technique::WWing, 0)?;
    /// assert_eq!(practice.step().technique(), Technique::WWing);
    /// assert_eq!(practice.puzzle().hint(practice.marks())?, Hint::Step(practice.step().clone()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`generate`](Generator::generate).
    pub fn practice(&self, technique: Technique, index: u64) -> Result<Practice, GenerateError> {
        self.practice_or_stop(technique, index, &Stop::never())
    }

    /// Like [`practice`](Generator::practice), but gives up once `stop` returns `true`.
    ///
    /// # Errors
    ///
    /// As for [`generate_until`](Generator::generate_until).
    pub fn practice_until(
        &self,
        technique: Technique,
        index: u64,
        stop: impl FnMut() -> bool,
    ) -> Result<Practice, GenerateError> {
        Stop::when(stop, |stop| self.practice_or_stop(technique, index, stop))
    }

    fn practice_or_stop(
        &self,
        technique: Technique,
        index: u64,
        stop: &Stop<'_>,
    ) -> Result<Practice, GenerateError> {
        let (settings, mut stream) = (&self.0, self.0.stream(index, Some(technique)));
        let highest = settings.level.map(|level| level.max(Level::Easy));
        if !settings.may_need(technique) || highest.is_some_and(|level| level < technique.level()) {
            return Err(Obstacle::Technique(technique).into());
        }
        let attempts = settings.attempts().saturating_mul(EXTRA_ATTEMPTS);
        let is_deep = settings.technique.is_none() && settings.needs_deep_puzzle(technique);
        // Left to themselves, random clues seldom need the technique's level.
        let is_free =
            highest.is_none() && Goal::of(settings)?.is_none() && settings.clues.is_none();
        let generator = match is_free && settings.adds_clues() {
            true => self.clone().with_level(technique.level()),
            false => self.clone(),
        };
        let player = Strategy::player_of(settings.edition);
        let mut work_left = settings.work_limit.saturating_mul(EXTRA_ATTEMPTS);
        for attempt in 1..=attempts {
            let puzzle = self.in_split(&mut work_left, stop, &mut |work_left| match is_deep {
                true => Ok(deep_puzzle(&mut stream)),
                false => generator.make(&mut stream, work_left, stop),
            })?;
            let solution = puzzle
                .solve_or_stop(stop)
                .map_err(|_| GenerateError::Interrupted)?;
            let strike = &mut |wrong: &[Candidate]| stream.pick(wrong).copied();
            if let Some((marks, step)) =
                puzzle.turn_of(technique, &player, &solution, strike, stop)?
            {
                return Ok(Practice {
                    puzzle,
                    marks,
                    step,
                });
            } else if work_left == 0 {
                return Err(GenerateError::TooRare { attempts: attempt });
            }
        }
        Err(GenerateError::TooRare { attempts })
    }
}
