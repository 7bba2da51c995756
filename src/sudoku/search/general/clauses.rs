//! Learnt clauses. A *literal* says that a cell holds one of some digits, and each clause has a true
//! one. A clause *watches* its first two, and is looked at only when one of those turns false.

use super::board::{Board, Conflict, Reason};
use super::model::Model;
use crate::sort::SharedSort;
use crate::sudoku::board::DigitSet;
use alloc::{vec, vec::Vec};
use core::mem;

/// How many clauses are kept at first, for each cell of the grid.
const ROOM: usize = 10;
/// A clause on so few levels ranks with those that are in use.
const LOW_GLUE: u16 = 3;
/// Room grows no further, so that memory is bounded.
const MOST_ROOM: usize = 50_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Literal {
    cell: u16,
    pub digits: DigitSet,
}

impl Literal {
    pub fn new(cell: usize, digits: DigitSet) -> Literal {
        let cell = cell as u16;
        Literal { cell, digits }
    }

    #[inline]
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    #[inline]
    fn is_true(self, sets: &[DigitSet]) -> bool {
        (sets[self.cell()] - self.digits).is_empty()
    }

    #[inline]
    fn is_false(self, sets: &[DigitSet]) -> bool {
        (sets[self.cell()] & self.digits).is_empty()
    }
}

#[derive(Clone, Copy, Debug)]
struct Clause {
    start: u32,
    length: u16,
    /// The number of levels among its literals when it was learnt. The fewer, the more useful.
    glue: u16,
    /// Whether it has been part of a dead end since the last clearing.
    is_used: bool,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    digits: DigitSet,
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each cell, once there is a clause.
    watches: Vec<Vec<Watch>>,
    clearings: usize,
}

impl Clauses {
    pub fn len(&self) -> usize {
        self.clauses.len()
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        let Clause { start, length, .. } = self.clauses[clause as usize];
        &self.literals[start as usize..][..length.into()]
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.clauses[clause as usize].is_used = true;
    }

    /// Keeps a clause for a grid of so many cells, and gives the reason for its first literal.
    pub fn add(&mut self, literals: &[Literal], glue: u16, cells: usize) -> Reason {
        let clause = self.clauses.len() as u32;
        let (start, length) = (self.literals.len() as u32, literals.len() as u16);
        self.clauses.push(Clause {
            start,
            length,
            glue,
            is_used: true,
        });
        self.literals.extend_from_slice(literals);
        self.watches.resize(cells, Vec::new());
        if let [first, second, ..] = *literals {
            for (own, blocker) in [(first, second), (second, first)] {
                self.watches[own.cell()].push(Watch {
                    digits: own.digits,
                    clause,
                    blocker,
                });
            }
        }
        Reason::Clause(clause)
    }

    /// Visits the clauses whose literal in this cell has turned false.
    pub fn propagate(
        &mut self,
        cell: usize,
        board: &mut Board,
        model: &Model,
    ) -> Result<(), Conflict> {
        let Some(watches) = self
            .watches
            .get_mut(cell)
            .filter(|watches| !watches.is_empty())
        else {
            return Ok(());
        };
        let (mut watches, set) = (mem::take(watches), board.sets[cell]);
        let (mut index, mut result) = (0, Ok(()));
        while let Some(skipped) = watches[index..]
            .iter()
            .position(|watch| (watch.digits & set).is_empty() & !watch.blocker.is_true(&board.sets))
        {
            index += skipped;
            let clause = watches[index].clause;
            let Clause { start, length, .. } = self.clauses[clause as usize];
            let literals = &mut self.literals[start as usize..][..length.into()];
            if literals[0].cell() == cell {
                literals.swap(0, 1);
            }
            let blocker = literals[0];
            watches[index].blocker = blocker;
            if !blocker.is_true(&board.sets) {
                if let Some(spare) = literals[2..]
                    .iter()
                    .position(|other| !other.is_false(&board.sets))
                {
                    literals.swap(1, spare + 2);
                    self.watches[literals[1].cell()].push(Watch {
                        digits: literals[1].digits,
                        clause,
                        blocker,
                    });
                    watches.swap_remove(index);
                    continue;
                }
                result = match blocker.is_false(&board.sets) {
                    true => Err(Conflict::Broken(Reason::Clause(clause))),
                    false => board.keep(
                        model,
                        blocker.cell(),
                        blocker.digits,
                        Reason::Clause(clause),
                    ),
                };
                if result.is_err() {
                    break;
                }
            }
            index += 1;
        }
        self.watches[cell] = watches;
        result
    }

    /// If there are too many, drops the less useful half, but none that is the reason of a removal.
    pub fn make_room(&mut self, board: &mut Board) {
        if self.clauses.len() <= MOST_ROOM.min(board.sets.len() * (ROOM + self.clearings / 2)) {
            return;
        }
        let mut ranked = Vec::from_iter(0..self.clauses.len());
        ranked.sort_shared_by_key(|&index| {
            let Clause { glue, is_used, .. } = self.clauses[index];
            (!is_used && glue > LOW_GLUE, glue, core::cmp::Reverse(index))
        });
        let mut is_kept = vec![false; ranked.len()];
        ranked[..ranked.len() / 2]
            .iter()
            .for_each(|&index| is_kept[index] = true);
        for removal in &board.trail {
            if let Reason::Clause(clause) = removal.reason {
                is_kept[clause as usize] = true;
            }
        }
        let mut kept = Clauses {
            clearings: self.clearings + 1,
            watches: mem::take(&mut self.watches),
            ..Clauses::default()
        };
        kept.watches.iter_mut().for_each(Vec::clear);
        let mut reasons = vec![Reason::Guess; ranked.len()];
        for index in (0..ranked.len()).filter(|&index| is_kept[index]) {
            reasons[index] = kept.add(
                self.literals(index as u32),
                self.clauses[index].glue,
                board.sets.len(),
            );
        }
        kept.clauses
            .iter_mut()
            .for_each(|clause| clause.is_used = false);
        for removal in &mut board.trail {
            if let Reason::Clause(clause) = removal.reason {
                removal.reason = reasons[clause as usize];
            }
        }
        *self = kept;
    }
}
