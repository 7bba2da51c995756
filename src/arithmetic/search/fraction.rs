//! Signed fractions that are never reduced, and may be infinite.
//!
//! The denominator is never negative. Weights bound the integers as they do for magnitudes.

use crate::arithmetic::Op;
use core::cmp::Ordering;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

/// A signed integer, multiplied by reference so that big ones are not copied.
pub(super) trait Whole: Integer + Signed + Clone + From<i64> {
    fn times(&self, other: &Self) -> Self;
}

macro_rules! impl_whole {
    ($($integer:ty),*) => {$(
        impl Whole for $integer {
            #[inline]
            fn times(&self, other: &Self) -> Self {
                self * other
            }
        }
    )*};
}

impl_whole!(i64, i128, BigInt);

#[derive(Clone)]
pub(super) struct Fraction<W> {
    numer: W,
    denom: W,
}

impl<W: Whole> Fraction<W> {
    pub(super) fn of(number: i64) -> Self {
        Fraction {
            numer: number.into(),
            denom: W::one(),
        }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.numer.is_zero()
    }

    pub(super) fn is_finite(&self) -> bool {
        !self.denom.is_zero()
    }

    pub(super) fn is_positive_integer(&self) -> bool {
        self.numer.is_positive() && (self.denom.is_one() || self.numer.is_multiple_of(&self.denom))
    }

    pub(super) fn abs(self) -> Self {
        Fraction {
            numer: self.numer.abs(),
            ..self
        }
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.numer
            .times(&other.denom)
            .cmp(&other.numer.times(&self.denom))
    }

    /// `self op other`. A division by zero is not finite.
    pub(super) fn apply(&self, op: Op, other: &Self) -> Self {
        let left = || self.numer.times(&other.denom);
        let right = || other.numer.times(&self.denom);
        let common = || self.denom.times(&other.denom);
        let (numer, denom) = match op {
            Op::Add => (left() + right(), common()),
            Op::Sub => (left() - right(), common()),
            Op::Mul => (self.numer.times(&other.numer), common()),
            Op::Div if other.numer.is_negative() => (-left(), -right()),
            Op::Div => (left(), right()),
        };
        Fraction { numer, denom }
    }
}
