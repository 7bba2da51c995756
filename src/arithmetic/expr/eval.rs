//! The exact value of an expression, and the steps that lead to it.

use super::{Expr, Op, Step};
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

/// An operation that waits for the value being worked out.
enum Waiting<'a> {
    Negation,
    ForLeft(Op, &'a Expr),
    ForRight(Op, Rational),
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
        self.work_out(None)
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
        let mut steps = Vec::new();
        self.work_out(Some(&mut steps))?;
        Ok(steps)
    }

    fn work_out(&self, mut steps: Option<&mut Vec<Step>>) -> Result<Rational, EvalError> {
        let mut waiting = Vec::new();
        let mut value = self.descend(&mut waiting);
        let mut step = 0;
        while let Some(operation) = waiting.pop() {
            value = match operation {
                Waiting::Negation => {
                    if let Some(steps) = &mut steps {
                        steps.push(Step::Negation {
                            operand: value.clone(),
                            result: -&value,
                        });
                    }
                    -value
                }
                Waiting::ForLeft(op, right) => {
                    waiting.push(Waiting::ForRight(op, value));
                    right.descend(&mut waiting)
                }
                Waiting::ForRight(op, left) => {
                    step += 1;
                    let right = value;
                    let result = op
                        .apply(&left, &right)
                        .ok_or(EvalError::DivisionByZero { step })?;
                    if let Some(steps) = &mut steps {
                        steps.push(Step::Binary {
                            left,
                            op,
                            right,
                            result: result.clone(),
                        });
                    }
                    result
                }
            };
        }
        Ok(value)
    }

    /// The leftmost number. Notes each operation on the way down to it.
    fn descend<'a>(&'a self, waiting: &mut Vec<Waiting<'a>>) -> Rational {
        let mut expr = self;
        loop {
            expr = match expr {
                Expr::Number(number) => return Rational::from_integer((*number).into()),
                Expr::Neg(operand) => {
                    waiting.push(Waiting::Negation);
                    operand
                }
                Expr::Binary(op, left, right) => {
                    waiting.push(Waiting::ForLeft(*op, right));
                    left
                }
            };
        }
    }
}
