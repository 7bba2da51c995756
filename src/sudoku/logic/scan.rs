//! One search's look at a position. The techniques are its methods.
//!
//! A search that is stopped may give any step or none, for nothing that it found is used.

use super::best::Best;
use super::cell_view::CellView;
use super::changes::Changes;
use super::strategy::{Modes, TechniqueSet};
use super::working_grid::WorkingGrid;
use super::{Evidence, Rating, Step};
use crate::interrupt::Stop;
use crate::sudoku::board::{Candidate, LARGE};
use alloc::{collections::BTreeMap, vec::Vec};
use core::{borrow::Borrow, cell::RefCell, ops::Deref};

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

/// For the techniques that need no sets of cells.
pub(super) type CellScan<'a> = Scan<'a, LARGE, CellView>;

pub(super) struct Scan<'a, const W: usize, View = WorkingGrid<W>> {
    pub working: &'a View,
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

impl<const W: usize, View> Deref for Scan<'_, W, View> {
    type Target = View;

    fn deref(&self) -> &View {
        self.working
    }
}

impl<const W: usize> Scan<'_, W> {
    pub fn by_cell(&self) -> CellScan<'_> {
        let Changes {
            cells,
            houses,
            digits,
        } = self.fresh;
        let Scan {
            allowed,
            skips_complements,
            modes,
            reached,
            purpose,
            solution,
            stop,
            ..
        } = *self;
        Scan {
            working: &**self.working,
            fresh: Changes {
                cells: cells.widened(),
                houses,
                digits,
            },
            allowed,
            skips_complements,
            modes,
            reached,
            purpose,
            solution,
            stop,
        }
    }
}

impl<const W: usize, View: Borrow<CellView>> Scan<'_, W, View> {
    /// Finishes a step with its evidence, or gives `None` if the step does nothing.
    #[inline]
    pub fn explained(&self, step: Step, mut evidence: impl FnMut() -> Evidence) -> Option<Step> {
        if step.placement.is_none() && step.eliminations.is_empty() {
            return None;
        }
        self.purpose
            .finish(step, &mut evidence, self.working.borrow(), self.stop)
    }

    /// Whether any of these cells has changed since the search last found nothing.
    pub fn is_fresh(&self, cells: &[usize]) -> bool {
        cells.iter().any(|&cell| self.fresh.cells.contains(cell))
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
        places: impl Iterator<Item = T>,
        effort: impl Fn(&T) -> K,
        step: impl Fn(T) -> Option<Step>,
    ) -> Option<Step> {
        let is_sweeping = matches!(self.purpose, Purpose::Sweeping);
        let (mut found, mut least) = (None::<Step>, None);
        for place in places {
            let key = (self.modes.prefers_easiest && !is_sweeping).then(|| effort(&place));
            if least.is_some() && key >= least {
                continue;
            }
            match (step(place), &mut found) {
                (None, _) => {}
                (Some(step), Some(all)) if is_sweeping => {
                    all.eliminations.extend(step.eliminations)
                }
                (step, _) if key.is_none() && !is_sweeping => return step,
                (step, _) => (found, least) = (step, key),
            }
        }
        found
    }
}

impl Purpose<'_> {
    #[inline(never)]
    fn finish(
        self,
        mut step: Step,
        evidence: &mut dyn FnMut() -> Evidence,
        view: &CellView,
        stop: &Stop<'_>,
    ) -> Option<Step> {
        step.eliminations.sort_unstable();
        step.eliminations.dedup();
        let mut explained = |step: Step| {
            step.with_evidence(Evidence {
                is_jigsaw: view.is_jigsaw,
                ..evidence()
            })
        };
        match self {
            Purpose::Grading | Purpose::Sweeping => Some(step),
            Purpose::Explaining => Some(explained(step)),
            Purpose::Listing(listed) => {
                let effect = (step.placement, step.eliminations.clone());
                let is_known = |known: &Step| known.rating <= step.rating;
                if stop.allows(1_000) && !listed.borrow().get(&effect).is_some_and(is_known) {
                    let step = explained(step);
                    listed.borrow_mut().insert(effect, step);
                }
                None
            }
        }
    }
}
