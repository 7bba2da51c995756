//! The search for any rules: a set of digits for each cell, narrowed by whichever houses and sums
//! have changed, and guesses where conflicts have been most frequent.
//!
//! The boards on the stack share out the solutions not yet found, so each is found exactly once.
//! The search restarts only before its first solution, when there is nothing to repeat.

mod branch;
mod model;
mod propagate;

use crate::sudoku::board::{Digit, DigitSet, Grid, Rules};
use alloc::{borrow::ToOwned, vec::Vec};
use branch::Guide;
use core::task::Poll;
use model::Model;
use propagate::Board;

/// Dead ends before the first restart. Each later run is allowed a quarter more.
const FIRST_RUN: u64 = 64;

/// A search that can stop and go on.
#[derive(Clone, Debug)]
pub(super) struct Search {
    model: Model,
    board: Board,
    guide: Guide,
    /// The other side of each guess that led here, board after board.
    untried: Vec<DigitSet>,
    /// The cell in which each of those boards has yet to be narrowed.
    guessed: Vec<usize>,
    /// Whether `board` is spent, so that the next comes from the stack.
    must_back_up: bool,
    /// `None` once a solution is found.
    restarts: Option<Restarts>,
}

#[derive(Clone, Debug)]
struct Restarts {
    /// The board before any guess on the stack.
    root: Vec<DigitSet>,
    run: u64,
    dead_ends: u64,
}

impl Search {
    pub fn of_grid(grid: &Grid) -> Search {
        let all = grid.rules().digits();
        let set = |&value| Digit::new(value).map_or(all, DigitSet::from);
        Search::of_sets(grid.rules(), grid.cells().iter().map(set).collect())
    }

    pub fn of_sets(rules: &Rules, sets: Vec<DigitSet>) -> Search {
        let model = Model::new(rules);
        Search {
            board: Board::new(&model, sets),
            guide: Guide::new(&model),
            model,
            untried: Vec::new(),
            guessed: Vec::new(),
            must_back_up: false,
            restarts: Some(Restarts {
                root: Vec::new(),
                run: FIRST_RUN,
                dead_ends: 0,
            }),
        }
    }

    pub fn next_within(&mut self, work: u64) -> Poll<Option<Grid>> {
        self.advance(work)
            .map(|found| found.then(|| self.solution()))
    }

    /// Skips up to `limit` solutions without writing them, and says how many.
    pub fn count_up_to(&mut self, limit: u64) -> u64 {
        let mut count = 0;
        while count < limit && self.advance(u64::MAX) == Poll::Ready(true) {
            count += 1;
        }
        count
    }

    /// Searches as far as the next solution, and says whether there is one.
    fn advance(&mut self, mut work: u64) -> Poll<bool> {
        loop {
            if self.must_back_up && !self.back_up() {
                return Poll::Ready(false);
            }
            self.must_back_up = true;
            if let Err(culprit) = self.board.propagate(&self.model) {
                self.guide
                    .blame(&self.model, culprit, self.guessed.last().copied());
                continue;
            }
            let Some((cell, digit)) = self.guide.choose(&self.model, self.board.sets()) else {
                self.restarts = None;
                return Poll::Ready(true);
            };
            if let Some(restarts) = self.restarts.as_mut().filter(|_| self.guessed.is_empty()) {
                self.board.sets().clone_into(&mut restarts.root);
            }
            let start = self.untried.len();
            self.untried.extend_from_slice(self.board.sets());
            self.untried[start + cell].remove(digit);
            self.guessed.push(cell);
            self.board.put(&self.model, cell, digit.into());
            self.must_back_up = false;
            if work <= 1 {
                return Poll::Pending;
            }
            work -= 1;
        }
    }

    /// Takes the next board from the stack, or starts again. False if none is left.
    fn back_up(&mut self) -> bool {
        let Some(cell) = self.guessed.pop() else {
            return false;
        };
        if let Some(restarts) = &mut self.restarts {
            restarts.dead_ends += 1;
            if restarts.dead_ends >= restarts.run && !self.guessed.is_empty() {
                (restarts.dead_ends, restarts.run) = (0, restarts.run + restarts.run / 4);
                self.board.restore(&restarts.root);
                self.untried.clear();
                self.guessed.clear();
                return true;
            }
        }
        let start = self.untried.len() - self.board.sets().len();
        self.board.restore(&self.untried[start..]);
        self.board
            .put(&self.model, cell, self.untried[start + cell]);
        self.untried.truncate(start);
        true
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::empty(&self.model.rules);
        for (cell, set) in grid.cells_mut().iter_mut().zip(self.board.sets()) {
            *cell = set.first().map_or(0, u8::from);
        }
        grid
    }
}
