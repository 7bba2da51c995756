//! An operation with one operand known, and so a map from the other operand to the result.

use super::Rules;
use super::fraction::Fraction;
use super::integer::Int;
use super::operators::BasicOp;
use num_traits::Signed;

/// The known operand is kept apart, since it is held now as a value and now as an estimate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation<O = BasicOp> {
    pub op: O,
    pub known_is_left: bool,
}

impl<O> Operation<O> {
    pub fn left_and_right<T>(self, known: T, other: T) -> (T, T) {
        if self.known_is_left {
            (known, other)
        } else {
            (other, known)
        }
    }
}

impl Operation {
    pub fn all(rules: Rules) -> impl Iterator<Item = Operation> {
        use BasicOp::{Add, Div, Mul, Sub};
        const OPS: [BasicOp; 6] = [Add, Sub, Mul, Div, Sub, Div];
        let all = (0..OPS.len()).map(|at| Operation {
            op: OPS[at],
            known_is_left: at >= BasicOp::ALL.len(),
        });
        all.filter(move |operation| rules.operators.contains(operation.op))
    }

    pub fn inverse(self) -> Operation {
        let op = match self.op {
            op if self.known_is_left => op,
            BasicOp::Add => BasicOp::Sub,
            BasicOp::Sub => BasicOp::Add,
            BasicOp::Mul => BasicOp::Div,
            BasicOp::Div => BasicOp::Mul,
        };
        Operation { op, ..self }
    }

    #[inline(always)]
    pub fn apply<N: Int + Signed>(self, known: &Fraction<N>, other: &Fraction<N>) -> Fraction<N> {
        let (left, right) = self.left_and_right(known, other);
        left.apply_or_infinite(self.op, right)
    }
}
