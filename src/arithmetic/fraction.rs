//! Exact fractions that are never reduced, so no step pays for a gcd.
//!
//! The denominator is never negative. Over unsigned integers a fraction is a *magnitude*: signs are
//! dropped, and a difference below zero has no value.
//!
//! Call `|numerator| + denominator` a fraction's *weight*. The weight of a sum, difference, product
//! or quotient is at most the product of its operands' weights, and so is each cross product of a
//! comparison. That is the bound by which each search chooses its integers.

use super::integer::Int;
use super::operators::BasicOp;
use core::cmp::Ordering;
use num_traits::{Signed, Unsigned};

/// The denominator is zero only in the default, which is a placeholder, in the inverse of zero, and
/// in what [`apply_or_infinite`](Fraction::apply_or_infinite) gives.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fraction<N> {
    pub(super) numer: N,
    pub(super) denom: N,
}

impl<N: Int> Fraction<N> {
    pub(super) fn of(number: i64) -> Self {
        Fraction {
            numer: N::of(number),
            denom: N::one(),
        }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.numer.is_zero()
    }

    pub(super) fn is_one(&self) -> bool {
        self.numer == self.denom
    }

    pub(super) fn is_positive_integer(&self) -> bool {
        let is_positive = !self.is_zero() && !self.numer.is_below_zero();
        is_positive && (self.denom.is_one() || self.numer.is_multiple_of(&self.denom))
    }

    pub(super) fn inverse(self) -> Self {
        let (numer, denom) = (self.denom, self.numer);
        Fraction { numer, denom }
    }

    /// In lowest terms.
    pub(super) fn reduced(self) -> Self {
        if self.denom.is_one() {
            return self;
        }
        let common = self.numer.gcd(&self.denom);
        Fraction {
            numer: self.numer / common.clone(),
            denom: self.denom / common,
        }
    }

    /// The value, if it is an integer that fits.
    pub(super) fn to_integer(&self) -> Option<i128> {
        let (quotient, remainder) = self.numer.div_rem(&self.denom);
        quotient.to_i128().filter(|_| remainder.is_zero())
    }

    /// The value, to within three roundings.
    pub(super) fn estimate(&self) -> f64 {
        let float = |integer: &N| integer.to_f64().expect("every integer has a nearest float");
        float(&self.numer) / float(&self.denom)
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.numer
            .times(&other.denom)
            .cmp(&other.numer.times(&self.denom))
    }

    /// `self op other`, unless that divides by zero or is a magnitude below zero.
    #[inline(always)]
    pub(super) fn apply(&self, op: BasicOp, other: &Self) -> Option<Self> {
        match N::IS_WORD {
            true => self.apply_inlined(op, other),
            false => self.apply_called(op, other),
        }
    }

    /// With big integers a call costs next to nothing, and each inlined copy is slow to compile.
    #[inline(never)]
    fn apply_called(&self, op: BasicOp, other: &Self) -> Option<Self> {
        self.apply_inlined(op, other)
    }

    #[inline(always)]
    fn apply_inlined(&self, op: BasicOp, other: &Self) -> Option<Self> {
        let left = || self.numer.times(&other.denom);
        let right = || other.numer.times(&self.denom);
        let common = || self.denom.times(&other.denom);
        let (numer, denom) = match op {
            BasicOp::Add => (left() + right(), common()),
            BasicOp::Sub => {
                let (left, right) = (left(), right());
                (N::SIGNED || left >= right).then(|| (left - right, common()))?
            }
            BasicOp::Mul => (self.numer.times(&other.numer), common()),
            BasicOp::Div if other.is_zero() => return None,
            BasicOp::Div if other.numer.is_below_zero() => (left().negated(), right().negated()),
            BasicOp::Div => (left(), right()),
        };
        Some(Fraction { numer, denom })
    }
}

impl<N: Int + Signed> Fraction<N> {
    /// `self op other`, where a division by zero gives a point at infinity that can be worked with.
    #[inline(always)]
    pub(super) fn apply_or_infinite(&self, op: BasicOp, other: &Self) -> Self {
        self.apply(op, other).unwrap_or_else(|| Fraction {
            numer: self.numer.times(&other.denom),
            denom: N::zero(),
        })
    }

