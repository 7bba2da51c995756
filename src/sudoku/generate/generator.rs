//! The settings, and the loop that makes puzzles until one has the grade asked for.

use super::carve::Carver;
use super::fill::fill;
use super::goal::Wishes;
use super::oracle::Oracle;
use super::{GenerateError, Symmetry};
use crate::random::Stream;
use crate::sudoku::board::{Grid, Rules};
use crate::sudoku::logic::{Difficulty, Rating, Technique};
use core::ops::RangeInclusive;

/// Up to this size, a clue stays only if it is proven necessary.
const LARGEST_EXACT: u8 = 10;

/// Makes puzzles with exactly one solution. The same settings, seed and index give the same puzzle
/// on every platform and in every release.
///
/// ```
/// use puzzlery::sudoku::{Difficulty, Generator, Symmetry};
///
/// let daily = Generator::new(2024)
///     .with_symmetry(Symmetry::Rotational)
///     .with_difficulty(Difficulty::Hard);
/// let puzzle = daily.generate(359)?;
/// assert_eq!(puzzle.grade()?.difficulty(), Difficulty::Hard);
/// assert_eq!(daily.generate(359)?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A puzzle is *minimal*: no clue, or symmetric group of clues, can go. There are two exceptions.
/// Above 10x10, a clue also stays if a fixed amount of search cannot show that it may go. And
/// where minimal puzzles are too hard for the grade asked for, clues stay to keep it easy enough.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Generator {
    seed: u64,
    rules: Rules,
    symmetry: Symmetry,
    wishes: Wishes,
    work_limit: u64,
}

impl Generator {
    /// The work limit unless one is set: seconds, or a minute where chains are graded.
    pub const DEFAULT_WORK_LIMIT: u64 = 5_000_000;

    /// Minimal classic puzzles of any difficulty, with no symmetry.
    pub fn new(seed: u64) -> Generator {
        Generator {
            seed,
            rules: Rules::CLASSIC,
            symmetry: Symmetry::None,
            wishes: Wishes::default(),
            work_limit: Generator::DEFAULT_WORK_LIMIT,
        }
    }

    /// Sets the rules. Cages are kept as they are; only the clues are made.
    pub fn with_rules(self, rules: &Rules) -> Generator {
        Generator {
            rules: rules.clone(),
            ..self
        }
    }

    /// Sets the symmetry of the clues.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { symmetry, ..self }
    }

    /// Makes puzzles that logic finishes, with exactly this difficulty.
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Generator {
        self.wishes.difficulty = Some(difficulty);
        self
    }

    /// Makes puzzles that logic finishes, with a rating in this range.
    pub fn with_ratings(mut self, ratings: RangeInclusive<Rating>) -> Generator {
        self.wishes.ratings = Some(ratings);
        self
    }

    /// Makes puzzles for a lesson: they need this technique, and nothing harder. It is their
    /// [`Grade::hardest`](crate::sudoku::Grade::hardest).
    pub fn with_technique(mut self, technique: Technique) -> Generator {
        self.wishes.technique = Some(technique);
        self
    }

    /// Sets how soon [`generate`](Generator::generate) gives up. It never changes which puzzle an
    /// index has.
    ///
    /// An attempt at a classic puzzle counts 100, and slower rules count more. There is always one
    /// attempt. Apart from that, the solver may make this many guesses.
    pub fn with_work_limit(self, work_limit: u64) -> Generator {
        Generator { work_limit, ..self }
    }

    /// The puzzle at an index. Indices are independent, so threads or machines can share a range.
    ///
    /// # Errors
    ///
    /// If the settings cannot be met, or were not within the work limit.
    pub fn generate(&self, index: u64) -> Result<Grid, GenerateError> {
        let is_large = self.rules.size() > LARGEST_EXACT;
        let goal = self.wishes.goal(is_large)?;
        let (mut stream, mut oracle) =
            (Stream::new(self.seed, index), Oracle::new(self.work_limit));
        let mut orbits = self.symmetry.orbits(self.rules.size());
        let (cost, mut patience) = (attempt_cost(&self.rules), patience(&self.rules));
        let attempts = (self.work_limit / cost).max(1);
        for attempt in 0..attempts {
            let solution = fill(&self.rules, &mut stream, &mut oracle)?;
            stream.shuffle(&mut orbits);
            let carver = Carver {
                solution: &solution,
                oracle: (!is_large).then_some(&mut oracle),
                goal: goal.as_ref().filter(|_| attempt >= patience),
            };
            let puzzle = carver.carve(&orbits)?;
            let Some(goal) = &goal else { return Ok(puzzle) };
            match goal.grade(&puzzle, &solution) {
                Some(grade) if goal.is_met_by(grade) => return Ok(puzzle),
                Some(_) if attempt < patience => patience = u64::MAX,
                _ => {}
            }
        }
        Err(GenerateError::TooRare { attempts })
    }
}

/// What one attempt counts against the work limit.
fn attempt_cost(rules: &Rules) -> u64 {
    let square = (rules.area() as u64).pow(2);
    match rules.cages() {
        _ if rules.is_classic() => 100,
        [] => square / 2,
        _ => square * 4,
    }
}

/// If so many minimal puzzles in a row are too hard, carving starts to heed the goal.
fn patience(rules: &Rules) -> u64 {
    match rules.size() {
        _ if rules.is_classic() => 4096,
        size if size > LARGEST_EXACT => 0,
        _ if !rules.cages().is_empty() => 4,
        ..=8 => 512,
        _ => 64,
    }
}
