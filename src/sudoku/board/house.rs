//! Houses: the groups of cells that hold each digit exactly once.

use crate::pad::pad;
use alloc::{format, string::String};
use core::fmt;
use core::hash::{Hash, Hasher};

/// A group of cells that holds each digit exactly once. Each kind is counted from 0, and prints
/// counted from 1: `House::Row(2)` is `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum House {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box or a jigsaw region, in the reading order of their first cells. Prints as `box 1`.
    Region(u8),
    /// A long diagonal: 0 falls from the top left corner, and 1 from the top right.
    Diagonal(u8),
    /// A further house, in the reading order of their cells.
    Extra(u8),
}

/// Whether a sentence may call a region a box. It is only a matter of words, so it is not stored and
/// all its values are equal. The default says "region", which is true of any grid.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct RegionNoun {
    pub(crate) is_box: bool,
}

impl PartialEq for RegionNoun {
    fn eq(&self, _: &RegionNoun) -> bool {
        true
    }
}

impl Hash for RegionNoun {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl House {
    /// `row 2`, and `box 5` or `region 5`.
    pub(crate) fn named(self, noun: RegionNoun) -> String {
        let (kind, number) = match self {
            House::Row(number) => ("row", number),
            House::Column(number) => ("column", number),
            House::Region(number) if noun.is_box => ("box", number),
            House::Region(number) => ("region", number),
            House::Diagonal(number) => ("diagonal", number),
            House::Extra(number) => ("extra house", number),
        };
        format!("{kind} {}", u16::from(number) + 1)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, self.named(RegionNoun { is_box: true }))
    }
}
