//! A step as a sentence: a reason made from the evidence, then what to do.
//!
//! Each family gives `None` for evidence of the wrong shape, which only stored data can have. The
//! technique's name then stands in for the reason.

mod alternating;
mod cages;
mod chains;
mod constraints;
mod deadly;
mod lessons;
mod locked;
mod phrases;
mod sets;
mod singles;
mod strong_links;
mod wings;

pub(super) use phrases::houses;

use super::{Family, Step, Technique};
use crate::pad::pad;
use core::fmt;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use {
            Family::*,
            Technique::{Cycle, XCycle, YCycle},
        };
        let reason = match self.technique().family() {
            HiddenSingle => singles::hidden(self),
            NakedSingle => singles::naked(self),
            Constraint(_) => constraints::law(self),
            CageCombination => cages::combination(self),
            InniesAndOuties | HouseSum | HouseSumSingle => cages::innies_and_outies(self),
            DirectPointing | DirectClaiming | Pointing | Claiming => locked::intersection(self),
            NakedSet(_) | LockedSet(_) => locked::naked_set(self),
            HiddenSet(_) | DirectHiddenSet(_) => locked::hidden_set(self),
            Fish(_) => locked::fish(self),
            StrongLinks(_) => strong_links::links(self),
            SmallWing(_) => wings::small(self),
            LargeWing(_) => wings::large(self),
            AlignedPair | AlignedTriple => wings::aligned(self),
            UniqueLoop | Bug => deadly::escape(self),
            SimpleChain if matches!(self.technique(), XCycle | YCycle | Cycle) => {
                chains::cycle(self)
            }
            SimpleChain | ForcingChains(_) | NestedChains => chains::forcing(self),
            LastInCage => cages::last(self),
            WWing => alternating::w_wing(self),
            RemotePair => alternating::remote_pair(self),
            AlternatingChain(_) => alternating::chain(self),
            FinnedFish(_) => locked::finned_fish(self),
            SimpleColouring => strong_links::colouring(self),
            HiddenRectangle => deadly::hidden_rectangle(self),
            SueDeCoq => sets::sue_de_coq(self),
            AlsXz => sets::als_xz(self),
            AlsXyWing => sets::als_xy_wing(self),
        };
        let reason = reason.unwrap_or_else(|| alloc::format!("By {}", self.technique()));
        let joint = if self.evidence().constraint.is_some() {
            ", so"
        } else {
            ":"
        };
        let (action, proofs) = (phrases::action(self), chains::inner_proofs(self));
        pad(f, format_args!("{reason}{joint} {action}.{proofs}"))
    }
}
