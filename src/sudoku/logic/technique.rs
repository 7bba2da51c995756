//! The names of the deductions.

use core::fmt;

/// A kind of deduction. Prints as players call it.
///
/// The names in code font are the fields of [`Evidence`](super::Evidence) that each one fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in a house: `houses[0]`.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// The open cells `groups[0]` of `cage` must make `sum`, as one of `combinations` (empty if
    /// they are too many to list). Either those cells lose what no combination gives them, or the
    /// `digits` that all combinations need leave the cells that see all their places.
    CageCombination,
    /// The total of `houses`, less their cages, shows that the cells `groups[0]` inside them, less
    /// the cells `groups[1]` outside, come to `sum`.
    InniesAndOuties,
}

impl Technique {
    /// Every technique, in the order in which elimination tries them.
    pub const ALL: &'static [Technique] = &[
        Technique::HiddenSingle,
        Technique::NakedSingle,
        Technique::CageCombination,
        Technique::InniesAndOuties,
    ];
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Technique::HiddenSingle => "hidden single",
            Technique::NakedSingle => "naked single",
            Technique::CageCombination => "cage combination",
            Technique::InniesAndOuties => "innies and outies",
        })
    }
}
