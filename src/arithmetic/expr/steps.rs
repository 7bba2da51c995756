//! An expression as the sums that a player would say aloud.

use super::Op;
use crate::arithmetic::Rational;
use core::fmt::{self, Display, Formatter};
use num_traits::Signed;

/// One line of working, from [`Expr::steps`](super::Expr::steps). Prints as `3 - 8/3 = 1/3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Two values are combined.
    Binary {
        /// The value before the operator.
        left: Rational,
        /// The operator.
        op: Op,
        /// The value after it.
        right: Rational,
        /// What they make.
        result: Rational,
    },
    /// A value changes sign.
    Negation {
        /// The value before.
        operand: Rational,
        /// The value after.
        result: Rational,
    },
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Step::Negation { operand, result } => write!(f, "-({operand}) = {result}"),
            Step::Binary {
                left,
                op,
                right,
                result,
            } => {
                // `8 / 1/3` would read as two divisions.
                let splits = |value: &Rational| *op == Op::Div && !value.is_integer();
                operand(f, left, splits(left))?;
                write!(f, " {op} ")?;
                operand(f, right, splits(right) || right.is_negative())?;
                write!(f, " = {result}")
            }
        }
    }
}

fn operand(f: &mut Formatter<'_>, value: &Rational, bracketed: bool) -> fmt::Result {
    if bracketed {
        write!(f, "({value})")
    } else {
        write!(f, "{value}")
    }
}
