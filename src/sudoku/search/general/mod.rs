//! The search for any rules: conflict-driven clause learning (CDCL) over a set of digits for each cell.
//!
//! Houses, links, filters and learnt clauses narrow the sets, and each removal is kept with its
//! reason. At a dead end those reasons give a clause, and the search jumps back to where it applies.
//!
//! After a solution the latest guess is *flipped*: its digit is removed instead. The level below it is
//! then the *floor*. No jump or restart goes below it, and a dead end on it flips its guess in turn. So each
//! solution is found exactly once, and none is remembered.

mod analyse;
mod board;
mod branch;
mod clauses;
mod explain;
mod houses;
mod implied;
mod leftovers;
mod links;
mod model;
mod pace;
mod propagate;
mod queue;

use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sudoku::board::{DigitSet, Grid, Rules, Searcher};
use alloc::{boxed::Box, vec::Vec};
use analyse::Analysis;
use board::{Board, Conflict, Level, Reason};
use branch::Branching;
use clauses::Clauses;
use core::task::Poll;
use explain::Records;
use model::Model;
use pace::{Pace, Response};

/// What narrowing the houses and choosing a guess cost, for each cell of the grid.
const CELL_COST: Nanos = 20;

#[derive(Clone)]
struct Search {
    model: Model,
    board: Board,
    clauses: Clauses,
    analysis: Analysis,
    branching: Branching,
    pace: Pace,
    floor: Level,
    /// Until a solution is found, the guesses up to this level chose among digits that could all be
    /// swapped. If they lead to no solution, nothing does.
    symmetric: Option<Level>,
    /// A level on which nothing is left to find, so that its guess must be flipped.
    spent: Option<Level>,
}

impl Rules {
    pub(crate) fn start_search(
        &self,
        sets: Vec<DigitSet>,
        stop: &Stop<'_>,
    ) -> Result<Box<dyn Searcher>, Interrupted> {
        let model = Model::new(self, stop)?;
        let board = Board::new(&model, sets);
        Ok(Box::new(Search {
            spent: board.sets.contains(&DigitSet::EMPTY).then_some(0),
            symmetric: model.treats_digits_alike.then_some(0),
            clauses: Clauses::default(),
            analysis: Analysis::default(),
            branching: Branching::default(),
            pace: Pace::default(),
            floor: 0,
            board,
            model,
        }))
    }
}

impl Searcher for Search {
    fn next_within(
        &mut self,
        work: u64,
        stop: &Stop<'_>,
    ) -> Result<Poll<Option<Grid>>, Interrupted> {
        let found = self.advance(work, stop);
        stop.check()?;
        let solution = || Grid::from_solved_sets(&self.model.rules, &self.board.sets);
        Ok(found.map(|found| found.then(solution)))
    }

    fn count_up_to(&mut self, limit: u64, stop: &Stop<'_>) -> Result<u64, Interrupted> {
        let mut count = 0;
        while count < limit && self.advance(u64::MAX, stop) == Poll::Ready(true) {
            count += 1;
        }
        stop.check().map(|()| count)
    }

    fn boxed(&self) -> Box<dyn Searcher> {
        Box::new(self.clone())
    }
}

impl Search {
    /// Searches as far as the next solution, and says whether there is one. It is pending if the
    /// work runs out, or if it is stopped.
    fn advance(&mut self, mut work: u64, stop: &Stop<'_>) -> Poll<bool> {
        loop {
            match self.spent {
                Some(level) if level <= self.symmetric.unwrap_or(0) => return Poll::Ready(false),
                Some(level) => self.flip(level),
                None => {}
            }
            let narrowed = self.board.propagate(&self.model, &mut self.clauses, stop);
            if !stop
                .allows(CELL_COST * self.board.sets.len() as Nanos + self.clauses.len() as Nanos)
            {
                return Poll::Pending;
            }
            if let Err(conflict) = narrowed {
                self.leave_dead_end(conflict, stop);
                continue;
            } else if !self.model.is_strengthened
                && self.pace.is_hard(self.model.geometry.has_clues())
            {
                self.model.strengthen(stop);
                self.board.back_to(self.floor);
                self.board.make_all_due(&self.model);
                continue;
            }
            let guess = self.symmetric_guess().or_else(|| {
                self.branching
                    .choose(&self.model, &self.board.sets, self.pace.is_deep())
            });
            let Some((cell, digits)) = guess else {
                (self.spent, self.symmetric) = (Some(self.board.level()), None);
                return Poll::Ready(true);
            };
            self.board.guess(&self.model, cell, digits);
            if work <= 1 {
                return Poll::Pending;
            }
            work -= 1;
        }
    }

    /// A guess in the first region that loses no generality. It becomes the floor.
    fn symmetric_guess(&mut self) -> Option<(usize, DigitSet)> {
        let level = self
            .symmetric
            .filter(|&level| level == self.board.level())?;
        let sets = &self.board.sets;
        let is_symmetric = |own: DigitSet| {
            own.has_several()
                && sets
                    .iter()
                    .all(|&set| [own, DigitSet::EMPTY].contains(&(set & own)))
        };
        let mut cells = self
            .model
            .geometry
            .members(0)
            .iter()
            .map(|&cell| usize::from(cell));
        let cell = cells.find(|&cell| is_symmetric(sets[cell]))?;
        (self.symmetric, self.floor) = (Some(level + 1), level + 1);
        Some((cell, sets[cell].first()?.into()))
    }

    fn flip(&mut self, level: Level) {
        let (cell, others) = self.board.other_way(level);
        (self.floor, self.spent) = (level - 1, None);
        self.board.back_to(self.floor);
        self.board.narrow(&self.model, cell, others, Reason::Guess);
    }

    fn leave_dead_end(&mut self, conflict: Conflict, stop: &Stop<'_>) {
        let Search {
            model,
            board,
            clauses,
            analysis,
            branching,
            ..
        } = self;
        let level = board.level();
        let records = Records {
            model,
            board,
            clauses,
        };
        let response = self.pace.respond(level, !model.filters.is_empty());
        if level == self.floor || response == Response::Flip {
            self.spent = Some(level);
            return;
        }
        let cause = analysis.trace(conflict, records, branching, self.floor, stop);
        if cause <= self.floor || response == Response::TraceAndFlip {
            self.spent = Some(cause);
            return;
        }
        let learnt = analysis.learn(records);
        let target = match response {
            Response::LearnAndRestart => self.floor,
            _ => learnt.level.max(self.floor),
        };
        board.back_to(target);
        board.listen_for_clauses();
        learnt
            .used
            .iter()
            .for_each(|&clause| clauses.mark_used(clause));
        let implied = learnt.literals[0];
        let reason = clauses.add(learnt.literals, learnt.glue, board.sets.len());
        if learnt.level <= target {
            board.narrow(model, implied.cell(), implied.digits, reason);
        }
        clauses.make_room(board);
    }
}
