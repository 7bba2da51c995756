//! Elimination: solving as a player does, one explained deduction at a time.
//!
//! Every technique is written against houses and peers, never against a size. No step removes a
//! candidate that is part of a solution, or places a digit that some solution lacks.
//!
//! Which finding comes first decides later steps, and so ratings. Scan orders and tie-breaks are
//! therefore those of the rating scale, however arbitrary they look.

// The families of techniques, each a set of methods on `Position`.
mod aligned;
mod bug;
mod cages;
mod chains;
mod fish;
mod intersections;
mod large_wings;
mod sets;
mod singles;
mod strong_links;
mod unique_loops;
mod wings;

// What they stand on.
mod best;
mod bits;
mod chain;
mod changes;
mod contradiction;
mod deadly;
mod evidence;
mod position;
mod rating;
mod step;
mod technique;

// What stands on them.
mod elimination;
mod grade;
mod hint;
mod order;
mod wording;

pub use chain::{Chain, Claim, Link, Reason};
pub use contradiction::Contradiction;
pub use elimination::{Elimination, Outcome};
pub use evidence::{Escape, Evidence};
pub use grade::{Difficulty, Grade};
pub use hint::{Hint, HintError, Mistake};
pub use rating::Rating;
pub use step::Step;
pub use technique::Technique;

pub(super) use technique::TechniqueSet;
