//! The names of the deductions.

use core::fmt;

/// A kind of deduction. Prints as players call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
}

impl Technique {
    /// Every technique, in the order in which elimination tries them.
    pub const ALL: &'static [Technique] = &[Technique::HiddenSingle, Technique::NakedSingle];
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Technique::HiddenSingle => "hidden single",
            Technique::NakedSingle => "naked single",
        })
    }
}
