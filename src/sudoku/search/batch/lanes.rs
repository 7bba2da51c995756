//! Sixteen depth-first searches in step. The boards on a lane's stack share out the solutions that
//! its puzzle has not yet shown, so the single kernel can take over at any moment.

use super::LANES;
use super::board::Board;
use super::choose::choose;
use super::round::{Rounds, each};
use crate::sudoku::board::Grid;
use crate::sudoku::search::verdict::{Verdict, record, record_all};
use crate::sudoku::search::{SolveError, single};
use alloc::vec::Vec;
use core::iter::Enumerate;
use core::slice;
use fearless_simd::{Level, dispatch, prelude::*};

/// A round costs the same however many lanes are busy. Below this, the single kernel is faster.
const FEWEST_BUSY: u32 = 10;

/// One puzzle's search, apart from its current board.
#[derive(Default)]
struct Lane {
    /// The other side of each guess that led there.
    untried: Vec<Board>,
    /// The puzzle's place in the batch.
    index: usize,
    guesses: u64,
    /// The cell of the latest guess.
    guessed: usize,
    /// The cells whose guesses were the last before a dead end.
    culprits: u128,
}

struct Batch<'a> {
    level: Level,
    waiting: Enumerate<slice::Iter<'a, Grid>>,
    /// What is known so far of each grid that has been started.
    verdicts: Vec<Verdict>,
    lanes: [Lane; LANES],
    /// The current board of each lane. An idle one's is narrowed with the rest, and ignored.
    boards: [Board; LANES],
    /// A bit for each lane that has a puzzle.
    busy: u32,
}

pub(crate) fn solve_in_lanes(level: Level, grids: &[Grid]) -> Vec<Verdict> {
    dispatch!(level, simd => {
        // Scalar lanes would be slower than the single kernel, and take minutes to compile.
        if simd.level().is_fallback() {
            return grids.iter().map(Grid::solve).collect();
        }
        let mut batch = Batch::new(level, grids);
        batch.run(simd);
        batch.finish()
    })
}

impl<'a> Batch<'a> {
    #[inline(never)]
    fn new(level: Level, grids: &'a [Grid]) -> Self {
        Batch {
            level,
            waiting: grids.iter().enumerate(),
            verdicts: Vec::with_capacity(grids.len()),
            lanes: Default::default(),
            boards: [Board::EMPTY; LANES],
            busy: 0,
        }
    }

    #[inline(never)]
    fn finish(mut self) -> Vec<Verdict> {
        for lane in each(self.busy) {
            self.hand_over(lane);
        }
        self.verdicts
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let mut rounds = Rounds::new(simd);
        loop {
            for lane in each(!self.busy & ((1 << LANES) - 1)) {
                self.start_next(simd, lane);
            }
            if self.busy.count_ones() < FEWEST_BUSY {
                return;
            }

            let found = rounds.narrow(&mut self.boards);
            let mut ended = found.dead | found.solved;
            for lane in each(found.solved & self.busy) {
                match record(&mut self.verdicts[self.lanes[lane].index]) {
                    Some(cells) => self.boards[lane].write_solution(simd, cells),
                    None => self.busy &= !(1 << lane),
                }
            }
            for lane in each(found.stuck & self.busy) {
                if self.lanes[lane].guesses >= single::PATIENCE {
                    self.hand_over(lane);
                } else if !self.lanes[lane].guess(simd, &mut self.boards[lane]) {
                    ended |= 1 << lane;
                }
            }
            for lane in each(ended & self.busy) {
                let searched = &mut self.lanes[lane];
                searched.culprits |= u128::from(found.dead >> lane & 1) << searched.guessed;
                match searched.untried.pop() {
                    Some(board) => self.boards[lane] = board,
                    None => self.busy &= !(1 << lane),
                }
            }
        }
    }

    #[inline(always)]
    fn start_next<S: Simd>(&mut self, simd: S, lane: usize) {
        for (index, grid) in &mut self.waiting {
            let Some(cells) = grid.as_classic() else {
                self.verdicts.push(grid.solve());
                continue;
            };
            self.verdicts.push(Err(SolveError::NoSolution));
            self.busy |= 1 << lane;
            self.boards[lane].load(simd, cells);
            let lane = &mut self.lanes[lane];
            (lane.index, lane.guesses, lane.culprits) = (index, 0, 0);
            lane.untried.clear();
            return;
        }
    }

    /// Finishes a lane's search in the single kernel, which guards against the worst case.
    #[inline(never)]
    fn hand_over(&mut self, lane: usize) {
        let Lane {
            untried,
            guesses,
            index,
            ..
        } = &self.lanes[lane];
        let boards = untried
            .iter()
            .chain([&self.boards[lane]])
            .map(|board| &board.0[..81]);
        let rest = single::Search::of_stack(self.level, boards, *guesses);
        record_all(&mut self.verdicts[*index], rest);
        self.busy &= !(1 << lane);
    }
}

impl Lane {
    /// Splits the current board, if it has an open cell.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, board: &mut Board) -> bool {
        let Some(cell) = choose(simd, board, self.culprits == 0, self.culprits) else {
            return false;
        };
        let depth = self.untried.len();
        self.untried.extend_from_slice(slice::from_ref(board));
        board.split(&mut self.untried[depth], cell);
        (self.guessed, self.guesses) = (cell, self.guesses + 1);
        true
    }
}
