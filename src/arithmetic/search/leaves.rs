//! What the numbers of a hand are worth, in the integers of one search.
//!
//! A number is worth itself, unless it is a *stand-in* for a value that is no `i64`, such as a
//! fraction in a game half played. Apart from magnitudes, the search asks only which numbers are
//! equal, zero or negative, and stand-ins keep all that. A value's stand-in has its sign, and for a
//! magnitude one more than the index at which it first occurs.

use super::bloom::Natural;
use super::form::{Code, Shape};
use crate::arithmetic::Rational;
use crate::arithmetic::expr::first_place;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Hand;
use crate::arithmetic::operators::Precedence;
use alloc::{vec, vec::Vec};
use num_bigint::BigUint;
use num_traits::Signed;

#[derive(Clone, Debug)]
pub(super) struct Leaves<N> {
    pub(super) hand: Hand,
    /// By the magnitude of a stand-in. Empty if the numbers are worth themselves.
    magnitudes: Vec<Fraction<N>>,
}

impl<N: Natural> Leaves<N> {
    pub(super) fn of(hand: Hand) -> Self {
        let magnitudes = Vec::new();
        Leaves { hand, magnitudes }
    }

    /// For a hand of the [`stand_ins`] of `values`, each of which `narrow` must be able to take.
    pub(super) fn standing_for(hand: Hand, values: &[Rational], narrow: fn(&BigUint) -> N) -> Self {
        let mut magnitudes = vec![Fraction::of(0)];
        for value in values {
            let numer = narrow(value.numer().magnitude());
            let denom = narrow(value.denom().magnitude());
            magnitudes.push(Fraction { numer, denom });
        }
        Leaves { hand, magnitudes }
    }

    #[inline]
    pub(super) fn are_stand_ins(&self) -> bool {
        N::TAKES_STAND_INS && !self.magnitudes.is_empty()
    }

    /// The magnitude of a number of the hand.
    #[inline]
    pub(super) fn magnitude(&self, number: i64) -> Fraction<N> {
        if self.are_stand_ins() {
            return self.magnitudes[number.unsigned_abs() as usize].clone();
        }
        Fraction::of(number)
    }

    /// The magnitude at a position in the hand.
    #[inline]
    pub(super) fn at(&self, position: usize) -> Fraction<N> {
        self.magnitude(self.hand.number(position))
    }

    /// Whether a tree is worth 0 as a term, or 1 as a factor, up to sign.
    pub(super) fn is_identity(&self, code: Code, precedence: Precedence) -> bool {
        self.value(code).is_some_and(|value| match precedence {
            Precedence::Sum => value.is_zero(),
            Precedence::Product => value.is_one(),
        })
    }

    fn value(&self, code: Code) -> Option<Fraction<N>> {
        match code.shape() {
            Shape::Leaf { position } => Some(self.at(position)),
            Shape::Branch(op, left, right) => self.value(left)?.apply(op, &self.value(right)?),
        }
    }
}

pub(super) fn stand_ins(values: &[Rational]) -> Vec<i64> {
    let stand_in = |value: &Rational| {
        (first_place(values, value) as i64 + 1)
            * (i64::from(value.is_positive()) - i64::from(value.is_negative()))
    };
    values.iter().map(stand_in).collect()
}

/// The value for which one of the [`stand_ins`] of `values` stands.
pub(in crate::arithmetic) fn stood_for(values: &[Rational], stand_in: i64) -> Rational {
    match stand_in.unsigned_abs() as usize {
        0 => Rational::default(),
        place => values[place - 1].clone(),
    }
}
