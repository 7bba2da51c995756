//! The exact value of an expression, and the steps that lead to it.

use super::{Expr, Node, Op, Step};
use crate::arithmetic::Rational;
use alloc::vec::Vec;
use num_traits::Zero;

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum EvalError {
    /// A divisor is worth zero.
    #[error("division by zero in step {step}")]
    DivisionByZero {
        /// Which binary operation it is, from 1, in the order of working: the left operand, the
        /// right operand, then the operator.
        step: usize,
    },
}

impl Op {
    /// The exact result, unless it is a division by zero.
    pub(in crate::arithmetic) fn apply(
        self,
        left: &Rational,
        right: &Rational,
    ) -> Option<Rational> {
        match self {
            Op::Add => Some(left + right),
            Op::Sub => Some(left - right),
            Op::Mul => Some(left * right),
            Op::Div => (!right.is_zero()).then(|| left / right),
        }
    }
}

impl Expr {
    /// The exact value, however large, of a tree however deep.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// assert_eq!("1 / 3 + 1 / 6".parse::<Expr>()?.eval()?.to_string(), "1/2");
    /// assert!("1 / (2 - 2)".parse::<Expr>()?.eval().is_err());
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`EvalError::DivisionByZero`] if any divisor is worth zero.
    pub fn eval(&self) -> Result<Rational, EvalError> {
        self.work_out(&rational, &mut |_, _| ())
    }

    /// The steps that a player would say aloud: the left operand's, the right operand's, then the
    /// operator. A lone number has none.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// let steps = "8 / (3 - 8 / 3)".parse::<Expr>()?.steps()?;
    /// let lines: Vec<_> = steps.iter().map(|step| step.to_string()).collect();
    /// assert_eq!(lines, ["8 / 3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`EvalError::DivisionByZero`] if any divisor is worth zero.
    pub fn steps(&self) -> Result<Vec<Step>, EvalError> {
        self.steps_with(&rational)
    }

    pub(in crate::arithmetic) fn is_worth(&self, value: &Rational) -> bool {
        self.eval().is_ok_and(|own| are_equal(&own, value))
    }

    /// The steps, if each number is worth what `value_of` says.
    pub(in crate::arithmetic) fn steps_with(
        &self,
        value_of: &dyn Fn(i64) -> Rational,
    ) -> Result<Vec<Step>, EvalError> {
        let mut steps = Vec::new();
        self.work_out(value_of, &mut |node, result| match node {
            Node::Number(_) => {}
            Node::Neg(operand) => {
                let result = result.clone();
                steps.push(Step::Negation { operand, result });
            }
            Node::Binary(op, left, right) => steps.push(Step::Binary {
                left,
                op,
                right,
                result: result.clone(),
            }),
        })?;
        Ok(steps)
    }

    /// The value. `visit` sees each node and its result, in the order of working.
    pub(in crate::arithmetic) fn work_out(
        &self,
        value_of: &dyn Fn(i64) -> Rational,
        visit: &mut dyn FnMut(Node<Rational>, &Rational),
    ) -> Result<Rational, EvalError> {
        let mut step = 0;
        self.try_fold(|_, node: Node<Rational>| {
            let result = match &node {
                Node::Number(number) => value_of(*number),
                Node::Neg(operand) => -operand,
                Node::Binary(op, left, right) => {
                    step += 1;
                    op.apply(left, right)
                        .ok_or(EvalError::DivisionByZero { step })?
                }
            };
            visit(node, &result);
            Ok(result)
        })
    }
}

pub(in crate::arithmetic) fn rational(number: i64) -> Rational {
    Rational::from_integer(number.into())
}

/// For values in lowest terms. `==` allows for others, by an ordering that each user compiles anew.
pub(in crate::arithmetic) fn are_equal(one: &Rational, other: &Rational) -> bool {
    one.numer() == other.numer() && one.denom() == other.denom()
}
