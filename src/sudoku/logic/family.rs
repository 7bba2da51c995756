//! The searches for steps. Each technique names one in the table, and techniques that name the same
//! are *relatives*, which that search finds together.

use crate::sudoku::board::Rules;

/// A search, with the size of the pattern that it looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    HiddenSingle,
    NakedSingle,
    CageCombination,
    InniesAndOuties,
    Pointing,
    Claiming,
    DirectPointing,
    DirectClaiming,
    /// Of so many cells.
    NakedSet(usize),
    HiddenSet(usize),
    DirectHiddenSet(usize),
    /// Of so many lines.
    Fish(usize),
    /// Of so many links.
    StrongLinks(usize),
    /// With so many candidates in the pivot.
    SmallWing(usize),
    /// Of so many digits.
    LargeWing(usize),
    AlignedPair,
    AlignedTriple,
    UniqueLoop,
    Bug,
    SimpleChain,
    ForcingChains(Forcing),
    Constraint(PartSort),
    LastInCage,
    HouseSum,
    HouseSumSingle,
    LockedSet(usize),
    WWing,
    RemotePair,
    FinnedFish(usize),
    SimpleColouring,
    HiddenRectangle,
    AlternatingChain(Scope),
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    NestedChains,
}

/// Where the strong links of an alternating chain may lie. Each admits those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Cells,
    Houses,
    Groups,
}

/// What a part of a constraint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartSort {
    Allowed,
    Pair,
    Sum,
    Pattern,
}

/// What a forcing chain may prove, and by what means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forcing {
    /// Contradictions on one digit.
    Nishio,
    /// Cases, on the grid as it stands.
    Static,
    /// Anything, with each false candidate deleted.
    Dynamic,
    /// As dynamic, with small patterns too.
    Plus,
    /// As dynamic, through cages and constraints too.
    Clues,
    /// With both clues and patterns.
    CluesPlus,
}

impl Family {
    /// Whether its steps hold only if the puzzle has one solution.
    pub(super) fn rests_on_uniqueness(self) -> bool {
        matches!(
            self,
            Family::UniqueLoop | Family::Bug | Family::HiddenRectangle
        )
    }

    /// Whether it works on one sum or constraint at a time.
    pub(crate) fn needs_clues(self) -> bool {
        !self.applies_with(false, false) && !matches!(self, Family::ForcingChains(_))
    }

    /// Whether these rules have the cages or constraints that it works on.
    pub(crate) fn applies_to(self, rules: &Rules) -> bool {
        self.applies_with(!rules.cages().is_empty(), !rules.constraints().is_empty())
    }

    pub(crate) fn applies_with(self, has_cages: bool, has_constraints: bool) -> bool {
        match self {
            Family::CageCombination
            | Family::InniesAndOuties
            | Family::LastInCage
            | Family::HouseSum
            | Family::HouseSumSingle => has_cages,
            Family::Constraint(_) => has_constraints,
            Family::ForcingChains(Forcing::Clues | Forcing::CluesPlus) => {
                has_cages || has_constraints
            }
            _ => true,
        }
    }
}
