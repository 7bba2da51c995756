//! Exact non-negative fractions that are never reduced, so no step pays for a gcd.
//!
//! Call numerator plus denominator a fraction's *weight*. The weight of a sum, difference, product
//! or quotient is at most the product of its operands' weights, and so is each cross product of a
//! comparison. That is the bound by which the search chooses its integers.

use crate::arithmetic::Op;
use core::cmp::Ordering;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// An unsigned integer, with arithmetic by reference so that big ones are not copied.
pub(in crate::arithmetic) trait Natural:
    Integer + ToPrimitive + Clone + From<u64>
{
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    fn distance(&self, other: &Self) -> Self;
}

macro_rules! impl_natural {
    ($($integer:ty),*) => {$(
        impl Natural for $integer {
            #[inline]
            fn plus(&self, other: &Self) -> Self {
                self + other
            }

            #[inline]
            fn times(&self, other: &Self) -> Self {
                self * other
            }

            #[inline]
            fn distance(&self, other: &Self) -> Self {
                if self < other { other - self } else { self - other }
            }
        }
    )*};
}

impl_natural!(u64, u128, BigUint);

/// A non-negative fraction. The denominator is never zero.
#[derive(Clone, Debug)]
pub(super) struct Magnitude<N> {
    numer: N,
    denom: N,
}

impl<N: Natural> Magnitude<N> {
    pub(super) fn of(number: i64) -> Self {
        Magnitude {
            numer: number.unsigned_abs().into(),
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
        !self.is_zero() && (self.denom.is_one() || self.numer.is_multiple_of(&self.denom))
    }

    /// The nearest float, if both parts are exact as floats.
    pub(super) fn quotient(&self) -> f64 {
        let float = |part: &N| part.to_f64().unwrap_or(f64::INFINITY);
        float(&self.numer) / float(&self.denom)
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.numer
            .times(&other.denom)
            .cmp(&other.numer.times(&self.denom))
    }

    /// `self op other`, unless that is negative or divides by zero.
    #[inline]
    pub(super) fn apply(&self, op: Op, other: &Self) -> Option<Self> {
        let left = || self.numer.times(&other.denom);
        let right = || other.numer.times(&self.denom);
        let common = || self.denom.times(&other.denom);
        let (numer, denom) = match op {
            Op::Add => (left().plus(&right()), common()),
            Op::Sub => {
                let (left, right) = (left(), right());
                (left >= right).then(|| (left - right, common()))?
            }
            Op::Mul => (self.numer.times(&other.numer), common()),
            Op::Div if other.is_zero() => return None,
            Op::Div => (left(), right()),
        };
        Some(Magnitude { numer, denom })
    }

    /// Everything that one operation makes of the two, in either order.
    #[inline(always)]
    pub(super) fn combinations(&self, other: &Self) -> [Option<Self>; 5] {
        // Which of the two is greater is too hard to predict to be worth a branch.
        let difference = Magnitude {
            numer: self
                .numer
                .times(&other.denom)
                .distance(&other.numer.times(&self.denom)),
            denom: self.denom.times(&other.denom),
        };
        [
            self.apply(Op::Mul, other),
            self.apply(Op::Add, other),
            Some(difference),
            self.apply(Op::Div, other),
            other.apply(Op::Div, self),
        ]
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
