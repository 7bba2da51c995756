//! What the numbers of a hand are worth, in the integers of one search.

use super::bloom::Natural;
use super::form::{Code, Shape};
use super::hand::Hand;
use crate::arithmetic::expr::Precedence;
use crate::arithmetic::fraction::Fraction;
use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub(super) struct Leaves<N> {
    pub(super) hand: Hand,
    magnitudes: Vec<Fraction<N>>,
}

impl<N: Natural> Leaves<N> {
    pub(super) fn of(hand: Hand) -> Self {
        let magnitudes = Vec::new();
        Leaves { hand, magnitudes }
    }

    /// The magnitude of a number of the hand.
    #[inline]
    pub(super) fn magnitude(&self, number: i64) -> Fraction<N> {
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
