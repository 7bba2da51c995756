//! An expression as the sums that a player would say aloud.

use super::{Op, Unary};
use crate::arithmetic::Rational;
use crate::pad::pad;
use core::fmt::{self, Display, Formatter};
use num_traits::Signed;

/// One line of working, from [`Expr::steps`](super::Expr::steps). Prints as `3 - 8/3 = 1/3`, and
/// with `{:#}` writes `×` and `÷`.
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
    /// A value becomes its factorial.
    Factorial {
        /// The value before.
        operand: Rational,
        /// The value after.
        result: Rational,
    },
    /// A value becomes its square root.
    SquareRoot {
        /// The value before.
        operand: Rational,
        /// The value after.
        result: Rational,
    },
    /// Two dealt numbers are written as one. Prints as `1 ‖ 2 = 12`. Only a
    /// [hint](crate::arithmetic::Position::hint) is such a step: in an expression, joined digits are a number.
    Concatenation {
        /// The number whose digits come first.
        left: Rational,
        /// The other.
        right: Rational,
        /// The number that they make.
        result: Rational,
    },
}

impl Step {
    /// What the step makes.
    pub fn result(&self) -> &Rational {
        match self {
            Step::Binary { result, .. }
            | Step::Negation { result, .. }
            | Step::Factorial { result, .. }
            | Step::SquareRoot { result, .. }
            | Step::Concatenation { result, .. } => result,
        }
    }

    pub(super) fn unary(op: Unary, operand: Rational, result: Rational) -> Step {
        match op {
            Unary::Neg => Step::Negation { operand, result },
            Unary::Factorial => Step::Factorial { operand, result },
            Unary::SquareRoot => Step::SquareRoot { operand, result },
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Step::Negation { operand, result } => pad(f, format_args!("-({operand}) = {result}")),
            Step::Factorial { operand, result } => {
                pad(f, format_args!("{}! = {result}", Operand::tight(operand)))
            }
            Step::SquareRoot { operand, result } => {
                pad(f, format_args!("√{} = {result}", Operand::tight(operand)))
            }
            Step::Concatenation {
                left,
                right,
                result,
            } => pad(f, format_args!("{left} ‖ {right} = {result}")),
            Step::Binary {
                left,
                op: Op::Pow,
                right,
                result,
            } => {
                let [base, exponent] = [left, right].map(Operand::tight);
                pad(f, format_args!("{base}^{exponent} = {result}"))
            }
            Step::Binary {
                left,
                op,
                right,
                result,
            } => {
                // `8 / 1/3` would read as two divisions.
                let splits = |value: &Rational| *op == Op::Div && !value.is_integer();
                let left = Operand {
                    value: left,
                    bracketed: splits(left),
                };
                let right = Operand {
                    value: right,
                    bracketed: splits(right) || right.is_negative(),
                };
                let symbol = match op {
                    Op::Mul if f.alternate() => '×',
                    Op::Div if f.alternate() => '÷',
                    _ => op.symbol(),
                };
                pad(f, format_args!("{left} {symbol} {right} = {result}"))
            }
        }
    }
}

struct Operand<'a> {
    value: &'a Rational,
    bracketed: bool,
}

impl Operand<'_> {
    /// For an operator that binds more tightly than a sign or a fraction's stroke.
    fn tight(value: &Rational) -> Operand<'_> {
        let bracketed = value.is_negative() || !value.is_integer();
        Operand { value, bracketed }
    }
}

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.bracketed {
            write!(f, "({})", self.value)
        } else {
            self.value.fmt(f)
        }
    }
}
