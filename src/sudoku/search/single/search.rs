//! The ways to run a depth-first [`Path`]: to a verdict, or a solution at a time with pauses.

use super::board::{Board, Guess, SavedBoard};
use super::cells::{in_reading_order, position};
use super::listing::Listing;
use super::path::{Halt, PATIENCE, Path};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::{ClassicCells, DigitSet};
use crate::sudoku::search::verdict::{Verdict, record};
use alloc::{boxed::Box, vec::Vec};
use core::{array, task::Poll};
use fearless_simd::{Level, dispatch};

/// The luck from which a search hands its boards to a [`Listing`], where one can take them.
const PLENTY: i64 = 512;

/// A puzzle is hard once its untried boards, times its dead ends less its solutions, come to this. What is left of
/// its search is then likely to fill the lanes, if it has some boards to start them with.
const HARD: i64 = 24;
const FEWEST_BOARDS: usize = 3;
/// The guesses between two looks at that.
const STRIDE: u64 = 4;

/// The quick guesses between two reports of work.
const SLICE: u64 = 256;
const GUESS_COST: Nanos = 250;
const LISTED_COST: Nanos = 40;
const LOOK_AHEAD_COST: Nanos = 50_000;

/// A search that can stop and go on.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    level: Level,
    /// The board to go on from, if it is not the top of the stack.
    current: Option<SavedBoard>,
    /// The board whose solutions come before all others.
    listing: Option<Box<Listing>>,
    path: Path,
}

/// Brings the verdict up to date. Gives what is left of the search if the puzzle proves hard, and
/// `None` if nothing is: the boards have run out, or a second solution has made the verdict final.
pub(crate) fn solve_unless_hard(
    level: Level,
    cells: &ClassicCells,
    verdict: &mut Verdict,
) -> Option<Box<Search>> {
    let (mut path, mut board) = (Path::default(), board_of(level, cells));
    while path.untried.len() < FEWEST_BOARDS || -path.luck * (path.untried.len() as i64) < HARD {
        board = match path.descend(level, &board, STRIDE) {
            Halt::Solved(cells) => {
                record(verdict)?.copy_from_slice(&cells);
                path.untried.pop()?
            }
            Halt::Exhausted => return None,
            Halt::OutOfWork(board) => board,
        };
    }
    Some(Box::new(Search {
        path,
        ..Search::new(level, board)
    }))
}

/// Whether a grid has a solution with another digit than `value` in a blank cell.
pub(crate) fn has_solution_without(
    level: Level,
    cells: &ClassicCells,
    cell: usize,
    value: u8,
) -> bool {
    let forbidden = Guess {
        digit: u32::from(value - 1),
        cell: position(cell) as u32,
    };
    let board = dispatch!(level, simd => Board::from_cells(simd, cells).split(forbidden).1.save());
    matches!(
        Path::default().descend(level, &board, u64::MAX),
        Halt::Solved(_)
    )
}

fn board_of(level: Level, cells: &ClassicCells) -> SavedBoard {
    dispatch!(level, simd => Board::from_cells(simd, cells).save())
}

impl Search {
    pub fn of_cells(level: Level, cells: &ClassicCells) -> Search {
        Search::new(level, board_of(level, cells))
    }

    pub fn of_sets(level: Level, sets: &[DigitSet]) -> Search {
        Search::new(
            level,
            dispatch!(level, simd => Board::from_sets(simd, sets).save()),
        )
    }

