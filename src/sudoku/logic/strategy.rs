//! Which techniques are tried, and in which order. A step is a finding of the first that has any.

use super::Technique;
use crate::edition::Edition;
use alloc::{borrow::Cow, vec::Vec};

/// The techniques to try, in order. Each step comes from the first that finds anything.
///
/// ```
/// use puzzlery::sudoku::{Grid, Strategy, Technique};
///
/// let puzzle: Grid =
///     "200000690050003000170009405003025018000040000720380500502600041000500070067000003"
///         .parse()?;
/// let naked_first = Strategy::of(&[Technique::NakedSingle, Technique::HiddenSingle]);
/// let mut steps = puzzle.solve_by_elimination().with_strategy(&naked_first);
/// assert_eq!(steps.next().unwrap().technique(), Technique::NakedSingle);
/// # Ok::<(), puzzlery::sudoku::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    pub(crate) techniques: Cow<'static, [Technique]>,
    pub(crate) modes: Modes,
}

/// How a strategy chooses among the findings of a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Modes {
    /// So many of its first techniques are those of the rating scale, and work as they do there.
    pub on_scale: usize,
    /// Whether to take the finding with the least to look at, where the scale takes the first.
    pub prefers_easiest: bool,
    /// Whether dynamic chains plus applies its patterns in the scale's order.
    pub scans_patterns: bool,
    /// Whether a cage or a constraint that leaves a cell one digit places it.
    pub places_digits: bool,
}

impl Modes {
    const PLAYER: Modes = Modes {
        on_scale: 0,
        prefers_easiest: true,
        scans_patterns: false,
        places_digits: true,
    };
    const SCALE: Modes = Modes {
        on_scale: Technique::DynamicChainsPlus as usize + 1,
        prefers_easiest: false,
        scans_patterns: false,
        places_digits: false,
    };
}

/// One turn in a strategy: a technique, or some relatives that are tried together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub first: Technique,
    pub techniques: TechniqueSet,
}

impl Strategy {
    /// The order of Sudoku Explainer's rating scale, up to dynamic chains plus. It never changes,
    /// and [`grade`](crate::Grid::grade) tries it first.
    ///
    /// The scale knows no constraints. Under this strategy and [`nested`](Strategy::nested), their
    /// techniques take their turn just after [`Technique::CageCombination`] without being listed.
    pub fn explainer() -> Strategy {
        Strategy {
            techniques: Technique::ALL[..Modes::SCALE.on_scale].into(),
            modes: Modes::SCALE,
        }
    }

    /// [`explainer`](Strategy::explainer), and then [nested chains](Technique::NestedChains). It finishes
    /// every classic puzzle, with Sudoku Explainer's ratings up to 11.9, and can take seconds. A grade
    /// takes a shortcut, and can differ by 0.1 from the hardest of the steps.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Solver, Strategy, Technique};
    ///
    /// let puzzle: Grid =
    ///     "2..39........5..6...4..6..3.....8..4.5..3..9...37..1..37..8..2....1.......6...8..".parse()?;
    /// let hardest = |strategy| Solver::new().with_strategy(&strategy).grade(&puzzle).map(|grade| grade.hardest());
    /// assert_eq!(hardest(Strategy::explainer())?, None);
    /// assert_eq!(hardest(Strategy::nested())?, Some(Technique::NestedChains));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Here dynamic chains plus applies its patterns in exactly the scale's order. `explainer` keeps
    /// an order that seeds rest on, and now and then takes another step.
    pub fn nested() -> Strategy {
        let mut nested = Strategy::explainer().then(Technique::NestedChains);
        nested.modes.scans_patterns = true;
        nested
    }

    /// The techniques that players learn, by [`Level`](super::Level), from singles to forcing chains.
    /// Among singles, cages or constraints it takes the one that is easiest to see.
    ///
    /// [`solve_by_elimination`](crate::Grid::solve_by_elimination) and [`hint`](crate::Grid::hint) follow
    /// it by default, and on a classic puzzle with one solution go on to nested chains.
    pub fn player() -> Strategy {
        Strategy::player_of(Edition::NEWEST)
    }

