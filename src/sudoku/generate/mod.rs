//! Puzzles from a seed, and the canonical form that tells equivalent ones apart.
//!
//! Users store seeds, so **what this module generates must never change**. It asks the solvers in
//! `search` only for facts, such as whether a grid has a solution, and never for which solution
//! comes first. Wherever order or effort shows in the result, the search is its own.
//!
//! | Module | Job |
//! |---|---|
//! | `settings`, `generator` | what was asked for, and the loop over attempts |
//! | `fingerprint` | the settings as a number, for random choices of their own |
//! | `goal` | the grades that are wanted |
//! | `fill` | a random solution |
//! | `carve`, `classic` | taking givens out of it |
//! | `compose` | building toward a level, with rules of its own |
//! | `practice`, `deep` | a position for a lesson, and puzzles for the hardest |
//! | `transform`, `canonical`, `part` | the symmetries of some rules, the least of equivalent grids, and their part of a split |
//! | `frozen` | the search whose order and effort are fixed |
//! | `oracle` | facts from the solvers, within a limit |

mod canonical;
mod carve;
mod classic;
mod compose;
mod constraint_kind;
mod deep;
mod error;
mod fill;
mod fingerprint;
mod frozen;
mod generator;
mod goal;
mod oracle;
mod part;
mod practice;
mod settings;
mod symmetry;
mod transform;

pub use constraint_kind::ConstraintKind;
pub use error::{GenerateError, Obstacle};
pub use generator::Generator;
pub use practice::Practice;
pub use symmetry::Symmetry;
pub use transform::Transform;

pub(super) use settings::Settings;
