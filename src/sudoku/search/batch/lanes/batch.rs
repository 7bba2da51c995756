//! Sixteen depth-first searches in step. The boards on a lane's stack share out the solutions that
//! its puzzle has not yet shown, so the single kernel can take over at any moment.

use super::LANES;
use super::board::Board;
use super::choose::choose;
use super::round::{Rounds, each};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::Grid;
use crate::sudoku::search::single;
use crate::sudoku::search::verdict::{Verdict, record, record_all};
use alloc::vec::Vec;

use core::{iter, slice};
use fearless_simd::{Level, dispatch, prelude::*};

/// A round costs the same however many lanes are busy. Below this, the single kernel is faster.
const FEWEST_BUSY: u32 = 8;
const ROUND_NANOS: Nanos = 500;
/// Few stacks grow past this.
const USUAL_DEPTH: usize = 16;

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
    grids: &'a [Grid],
    /// The indices of those that have yet to be started.
    waiting: slice::Iter<'a, usize>,
    /// What is known so far of each grid.
    verdicts: &'a mut [Verdict],
    stop: &'a Stop<'a>,
    lanes: [Lane; LANES],
    /// The current board of each lane. An idle one's is narrowed with the rest, and ignored.
    boards: [Board; LANES],
    /// A bit for each lane that has a puzzle.
    busy: u32,
}

/// Settles the grids at some indices, whose verdicts must start as `NoSolution`.
pub(crate) fn solve_in_lanes(
    level: Level,
    grids: &[Grid],
    indices: &[usize],
    verdicts: &mut [Verdict],
    stop: &Stop<'_>,
) -> Result<(), Interrupted> {
    let mut batch = Batch {
        level,
        grids,
        waiting: indices.iter(),
        verdicts,
        stop,
        lanes: Default::default(),
        boards: [Board::EMPTY; LANES],
        busy: 0,
    };
    // Scalar lanes would be slower than the single kernel, and take minutes to compile.
    dispatch!(level, simd => if !simd.level().is_fallback() { batch.run(simd) });
    for lane in each(batch.busy) {
        batch.hand_over(lane);
    }
    while let Some(&index) = batch.waiting.next().filter(|_| stop.check().is_ok()) {
        batch.verdicts[index] = grids[index].solve_or_stop(stop);
    }
    stop.check()
}

impl Batch<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let mut rounds = Rounds::new(simd);
        loop {
            for lane in each(!self.busy & ((1 << LANES) - 1)) {
                self.start_next(simd, lane);
            }
            if self.busy.count_ones() < FEWEST_BUSY || !self.stop.allows(ROUND_NANOS) {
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
        for &index in &mut self.waiting {
            let Some(cells) = self.grids[index].as_classic() else {
                self.verdicts[index] = self.grids[index].solve_or_stop(self.stop);
                if self.stop.check().is_err() {
                    return;
                }
                continue;
            };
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
        let mut rest = single::Search::of_stack(self.level, boards, *guesses);
        record_all(
            &mut self.verdicts[*index],
            iter::from_fn(|| rest.next_or_stop(self.stop).ok()?),
        );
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
        if self.untried.capacity() == 0 {
            self.untried = Vec::with_capacity(USUAL_DEPTH);
        }
        self.untried.extend_from_slice(slice::from_ref(board));
        board.split(&mut self.untried[depth], cell);
        (self.guessed, self.guesses) = (cell, self.guesses + 1);
        true
    }
}
