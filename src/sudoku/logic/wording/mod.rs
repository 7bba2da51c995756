//! A step as a sentence: a reason made from the evidence, then what to do.
//!
//! Each family gives `None` for evidence of the wrong shape, which only stored data can have. The
//! technique's name then stands in for the reason.

mod cages;
mod phrases;
mod singles;

use super::{Step, Technique};
use core::fmt;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.technique() {
            Technique::HiddenSingle => singles::hidden(self),
            Technique::NakedSingle => singles::naked(self),
            Technique::CageCombination => cages::combination(self),
            Technique::InniesAndOuties => cages::innies_and_outies(self),
        };
        let reason = reason.unwrap_or_else(|| alloc::format!("By {}", self.technique()));
        write!(f, "{reason}: {}.", phrases::action(self))
    }
}
