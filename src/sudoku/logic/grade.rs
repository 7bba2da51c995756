//! Rating a puzzle: the steps of elimination, without their evidence, and the hardest of them.

use super::changes::Unseen;
use super::position::Position;
use super::technique::TechniqueSet;
use super::{Rating, Technique};
use crate::sudoku::board::{Grid, LARGE, SMALL};
use crate::sudoku::search::SolveError;
use core::fmt;

/// The four bands of the rating scale. Prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    /// Below 1.5: hidden singles in boxes.
    Easy,
    /// Below 2.5: all singles, and direct patterns.
    Medium,
    /// Below 5.0: intersections, sets, fish, small wings and rectangles.
    Hard,
    /// The rest, and puzzles that logic does not finish.
    Diabolical,
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Difficulty {
        match rating.tenths() {
            ..15 => Difficulty::Easy,
            15..25 => Difficulty::Medium,
            25..50 => Difficulty::Hard,
            50.. => Difficulty::Diabolical,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Diabolical => "diabolical",
        })
    }
}

/// How hard a puzzle is. Made by [`Grid::grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    pub(crate) rating: Option<Rating>,
    pub(crate) hardest: Option<Technique>,
}

impl Grade {
    /// The rating of the hardest step: 0.0 for a full grid, and `None` where logic stalls.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The technique of the first step with that rating. `None` for a full grid, and where logic
    /// stalls.
    pub fn hardest(&self) -> Option<Technique> {
        self.hardest
    }

    /// The band that the rating falls in.
    pub fn difficulty(&self) -> Difficulty {
        self.rating.map_or(Difficulty::Diabolical, Difficulty::from)
    }
}

impl Grid {
    /// Rates a proper puzzle by its hardest step, on the scale of Sudoku Explainer. The steps are
    /// those of [`solve_by_elimination`](Grid::solve_by_elimination), assuming uniqueness.
    ///
    /// The scale is for classic grids. Under other rules a rating is only a guide, and a large
    /// grid that needs dynamic chains can take minutes.
    ///
    /// ```
    /// use puzzlery::sudoku::{Difficulty, Grid};
    ///
    /// let puzzle: Grid =
    ///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// let grade = puzzle.grade()?;
    /// assert_eq!(grade.difficulty(), Difficulty::Easy);
    /// assert_eq!(grade.rating().unwrap().to_string(), "1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the puzzle has no solution, or several.
    pub fn grade(&self) -> Result<Grade, SolveError> {
        Ok(self.grade_with(
            &self.solve()?,
            TechniqueSet::ALL,
            Rating::from_tenths(u8::MAX),
        ))
    }

    /// The grade of a proper puzzle by these techniques, which include all up to the hidden triple. It counts as
    /// stalled once a step is rated above `ceiling`.
    pub(crate) fn grade_with(
        &self,
        solution: &Grid,
        allowed: TechniqueSet,
        ceiling: Rating,
    ) -> Grade {
        let stalled = Grade {
            rating: None,
            hardest: None,
        };
        let grade = match self.rules().geometry().is_small() {
            true => Position::<SMALL>::of_grid(self).grade(solution, allowed, ceiling),
            false => Position::<LARGE>::of_grid(self).grade(solution, allowed, ceiling),
        };
        grade.unwrap_or(stalled)
    }
}

/// Techniques that need no search of their own once a puzzle has reached some rating: singles are
/// then placed in bulk, and a direct step follows from steps that are no harder. None of these
/// spoils another, so the position at which they all stall stays the same.
const REDUNDANT: [(u8, Technique); 6] = [
    (15, Technique::HiddenSingle),
    (23, Technique::NakedSingle),
    (26, Technique::DirectPointing),
    (28, Technique::DirectClaiming),
    (34, Technique::DirectHiddenPair),
    (40, Technique::DirectHiddenTriple),
];

impl<'a, const W: usize> Position<'a, W> {
    fn grade(
        mut self,
        solution: &'a Grid,
        mut allowed: TechniqueSet,
        ceiling: Rating,
    ) -> Option<Grade> {
        (self.solution, self.explains) = (Some(solution.cells()), false);
        let (mut rating, mut hardest, mut unseen) = (Rating::from_tenths(0), None, Unseen::new());
        while !self.open.is_empty() {
            let step = self
                .next_step(allowed, &mut unseen)
                .filter(|step| step.rating() <= ceiling)?;
            if step.rating() > rating {
                (rating, hardest) = (step.rating(), Some(step.technique()));
                for &(_, technique) in REDUNDANT
                    .iter()
                    .filter(|&&(from, _)| from <= rating.tenths())
                {
                    allowed = allowed.without(TechniqueSet::of(&[technique]));
                }
            }
            self.apply(&step);
            self.place_singles(rating);
        }
        Some(Grade {
            rating: Some(rating),
            hardest,
        })
    }
}
