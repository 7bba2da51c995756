//! Editions. Users store seeds, so what a released edition gives never changes.

/// Fixes which puzzle a seed gives, so that new puzzles can be better while stored ones stay.
///
/// A new `Generator` or `Dealer` is of the newest edition. Its stored form names the edition. If you
/// keep a bare seed, keep the edition with it, and pass it to `with_edition`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Edition {
    /// The puzzles of version 0.1.
    First,
    /// The puzzles of version 0.2.
    Second,
}

impl Edition {
    pub(crate) const NEWEST: Edition = Edition::Second;
}