    /// The player whose levels an edition's puzzles have. Seeds rest on it, so it never changes.
    pub(crate) fn player_of(edition: Edition) -> Strategy {
        use Technique::*;
        #[rustfmt::skip]
        const BY_LEVEL: &[Technique] = &[
            LastInCage, HiddenSingle, NakedSingle, HouseSumSingle, AllowedDigits, CageCombination,
            PairConstraint, SumConstraint, PatternConstraint,

            LockedPair, Pointing, Claiming, HouseSum, NakedPair, HiddenPair, LockedTriple,
            NakedTriple, HiddenTriple,

            InniesAndOuties, XWing, RemotePair, Bug, Skyscraper, TwoStringKite, TurbotFish, XyWing,
            UniqueRectangle, EmptyRectangle, Swordfish, NakedQuad, XyzWing, WWing, HiddenRectangle,
            UniqueLoop, HiddenQuad, Jellyfish, SimpleColouring,

            FinnedXWing, FinnedSwordfish, SueDeCoq, XyChain, FinnedJellyfish, Aic, AlsXz, GroupedAic,
            AlsXyWing,

            ClueChains, CellForcingChains, RegionForcingChains, DynamicChains, ClueChainsPlus,
            DynamicChainsPlus,
        ];
        let (mut techniques, mut modes) = (Cow::from(BY_LEVEL), Modes::PLAYER);
        if edition == Edition::First {
            techniques.to_mut().retain(|&own| own != HouseSumSingle);
            modes.places_digits = false;
        }
        Strategy { techniques, modes }
    }

    /// These techniques in this order, except that a whole family is tried as one.
    ///
    /// The scale tries four families as one, and takes the lowest rating among their findings: two
    /// strong links, unique rectangles and loops, simple chains and cycles, and cell and region
    /// forcing chains. So does any strategy that lists all of such a family together, in the order
    /// of [`Technique::ALL`].
    ///
    /// Among the findings of one technique, it chooses as [`player`](Strategy::player) does.
    pub fn of(techniques: &[Technique]) -> Strategy {
        Strategy {
            techniques: techniques.to_vec().into(),
            modes: Modes::PLAYER,
        }
    }

    /// The techniques, in order.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    pub(super) fn then(mut self, technique: Technique) -> Strategy {
        self.techniques.to_mut().push(technique);
        self
    }

    /// Whether it follows the rating scale at least as far as a technique.
    pub(super) fn is_scale_up_to(&self, technique: Technique) -> bool {
        (technique as usize) < self.modes.on_scale
    }

    /// The techniques that it lists, and those of constraints where they take their turn unlisted.
    pub(crate) fn order(&self) -> [&[Technique]; 3] {
        if !self.is_scale_up_to(Technique::CageCombination) {
            return [&[], &[], self.techniques()];
        }
        let (start, rest) = self
            .techniques()
            .split_at(Technique::CageCombination as usize + 1);
        [start, &Technique::OF_CONSTRAINTS, rest]
    }

    /// The stages of the techniques that are admitted. None is tried twice.
    pub(super) fn stages(&self, is_admitted: &dyn Fn(Technique) -> bool) -> Vec<Stage> {
        let mut stages = Vec::with_capacity(Technique::ALL.len());
        let mut seen = TechniqueSet::default();
        for mut rest in self.order() {
            while let Some(next) = rest.first() {
                let family = next.relatives();
                let run;
                (run, rest) = rest.split_at(if rest.starts_with(family) {
                    family.len()
                } else {
                    1
                });
                let mut wanted = run
                    .iter()
                    .copied()
                    .filter(|&own| is_admitted(own) && seen.insert(own));
                if let Some(first) = wanted.next() {
                    stages.push(Stage {
                        first,
                        techniques: wanted.chain([first]).collect(),
                    });
                }
            }
        }
        stages
    }
}

/// A bit for each technique, however many the table has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TechniqueSet([u64; Technique::ALL.len().div_ceil(64)]);

impl TechniqueSet {
    pub const ALL: TechniqueSet = TechniqueSet([u64::MAX; _]);

    pub fn contains(self, technique: Technique) -> bool {
        self.0[technique as usize / 64] >> (technique as usize % 64) & 1 != 0
    }

    /// Adds a technique, and says whether it is new.
    fn insert(&mut self, technique: Technique) -> bool {
        let is_new = !self.contains(technique);
        self.0[technique as usize / 64] |= 1 << (technique as usize % 64);
        is_new
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> TechniqueSet {
        let mut set = TechniqueSet::default();
        techniques
            .into_iter()
            .for_each(|technique| _ = set.insert(technique));
        set
    }
}
