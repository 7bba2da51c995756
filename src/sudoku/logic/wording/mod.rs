//! A step as a sentence: a reason made from the evidence, then what to do.
//!
//! Each family gives `None` for evidence of the wrong shape, which only stored data can have. The
//! technique's name then stands in for the reason.

mod cages;
mod chains;
mod deadly;
mod locked;
mod phrases;
mod singles;
mod strong_links;
mod wings;

use super::{Step, Technique};
use core::fmt;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Technique::*;
        let reason = match self.technique() {
            HiddenSingle => singles::hidden(self),
            NakedSingle => singles::naked(self),
            CageCombination => cages::combination(self),
            InniesAndOuties => cages::innies_and_outies(self),
            DirectPointing | DirectClaiming | Pointing | Claiming => locked::intersection(self),
            NakedPair | NakedTriple | NakedQuad => locked::naked_set(self),
            DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad => {
                locked::hidden_set(self)
            }
            XWing | Swordfish | Jellyfish => locked::fish(self),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | GroupedTurbotFish
            | ThreeStrongLinks | FourStrongLinks => strong_links::links(self),
            XyWing | XyzWing => wings::small(self),
            WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => wings::large(self),
            AlignedPairExclusion | AlignedTripleExclusion => wings::aligned(self),
            UniqueRectangle | UniqueLoop | Bug => deadly::escape(self),
            XCycle | YCycle | Cycle => chains::cycle(self),
            XChain | ForcingChain | Nishio | CellForcingChains | RegionForcingChains
            | DynamicChains | DynamicChainsPlus => chains::forcing(self),
        };
        let reason = reason.unwrap_or_else(|| alloc::format!("By {}", self.technique()));
        write!(f, "{reason}: {}.", phrases::action(self))
    }
}
