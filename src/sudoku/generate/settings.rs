//! All that the caller has asked of a generator. A default never changes, since it is not stored.

use super::fingerprint::Fingerprint;
use super::{ConstraintKind, Symmetry};
use crate::Edition;
use crate::random::Stream;
use crate::split::Split;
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
    /// Whether those cages are `CalcCage`s, and not a killer's.
    pub calc_cages: bool,
    pub random_constraints: Vec<ConstraintKind>,
    pub split: Option<Split>,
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
            calc_cages: false,
            random_constraints: Vec::new(),
            split: None,
        }
    }
}

impl Settings {
    /// The first edition tells a cage that was added by `with_constraint` from one by `with_cage`, and so on.
    pub(crate) fn as_written(&self) -> Cow<'_, Settings> {
        let rules = (self.edition == Edition::First).then(|| self.rules.as_written());
        match rules.flatten() {
            Some(rules) => Cow::Owned(Settings {
                rules,
                ..self.clone()
            }),
            None => Cow::Borrowed(self),
        }
    }

    /// The random choices for a puzzle, or for practice of a technique. In the first edition, all
    /// settings share them. Since then only the default ones keep those, and any others have their own.
    pub(super) fn stream(&self, index: u64, practice: Option<Technique>) -> Stream {
        let is_shared = self.edition == Edition::First || practice.is_none() && self.is_default();
        match is_shared {
            true => Stream::new(self.seed, index),
            false => Stream::new(Fingerprint::of(self, practice).0, index),
        }
    }

    /// The kinds of clue to place. A seed of the first edition that asks for all gets those that it had.
    pub(super) fn kinds(&self) -> &[ConstraintKind] {
        match self.edition == Edition::First && self.random_constraints == ConstraintKind::ALL {
            true => &ConstraintKind::ALL[..=ConstraintKind::LittleKiller as usize],
            false => &self.random_constraints,
        }
    }

    /// The technique that the hints must show. The first edition asks for it as the grade's hardest instead.
    pub(super) fn lesson(&self) -> Option<Technique> {
        self.technique.filter(|_| self.edition > Edition::First)
    }

    /// The level that is asked for, or that a lesson brings with it.
    pub(super) fn implied_level(&self) -> Option<Level> {
        self.level.or(self.lesson().map(Technique::level))
    }

    /// Whether the grid is too large for exact carving, and for chains that were not asked for.
    pub(super) fn is_large(&self) -> bool {
        self.rules.size() > LARGEST_EXACT
    }

    /// Whether a puzzle is built toward its aim, and not just carved from a solution.
    pub(super) fn is_composed(&self) -> bool {
        let has_aim = self.level.is_some() || self.clues.is_some() || self.lesson().is_some();
        has_aim || self.random_regions || self.adds_clues()
    }

    /// Whether the solver judges a draft sooner than logic does.
    pub(super) fn is_quick_to_solve(&self) -> bool {
        !self.has_clues() && !self.is_large()
    }

    pub(super) fn has_clues(&self) -> bool {
        self.rules.geometry().has_clues() || self.adds_clues()
    }

    pub(super) fn adds_clues(&self) -> bool {
        self.random_cages.is_some() || !self.random_constraints.is_empty()
    }

    /// Whether it asks for nothing. The seed, the edition, the work limit and a split are no requests.
    fn is_default(&self) -> bool {
        let (edition, seed, work_limit) = (self.edition, self.seed, self.work_limit);
        *self
            == Settings {
                edition,
                seed,
                work_limit,
                split: self.split.clone(),
                ..Settings::default()
            }
    }

    /// Whether a technique is too rare to search for, and one of the kept puzzles that need it will do. Those are
    /// classic and Extreme, so the settings may ask for nothing else.
    pub(super) fn needs_deep_puzzle(&self, wanted: Technique) -> bool {
        let rest = || Settings {
            level: self.level.filter(|&level| level != Level::Extreme),
            technique: self.technique.filter(|_| self.lesson().is_none()),
            ..self.clone()
        };
        wanted == Technique::DynamicChainsPlus && rest().is_default()
    }

    /// Whether the puzzles can have the cages or constraints that a technique works on.
    pub(super) fn may_need(&self, technique: Technique) -> bool {
        let has_cages =
            self.random_cages.is_some() && !self.calc_cages || !self.rules.cages().is_empty();
        let has_constraints = self.calc_cages
            || !self.random_constraints.is_empty()
            || !self.rules.constraints().is_empty();
        technique.family().applies_with(has_cages, has_constraints)
    }

    /// How many puzzles are made to find one in a split. That is enough for a part that is far rarer than
    /// its share, as on a small grid, but no more than the work limit allows of classic ones.
    pub(super) fn tries_for(&self, split: &Split) -> u64 {
        let expected = u64::from(split.of).div_ceil(split.parts.len() as u64);
        self.attempts()
            .max((64 * expected).min(self.work_limit / 100))
    }

    /// What the work on one puzzle grows with: its cells, times those of one grid.
    pub(super) fn weight(&self) -> u64 {
        self.rules.area() as u64 * u64::from(self.rules.size()).pow(2)
    }

    /// How many whole puzzles the work limit allows.
    pub(super) fn attempts(&self) -> u64 {
        let cost = match self.has_clues() {
            true => self.weight() * 4,
            false if self.rules.is_classic() && !self.is_composed() => 100,
            false => self.weight() / 2,
        };
        (self.work_limit / cost).max(1)
    }
}
