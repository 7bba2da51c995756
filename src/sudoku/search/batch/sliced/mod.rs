//! The kernel for thousands of classic grids, which runs one puzzle in each *bit* of a vector.
//!
//! Every fact about a board is one bit, so a vector holds that fact for 128 to 512 boards, and is called a *slice*.
//! All reasoning is then plain `&`, `|` and `!` on slices. Nothing branches on a puzzle, and nothing is moved
//! between bits, except when puzzles come and go.
//!
//! A board keeps no list of candidates. For each box and digit it has three bits for the box's rows and three for its
//! columns. The digit is a candidate where a row and a column that are set cross. It is *placed* once one of each is
//! left, and its cell is then *taken*.
//!
//! | Step | Does | In |
//! |---|---|---|
//! | a *pass* | matches triads, and places naked and hidden singles | `board` |
//! | a *generation* | lets each search guess or go back once, and then runs three passes | `choose`, `pile` |
//! | an *exchange* | takes out the solutions that were found, and gives idle bits new puzzles | `grids` |
//!
//! The few puzzles that go too deep or last too long, and the last of a batch, are left to the lanes.

mod board;
mod choose;
mod grids;
mod pile;
mod slice;

pub(in crate::sudoku::search) use slice::Slice;

use crate::bits::ones;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::Grid;
use crate::sudoku::search::SolveError;
use crate::sudoku::search::verdict::{Verdict, record};
use alloc::{vec, vec::Vec};
use board::Board;
use choose::Chooser;
use fearless_simd::prelude::*;
use grids::Grids;
use pile::Pile;

/// A puzzle stays for at least so many generations, and at most twice as many. The hardest take about 400.
const PATIENCE: u32 = 1024;
const GENERATION_NANOS: Nanos = 7_000;

/// The searches under way. Each slice here is a set of them.
struct Batch<'a, V: Slice> {
    simd: V::Simd,
    board: Board<V>,
    chooser: Chooser<V>,
    pile: Pile<V>,
    transit: Grids<V>,
    grids: &'a [Grid],
    /// How many of the grids have been started.
    started: usize,
    verdicts: &'a mut [Verdict],
    /// For each bit, its puzzle's place in the batch.
    indices: Vec<usize>,
    /// The places of the puzzles that it will not settle.
    unsettled: Vec<usize>,
    running: V,
    /// Of the running, those that will guess next, and those that will go back.
    stuck: V,
    dead: V,
    /// Those that wait with a solution for the next exchange.
    solved: V,
    /// Those that were running when patience was last looked at.
    old: V,
    generations: u32,
}

/// Settles most of the grids, and gives the places of the others. Every verdict must start as `NoSolution`.
#[inline(always)]
pub(in crate::sudoku::search) fn settle_most<V: Slice>(
    simd: V::Simd,
    grids: &[Grid],
    verdicts: &mut [Verdict],
    stop: &Stop<'_>,
) -> Result<Vec<usize>, Interrupted> {
    let none = V::none(simd);
    let mut batch = Batch {
        simd,
        board: Board::new(none),
        chooser: Chooser::new(none),
        pile: Pile::new(none),
        transit: Grids::new(none),
        grids,
        started: 0,
        verdicts,
        indices: vec![0; V::BITS],
        unsettled: Vec::new(),
        running: none,
        stuck: none,
        dead: none,
        solved: none,
        old: none,
        generations: 0,
    };
    loop {
        if batch.started < grids.len() {
            apart(
                simd,
                #[inline(always)]
                || batch.load(),
            );
        } else if batch.running.count() < V::BITS / 2 {
            batch.give_up(batch.running);
            return Ok(batch.unsettled);
        }
        // An exchange waits until idle bits have lost about as much time as it takes.
        let mut idle = 0;
        while idle < V::BITS * 3 / 4 {
            stop.spend(GENERATION_NANOS)?;
            batch.run_generation();
            idle += (!batch.running).count();
        }
        if !batch.solved.is_none() {
            apart(
                simd,
                #[inline(always)]
                || batch.unload(),
            );
        }
    }
}

/// Runs some work as a function of its own, which compiles sooner and spills less than one large one.
#[inline(never)]
fn apart<S: Simd, T>(simd: S, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}

impl<V: Slice> Batch<'_, V> {
    #[inline(always)]
    fn run_generation(&mut self) {
        if !(self.stuck | self.dead).is_none() {
            let guess = apart(
                self.simd,
                #[inline(always)]
                || self.chooser.choose(&self.board),
            );
            apart(
                self.simd,
                #[inline(always)]
                || {
                    self.pile
                        .step(&mut self.board, guess, self.stuck, self.dead)
                },
            );
        }
        let found = apart(
            self.simd,
            #[inline(always)]
            || self.board.narrow(),
        );
        self.solved |= self.running & found.alive & found.full;
        self.dead = self.running & !found.alive & self.pile.has_guess();
        self.running = self.running & found.alive & !found.full | self.dead;
        self.stuck = self.running & found.alive & !found.advanced;

        let mut hopeless = self.stuck & self.pile.is_full();
        self.generations = self.generations.wrapping_add(1);
        if self.generations.is_multiple_of(PATIENCE) {
            hopeless |= self.old & self.running;
            self.old = self.running;
        }
        if !hopeless.is_none() {
            self.give_up(hopeless);
        }
    }

    #[inline(always)]
    fn give_up(&mut self, searches: V) {
        for set in [&mut self.running, &mut self.stuck, &mut self.dead] {
            *set &= !searches;
        }
        for (&word, indices) in searches.as_slice().iter().zip(self.indices.chunks(64)) {
            for index in ones(word).map(|bit| indices[bit]) {
                self.verdicts[index] = Err(SolveError::NoSolution);
                self.unsettled.push(index);
            }
        }
    }

    /// Gives each idle bit the next classic grid.
    #[inline(always)]
    fn load(&mut self) {
        let mut fresh = !self.running;
        for (word, fresh) in fresh.as_mut_slice().iter_mut().enumerate() {
            let mut unfilled = *fresh;
            while unfilled != 0
                && let Some(grid) = self.grids.get(self.started)
            {
                match grid.as_classic() {
                    Some(cells) => {
                        let bit = unfilled.trailing_zeros() as usize;
                        self.transit.put(word, bit, cells);
                        self.indices[64 * word + bit] = self.started;
                        unfilled &= unfilled - 1;
                    }
                    None => self.unsettled.push(self.started),
                }
                self.started += 1;
            }
            *fresh ^= unfilled;
        }
        self.transit.start(&mut self.board, fresh);
        self.pile.clear(fresh);
        self.running |= fresh;
        self.old &= !fresh;
    }

    /// Records the solutions that wait. A search that may yet find a second goes back, as from a dead end.
    #[inline(always)]
    fn unload(&mut self) {
        self.transit.read(&self.board);
        let mut unproven = self.solved & self.pile.has_guess();
        for (word, unproven) in unproven.as_mut_slice().iter_mut().enumerate() {
            for bit in ones(self.solved[word]) {
                match record(&mut self.verdicts[self.indices[64 * word + bit]]) {
                    Some(cells) => self.transit.get(word, bit, cells),
                    None => *unproven &= !(1 << bit),
                }
            }
        }
        self.running |= unproven;
        self.dead |= unproven;
        self.solved = V::none(self.simd);
    }
}
