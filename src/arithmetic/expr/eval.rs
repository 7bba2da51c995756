//! The exact value of an expression.

use super::{Expr, Op};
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
        let mut waiting = Vec::new();
        let mut value = self.descend(&mut waiting);
        let mut step = 0;
        while let Some(operation) = waiting.pop() {
            value = match operation {
                Waiting::Negation => -value,
                Waiting::ForLeft(op, right) => {
                    waiting.push(Waiting::ForRight(op, value));
                    right.descend(&mut waiting)
                }
                Waiting::ForRight(op, left) => {
                    step += 1;
                    match op {
                        Op::Add => left + value,
                        Op::Sub => left - value,
                        Op::Mul => left * value,
                        Op::Div if value.is_zero() => {
                            return Err(EvalError::DivisionByZero { step });
                        }
                        Op::Div => left / value,
                    }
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
