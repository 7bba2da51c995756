//! One search's look at a position. The techniques are its methods.
//!
//! A search that is stopped may give any step or none, for nothing that it found is used.

use super::best::Best;
use super::changes::Changes;
use super::strategy::{Modes, TechniqueSet};
use super::working_grid::WorkingGrid;
use super::{Evidence, Rating, Step};
use crate::interrupt::Stop;
use crate::sudoku::board::Candidate;
use alloc::{collections::BTreeMap, vec::Vec};
use core::{cell::RefCell, ops::Deref};

/// What the steps are wanted for.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    Explaining,
    /// Steps get no evidence.
    Grading,
    /// As for grading, and a step on sums or constraints does the work of them all.
    Sweeping,
    /// Each step goes in the list, and the search goes on as if it had found none.
    Listing(&'a RefCell<Listed>),
}

/// What a step places, and what it removes.
type Effect = (Option<Candidate>, Vec<Candidate>);

/// The step with the lowest rating for each effect.
pub(super) type Listed = BTreeMap<Effect, Step>;

fn effect(step: &Step) -> Effect {
    (step.placement, step.eliminations.to_vec())
}

pub(super) struct Scan<'a, const W: usize> {
    pub working: &'a WorkingGrid<W>,
    /// Which techniques of the family may be found.
    pub allowed: TechniqueSet,
    /// Whether a set or a fish may be passed over if what it leaves is a smaller one, which has the
    /// same effect. In the table's order, that one has had its turn.
    pub skips_complements: bool,
    /// Where the search may find something that it did not find before.
    pub fresh: Changes<W>,
    pub modes: Modes,
    /// For a grade, the rating so far. Nested chains may then take any findings up to it.
    pub reached: Rating,
    pub purpose: Purpose<'a>,
    /// If the placed digits are known to have one solution. It only spares work.
    pub solution: Option<&'a [u8]>,
    pub stop: &'a Stop<'a>,
}

impl<const W: usize> Deref for Scan<'_, W> {
    type Target = WorkingGrid<W>;

    fn deref(&self) -> &WorkingGrid<W> {
        self.working
    }
}

impl<const W: usize> Scan<'_, W> {
    /// Finishes a step with its evidence, or gives `None` if the step does nothing.
    pub fn explained(&self, step: Step, evidence: impl FnOnce() -> Evidence) -> Option<Step> {
        // This is compiled afresh for every technique, so it is kept small.
        let step = self.tidied(step)?;
        match self.purpose {
            Purpose::Grading | Purpose::Sweeping => Some(step),
            Purpose::Explaining | Purpose::Listing(_) => self.delivered(step, evidence()),
        }
    }

    /// The step with its eliminations in order, unless it does nothing or a list has no use for it.
    fn tidied(&self, mut step: Step) -> Option<Step> {
        if step.placement.is_none() && step.eliminations.is_empty() {
            return None;
        }
        step.eliminations.sort_unstable();
        step.eliminations.dedup();
        let Purpose::Listing(listed) = self.purpose else {
            return Some(step);
        };
        let is_known = |known: &Step| known.rating <= step.rating;
        (self.stop.allows(1_000) && !listed.borrow().get(&effect(&step)).is_some_and(is_known))
            .then_some(step)
    }

    fn delivered(&self, step: Step, evidence: Evidence) -> Option<Step> {
        let is_jigsaw = self.is_jigsaw;
        let step = step.with_evidence(Evidence {
            is_jigsaw,
            ..evidence
        });
        let Purpose::Listing(listed) = self.purpose else {
            return Some(step);
        };
        listed.borrow_mut().insert(effect(&step), step);
        None
    }

    /// Whether any of these cells has changed since the search last found nothing.
    pub fn is_fresh<'a>(&self, cells: impl IntoIterator<Item = &'a usize>) -> bool {
        cells
            .into_iter()
            .any(|&cell| self.fresh.cells.contains(cell))
    }

    pub fn is_listing(&self) -> bool {
        matches!(self.purpose, Purpose::Listing(_))
    }

    pub fn best<K: Ord, T>(&self) -> Best<K, T> {
        Best::new(self.is_listing())
    }

    /// The first step that some places give or, for a player, that of the least `effort`.
    pub fn first_or_easiest<T, K: Ord>(
        &self,
        mut places: impl Iterator<Item = T>,
        effort: impl Fn(&T) -> K,
        step: impl Fn(T) -> Option<Step>,
    ) -> Option<Step> {
        if matches!(self.purpose, Purpose::Sweeping) {
            return places.filter_map(step).reduce(|mut all, step| {
                all.eliminations.extend(step.eliminations);
                all
            });
        } else if !self.modes.prefers_easiest {
            return places.find_map(step);
        }
        let mut best = Best::new(false);
        places.for_each(|place| best.offer(effort(&place), || step(place)));
        best.into_findings().next()
    }
}
