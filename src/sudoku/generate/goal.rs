//! The grades that a puzzle may have, and the fixed set of techniques that decides them.

use super::GenerateError;
use crate::sudoku::board::Grid;
use crate::sudoku::logic::{Difficulty, Grade, Rating, Technique, TechniqueSet};
use core::ops::RangeInclusive;

const OPEN: u8 = u8::MAX;

/// The techniques that grade generated puzzles, in their order, with the least and the greatest
/// rating of each in tenths. A technique that is added to `logic` must not be added here.
const TECHNIQUES: [(Technique, u8, u8); 47] = {
    use Technique::*;
    [
        (HiddenSingle, 10, 15),
        (DirectPointing, 17, 17),
        (DirectClaiming, 19, 19),
        (DirectHiddenPair, 20, 20),
        (NakedSingle, 23, 23),
        (DirectHiddenTriple, 25, 25),
        (CageCombination, 26, 26),
        (Pointing, 26, 26),
        (Claiming, 28, 28),
        (InniesAndOuties, 30, 30),
        (NakedPair, 30, 30),
        (XWing, 32, 32),
        (HiddenPair, 34, 34),
        (NakedTriple, 36, 36),
        (Swordfish, 38, 38),
        (HiddenTriple, 40, 40),
        (Skyscraper, 40, 40),
        (TwoStringKite, 41, 41),
        (TurbotFish, 41, 41),
        (EmptyRectangle, 43, 43),
        (GroupedTurbotFish, 43, 43),
        (XyWing, 42, 42),
        (XyzWing, 44, 44),
        (UniqueRectangle, 45, 48),
        (UniqueLoop, 46, 53),
        (NakedQuad, 50, 50),
        (Jellyfish, 52, 52),
        (HiddenQuad, 54, 54),
        (ThreeStrongLinks, 54, 57),
        (WxyzWing, 55, 56),
        (Bug, 56, 62),
        (FourStrongLinks, 58, 61),
        (VwxyzWing, 62, 64),
        (AlignedPairExclusion, 62, 62),
        (UvwxyzWing, 66, 66),
        (XCycle, 65, 84),
        (YCycle, 65, 84),
        (XChain, 66, 84),
        (Cycle, 70, 84),
        (ForcingChain, 70, 84),
        (TuvwxyzWing, 75, 75),
        (AlignedTripleExclusion, 75, 75),
        (Nishio, 75, OPEN),
        (CellForcingChains, 80, OPEN),
        (RegionForcingChains, 80, OPEN),
        (DynamicChains, 85, OPEN),
        (DynamicChainsPlus, 90, OPEN),
    ]
};

/// On a large grid chains are slow, so ratings above this are made only when asked for.
const LARGE_CEILING: u8 = 64;
/// How far above the least rating asked for they may then go.
const LARGE_LEEWAY: u8 = 5;

/// What the caller has asked of the grade.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Wishes {
    pub difficulty: Option<Difficulty>,
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
}

pub(super) struct Goal {
    floor: Rating,
    ceiling: Rating,
    technique: Option<Technique>,
    allowed: TechniqueSet,
}

impl Wishes {
    /// `None` if any puzzle will do.
    pub fn goal(&self, is_large: bool) -> Result<Option<Goal>, GenerateError> {
        let of_difficulty = self.difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => (0, 14),
            Difficulty::Medium => (15, 24),
            Difficulty::Hard => (25, 49),
            Difficulty::Diabolical => (50, OPEN),
        });
        let of_ratings = self
            .ratings
            .as_ref()
            .map(|range| (range.start().tenths(), range.end().tenths()));
        let of_technique = self.technique.map(|wanted| {
            let listed = TECHNIQUES
                .iter()
                .find(|&&(technique, ..)| technique == wanted);
            listed.map_or((OPEN, 0), |&(_, least, most)| (least, most))
        });
        let ranges = [of_difficulty, of_ratings, of_technique]
            .into_iter()
            .flatten();
        let Some((floor, mut ceiling)) = ranges.reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))) else {
            return Ok(None);
        };
        if !TECHNIQUES
            .iter()
            .any(|&(_, least, most)| least.max(floor) <= most.min(ceiling))
        {
            return Err(GenerateError::ConflictingSettings);
        }
        if is_large {
            ceiling = ceiling.min(LARGE_CEILING.max(floor.saturating_add(LARGE_LEEWAY)));
        }
        Ok(Some(Goal {
            floor: Rating::from_tenths(floor),
            ceiling: Rating::from_tenths(ceiling),
            technique: self.technique,
            allowed: worth_trying(ceiling),
        }))
    }
}

/// The techniques up to the last that can stay under the ceiling. Harder ones before it must stay,
/// or the steps would not be those of `grade`.
fn worth_trying(ceiling: u8) -> TechniqueSet {
    let count = TECHNIQUES
        .iter()
        .rposition(|&(_, least, _)| least <= ceiling)
        .map_or(0, |last| last + 1);
    TechniqueSet::of(&TECHNIQUES.map(|(technique, ..)| technique)[..count])
}

impl Goal {
    /// The grade of a proper puzzle, unless it is too hard.
    pub fn grade(&self, puzzle: &Grid, solution: &Grid) -> Option<Grade> {
        Some(puzzle.grade_with(solution, self.allowed, self.ceiling))
            .filter(|grade| grade.rating().is_some())
    }

    /// Whether a grade that is not too hard is hard enough.
    pub fn is_met_by(&self, grade: Grade) -> bool {
        grade.rating() >= Some(self.floor)
            && self
                .technique
                .is_none_or(|wanted| grade.hardest() == Some(wanted))
    }
}
