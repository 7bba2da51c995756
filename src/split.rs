//! Parts of all puzzles, which keep a test set apart from a training set. A hash of each puzzle picks its
//! part. Users store splits, so neither those hashes nor the scaling here may ever change.

use core::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Split {
    pub parts: Range<u32>,
    pub of: u32,
}

impl Split {
    pub const FLAW: &str = "a split needs at least one part, and none beyond the last";

    pub fn is_bad(&self) -> bool {
        self.parts.is_empty() || self.parts.end > self.of
    }

    /// It scales the hash, so that the first tenth is also the first ten hundredths.
    pub fn contains(&self, hash: u64) -> bool {
        let part = (u128::from(hash) * u128::from(self.of)) >> 64;
        self.parts.contains(&(part as u32))
    }
}
