//! The kinds of clue that a generator can place.

use crate::pad::pad;
use crate::sudoku::value::parsed_by_name;
use core::fmt;

/// A kind of clue for [`Generator::with_random_constraints`](super::Generator::with_random_constraints).
/// Prints and parses as `little killer`.
///
/// None comes with a negative rule: two cells without a dot may still be consecutive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ConstraintKind {
    /// Thermometers of three to six cells.
    Thermometer,
    /// Arrows with a bulb of one cell, and one shaft of two to four.
    Arrow,
    /// White dots for consecutive digits, and black dots for a digit and its double.
    Kropki,
    /// An X for a sum of 10, and a V for 5.
    Xv,
    /// German whispers of three to six cells, whose gap is half the size, rounded up.
    Whispers,
    /// Renban lines of three to five cells.
    Renban,
    /// Odd and even cells.
    OddEven,
    /// Sandwich sums, above the grid and to its left.
    Sandwich,
    /// Little killer sums of two to six cells.
    LittleKiller,
}

impl ConstraintKind {
    /// Every kind.
    pub const ALL: &'static [ConstraintKind] = &[
        ConstraintKind::Thermometer,
        ConstraintKind::Arrow,
        ConstraintKind::Kropki,
        ConstraintKind::Xv,
        ConstraintKind::Whispers,
        ConstraintKind::Renban,
        ConstraintKind::OddEven,
        ConstraintKind::Sandwich,
        ConstraintKind::LittleKiller,
    ];
}

parsed_by_name!(ConstraintKind, "a kind of constraint");

impl fmt::Display for ConstraintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            ConstraintKind::Thermometer => "thermometer",
            ConstraintKind::Arrow => "arrow",
            ConstraintKind::Kropki => "kropki",
            ConstraintKind::Xv => "XV",
            ConstraintKind::Whispers => "whispers",
            ConstraintKind::Renban => "renban",
            ConstraintKind::OddEven => "odd-even",
            ConstraintKind::Sandwich => "sandwich",
            ConstraintKind::LittleKiller => "little killer",
        };
        pad(f, name)
    }
}
