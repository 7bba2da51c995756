//! Which search finds each technique. A step is a finding of the first search that has any.

use super::chains::Level;
use super::changes::{Changes, Unseen};
use super::position::Position;
use super::technique::TechniqueSet;
use super::{Step, Technique};
use core::mem;

impl<const W: usize> Position<'_, W> {
    /// `unseen` must have come along with this position from its start.
    pub(super) fn next_step(
        &mut self,
        allowed: TechniqueSet,
        unseen: &mut Unseen<W>,
    ) -> Option<Step> {
        unseen.add(mem::replace(&mut self.changes, Changes::NONE));
        let mut tried = None;
        for technique in allowed.iter().map(leader) {
            if tried.replace(technique) != Some(technique) {
                self.fresh = *unseen.by(technique);
                if let Some(step) = self.search(technique, allowed) {
                    return Some(step);
                }
                *unseen.by(technique) = Changes::NONE;
            }
        }
        None
    }

    fn search(&self, technique: Technique, allowed: TechniqueSet) -> Option<Step> {
        use Technique::*;
        match technique {
            HiddenSingle => self.hidden_single(),
            NakedSingle => self.naked_single(),
            DirectPointing | DirectClaiming | Pointing | Claiming => self.intersection(technique),
            DirectHiddenPair => self.direct_hidden_set(technique, 2),
            DirectHiddenTriple => self.direct_hidden_set(technique, 3),
            CageCombination => self.cage_combination(),
            InniesAndOuties => self.innies_and_outies(),
            NakedPair => self.naked_set(technique, 2),
            NakedTriple => self.naked_set(technique, 3),
            NakedQuad => self.naked_set(technique, 4),
            HiddenPair => self.hidden_set(technique, 2),
            HiddenTriple => self.hidden_set(technique, 3),
            HiddenQuad => self.hidden_set(technique, 4),
            XWing => self.fish(technique, 2),
            Swordfish => self.fish(technique, 3),
            Jellyfish => self.fish(technique, 4),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | GroupedTurbotFish => {
                self.strong_links(2, allowed)
            }
            ThreeStrongLinks => self.strong_links(3, allowed),
            FourStrongLinks => self.strong_links(4, allowed),
            XyWing | XyzWing => self.wing(technique),
            WxyzWing => self.large_wing(technique, 4),
            VwxyzWing => self.large_wing(technique, 5),
            UvwxyzWing => self.large_wing(technique, 6),
            TuvwxyzWing => self.large_wing(technique, 7),
            UniqueRectangle | UniqueLoop => self.unique_loop(allowed),
            Bug => self.bug(),
            AlignedPairExclusion => self.aligned_pair(),
            AlignedTripleExclusion => self.aligned_triple(),
            XCycle | YCycle | XChain | Cycle | ForcingChain => self.simple_chain(allowed),
            Nishio => self.forcing_chains(Level::Nishio, allowed),
            CellForcingChains | RegionForcingChains => self.forcing_chains(Level::Static, allowed),
            DynamicChains => self.forcing_chains(Level::Dynamic, allowed),
            DynamicChainsPlus => self.forcing_chains(Level::Plus, allowed),
        }
    }
}

/// The first of the neighbours in [`Technique::ALL`] that one search finds together.
fn leader(technique: Technique) -> Technique {
    use Technique::*;
    match technique {
        TwoStringKite | TurbotFish | EmptyRectangle | GroupedTurbotFish => Skyscraper,
        UniqueLoop => UniqueRectangle,
        YCycle | XChain | Cycle | ForcingChain => XCycle,
        RegionForcingChains => CellForcingChains,
        alone => alone,
    }
}
