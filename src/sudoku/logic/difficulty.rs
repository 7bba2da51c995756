//! The bands of the rating scale. Every rating is in exactly one.

use super::Rating;
use crate::sudoku::value::parsed_by_name;
use core::fmt;
use core::ops::RangeInclusive;

/// A named range of [ratings](Difficulty::ratings). To tell a player how hard a puzzle is, use its
/// [`Level`](super::Level). Prints in lower case, and parses in any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Difficulty {
    /// Below 1.5: hidden singles in boxes.
    Easy,
    /// Below 2.5: all singles, and direct patterns.
    Medium,
    /// Below 5.0: intersections, sets, fish, small wings and rectangles.
    Hard,
    /// From 5.0.
    Diabolical,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &'static [Difficulty] = &[
        Difficulty::Easy,
        Difficulty::Medium,
        Difficulty::Hard,
        Difficulty::Diabolical,
    ];

    /// The ratings in the band, as `Generator::with_ratings` takes them.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Difficulty::Easy => (0, 14),
            Difficulty::Medium => (15, 24),
            Difficulty::Hard => (25, 49),
            Difficulty::Diabolical => (50, u8::MAX),
        };
        Rating::from_tenths(least)..=Rating::from_tenths(most)
    }
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Difficulty {
        let easier = Difficulty::ALL.partition_point(|band| *band.ratings().end() < rating);
        Difficulty::ALL[easier]
    }
}

parsed_by_name!(Difficulty, "a difficulty");

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Diabolical => "diabolical",
        })
    }
}
