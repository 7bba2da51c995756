//! The lazy iterator over deductions. Once it has ended, its outcome never changes.

use super::reasoner::Reasoner;
use super::scan::Purpose;
use super::working_grid::WorkingGrid;
use super::{Contradiction, Step, Strategy, Technique};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::sudoku::board::{Grid, LARGE, PencilMarks, SMALL};
use alloc::boxed::Box;
use core::iter::FusedIterator;

/// The steps that solve a puzzle without a guess. By default they are those of [`Strategy::player`].
/// On a classic puzzle with one solution they go on to nested chains, and so are never stuck.
///
/// It ends when the grid is full, when no technique applies, or at a contradiction.
/// [`finish`](Elimination::finish) says which.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Elimination {
    marks: PencilMarks,
    /// `None` for the default, which depends on the puzzle.
    strategy: Option<Strategy>,
    assumes_unique: bool,
    /// The one solution of the placed digits, if it is known.
    solution: Option<Grid>,
    /// Built from the fields above at the first step, and then kept level with the marks.
    reasoner: Option<AnyReasoner>,
    /// Whether the digits given at the start have yet to be searched for a conflict.
    is_unchecked: bool,
    ending: Option<Ending>,
}

#[derive(Clone, Debug)]
enum AnyReasoner {
    Small(Box<Reasoner<SMALL>>),
    Large(Box<Reasoner<LARGE>>),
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
        Elimination {
            marks,
            strategy: None,
            reasoner: None,
            assumes_unique: false,
            solution: None,
            is_unchecked: true,
            ending: None,
        }
    }

    /// Follows a strategy from the next step on. Its techniques that rest on uniqueness still need
    /// [`assuming_unique`](Elimination::assuming_unique).
    pub fn with_strategy(mut self, strategy: &Strategy) -> Elimination {
        self.strategy = Some(strategy.clone());
        self.revived()
    }

    /// Admits rectangles, unique loops and BUG, as [`Grid::grade`] and [`Grid::hint`] do.
    /// If the puzzle has several solutions, such a step can lose some or all of them.
    pub fn assuming_unique(mut self) -> Elimination {
        self.assumes_unique = true;
        self.revived()
    }

    /// For a proper puzzle. The steps are the same as with `assuming_unique`, and come sooner.
    pub(super) fn knowing(mut self, solution: Grid) -> Elimination {
        self.solution = Some(solution);
        self.assuming_unique()
    }

    /// The strategy that was set, or else the player's. Nested chains follow only where they are sure to
    /// find a step, since they can take hours to find none.
    fn strategy(&mut self) -> Strategy {
        if let Some(strategy) = &self.strategy {
            return strategy.clone();
        }
        let (marks, is_classic) = (&self.marks, self.marks.rules().is_classic());
        if is_classic && self.solution.is_none() {
            let is_allowed = |solution: &Grid| {
                let mut sets = solution.to_sets().into_iter().zip(marks.sets());
                sets.all(|(digit, &set)| (digit - set).is_empty())
            };
            self.solution = marks.placed().solve().ok().filter(is_allowed);
        }
        match is_classic && self.solution.is_some() {
            true => Strategy::player().then(Technique::NestedChains),
            false => Strategy::player(),
        }
    }

    fn new_reasoner(&mut self, stop: &Stop<'_>) -> Result<AnyReasoner, Interrupted> {
        let (strategy, marks) = (&self.strategy(), &self.marks);
        let is_admitted =
            &|own: Technique| self.assumes_unique || !own.family().rests_on_uniqueness();
        Ok(match marks.rules().geometry().is_small() {
            true => AnyReasoner::Small(
                Reasoner::new(WorkingGrid::of_marks(marks, stop)?, strategy, is_admitted).into(),
            ),
            false => AnyReasoner::Large(
                Reasoner::new(WorkingGrid::of_marks(marks, stop)?, strategy, is_admitted).into(),
            ),
        })
    }

    /// Other techniques may find a step where these were stuck.
    fn revived(mut self) -> Elimination {
        self.reasoner = None;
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

    /// Like `next`, but gives up once `stop` returns `true`. It can then be called again, and the
    /// steps are the same as if it had never been stopped.
    ///
    /// The technique or the check for conflicts that was cut short starts over, so a limit that is
    /// too short for it never gets past it.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Rules};
    /// use std::time::{Duration, Instant};
    ///
    /// let mut steps = Grid::empty(&Rules::boxes(5, 5)?).solve_by_elimination();
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// match steps.next_until(|| Instant::now() >= deadline) {
    ///     Ok(Some(step)) => println!("{step}"),
    ///     Ok(None) => println!("there is no step"),
    ///     Err(_) => println!("out of time"),
    /// }
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn next_until(&mut self, stop: impl FnMut() -> bool) -> Result<Option<Step>, Interrupted> {
        Stop::when(stop, |stop| self.next_or_stop(stop))
    }

    pub(super) fn next_or_stop(&mut self, stop: &Stop<'_>) -> Result<Option<Step>, Interrupted> {
        self.next_for(Purpose::Explaining, stop)
    }

    pub(super) fn next_for(
        &mut self,
        purpose: Purpose<'_>,
        stop: &Stop<'_>,
    ) -> Result<Option<Step>, Interrupted> {
        if self.is_unchecked {
            let conflict = self.marks.placed().first_conflict(stop)?;
            self.ending =
                conflict.map(|found| Ending::Contradiction(Contradiction::Conflict(found)));
            self.is_unchecked = false;
        }
        if self.ending.is_some() {
            return Ok(None);
        }
        let reasoner = self
            .reasoner
            .take()
            .map_or_else(|| self.new_reasoner(stop), Ok)?;
        let reasoner = self.reasoner.insert(reasoner);
        let (marks, solution) = (&mut self.marks, self.solution.as_ref().map(Grid::cells));
        let taken = match reasoner {
            AnyReasoner::Small(reasoner) => take_step(reasoner, marks, purpose, solution, stop)?,
            AnyReasoner::Large(reasoner) => take_step(reasoner, marks, purpose, solution, stop)?,
        };
        Ok(taken.map_err(|ending| self.ending = Some(ending)).ok())
    }
}

