//! The scale of difficulty.

use crate::pad::pad;
use crate::sudoku::value::{ParseValueError, number};
use core::ops::RangeInclusive;
use core::{fmt, str::FromStr};

/// A difficulty on the Sudoku Explainer scale, from 1.0 upwards. Prints and parses as `7.2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Rating(u8);

impl Rating {
    /// The rating of so many tenths: 72 is 7.2.
    pub const fn from_tenths(tenths: u8) -> Rating {
        Rating(tenths)
    }

    /// The rating in tenths.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The top of the scale, which no step reaches.
    pub(crate) const MAX: Rating = Rating(u8::MAX);

    /// So many tenths harder.
    pub(crate) fn plus(self, tenths: usize) -> Rating {
        Rating(self.0.saturating_add(tenths as u8))
    }

    /// The rating of a proof of so many nodes: a tenth more for each of 4, 6, 8, 12, 16, 24… that
    /// the nodes between its two ends exceed.
    pub(super) fn lengthened(self, nodes: usize) -> Rating {
        let thresholds = (0..32).map(|index| (4 + index % 2 * 2) << (index / 2));
        self.plus(
            thresholds
                .take_while(|threshold| nodes > threshold + 2)
                .count(),
        )
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Rating {
    type Err = ParseValueError;

    /// Reads `7.2`, `7.20` or `7`. A finer rating is refused, not rounded.
    fn from_str(text: &str) -> Result<Rating, ParseValueError> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        let tenth = fraction
            .split_at_checked(1)
            .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
        let tenths =
            || u8::try_from(10 * u32::from(number(whole)?) + u32::from(number(tenth?.0)?)).ok();
        let expected = "a rating such as 7.2, in tenths up to 25.5";
        tenths()
            .map(Rating::from_tenths)
            .ok_or_else(|| ParseValueError::new(expected, text))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The ratings that a technique's steps can have, in tenths.
#[derive(Clone, Copy)]
pub(crate) enum Ratings {
    /// Only these, which ascend.
    Of(&'static [u8]),
    /// Any from the first to the second.
    Span(u8, u8),
    /// This, [lengthened](Rating::lengthened) by a proof of any size.
    From(u8),
}

impl Ratings {
    /// A range that holds them all, on any grid.
    pub fn bounds(self) -> RangeInclusive<Rating> {
        match self {
            Ratings::Of(tenths) => Rating(tenths[0])..=Rating(tenths[tenths.len() - 1]),
            Ratings::Span(least, most) => Rating(least)..=Rating(most),
            Ratings::From(least) => Rating(least)..=Rating::MAX,
        }
    }

    /// Whether a step on a grid of this size can have a rating in the range.
    pub fn meet(self, range: &RangeInclusive<Rating>, size: u8) -> bool {
        let overlaps =
            |least: Rating, most: Rating| least.max(*range.start()) <= most.min(*range.end());
        match self {
            Ratings::Of(tenths) => tenths.iter().any(|&tenths| range.contains(&Rating(tenths))),
            Ratings::Span(least, most) => overlaps(Rating(least), Rating(most)),
            Ratings::From(least) => {
                // A proof has at most `size` cases, each with at most two nodes for each candidate.
                let most_nodes = 2 * usize::from(size).pow(4);
                overlaps(Rating(least), Rating(least).lengthened(most_nodes))
            }
        }
    }
}
