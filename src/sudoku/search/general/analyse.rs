//! Conflict analysis. A *nogood* is some digits of some cells that cannot all be absent. Those that
//! left on the latest level are replaced by their reasons until they are all in one cell, the *first
//! unique implication point*. The nogood is then minimised, and learnt as a clause.

use super::board::{Board, Conflict, Level, Reason};
use super::branch::Branching;
use super::clauses::Literal;
use super::explain::{Loss, Records};
use crate::interrupt::Stop;
use crate::sort::SharedSort;
use crate::sudoku::board::DigitSet;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// How far back reasons are followed to show that a digit adds nothing.
const DEEPEST: u8 = 20;

pub(super) struct LearntClause<'a> {
    /// The first is the one that the clause implies, and the second is the latest of the others.
    pub literals: &'a [Literal],
    /// The level on which it implies that.
    pub level: Level,
    /// The number of different levels among the literals, also called LBD.
    pub glue: u16,
    /// The clauses that it was drawn from.
    pub used: &'a [u32],
}

/// What is known of one cell's absent digits.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    nogood: DigitSet,
    /// Those of the nogood that left on the latest level.
    recent: DigitSet,
    /// Those whose absence follows from the nogood, and those for which that has failed.
    implied: DigitSet,
    unimplied: DigitSet,
    is_listed: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Analysis {
    marks: Vec<Marks>,
    /// The cells that have marks.
    listed: Vec<usize>,
    /// Where the latest level starts in the trail, and how many cells have recent digits.
    start: usize,
    recent_cells: usize,
    dated: Vec<(Level, Literal)>,
    literals: Vec<Literal>,
    used: Vec<u32>,
}

impl Analysis {
    /// Finds the nogood of a dead end above the floor, and makes its candidates more active. Gives the
    /// latest level that the dead end rests on. If that is not above the floor, there is no clause.
    pub fn trace(
        &mut self,
        conflict: Conflict,
        records: Records<'_>,
        branching: &mut Branching,
        floor: Level,
        stop: &Stop<'_>,
    ) -> Level {
        let Records { model, board, .. } = records;
        branching.advance(model);
        self.used.clear();
        self.marks.resize(board.sets.len(), Marks::default());
        self.listed
            .drain(..)
            .for_each(|cell| self.marks[cell] = Marks::default());
        (self.start, self.recent_cells) = (board.start_of(board.level()), 0);
        let (mut level, mut time) = (board.level(), board.trail.len());
        let mut loss = match conflict {
            Conflict::Broken(reason) => Loss {
                cell: usize::MAX,
                digits: DigitSet::EMPTY,
                time,
                reason,
            },
            Conflict::Emptied => {
                time -= 1;
                let (cell, removal) = (usize::from(board.trail[time].cell), board.trail[time]);
                self.add(board, cell, board.root[cell] - removal.digits, branching);
                Loss {
                    cell,
                    digits: removal.digits,
                    time,
                    reason: removal.reason,
                }
            }
        };
        loop {
            if let Reason::Clause(clause) = loss.reason {
                self.used.push(clause);
            }
            if let Reason::Filter { filter, inputs } | Reason::Needed { filter, inputs } =
                loss.reason
            {
                let cells = &model.filters[filter as usize].cells;
                let blamed = records.blamed_by_filter(loss, filter as usize, inputs, stop);
                cells
                    .iter()
                    .zip(blamed)
                    .for_each(|(&cell, digits)| self.add(board, cell, digits, branching));
            } else {
                records.explain(loss, |cell, digits| {
                    self.add(board, cell, digits, branching);
                    true
                });
            }
            // A filter may be explained by earlier levels alone.
            if self.recent_cells == 0 {
                let levels = self
                    .listed
                    .iter()
                    .map(|&cell| level_of(board, cell, self.marks[cell].nogood));
                level = levels.max().unwrap_or(0);
                if level <= floor {
                    return level;
                }
                self.move_to(board, level);
            }
            if self.recent_cells == 1 {
                return level;
            }
            loss = loop {
                time -= 1;
                let (cell, removal) = (usize::from(board.trail[time].cell), &board.trail[time]);
                let marks = &mut self.marks[cell];
                let digits = marks.recent & removal.digits;
                if !digits.is_empty() {
                    marks.nogood -= digits;
                    marks.recent -= digits;
                    self.recent_cells -= usize::from(marks.recent.is_empty());
                    break Loss {
                        cell,
                        digits,
                        time,
                        reason: removal.reason,
                    };
                }
            };
        }
    }

