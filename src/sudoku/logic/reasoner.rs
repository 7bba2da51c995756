//! A position, and the stages of a strategy that work on it. Each stage knows what has changed
//! since it last found nothing.

use super::changes::Changes;
use super::family::Family;
use super::scan::{Purpose, Scan};
use super::strategy::{Modes, Stage};
use super::working_grid::WorkingGrid;
use super::{Rating, Step, Strategy, Technique};
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::vec::Vec;
use core::mem;

/// What a search costs for each cell of the grid, apart from the loops that report their own work.
const CELL_COST: Nanos = 10;

#[derive(Clone, Debug)]
pub(super) struct Reasoner<const W: usize> {
    pub working: WorkingGrid<W>,
    stages: Vec<(Stage, Changes<W>)>,
    modes: Modes,
    /// Zero unless only the hardest step matters, and then that step's rating so far.
    pub reached: Rating,
}

impl<const W: usize> Reasoner<W> {
    /// The position must be new, so that all of it counts as changed.
    pub fn new(
        working: WorkingGrid<W>,
        strategy: &Strategy,
        is_admitted: &dyn Fn(Technique) -> bool,
    ) -> Self {
        let stages =
            strategy.stages(&|own| is_admitted(own) && own.family().applies_to(&working.rules));
        Reasoner {
            working,
            stages: Vec::from_iter(stages.into_iter().map(|stage| (stage, Changes::NONE))),
            modes: strategy.modes,
            reached: Rating::from_tenths(0),
        }
    }

    /// Drops the stage that starts with a technique.
    pub fn skip(&mut self, technique: Technique) {
        self.stages.retain(|(stage, _)| stage.first != technique);
    }

    /// The finding of the first stage that has any. After a stop, the next call starts over from
    /// the stage that was cut short.
    pub fn next_step(
        &mut self,
        purpose: Purpose<'_>,
        solution: Option<&[u8]>,
        stop: &Stop<'_>,
    ) -> Result<Option<Step>, Interrupted> {
        let changes = mem::replace(&mut self.working.changes, Changes::NONE);
        for (_, unseen) in &mut self.stages {
            unseen.add(&changes);
        }
        // A stage that has seen every change would only find nothing again.
        for (stage, unseen) in self
            .stages
            .iter_mut()
            .filter(|(_, unseen)| !unseen.digits.is_empty())
        {
            let scan = Scan {
                working: &self.working,
                allowed: stage.techniques,
                skips_complements: (stage.first as usize) < self.modes.on_scale,
                fresh: *unseen,
                modes: self.modes,
                reached: self.reached,
                purpose,
                solution,
                stop,
            };
            let found = scan.search(stage.first);
            stop.spend(CELL_COST * self.working.placed.len() as Nanos)?;
            let is_swept =
                matches!(purpose, Purpose::Sweeping) && stage.first.family().needs_clues();
            if found.is_none() || is_swept {
                *unseen = Changes::NONE;
            }
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Whether a technique has a finding, out of its turn.
    pub fn would_find(&self, technique: Technique, stop: &Stop<'_>) -> bool {
        let scan = Scan {
            working: &self.working,
            allowed: [technique].into_iter().collect(),
            skips_complements: true,
            fresh: Changes::everything(self.working.open, self.working.rules.digits()),
            modes: self.modes,
            reached: self.reached,
            purpose: Purpose::Grading,
            solution: None,
            stop,
        };
        scan.search(technique).is_some()
    }
}

impl<const W: usize> Scan<'_, W> {
    /// Each technique stays out of line: one function of them all is slow to compile, and no quicker to run.
    fn search(&self, technique: Technique) -> Option<Step> {
        match technique.family() {
            Family::HiddenSingle => self.hidden_single(),
            Family::NakedSingle => self.by_cell().naked_single(),
            Family::CageCombination => self.by_cell().cage_combination(),
            Family::InniesAndOuties | Family::HouseSum => {
                self.by_cell().innies_and_outies(technique)
            }
            Family::Pointing
            | Family::Claiming
            | Family::DirectPointing
            | Family::DirectClaiming => self.by_cell().intersection(technique),
            Family::NakedSet(size) => self.by_cell().naked_set(technique, size),
            Family::HiddenSet(size) => self.by_cell().hidden_set(technique, size),
            Family::DirectHiddenSet(size) => self.by_cell().direct_hidden_set(technique, size),
            Family::Fish(size) => self.by_cell().fish(technique, size),
            Family::StrongLinks(length) => self.strong_links(length),
            Family::SmallWing(size) => self.wing(technique, size),
            Family::LargeWing(span) => self.large_wing(technique, span),
            Family::AlignedPair => self.aligned_pair(),
            Family::AlignedTriple => self.aligned_triple(),
            Family::UniqueLoop => self.unique_loop(),
            Family::Bug => self.bug(),
            Family::Constraint(_) => self.by_cell().one_constraint(technique),
            Family::SimpleChain => self.by_cell().simple_chain(),
            Family::ForcingChains(forcing) => self.by_cell().forcing_chains(forcing),
            Family::LastInCage => self.by_cell().last_in_cage(),
            Family::HouseSumSingle => self.by_cell().house_sum_single(),
            Family::LockedSet(size) => self.by_cell().locked_set(technique, size),
            Family::WWing => self.w_wing(),
            Family::RemotePair => self.remote_pair(),
            Family::FinnedFish(size) => self.finned_fish(technique, size),
            Family::SimpleColouring => self.simple_colouring(),
            Family::HiddenRectangle => self.hidden_rectangle(),
            Family::AlternatingChain(scope) => self.alternating_chain(technique, scope),
            Family::SueDeCoq => self.sue_de_coq(),
            Family::NestedChains => self.by_cell().nested_chains(),
            Family::AlsXz => self.als_xz(),
            Family::AlsXyWing => self.als_xy_wing(),
        }
    }
}
