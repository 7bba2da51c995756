//! Rating a puzzle: the steps of elimination, without their evidence, and the hardest of them.

use super::position::Position;
use super::technique::TechniqueSet;
use super::{Rating, Technique};
use crate::sudoku::board::{Grid, LARGE, SMALL};
use crate::sudoku::search::SolveError;
use core::fmt;

/// The four bands of the rating scale. Prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    rating: Option<Rating>,
    hardest: Option<Technique>,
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
        self.solve()?;
        Ok(self.grade_with(TechniqueSet::ALL, Rating::from_tenths(u8::MAX)))
    }

    /// The grade of a proper puzzle by these techniques, which include both singles. It counts as
    /// stalled once a step is rated above `ceiling`.
    pub(crate) fn grade_with(&self, allowed: TechniqueSet, ceiling: Rating) -> Grade {
        let stalled = Grade {
            rating: None,
            hardest: None,
        };
        let grade = match self.rules().geometry().is_small() {
            true => Position::<SMALL>::of_grid(self).grade(allowed, ceiling),
            false => Position::<LARGE>::of_grid(self).grade(allowed, ceiling),
        };
        grade.unwrap_or(stalled)
    }
}

impl<const W: usize> Position<'_, W> {
    fn grade(mut self, allowed: TechniqueSet, ceiling: Rating) -> Option<Grade> {
        self.explains = false;
        let (mut rating, mut hardest) = (Rating::from_tenths(0), None);
        while !self.open.is_empty() {
            let step = self
                .next_step(allowed)
                .filter(|step| step.rating() <= ceiling)?;
            if step.rating() > rating {
                (rating, hardest) = (step.rating(), Some(step.technique()));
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
