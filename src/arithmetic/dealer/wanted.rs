//! Which of the problems that are drawn a dealer gives. Users store splits, so the hash must never change.

use crate::arithmetic::fraction::{joint_weight, weight};
use crate::arithmetic::{DealError, Problem, human_time_24};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::random::Stream;
use crate::sort::SharedSort;
use crate::split::Split;
use alloc::string::{String, ToString};
use core::ops::RangeInclusive;
use smallvec::SmallVec;

/// The least of Countdown's large tiles.
const LARGE: i64 = 25;
/// The time of `human_time_24`.
const HUMAN_TIME_NANOS: Nanos = 50_000;
/// Up to so many targets are looked at, to see that a split has some and leaves some.
const TARGETS_TRIED: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::arithmetic) struct Wanted {
    pub split: Option<Split>,
    pub effort: Option<RangeInclusive<u32>>,
    pub large_tiles: Option<usize>,
    pub unsolvable: bool,
    pub seconds: Option<RangeInclusive<u32>>,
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

    /// Whether a split by target would be too coarse, or leave itself or the other parts with none.
    pub(super) fn has_too_few(&self, targets: &RangeInclusive<i64>) -> bool {
        let is_too_coarse = |split: &Split| {
            let (own, count) = (
                split.parts.len() as u32,
                u128::from(targets.end().abs_diff(*targets.start())) + 1,
            );
            let mut are_in = targets
                .clone()
                .map(|target| split.contains(hash(target, &[])));
            let (first, smaller) = (are_in.next(), own.min(split.of - own));
            let is_one_sided =
                count <= TARGETS_TRIED as u128 && are_in.all(|is_in| Some(is_in) == first);
            smaller > 0 && (count * u128::from(smaller) < split.of.into() || is_one_sided)
        };
        self.split.as_ref().is_some_and(is_too_coarse)
    }

    /// Whether any problem that has a solution will do.
    pub(super) fn takes_any_solution(&self) -> bool {
        self.effort.is_none() && self.seconds.is_none()
    }

    pub(super) fn failure(&self) -> DealError {
        if self.unsolvable {
            DealError::NothingUnsolvable
        } else {
            DealError::NothingSolvable
        }
    }

    /// All that can be told without solving it.
    pub(super) fn has_numbers(&self, problem: &Problem, splits_by_target: bool) -> bool {
        let (numbers, split) = (problem.numbers(), self.split.as_ref());
        let bound = joint_weight(numbers.iter().map(|&number| weight(number)));
        let can_outgrow = problem.rules().are_bounded() || problem.rules().concatenation;
        let is_out_of_reach =
            !can_outgrow && bound.is_some_and(|bound| weight(problem.target()) > bound);
        (self.unsolvable || !is_out_of_reach)
            && self.large_tiles.is_none_or(|n| large_among(numbers) == n)
            && split.is_none_or(|split| {
                split.contains(match splits_by_target {
                    true => hash(problem.target(), &[]),
                    false => hash_with_numbers(problem),
                })
            })
    }

    pub(super) fn has_solutions(
        &self,
        problem: &Problem,
        stop: &Stop<'_>,
    ) -> Result<bool, Interrupted> {
        if let Some(seconds) = self.seconds.as_ref().filter(|_| !self.unsolvable) {
            stop.spend(HUMAN_TIME_NANOS)?;
            let time = problem.numbers().try_into().ok().and_then(human_time_24);
            if !time.is_some_and(|time| seconds.contains(&(time.as_secs() as u32))) {
                return Ok(false);
            }
        }
        Ok(match &self.effort {
            Some(effort) if !self.unsolvable => problem
                .find_simplest(stop)?
                .is_some_and(|simplest| effort.contains(&simplest.effort())),
            _ => problem.decide(stop)? != self.unsolvable,
        })
    }
}

/// Equal for all hands that one answer can solve: it is of their numbers or, where those may be joined, their digits.
fn hash_with_numbers(problem: &Problem) -> u64 {
    let mut key = SmallVec::<[i64; Problem::MAX_NUMBERS]>::from_slice(problem.numbers());
    if problem.rules().concatenation {
        key.retain(|number| *number < 0);
        let texts = problem
            .numbers()
            .iter()
            .filter(|&&number| number >= 0)
            .map(i64::to_string);
        key.extend(
            texts
                .flat_map(String::into_bytes)
                .map(|digit| i64::from(digit - b'0')),
        );
    }
    key.sort_shared();
    hash(problem.target(), &key)
}

/// The hash that picks the part of a problem, or of a target alone.
fn hash(target: i64, sorted_numbers: &[i64]) -> u64 {
    let mix = |hash, &number: &i64| Stream::new(hash, number as u64).up_to(u64::MAX);
    sorted_numbers.iter().fold(mix(0, &target), mix)
}