    /// Takes over a search that has made some guesses. Each board is a mask of digits for each
    /// cell, and the last is searched first.
    pub fn of_stack<'a>(
        level: Level,
        boards: impl Iterator<Item = &'a [u16]>,
        guesses: u64,
    ) -> Search {
        let convert = |masks: &[u16]| {
            let sets: [_; 81] = array::from_fn(|cell| DigitSet::from_bits(masks[cell].into()));
            Search::of_sets(level, &sets).current
        };
        let mut path = Path::default();
        (path.untried, path.fruitless) = (boards.filter_map(convert).collect(), guesses);
        Search {
            level,
            current: None,
            listing: None,
            path,
        }
    }

    /// The reverse of [`Search::of_stack`], for a search that has begun no listing.
    pub fn to_stack(&self) -> Vec<[u16; 96]> {
        let mut stack = Vec::with_capacity(self.path.untried.len() + 1);
        dispatch!(self.level, simd => {
            for &board in self.path.untried.iter().chain(&self.current) {
                stack.push(Board::restore(simd, board).to_masks());
            }
        });
        stack
    }

    /// The cells where guesses have failed, as bits in reading order.
    pub fn culprits(&self) -> u128 {
        in_reading_order(self.path.culprits)
    }

    /// Counts guesses that were made elsewhere, to no end.
    pub fn note_fruitless(&mut self, guesses: u64) {
        self.path.fruitless += guesses;
    }

    fn new(level: Level, root: SavedBoard) -> Search {
        Search {
            level,
            current: Some(root),
            listing: None,
            path: Path::default(),
        }
    }

    /// The next solution, if a listing has it ready. Callers ask this first, to spare it a copy.
    #[inline]
    pub fn next_listed(&mut self) -> Option<ClassicCells> {
        let cells = self.listing.as_mut()?.pop()?;
        self.path.note_solution();
        Some(cells)
    }

    /// Skips up to `limit` solutions, and says how many.
    pub fn count_up_to(&mut self, limit: u64, stop: &Stop<'_>) -> Result<u64, Interrupted> {
        let mut count = 0;
        while count < limit && self.next_or_stop(stop)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    /// Searches in slices, and reports each afterwards, so that the inner loop knows of no `stop`.
    #[inline]
    pub fn next_or_stop(&mut self, stop: &Stop<'_>) -> Result<Option<ClassicCells>, Interrupted> {
        if let Some(cells) = self.next_listed() {
            return stop.spend(LISTED_COST).map(|()| Some(cells));
        }
        loop {
            let (guesses, cost) = match PATIENCE.saturating_sub(self.path.fruitless) {
                0 => (1, LOOK_AHEAD_COST),
                quick => (quick.min(SLICE), GUESS_COST),
            };
            let luck = self.path.luck;
            match self.next_within(guesses) {
                Poll::Ready(Some(found)) => {
                    let dead_ends = (luck + 1 - self.path.luck) as Nanos;
                    stop.spend(cost * (1 + dead_ends))?;
                    return Ok(Some(found));
                }
                Poll::Ready(None) => return Ok(None),
                Poll::Pending => stop.spend(cost * guesses)?,
            }
        }
    }

    pub fn next_within(&mut self, work: u64) -> Poll<Option<ClassicCells>> {
        let deadline = self.path.fruitless.saturating_add(work);
        loop {
            if let Some(cells) = self.next_listed() {
                return Poll::Ready(Some(cells));
            } else if let Some(listing) = &mut self.listing {
                if !listing.advance(self.level) {
                    self.listing = None;
                }
                self.path.fruitless += 1;
            } else if let Some(board) = self.current.take().or_else(|| self.path.untried.pop()) {
                let may_list = self.path.luck >= PLENTY && self.path.fruitless < PATIENCE;
                let work = if may_list {
                    1
                } else {
                    deadline - self.path.fruitless
                };
                match self.path.descend(self.level, &board, work) {
                    Halt::Solved(cells) => return Poll::Ready(Some(cells)),
                    Halt::Exhausted => return Poll::Ready(None),
                    Halt::OutOfWork(board) => self.current = Some(board),
                }
                if may_list {
                    self.list_last_guess();
                }
            } else {
                return Poll::Ready(None);
            }
            if self.path.fruitless >= deadline {
                return Poll::Pending;
            }
        }
    }

    /// Puts a listing in place of both sides of the guess just made, if one can take them.
    fn list_last_guess(&mut self) {
        if let (Some(placed), Some(removed)) = (&self.current, self.path.untried.last()) {
            let board =
                array::from_fn(|i| array::from_fn(|lane| placed[i][lane] | removed[i][lane]));
            self.listing = Listing::new(self.level, &board);
        }
        if self.listing.is_some() {
            self.current = None;
            self.path.untried.pop();
        }
    }
}

impl Iterator for Search {
    type Item = ClassicCells;

    fn next(&mut self) -> Option<ClassicCells> {
        loop {
            if let Poll::Ready(solution) = self.next_within(u64::MAX) {
                return solution;
            }
        }
    }
}
