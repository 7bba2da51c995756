//! The lazy iterator over deductions. Once it has ended, its outcome never changes.

use super::changes::Unseen;
use super::position::Position;
use super::technique::TechniqueSet;
use super::{Contradiction, Step, Technique};
use crate::sudoku::board::{Grid, LARGE, PencilMarks, SMALL};
use core::iter::FusedIterator;

/// The steps that solve a puzzle without a guess, in the order of [`Technique::ALL`].
///
/// It ends when the grid is full, when no technique applies, or at a contradiction.
/// [`finish`](Elimination::finish) says which.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Elimination {
    marks: PencilMarks,
    techniques: TechniqueSet,
    assumes_unique: bool,
    ending: Option<Ending>,
}

/// How elimination ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every cell is placed.
    Solved(Grid),
    /// No technique applies to these marks.
    Stuck(PencilMarks),
    /// The puzzle has no solution.
    Contradiction(Contradiction),
}

#[derive(Clone, Debug)]
enum Ending {
    Solved,
    Stuck,
    Contradiction(Contradiction),
}

impl Elimination {
    fn new(marks: PencilMarks) -> Elimination {
        let conflict = marks.placed().conflicts().into_iter().next();
        Elimination {
            marks,
            techniques: TechniqueSet::ALL,
            assumes_unique: false,
            ending: conflict.map(|found| Ending::Contradiction(Contradiction::Conflict(found))),
        }
    }

    /// Uses only these techniques. They are still tried in the order of [`Technique::ALL`], and
    /// those that rest on uniqueness still need [`assuming_unique`](Elimination::assuming_unique).
    pub fn with_techniques(mut self, techniques: &[Technique]) -> Elimination {
        self.techniques = TechniqueSet::of(techniques);
        self.revived()
    }

    /// Admits unique rectangles, unique loops and BUG, as [`Grid::grade`] and [`Grid::hint`] do.
    /// If the puzzle has several solutions, such a step can lose some or all of them.
    pub fn assuming_unique(mut self) -> Elimination {
        self.assumes_unique = true;
        self.revived()
    }

    fn revived(mut self) -> Elimination {
        self.ending
            .take_if(|ending| matches!(ending, Ending::Stuck));
        self
    }

    /// The pencil marks after the steps taken so far.
    pub fn marks(&self) -> &PencilMarks {
        &self.marks
    }

    /// Takes all the remaining steps.
    pub fn finish(mut self) -> Outcome {
        while self.next().is_some() {}
        match self.ending {
            Some(Ending::Solved) => Outcome::Solved(self.marks.grid()),
            Some(Ending::Contradiction(found)) => Outcome::Contradiction(found),
            Some(Ending::Stuck) | None => Outcome::Stuck(self.marks),
        }
    }

    fn deduce<const W: usize>(&self) -> Result<Step, Ending> {
        let mut position = Position::<W>::of_marks(&self.marks);
        if let Some(contradiction) = position.contradiction() {
            return Err(Ending::Contradiction(contradiction));
        }
        // Techniques respect peers, but a single can still miss a cage's sum.
        if !self.marks.rules().cages().is_empty()
            && let Some(conflict) = self.marks.placed().conflicts().pop()
        {
            return Err(Ending::Contradiction(Contradiction::Conflict(conflict)));
        }
        if position.open.is_empty() {
            return Err(Ending::Solved);
        }
        let allowed = match self.assumes_unique {
            true => self.techniques,
            false => self.techniques.without(TechniqueSet::UNIQUENESS),
        };
        position
            .next_step(allowed, &mut Unseen::new())
            .ok_or(Ending::Stuck)
    }
}

impl Iterator for Elimination {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.ending.is_some() {
            return None;
        }
        let found = match self.marks.rules().geometry().is_small() {
            true => self.deduce::<SMALL>(),
            false => self.deduce::<LARGE>(),
        };
        let step = found.map_err(|ending| self.ending = Some(ending)).ok()?;
        self.marks.apply(&step);
        Some(step)
    }
}

impl FusedIterator for Elimination {}

impl Grid {
    /// Solves as a player does, one explained step at a time, and never guesses.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Outcome, Technique};
    ///
    /// let puzzle: Grid =
    ///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// let mut steps = puzzle.solve_by_elimination().with_techniques(&[Technique::NakedSingle]);
    /// assert_eq!(steps.by_ref().count(), 50);
    /// assert_eq!(steps.finish(), Outcome::Solved(puzzle.solve()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_by_elimination(&self) -> Elimination {
        Elimination::new(self.into())
    }
}

impl PencilMarks {
    /// Like [`Grid::solve_by_elimination`], from these marks. Any candidate that a placed peer
    /// forbids is struck out first, without a step.
    pub fn solve_by_elimination(&self) -> Elimination {
        let mut marks = self.clone();
        marks.tidy();
        Elimination::new(marks)
    }
}