    pub(super) fn is_finite(&self) -> bool {
        !self.denom.is_zero()
    }

    pub(super) fn abs(self) -> Self {
        if self.numer.is_negative() {
            return Fraction {
                numer: -self.numer,
                ..self
            };
        }
        self
    }
}

/// For magnitudes.
impl<N: Int + Unsigned> Fraction<N> {
    /// Everything that one operation makes of the two, in either order: the product, the sum, the
    /// difference and the two quotients.
    #[inline(always)]
    pub(super) fn combinations(&self, other: &Self) -> [Option<Self>; 5] {
        // Which of the two is greater is too hard to predict to be worth a branch.
        let difference = Fraction {
            numer: self
                .numer
                .times(&other.denom)
                .distance(&other.numer.times(&self.denom)),
            denom: self.denom.times(&other.denom),
        };
        [
            self.apply(BasicOp::Mul, other),
            self.apply(BasicOp::Add, other),
            Some(difference),
            self.apply(BasicOp::Div, other),
            other.apply(BasicOp::Div, self),
        ]
    }

    /// The operators for which `self op other` is `goal`, each as the bit of its place in [`BasicOp::ALL`].
    /// `0 / 0` counts as any goal.
    #[inline(always)]
    pub(super) fn operators_to(&self, other: &Self, goal: &Self) -> u8 {
        let right = other.numer.times(&self.denom);
        let scaled_left = self.numer.times(&other.denom).times(&goal.denom);
        let scaled_right = right.times(&goal.denom);
        let scaled_goal = goal.numer.times(&self.denom).times(&other.denom);
        let product = self.numer.times(&other.numer).times(&goal.denom);
        let bit = |op: BasicOp, holds: bool| u8::from(holds) << op as u8;
        bit(BasicOp::Add, scaled_left.plus(&scaled_right) == scaled_goal)
            | bit(BasicOp::Sub, scaled_goal.plus(&scaled_right) == scaled_left)
            | bit(BasicOp::Mul, product == scaled_goal)
            | bit(BasicOp::Div, scaled_left == goal.numer.times(&right))
    }

    /// Whether `goal` is among the [`combinations`](Self::combinations), with products shared.
    #[inline(always)]
    pub(super) fn combines_to(&self, other: &Self, goal: &Self) -> bool {
        let left = self.numer.times(&other.denom);
        let right = other.numer.times(&self.denom);
        let (scaled_left, scaled_right) = (left.times(&goal.denom), right.times(&goal.denom));
        let scaled_goal = goal.numer.times(&self.denom).times(&other.denom);
        scaled_left.plus(&scaled_right) == scaled_goal
            || scaled_left.distance(&scaled_right) == scaled_goal
            || self.numer.times(&other.numer).times(&goal.denom) == scaled_goal
            || (scaled_left == goal.numer.times(&right) && !right.is_zero())
            || (scaled_right == goal.numer.times(&left) && !left.is_zero())
    }
}

#[inline]
pub(super) fn weight(number: i64) -> u128 {
    u128::from(number.unsigned_abs()) + 1
}

/// A bound on the weight of whatever is made from values of these weights, if it fits.
#[inline]
pub(super) fn joint_weight(mut weights: impl Iterator<Item = u128>) -> Option<u128> {
    weights.try_fold(1, u128::checked_mul)
}

/// A bound, if it fits, on every integer of a search that sorts the values of up to `tabled`
/// numbers. Their weights must descend.
#[inline]
pub(super) fn integer_bound(
    weights: impl Iterator<Item = u128> + Clone,
    tabled: usize,
    target: i64,
) -> Option<u128> {
    // Comparing two values of the same numbers involves them twice.
    let sorting = joint_weight(weights.clone().take(tabled))?.checked_pow(2)?;
    // Checking a needed value involves the target and each number once.
    Some(sorting.max(joint_weight(weights)?.checked_mul(weight(target))?))
}

/// Whether two [estimates](Fraction::estimate) could be of equal values, or in the wrong order.
#[inline]
pub(super) fn are_close(one: f64, other: f64) -> bool {
    // Over ten times the rounding of the two.
    (one - other).abs() <= 1e-14 * one.abs()
}
