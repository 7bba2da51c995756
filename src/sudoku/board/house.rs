//! Houses: the groups of cells that hold each digit exactly once.

use crate::pad::pad;
use core::fmt;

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

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, number) = match *self {
            House::Row(number) => ("row", number),
            House::Column(number) => ("column", number),
            House::Region(number) => ("box", number),
            House::Diagonal(number) => ("diagonal", number),
            House::Extra(number) => ("extra house", number),
        };
        pad(f, format_args!("{kind} {}", u16::from(number) + 1))
    }
}
