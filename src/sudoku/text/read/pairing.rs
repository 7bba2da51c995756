//! Grids that belong to the record before them: its solution, or its state of play.
//!
//! A grid is joined only to a puzzle whose givens it has. So joining never loses a puzzle.

use super::context::Found;
use super::names::Role;
use super::record::Record;
use crate::sudoku::board::{Grid, PencilMarks};
use alloc::collections::VecDeque;

/// Records in order, of which the last is held back while the next grid may belong to it.
#[derive(Debug, Default)]
pub struct Queue {
    pub ready: VecDeque<Found>,
    pub held: Option<Record>,
}

impl Queue {
    /// Joins a grid to the record held, or else holds it in turn. `role` is what its name says.
    /// Says whether it was joined.
    pub fn push(&mut self, found: Found, role: Option<Role>) -> bool {
        match found {
            Ok(next)
                if self
                    .held
                    .as_mut()
                    .is_some_and(|held| join(held, &next, role)) =>
            {
                return true;
            }
            Ok(next) => {
                self.release();
                self.held = Some(next);
            }
            error => self.push_whole(error),
        }
        false
    }

    /// Like [`Queue::push`], where a solution may also come before its puzzle.
    pub fn push_either_way(&mut self, found: Found, role: Option<Role>) -> bool {
        let is_solution =
            |held: &mut Record| found.as_ref().is_ok_and(|next| solves(&held.grid, next));
        let Some(solution) = self.held.take_if(is_solution) else {
            return self.push(found, role);
        };
        self.held = found.ok().map(|next| next.titled(solution.title()));
        self.push(Ok(solution), None)
    }

    /// Adds a record that nothing joins.
    pub fn push_whole(&mut self, found: Found) {
        self.release();
        self.ready.push_back(found);
    }

    pub fn release(&mut self) {
        self.ready.extend(self.held.take().map(Ok));
    }
}

fn join(held: &mut Record, next: &Record, role: Option<Role>) -> bool {
    match role {
        Some(Role::Solution) if next.is_full() && extends(&next.grid, &held.grid) => {}
        None if solves(&next.grid, held) => {}
        None if is_mask(&next.grid, &held.grid) => return true,
        Some(Role::State) if extends(&next.grid, &held.grid) => {
            let marks = next.marks().cloned();
            held.extras().marks = marks.or_else(|| Some(PencilMarks::from(&next.grid)));
            return true;
        }
        _ => return false,
    }
    held.extras().solution = Some(next.grid.clone());
    true
}

/// Whether a grid that nothing calls a solution is surely one of this puzzle, which has none yet.
pub fn solves(grid: &Grid, puzzle: &Record) -> bool {
    let has_givens = || puzzle.grid.cells().iter().any(|&value| value != 0);
    extends(grid, &puzzle.grid)
        && !puzzle.is_full()
        && has_givens()
        && puzzle.solution().is_none()
        && grid.is_solved()
}

/// Whether a grid that stands beside a puzzle is a puzzle in its own right, whatever it is called.
pub fn is_other_puzzle(other: &Record, puzzle: &Record) -> bool {
    !other.is_full() && !extends(&other.grid, &puzzle.grid) && !is_mask(&other.grid, &puzzle.grid)
}

/// Whether a grid has a 1 for each of a puzzle's givens, or for each of its blanks, and nothing else.
fn is_mask(grid: &Grid, puzzle: &Grid) -> bool {
    let pairs = || puzzle.cells().iter().zip(grid.cells());
    let marks =
        |blanks: bool| pairs().all(|(&given, &value)| value == u8::from((given == 0) == blanks));
    (marks(true) || marks(false))
        && grid != puzzle
        && grid.conflicts().len() > puzzle.conflicts().len() + 1
}

fn extends(fuller: &Grid, puzzle: &Grid) -> bool {
    let mut pairs = puzzle.cells().iter().zip(fuller.cells());
    pairs.all(|(&given, &value)| given == 0 || given == value)
}
