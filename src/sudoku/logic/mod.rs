//! Elimination: solving as a player does, one explained deduction at a time.
//!
//! Every technique is written against houses and peers, never against a size. No step removes a
//! candidate that is part of a solution, or places a digit that some solution lacks.

mod cages;
mod elimination;
mod evidence;
mod position;
mod rating;
mod singles;
mod step;
mod technique;
mod wording;

pub use elimination::{Elimination, Outcome};
pub use evidence::Evidence;
pub use position::Contradiction;
pub use rating::Rating;
pub use step::Step;
pub use technique::Technique;
