//! All that the caller has asked of a generator. A default never changes, since it is not stored.

use super::{ConstraintKind, Symmetry};
use crate::Edition;
use crate::sudoku::board::Rules;
use crate::sudoku::logic::{Level, Rating, Technique};
use alloc::{borrow::Cow, vec::Vec};
use core::ops::RangeInclusive;

pub(super) const DEFAULT_WORK_LIMIT: u64 = 5_000_000;

/// Up to this size, a given stays only if it is proven necessary.
const LARGEST_EXACT: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Settings {
    pub edition: Edition,
    pub seed: u64,
    pub rules: Rules,
    pub symmetry: Symmetry,
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub work_limit: u64,
    pub level: Option<Level>,
    /// The number of givens. The name is that of the setter, and is stored.
    pub clues: Option<RangeInclusive<usize>>,
    pub random_regions: bool,
    pub random_cages: Option<RangeInclusive<u8>>,
    pub random_constraints: Vec<ConstraintKind>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            edition: Edition::NEWEST,
            seed: 0,
            rules: Rules::CLASSIC,
            symmetry: Symmetry::None,
            ratings: None,
            technique: None,
            work_limit: DEFAULT_WORK_LIMIT,
            level: None,
            clues: None,
            random_regions: false,
            random_cages: None,
            random_constraints: Vec::new(),
        }
    }
}

impl Settings {
    /// The first edition tells a cage that was added by `with_constraint` from one by `with_cage`, and so on.
    pub(crate) fn as_written(&self) -> Cow<'_, Settings> {
        match self.rules.as_written() {
            Some(rules) if self.edition == Edition::First => Cow::Owned(Settings {
                rules,
                ..self.clone()
            }),
            _ => Cow::Borrowed(self),
        }
    }

    /// Whether the grid is too large for exact carving, and for chains that were not asked for.
    pub(super) fn is_large(&self) -> bool {
        self.rules.size() > LARGEST_EXACT
    }

    /// Whether a puzzle is built toward its aim, and not just carved from a solution.
    pub(super) fn is_composed(&self) -> bool {
        self.level.is_some() || self.clues.is_some() || self.random_regions || self.adds_clues()
    }

    pub(super) fn adds_clues(&self) -> bool {
        self.random_cages.is_some() || !self.random_constraints.is_empty()
    }

    /// Whether every classic puzzle of the highest level meets the settings.
    pub(super) fn takes_any_extreme_classic(&self) -> bool {
        let (edition, seed, work_limit) = (self.edition, self.seed, self.work_limit);
        let level = self.level.and(Some(Level::Extreme));
        *self
            == Settings {
                edition,
                seed,
                work_limit,
                level,
                ..Settings::default()
            }
    }

    /// Whether the puzzles can have the cages or constraints that a technique works on.
    pub(super) fn may_need(&self, technique: Technique) -> bool {
        let has_cages = self.random_cages.is_some() || !self.rules.cages().is_empty();
        let has_constraints =
            !self.random_constraints.is_empty() || !self.rules.constraints().is_empty();
        technique.family().applies_with(has_cages, has_constraints)
    }

    /// How many whole puzzles the work limit allows.
    pub(super) fn attempts(&self) -> u64 {
        let square = (self.rules.area() as u64).pow(2);
        let cost = match self.rules.geometry().has_clues() || self.adds_clues() {
            true => square * 4,
            false if self.rules.is_classic() && !self.is_composed() => 100,
            false => square / 2,
        };
        (self.work_limit / cost).max(1)
    }
}