/// Finds a step and carries it out, or says why there is none.
fn take_step<const W: usize>(
    reasoner: &mut Reasoner<W>,
    marks: &mut PencilMarks,
    purpose: Purpose<'_>,
    solution: Option<&[u8]>,
    stop: &Stop<'_>,
) -> Result<Result<Step, Ending>, Interrupted> {
    if let Some(ending) = ending(&reasoner.working, marks.placed(), stop)? {
        return Ok(Err(ending));
    }
    let step = reasoner.next_step(purpose, solution, stop)?;
    if let Some(step) = &step {
        reasoner.working.apply(step);
        marks.apply(step);
    }
    Ok(step.ok_or(Ending::Stuck))
}

/// The ending that the latest changes have brought about, if any.
fn ending<const W: usize>(
    working: &WorkingGrid<W>,
    placed: &Grid,
    stop: &Stop<'_>,
) -> Result<Option<Ending>, Interrupted> {
    // Techniques respect peers, but a digit that they place can still break a cage or a constraint.
    let may_break_clue =
        working.geometry.has_clues() && !working.changes.cells.is_within(working.open);
    let contradiction = match working.contradiction() {
        None if may_break_clue => placed.first_conflict(stop)?.map(Contradiction::Conflict),
        found => found,
    };
    Ok(match contradiction {
        Some(contradiction) => Some(Ending::Contradiction(contradiction)),
        None => working.open.is_empty().then_some(Ending::Solved),
    })
}

impl Iterator for Elimination {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        uninterrupted(|stop| self.next_or_stop(stop))
    }
}

impl FusedIterator for Elimination {}

impl Grid {
    /// Solves as a player does, one explained step at a time, and never guesses.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Outcome};
    ///
    /// let puzzle: Grid =
    ///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
    ///         .parse()?;
    /// let mut steps = puzzle.solve_by_elimination();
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
