//! The depth-first search. The boards on its stack share out the solutions not yet found, so each
//! is found exactly once.

use super::board::{Board, SavedBoard};
use super::look_ahead::choose_by_look_ahead;
use super::narrow::Settled;
use crate::sudoku::board::ClassicCells;
use alloc::vec::Vec;
use fearless_simd::{Level, dispatch, prelude::*};

/// Guesses without a solution, after which the search uses [`choose_by_look_ahead`].
pub(crate) const PATIENCE: u64 = 2048;

/// Where a search stands, apart from its current board.
#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    /// The other side of each guess that led here.
    pub untried: Vec<SavedBoard>,
    /// Solutions found, less dead ends met.
    pub luck: i64,
    /// Guesses since the last solution.
    pub fruitless: u64,
    /// The cell of the latest guess.
    guessed: u32,
    /// The cells whose guesses were the last before a dead end. They tend to fail early again.
    pub culprits: u128,
}

/// Why a search stopped.
pub(super) enum Halt {
    Solved(ClassicCells),
    Exhausted,
    OutOfWork(SavedBoard),
}

impl Path {
    #[inline(always)]
    pub fn note_solution(&mut self) {
        self.luck += 1;
        self.fruitless = 0;
    }

    /// Searches from `board`, then from the stack, as far as the next solution or for `work` guesses.
    #[inline(never)]
    pub fn descend(&mut self, level: Level, board: &SavedBoard, work: u64) -> Halt {
        dispatch!(level, simd => self.descend_from(Board::restore(simd, *board), work))
    }

    #[inline(always)]
    fn descend_from<S: Simd>(&mut self, mut board: Board<S>, work: u64) -> Halt {
        let simd = board.0[0].simd;
        let deadline = self.fruitless.saturating_add(work);
        loop {
            let guess = match board.settle() {
                Settled::Solved => {
                    self.note_solution();
                    return Halt::Solved(board.to_cells());
                }
                Settled::Contradiction => None,
                Settled::Stuck if self.fruitless < PATIENCE => {
                    Some(board.choose(self.luck >= 0, self.culprits))
                }
                Settled::Stuck => choose_by_look_ahead(simd, board.save()),
            };
            if let Some(guess) = guess {
                let (placed, removed) = board.split(guess);
                if self.untried.capacity() == 0 {
                    self.untried = Vec::with_capacity(32);
                }
                self.untried.push(removed.save());
                (board, self.guessed) = (placed, guess.cell);
                self.fruitless += 1;
                if self.fruitless >= deadline {
                    return Halt::OutOfWork(board.save());
                }
            } else {
                self.luck -= 1;
                self.culprits |= 1 << self.guessed;
                let Some(next) = self.untried.pop() else {
                    return Halt::Exhausted;
                };
                board = Board::restore(simd, next);
            }
        }
    }
}
