//! Listing the solutions of a board that has many, a whole digit at a time.
//!
//! Partial solutions wait in a queue for each of the [`Turns`], and between them share out the
//! solutions not yet found. A run of them moves on at once, with no branch to mispredict.

use super::board::SavedBoard;
use super::turns::{Choices, Plane, TURNS, Turns};
use crate::bits::has_several;
use crate::sudoku::board::ClassicCells;
use alloc::{boxed::Box, vec, vec::Vec};
use core::array;
use fearless_simd::{Level, dispatch, prelude::*, u64x8};

/// The partial solutions that move on in about the time of a guess.
const RUN: usize = 32;

/// A queue is fed only while it holds less than a run, so it never holds two.
type Queue = [Choices; 2 * RUN];

#[derive(Clone, Debug)]
pub(super) struct Listing {
    turns: Turns,
    /// What awaits each turn, and then what has had them all.
    queues: Vec<Queue>,
    lengths: [usize; TURNS + 1],
    solutions: Vec<Plane>,
}

impl Listing {
    /// `None` if the board does not suit [`Turns`].
    pub fn new(level: Level, board: &SavedBoard) -> Option<Box<Listing>> {
        let turns = Turns::new(level, board)?;
        let (mut queues, mut lengths) = (vec![[[0; TURNS]; 2 * RUN]; TURNS + 1], [0; TURNS + 1]);
        queues[0][0] = turns.choices();
        lengths[0] = usize::from(!queues[0][0].contains(&0));
        Some(Box::new(Listing {
            turns,
            queues,
            lengths,
            solutions: Vec::with_capacity(RUN),
        }))
    }

    /// Takes a solution that [`Listing::advance`] has found.
    #[inline]
    pub fn pop(&mut self) -> Option<ClassicCells> {
        let cells = *self.solutions.last()?.as_flattened().first_chunk()?;
        self.solutions.truncate(self.solutions.len() - 1);
        Some(cells)
    }

    /// Moves on the last full run, or else the first that there is. False if the listing is over.
    pub fn advance(&mut self, level: Level) -> bool {
        let full = self.lengths.iter().rposition(|&length| length >= RUN);
        let Some(turn) = full.or(self.lengths.iter().position(|&length| length > 0)) else {
            return false;
        };
        dispatch!(level, simd => match turn {
            TURNS => self.write_out(simd),
            _ => self.take_turn(simd, turn),
        });
        true
    }

    /// Each of a run tries its first template, and stays behind if it has another.
    #[inline(always)]
    fn take_turn<S: Simd>(&mut self, simd: S, turn: usize) {
        let [queue, next, ..] = &mut self.queues[turn..] else {
            unreachable!("a queue follows each turn");
        };
        let (length, mut moved) = (self.lengths[turn], self.lengths[turn + 1]);
        let run = length.saturating_sub(RUN)..length;
        let mut kept = run.start;
        let own_lane = u64x8::simd_from(
            simd,
            array::from_fn(|lane| if lane == turn { !0 } else { 0 }),
        );
        for index in run {
            let (choices, untried) = (u64x8::simd_from(simd, queue[index]), queue[index][turn]);
            let chosen = choices & u64x8::simd_from(simd, self.turns.fits(turn, untried));
            // Both are always written, and count only if the length moves past them.
            (next[moved], queue[kept]) = (*chosen, *(choices ^ chosen & own_lane));
            moved += usize::from(chosen.simd_eq(0).all_false());
            kept += usize::from(has_several(untried));
        }
        (self.lengths[turn], self.lengths[turn + 1]) = (kept, moved);
    }

    #[inline(always)]
    fn write_out<S: Simd>(&mut self, simd: S) {
        let length = self.lengths[TURNS];
        self.lengths[TURNS] = length.saturating_sub(RUN);
        for chosen in &self.queues[TURNS][self.lengths[TURNS]..length] {
            if let Some(cells) = self.turns.solution(simd, chosen) {
                self.solutions.push(cells);
            }
        }
    }
}
