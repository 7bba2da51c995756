//! An operation with one operand known, and so a map from the other operand to the result.

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::integer::Int;
use crate::arithmetic::{Op, Rules};
use num_traits::Signed;

/// A value's place in the tables.
pub(super) type Entry = u32;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub op: Op,
    pub known: Entry,
    pub known_is_left: bool,
}

impl Step {
    pub fn all(known: Entry, rules: Rules) -> impl Iterator<Item = Step> {
        use Op::{Add, Div, Mul, Sub};
        const OPS: [Op; 6] = [Add, Sub, Mul, Div, Sub, Div];
        let step = move |at: usize| Step {
            op: OPS[at],
            known,
            known_is_left: at >= Op::ALL.len(),
        };
        let steps = (0..OPS.len()).map(step);
        steps.filter(move |step| rules.operators.contains(step.op))
    }

    pub fn inverse(self) -> Step {
        let op = match self.op {
            op if self.known_is_left => op,
            Op::Add => Op::Sub,
            Op::Sub => Op::Add,
            Op::Mul => Op::Div,
            Op::Div => Op::Mul,
        };
        Step { op, ..self }
    }

    #[inline(always)]
    pub fn apply<N: Int + Signed>(self, known: &Fraction<N>, other: &Fraction<N>) -> Fraction<N> {
        let (left, right) = self.left_and_right(known, other);
        left.apply_or_infinite(self.op, right)
    }

    pub fn left_and_right<T>(self, known: T, other: T) -> (T, T) {
        if self.known_is_left {
            (known, other)
        } else {
            (other, known)
        }
    }
}