    #[inline]
    fn marks_of(&mut self, cell: usize) -> &mut Marks {
        if !core::mem::replace(&mut self.marks[cell].is_listed, true) {
            self.listed.push(cell);
        }
        &mut self.marks[cell]
    }

    #[inline]
    fn add(&mut self, board: &Board, cell: usize, digits: DigitSet, branching: &mut Branching) {
        let new = digits - self.marks[cell].nogood;
        if new.is_empty() {
            return;
        }
        let mut recent = DigitSet::EMPTY;
        for digit in new {
            branching.bump(cell, digit);
            recent |= if board.time_of(cell, digit) >= self.start {
                digit.into()
            } else {
                DigitSet::EMPTY
            };
        }
        self.recent_cells += usize::from(self.marks[cell].recent.is_empty() && !recent.is_empty());
        let marks = self.marks_of(cell);
        marks.nogood |= new;
        marks.recent |= recent;
    }

    fn move_to(&mut self, board: &Board, level: Level) {
        self.start = board.start_of(level);
        for &cell in &self.listed {
            let marks = &mut self.marks[cell];
            marks.recent = marks
                .nogood
                .iter()
                .filter(|&digit| board.time_of(cell, digit) >= self.start)
                .collect();
            self.recent_cells += usize::from(!marks.recent.is_empty());
        }
    }

    /// The clause of the nogood that was just traced.
    pub fn learn(&mut self, records: Records<'_>) -> LearntClause<'_> {
        self.dated.clear();
        for index in 0..self.listed.len() {
            let cell = self.listed[index];
            let Marks { nogood, recent, .. } = self.marks[cell];
            let mut digits = nogood;
            for digit in nogood - recent {
                if self.follows(records, cell, digit.into(), DEEPEST) {
                    digits.remove(digit);
                }
            }
            if !digits.is_empty() {
                self.dated.push((
                    level_of(records.board, cell, digits),
                    Literal::new(cell, digits),
                ));
            }
        }
        self.dated
            .sort_shared_by_key(|&(level, literal)| (Reverse(level), literal.cell()));
        self.literals.clear();
        self.literals
            .extend(self.dated.iter().map(|&(_, literal)| literal));
        LearntClause {
            used: &self.used,
            literals: &self.literals,
            level: self.dated.get(1).map_or(0, |&(level, _)| level),
            glue: self.dated.chunk_by(|a, b| a.0 == b.0).count() as u16,
        }
    }

    /// Whether all that removed a digit is in the nogood, or follows from it in turn.
    fn follows(&mut self, records: Records<'_>, cell: usize, digit: DigitSet, depth: u8) -> bool {
        let Marks {
            implied, unimplied, ..
        } = self.marks[cell];
        let Some(first) = (digit - implied - unimplied).first() else {
            return (digit - implied).is_empty();
        };
        let time = records.board.time_of(cell, first);
        let removal = records.board.trail[time];
        // Most reasons are the same for all the digits of a removal.
        let is_shared = matches!(
            removal.reason,
            Reason::Guess | Reason::Hidden(..) | Reason::Clause(_)
        );
        let digits = if is_shared { removal.digits } else { digit };
        let reason = removal.reason;
        let follows = depth > 0
            && records.explain(
                Loss {
                    cell,
                    digits,
                    time,
                    reason,
                },
                |cause, digits| {
                    let mut unknown =
                        (digits - self.marks[cause].nogood - self.marks[cause].implied).iter();
                    unknown.all(|digit| self.follows(records, cause, digit.into(), depth - 1))
                },
            );
        let marks = self.marks_of(cell);
        *(if follows {
            &mut marks.implied
        } else {
            &mut marks.unimplied
        }) |= digits;
        follows
    }
}

/// The level on which the last of some digits left a cell.
fn level_of(board: &Board, cell: usize, digits: DigitSet) -> Level {
    let time = digits.iter().map(|digit| board.time_of(cell, digit)).max();
    time.map_or(0, |time| board.trail[time].level)
}
