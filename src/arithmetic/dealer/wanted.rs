//! Which of the problems that are drawn a dealer gives. Users store splits, so the hash must never change.

use crate::arithmetic::fraction::{joint_weight, weight};
use crate::arithmetic::{DealError, Problem};
use crate::interrupt::{Interrupted, Stop};
use crate::random::Stream;
use core::ops::{Range, RangeInclusive};

/// The least of Countdown's large tiles.
const LARGE: i64 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Split", deny_unknown_fields))]
pub(in crate::arithmetic) struct DatasetSplit {
    pub parts: Range<u32>,
    pub of: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::arithmetic) struct Wanted {
    pub split: Option<DatasetSplit>,
    pub effort: Option<RangeInclusive<u32>>,
    pub large_tiles: Option<usize>,
    pub unsolvable: bool,
}

fn large_among(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number >= LARGE).count()
}

impl Wanted {
    /// Whether a pool has enough large numbers for a hand, and enough others.
    pub(super) fn can_draw(&self, pool: &[i64], count: usize) -> bool {
        self.large_tiles.is_none_or(|wanted| {
            let large = large_among(pool);
            (count.saturating_sub(pool.len() - large)..=count.min(large)).contains(&wanted)
        })
    }

    pub(super) fn has_bad_split(&self) -> bool {
        let is_bad = |split: &DatasetSplit| split.parts.is_empty() || split.parts.end > split.of;
        self.split.as_ref().is_some_and(is_bad)
    }

    pub(super) fn failure(&self) -> DealError {
        if self.unsolvable {
            DealError::NothingUnsolvable
        } else {
            DealError::NothingSolvable
        }
    }

    /// All that can be told without solving it.
    pub(super) fn has_numbers(&self, problem: &Problem) -> bool {
        let (numbers, split) = (problem.numbers(), self.split.as_ref());
        let bound = joint_weight(numbers.iter().map(|&number| weight(number)));
        let is_out_of_reach = bound.is_some_and(|bound| weight(problem.target()) > bound);
        (self.unsolvable || !is_out_of_reach)
            && self.large_tiles.is_none_or(|n| large_among(numbers) == n)
            && split.is_none_or(|split| split.parts.contains(&part_of(problem, split.of)))
    }

    pub(super) fn has_solutions(
        &self,
        problem: &Problem,
        stop: &Stop<'_>,
    ) -> Result<bool, Interrupted> {
        Ok(match &self.effort {
            Some(effort) if !self.unsolvable => problem
                .find_simplest(stop)?
                .is_some_and(|simplest| effort.contains(&simplest.effort())),
            _ => problem.decide(stop)? != self.unsolvable,
        })
    }
}

/// It scales the hash, so that the first tenth is also the first ten hundredths.
fn part_of(problem: &Problem, parts: u32) -> u32 {
    let mix = |hash, &number: &i64| Stream::new(hash, number as u64).up_to(u64::MAX);
    let hash = problem
        .sorted()
        .numbers()
        .iter()
        .fold(mix(0, &problem.target()), mix);
    ((u128::from(hash) * u128::from(parts)) >> 64) as u32
}
