//! Counting solutions without visiting each. `docs/internals/counting.md` explains the method.
//!
//! A [`Join`] costs much the same however few solutions it finds. So the search goes first, and a
//! join starts only when the solutions known to exist would pay for it. Costs are all in solutions
//! visited.

mod deal;
mod join;
mod split;

use super::{best_level, single::Search};
use crate::interrupt::{Interrupted, Stop, uninterrupted};
use crate::sudoku::board::{ClassicCells, Grid};
use alloc::vec::Vec;
use deal::Chute;
use join::Join;
use split::{Part, givens_by_chute, split, split_empty_lines, unused_digits};

/// Solutions to visit before a join or a split is considered.
const FEW: u64 = 1024;
/// Solutions to visit before listing the ways of an empty chute. Each given divides them by three.
const EMPTY_CHUTE: u64 = 16 * 1024;
/// With fewer givens, or none in some chute, a join is nearly always too large, and slow even to price.
const FEWEST_GIVENS: u32 = 11;
/// A grid whose join would cost more is split.
const DEAREST_JOIN: u64 = 1 << 17;
/// What splitting is taken to cost, in searches and prices that are thrown away.
const SPLIT_COST: u64 = 1 << 13;
/// How many times over the known solutions must pay for a cost.
const MARGIN: u64 = 3;

impl Grid {
    /// The number of solutions, or `limit` if there are more.
    ///
    /// On a classic grid, large counts are found without visiting each solution, in bounded memory. The time still
    /// grows with the count, so give a very sparse grid a limit.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Rules};
    ///
    /// let sparse: Grid =
    ///     "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9"
    ///         .parse()?;
    /// assert_eq!(sparse.count_solutions(u64::MAX), 1_151_860);
    /// assert_eq!(Grid::empty(&Rules::CLASSIC).count_solutions(1000), 1000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        uninterrupted(|stop| self.count_or_stop(limit, stop))
    }

    pub(crate) fn count_or_stop(&self, limit: u64, stop: &Stop<'_>) -> Result<u64, Interrupted> {
        let Some(cells) = self.as_classic() else {
            return self
                .rules()
                .searcher(self.to_sets(), stop)?
                .count_up_to(limit, stop);
        };
        let mut counter = Counter {
            savings: 0,
            has_split: false,
            stop,
        };
        counter.count(cells, limit)
    }
}

/// Counts a grid and the parts that it splits into.
struct Counter<'a> {
    /// What joins have saved so far, so that later parts need visit fewer solutions before a join.
    savings: u64,
    /// Whether [`SPLIT_COST`] has been paid, which covers the splits of parts too.
    has_split: bool,
    stop: &'a Stop<'a>,
}

impl Counter<'_> {
    fn count(&mut self, cells: &ClassicCells, limit: u64) -> Result<u64, Interrupted> {
        let search = Search::of_cells(best_level(), cells);
        let mut probe = Probe {
            search,
            found: 0,
            limit,
            stop: self.stop,
        };
        if probe.ends_by(FEW)? {
            return Ok(probe.found);
        }

        let givens = givens_by_chute(cells);
        if givens[0].iter().sum::<u32>() >= FEWEST_GIVENS && !givens.as_flattened().contains(&0) {
            let listing = givens
                .as_flattened()
                .iter()
                .map(|&givens| EMPTY_CHUTE / 3u64.pow(givens));
            if probe.ends_by(listing.sum::<u64>().saturating_sub(self.savings))? {
                return Ok(probe.found);
            }
            let chutes = Chute::all(cells, self.stop)?;
            // A join counts every solution, while a split can stop as soon as one of its parts reaches
            // the limit. So the lower the limit, the less a join may cost.
            let dearest = (limit / 32).clamp(SPLIT_COST, DEAREST_JOIN);
            let affordable = Join::cheapest(&chutes).filter(|&(_, cost)| cost <= dearest);
            if let Some((join, cost)) = affordable {
                if probe.ends_by(self.unpaid(cost, limit))? {
                    return Ok(probe.found);
                }
                let count = join.count_up_to(limit, self.stop)?;
                self.savings = self
                    .savings
                    .saturating_add(count)
                    .saturating_sub(MARGIN * cost);
                return Ok(count);
            }
        }

        // Symmetry makes a split pay at once, for one part then stands for several.
        if unused_digits(cells).count() < 2 {
            if let Some(parts) = split_empty_lines(cells) {
                return self.count_parts(parts, limit);
            }
            let cost = if self.has_split { FEW } else { SPLIT_COST };
            if probe.ends_by(self.unpaid(cost, limit))? {
                return Ok(probe.found);
            }
            self.has_split = true;
        }
        self.count_parts(split(cells), limit)
    }

    fn count_parts(&mut self, parts: Vec<Part>, limit: u64) -> Result<u64, Interrupted> {
        let mut missing = limit;
        for part in parts {
            let count = self.count(&part.cells, missing.div_ceil(part.copies))?;
            missing = missing.saturating_sub(count.saturating_mul(part.copies));
            if missing == 0 {
                break;
            }
        }
        Ok(limit - missing)
    }

    /// The solutions to visit before taking on a cost: all, if the limit is cheaper to reach.
    fn unpaid(&self, cost: u64, limit: u64) -> u64 {
        if limit <= cost {
            limit
        } else {
            (MARGIN * cost).saturating_sub(self.savings)
        }
    }
}

/// The plain search, run in stages. If it ends in one, no join is needed.
struct Probe<'a> {
    search: Search,
    found: u64,
    limit: u64,
    stop: &'a Stop<'a>,
}

impl Probe<'_> {
    /// Searches on to `goal` solutions in all, or to the limit if that is not much farther, and
    /// says whether `found` is the answer.
    fn ends_by(&mut self, goal: u64) -> Result<bool, Interrupted> {
        let goal = goal.max(self.found);
        let goal = if self.limit / 4 <= goal {
            self.limit
        } else {
            goal
        };
        self.found += self.search.count_up_to(goal - self.found, self.stop)?;
        Ok(self.found < goal || self.found == self.limit)
    }
}
