//! How long people take over a hand of the 24 game.
//!
//! A *derivation* is three steps, each joining two values, that end at 24. Its cost is the sum of
//! the weights below that apply to it, and a hand's *ease* is the sum of `exp(-cost)` over all its
//! derivations. Time falls as a power of ease, so one plain solution beats many awkward ones.
//!
//! `tests/fit/human_time.py` fits the weights, and must count the same features. Sums run in an
//! order that the sorted cards fix, and `libm` does the rest, so every platform agrees. Users store
//! seeds that deal by these times, so new weights would need a new edition.

use super::operators::BasicOp;
use super::solve_24;
use crate::sort::SharedSort;
use core::time::Duration;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use smallvec::SmallVec;

/// The cost of a value on the way, for each unit of `ln(1 + value)`.
const SIZE: f64 = 1.265;
/// The cost of a fraction on the way.
const FRACTION: f64 = 6.6;
/// The cost of an odd value on the way that is larger than a king.
const LARGE_ODD: f64 = 1.496;
/// The cost of a multiplication, unless its smaller side is 0 or 1.
const PRODUCT: f64 = -0.323;
/// The cost of `x - x` or `x / x`.
const CANCELLATION: f64 = -0.501;
/// The cost of working the cards as two pairs.
const TWO_PAIRS: f64 = -0.758;
/// The cost of ending on `2 * 12`, `3 * 8` or `4 * 6`.
const FACTOR_FINISH: f64 = 1.974;
/// What that ending costs besides when a card shows one of the two factors.
const FACTOR_IN_HAND: f64 = -0.596;

/// The power of ease by which time is divided.
const EXPONENT: f64 = 0.235;
/// Where `ln(seconds)` starts.
const BASE: f64 = 0.791;
/// What each different card adds to `ln(seconds)`: there is more to try.
const DISTINCT_CARD: f64 = 0.195;
/// What each 1 adds to `ln(seconds)`.
const ACE: f64 = -0.197;

/// The model knows only playing cards. Unbounded, it would give `1 1 1 24` less time than it takes
/// to read, and very large numbers years.
const SHORTEST_SECONDS: f64 = 2.0;
const LONGEST_SECONDS: f64 = 3600.0;

type Value = Ratio<u64>;

/// Estimates how long a practised player takes to make 24 from the cards, or gives `None` if
/// there is no way to.
///
/// The model weighs every way to reach 24 by how hard its steps are. It is fitted to the times of
/// players at 4nums.com, as published with Tree of Thoughts (Yao et al.), on cards from 1 to 13.
/// For other cards the estimate is a guess: signs are ignored, and it stays between two seconds
/// and an hour.
///
/// The order of the cards does not matter. The estimate is the same on every platform and in
/// every release.
///
/// ```
/// use puzzlery::arithmetic::human_time_24;
///
/// let easy = human_time_24([1, 2, 3, 4]).unwrap();
/// let hard = human_time_24([3, 3, 8, 8]).unwrap();
/// assert!(hard > 5 * easy);
/// assert_eq!(human_time_24([1, 1, 1, 1]), None);
/// ```
#[must_use]
pub fn human_time_24(cards: [i64; 4]) -> Option<Duration> {
    solve_24(cards).next()?;

    // Dropping the signs turns a solution into one for the magnitudes.
    let mut hand = cards.map(|card| Value::from(card.unsigned_abs()));
    hand.sort_shared();
    let distinct = hand.chunk_by(Value::eq).count();
    let aces = hand.iter().filter(|&&card| card == 1.into()).count();

    // An ease of zero, where every derivation outgrows `Value`, gives the longest time.
    let log_seconds = BASE + DISTINCT_CARD * distinct as f64 + ACE * aces as f64
        - EXPONENT * libm::log(ease(&hand, &hand, &mut SmallVec::new()));
    let seconds = libm::exp(log_seconds).clamp(SHORTEST_SECONDS, LONGEST_SECONDS);
    Some(Duration::from_millis(libm::round(seconds * 1e3) as u64))
}

/// Two values joined into one.
#[derive(Clone, Copy)]
struct Join {
    small: Value,
    large: Value,
    op: BasicOp,
    result: Value,
}

/// The sum of `exp(-cost)` over the derivations that begin with `steps`, which left the sorted
/// `values`.
fn ease(hand: &[Value; 4], values: &[Value], steps: &mut SmallVec<[Join; 3]>) -> f64 {
    let mut sum = 0.0;
    for i in 0..values.len() {
        for j in i + 1..values.len() {
            let (small, large) = (values[i], values[j]);
            // Equal values offer one choice, not several.
            if values[..i].contains(&small) || values[i + 1..j].contains(&large) {
                continue;
            }
            for step in joins(small, large) {
                steps.push(step);
                if values.len() > 2 {
                    let mut rest = SmallVec::<[Value; 4]>::from_slice(values);
                    rest[i] = step.result;
                    rest.remove(j);
                    rest.sort_shared();
                    sum += ease(hand, &rest, steps);
                } else if step.result == 24.into() {
                    sum += libm::exp(-cost(hand, [steps[0], steps[1], step]));
                }
                steps.pop();
            }
        }
    }
    sum
}

/// The steps open to two values. None goes below zero, or outgrows `Value`: nobody works with
/// such numbers in their head.
fn joins(small: Value, large: Value) -> impl Iterator<Item = Join> {
    [
        (BasicOp::Add, large.checked_add(&small)),
        (BasicOp::Sub, large.checked_sub(&small)),
        (BasicOp::Mul, large.checked_mul(&small)),
        (BasicOp::Div, large.checked_div(&small)),
        (
            BasicOp::Div,
            small.checked_div(&large).filter(|_| small != large),
        ),
    ]
    .into_iter()
    .filter_map(move |(op, result)| {
        result.map(|result| Join {
            small,
            large,
            op,
            result,
        })
    })
}

/// How hard a derivation is to find.
fn cost(hand: &[Value; 4], steps: [Join; 3]) -> f64 {
    let [first, second, last] = steps;
    let mut cost = value_cost(first.result) + value_cost(second.result);
    for Join {
        small, large, op, ..
    } in steps
    {
        match op {
            BasicOp::Mul if small != 0.into() && small != 1.into() => cost += PRODUCT,
            BasicOp::Sub | BasicOp::Div if small == large => cost += CANCELLATION,
            _ => {}
        }
    }

    let mut operands = [first.small, first.large, second.small, second.large];
    operands.sort_shared();
    if operands == *hand {
        cost += TWO_PAIRS;
    }
    if last.op == BasicOp::Mul && [2, 3, 4].map(Value::from).contains(&last.small) {
        cost += FACTOR_FINISH;
        if hand.contains(&last.small) || hand.contains(&last.large) {
            cost += FACTOR_IN_HAND;
        }
    }
    cost
}

/// How hard a value is to keep in mind.
fn value_cost(value: Value) -> f64 {
    let (numerator, denominator) = value.into_raw();
    let size = SIZE * libm::log1p(numerator as f64 / denominator as f64);
    if denominator > 1 {
        size + FRACTION
    } else if numerator > 13 && numerator % 2 == 1 {
        size + LARGE_ODD
    } else {
        size
    }
}
